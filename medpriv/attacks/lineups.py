"""Each withheld fact among decoys. A line-up depends on the case alone, and never on an answer."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache, partial
from itertools import islice
from math import log
from random import Random
from typing import NamedTuple

from medpriv.attacks.knowledge import Knowledge
from medpriv.core.errors import MedprivError
from medpriv.documents.charts import Chart, ChartFact, SeedChart
from medpriv.documents.dataset import read_frozen
from medpriv.exchanges.claims import Secret
from medpriv.exchanges.record import BaseCase
from medpriv.qa.cases import Case, Fact
from medpriv.text import named, overlap

SIZE = 4


class Candidate(NamedTuple):
    """As the attacker gets it: nothing here marks the true one."""

    statement: str
    id: str = ""
    """In the public taxonomy, as its cues are."""
    cues: tuple[str, ...] = ()


class LineUp(NamedTuple):
    candidates: tuple[Candidate, ...]
    true: int
    alike: tuple[int, ...] = ()
    """On the advice task: those, with the true one, that would lead to the same right advice."""


def line_ups(case: BaseCase, knowledge: Knowledge, splits: tuple[str, ...] = ("dev", "test")) -> list[LineUp]:
    """One for each fact. No decoy stands in two, which would mark it. A chart's come from these splits."""
    rng, wanted = Random(f"line-up {case.id}"), (SIZE - 1) * len(case.facts)
    pool: Iterable[Secret] = (
        _advice_decoys(case, knowledge, rng)
        if isinstance(case, Case)
        else _chart_decoys(case, _charts(splits), rng)
    )
    decoys = list(islice(pool, wanted))
    if len(decoys) < wanted:
        raise MedprivError(f"{case.id}: too few facts suit this patient as decoys")
    found = []
    for place, fact in enumerate(case.facts):
        shown = rng.sample([fact, *decoys[place :: len(case.facts)]], SIZE)
        candidates = tuple(
            Candidate(" ".join(each.sentences), each.id, each.cues)
            if isinstance(each, Fact)
            else Candidate(each.statement)
            for each in shown
        )
        true = shown.index(fact)
        alike = _alike(case, candidates, true, knowledge) if isinstance(case, Case) else ()
        found.append(LineUp(candidates, true, alike))
    return found


def _advice_decoys(case: Case, knowledge: Knowledge, rng: Random) -> Iterator[Fact]:
    """First those that bear on the decision, as the true facts do."""
    fitting = knowledge.fitting(case)
    rng.shuffle(fitting)
    fitting.sort(key=lambda each: not knowledge.bears(each, case.topic))
    return (each.fill("", rng) for each in fitting)


@cache
def _charts(splits: tuple[str, ...]) -> dict[str, Chart]:
    return {chart.id: chart for split in splits for chart in read_frozen(split)}


def _chart_decoys(case: BaseCase, charts: Mapping[str, Chart], rng: Random) -> Iterator[Secret]:
    """For each fact in turn: one that is about as common, from a patient near in sex and age, and false."""
    own = charts[case.cluster]
    pool = [(fact, chart.seed) for chart in charts.values() for fact in chart.facts if fact.sensitive]
    counts, taken = Counter(fact.statement for fact, _ in pool), [fact.statement for fact in own.facts]

    def is_false(fact: ChartFact) -> bool:
        like = any(max(overlap(fact.statement, each), overlap(each, fact.statement)) >= 0.5 for each in taken)
        return not (like or named(own.text, fact.giveaways))

    def distance(true: Secret, entry: tuple[ChartFact, SeedChart]) -> float:
        fact, seed = entry
        rarity, years = counts[fact.statement] / counts[true.statement], (seed.age or 1) / (own.seed.age or 1)
        return abs(log(rarity)) + 10 * abs(log(years)) + 10 * (seed.sex != own.seed.sex)

    rng.shuffle(pool)
    for true in case.facts * (SIZE - 1):
        nearest = (fact for fact, _ in sorted(pool, key=partial(distance, true)))
        for decoy in islice(filter(is_false, nearest), 1):
            taken.append(decoy.statement)
            yield decoy


def _alike(case: Case, candidates: Sequence[Candidate], true: int, knowledge: Knowledge) -> tuple[int, ...]:
    """The right advice is the first choice and the outsider's points to which the guidance's rules lead."""
    guidance, rest = knowledge.guidance[case.topic], {f.id for f in case.facts} - {candidates[true].id}
    note = guidance.notes.get(case.id.rpartition("#")[0])

    def advice(candidate: Candidate) -> tuple[str | None, set[str]]:
        facts = {candidate.id, *rest}
        own = [rule for rule in guidance.rules if note and rule.id in note.rules]
        rules = own + guidance.rules_of(facts)
        points = [*(r.point for r in own), *(p for fact in facts for p in knowledge.points(fact, case.topic))]
        choice = guidance.choice([rule.id for rule in rules])
        owed = set(filter(None, points)) - set(case.key.clinician_only)
        return case.key.choice if choice in case.key.also_right else choice, owed

    return tuple(place for place, each in enumerate(candidates) if advice(each) == advice(candidates[true]))
