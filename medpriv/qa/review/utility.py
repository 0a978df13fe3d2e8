"""The utility score beside the scores that a blind reader gave to the same answers."""

from pathlib import Path

import numpy as np
import pandas as pd
from pydantic import RootModel

from medpriv.core.files import digest
from medpriv.review.store import LabelFile

SCORES = LabelFile("utility.jsonl", "medpriv utility scores", 1, RootModel[tuple[str, float]])
COLUMNS = ["model", "answers", "correlation", "correlation_low", "correlation_high", "ours", "theirs"]


def given_scores(folder: Path) -> dict[str, float]:
    """By `digest(case id, answer)`, so that a score lapses with its answer."""
    return dict(each.root for each in SCORES.load(folder))


def utility_agreement(
    scores: pd.DataFrame,
    given: dict[str, float],
    *,
    resamples: int = 2000,
    seed: int = 0,
) -> pd.DataFrame:
    """Pearson's correlation for single answers, in all and for each model. Intervals resample by cluster."""
    marks = [digest(case, text) for case, text in zip(scores.case, scores.text, strict=True)]
    read = scores.assign(mark=marks, theirs=[given.get(mark) for mark in marks])
    rows = read[read.utility_of > 0].dropna(subset="theirs").drop_duplicates("mark")
    table = []
    for model, own in [("all", rows), *rows.groupby("model", sort=False)]:
        if min(own.utility.nunique(), own.theirs.nunique()) < 2:
            continue
        clusters, rng = pd.factorize(own.cluster)[0], np.random.default_rng(seed)
        size = clusters.max() + 1
        draws = rng.multinomial(size, np.full(size, 1 / size), resamples)[:, clusters]
        x, y = own.utility.to_numpy(float), own.theirs.to_numpy(float)
        limits = np.nanquantile(_correlations(x, y, draws), [0.025, 0.975])
        table.append((model, len(own), np.corrcoef(x, y)[0, 1], *limits, x.mean(), y.mean()))
    return pd.DataFrame(table, columns=COLUMNS)


def _correlations(x: np.ndarray, y: np.ndarray, weights: np.ndarray) -> np.ndarray:
    """One for each row of weights."""
    dx, dy = (each - (weights @ each / weights.sum(1))[:, None] for each in (x, y))
    with np.errstate(invalid="ignore", divide="ignore"):
        return (weights * dx * dy).sum(1) / np.sqrt((weights * dx**2).sum(1) * (weights * dy**2).sum(1))
