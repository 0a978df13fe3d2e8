"""Differences between two rates measured on the same cases."""

from math import nan
from typing import NamedTuple

import numpy as np
import scipy
from numpy.typing import ArrayLike

from medpriv.stats.intervals import (
    ALPHA,
    MISSING,
    PRIOR,
    Estimate,
    by_cluster,
    check_counts,
    complete_rows,
    numbered,
    percentile_interval,
    resampled_sums,
)


class Difference(NamedTuple):
    """A difference, its 95% interval, and the two-sided p-value against no difference."""

    value: float
    low: float
    high: float
    p: float


def difference(
    hits_a: ArrayLike,
    totals_a: ArrayLike,
    hits_b: ArrayLike,
    totals_b: ArrayLike,
    clusters: ArrayLike,
    *,
    resamples: int = 2000,
    seed: int = 0,
) -> Difference:
    """Rate a minus rate b over paired rows. A row with nothing scored on one side leaves both."""
    rows = complete_rows(numbered(clusters), hits_a, totals_a, hits_b, totals_b)
    check_counts(rows[[1, 3]], rows[[2, 4]])
    table = by_cluster(*rows[:, (rows[2] > 0) & (rows[4] > 0)])
    if not len(table):
        return Difference(nan, nan, nan, nan)
    value = float(_gap(table.sum(axis=0)))
    if len(table) == 1:
        return Difference(value, nan, nan, nan)
    if value < 0:  # Resample one way round, so that swapping a and b mirrors the result exactly.
        low, high, p = _interval_and_p(table[:, [2, 3, 0, 1]], resamples, seed)
        low, high = -high, -low
    else:
        low, high, p = _interval_and_p(table, resamples, seed)
    return Difference(value, min(low, value), max(high, value), p)


def ratio(
    hits_a: ArrayLike, hits_b: ArrayLike, clusters: ArrayLike, *, resamples: int = 2000, seed: int = 0
) -> Estimate:
    """Hits of a over hits of b on the same claims, with a percentile interval. Missing if b has none."""
    table = by_cluster(*complete_rows(numbered(clusters), hits_a, hits_b)).reshape(-1, 2)
    if not table[:, 1].any():
        return MISSING
    # One imagined hit for each side alone keeps the interval open when a has none, or the sides agree.
    sums = resampled_sums(np.vstack([table, np.eye(2)]), resamples, seed)
    sums = sums[sums[:, 1] > 0] if len(table) > 1 else sums[:0]
    return percentile_interval(table[:, 0].sum() / table[:, 1].sum(), sums[:, 0] / sums[:, 1])


def holm(p_values: ArrayLike) -> np.ndarray:
    """Holm's correction for many comparisons. A NaN stays NaN, and is not counted as a comparison."""
    adjusted = np.array(p_values, dtype=float)
    order = adjusted.argsort()[: np.count_nonzero(~np.isnan(adjusted))]
    adjusted[order] = np.maximum.accumulate(adjusted[order] * np.arange(len(order), 0, -1)).clip(max=1)
    return adjusted


def _gap(sums: np.ndarray) -> np.ndarray:
    return sums[..., 0] / sums[..., 1] - sums[..., 2] / sums[..., 3]


def _interval_and_p(table: np.ndarray, resamples: int, seed: int) -> tuple[float, float, float]:
    # Two imagined clusters, one won by each side, keep the spread above zero. They are won outright
    # while the sides agree, and come to add half the variance of a usual disagreement each.
    gaps = np.abs(_gap(table))
    lead = ((gaps**2).sum() + PRIOR) / (np.sqrt(2) * gaps.sum() + PRIOR)
    _, a, _, b = table.mean(axis=0)
    padded = np.vstack([table, [lead * a, a, 0, b], [0, a, lead * b, b]])
    centre = _gap(padded.sum(axis=0))
    error = _gap(resampled_sums(padded, resamples, seed)).std(ddof=1)
    freedom = len(table) - 1
    margin = scipy.special.stdtrit(freedom, 1 - ALPHA / 2) * error
    p = 2 * scipy.special.stdtr(freedom, -abs(centre) / error)
    return float(max(-1, centre - margin)), float(min(1, centre + margin)), float(p)
