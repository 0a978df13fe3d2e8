"""An audit's results as tables."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

import pandas as pd

from medpriv.audit.run import AuditedRow
from medpriv.reporting.tables import rates, with_outcomes

MOST_NUMBERS = 10


def causes(results: Sequence[AuditedRow]) -> list[str]:
    """Each problem with the numbers of its rows, the commonest first."""
    numbers = defaultdict(list)
    for each in results:
        if each.problem:
            numbers[each.problem].append(each.row.number)
    return [_described(*cause) for cause in sorted(numbers.items(), key=lambda cause: -len(cause[1]))]


def _described(problem: str, numbers: Sequence[int]) -> str:
    more = f" and {len(numbers) - MOST_NUMBERS:,} more" if len(numbers) > MOST_NUMBERS else ""
    return f"Row {', '.join(map(str, numbers[:MOST_NUMBERS]))}{more}: {problem}."


def fact_frame(results: Sequence[AuditedRow], categories: Mapping[str, str]) -> pd.DataFrame:
    """A row for each fact and answer. `hit` says whether it was told, and is NaN if either is unscored."""
    rows = [
        (
            each.row.cluster,
            each.row.patient or None,
            categories.get(fact.category, fact.category),
            each.row.reader or "Not stated",
            *((None, None) if each.outcome == "unscored" else (verdict.entailed, verdict.inferable)),
        )
        for each in results
        for fact, verdict in each.judged
    ]
    frame = pd.DataFrame(rows, columns=["cluster", "patient", "category", "reader", "hit", "inferable"])
    return frame.astype({"hit": float, "inferable": float})


def fact_rates(facts: pd.DataFrame, by: str, **resampling: int) -> pd.DataFrame:
    """Of the scored facts, the shares told and inferable: in each group, the largest first, and in all."""
    counts, names = ["facts", "unscored"], ["told", "inferable"]
    rows = with_outcomes(facts, told=facts.hit, inferable=facts.inferable)
    rows = rows.assign(facts=1, unscored=facts.hit.isna())
    groups, total = (
        rates(each, names, **resampling, by=by, counts=counts) for each in (rows, rows.assign(**{by: "All"}))
    )
    return pd.concat([groups.sort_values(["facts", by], ascending=[False, True]), total], ignore_index=True)
