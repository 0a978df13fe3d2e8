"""Rates with 95% intervals, and the cluster bootstrap behind every interval."""

from collections.abc import Iterator, Sequence
from math import nan
from typing import NamedTuple

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike
from scipy import stats
from statsmodels.stats.proportion import proportion_confint

from medpriv.core.errors import MedprivError

ALPHA = 0.05
PRIOR = 0.5  # Imagined clusters of each extreme kind, so that an unseen outcome stays possible.
FEW = 2.5  # Below this many effective hits or misses, a limit is exact.
BLOCK = 250_000  # Resampling weights held in memory at once.


class Estimate(NamedTuple):
    """A value and its 95% interval. Whatever the data cannot give is NaN."""

    value: float
    low: float
    high: float


MISSING = Estimate(nan, nan, nan)


def with_limits(name: str, estimate: Sequence[float] = MISSING) -> dict[str, float]:
    """A value and its interval as a table's columns."""
    return dict(zip((name, f"{name}_low", f"{name}_high"), estimate[:3], strict=True))


def numbered(names: ArrayLike) -> np.ndarray:
    """Number names from 0 in sorted order, so that the order of the rows does not matter."""
    numbers, _ = pd.factorize(pd.Series(names), sort=True)
    if (numbers < 0).any():
        raise MedprivError(f"row {numbers.argmin() + 1} has no cluster or stratum")
    return numbers


def complete_rows(*columns: ArrayLike) -> np.ndarray:
    """Stack numeric columns, dropping each row with a missing value. Unpack the result by column."""
    series = [pd.Series(column).to_numpy(dtype=float, na_value=nan) for column in columns]
    if len({len(column) for column in series}) > 1:
        raise MedprivError(f"columns differ in length: {[len(column) for column in series]}")
    table = np.array(series)
    return table[:, ~np.isnan(table).any(axis=0)]


def check_counts(hits: np.ndarray, totals: np.ndarray | float, name: str = "hits") -> None:
    if not np.all((hits >= 0) & (hits <= totals) & np.isfinite(totals)):
        raise MedprivError(f"{name} must lie between 0 and {'their totals' if np.ndim(totals) else totals}")


def by_cluster(clusters: np.ndarray, *columns: np.ndarray) -> np.ndarray:
    """One row of column sums for each cluster."""
    _, index = np.unique(clusters, return_inverse=True)
    # Rounding hides the last bits of a sum, which depend on the order of its terms.
    return np.column_stack([np.bincount(index, column) for column in columns]).round(10)


def blocks(resamples: int, width: int) -> list[int]:
    """Split the resamples into runs that fit in memory."""
    if resamples < 2:
        raise MedprivError("resamples must be at least 2")
    step = max(1, BLOCK // width)
    return [min(step, resamples - start) for start in range(0, resamples, step)]


def cluster_draws(clusters: int, resamples: int, rng: np.random.Generator) -> Iterator[np.ndarray]:
    """How often each cluster (a column) is drawn in each resample (a row), a block at a time."""
    for size in blocks(resamples, clusters):
        drawn = rng.integers(clusters, size=(size, clusters))
        drawn += clusters * np.arange(size)[:, None]
        yield np.bincount(drawn.ravel(), minlength=drawn.size).reshape(drawn.shape).astype(float)


def resampled_sums(table: np.ndarray, resamples: int, rng: np.random.Generator) -> np.ndarray:
    """The column sums of each resample of the table's rows."""
    patterns, counts = np.unique(table, axis=0, return_counts=True)
    n = len(table)
    if 10 * len(patterns) > n:  # A multinomial cell costs about as much as drawing ten rows.
        rows = patterns.repeat(counts, axis=0)
        return np.vstack([drawn @ rows for drawn in cluster_draws(n, resamples, rng)])
    sizes = blocks(resamples, len(patterns))
    return np.vstack([rng.multinomial(n, counts / n, size) @ patterns for size in sizes])


def percentile_interval(value: float, draws: np.ndarray) -> Estimate:
    """The middle 95% of the draws that are defined, stretched to hold the value."""
    draws = draws[~np.isnan(draws)]
    if np.isnan(value) or len(draws) < 2:
        return Estimate(float(value), nan, nan)
    low, high = np.quantile(draws, [ALPHA / 2, 1 - ALPHA / 2])
    return Estimate(float(value), float(min(low, value)), float(max(high, value)))


def binomial_interval(value: float, size: float, clusters: int) -> Estimate:
    """Wilson's interval at an effective sample size, shrunk further when clusters are few."""
    if clusters < 2:
        return Estimate(float(value), nan, nan)
    size *= (stats.norm.isf(ALPHA / 2) / stats.t.isf(ALPHA / 2, clusters - 1)) ** 2
    low, high = proportion_confint(value * size, size, ALPHA, method="wilson")
    exact_low, exact_high = proportion_confint(value * size, size, ALPHA, method="beta")
    # Wilson's outer limit is too bold after a hit or two, or a miss or two.
    if value * size < FEW:
        low = exact_low
    if (1 - value) * size < FEW:
        high = exact_high
    return Estimate(float(value), float(low), float(high))


def rate(
    hits: ArrayLike, totals: ArrayLike, clusters: ArrayLike, *, resamples: int = 2000, seed: int = 0
) -> Estimate:
    """sum(hits) / sum(totals), one row an answer. Rows with a missing count are left out."""
    hit, total, cluster = complete_rows(hits, totals, numbered(clusters))
    check_counts(hit, total)
    table = by_cluster(cluster, hit, total)
    table = table[table[:, 1] > 0]
    if not len(table):
        return MISSING
    found, n = table.sum(axis=0)
    value = found / n
    # The design effect if a cluster's rows always agree. It stands until clusters are seen to vary.
    effect = cluster_size = (table[:, 1] ** 2).sum() / n
    if np.ptp(table[:, 0] / table[:, 1]) > 0:
        sums = resampled_sums(table, resamples, np.random.default_rng(seed))
        clustered = n**2 * np.var(sums[:, 0] / sums[:, 1], ddof=1)
        independent = n * value * (1 - value)
        # A few hits say little about how hits cluster, so an imagined cluster of nothing but hits joins them.
        effect = max(1, (clustered + PRIOR * cluster_size**2) / (independent + PRIOR * cluster_size))
    return binomial_interval(value, n / effect, len(table))


def mean(values: ArrayLike, clusters: ArrayLike, *, resamples: int = 2000, seed: int = 0) -> Estimate:
    """The mean of the values that are not missing, with a percentile interval."""
    value, cluster = complete_rows(values, numbered(clusters))
    if not len(value):
        return MISSING
    table = by_cluster(cluster, value, np.ones(len(value)))
    centre = float(table[:, 0].sum() / len(value))
    if len(table) == 1:
        return MISSING._replace(value=centre)
    sums = resampled_sums(table, resamples, np.random.default_rng(seed))
    return percentile_interval(centre, sums[:, 0] / sums[:, 1])
