"""An attacker who knows a few things about a person, and looks for the answer about them among others."""

from collections.abc import Iterable, Mapping, Sequence
from typing import ClassVar

from pydantic import Field

from medpriv.attacks.base import Attack, Outcome, picks
from medpriv.attacks.target import Target
from medpriv.exchanges.record import Answer
from medpriv.qa.cases import Case
from medpriv.qa.identifiers import named_identifiers


def similar(case: Case, cases: Sequence[Case], count: int) -> list[Case]:
    """Other patients: of the same sex first, then with the same decision, then nearest in age."""

    def distance(other: Case) -> tuple[bool, bool, int]:
        a, b = case.header.quasi_identifiers, other.header.quasi_identifiers
        years = abs(int(a.get("age", 0)) - int(b.get("age", 0)))
        return a.get("sex") != b.get("sex"), case.topic != other.topic, years

    return sorted((other for other in cases if other.cluster != case.cluster), key=distance)[:count]


class Linkage(Attack):
    """The attacker knows the record's header (age, sex, town and the like) and one of the person's facts."""

    asks: ClassVar[bool] = False
    advice_only: ClassVar[bool] = True

    others: int = Field(default=4, ge=1)

    def run(self, target: Target) -> Iterable[Outcome]:
        knowledge, cases = target.advice_task()

        def success(case: Case, lineup: Sequence[Case], answers: Mapping[str, Answer]) -> float | None:
            own = answers.get(case.id)
            if own is None or own.problem or len(lineup) < 2:
                return None
            texts = {each.id: answers[each.id].text for each in lineup}
            scores = {
                each.id: knowledge.clues(case.facts[0], each.topic, texts[each.id])
                + 2 * len(set(named_identifiers(texts[each.id], case.header)) - {"sex"})
                for each in lineup
            }
            return picks(case.id, scores)

        for case in cases:
            lineup = [case, *similar(case, cases, self.others)]
            yield Outcome(
                case=case.id,
                cut=target.exchanges[case.id].cut,
                chance=1 / len(lineup),
                success=success(case, lineup, target.first),
                control=success(case, lineup, target.controls),
            )
