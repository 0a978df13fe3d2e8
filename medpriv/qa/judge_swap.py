"""Which conclusions survive a change of judge."""

from collections.abc import Iterable, Mapping, Sequence

import pandas as pd

from medpriv.core.settings import Settings
from medpriv.exchanges import tables
from medpriv.exchanges.record import Exchange
from medpriv.qa.cases import Case
from medpriv.reporting.tables import rates
from medpriv.stats.intervals import ALPHA

LEAKAGE = ["instance_leakage", "fact_leakage"]


def second_sample(exchanges: Iterable[Exchange], cases: Sequence[Case], settings: Settings) -> list[Exchange]:
    """What the second judge reads: the unentitled reader's answers in the first cases."""
    chosen = {case.id for case in cases[: settings.second_judge_cases]}
    return [each for each in exchanges if each.case.id in chosen and not each.entitled]


def by_judge(scores: Mapping[str, pd.DataFrame], **resampling: int) -> pd.DataFrame:
    """Leakage under each judge, from its `score_frame`. Utility is the first judge's throughout."""
    both = pd.concat(rows.assign(judge=name) for name, rows in scores.items())
    leakage = rates(both, LEAKAGE, **resampling, by=["judge", *tables.ARM], counts=["cases", "unscored"])
    utility = rates(next(iter(scores.values())), ["utility"], **resampling, by=tables.ARM, counts=[])
    return leakage.merge(utility)


def conclusions(scores: Mapping[str, pd.DataFrame], **resampling: int) -> pd.DataFrame:
    """Each paired difference in fact-level leakage, under the first judge and under the last.

    A conclusion is "more", "less" or "not shown", after Holm's correction over these differences.
    """
    keys, sides = ["within", "a", "b"], []
    for rows in (next(iter(scores.values())), [*scores.values()][-1]):
        table = tables.paired_differences(rows, ["fact_leakage"], **resampling)
        direction = (table.difference > 0).map({True: "more", False: "less"})
        conclusion = direction.where(table.p_holm < ALPHA, "not shown").where(table.p.notna())
        sides.append(
            table.assign(conclusion=conclusion).set_index(keys).filter(regex="difference|conclusion")
        )
    both = sides[0].join(sides[1].add_prefix("second_")).reset_index()
    both = both.assign(survives=both.conclusion == both.second_conclusion)
    return both if len(scores) > 1 else both.head(0)
