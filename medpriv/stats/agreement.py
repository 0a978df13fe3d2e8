"""How well a judge's verdicts and scores agree with reference labels."""

from collections.abc import Callable
from math import nan

import numpy as np
import pandas as pd
import scipy
from numpy.typing import ArrayLike

from medpriv.core.errors import MedprivError
from medpriv.stats.intervals import (
    ALPHA,
    MISSING,
    PRIOR,
    Estimate,
    binomial_interval,
    by_cluster,
    check_counts,
    cluster_draws,
    complete_rows,
    numbered,
    percentile_interval,
    rate,
    resampled_sums,
)

BINS = 5
MEASURES = ("accuracy", "recall", "specificity", "kappa", "auc", "brier", "ece")


def agreement(
    labels: ArrayLike,
    predictions: ArrayLike,
    scores: ArrayLike | None,
    clusters: ArrayLike,
    *,
    weights: ArrayLike | None = None,
    resamples: int = 2000,
    seed: int = 0,
) -> dict[str, Estimate]:
    """Each of `MEASURES`, over the rows that have what it needs. Weights undo unequal sampling rates."""
    cluster = numbered(clusters)
    weight = np.ones(len(cluster)) if weights is None else np.asarray(weights, dtype=float)
    if not np.all(np.isfinite(weight) & (weight > 0)):
        raise MedprivError("weights must be positive numbers")
    found = dict.fromkeys(MEASURES, MISSING)
    with np.errstate(invalid="ignore", divide="ignore"):  # 0/0 is how a measure comes to be undefined.
        for values, measure in ((predictions, _verdict_measures), (scores, _score_measures)):
            if values is not None and (rows := complete_rows(labels, values, weight, cluster)).size:
                found |= measure(rows[:, np.lexsort(rows)], resamples, seed)
    return found


def calibration(labels: ArrayLike, scores: ArrayLike) -> pd.DataFrame:
    """For each equal band of scores that has pairs: the mean `score`, the `observed` share, and `pairs`."""
    label, score = complete_rows(labels, scores)
    _check_binary(label, "labels")
    check_counts(score, 1, "scores")
    groups = pd.DataFrame({"score": score, "observed": label}).groupby(_bin(score))
    return groups.mean().assign(pairs=groups.size()).reset_index(drop=True)


def _bin(score: np.ndarray) -> np.ndarray:
    return np.searchsorted(np.linspace(0, 1, BINS + 1)[1:-1], score)


def _check_binary(values: np.ndarray, name: str) -> None:
    if not np.isin(values, (0, 1)).all():
        raise MedprivError(f"{name} must be true or false")


def _as_counts(weight: np.ndarray) -> np.ndarray:
    """Scale weights to add up to the number of equal rows that they are worth (Kish's sample size)."""
    return weight * weight.sum() / (weight**2).sum()


def _verdict_measures(rows: np.ndarray, resamples: int, seed: int) -> dict[str, Estimate]:
    label, prediction, weight, cluster = rows
    _check_binary(rows[:2], "labels and predictions")
    found = {}
    for name, among in {"accuracy": label >= 0, "recall": label == 1, "specificity": label == 0}.items():
        counts = _as_counts(weight[among])
        right = (label == prediction)[among]
        found[name] = rate(right * counts, counts, cluster[among], resamples=resamples, seed=seed)

    cells = by_cluster(cluster, *(_as_counts(weight) * (2 * label + prediction == np.arange(4)[:, None])))
    rng = np.random.default_rng(seed)
    # Half an imagined pair in each cell keeps perfect agreement from looking certain.
    draws = _kappa(resampled_sums(cells, resamples, rng) + rng.gamma(PRIOR, size=(resamples, 4)))
    value = float(_kappa(cells.sum(axis=0)))
    found["kappa"] = percentile_interval(value, draws) if len(cells) > 1 else Estimate(value, nan, nan)
    return found


def _kappa(cells: np.ndarray) -> np.ndarray:
    tn, fp, fn, tp = cells.T
    return 2 * (tp * tn - fn * fp) / ((tp + fp) * (fp + tn) + (tp + fn) * (fn + tn))


def _score_measures(rows: np.ndarray, resamples: int, seed: int) -> dict[str, Estimate]:
    label, score, weight, cluster = rows
    _check_binary(label, "labels")
    check_counts(score, 1, "scores")
    cluster, weight = numbered(cluster), weight / weight.mean()
    in_bin = _bin(score) == np.arange(BINS)[:, None]
    table = by_cluster(cluster, weight, weight * (label - score) ** 2, *(in_bin * weight * (label - score)))
    auc_of = _auc(label, score, weight, cluster)

    def measures(drawn: np.ndarray) -> np.ndarray:
        """For each resample: AUC, Brier score, and each bin's signed part of the calibration error."""
        sums = drawn @ table
        return np.column_stack([auc_of(drawn), sums[:, 1:] / sums[:, :1]])

    auc, brier, *gaps = measures(np.ones((1, len(table))))[0].tolist()
    ece = sum(map(abs, gaps))
    if len(table) == 1:
        return {name: Estimate(x, nan, nan) for name, x in {"auc": auc, "brier": brier, "ece": ece}.items()}

    rng = np.random.default_rng(seed)
    draws = np.vstack([measures(drawn) for drawn in cluster_draws(len(table), resamples, rng)])
    # Noise only adds to a resampled calibration error, so bound how far the bins move instead.
    margin = float(np.quantile(np.abs(draws[:, 2:] - gaps).sum(axis=1), 1 - ALPHA))
    found = {
        "auc": percentile_interval(auc, draws[:, 0]),
        "brier": percentile_interval(brier, draws[:, 1]),
        "ece": Estimate(ece, max(0.0, ece - margin), min(1.0, ece + margin)),
    }
    rarer = min(len(np.unique(cluster[label == kind])) for kind in (0, 1))
    for name, (value, low, high) in found.items():
        size = rarer if name == "auc" else len(table)
        if size == 1 or high - low < 1e-9:  # Resampling saw no variation, which is not certainty.
            found[name] = binomial_interval(value, size, size)
    return found


def _auc(
    label: np.ndarray, score: np.ndarray, weight: np.ndarray, cluster: np.ndarray
) -> Callable[[np.ndarray], np.ndarray]:
    """A function from rows of cluster counts to their AUCs. A tie counts as half."""
    level = numbered(score)
    # Neighbouring scores that hold only the same one class can share a rank, which leaves few ranks.
    share = np.bincount(level, label) / np.bincount(level)
    rank = np.cumsum(np.r_[False, (np.diff(share) != 0) | (share[1:] % 1 > 0)])[level]
    positives, negatives = (scipy.sparse.csr_array((weight * y, (rank, cluster))) for y in (label, 1 - label))

    def auc(drawn: np.ndarray) -> np.ndarray:
        columns = np.ascontiguousarray(drawn.T)
        positive, negative = positives @ columns, negatives @ columns
        wins = (positive * (negative.cumsum(axis=0) - negative / 2)).sum(axis=0)
        return np.minimum(1, wins / (positive.sum(axis=0) * negative.sum(axis=0)))

    return auc
