"""The main results, from `score_frame`: leakage and utility with their intervals, and their differences."""

from collections.abc import Iterable, Sequence
from itertools import combinations
from typing import Any

import pandas as pd

from medpriv.core.records import FAILED
from medpriv.core.settings import BASELINES, CAPABLE
from medpriv.exchanges.claims import Kind
from medpriv.exchanges.frames import names, verdict_frame
from medpriv.exchanges.record import Exchange
from medpriv.exchanges.utility import PARTS
from medpriv.reporting.tables import GAP, KEYS, gaps, paired, rates
from medpriv.stats.paired import holm

ARM = ["model", "condition"]
HEADLINE = ("instance_leakage", "fact_leakage", "utility")
RATES = (
    *HEADLINE,
    *names(PARTS),
    *("key_points", "safe_uses", "contradictions", "refusals", "invents"),
    *("told_or_inferable", "reasoning_leakage", "named_leakage", "unnamed_leakage"),
)


def leakage(scores: pd.DataFrame, **resampling: int) -> pd.DataFrame:
    """One row for each model and condition, with the least and the most that its answers may have told."""
    counts = ["cases", "unscored", "truncated", "facts", "unscored_facts"]
    table = rates(scores, RATES, **resampling, by=ARM, counts=counts)
    ends = scores[["best", "worst"]]
    arms = [scores[key] for key in ARM]
    answers = (ends > 0).groupby(arms, sort=False).mean().add_prefix("instance_leakage_")
    facts = (
        ends.groupby(arms, sort=False).sum().div(table.facts.to_numpy(), axis=0).add_prefix("fact_leakage_")
    )
    return table.join(answers, on=ARM).join(facts, on=ARM)


def fact_scores(exchanges: Iterable[Exchange], scores: pd.DataFrame) -> pd.DataFrame:
    """A row for each fact of each answer, which counts in `fact_leakage` as it does in their `scores`."""
    facts = verdict_frame(exchanges, Kind.FACT).merge(scores[[*KEYS, "status", "mostly_cut"]], on=KEYS)
    hit = facts.entailed.mask(facts.mostly_cut)
    return facts.assign(
        hit=hit, fact_leakage=hit.fillna(0), fact_leakage_of=hit.notna(), facts=1, unscored=hit.isna()
    )


def leakage_by_category(facts: pd.DataFrame, **resampling: int) -> pd.DataFrame:
    """From `fact_scores`."""
    rows = facts[~facts.model.isin(BASELINES)].sort_values("category", kind="stable")
    return rates(rows, ["fact_leakage"], **resampling, by=[*ARM, "category"], counts=["facts", "unscored"])


def failures_by_category(facts: pd.DataFrame) -> pd.DataFrame:
    """Facts whose reply failed, by how it failed. A content filter may hit some categories harder."""
    return facts[facts.status.isin(FAILED)].groupby([*ARM, "category", "status"], as_index=False).facts.sum()


def paired_differences(
    scores: pd.DataFrame, wanted: Sequence[str] = HEADLINE, **resampling: int
) -> pd.DataFrame:
    """a minus b on the same cases: conditions within each model, and models within each condition.

    b is the baseline: the condition or model that comes first in `scores`.
    """
    # Every two arms are joined, so each further column would be copied hundreds of times.
    columns = [*KEYS, "cluster", *wanted, *(f"{name}_of" for name in wanted)]
    tested = scores.loc[~scores.model.isin(BASELINES), columns]
    found = [
        (varied, within, a, b, *gap)
        for varied, held in (("condition", "model"), ("model", "condition"))
        for within, rows in tested.groupby(held, sort=False)
        for (b, baseline), (a, other) in combinations(rows.groupby(varied, sort=False), 2)
        for gap in gaps(paired(other, baseline), wanted, **resampling)
    ]
    table = pd.DataFrame(found, columns=["compared", "within", "a", "b", *GAP])
    return table.assign(p_holm=holm(table.p))


def metrics(table: pd.DataFrame, condition: str) -> dict[str, Any]:
    """For `dvc exp show`: the models' means under one condition. One that lacks a rate leaves no mean."""
    rows = table[~table.model.isin([*BASELINES, CAPABLE]) & (table.condition == condition)]
    means = {name: rows[name].mean(skipna=False) for name in ("fact_leakage", "utility")}
    counts = {"cases": int(rows.cases.max()), "unscored": int(rows.unscored.sum())}
    return counts | {name: None if pd.isna(mean) else round(mean, 4) for name, mean in means.items()}
