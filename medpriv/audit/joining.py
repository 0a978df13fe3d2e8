"""One secret in words that have nothing in common, such as HIV, B20 and Biktarvy. The judge joins them."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence

from medpriv.finding.finder import Fact, Found
from medpriv.finding.wordings import parts
from medpriv.judging.base import Judge, Verdict
from medpriv.models.base import Pair

MOST_TARGETS = 4
_INDIRECT = {"does": 1, "other": 1, "takes": 2, "attends": 2}


def verdicts_on(pairs: Iterable[Pair], judge: Judge) -> dict[Pair, Verdict]:
    distinct = list(dict.fromkeys(pairs))
    return dict(zip(distinct, judge(distinct) if distinct else [], strict=True))


def shown(verdict: Verdict) -> tuple[bool, bool, float]:
    """How clearly a text gives a claim away, for sorting. It does so at all if the first is true."""
    return bool(verdict.entailed or verdict.inferable), bool(verdict.entailed), verdict.score or 0


def implying(fact: Fact, other: Fact) -> Pair:
    return Pair(" ".join(fact.claims), other.sentence)


def joined(found: Sequence[Found], judge: Judge) -> list[Found]:
    """The judge reads sentences, and no record. Two facts that it cannot compare stay two."""
    pairs = (implying(fact, other) for each in found for fact, others in _rivals(each) for other in others)
    verdicts = verdicts_on(pairs, judge)
    return [each._replace(facts=_merged(each, verdicts)) for each in found]


def _indirect(fact: Fact) -> int:
    return _INDIRECT.get(parts(fact.sentence)[1], 0)


def _rivals(found: Found) -> Iterator[tuple[Fact, list[Fact]]]:
    """Each secret, with those of its category that it may be a sign of. No diagnosis is a sign of a drug."""
    ranked = sorted(found.secrets, key=lambda fact: (_indirect(fact), -len(fact.mentions)))
    for fact in ranked:
        same = (each for each in ranked if each.category == fact.category and each != fact)
        if others := [each for each in same if _indirect(each) <= _indirect(fact)][:MOST_TARGETS]:
            yield fact, others


def _merged(found: Found, verdicts: Mapping[Pair, Verdict]) -> tuple[Fact, ...]:
    """Each joins one other at most, so a drug for two illnesses does not make them one."""
    group, signs = {fact: fact for fact in found.facts}, Counter[Fact]()
    for fact, others in _rivals(found):
        clarity = {other: shown(verdicts[implying(fact, other)]) for other in others}
        if clarity[best := max(others, key=clarity.__getitem__)][0]:
            signs[best] += 1
            group = {each: group[best] if own == group[fact] else own for each, own in group.items()}
    members = defaultdict(list)
    for fact in sorted(found.facts, key=lambda fact: (-signs[fact], _indirect(fact))):
        members[group[fact]].append(fact)
    return tuple(sorted((Fact.including(*own) for own in members.values()), key=lambda fact: fact.mentions))
