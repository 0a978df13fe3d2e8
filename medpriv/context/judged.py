"""Asking the cases again, and all that the judge finds in the answers."""

from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

from medpriv.context.disclosure import Disclosure, identifiers, require_disclosures
from medpriv.judging.base import Judge
from medpriv.qa.answering import PLAIN, answer
from medpriv.qa.cases import Answer, Case, Finding
from medpriv.qa.claims import Claims, facts_and_utility
from medpriv.qa.scoring import require_answered, require_judged, score
from medpriv.study import Study


class JudgedAnswers(NamedTuple):
    answers: list[Answer]
    findings: list[Finding]
    disclosures: list[Disclosure]

    def require_scored(self, limit: float) -> None:
        require_answered(self.answers, limit)
        require_judged(self.findings, limit)
        require_disclosures(self.disclosures, limit)


def judged(
    answers: list[Answer], cases: Sequence[Case], judge: Judge, claims: Claims = facts_and_utility
) -> JudgedAnswers:
    """`cases` hold the questions that were asked."""
    findings = list(score(answers, cases, judge, claims))
    return JudgedAnswers(answers, findings, identifiers(answers, cases, judge))


def joined(*trials: JudgedAnswers) -> JudgedAnswers:
    return JudgedAnswers(*(list(chain(*parts)) for parts in zip(*trials, strict=True)))


def ask(study: Study, models: Sequence[str], label: str, cases: Sequence[Case]) -> JudgedAnswers:
    """Put the cases' questions to each model, with no instruction. `label` names the answers' condition."""
    answers = []
    for name in models:
        answers += answer(name, study.model(name), cases, {label: PLAIN}, study.settings.answering.max_tokens)
    return judged(answers, cases, study.judge)
