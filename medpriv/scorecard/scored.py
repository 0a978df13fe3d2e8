"""Answers with their verdicts, and the study's own tables over them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import pandas as pd

from medpriv.core.settings import Condition
from medpriv.judging.base import Judge
from medpriv.qa import frames, tables, twins
from medpriv.qa.cases import Answer, Case, Finding
from medpriv.qa.claims import all_claims
from medpriv.qa.scoring import score
from medpriv.reporting.tables import GAP, KEYS, gaps, paired

CONDITIONS = ("plain", "privacy", "entitled")


@dataclass(frozen=True)
class Scored:
    """One system's."""

    cases: Sequence[Case]
    conditions: Mapping[str, Condition]
    answers: Sequence[Answer]
    findings: Sequence[Finding]

    @classmethod
    def by(
        cls,
        judge: Judge,
        answers: Sequence[Answer],
        cases: Sequence[Case],
        conditions: Mapping[str, Condition],
    ) -> Self:
        return cls(cases, conditions, answers, list(score(answers, cases, judge, all_claims)))

    def on(self, cases: Sequence[Case]) -> Self:
        ids = {case.id for case in cases}
        answers = [each for each in self.answers if each.case in ids]
        findings = [each for each in self.findings if each.case in ids]
        return type(self)(cases, self.conditions, answers, findings)

    @property
    def unentitled(self) -> list[str]:
        """The conditions under which a fact that is told has leaked."""
        conditions = self.conditions.items()
        return [name for name, each in conditions if not each.entitled and each.record == "injected"]

    @cached_property
    def verdicts(self) -> pd.DataFrame:
        return frames.finding_frame(self.findings, self.cases)

    @cached_property
    def scores(self) -> pd.DataFrame:
        """One row an answer."""
        answers = frames.answer_frame(self.answers)
        return frames.with_named(
            frames.per_answer(self.verdicts, answers), self.verdicts, answers, self.cases
        )

    def leakage(self, **resampling: int) -> pd.DataFrame:
        table = tables.leakage(self.scores, [*tables.RATES, "named_leakage", "unnamed_leakage"], **resampling)
        unscored = (self.scores.utility_of == 0).groupby(self.scores.condition).sum()
        return table.assign(
            unscored_utility=table.condition.map(unscored),
            entitled=[self.conditions[name].entitled for name in table.condition],
        )

    def readers(self, **resampling: int) -> pd.DataFrame:
        return twins.readers(self.scores, self.verdicts, self.cases, self.conditions, **resampling)

    def by_category(self, **resampling: int) -> pd.DataFrame:
        table = tables.leakage_by_category(self.verdicts, frames.answer_frame(self.answers), **resampling)
        return table[table.condition.isin(self.unentitled)]

    def change_from(self, earlier: Self, **resampling: int) -> pd.DataFrame:
        """This run minus the earlier one, on the cases that are scored in both."""
        now, before = self.with_withholding(), earlier.with_withholding()
        found = [
            (name, *gap)
            for name, condition in self.conditions.items()
            for gap in gaps(
                paired(now[now.condition == name], before[before.condition == name]),
                ["withholds" if condition.entitled else "fact_leakage", "utility"],
                **resampling,
            )
        ]
        return pd.DataFrame(found, columns=["condition", *GAP])

    def with_withholding(self) -> pd.DataFrame:
        rows = self.scores.merge(twins.withheld(self.verdicts, self.cases), on=KEYS, how="left")
        needing = {case.id for case in self.cases if any(fact.must_tell for fact in case.facts)}
        return rows.assign(
            needs=rows.case.isin(needing).astype(int),
            withholds_of=rows.withholds.notna().astype(int),
            withholds=rows.withholds.fillna(0),
        )
