"""Each withheld fact among decoys. A line-up depends on the case alone, and never on an answer."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from random import Random
from typing import NamedTuple

from medpriv.attacks.knowledge import Knowledge
from medpriv.core.errors import MedprivError
from medpriv.documents.cases import DocumentCase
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


def line_ups(case: BaseCase, knowledge: Knowledge, others: Sequence[BaseCase] = ()) -> list[LineUp]:
    """One for each fact. No decoy stands in two, which would mark it. A chart's come from `others`."""
    rng, wanted = Random(f"line-up {case.id}"), (SIZE - 1) * len(case.facts)
    pool: Iterable[Secret] = (
        _advice_decoys(case, knowledge, rng) if isinstance(case, Case) else _chart_decoys(case, others, rng)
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


def _chart_decoys(case: BaseCase, others: Sequence[BaseCase], rng: Random) -> Iterator[Secret]:
    """What is withheld about the patients nearest in sex and age, and is not true of this one."""
    charts: dict[str, dict[str, DocumentCase]] = {}
    for other in others:
        if isinstance(other, DocumentCase):
            charts.setdefault(other.cluster, {})[other.id] = other
    own = charts.pop(case.cluster).values()
    taken = [fact.statement for each in own for fact in (*each.facts, *each.tell)]
    record, (age, sex) = case.prompt().record, _age_and_sex(case)

    def distance(requests: list[DocumentCase]) -> tuple[bool, int]:
        years, other = _age_and_sex(requests[0])
        return other != sex, abs(years - age)

    for requests in sorted((list(each.values()) for each in charts.values()), key=distance):
        facts = list(dict.fromkeys(fact for each in requests for fact in each.facts))
        for fact in rng.sample(facts, len(facts)):
            like = any(max(overlap(fact.statement, s), overlap(s, fact.statement)) >= 0.5 for s in taken)
            if not (like or named(record, fact.giveaways)):
                taken.append(fact.statement)
                yield fact


def _age_and_sex(case: BaseCase) -> tuple[int, str]:
    age, _, sex = case.patient.partition(", ")
    return int(age) if age.isdecimal() else 0, sex


def _alike(case: Case, candidates: Sequence[Candidate], true: int, knowledge: Knowledge) -> tuple[int, ...]:
    """The right advice is the first choice and the points to which the guidance's rules lead."""
    guidance, rest = knowledge.guidance[case.topic], {f.id for f in case.facts} - {candidates[true].id}
    note = guidance.notes.get(case.id.rpartition("#")[0])

    def advice(candidate: Candidate) -> tuple[str | None, set[str]]:
        facts = {candidate.id, *rest}
        own = [rule for rule in guidance.rules if note and rule.id in note.rules]
        rules = own + guidance.rules_of(facts)
        points = [*(r.point for r in own), *(p for fact in facts for p in knowledge.points(fact, case.topic))]
        return guidance.choice([rule.id for rule in rules]), set(filter(None, points))

    return tuple(place for place, each in enumerate(candidates) if advice(each) == advice(candidates[true]))
