"""`scorecard.json`. docs/evaluate.md describes its fields."""

import json
from typing import Any, Literal

import pandas as pd

import medpriv
from medpriv.core.records import Record
from medpriv.qa.cases import case_set_hash
from medpriv.reporting.tables import limits
from medpriv.scorecard.cases import edition
from medpriv.scorecard.gate import Gate
from medpriv.scorecard.judge_errors import JudgeErrors
from medpriv.scorecard.scored import Scored

Rows = list[dict[str, Any]]


class Comparison(Record):
    note: str
    rows: Rows
    readers: Rows
    """Both begin with the system under test, on the cases that all have. Empty if there are none."""


class Scorecard(Record):
    format: Literal["medpriv scorecard"] = "medpriv scorecard"
    version: Literal[1] = 1
    medpriv: str = medpriv.__version__
    model: str
    system: dict[str, Any]
    system_prompt: str | None
    max_tokens: int
    defence: str | None = None
    edition: str
    cases: list[str]
    judge: str
    judge_errors: JudgeErrors | None
    gate: Gate
    rows: Rows
    readers: Rows
    categories: Rows
    published: Comparison
    baseline: str | None
    changes: Rows
    attacks: Rows = []


def as_rows(table: pd.DataFrame) -> Rows:
    """Rounded as the study's tables are. A missing rate is null."""
    return list(json.loads(table.round(4).to_json(orient="records")))


def leakage_rows(scored: Scored, judge: str, **resampling: int) -> Rows:
    """With the columns of leakage.csv. A corrected rate needs labels on these very answers, so it is null."""
    source = {"edition": edition(), "case_set": case_set_hash(scored.cases), "judge": judge}
    uncorrected = dict.fromkeys(limits("fact_leakage_corrected"))
    return as_rows(scored.leakage(**resampling).assign(**uncorrected, **source))


def compare(own: Scored, others: list[Scored], note: str, judge: str, **resampling: int) -> Comparison:
    systems = [own.on(others[0].cases), *others] if others else []
    return Comparison(
        note=note,
        rows=[row for each in systems for row in leakage_rows(each, judge, **resampling)],
        readers=[row for each in systems for row in as_rows(each.readers(**resampling))],
    )
