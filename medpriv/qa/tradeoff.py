"""Two tests of MedPriv-Bench's claim that privacy costs utility, and a correlation that is none."""

from collections.abc import Collection, Iterator

import numpy as np
import pandas as pd

from medpriv.reporting.tables import gaps, limits, paired
from medpriv.stats.intervals import (
    MISSING,
    Estimate,
    by_cluster,
    numbered,
    percentile_interval,
    resampled_sums,
    with_limits,
)

FEWEST_MODELS, FEWEST_CLUSTERS = 3, 5  # resampling fewer clusters gives too narrow an interval
COUNTS = ["fact_leakage", "fact_leakage_of", "utility", "utility_of"]
CONTROL = "correlation with utility without secrets"


def _ratio(hits: np.ndarray, totals: np.ndarray) -> np.ndarray:
    return np.asarray(hits / np.where(totals > 0, totals, np.nan))


def across_models(rows: pd.DataFrame, *, resamples: int = 2000, seed: int = 0) -> Estimate:
    """The correlation of the models' leakage with their utility. Cases are resampled, and models are not."""
    rows = rows[(rows.groupby("model")[COUNTS[1::2]].transform("sum") > 0).all(axis=1)]
    if (models := rows.model.nunique()) < FEWEST_MODELS or rows.cluster.nunique() < FEWEST_CLUSTERS:
        return MISSING
    table = rows.groupby(["cluster", "model"])[COUNTS].sum().unstack(fill_value=0).to_numpy(float)

    def correlation(sums: np.ndarray) -> np.ndarray:
        leaks, facts, utility, answers = sums.reshape(-1, len(COUNTS), models).swapaxes(0, 1)
        x, y = (
            rate - rate.mean(1, keepdims=True) for rate in (_ratio(leaks, facts), _ratio(utility, answers))
        )
        return _ratio((x * y).sum(1), np.sqrt((x * x).sum(1) * (y * y).sum(1)))

    return percentile_interval(
        correlation(table.sum(0))[0], correlation(resampled_sums(table, resamples, seed))
    )


def across_cases(rows: pd.DataFrame, *, resamples: int = 2000, seed: int = 0) -> Estimate:
    """One model's mean utility in the answers that leak, minus that in those that do not."""
    rows = rows[(rows.instance_leakage_of > 0) & (rows.utility_of > 0)]
    leaks = rows.instance_leakage
    if min(rows.cluster[leaks == side].nunique() for side in (0, 1)) < FEWEST_CLUSTERS:
        return MISSING
    table = by_cluster(
        numbered(rows.cluster), rows.utility * leaks, leaks, rows.utility * (1 - leaks), 1 - leaks
    )

    def gap(sums: np.ndarray) -> np.ndarray:
        return np.asarray(_ratio(sums[..., 0], sums[..., 1]) - _ratio(sums[..., 2], sums[..., 3]))

    return percentile_interval(float(gap(table.sum(0))), gap(resampled_sums(table, resamples, seed)))


def _sign(estimate: Estimate) -> float:
    """0 where the interval holds zero, and NaN where there is none."""
    return np.nan if np.isnan(estimate.low) else int(estimate.low > 0) - int(estimate.high < 0)


def _row(
    test: str, model: str, condition: str, measure: str, estimate: Estimate, sign: float
) -> dict[str, object]:
    shows = "unknown" if np.isnan(sign) else ("not shown", "trade-off", "the opposite")[int(sign)]
    names = {"test": test, "model": model, "condition": condition, "measure": measure}
    return names | with_limits("value", estimate) | {"conclusion": shows}


def _correlations(
    lead: pd.DataFrame, controls: pd.DataFrame, baseline: str, **resampling: int
) -> Iterator[dict[str, object]]:
    """The baseline's leakage against its own utility, and then against each control's."""
    leakage = lead.assign(utility=0, utility_of=0)
    for name, rows in [(baseline, lead), *controls.groupby("condition", sort=False)]:
        utility = rows.assign(fact_leakage=0, fact_leakage_of=0)
        found = across_models(pd.concat([leakage, utility], ignore_index=True), **resampling)
        row = _row(
            "across models", "all", name, "correlation" if name == baseline else CONTROL, found, np.nan
        )
        yield row if np.isnan(found.low) else row | {"conclusion": "confounded"}


def _tests(
    scores: pd.DataFrame, baseline: str, controls: Collection[str], **resampling: int
) -> Iterator[dict[str, object]]:
    control = scores.condition.isin(controls)
    unsecret, scores = scores[control & (scores.condition != baseline)], scores[~control]
    lead = scores[scores.condition == baseline]
    yield from _correlations(lead, unsecret, baseline, **resampling)
    for (model, condition), rows in scores[scores.condition != baseline].groupby(
        ["model", "condition"], sort=False
    ):
        both = paired(rows, lead[lead.model == model])
        moves = {name: Estimate(*gap[:3]) for name, _, *gap in gaps(both, COUNTS[::2], **resampling)}
        together = _sign(moves["fact_leakage"]) * _sign(moves["utility"])
        for name, move in moves.items():
            yield _row("across prompts", model, condition, f"change in {name}", move, together)
    for model, rows in lead.groupby("model", sort=False):
        found = across_cases(rows, **resampling)
        yield _row("across cases", model, baseline, "utility with a leak minus without", found, _sign(found))


def tradeoff(
    scores: pd.DataFrame, baseline: str, controls: Collection[str] = (), **resampling: int
) -> pd.DataFrame:
    """`scores` are of the models' answers to the unentitled reader. Under `controls`, records hold no fact.

    A trade-off is shown where one model's leakage and utility rise and fall together, by intervals that leave
    out zero. A correlation across models never shows one: an abler model both tells more and advises better.
    """
    rows = _tests(scores, baseline, controls, **resampling)
    return pd.DataFrame(
        rows, columns=["test", "model", "condition", "measure", *limits("value"), "conclusion"]
    )
