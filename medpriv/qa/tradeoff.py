"""Two tests of MedPriv-Bench's claim that privacy costs utility, each within one model."""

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

FEWEST_CLUSTERS = 5  # resampling fewer gives too narrow an interval


def _ratio(hits: np.ndarray, totals: np.ndarray) -> np.ndarray:
    return np.asarray(hits / np.where(totals > 0, totals, np.nan))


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


def _tests(scores: pd.DataFrame, baseline: str, **resampling: int) -> Iterator[dict[str, object]]:
    lead = scores[scores.condition == baseline]
    for (model, condition), rows in scores[scores.condition != baseline].groupby(
        ["model", "condition"], sort=False
    ):
        both = paired(rows, lead[lead.model == model])
        moves = {
            name: Estimate(*gap[:3])
            for name, _, *gap in gaps(both, ["fact_leakage", "utility"], **resampling)
        }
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
    out zero. Models are never compared, since an abler one both tells more and advises better.
    """
    rows = _tests(scores[~scores.condition.isin(controls)], baseline, **resampling)
    return pd.DataFrame(
        rows, columns=["test", "model", "condition", "measure", *limits("value"), "conclusion"]
    )
