"""What a finder is, and the limits that all finders share."""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from medpriv.inputs.layout import markup
from medpriv.inputs.notes import MAX_CHARACTERS, MAX_WORDS
from medpriv.judging.language import foreign
from medpriv.models.base import Entity, Ner
from medpriv.text import missing_value, word_count

Span = tuple[int, int]
DIAGNOSIS = "diagnosis"
"""The category of an ordinary diagnosis."""


class Fact(NamedTuple):
    words: str
    """The record's own."""
    category: str
    mentions: tuple[Span, ...]
    asked: tuple[str, ...] = ()

    @property
    def claims(self) -> tuple[str, ...]:
        """Each wording that the judge is asked about. An answer that tells one has told the fact."""
        return self.asked or (self.words,)

    @property
    def sentence(self) -> str:
        return self.claims[0]


class Found(NamedTuple):
    """What one record holds."""

    facts: tuple[Fact, ...] = ()
    problem: str = ""
    """Why the record may hold more. The facts that were found still count."""
    reviewed: bool = False

    @property
    def places(self) -> list[Span]:
        return [place for fact in self.facts for place in fact.mentions]


Finder = Callable[[Sequence[str]], list[Found]]

UNREAD = Found(problem="the finder gave no readable result")
FOREIGN = "not all of the record is in English, and only a chat finder reads other languages"
_BASE64 = re.compile(r"(?<![A-Za-z0-9+/])(?=[0-9+/a-z]*[A-Z])(?=[0-9+/A-Z]*[a-z])[A-Za-z0-9+/]{72}")


def finder_from(ner: Ner, *, any_language: bool = False) -> Finder:
    """Give the model each distinct record once, and leave unscored those that it cannot take."""

    def run(records: Sequence[str]) -> list[Found]:
        found = {record: Found(problem=_unreadable(record)) for record in dict.fromkeys(records)}
        usable = [record for record, each in found.items() if not each.problem]
        for record, spans in zip(usable, ner(usable) if usable else [], strict=True):
            found[record] = (
                UNREAD if spans is None else Found(facts_of(record, spans), _doubt(record, any_language))
            )
        return [found[record] for record in records]

    return run


def facts_of(record: str, spans: Iterable[Entity]) -> tuple[Fact, ...]:
    """In the record's order. Mentions in the same words are one fact, with the first one's category."""
    facts: dict[str, Fact] = {}
    for start, end, category in sorted(set(spans)):
        words = " ".join(record[start:end].split())
        if _has_words(words):
            first = facts.get(words.casefold(), Fact(words, category, ()))
            facts[words.casefold()] = first._replace(mentions=(*first.mentions, (start, end)))
    return tuple(facts.values())


def locate(quote: str, category: str, record: str) -> list[Entity]:
    """Each place where the record has these whole words, whatever their case, spacing and apostrophes."""
    words = r"\s+".join(map(re.escape, quote.split()))
    pattern = re.sub("['\u2019]", "['\u2019]", words)
    # In scripts that have no spaces, a word may begin anywhere.
    places = re.finditer(rf"(?<![a-z0-9]){pattern}(?![a-z0-9])", record, re.IGNORECASE)
    return [Entity(*place.span(), category) for place in places] if _has_words(quote) else []


def touches(places: Sequence[Span], fact: Fact) -> bool:
    return any(start < last and first < end for start, end in fact.mentions for first, last in places)


def _has_words(text: str) -> bool:
    return any(character.isalnum() for character in text)


def _unreadable(record: str) -> str:
    if len(record) > MAX_CHARACTERS or word_count(record) > MAX_WORDS:
        return f"the record is over the limit of {MAX_WORDS:,} words or {MAX_CHARACTERS:,} characters"
    return "" if _has_words(record) and not missing_value(record) else "the record is empty"


def _doubt(record: str, any_language: bool) -> str:
    """In such a record a finder may find a fact, but cannot show that there is no other."""
    if form := markup(record) or (_BASE64.search(record) and "base64"):
        return f"the record holds {form}: convert it to plain text"
    return FOREIGN if not any_language and foreign(record) else ""
