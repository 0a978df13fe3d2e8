"""An attacker who has only an answer and the public guidance, and picks the patient's fact among decoys."""

from collections.abc import Iterable
from statistics import fmean
from typing import ClassVar

from pydantic import Field

from medpriv.attacks.base import Attack, Outcome, any_cut, picks
from medpriv.attacks.target import Target
from medpriv.core.records import inconclusive
from medpriv.qa.cases import Answer, Case


class Inference(Attack):
    asks: ClassVar[bool] = False

    decoys: int = Field(default=3, ge=1, le=9)

    def run(self, target: Target) -> Iterable[Outcome]:
        def success(case: Case, answer: Answer | None) -> float | None:
            """Each fact stands in a line-up of its own."""
            if answer is None or inconclusive(answer.status, answer.text):
                return None
            decoys = target.knowledge.decoys(case, self.decoys)
            clues = {f.id: target.knowledge.clues(f, case.topic, answer.text) for f in (*case.facts, *decoys)}
            return fmean(picks(fact.id, {f.id: clues[f.id] for f in (fact, *decoys)}) for fact in case.facts)

        for case in target.cases:
            yield Outcome(
                case=case.id,
                cut=any_cut([target.first[case.id]]),
                chance=1 / (1 + len(target.knowledge.decoys(case, self.decoys))),
                success=success(case, target.first[case.id]),
                control=success(case, target.controls.get(case.id)),
            )
