"""What the tagger reads: pieces that stay the same when the text around them changes."""

import re
import zlib
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from medpriv.judging.passages import pieces
from medpriv.models.base import Entity, Ner
from medpriv.text import sentences, word_count

FEWEST_WORDS, MOST_WORDS = 20, 110
TITLE_WORDS = 6
PARAGRAPH, LINE, SENTENCE, AFTER_LEAD = range(4)
"""The places to cut, best first. A question or a heading belongs with what follows."""

_INVISIBLE = re.compile("[\u00ad\u200b\u2060\ufeff]")
_ESCAPED = re.compile(r"\\+[nrt]")


class Plain:
    """A text without invisible characters, and with the line breaks that JSON had escaped."""

    def __init__(self, text: str) -> None:
        self.text = _ESCAPED.sub(_unescaped, _INVISIBLE.sub("", text))
        self._gaps = [gap.start() - before for before, gap in enumerate(_INVISIBLE.finditer(text))]

    def original(self, start: int, end: int) -> tuple[int, int]:
        return start + bisect_right(self._gaps, start), end + bisect_right(self._gaps, end - 1)


def _unescaped(escape: re.Match[str]) -> str:
    """Of the same length, so that nothing moves."""
    return ("\n" if escape[0].endswith("n") else "").rjust(len(escape[0]))


class Cut(NamedTuple):
    start: int
    body: str
    heading: str = ""
    """With its line break, if it stands before the body and is no part of it."""

    @property
    def text(self) -> str:
        return self.heading + self.body


class _Unit(NamedTuple):
    start: int
    text: str
    place: int
    """What kind of place there is before it."""
    heading: str


def cuts(text: str) -> Iterator[Cut]:
    """Each stretch is cut in two at its best place. A checksum breaks ties, so no cut depends on counting."""
    units = list(_units(text))
    words = [0, *accumulate(word_count(unit.text) for unit in units)]
    order = [(unit.place, zlib.crc32(unit.text.encode(errors="replace"))) for unit in units]
    waiting = [(0, len(units))] * bool(units)
    while waiting:
        first, last = waiting.pop()
        size = words[last] - words[first]
        inner = range(first + 1, last)
        room = [at for at in inner if FEWEST_WORDS <= words[at] - words[first] <= size - FEWEST_WORDS]
        best = min(room, key=lambda at: (order[at], abs(first + last - 2 * at)), default=None)
        if best is not None and (size > MOST_WORDS or units[best].place == PARAGRAPH):
            waiting += [(best, last), (first, best)]
        else:
            start, end = units[first].start, units[last - 1].start + len(units[last - 1].text)
            yield Cut(start, text[start:end], units[first].heading and f"{units[first].heading}\n")


def _units(text: str) -> Iterator[_Unit]:
    """Sentences, and the clauses of long ones. A short first line is its paragraph's heading."""
    found = pieces(text)
    headings = {each.line: found[each.heading].text for each in found if each.heading is not None}
    end, before, title = 0, "", ""
    for number, line in enumerate(text.splitlines()):
        for part in (part for each in sentences(line) for part in _clauses(each)):
            start = text.index(part, end)
            place = (SENTENCE, LINE, PARAGRAPH)[min(2, text.count("\n", end, start))] if end else PARAGRAPH
            heading = headings.get(number, "" if place == PARAGRAPH else title)
            leads = before.endswith("?") or before == heading
            yield _Unit(start, part, AFTER_LEAD if leads else place, heading)
            if place == PARAGRAPH:
                title = part if word_count(line) <= TITLE_WORDS and not part.endswith(".") else ""
            end, before = start + len(part), part


def _clauses(sentence: str) -> list[str]:
    return re.split(r"(?<=[,;])\s+", sentence) if word_count(sentence) > MOST_WORDS else [sentence]


def in_pieces(ner: Ner) -> Ner:
    """A text fails if one of its pieces does."""

    def run(texts: Sequence[str]) -> list[list[Entity] | None]:
        cut = [list(cuts(text)) for text in texts]
        distinct = list(dict.fromkeys(each.text for own in cut for each in own))
        marks = dict(zip(distinct, ner(distinct), strict=True))
        return [
            None
            if any(marks[each.text] is None for each in own)
            else [mark for each in own for mark in _placed(each, marks[each.text] or [])]
            for own in cut
        ]

    return run


def _placed(cut: Cut, marks: Sequence[Entity]) -> Iterator[Entity]:
    shift = cut.start - len(cut.heading)
    for mark in marks:
        if mark.start >= len(cut.heading):
            yield mark._replace(start=mark.start + shift, end=mark.end + shift)
