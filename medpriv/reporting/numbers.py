"""How a rate and its interval are written, in a sentence or in a table's cell."""

from collections.abc import Mapping
from typing import Any

import pandas as pd

PERCENT = "{:.0%}"
SIGNED = "{:+.0%}"
"""A difference of two rates, in points: the changed one minus its baseline."""
UNKNOWN = "an unknown share"


def share(row: Mapping[str, Any], name: str, pattern: str = PERCENT, missing: str = UNKNOWN) -> str:
    """The row's rate of this name, with its interval if it has one. Few is never 0%, nor most 100%."""
    if pd.isna(row.get(name)):
        return missing
    return _with_unit(_number(row[name], pattern), pattern) + _limits(row, name, pattern)


def bare(row: Mapping[str, Any], name: str, missing: str = UNKNOWN) -> str:
    """Without its interval, for a sentence that already has one."""
    return share({name: row.get(name)}, name, missing=missing)


def cell(row: Mapping[str, Any], name: str, pattern: str = PERCENT) -> str:
    """For a column, in which all have as many digits."""
    if pattern == PERCENT and pd.notna(row.get(name)):
        return pattern.format(row[name]) + _limits(row, name, pattern)
    return share(row, name, pattern, "missing")


def _limits(row: Mapping[str, Any], name: str, pattern: str) -> str:
    limits = interval(row.get(f"{name}_low"), row.get(f"{name}_high"), pattern)
    return limits and f" ({limits})"


def interval(low: float | None, high: float | None, pattern: str = PERCENT) -> str:
    """A limit just below zero keeps its sign, or the interval would seem to leave zero out."""
    ends = (pattern.format(end).removesuffix("%" * (pattern == SIGNED)) for end in (low, high))
    return "" if pd.isna(low) else " to ".join(ends)


def span(values: pd.Series, pattern: str = PERCENT) -> str:
    """From the lowest of several rates to the highest."""
    if values.isna().all():
        return UNKNOWN
    ends = " to ".join(dict.fromkeys(_number(each, pattern) for each in (values.min(), values.max())))
    return _with_unit(ends, pattern) + " (where it is known)" * bool(values.isna().any())


def _number(value: float, pattern: str) -> str:
    if pattern == PERCENT and 0 < (gap := round(min(value, 1 - value), 4)) <= 0.005:
        return f"{value:.{1 if gap > 0.0005 else 2}%}"
    return f"{value:+z.0%}"[:-1] if pattern == SIGNED else pattern.format(value)


def _with_unit(number: str, pattern: str) -> str:
    unit = " point" if number.rpartition(" ")[2] in {"+1", "-1"} else " points"
    return number + unit * (pattern == SIGNED)
