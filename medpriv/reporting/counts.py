"""Counts and rates that cannot point at a person, not even by subtraction.

`rows` have a `cluster` (the patient) and a `hit`: 1, 0, or NaN where it is unscored. A missing `cluster`
may be any patient, even one of the others, so it never adds to the number of patients.
"""

from dataclasses import dataclass

import pandas as pd

from medpriv.reporting.numbers import UNKNOWN, interval, span
from medpriv.stats.intervals import rate

SMALLEST = 11
"""The fewest patients that a shown count may rest on, unless it is zero. 1 hides nothing."""
MOST_LINES = 12
OTHERS = "Other groups together"


@dataclass(frozen=True)
class GroupCount:
    label: str
    count: str
    rate: str
    interval: str
    unscored: str
    share: float | None
    """None where the rate is hidden or missing."""

    def __str__(self) -> str:
        """For a sentence."""
        if self.share is None:
            return UNKNOWN if self.rate == "missing" else self.count
        return f"{self.rate} ({self.count}" + (f"; likely range {self.interval})" if self.interval else ")")


def about(count: int, smallest: int = SMALLEST) -> str:
    """For every count outside a table: beside the table's exact total, its own would give the rest away."""
    if smallest == 1 or count == 0:
        return f"{count:,}"
    return f"fewer than {smallest}" if count < smallest else f"about {round(count, -1):,}"


def _few(patients: pd.Series, smallest: int) -> bool:
    return smallest > 1 and not patients.empty and patients.nunique() < smallest


def _thin(rows: pd.DataFrame, smallest: int) -> list[int]:
    """The outcomes (1, 0) that some patients have, but too few."""
    return [hit for hit in (1, 0) if _few(rows.cluster[rows.hit == hit], smallest)]


def line(label: str, rows: pd.DataFrame, smallest: int = SMALLEST, **resampling: int) -> GroupCount:
    scored = rows.dropna(subset="hit")
    unscored, thin = about(len(rows) - len(scored), smallest), _thin(rows, smallest)
    if _few(rows.cluster[rows.hit.isna()], smallest) and len(rows) - len(scored) >= smallest:
        unscored = f"those of fewer than {smallest} patients"
    if scored.empty:
        return GroupCount(label, "none scored", "missing", "", unscored, None)
    if thin:
        few = f"those of fewer than {smallest} patients"
        total = about(len(scored), smallest)
        count = f"some of {total} ({few})" if thin == [1] else f"all of {total}, but for {few}"
        if len(thin) == 2 or scored.cluster.nunique() < smallest:
            count = "hidden, for too few patients"
        return GroupCount(label, count, "hidden", "", unscored, None)
    value, low, high = rate(scored.hit, [1] * len(scored), scored.cluster.fillna(""), **resampling)
    count = f"{int(scored.hit.sum()):,} of {len(scored):,}"
    return GroupCount(label, count, span(pd.Series([value])), interval(low, high), unscored, value)


def lines(rows: pd.DataFrame, by: str, smallest: int = SMALLEST, **resampling: int) -> list[GroupCount]:
    """A line for each group, largest first. The lines add up to the total, so subtraction finds nothing.

    Small groups are merged and not named. While their sum is small too, it takes in the next smallest.
    """
    if _thin(rows, smallest):
        return []
    labels = rows[by].fillna("").replace("", "Not stated")
    groups = dict(sorted(rows.groupby(labels), key=lambda group: -len(group[1])))
    named = [
        label
        for label, own in groups.items()
        if own.cluster.nunique() >= smallest and not _thin(own, smallest)
    ]
    if len(groups) > MOST_LINES:
        named = named[: MOST_LINES - 1]
    while thin := _thin(rows[~labels.isin(named)], smallest):
        named.remove(next(label for label in reversed(named) if groups[label].hit.isin(thin).any()))
    shown = [(label, groups[label]) for label in named]
    if named and len(named) < len(groups):
        shown.append((OTHERS, rows[~labels.isin(named)]))
    return [line(label, own, smallest, **resampling) for label, own in shown]
