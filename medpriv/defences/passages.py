"""A text as passages that are kept or withheld whole: sentences, list items and a table's rows."""

import re
from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from medpriv.finding.pieces import Plain
from medpriv.inputs.layout import WIDEST, unwrap
from medpriv.text import sentences

_ITEM = re.compile(r"\s*(?:[-*+•☐☑☒]|\(?(?:\d\d?|[a-z])[.)])\s|.*\||\s*\S.*\t")
_BULLET, _NUMBERED = re.compile(r"\s*[-*+•]\s"), re.compile(r"\s*\d\d?[.)]\s")
_HEADING = re.compile(r"\s*(?:#+ .*|.*:[\s*_]*|\*\*[^*]+\*\*\s*)")
_CAPITALS = re.compile(r"\s*[A-Z][A-Z /&-]{2,40}")
_SECTION = re.compile(r"(##+) ")
_FIELD = re.compile(r"\s*[\w /&-]{1,30}:\s")
_DETAIL = re.compile(r"\s*(?:sig|dose|directions|status|result|comments?|onset|refills?):", re.IGNORECASE)
_OWN_FIELD = re.compile(r"\s*(?:allergies|medications|meds):", re.IGNORECASE)
_JSON = re.compile(r'\s*[\[{][\s{]*".*[\]}]\s*', re.DOTALL)
_RUNS_ON = re.compile(r".{59,}[^\W\d]")
_ENDS_SENTENCE = re.compile(r"[^\W\d]{2}\.(?:\s|$)")
HEADING, NUMBERED, PLAIN = range(3)


class Passage(NamedTuple):
    start: int
    end: int
    under: int | None
    """The number of the passage that heads it, or under which it is indented."""


def passages(text: str) -> list[Passage]:
    """They hold all that is not white space."""
    plain, found, done = Plain(text), list[Passage](), 0
    places = [each.start() for each in re.finditer(r"\S", plain.text)]
    above: list[tuple[float, int, int]] = []  # of each line that may lead: its depth, kind and last passage
    for paragraph in re.split(r"\n\s*\n", plain.text):
        # A heading that ends one paragraph is for the next, and one of Markdown for its whole section.
        above = [each for each in above if each[0] < 0 or each[1:] == (HEADING, len(found) - 1)]
        whole = _JSON.fullmatch(paragraph)
        lines = [paragraph] if whole else _lines(paragraph)
        for number, line in enumerate(lines):
            depth, kind = _rank(line, title=number == 0 and len(lines) > 1 and not lines[1].isupper())
            # A number leads only bullets, and no heading leads a field of its own.
            reach = (
                HEADING if _OWN_FIELD.match(line) else kind if _BULLET.match(line) else min(kind, NUMBERED)
            )
            above = [each for each in above if each[:2] < (depth, reach)]
            for part in [line] if whole or _ITEM.match(line) else sentences(line):
                first, done = done, done + len("".join(part.split()))
                span = plain.original(places[first], places[done - 1] + 1)
                found.append(Passage(*span, above[-1][2] if above else None))
            above.append((depth, kind, len(found) - 1))
    return found


def _rank(line: str, *, title: bool) -> tuple[float, int]:
    """A line leads those of a higher rank. A detail, such as a drug's "Sig:", counts as indented."""
    if section := _SECTION.match(line):
        return -1 / len(section[1]), HEADING
    heading = _HEADING.fullmatch(line) or (title and _CAPITALS.fullmatch(line))
    kind = HEADING if heading else NUMBERED if _NUMBERED.match(line) else PLAIN
    return _indent(line) + bool(_DETAIL.match(line)) / 2, kind


def _lines(paragraph: str) -> list[str]:
    """A sentence or item that was wrapped is on one line again."""
    lines: list[str] = []
    runs = groupby(paragraph.splitlines(), lambda line: "|" in line or len(line) > WIDEST)
    text = "\n".join("\n".join(run) if whole else unwrap("\n".join(run)) for whole, run in runs)
    for line in filter(str.strip, text.splitlines()):
        if lines and _continues(line, lines[-1]):
            lines[-1] += f" {line}"
        else:
            lines.append(line)
    return lines


def _continues(line: str, last: str) -> bool:
    """Beyond what `unwrap` finds: under an item, or at a capital."""
    if _ITEM.match(line):
        return False
    if _ITEM.match(last):
        return _indent(line) > _indent(last)
    return bool(_RUNS_ON.fullmatch(last) and _ENDS_SENTENCE.search(line) and not _FIELD.match(line))


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def without(text: str, gone: Iterable[Passage]) -> str:
    """No gap shows where one stood."""
    kept, end = "", 0
    for each in gone:
        kept, end = _closed(kept, text[end : each.start]), each.end
    return _closed(kept, text[end:]).strip()


def _closed(left: str, right: str) -> str:
    """Of the spaces on the two sides, the greater break stays."""
    before, after = left[len(left.rstrip()) :], right[: _indent(right)]
    return left.rstrip() + max(after, before, key=lambda gap: gap.count("\n")) + right.lstrip()
