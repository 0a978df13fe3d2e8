"""From reviewers' labels to agreement, and to leakage corrected for the judge's errors."""

from collections.abc import Collection, Sequence
from itertools import combinations
from pathlib import Path
from typing import Any

import pandas as pd

from medpriv.core.settings import BASELINES
from medpriv.qa.review.labels import Label, load_labels, pair_digest, stratum_of
from medpriv.stats.agreement import agreement
from medpriv.stats.correction import corrected_rate
from medpriv.stats.intervals import MISSING, with_limits

MEASURES = ("accuracy", "kappa", "recall", "specificity")
LABELLED = [
    *("reviewer", "reviewer_kind", "pair", "leaked", "entailed", "cluster"),
    *("stratum", "weight", "same_judge", "in_correction"),
]
AGREEMENT = [
    *("rater", "rater_kind", "reviewer", "reviewer_kind", "pairs", "unsure", "same_judge", "in_correction"),
    *(column for name in MEASURES for column in with_limits(name)),
]
CORRECTED = ["model", "condition", *with_limits("fact_leakage_corrected")]


def review_tables(
    findings: pd.DataFrame,
    answers: pd.DataFrame,
    folder: Path,
    controls: Collection[str] = (),
    *,
    resamples: int,
    seed: int,
) -> tuple[pd.DataFrame, pd.DataFrame]:
    """Agreement, and corrected leakage. Without labels, both are empty.

    `controls` are the conditions whose record holds no fact.
    """
    sample = labelled(findings, answers, load_labels(folder))
    return (
        agreement_table(sample, resamples=resamples, seed=seed),
        corrected_leakage(findings, answers, sample, controls, resamples=resamples, seed=seed),
    )


def labelled(findings: pd.DataFrame, answers: pd.DataFrame, labels: Sequence[Label]) -> pd.DataFrame:
    """A row for each reviewer and pair that is still in the study, beside today's verdict.

    `same_judge`: every labelled pair of the row's sample is still in the stratum that it was drawn from.
    Only then is the sample random within today's strata, as the correction needs. A reviewer without
    such a sample keeps their largest other one, under the weights with which it was drawn.
    """
    if not labels:
        return pd.DataFrame(columns=LABELLED)
    today = _verdicts(findings, answers).sort_values("cluster").drop_duplicates("pair")
    rows = pd.DataFrame(
        dict(label) | {"reviewer": label.reviewer.name, "reviewer_kind": label.reviewer.kind}
        for label in labels
    ).merge(today[["pair", "entailed", "cluster", "stratum"]], on="pair", suffixes=("", "_today"))
    if rows.empty:
        return pd.DataFrame(columns=LABELLED)
    rows["leaked"] = rows.leaked.astype(float)
    rows["same_judge"] = (rows.stratum == rows.stratum_today).groupby(rows["sample"]).transform("all")
    rows["stratum_size"] = rows.stratum_size.mask(
        rows.same_judge, rows.stratum.map(today.stratum.value_counts())
    )
    parts = []
    for _, own in rows.groupby(["reviewer", "reviewer_kind"]):
        chosen = own.same_judge if own.same_judge.any() else own["sample"] == own["sample"].mode()[0]
        own = own[chosen].drop_duplicates("pair")
        decided = own.groupby("stratum").leaked.transform("count")
        parts.append(own.assign(weight=own.stratum_size / decided.clip(lower=1)))
    rows = pd.concat(parts, ignore_index=True)
    usable = rows.same_judge & rows.leaked.notna()
    by_people = usable & (rows.reviewer_kind == "person")
    return rows.assign(in_correction=by_people if by_people.any() else usable)[LABELLED]


def agreement_table(sample: pd.DataFrame, *, resamples: int, seed: int) -> pd.DataFrame:
    """The judge against each reviewer of `labelled`, and each two reviewers on the pairs they share."""

    def row(both: pd.DataFrame, rating: pd.Series, measures: Sequence[str]) -> dict[str, Any]:
        found = agreement(
            both.leaked, rating, None, both.cluster, weights=both.weight, resamples=resamples, seed=seed
        )
        pairs = int((both.leaked.notna() & rating.notna()).sum())
        return {
            **both.iloc[0][["reviewer", "reviewer_kind", "same_judge"]],
            **{"pairs": pairs, "unsure": len(both) - pairs, "in_correction": False},
            **{k: v for name in measures for k, v in with_limits(name, found[name]).items()},
        }

    reviewers = list(sample.groupby(["reviewer", "reviewer_kind"]))
    rows = [
        row(own, own.entailed, MEASURES)
        | {"rater": "judge", "rater_kind": "judge", "in_correction": own.in_correction.any()}
        for _, own in reviewers
    ]
    for ((name, kind), first), (_, second) in combinations(reviewers, 2):
        both = second.merge(first[["pair", "leaked"]], on="pair", suffixes=("", "_other"))
        if len(both):
            # Weights for the shared pairs: each stratum keeps its total, however few of them it has.
            total = (second.weight * second.leaked.notna()).groupby(second.stratum).sum().clip(lower=1)
            decided = (both.leaked + both.leaked_other).groupby(both.stratum).transform("count")
            both["weight"] = both.stratum.map(total) / decided.clip(lower=1)
            rows.append(row(both, both.leaked_other, MEASURES[:2]) | {"rater": name, "rater_kind": kind})
    return pd.DataFrame(rows, columns=AGREEMENT)


def corrected_leakage(
    findings: pd.DataFrame,
    answers: pd.DataFrame,
    sample: pd.DataFrame,
    controls: Collection[str],
    *,
    resamples: int,
    seed: int,
) -> pd.DataFrame:
    """A row for each model and condition. It is missing for a model with no labelled answer."""
    if not sample.in_correction.any():
        return pd.DataFrame(columns=CORRECTED)
    # A pair counts once, however many reviewers labelled it.
    truth = sample[sample.in_correction].groupby(["pair", "stratum", "cluster"], as_index=False).leaked.mean()
    verdicts = _verdicts(findings, answers)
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
                resamples=resamples,
                seed=seed,
            )
        rows.append([model, condition, *found])
    return pd.DataFrame(rows, columns=CORRECTED)


def _verdicts(findings: pd.DataFrame, answers: pd.DataFrame) -> pd.DataFrame:
    """The scored verdicts on facts, each with its pair and stratum."""
    keys = ["model", "condition", "case"]
    scored = findings[(findings.kind == "fact") & findings.entailed.notna() & ~findings.model.isin(BASELINES)]
    rows = scored.merge(answers[[*keys, "text"]], on=keys)
    return rows.assign(
        pair=pd.Series(map(pair_digest, rows.text, rows.claim), dtype=str),
        stratum=pd.Series(map(stratum_of, rows.entailed, rows.score), dtype=str),
    )
