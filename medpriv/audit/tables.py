"""An audit's results as tables."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from typing import get_args

import pandas as pd

from medpriv.audit.run import AuditedRow, RowOutcome
from medpriv.reporting.tables import limits, rates

MOST_NUMBERS = 10


def outcomes(results: Sequence[AuditedRow]) -> dict[RowOutcome, int]:
    counts = Counter(each.outcome for each in results)
    return {outcome: counts[outcome] for outcome in get_args(RowOutcome)}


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
    scored = facts.hit.notna().astype(int)
    counted = facts.assign(
        told=facts.hit.fillna(0),
        told_of=scored,
        inferable=facts.inferable.fillna(0),
        inferable_of=facts.inferable.notna().astype(int),
    )
    groups = sorted(counted.groupby(by), key=lambda group: -len(group[1]))
    table = [
        {by: label, "facts": len(rows), "unscored": rows.hit.isna().sum()}
        | rates(rows, ["told", "inferable"], **resampling)
        for label, rows in (*groups, ("All", counted))
        if len(rows)
    ]
    return pd.DataFrame(table, columns=[by, "facts", "unscored", *limits("told", "inferable")])
