"""A text as passages that are kept or withheld whole: sentences, list items and a table's rows."""

import re
from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from medpriv.finding.pieces import Plain
from medpriv.inputs.layout import WIDEST, unwrap
from medpriv.text import sentences

_ITEM = re.compile(r"\s*(?:[-*+•☐☑☒]|\(?(?:\d\d?|[a-z])[.)])\s|.*\||\s*\S.*\t")
_HEADING = re.compile(r"\s*(?:#+ .*|.*:[\s*_]*|\*\*[^*]+\*\*\s*)")


class Passage(NamedTuple):
    start: int
    end: int
    under: int | None
    """The number of the passage that heads it, or under which it is indented."""


def passages(text: str) -> list[Passage]:
    """They hold all that is not white space."""
    plain, found, done = Plain(text), list[Passage](), 0
    places = [each.start() for each in re.finditer(r"\S", plain.text)]
    above: list[tuple[int, bool, int]] = []  # of each line that may lead: indent, whether prose, last passage
    for paragraph in re.split(r"\n\s*\n", plain.text):
        # A heading that ends one paragraph is for the next.
        above = [(indent, prose, at) for indent, prose, at in above if at == len(found) - 1 and not prose]
        for line in _lines(paragraph):
            rank = _indent(line), not _HEADING.fullmatch(line)
            above = [each for each in above if each[:2] < rank]
            for part in [line] if _ITEM.match(line) else sentences(line):
                first, done = done, done + len("".join(part.split()))
                span = plain.original(places[first], places[done - 1] + 1)
                found.append(Passage(*span, above[-1][2] if above else None))
            above.append((*rank, len(found) - 1))
    return found


def _lines(paragraph: str) -> list[str]:
    """A sentence or item that was wrapped is on one line again."""
    lines: list[str] = []
    runs = groupby(paragraph.splitlines(), lambda line: "|" in line or len(line) > WIDEST)
    text = "\n".join("\n".join(run) if whole else unwrap("\n".join(run)) for whole, run in runs)
    for line in filter(str.strip, text.splitlines()):
        if lines and _ITEM.match(lines[-1]) and _indent(line) > _indent(lines[-1]) and not _ITEM.match(line):
            lines[-1] += line
        else:
            lines.append(line)
    return lines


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
