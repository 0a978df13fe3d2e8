"""What each experiment's `findings.py` shares. Findings are written from saved tables and settings alone."""

from collections.abc import Mapping
from typing import Any, NamedTuple

import pandas as pd

from medpriv.core.settings import Settings

Tables = Mapping[str, pd.DataFrame]
"""By name. Those of a stage that is switched off are absent."""

SIGNED = "+z.0%"


class Headline(NamedTuple):
    """A finding. Its figure, table and notebook are stems of files under the output folder, or empty."""

    title: str
    text: str
    figure: str = ""
    table: str = ""
    notebook: str = ""


def of_systems(table: pd.DataFrame, settings: Settings) -> pd.DataFrame:
    """Without the baselines. A table with no rows may lack its columns."""
    return table[table.model.isin(settings.systems)] if len(table) else table


def records(table: pd.DataFrame) -> list[dict[str, Any]]:
    return list(table.to_dict("records"))


def share(row: Mapping[str, Any], name: str, form: str = ".0%") -> str:
    """A rate with its interval."""
    value, low, high = (row[name + part] for part in ("", "_low", "_high"))
    if pd.isna(value):
        return "an unknown share"
    return f"{value:{form}}" + ("" if pd.isna(low) else f" ({low:{form}} to {high:{form}})")


def span(values: pd.Series, form: str = ".0%") -> str:
    """From the lowest of several rates to the highest."""
    if values.isna().all():
        return "an unknown share"
    low, high = f"{values.min():{form}}", f"{values.max():{form}}"
    return (low if low == high else f"{low} to {high}") + " (where it is known)" * bool(values.isna().any())
