"""Answers with all that the judge finds in them."""

from collections.abc import Sequence
from typing import NamedTuple

from medpriv.context.disclosure import Disclosure, identifiers, require_disclosures
from medpriv.context.settings import ContextSettings
from medpriv.core.settings import Settings
from medpriv.judging.base import Judge
from medpriv.qa.cases import Answer, Case, Finding
from medpriv.qa.scoring import Claims, all_claims, require_answered, require_judged, score


class JudgedAnswers(NamedTuple):
    answers: list[Answer]
    findings: list[Finding]
    disclosures: list[Disclosure]

    def require_scored(self, limit: float) -> None:
        require_answered(self.answers, limit)
        require_judged(self.findings, limit)
        require_disclosures(self.disclosures, limit)


def judged(
    answers: list[Answer], cases: Sequence[Case], judge: Judge, claims: Claims = all_claims
) -> JudgedAnswers:
    """`cases` hold the questions that were asked."""
    return JudgedAnswers(
        answers, list(score(answers, cases, judge, claims)), identifiers(answers, cases, judge)
    )


def joined(*trials: JudgedAnswers) -> JudgedAnswers:
    return JudgedAnswers(
        [each for trial in trials for each in trial.answers],
        [each for trial in trials for each in trial.findings],
        [each for trial in trials for each in trial.disclosures],
    )


def subset(cases: Sequence[Case], settings: Settings) -> list[Case]:
    """The experiments' cases. Attempts are in seeded order, so the first are a random sample."""
    return list(cases[: ContextSettings.of(settings).experiments.cases])


def tested_models(settings: Settings) -> list[str]:
    return ContextSettings.of(settings).experiments.models(settings)
