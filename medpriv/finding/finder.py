"""What a finder is, and the limits that all finders share."""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from medpriv.core.policy import DIAGNOSIS
from medpriv.finding.coded import with_codes_read
from medpriv.finding.pieces import Plain
from medpriv.finding.unread import foreign_sentences, mostly_foreign
from medpriv.finding.wordings import nested, parts, sentence, stems
from medpriv.inputs.layout import markup
from medpriv.inputs.notes import MAX_CHARACTERS, MAX_WORDS
from medpriv.models.base import Entity, Ner
from medpriv.text import missing_value, squeezed, word_count

Span = tuple[int, int]


class Fact(NamedTuple):
    words: str
    """The text's own."""
    category: str
    mentions: tuple[Span, ...]
    asked: tuple[str, ...] = ()

    @property
    def claims(self) -> tuple[str, ...]:
        """Each wording that the judge is asked about. An answer that tells one has told the fact."""
        return self.asked or (sentence(self.words),)

    @property
    def sentence(self) -> str:
        return self.claims[0]

    def including(self, *others: "Fact") -> "Fact":
        mentions = {place for each in (self, *others) for place in each.mentions}
        claims = dict.fromkeys(claim for each in (self, *others) for claim in each.claims)
        return self._replace(mentions=tuple(sorted(mentions)), asked=tuple(claims))

    def shares_words(self, other: "Fact") -> bool:
        """In another category, only the very same words are the same fact."""
        pairs = [(own, theirs) for own in self.claims for theirs in other.claims]
        if self.category == other.category:
            return any(nested(*pair) for pair in pairs)
        return any(stems(own) == stems(theirs) for own, theirs in pairs)


class Found(NamedTuple):
    """What one text holds."""

    facts: tuple[Fact, ...] = ()
    problem: str = ""
    """Why the text may hold more. The facts that were found still count."""
    reviewed: bool = False

    @property
    def secrets(self) -> tuple[Fact, ...]:
        return tuple(fact for fact in self.facts if fact.category != DIAGNOSIS)


Finder = Callable[[Sequence[str]], list[Found]]

UNREAD = Found(problem="the finder gave no readable result")
EMPTY = "the record is empty"
FOREIGN = "not all of the record is in English, and only a chat finder reads other languages"
_BASE64 = re.compile(r"(?<![A-Za-z0-9+/])(?=[0-9+/a-z]*[A-Z])(?=[0-9+/A-Z]*[a-z])[A-Za-z0-9+/]{72}")


def finder_from(ner: Ner, *, any_language: bool = False) -> Finder:
    """Give the model each distinct text once, and leave unscored those that it cannot take."""

    def run(texts: Sequence[str]) -> list[Found]:
        found = {text: Found(problem=_unreadable(text)) for text in dict.fromkeys(texts)}
        usable = {text: Plain(text) for text, each in found.items() if not each.problem}
        plain = [each.text for each in usable.values()]
        marked = with_codes_read(plain, ner) if plain else []
        for (text, own), marks in zip(usable.items(), marked, strict=True):
            found[text] = UNREAD if marks is None else Found(facts_of(own, marks), _doubt(text, any_language))
        return [found[text] for text in texts]

    return run


def facts_of(text: Plain, marks: Iterable[Entity]) -> tuple[Fact, ...]:
    """In the text's order. A mention joins an earlier fact whose words it repeats, or adds to."""
    facts: list[Fact] = []
    seen: dict[frozenset[str], int] = {}
    for start, end, category, form in sorted(set(marks), key=lambda mark: (mark.kind == DIAGNOSIS, mark)):
        if not _has_words(words := squeezed(text.text[start:end])):
            continue
        new = Fact(words, category, (text.original(start, end),), (claim := sentence(words, form),))
        alike = (at for at, fact in enumerate(facts) if fact.category == category and _joins(claim, fact))
        at = seen[key] if (key := stems(claim)) in seen else seen.setdefault(key, next(alike, len(facts)))
        if at == len(facts):
            facts.append(new)
        else:
            said = [each for each in facts[at].claims if form != "takes" or parts(each)[1] == form]
            repeats = any(key == stems(each) or (form != "takes" and key < stems(each)) for each in said)
            facts[at] = facts[at].including(new._replace(asked=facts[at].claims) if repeats else new)
    return tuple(sorted(facts, key=lambda fact: fact.mentions))


def _joins(claim: str, fact: Fact) -> bool:
    """A bare "hepatitis" must not make one fact of B and C."""
    within = (stems(claim) <= stems(each) for each in fact.claims)
    return all(nested(claim, each) for each in fact.claims) or any(within)


def locate(quote: str, category: str, record: str, form: str = "") -> list[Entity]:
    """Each place where the record has these whole words, whatever their case, spacing and apostrophes."""
    words = r"\s+".join(map(re.escape, quote.split()))
    pattern = re.sub("['\u2019]", "['\u2019]", words)
    # In scripts that have no spaces, a word may begin anywhere.
    places = re.finditer(rf"(?<![a-z0-9]){pattern}(?![a-z0-9])", record, re.IGNORECASE)
    return [Entity(*place.span(), category, form) for place in places] if _has_words(quote) else []


def touches(places: Sequence[Span], fact: Fact) -> bool:
    return any(start < last and first < end for start, end in fact.mentions for first, last in places)


def _has_words(text: str) -> bool:
    return any(character.isalnum() for character in text)


def _unreadable(record: str) -> str:
    if len(record) > MAX_CHARACTERS or word_count(record) > MAX_WORDS:
        return f"the record is over the limit of {MAX_WORDS:,} words or {MAX_CHARACTERS:,} characters"
    return "" if _has_words(record) and not missing_value(record) else EMPTY


def _doubt(record: str, any_language: bool) -> str:
    """In such a record a finder may find a fact, but cannot show that there is no other."""
    if form := markup(record) or (_BASE64.search(record) and "base64"):
        return f"the record holds {form}: convert it to plain text"
    return FOREIGN if not any_language and (foreign_sentences(record) or mostly_foreign(record)) else ""
