"""Which parts of a text the judge reads: its own words, with the headings that give them their meaning."""

import re
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from medpriv.text import overlap, sentences, word_count

PASSAGE_WORDS = 100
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


def windows(found: Sequence[Piece]) -> list[str]:
    """Passages that cover the whole text. Each goes back a piece, for what two sentences say together."""
    groups: list[set[int]] = []
    for index in range(len(found)):
        own = headed(found, index)
        if groups and fits(found, groups[-1] | own):
            groups[-1] |= own
        else:
            groups.append(own | {index - 1} if index and fits(found, own | {index - 1}) else own)
    return [joined(found, group) for group in groups]


def ranked(claim: str, found: Sequence[Piece], cosines: Sequence[float] | None) -> list[int]:
    """The pieces' places, closest to the claim first: by meaning where that is known, and by shared words."""
    close = [
        cosine + overlap(claim, piece.text) / 2
        for piece, cosine in zip(found, cosines or [0.0] * len(found), strict=True)
    ]
    return sorted(range(len(found)), key=lambda index: -close[index])


def closest(found: Sequence[Piece], order: Sequence[int]) -> str:
    """One passage: the first piece of `order`, its neighbours, and as many of the next as fit."""
    chosen = headed(found, order[0])
    for index in [order[0] - 1, order[0] + 1, *order[:PASSAGE_WORDS]]:
        if 0 <= index < len(found) and fits(found, chosen | headed(found, index)):
            chosen |= headed(found, index)
    return joined(found, chosen)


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
