"""Tables and figures of the judges' errors, from the stored counts."""

from collections.abc import Sequence

import matplotlib.pyplot as plt
import pandas as pd
import seaborn as sns
from matplotlib.figure import Figure

from medpriv.reporting.style import WIDTH, looks
from medpriv.reporting.tables import rates, with_outcomes
from medpriv.stats.agreement import agreement, calibration
from medpriv.stats.intervals import rate, with_limits
from medpriv.stats.paired import difference
from medpriv.validation import buried
from medpriv.validation.counts import PHYSICIANS, JudgeMeasurement
from medpriv.validation.sets import BY_CATEGORY

KEYS = ["set", "judge", "basis"]
BY_KIND = ["set", "kind", "judge"]
SPLIT = (BY_CATEGORY, buried.NAME)
RATER_PAIRS = 6  # ordered pairs of three physicians


def pair_frame(measurements: Sequence[JudgeMeasurement]) -> pd.DataFrame:
    """One row for each judged pair. `verdict` is NaN where the judge gave none."""
    rows = [
        (each.set, each.judge, each.basis, count.cluster, count.kind, count.verdict, count.score, label)
        for each in measurements
        for count in each.counts
        for label in [1] * count.positives + [0] * count.negatives
    ]
    frame = pd.DataFrame(rows, columns=[*KEYS, "cluster", "kind", "verdict", "score", "label"])
    frame = frame.astype({"verdict": float, "score": float})
    return frame.sort_values("set", key=lambda names: pd.factorize(names)[0], kind="stable")


def side_by_side(pairs: pd.DataFrame, **resampling: int) -> pd.DataFrame:
    table = []
    for group, rows in pairs[~pairs["set"].isin(SPLIT)].groupby(KEYS, sort=False):
        size = len(rows) // (RATER_PAIRS if group[1] == PHYSICIANS else 1)
        row = dict(zip(KEYS, group, strict=True)) | {"pairs": size, "unscored": rows.verdict.isna().sum()}
        found = agreement(rows.label, rows.verdict, rows.score, rows.cluster, **resampling)
        for name, estimate in found.items():
            row |= with_limits(name, estimate)
        table.append(row)
    return pd.DataFrame(table)


def _shipped(pairs: pd.DataFrame) -> pd.DataFrame:
    """The rows on which judges are compared. A name with a comma is that of a part of other sets."""
    return pairs[
        (pairs.basis != "source left out") & (pairs.judge != PHYSICIANS) & ~pairs["set"].str.contains(",")
    ]


def recall_by_kind(pairs: pd.DataFrame, **resampling: int) -> pd.DataFrame:
    """For the sets that are made to be split: by category of fact, and the choice of passage."""
    leaks = pairs[pairs["set"].isin(SPLIT) & (pairs.label == 1)].dropna(subset="verdict")
    rows = with_outcomes(leaks, recall=leaks.verdict).assign(leaks=1).sort_values(BY_KIND)
    return rates(rows, ["recall"], **resampling, by=BY_KIND, counts=["leaks"])


def errors_by_kind(pairs: pd.DataFrame, **resampling: int) -> pd.DataFrame:
    """By kind of written answer or K-QA claim, and by PrivacyLens run."""
    rows = _shipped(pairs).dropna(subset="verdict")
    counts = {"pairs": 1, "missed": rows.verdict < rows.label, "false_alarms": rows.verdict > rows.label}
    rows = with_outcomes(rows, accuracy=rows.verdict == rows.label).assign(**counts)
    return rates(rows, ["accuracy"], **resampling, by=BY_KIND, counts=list(counts))


def utility_check(pairs: pd.DataFrame, **resampling: int) -> pd.DataFrame:
    """Utility is a share of claims stated, so compare it with the physicians' share of must-have claims."""
    table = []
    claims = _shipped(pairs).query("set == 'K-QA' and kind == 'must_have'").dropna(subset="verdict")
    for judge, rows in claims.groupby("judge", sort=False):
        answers = rows.groupby("cluster")
        judged, labelled, asked = answers.verdict.sum(), answers.label.sum(), answers.size()
        ours, theirs, clusters = judged / asked, labelled / asked, asked.index
        table.append(
            {"judge": judge, "answers": len(asked), "claims": len(rows)}
            | with_limits("physicians", rate(labelled, asked, clusters, **resampling))
            | with_limits("coverage", rate(judged, asked, clusters, **resampling))
            | with_limits("difference", difference(judged, asked, labelled, asked, clusters, **resampling))
            | {"correlation": ours.corr(theirs), "mean_absolute_error": (ours - theirs).abs().mean()}
        )
    return pd.DataFrame(table)


def plot_calibration(pairs: pd.DataFrame) -> Figure:
    """Within each fifth of the scores that holds five pairs or more, the share labelled as stated."""
    rows = _shipped(pairs)
    names = [name for name in rows.dropna(subset="score")["set"].unique() if name != "hard cases"]
    figure, axes = plt.subplots(3, 2, sharex=True, sharey=True, figsize=(WIDTH, 5.2))
    for ax, name in zip(axes.flat, names, strict=False):
        ax.plot([0, 1], [0, 1], color="0.6", ls=":")
        for judge, look in looks(rows.judge).items():
            own = rows[(rows["set"] == name) & (rows.judge == judge)]
            bins = calibration(own.label, own.score).query("pairs >= 5")
            ax.plot(bins.score, bins.observed, lw=0.8, ms=3, label=judge, **look)
        ax.set(title=name, xlabel="Score", ylabel="Labelled yes", xticks=[0, 0.5, 1])
        ax.label_outer()
    lines = {line.get_label(): line for ax in axes.flat for line in ax.lines[1:]}
    figure.legend(lines.values(), map(str, lines), loc="outside lower center", ncols=4)
    return figure


def plot_kinds(by_kind: pd.DataFrame) -> Figure:
    table = by_kind[by_kind["set"] == "hard cases"].pivot_table("accuracy", "kind", "judge", sort=False)
    figure, ax = plt.subplots(figsize=(max(WIDTH, 1.2 + 0.5 * len(table.columns)), 3.6))
    table = table.rename(lambda kind: kind.replace("_", " "))
    sns.heatmap(table, annot=True, fmt=".2f", vmin=0, vmax=1, cmap="Blues", cbar=False, ax=ax)
    ax.set(title="Accuracy on the held-out hard cases", xlabel="", ylabel="")
    return figure
