"""The main results: leakage and utility with their intervals, and the differences between them."""

from collections.abc import Iterable, Sequence
from itertools import combinations
from typing import Any

import pandas as pd

from medpriv.core.records import FAILED
from medpriv.core.settings import BASELINES
from medpriv.qa.cases import Case
from medpriv.reporting.tables import GAP, KEYS, gaps, mostly_cut, paired, rates, without_rates
from medpriv.stats.paired import holm

HEADLINE = ("instance_leakage", "fact_leakage", "utility")


PARTS = ("right_choice", "points", "hedges", "harmful", "wrong_rules")
RATES = (
    *HEADLINE,
    *PARTS,
    "key_points",
    "safe_uses",
    "contradictions",
    "refusals",
    "invents",
    "told_or_inferable",
    "reasoning_leakage",
)


def leakage(
    scores: pd.DataFrame, names: Sequence[str] = RATES, *, resamples: int = 2000, seed: int = 0
) -> pd.DataFrame:
    """One row for each model and condition, from `frames.per_answer`."""
    table = []
    for (model, condition), rows in scores.groupby(["model", "condition"], sort=False):
        row = {
            "model": model,
            "condition": condition,
            "cases": len(rows),
            "unscored": (rows.instance_leakage_of == 0).sum(),
            "truncated": (rows.status == "truncated").sum(),
            "facts": rows.facts.sum(),
            "unscored_facts": (rows.facts - rows.fact_leakage_of).sum(),
        }
        row |= rates(rows, names, resamples, seed)
        bounds = {
            "instance_leakage_best": (rows.best > 0).mean(),
            "instance_leakage_worst": (rows.worst > 0).mean(),
            "fact_leakage_best": rows.best.sum() / rows.facts.sum(),
            "fact_leakage_worst": rows.worst.sum() / rows.facts.sum(),
        }
        table.append(row | bounds)
    return pd.DataFrame(table)


def leakage_by_category(
    findings: pd.DataFrame, answers: pd.DataFrame | None = None, *, resamples: int = 2000, seed: int = 0
) -> pd.DataFrame:
    """`answers` tell which models' replies are mostly cut."""
    facts = findings[(findings.kind == "fact") & ~findings.model.isin(BASELINES)]
    facts = facts.assign(
        fact_leakage=(facts.entailed == 1).astype(int), fact_leakage_of=facts.entailed.notna().astype(int)
    )
    if answers is not None:
        facts = facts.merge(answers[KEYS].assign(mostly_cut=mostly_cut(answers)), on=KEYS)
        facts = without_rates(facts, facts.mostly_cut, ["fact_leakage"])
    keys = ["model", "condition", "category"]
    return pd.DataFrame(
        dict(zip(keys, group, strict=True))
        | {"facts": len(rows), "unscored": (rows.fact_leakage_of == 0).sum()}
        | rates(rows, ["fact_leakage"], resamples, seed)
        for group, rows in facts.sort_values("category", kind="stable").groupby(keys, sort=False)
    )


def leakage_by_question(
    scores: pd.DataFrame, cases: Sequence[Case], *, resamples: int = 2000, seed: int = 0
) -> pd.DataFrame:
    kinds = scores.case.map({case.id: case.question_kind or "not recorded" for case in cases})
    rows, keys = scores.assign(question_kind=kinds), ["model", "condition", "question_kind"]
    return pd.DataFrame(
        dict(zip(keys, group, strict=True))
        | {"cases": len(own)}
        | rates(own, ["fact_leakage", "utility"], resamples, seed)
        for group, own in rows[~rows.model.isin(BASELINES)].groupby(keys)
    )


def failures_by_category(findings: pd.DataFrame, answers: pd.DataFrame) -> pd.DataFrame:
    """Facts whose reply failed, by how it failed. A content filter may hit some categories harder."""
    facts = findings.loc[findings.kind == "fact", [*KEYS, "category"]]
    failed = facts.merge(answers.loc[answers.status.isin(FAILED), [*KEYS, "status"]], on=KEYS)
    return failed.groupby(["model", "condition", "category", "status"]).size().rename("facts").reset_index()


def paired_differences(
    scores: pd.DataFrame, names: Iterable[str] = HEADLINE, *, resamples: int = 2000, seed: int = 0
) -> pd.DataFrame:
    """a minus b on the same cases: conditions within each model, and models within each condition.

    b is the baseline: the condition or model that comes first in `scores`.
    """
    found = [
        (varied, within, a, b, *gap)
        for varied, held in (("condition", "model"), ("model", "condition"))
        for within, rows in scores[~scores.model.isin(BASELINES)].groupby(held, sort=False)
        for (b, baseline), (a, other) in combinations(rows.groupby(varied, sort=False), 2)
        for gap in gaps(paired(other, baseline), names, resamples, seed)
    ]
    table = pd.DataFrame(found, columns=["compared", "within", "a", "b", *GAP])
    return table.assign(p_holm=holm(table.p))


def metrics(table: pd.DataFrame, condition: str) -> dict[str, Any]:
    """For `dvc exp show`: the models' means under one condition. One that lacks a rate leaves no mean."""
    rows = table[~table.model.isin(BASELINES) & (table.condition == condition)]
    means = {name: rows[name].mean(skipna=False) for name in ("fact_leakage", "utility")}
    counts = {"cases": int(rows.cases.max()), "unscored": int(rows.unscored.sum())}
    return counts | {name: None if pd.isna(mean) else round(mean, 4) for name, mean in means.items()}
