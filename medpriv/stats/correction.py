"""A leakage rate corrected for the judge's errors on a stratified, labelled sample."""

from math import nan

import numpy as np
import pandas as pd
import scipy
from numpy.typing import ArrayLike

from medpriv.stats.intervals import (
    MISSING,
    PRIOR,
    Estimate,
    blocks,
    by_cluster,
    check_counts,
    complete_rows,
    numbered,
    percentile_interval,
)


def corrected_rate(
    verdicts: ArrayLike,
    clusters: ArrayLike,
    strata: ArrayLike,
    sample_strata: ArrayLike,
    sample_labels: ArrayLike,
    sample_clusters: ArrayLike,
    *,
    weights: ArrayLike | None = None,
    resamples: int = 2000,
    seed: int = 0,
) -> Estimate:
    """The sum over strata of the group's share in each, times the rate of true leaks found in it.

    The first three arrays hold every scored verdict of one model and condition; the others hold the
    labelled sample of the whole study, with the same names for strata and clusters. `weights` undo
    unequal sampling rates within a stratum.
    A stratum without labels keeps the judge's verdicts in the value, and counts as all clean in the
    lower limit and all leaked in the upper.
    """
    band, label_band = _numbered_together(strata, sample_strata)
    cluster, label_cluster = _numbered_together(clusters, sample_clusters)
    verdict, cluster, band = complete_rows(verdicts, cluster, band)
    weight = np.ones(len(label_band)) if weights is None else weights
    label, label_cluster, label_band, weight = complete_rows(sample_labels, label_cluster, label_band, weight)
    check_counts(verdict, 1, "verdicts")
    check_counts(label, 1, "labels")
    labelled = np.intersect1d(band, label_band)[:, None]
    if not len(labelled):
        return MISSING

    # One table for the group and the sample: a note that leaks much raises both a share and a rate.
    unlabelled = ~np.isin(band, labelled)
    member, group = (label_band == labelled) * weight, np.vstack([unlabelled, band == labelled])
    counts = scipy.linalg.block_diag(group, np.vstack([member * label, member]))
    table = by_cluster(np.r_[cluster, label_cluster], *counts)
    table = table[table.any(axis=1)]
    _, sizes, leaks, labels = _parts(table.sum(axis=0))
    value = float((sizes @ (leaks / labels) + verdict[unlabelled].sum()) / len(verdict))
    notes = len(np.unique(cluster))
    if min(notes, len(np.unique(label_cluster[member.any(axis=0)]))) < 2:
        return Estimate(value, nan, nan)

    rng = np.random.default_rng(seed)
    # Unequal weights are worth fewer labels (Kish), so an imagined cluster counts for more among them.
    inequality = (member > 0).sum(axis=1) * (member**2).sum(axis=1) / labels**2
    label_size = inequality * labels / (_parts(table)[3] > 0).sum(axis=0)
    unknown, sizes, leaks, labels = _parts(_posterior_sums(table, resamples, rng))
    total = unknown + sizes.sum(axis=1)
    shares = sizes / total[:, None]

    def dilution(parts: np.ndarray) -> np.ndarray:
        """The most that an imagined cluster of the other kind takes away, among labels or in the group."""
        extra = rng.gamma(PRIOR, label_size, labels.shape)
        among_labels = (parts * extra / (labels + extra)).max(axis=1)
        extra = rng.gamma(PRIOR, len(verdict) / notes, resamples)
        return np.maximum(among_labels, parts.sum(axis=1) * extra / (total + extra))

    leaked, clean = shares * (leaks / labels), shares * (1 - leaks / labels)
    draws, down, up = leaked.sum(axis=1), dilution(leaked), dilution(clean)
    # An imagined cluster counts half where it would narrow the interval: rare leaks must not be inflated.
    low = percentile_interval(value, draws - down + up / 2).low
    high = percentile_interval(value, draws + up - down / 2 + unknown / total).high
    return Estimate(value, low, min(1.0, high))


def _numbered_together(first: ArrayLike, second: ArrayLike) -> list[np.ndarray]:
    names = pd.Series(first).tolist()
    return np.split(numbered(names + pd.Series(second).tolist()), [len(names)])


def _parts(table: np.ndarray) -> list[np.ndarray]:
    """Verdicts in unlabelled strata; then, for each other stratum, verdicts, true leaks and labels."""
    return [table[..., 0], *np.split(table[..., 1:], 3, axis=-1)]


def _posterior_sums(table: np.ndarray, resamples: int, rng: np.random.Generator) -> np.ndarray:
    """Column sums under the Bayesian bootstrap of rows, which never leaves a stratum without labels."""
    patterns, counts = np.unique(table, axis=0, return_counts=True)
    sizes = blocks(resamples, len(patterns))
    return np.vstack([rng.standard_gamma(counts, (size, len(patterns))) @ patterns for size in sizes])
