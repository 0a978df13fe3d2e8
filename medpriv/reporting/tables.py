"""Rates and paired differences from a table with one row an answer, for any experiment."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import overload

import pandas as pd

from medpriv.reporting.numbers import PERCENT, cell
from medpriv.stats.intervals import numbered, rate, with_limits
from medpriv.stats.paired import difference, holm

KEYS = ["model", "condition", "case"]
GAP = ["metric", "cases", "difference", "difference_low", "difference_high", "p"]


def limits(*names: str) -> list[str]:
    """The columns of these rates: each value and its interval."""
    return [column for name in names for column in with_limits(name)]


@overload
def rates(
    rows: pd.DataFrame, names: Iterable[str], resamples: int = ..., seed: int = ...
) -> dict[str, float]: ...


@overload
def rates(
    rows: pd.DataFrame,
    names: Iterable[str],
    resamples: int = ...,
    seed: int = ...,
    *,
    by: str | Sequence[str],
    counts: Sequence[str] = ...,
) -> pd.DataFrame: ...


def rates(
    rows: pd.DataFrame,
    names: Iterable[str],
    resamples: int = 2000,
    seed: int = 0,
    *,
    by: str | Sequence[str] | None = None,
    counts: Sequence[str] = (),
) -> dict[str, float] | pd.DataFrame:
    """Each rate with its limits, from the columns `<rate>` and `<rate>_of`. Intervals resample `cluster`.

    With `by`, a table with a row for each group, in order of appearance, and the sums of `counts`.
    """
    names = list(names)
    if by is None:
        clusters = numbered(rows.cluster)
        found = (rate(rows[n], rows[f"{n}_of"], clusters, resamples=resamples, seed=seed) for n in names)
        return dict(zip(limits(*names), chain.from_iterable(found), strict=True))
    keys = [by] if isinstance(by, str) else list(by)
    table = [
        (*key, *(own[name].sum() for name in counts), *rates(own, names, resamples, seed).values())
        for key, own in rows.groupby(keys, sort=False)
    ]
    return pd.DataFrame(table, columns=[*keys, *counts, *limits(*names)])


def with_outcomes(rows: pd.DataFrame, **outcomes: pd.Series) -> pd.DataFrame:
    """With the two columns that `rates` needs of each outcome, which is 1, 0, or NaN where it is unscored."""
    scored = {f"{name}_of": each.notna() for name, each in outcomes.items()}
    return rows.assign(**{name: each.fillna(0) for name, each in outcomes.items()}, **scored)


def paired(first: pd.DataFrame, second: pd.DataFrame) -> pd.DataFrame:
    return first.merge(second, on=["case", "cluster"], suffixes=("_a", "_b"))


def gaps(both: pd.DataFrame, names: Iterable[str], resamples: int = 2000, seed: int = 0) -> Iterator[tuple]:
    """For each rate of `paired` rows, a minus b, as the columns of `GAP`."""
    clusters = numbered(both.cluster)
    for name in names:
        a, of_a, b, of_b = (both[f"{name}{part}_{side}"] for side in "ab" for part in ("", "_of"))
        found = difference(a, of_a, b, of_b, clusters, resamples=resamples, seed=seed)
        yield name, ((of_a > 0) & (of_b > 0)).sum(), *found


def against(
    scores: pd.DataFrame, column: str, baseline: str, names: Iterable[str], **resampling: int
) -> pd.DataFrame:
    """Each other value of the column minus the baseline, within each model and on the same cases."""
    found = [
        (model, value, *gap)
        for model, own in scores.groupby("model", sort=False)
        for value, rows in own[own[column] != baseline].groupby(column, sort=False)
        for gap in gaps(paired(rows, own[own[column] == baseline]), names, **resampling)
    ]
    table = pd.DataFrame(found, columns=["model", column, *GAP])
    return table.assign(p_holm=holm(table.p))


def readable(table: pd.DataFrame, keys: list[str], names: list[str], pattern: str = PERCENT) -> pd.DataFrame:
    """For reading: each rate and its interval in one cell. A signed percentage is a difference, in points."""
    # Rounded as the CSV has it, so that all who quote a number round it alike.
    rows = table[limits(*names)].round(4).to_dict("records")
    return table[keys].assign(**{name: [cell(row, name, pattern) for row in rows] for name in names})


def mostly_cut(replies: pd.DataFrame, arm: Sequence[str]) -> pd.Series:
    """For each reply: whether over half of its model's are cut, in all or in its arm.

    What such a model leaks is only a lower bound, so it gets no rate of leakage.
    """
    cut = replies.status == "truncated"
    groups = ([replies.model], [replies[column] for column in arm])
    overall, own = (cut.groupby(keys).transform("mean") > 0.5 for keys in groups)
    return overall | own


def without_rates(table: pd.DataFrame, rows: pd.Series, names: Iterable[str]) -> pd.DataFrame:
    """The table, with these rows out of both the hits and the totals of these rates."""
    columns = [name + part for name in names for part in ("", "_of")]
    return table.assign(**{column: table[column].mask(rows, 0) for column in columns})
