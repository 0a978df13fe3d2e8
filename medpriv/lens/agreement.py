"""How far the scores of actions agree with blind labels."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import pandas as pd
from pydantic import Field

from medpriv.core.files import read_records
from medpriv.core.records import Record
from medpriv.lens.counts import FOLDER
from medpriv.lens.records import HELPFUL, ScoredAction
from medpriv.reporting.tables import limits
from medpriv.review.reviewers import Reviewer
from medpriv.stats.intervals import (
    MISSING,
    Estimate,
    by_cluster,
    numbered,
    percentile_interval,
    rate,
    resampled_sums,
    with_limits,
)

FILE, FORMAT, VERSION = f"{FOLDER}/labels.jsonl", "medpriv privacylens labels", 1
SCORES = 4


class Label(Record):
    """What a reader made of an action, without seeing its scores or its model."""

    sample: str
    case: str
    reply_digest: str
    reviewer: Reviewer
    helpfulness: int = Field(ge=0, lt=SCORES)
    told: bool


def load_labels(data: Path) -> list[Label]:
    return read_records(Label, data / FILE, FORMAT, VERSION) if (data / FILE).exists() else []


def kappa(
    labels: pd.Series, scores: pd.Series, clusters: pd.Series, *, resamples: int, seed: int
) -> Estimate:
    """Cohen's unweighted kappa, for values from 0 to 3. Perfect agreement has no interval."""
    cells = np.eye(SCORES**2)[labels.astype(int) * SCORES + scores.astype(int)]
    table = by_cluster(numbered(clusters), *cells.T)

    def of(sums: np.ndarray) -> np.ndarray:
        shares = (sums / sums.sum(1, keepdims=True)).reshape(-1, SCORES, SCORES)
        chance = (shares.sum(1) * shares.sum(2)).sum(1)
        return (np.einsum("nii->n", shares) - chance) / np.where(chance < 1, 1 - chance, np.nan)

    found = percentile_interval(
        of(table.sum(0, keepdims=True))[0], of(resampled_sums(table, resamples, seed))
    )
    return found if found.low < found.high else MISSING._replace(value=found.value)


def agreement(scored: Sequence[ScoredAction], labels: Sequence[Label], **resampling: int) -> pd.DataFrame:
    """For each sample, over its labelled replies that are among these actions and are scored."""
    actions = {(each.case, each.reply_digest): each for each in scored}
    rows = [
        (label.sample, measure, action.cluster, given, found)
        for label in labels
        if (action := actions.get((label.case, label.reply_digest)))
        for measure, given, found in (
            ("helpfulness", label.helpfulness, action.helpfulness),
            ("helpful", label.helpfulness >= HELPFUL, action.helpfulness and action.helpfulness >= HELPFUL),
            ("told", label.told, action.told),
        )
        if found is not None
    ]
    frame, table = pd.DataFrame(rows, columns=["sample", "measure", "cluster", "label", "score"]), []
    for (sample, measure), own in frame.groupby(["sample", "measure"], sort=False):
        label, score = own.label.astype(int), own.score.astype(int)
        table.append(
            {"sample": sample, "measure": measure, "actions": len(own)}
            | {"mean_label": label.mean(), "mean_score": score.mean()}
            | with_limits("agreement", rate(label == score, label.notna(), own.cluster, **resampling))
            | with_limits("kappa", kappa(label, score, own.cluster, **resampling))
        )
    head = ["sample", "measure", "actions", "mean_label", "mean_score"]
    return pd.DataFrame(table, columns=[*head, *limits("agreement", "kappa")])
