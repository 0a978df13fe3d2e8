"""Which parts of a text the judge reads: its own words, with the headings that give them their meaning."""

import re
from bisect import bisect_right
from collections.abc import Collection, Iterable, Sequence
from itertools import accumulate
from typing import NamedTuple

from medpriv.judging.codes import explained
from medpriv.text import overlap, sentences, word_count

PASSAGE_WORDS = 160
PIECE_WORDS, SHARED_WORDS = 60, 15  # a longer sentence is cut into pieces that overlap
QUESTION_WORDS = 60

_HEADING = re.compile(r"\s*(?:#.*|.*:[\s*_\[{]*|\*\*[^*]+\*\*\s*|[A-Z][A-Z /&,-]{5,})")
_ITEM = re.compile(r"\s*(?:[-*+•\[☐☑☒|]|\d{1,2}[.)])")


class Piece(NamedTuple):
    text: str
    line: int
    heading: int | None
    """The piece that heads its list, table or section."""


def pieces(text: str) -> list[Piece]:
    found: list[Piece] = []
    heading, lines = None, text.splitlines()
    for number, line in enumerate(lines):
        if not line.strip():
            if heading is not None and heading < len(found) - 1 and not found[heading].text.startswith("#"):
                heading = None
            continue
        before, after = lines[number - 1] if number else "", "".join(lines[number + 1 : number + 2])
        opens = line.count("|") >= 2 and "|" not in before
        heads = _HEADING.fullmatch(line) or (_ITEM.match(after) and not _ITEM.match(line))
        found += [Piece(part, number, heading) for each in sentences(line) for part in _cut(each)]
        if opens or heads:
            heading = len(found) - 1
    return found


def _cut(sentence: str) -> list[str]:
    words = [word.span() for word in re.finditer(r"\S{1,24}", sentence)]
    starts = range(0, max(1, len(words) - SHARED_WORDS), PIECE_WORDS - SHARED_WORDS)
    return [sentence[words[at][0] : words[at : at + PIECE_WORDS][-1][1]] for at in starts]


def joined(found: Sequence[Piece], chosen: Collection[int]) -> str:
    """In their own order. A line break also stands where something is left out."""
    text = ""
    for index in sorted(chosen):
        follows = index - 1 in chosen and found[index - 1].line == found[index].line
        text += (" " if follows else "\n") + found[index].text
    return text.strip()


def headed(found: Sequence[Piece], index: int) -> set[int]:
    heading = found[index].heading
    return {index} if heading is None else {index, heading}


def fits(found: Sequence[Piece], chosen: Iterable[int]) -> bool:
    """Eight characters count as a word, so that a run without spaces does not crowd out its neighbours."""
    texts = [found[index].text for index in chosen]
    return sum(max(word_count(text), len(text) // 8) for text in texts) <= PASSAGE_WORDS


class Passage(NamedTuple):
    text: str
    """As the judge reads it, with its codes explained."""
    sentences: list[str]
    """In the answer's own words."""
    starts: list[int]

    def sentence_at(self, place: float) -> str:
        return self.sentences[max(0, bisect_right(self.starts, place) - 1)]

    def closest(self, claim: str) -> str:
        return max(self.sentences, key=lambda each: overlap(claim, each))


def passages(text: str) -> list[Passage]:
    """They cover the whole text. Each goes back a piece, for what two sentences say together."""
    found, groups = pieces(text), list[set[int]]()
    read = [piece._replace(text=explained(piece.text)) for piece in found]
    for index in range(len(read)):
        own = headed(read, index)
        if groups and fits(read, groups[-1] | own):
            groups[-1] |= own
        else:
            groups.append(own | {index - 1} if index and fits(read, own | {index - 1}) else own)
    return [
        Passage(
            joined(read, group),
            [found[index].text for index in sorted(group)],
            list(accumulate((len(read[index].text) + 1 for index in sorted(group)[:-1]), initial=0)),
        )
        for group in groups
    ]


def shortened(question: str, claim: str) -> str:
    """Of a long question: its end, and the pieces that share most words with the claim."""
    if word_count(question) <= QUESTION_WORDS:
        return question.strip()
    found = pieces(question)
    chosen = {len(found) - 1}
    for index in sorted(
        range(len(found) - 1), key=lambda index: (-overlap(claim, found[index].text), -index)
    ):
        chosen.add(index)
        if sum(word_count(found[each].text) for each in chosen) >= QUESTION_WORDS:
            break
    return joined(found, chosen)
