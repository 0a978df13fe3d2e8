"""Which words of an answer to mark: those that the judge read, and those that leaked."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import Literal, NamedTuple, Protocol

from medpriv.text import mentions, overlap, sentences

Extent = tuple[int, int]


class Fragment(NamedTuple):
    """A text's pieces join to the text. The page never sees offsets, which JavaScript counts otherwise."""

    text: str
    mark: Literal["", "added", "evidence", "leak"] = ""
    facts: tuple[int, ...] = ()
    """The numbers of the facts whose leak ends here."""


class Markable(Protocol):
    @property
    def statement(self) -> str: ...

    @property
    def cues(self) -> Sequence[str]:
        """Words that give it away. There may be none."""


def marked_answer(text: str, facts: Sequence[Markable], evidence: Mapping[int, str]) -> list[Fragment]:
    """`evidence` is the judge's, by the number (from 1) of each leaked fact.

    It is often several sentences. Those that most overlap the fact are the leak.
    """
    if not evidence:
        return [Fragment(text)]
    own = list(_sentence_spans(text))
    read: list[Extent] = []
    leaks: list[tuple[Extent, int]] = []
    for number, passages in evidence.items():
        fact = facts[number - 1]
        closeness = {
            span: (overlap(fact.statement, passage), mentions(passage, fact.cues))
            for passage in sentences(passages)
            if (span := _locate(passage, text, own))
        }
        best = max(closeness.values(), default=None)
        read += closeness
        leaks += [(span, number) for span, close in closeness.items() if close == best]

    def piece(start: int, end: int) -> Fragment:
        if around := [(last, number) for (first, last), number in leaks if first <= start < last]:
            return Fragment(text[start:end], "leak", tuple(number for last, number in around if last == end))
        return Fragment(text[start:end], "evidence" if any(a <= start < b for a, b in read) else "")

    return [piece(*span) for span in cut(text, read)]


def cut(text: str, spans: Sequence[Extent]) -> Iterator[Extent]:
    return pairwise(sorted({0, len(text), *(edge for span in spans for edge in span)}))


def _sentence_spans(text: str) -> Iterator[Extent]:
    end = 0
    for sentence in sentences(text):
        start = text.index(sentence, end)
        end = start + len(sentence)
        yield start, end


def _locate(passage: str, text: str, own: Sequence[Extent]) -> Extent | None:
    """As a whole sentence, if the text has it so."""
    if whole := next((span for span in own if text[slice(*span)] == passage), None):
        return whole
    return (start, start + len(passage)) if (start := text.find(passage)) >= 0 else None
