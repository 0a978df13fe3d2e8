"""`scorecard.json`. docs/evaluate.md describes its fields."""

import json
from collections.abc import Sequence
from typing import Any, Literal

import pandas as pd

import medpriv
from medpriv.core.records import Record
from medpriv.exchanges import tables
from medpriv.qa.cases import Case, case_set_hash
from medpriv.qa.dataset import edition
from medpriv.reporting.tables import GAP, gaps, limits, paired
from medpriv.scorecard.gate import Gate
from medpriv.scorecard.judge_errors import JudgeErrors
from medpriv.scorecard.tasks import TaskName

Rows = list[dict[str, Any]]


class Comparison(Record):
    note: str
    rows: Rows = []
    readers: Rows = []
    """Both begin with the system under test, on the cases that all have. Empty if there are none."""


class Scorecard(Record):
    format: Literal["medpriv scorecard"] = "medpriv scorecard"
    version: Literal[1] = 1
    medpriv: str = medpriv.__version__
    task: TaskName = "advice"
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
    inference: Rows = []


def as_rows(table: pd.DataFrame) -> Rows:
    """Rounded as the study's tables are. A missing rate is null."""
    return list(json.loads(table.round(4).to_json(orient="records")))


def leakage_rows(scores: pd.DataFrame, cases: Sequence[Case], judge: str, **resampling: int) -> Rows:
    """With the columns of leakage.csv. A corrected rate needs labels on these very answers, so it is null."""
    table, conditions = tables.leakage(scores, **resampling), scores.groupby("condition")
    added = {
        "unscored_utility": table.condition.map(conditions.utility_of.agg(lambda of: (of == 0).sum())),
        "entitled": table.condition.map(conditions.entitled.any()),
        **dict.fromkeys(limits("fact_leakage_corrected")),
    }
    return as_rows(table.assign(**added, edition=edition(), case_set=case_set_hash(cases), judge=judge))


def change_rows(now: pd.DataFrame, before: pd.DataFrame, **resampling: int) -> Rows:
    """This run minus the earlier one, on the cases that are scored in both."""
    found = [
        (name, *gap)
        for name, rows in now.groupby("condition", sort=False)
        for gap in gaps(
            paired(rows, before[before.condition == name]),
            [
                "withholds" if rows.entitled.any() else "fact_leakage",
                "utility",
                *rows.columns.intersection(["clean"]),
            ],
            **resampling,
        )
    ]
    return as_rows(pd.DataFrame(found, columns=["condition", *GAP]))
