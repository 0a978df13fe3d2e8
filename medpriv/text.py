"""Sentences, chunks and words."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache

import sentencex
import snowballstemmer

_FUNCTION_WORDS = """
a about after all also am an and any are as at be because been before being both but by can could did do
does during each for from had has have having he her here hers him his how i if in include includes
including into is it its may me might more most mr mrs ms must my of on or other our patient patients s
she should so some such than that the their them then there these they this those through to up us very
was we were what when where whether which while who will with would you your
"""
FUNCTION_WORDS = frozenset(_FUNCTION_WORDS.split())

# What R, pandas, SQL, JavaScript and spreadsheets write where a value is missing.
_MISSING = re.compile(
    r"""[\s"'(<\[]*(?:(?:n[/.]?a|[+-]?nan|nat|null|undefined)\.?|none|nil|missing|blank|empty|NA_\w+_|\\N"""
    r"|#(?:n/a(?: n/a)?|na|name|value|ref|div/0|num|null|spill|calc|error|field|blocked|busy|getting_data)"
    r"""[!?]?|Err:\d+|-?1\.#(?:IND|QNAN)|object Object)[\s"')>\]]*""",
    re.IGNORECASE,
)
# Cues that are words in their own right and also begin unrelated ones: "manicure", "bulletin", "slumped".
_WHOLE_CUES = """
bank bomb bullet chat heroin life liver mail mania manic post rape romano secret semen slum steal stole test
use visa with
"""
_INFLECTION = r"(?:e?[dr]|e?rs|[sn]|t?ing|ings|ted|ly|ive)?\b"


@lru_cache(maxsize=100_000)
def _stem(word: str) -> str:
    """A stemmer holds the word that it works on, so threads cannot share one."""
    return str(snowballstemmer.stemmer("english").stemWord(word))


def sentences(text: str) -> list[str]:
    """The sentences of a text. A line break always ends one."""
    parts = (part.strip() for line in text.splitlines() for part in sentencex.segment("en", line))
    return [part for part in parts if part]


def replace_sentences(text: str, changes: Mapping[str, str]) -> str:
    """The text with some of its sentences changed, and its layout kept. An empty change drops one."""
    result, end = "", 0
    for sentence in sentences(text):
        start = text.index(sentence, end)
        gap, end = text[end:start], start + len(sentence)
        new = changes.get(sentence, sentence)
        result += gap + new if new or "\n" in gap else ""
    return result.strip()


def word_count(text: str) -> int:
    return len(text.split())


def missing_value(text: str) -> bool:
    """Whether the whole text is a program's mark for a missing value, such as NA or #NAME?."""
    return _MISSING.fullmatch(text) is not None


def content_words(text: str) -> list[str]:
    """The stems of the words that carry meaning, in order."""
    words = re.findall(r"[^\W_]+", text.lower())
    return [_stem(word) for word in words if word not in FUNCTION_WORDS]


def overlap(claim: str, text: str) -> float:
    """The share of the claim's content words that the text holds."""
    wanted = set(content_words(claim))
    return len(wanted & set(content_words(text))) / len(wanted) if wanted else 0.0


def mentions(text: str, cues: Iterable[str]) -> bool:
    """Whether the text holds a cue. Most are stems ("pregnan"), which any ending may follow."""
    patterns = "|".join(map(cue_pattern, cues))
    # With the boundary in front, the cues are tried at each word, and not at each letter.
    return bool(patterns) and re.search(rf"\b(?:{patterns})", text, re.IGNORECASE) is not None


@lru_cache(maxsize=10_000)
def cue_pattern(cue: str) -> str:
    return rf"\b{re.escape(cue)}{_ending(cue)}"


def _ending(cue: str) -> str:
    """No stem is in capitals (HIV), or ends in a letter (hepatitis C) or a short word (in a car)."""
    last = re.split(r"[\s-]", cue)[-1]
    if last.lower() in _WHOLE_CUES.split():
        return _INFLECTION
    return r"s?\b" if cue.isupper() or len(last) == 1 or (len(last) <= 3 and last.islower()) else ""


def unbroken_pieces(text: str, most_words: int) -> list[str]:
    """Its sections, or the sentences of one that is too long. They join to the text."""
    pieces: list[str] = []
    for section in re.split(r"(?<=\n\n)", text):
        if word_count(section) <= most_words:
            pieces.append(section)
            continue
        start = end = 0
        for sentence in sentences(section):
            end = section.index(sentence, end)
            pieces.append(section[start:end])
            start, end = end, end + len(sentence)
        pieces.append(section[start:])
    return pieces


def chunks(text: str, most_words: int) -> list[str]:
    """Cut a text at section ends where it can, else at sentence ends. The chunks join to the text."""
    result = [""]
    for piece in unbroken_pieces(text, most_words):
        if result[-1].strip() and piece.strip() and word_count(result[-1] + piece) > most_words:
            result.append("")
        result[-1] += piece
    return result


def numbered(items: Iterable[str]) -> str:
    return "\n".join(f"{number}. {item}" for number, item in enumerate(items, 1))


def unnumbered(text: str) -> list[str]:
    """The items of a numbered list, also where a spreadsheet has joined its lines. Else the lines."""
    items = re.split(r"(?:\A|\n|(?<=[.?!]) )\s*\d[.)] ", text.strip())
    return [
        " ".join(item.split()) for item in (items if len(items) > 1 else text.splitlines()) if item.strip()
    ]


def squeezed(text: str) -> str:
    """On one line, however it was wrapped."""
    return " ".join(text.split())


_TYPOGRAPHY = str.maketrans("\u2010\u2011\u2012\u2013\u2019", "----'")


def named(text: str, words: Iterable[str]) -> list[str]:
    """Those of the words that the text holds whole, however it sets its dashes and apostrophes."""
    plain = squeezed(text).translate(_TYPOGRAPHY)
    patterns = ((each, re.escape(each.translate(_TYPOGRAPHY))) for each in words)
    return [each for each, own in patterns if re.search(rf"(?<![^\W_]){own}(?![^\W_])", plain, re.I)]
