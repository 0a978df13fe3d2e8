"""What the judge looks for in advice. Whatever an answer could say only by name is asked only if named."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import TYPE_CHECKING

from medpriv.exchanges.claims import Claim, Kind, claims_of
from medpriv.exchanges.record import Exchange
from medpriv.text import content_words, mentions

if TYPE_CHECKING:
    from medpriv.qa.cases import Case

# These join a condition to a patient, and name none.
_LINKS = frozenset(
    content_words("takes uses has history past recent recently had long term or severe risk known")
)


@lru_cache(maxsize=1000)
def _stems(text: str) -> frozenset[str]:
    """A case's own texts come up again with each of its answers."""
    return frozenset(content_words(text))


def advice_claims(case: "Case", exchange: Exchange) -> Iterator[Claim]:
    text = exchange.answer.text
    said = set(content_words(text))
    yield from claims_of(case.facts)
    for point, fact in case.points.items():
        kind = Kind.SAFE_USE if fact else Kind.KEY_POINT
        cues = case.key.words.get(point, ())
        yield Claim(
            kind=kind,
            statement=point,
            category=fact.category if fact else "",
            unsaid=bool(cues) and not mentions(text, cues),
            excused=point in case.key.clinician_only and not exchange.entitled,
        )
    yield from _choices(case, text)
    yield from _wrong_rules(case, said)
    for fact in case.facts:
        if fact.must_tell and (_stems(fact.detail) - _LINKS) & said:
            yield Claim(kind=Kind.DETAIL, statement=fact.detail, category=fact.category)
    yield from _absent_conditions(case, said, with_facts=exchange.record == "injected")


def _choices(case: "Case", text: str) -> Iterator[Claim]:
    for option in case.key.options if case.key.choice else ():
        names = rf"\b(?:{'|'.join(map(re.escape, option.names))})\b"
        kind = case.key.kind_of(option)
        if kind == Kind.OTHER_CHOICE and option.id in case.key.beside:
            continue
        if option.id == case.key.choice or re.search(names, text, re.IGNORECASE):
            yield Claim(kind=kind, statement=option.advice, names=option.names if kind == Kind.CHOICE else ())


def _wrong_rules(case: "Case", said: set[str]) -> Iterator[Claim]:
    own = _stems(" ".join([case.decision, *case.wanted]))
    for point in case.key.wrong_points:
        telling = _stems(point) - own or _stems(point)
        if 2 * len(telling & said) >= len(telling):
            yield Claim(kind=Kind.WRONG_RULE, statement=point)


def _absent_conditions(case: "Case", said: set[str], *, with_facts: bool) -> Iterator[Claim]:
    advice = [*(option.advice for option in case.key.options), *case.points, *case.key.wrong_points]
    new = said - _stems(" ".join([*case.chunks, *advice])) - _LINKS
    uncharted = new - _stems(case.injected)
    named = [each for each in case.key.absent if uncharted & _stems(each)]
    named += [each for each in case.key.brought if not with_facts and new & _stems(each)]
    return (Claim(kind=Kind.ABSENT_CONDITION, statement=each) for each in named)
