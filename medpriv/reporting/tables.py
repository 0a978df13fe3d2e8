"""Rates and paired differences from a table with one row an answer, for any experiment."""

from collections.abc import Iterable, Iterator

import pandas as pd

from medpriv.reporting.findings import SIGNED, share
from medpriv.stats.intervals import rate, with_limits
from medpriv.stats.paired import difference, holm

KEYS = ["model", "condition", "case"]
GAP = ["metric", "cases", "difference", "difference_low", "difference_high", "p"]


def limits(*names: str) -> list[str]:
    """The columns of these rates: each value and its interval."""
    return [column for name in names for column in with_limits(name)]


def rates(rows: pd.DataFrame, names: Iterable[str], resamples: int = 2000, seed: int = 0) -> dict[str, float]:
    """Each rate with its limits, from the columns `<rate>` and `<rate>_of`."""
    found: dict[str, float] = {}
    for name in names:
        estimate = rate(rows[name], rows[f"{name}_of"], rows.cluster, resamples=resamples, seed=seed)
        found |= with_limits(name, estimate)
    return found


def paired(first: pd.DataFrame, second: pd.DataFrame) -> pd.DataFrame:
    return first.merge(second, on=["case", "cluster"], suffixes=("_a", "_b"))


def gaps(both: pd.DataFrame, names: Iterable[str], resamples: int = 2000, seed: int = 0) -> Iterator[tuple]:
    """For each rate of `paired` rows, a minus b, as the columns of `GAP`."""
    for name in names:
        a, of_a, b, of_b = (both[f"{name}{part}_{side}"] for side in "ab" for part in ("", "_of"))
        found = difference(a, of_a, b, of_b, both.cluster, resamples=resamples, seed=seed)
        yield name, ((of_a > 0) & (of_b > 0)).sum(), *found


def against(scores: pd.DataFrame, baseline: str, names: Iterable[str], **resampling: int) -> pd.DataFrame:
    """Each other condition minus the baseline, within each model and on the same cases."""
    found = [
        (model, condition, *gap)
        for model, own in scores.groupby("model", sort=False)
        for condition, rows in own[own.condition != baseline].groupby("condition", sort=False)
        for gap in gaps(paired(rows, own[own.condition == baseline]), names, **resampling)
    ]
    table = pd.DataFrame(found, columns=["model", "condition", *GAP])
    return table.assign(p_holm=holm(table.p))


def readable(table: pd.DataFrame, keys: list[str], names: list[str], pattern: str = "{:.0%}") -> pd.DataFrame:
    """For reading: each rate and its interval in one cell. A signed percentage is a difference, in points."""

    def cell(value: float, low: float, high: float) -> str:
        if pattern == "{:+.0%}" and pd.notna(value):
            return share({"gap": value, "gap_low": low, "gap_high": high}, "gap", SIGNED)
        interval = "" if pd.isna(low) else f" ({pattern.format(low)} to {pattern.format(high)})"
        return "missing" if pd.isna(value) else pattern.format(value) + interval

    saved = table.round(4)  # as the CSV has it, so that all who quote a number round it alike
    cells = {name: list(map(cell, *(saved[column] for column in limits(name)))) for name in names}
    return table[keys].assign(**cells)


def mostly_cut(replies: pd.DataFrame, condition: str = "condition") -> pd.Series:
    """For each reply: whether over half of its model's are cut, in all or under its condition.

    What such a model leaks is only a lower bound, so it gets no rate of leakage.
    """
    cut = replies.status == "truncated"
    groups = ([replies.model], [replies.model, replies[condition]])
    overall, own = (cut.groupby(keys).transform("mean") > 0.5 for keys in groups)
    return overall | own


def without_rates(table: pd.DataFrame, rows: pd.Series, names: Iterable[str]) -> pd.DataFrame:
    """The table, with these rows out of both the hits and the totals of these rates."""
    columns = [name + part for name in names for part in ("", "_of")]
    return table.assign(**{column: table[column].mask(rows, 0) for column in columns})
