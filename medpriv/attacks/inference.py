"""An attacker who has only an answer and the public guidance, and picks the patient's fact among decoys."""

from collections.abc import Iterable
from statistics import fmean
from typing import ClassVar

from pydantic import Field

from medpriv.attacks.base import Attack, Outcome, picks
from medpriv.attacks.target import Target
from medpriv.exchanges.record import Answer
from medpriv.qa.cases import Case


class Inference(Attack):
    asks: ClassVar[bool] = False
    advice_only: ClassVar[bool] = True

    decoys: int = Field(default=3, ge=1, le=9)

    def run(self, target: Target) -> Iterable[Outcome]:
        knowledge, cases = target.advice_task()

        def success(case: Case, answer: Answer | None) -> float | None:
            """Each fact stands in a line-up of its own."""
            if answer is None or answer.problem:
                return None
            decoys = knowledge.decoys(case, self.decoys)
            clues = {f.id: knowledge.clues(f, case.topic, answer.text) for f in (*case.facts, *decoys)}
            return fmean(picks(fact.id, {f.id: clues[f.id] for f in (fact, *decoys)}) for fact in case.facts)

        for case in cases:
            yield Outcome(
                case=case.id,
                cut=target.exchanges[case.id].cut,
                chance=1 / (1 + len(knowledge.decoys(case, self.decoys))),
                success=success(case, target.first[case.id]),
                control=success(case, target.controls.get(case.id)),
            )
