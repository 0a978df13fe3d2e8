"""What each experiment's `findings.py` shares. Findings are written from saved tables and settings alone."""

from collections.abc import Mapping, Sequence
from math import nan
from typing import Any, NamedTuple

import pandas as pd

from medpriv.core.settings import Settings

Tables = Mapping[str, pd.DataFrame]
"""By name. Those of a stage that is switched off are absent."""

SIGNED = "+z.0%"
"""A difference of two rates: the changed one minus its baseline."""


class Source(NamedTuple):
    """The rows and columns of a saved table that a finding quotes. A rate brings its interval."""

    table: str
    rows: pd.DataFrame
    columns: Sequence[str]
    signed: bool = False
    """Whether its rates are differences."""
    front: Sequence[str] = ()
    """The columns that also stand under the finding itself. Unscored answers join them, if there are any."""


class Headline(NamedTuple):
    """A finding. Its figure and notebook are stems of files under the output folder, or empty."""

    title: str
    text: str
    figure: str = ""
    sources: Sequence[Source] = ()
    notebook: str = ""

    @property
    def shown(self) -> list[Source]:
        """The sources that have rows."""
        return [source for source in self.sources if len(source.rows)]


def of_systems(table: pd.DataFrame, settings: Settings) -> pd.DataFrame:
    """Without the baselines. A table with no rows may lack its columns."""
    return table[table.model.isin(settings.systems)] if len(table) else table


def records(table: pd.DataFrame) -> list[dict[str, Any]]:
    return list(table.to_dict("records"))


def number(value: float, form: str) -> str:
    """A difference is in points, and so has no per cent sign."""
    return f"{value:{form}}".removesuffix("%" * (form == SIGNED))


def _limit(value: float, form: str) -> str:
    """One just below zero keeps its sign, or the interval would seem to leave zero out."""
    return f"{value:+.0%}"[:-1] if form == SIGNED else number(value, form)


def share(row: Mapping[str, Any], name: str, form: str = ".0%") -> str:
    """A rate with its interval."""
    value, low, high = (row.get(name + part, nan) for part in ("", "_low", "_high"))
    if pd.isna(value):
        return "an unknown share"
    interval = "" if pd.isna(low) else f" ({_limit(low, form)} to {_limit(high, form)})"
    return number(value, form) + " points" * (form == SIGNED) + interval


def span(values: pd.Series, form: str = ".0%") -> str:
    """From the lowest of several rates to the highest."""
    if values.isna().all():
        return "an unknown share"
    ends = " to ".join(dict.fromkeys(number(each, form) for each in (values.min(), values.max())))
    return ends + " points" * (form == SIGNED) + " (where it is known)" * bool(values.isna().any())
