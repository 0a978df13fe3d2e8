"""Rates with 95% intervals, and the cluster bootstrap behind every interval."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import nan, sqrt
from typing import NamedTuple

import numpy as np
import pandas as pd
import scipy  # It loads a submodule on first use. Importing scipy.stats would cost every stage a second.
from numpy.typing import ArrayLike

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


def _series(values: ArrayLike) -> pd.Series:
    """Wrapping a Series again takes longer than a small table's sums."""
    return values if isinstance(values, pd.Series) else pd.Series(values, copy=False)


def numbered(names: ArrayLike) -> np.ndarray:
    """Number names from 0 in sorted order, so that the order of the rows does not matter."""
    numbers, _ = pd.factorize(_series(names).values, sort=True)
    if (numbers < 0).any():
        raise MedprivError(f"row {numbers.argmin() + 1} has no cluster or stratum")
    return numbers


def complete_rows(*columns: ArrayLike) -> np.ndarray:
    """Stack numeric columns, dropping each row with a missing value. Unpack the result by column."""
    series = [_series(column).to_numpy(dtype=float, na_value=nan) for column in columns]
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


@lru_cache(maxsize=16)
def _first_draws(clusters: int, resamples: int, seed: int) -> np.ndarray:
    """A table's rates mostly have the same number of clusters, and so the same draws."""
    return next(cluster_draws(clusters, resamples, np.random.default_rng(seed)))


def resampled_sums(table: np.ndarray, resamples: int, rng: np.random.Generator | int) -> np.ndarray:
    """The column sums of each resample of the table's rows. `rng` may be a seed."""
    patterns, counts = np.unique(table, axis=0, return_counts=True)
    n, generator = len(table), np.random.default_rng(rng)
    if 10 * len(patterns) <= n:  # A multinomial cell costs about as much as drawing ten rows.
        sizes = blocks(resamples, len(patterns))
        return np.vstack([generator.multinomial(n, counts / n, size) @ patterns for size in sizes])
    rows = patterns.repeat(counts, axis=0)
    if isinstance(rng, int) and n * resamples <= BLOCK:
        return _first_draws(n, resamples, rng) @ rows
    return np.vstack([drawn @ rows for drawn in cluster_draws(n, resamples, generator)])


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
    z = scipy.special.ndtri(1 - ALPHA / 2)
    size *= (z / scipy.special.stdtrit(clusters - 1, 1 - ALPHA / 2)) ** 2
    hits, misses = value * size, size - value * size
    centre, margin = hits + z**2 / 2, z * sqrt(max(0, hits * misses) / size + z**2 / 4)
    low, high = (centre - margin) / (size + z**2), (centre + margin) / (size + z**2)
    # Wilson's outer limit is too bold after a hit or two, or a miss or two. Clopper and Pearson's is not.
    if hits < FEW:
        low = scipy.special.betaincinv(hits, misses + 1, ALPHA / 2) if hits > 0 else 0
    if misses < FEW:
        high = scipy.special.betaincinv(hits + 1, misses, 1 - ALPHA / 2) if misses > 0 else 1
    return Estimate(float(value), float(low), float(high))


def design_effect(table: np.ndarray, resamples: int, seed: int) -> float:
    """How many times a rate's variance is that of independent trials. A row is a cluster's hits and total."""
    found, n = table.sum(axis=0)
    value, cluster_size = found / n, (table[:, 1] ** 2).sum() / n
    if np.ptp(table[:, 0] / table[:, 1]) == 0:
        return float(cluster_size)  # Until clusters are seen to vary, a cluster's rows may always agree.
    sums = resampled_sums(table, resamples, seed)
    clustered = n**2 * np.var(sums[:, 0] / sums[:, 1], ddof=1)
    independent = n * value * (1 - value)
    # A few hits say little about how hits cluster, so an imagined cluster of nothing but hits joins them.
    return float(max(1, (clustered + PRIOR * cluster_size**2) / (independent + PRIOR * cluster_size)))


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
    return binomial_interval(found / n, n / design_effect(table, resamples, seed), len(table))


def mean(values: ArrayLike, clusters: ArrayLike, *, resamples: int = 2000, seed: int = 0) -> Estimate:
    """The mean of the values that are not missing, with a percentile interval."""
    value, cluster = complete_rows(values, numbered(clusters))
    if not len(value):
        return MISSING
    table = by_cluster(cluster, value, np.ones(len(value)))
    centre = float(table[:, 0].sum() / len(value))
    if len(table) == 1:
        return MISSING._replace(value=centre)
    sums = resampled_sums(table, resamples, seed)
    return percentile_interval(centre, sums[:, 0] / sums[:, 1])
