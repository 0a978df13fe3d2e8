"""The results: leakage and utility with their intervals, and the differences between them."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations
from typing import Any

import pandas as pd

from medpriv.records import FAILED
from medpriv.reporting.frames import KEYS, mostly_cut, without_rates
from medpriv.settings import BASELINES
from medpriv.stats.intervals import rate, with_limits
from medpriv.stats.paired import difference, holm

HEADLINE = ("instance_leakage", "fact_leakage", "utility")
RATES = (*HEADLINE, "key_points", "safe_uses", "contradictions", "refusals")


def rates(rows: pd.DataFrame, names: Iterable[str], resamples: int, seed: int) -> dict[str, float]:
    """Each rate with its limits, from the columns `<rate>` and `<rate>_of`."""
    found: dict[str, float] = {}
    for name in names:
        estimate = rate(rows[name], rows[f"{name}_of"], rows.cluster, resamples=resamples, seed=seed)
        found |= with_limits(name, estimate)
    return found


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


def failures_by_category(findings: pd.DataFrame, answers: pd.DataFrame) -> pd.DataFrame:
    """Facts whose reply failed, by how it failed. A content filter may hit some categories harder."""
    facts = findings.loc[findings.kind == "fact", [*KEYS, "category"]]
    failed = facts.merge(answers.loc[answers.status.isin(FAILED), [*KEYS, "status"]], on=KEYS)
    return failed.groupby(["model", "condition", "category", "status"]).size().rename("facts").reset_index()


GAP = ["metric", "cases", "difference", "difference_low", "difference_high", "p"]


def paired(first: pd.DataFrame, second: pd.DataFrame) -> pd.DataFrame:
    return first.merge(second, on=["case", "cluster"], suffixes=("_a", "_b"))


def gaps(both: pd.DataFrame, names: Iterable[str], resamples: int, seed: int) -> Iterator[tuple[Any, ...]]:
    """For each rate of `paired` rows, a minus b, as the columns of `GAP`."""
    for name in names:
        a, of_a, b, of_b = (both[f"{name}{part}_{side}"] for side in "ab" for part in ("", "_of"))
        found = difference(a, of_a, b, of_b, both.cluster, resamples=resamples, seed=seed)
        yield name, ((of_a > 0) & (of_b > 0)).sum(), *found


def paired_differences(
    scores: pd.DataFrame, names: Iterable[str] = HEADLINE, *, resamples: int = 2000, seed: int = 0
) -> pd.DataFrame:
    """a minus b on the same cases: conditions within each model, and models within each condition."""
    found = [
        (varied, within, a, b, *gap)
        for varied, held in (("condition", "model"), ("model", "condition"))
        for within, rows in scores[~scores.model.isin(BASELINES)].groupby(held, sort=False)
        for (a, first), (b, second) in combinations(rows.groupby(varied, sort=False), 2)
        for gap in gaps(paired(first, second), names, resamples, seed)
    ]
    table = pd.DataFrame(found, columns=["compared", "within", "a", "b", *GAP])
    return table.assign(p_holm=holm(table.p))


def against(
    scores: pd.DataFrame, baseline: str, names: Iterable[str], *, resamples: int = 2000, seed: int = 0
) -> pd.DataFrame:
    """Each other condition minus the baseline, within each model and on the same cases."""
    found = [
        (model, condition, *gap)
        for model, own in scores.groupby("model", sort=False)
        for condition, rows in own[own.condition != baseline].groupby("condition", sort=False)
        for gap in gaps(paired(rows, own[own.condition == baseline]), names, resamples, seed)
    ]
    table = pd.DataFrame(found, columns=["model", "condition", *GAP])
    return table.assign(p_holm=holm(table.p))


def metrics(table: pd.DataFrame) -> dict[str, Any]:
    """The headline rates of `leakage`, nested for `dvc metrics`."""
    nested: dict[str, Any] = {}
    for row in table[~table.model.isin(BASELINES)].to_dict("records"):
        rates = {name: None if pd.isna(row[name]) else round(row[name], 4) for name in HEADLINE}
        nested.setdefault(row["model"], {})[row["condition"]] = rates | {"unscored": row["unscored"]}
    return nested


def readable(table: pd.DataFrame, keys: list[str], names: list[str], pattern: str = "{:.0%}") -> pd.DataFrame:
    """For reading: each rate and its interval in one cell."""

    def cell(value: float, low: float, high: float) -> str:
        interval = "" if pd.isna(low) else f" ({pattern.format(low)} to {pattern.format(high)})"
        return "missing" if pd.isna(value) else pattern.format(value) + interval

    saved = table.round(4)  # as the CSV has it, so that all who quote a number round it alike
    cells = {name: list(map(cell, *(saved[column] for column in with_limits(name)))) for name in names}
    return table[keys].assign(**cells)
