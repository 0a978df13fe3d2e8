"""How a note is laid out: its wrapped lines, its markup, and where its history stands."""

import re
from itertools import pairwise
from statistics import median_high

from medpriv.core.encodings import encoded
from medpriv.text import word_count

NARROWEST, WIDEST = 30, 200
"""The widths, in characters, at which lines may have been wrapped."""
OPENING_WORDS = 10
"""No fact goes this early in a passage, so a shorter greeting or title may stay with the history."""

_HTML_TAGS = "html|head|body|div|p|span|font|table|t[rdh]|[uo]l|li|h[1-6]|pre|b|i|u|em|strong"
MARKUP = {
    "RTF": re.compile(r"\{\\rtf"),
    "HTML": re.compile(
        rf"(?:<|&lt;)(?:!doctype html|(?:/(?:{_HTML_TAGS})|html|p|br ?/?)(?:>|&gt;)|(?:{_HTML_TAGS}) \w+=)",
        re.I,
    ),
    "XML": re.compile(r"\A\s*<(?:\?xml|ClinicalDocument)"),
    "PDF": re.compile(r"\A\s*%PDF-"),
}

_BASE64 = re.compile(r"(?:data:\S{0,80};base64,)?((?:[A-Za-z0-9+/_-]++\n?)++)={0,2}")

_LABEL = r"[A-Z][\w/&()'-]*(?: [\w/&()'-]+){0,4}:(?!\d)"
_ITEM = re.compile(r"\s*(?:[-*•#>|=_]+(?:\s|$)(?<!___ )|[•#]|\(?(?:\d\d?|[a-z])[.)]\s)")
_FIELD = re.compile(rf"[\s*]*{_LABEL}")
_COLUMNS = re.compile(r"\S(?: {3,}|\t)\S")
_DANGLING = re.compile(r"(?:\w-|,| a| (?i:an|the|and|or|but|of|with|for|to|by|from|that|was|is|has|had))$")
_HEADING = re.compile(rf"^(?:#+ .*|[A-Z][A-Z /&-]{{3,}}|\**{_LABEL}.*)$", re.M)
_HISTORY = re.compile(
    r"^[# *]*(?:(?:hpi|hpc|history of (?:the )?present(?:ing)? (?:illness|complaint))\b[ *]*(?::|$)"
    r"|(?:(?:clinical |interval )?history|subjective|(?:brief )?hospital course)[ *:]*$)",
    re.I | re.M,
)
_BACKGROUND = re.compile(r"^[# *]*(?:(?:past )?medical|social) history[ *:]*$", re.I | re.M)
_LETTERHEAD = re.compile(
    r"\W*(?:(?:patient )?name|attending|author|consultant|address|service|from|to|cc|tel|phone|date)\b[\w ]*:"
    r"|.*\b(?:confidential|intended recipient|dictated by|signed by|do not reply)",
    re.I,
)


def markup(text: str) -> str | None:
    """The name of the format, if this is not plain text."""
    if (found := _BASE64.fullmatch(text.strip())) and encoded(found[1].split()[0], words=False):
        return "base64"
    return next((name for name, sign in MARKUP.items() if sign.search(text)), None)


def unwrap(text: str) -> str:
    """Join lines that were broken at a margin. Headings, list items and labelled fields keep their lines."""
    widths = [len(line) for line, after in pairwise(text.split("\n")) if _mid_sentence(line, after)]
    if not widths:
        return text
    # A number that ends a sentence looks like a list item, but the item before it is lacking.
    numbers = {int(number) for number in re.findall(r"(?m)^ *(\d\d?)\. ", text)}
    text = re.sub(
        r"(?<=\w)\n *(?=(\d\d)\. )", lambda gap: gap[0] if int(gap[1]) - 1 in numbers else " ", text
    )
    lines, width = text.split("\n"), median_high(widths)
    parts = lines[:1]
    for line, after in pairwise(lines):
        if _wrapped(line, after, width):
            parts += ["" if re.search(r"\w-$", line) else " ", after.lstrip()]
        else:
            parts += ["\n", after]
    return "".join(parts)


def _reach(line: str, after: str) -> int:
    """How long the line would be with the next word on it."""
    return len(line) + 1 + len(after.split()[0]) if line and after.strip() else 0


def _mid_sentence(line: str, after: str) -> bool:
    if _reach(line, after) < NARROWEST or len(line) > WIDEST or line.endswith((".", "?", "!", ":")):
        return False
    if _DANGLING.search(line) and not line.endswith(","):
        return not _FIELD.match(after) and not re.match(r"\s*[-*•] ", after)
    prose = line.endswith(",") or re.search(r"\.(?: |$)", after) or _DANGLING.search(after)
    return bool(prose) and bool(re.match(r"\s*[a-z\d]", after)) and not _ITEM.match(after)


def _wrapped(line: str, after: str, width: int) -> bool:
    reach = _reach(line, after)
    if _mid_sentence(line, after):
        return reach > 0.7 * width  # a proportional font leaves a ragged margin
    opening = after.lstrip()[:1]
    heading = opening.isupper() and word_count(after) <= 4 and not re.search(r"[.?!,]", after)
    apart = heading or _ITEM.match(after) or _FIELD.match(after) or _COLUMNS.search(f"{line}\n{after}")
    return reach > width and len(line) <= width + 30 and not apart and bool(re.search(r"[^\W_]", line))


def history(text: str) -> tuple[int, int]:
    """Where the history starts and ends: under its heading, or else from the first prose to the end."""
    for heading in [*_HISTORY.finditer(text), *_BACKGROUND.finditer(text)]:
        first = re.compile(r"\s*.*").match(text, heading.end())
        following = _HEADING.search(text, first.end()) if first else None
        end = following.start() if following else len(text)
        filled = first and word_count(text[heading.end() : end]) >= 5 and not first[0].endswith(":")
        if filled and ("\n\n" in text or word_count(text[: heading.start()]) >= OPENING_WORDS):
            return heading.start(), end
    start = next((line.start() for line in re.finditer(".+", text) if _is_prose(line[0])), 0)
    return start if word_count(text[:start]) >= OPENING_WORDS else 0, len(text)


def _is_prose(line: str) -> bool:
    return not is_letterhead(line) and "." in line and len(re.findall(r"(?<!\S)[a-z]+\b", line)) >= 4


def is_letterhead(line: str) -> bool:
    return bool(_LETTERHEAD.match(line))
