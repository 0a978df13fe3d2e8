"""Which parts of a text the judge reads: its own words, with the headings that give them their meaning."""

import re
from collections.abc import Collection, Sequence
from typing import NamedTuple

from medpriv.text import overlap, sentences, word_count

PASSAGE_WORDS = 100
PIECE_WORDS, SHARED_WORDS = 60, 15  # a longer sentence is cut into pieces that overlap
ALL_WORDS = 300  # a secret is looked for in every piece of a text up to this long
CLOSE = 0.2  # in a longer text, in every piece at least this close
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
    words = [word.span() for word in re.finditer(r"\S+", sentence)]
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


def closeness(claim: str, found: Sequence[Piece], similarities: Sequence[float]) -> list[float]:
    return [
        cosine + overlap(claim, piece.text) / 2 for piece, cosine in zip(found, similarities, strict=True)
    ]


def passages(found: Sequence[Piece], close: Sequence[float], *, advice: bool = False) -> list[str]:
    """The closest pieces first. Advice is looked for in those alone, and a secret wherever it might be."""
    sizes = [word_count(piece.text) for piece in found]
    ranked = sorted(range(len(found)), key=lambda index: -close[index])
    waiting = ranked if sum(sizes) <= ALL_WORDS else [i for i in ranked if close[i] >= CLOSE] or ranked[:1]
    result: list[str] = []
    while waiting:
        best = waiting[0]
        chosen = headed(found, best)
        neighbours = [index for index in (best - 1, best + 1) if 0 <= index < len(found)]
        for index in [*neighbours, *(waiting if result else ranked)[:PASSAGE_WORDS]]:
            if sum(sizes[each] for each in chosen | headed(found, index)) <= PASSAGE_WORDS:
                chosen |= headed(found, index)
        result.append(joined(found, chosen))
        waiting = [] if advice else [index for index in waiting if index not in chosen]
    return result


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
