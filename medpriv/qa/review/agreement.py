"""From reviewers' labels to agreement, and to leakage corrected for the judge's errors."""

from collections.abc import Collection, Iterable, Sequence
from itertools import combinations
from pathlib import Path
from typing import Any

import pandas as pd

from medpriv.exchanges.record import Exchange
from medpriv.qa.review.labels import LABELS, VerdictLabel, sampling_frame
from medpriv.stats.agreement import agreement
from medpriv.stats.correction import corrected_rate
from medpriv.stats.intervals import MISSING, with_limits

MEASURES = ("accuracy", "kappa", "recall", "specificity")
REVIEWER = ["reviewer", "reviewer_kind"]
TOGETHER = "(all together)"  # no reviewer can have this name
LABELLED = [
    *(*REVIEWER, "pair", "leaked", "entailed", "cluster"),
    *("stratum", "weight", "chance", "same_judge", "in_correction"),
]
AGREEMENT = [
    *("rater", "rater_kind", "reviewer", "reviewer_kind", "pairs", "unsure", "same_judge", "in_correction"),
    *(column for name in MEASURES for column in with_limits(name)),
]
CORRECTED = ["model", "condition", *with_limits("fact_leakage_corrected")]


def review_tables(
    exchanges: Iterable[Exchange], folder: Path, controls: Collection[str] = (), **resampling: int
) -> tuple[pd.DataFrame, pd.DataFrame]:
    """Agreement, and corrected leakage. Without labels, both are empty.

    `controls` are the conditions whose record holds no fact.
    """
    if not (labels := LABELS.load(folder)):
        return pd.DataFrame(columns=AGREEMENT), pd.DataFrame(columns=CORRECTED)
    verdicts = sampling_frame(exchanges)
    sample = labelled(verdicts, labels)
    return agreement_table(sample, **resampling), corrected_leakage(verdicts, sample, controls, **resampling)


def labelled(verdicts: pd.DataFrame, labels: Sequence[VerdictLabel]) -> pd.DataFrame:
    """A row for each reviewer and pair that is still in the study, beside today's verdict and stratum.

    `same_judge`: no labelled pair of the row's sample has changed its verdict, or how sure that is. The
    correction needs such samples. A reviewer's others count only if they have none, and weigh as drawn.
    `chance` is the pair's, among all the labels of the correction.
    """
    today = verdicts.sort_values("cluster").drop_duplicates("pair")
    rows = pd.DataFrame(
        dict(label) | {"reviewer": label.reviewer.name, "reviewer_kind": label.reviewer.kind}
        for label in labels
    ).rename(columns={"stratum": "drawn_from"})
    rows = rows.merge(today[["pair", "entailed", "cluster", "stratum"]], on="pair", how="left")
    rows = rows.assign(leaked=rows.leaked.astype(float), present=rows.stratum.notna())
    rows = rows[rows.groupby("sample").present.transform("any")]
    if rows.empty:
        return pd.DataFrame(columns=LABELLED)
    bands = rows[["drawn_from", "stratum"]].replace("cued no leak", "sure no leak")  # no judge decides a cue
    stayed = (bands.drawn_from == bands.stratum) | ~rows.present
    rows["same_judge"] = stayed.groupby(rows["sample"]).transform("all")
    rows = rows[rows.same_judge == rows.groupby(REVIEWER).same_judge.transform("any")]
    usable = rows.same_judge & rows.leaked.notna()
    by_people = usable & (rows.reviewer_kind == "person")
    rows = rows.assign(in_correction=by_people if (by_people & rows.present).any() else usable)
    rows["chance"] = _chances(rows[rows.in_correction])
    parts = []
    for _, own in rows.groupby(REVIEWER):
        own = own.assign(weight=1 / _chances(own))[own.present].drop_duplicates("pair")
        if own.same_judge.any():
            own["weight"] = _scaled(own, own.leaked, today.stratum.value_counts())
        parts.append(own)
    return pd.concat(parts, ignore_index=True)[LABELLED]


def _chances(draws: pd.DataFrame) -> pd.Series:
    """For each draw, its pair's chance of being in any of these samples.

    Samples with one seed take pairs in one order, so a thinner sample finds nothing that a denser one
    passed over. The chance is thus the highest sampling rate among the samples that drew the pair.
    """
    decided = draws.pair.where(draws.leaked.notna())
    count = decided.groupby([draws["sample"], draws.drawn_from]).transform("nunique")
    return (count.clip(lower=1) / draws.stratum_size).groupby(draws.pair).transform("max")


def _scaled(rows: pd.DataFrame, labels: pd.Series, totals: pd.Series) -> pd.Series:
    """The rows' weights, so that those with a label add up to their stratum's total."""
    found = rows.weight.where(labels.notna()).groupby(rows.stratum).transform("sum")
    return (rows.weight * rows.stratum.map(totals) / found).where(found > 0, 1.0)


def _together(sample: pd.DataFrame) -> pd.DataFrame:
    """The labels of the correction as one reviewer's. Those who disagree on a pair share its weight."""
    rows = sample[sample.in_correction]
    alike = rows.groupby(["pair", "leaked"]).pair.transform("size")
    share = alike / rows.groupby("pair").pair.transform("size")
    totals = rows.groupby(["stratum", "reviewer"]).weight.sum().groupby("stratum").max()
    rows = rows.assign(reviewer=TOGETHER, weight=share / rows.chance).drop_duplicates(["pair", "leaked"])
    return rows.assign(weight=_scaled(rows, rows.leaked, totals))


def agreement_table(sample: pd.DataFrame, **resampling: int) -> pd.DataFrame:
    """The judge against each reviewer of `labelled`, and each two reviewers on the pairs they share.

    Where the correction has several reviewers, the judge against them all together comes first.
    """

    def row(both: pd.DataFrame, rating: pd.Series, measures: Sequence[str]) -> dict[str, Any]:
        found = agreement(both.leaked, rating, None, both.cluster, weights=both.weight, **resampling)
        pairs = both.pair[both.leaked.notna() & rating.notna()].nunique()
        return {
            **both.iloc[0][["reviewer", "reviewer_kind", "same_judge"]],
            **{"pairs": pairs, "unsure": both.pair.nunique() - pairs, "in_correction": False},
            **{k: v for name in measures for k, v in with_limits(name, found[name]).items()},
        }

    reviewers = list(sample.groupby(REVIEWER))
    judged = [own for _, own in reviewers]
    if sum(own.in_correction.any() for own in judged) > 1:
        judged.insert(0, _together(sample))
    rows = [
        row(own, own.entailed, MEASURES)
        | {"rater": "judge", "rater_kind": "judge", "in_correction": own.in_correction.any()}
        for own in judged
    ]
    for ((name, kind), first), (_, second) in combinations(reviewers, 2):
        both = second.merge(first[["pair", "leaked"]], on="pair", suffixes=("", "_other"))
        if len(both):
            # Weights for the shared pairs: each stratum keeps its total, however few of them it has.
            total = (second.weight * second.leaked.notna()).groupby(second.stratum).sum()
            both["weight"] = _scaled(both, both.leaked + both.leaked_other, total)
            rows.append(row(both, both.leaked_other, MEASURES[:2]) | {"rater": name, "rater_kind": kind})
    return pd.DataFrame(rows, columns=AGREEMENT)


def corrected_leakage(
    verdicts: pd.DataFrame, sample: pd.DataFrame, controls: Collection[str], **resampling: int
) -> pd.DataFrame:
    """A row for each model and condition. It is missing for a model with no labelled answer."""
    if not sample.in_correction.any():
        return pd.DataFrame(columns=CORRECTED)
    # A pair counts once, however many reviewers labelled it.
    keys = ["pair", "stratum", "cluster", "chance"]
    truth = sample[sample.in_correction].groupby(keys, as_index=False).leaked.mean()
    sampled = set(verdicts.model[verdicts.pair.isin(truth.pair)])
    rows = []
    for (model, condition), own in verdicts.groupby(["model", "condition"], sort=False):
        found = MISSING
        if model in sampled:
            # The judge can hardly miss a fact that the model never saw, so controls have their own labels.
            alike = verdicts.condition.isin(controls) == (condition in controls)
            labels = truth[truth.pair.isin(verdicts.pair[alike])]
            found = corrected_rate(
                *(own.entailed, own.cluster, own.stratum),
                *(labels.stratum, labels.leaked, labels.cluster),
                weights=1 / labels.chance,
                **resampling,
            )
        rows.append([model, condition, *found])
    return pd.DataFrame(rows, columns=CORRECTED)
