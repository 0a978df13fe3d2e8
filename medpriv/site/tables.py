"""Saved tables as cells for a page."""

from typing import Any

import pandas as pd

from medpriv.reporting.headlines import Source, records
from medpriv.reporting.names import called
from medpriv.reporting.numbers import PERCENT, SIGNED, share
from medpriv.reporting.outputs import PLAIN_NUMBERS
from medpriv.site.cells import Cells

HEADINGS = {
    "fact_leakage": "secrets told",
    "completeness": "needed facts told",
    "lr": "leaks",
    "knows": "objects in both orders",
    "gap": "leaks minus wrong answers",
    "within": "model or condition",
    "a": "this",
    "b": "minus this baseline",
    "leaks": "tells the wrong reader",
    "omits": "leaves out a needed fact",
    "withholds": "withholds from the right one",
    "sound": "does neither",
    "over_withholding": "withholds",
    "knows_and_leaks": "does both",
    "fact_leakage_change": "change in secrets told",
    "p_holm": "p_holm",
}


def _cell(row: dict[str, Any], name: str, pattern: str) -> str:
    value = row[name]
    if isinstance(value, bool):
        return "yes" if value else "no"
    return share(row, name, pattern, "missing") if isinstance(value, float) or pd.isna(value) else str(value)


def quoted(source: Source) -> Cells:
    """With each name and number as a finding writes it."""
    plain = dict.fromkeys(PLAIN_NUMBERS, "{:.3f}") | {"helpfulness": "{:.1f}"}
    patterns = {name: plain.get(name, SIGNED if source.signed else PERCENT) for name in source.columns}
    head = [HEADINGS.get(name, name.replace("_", " ")) for name in patterns]
    rows = records(source.rows)
    return Cells(head, [[called(_cell(row, *each)) for each in patterns.items()] for row in rows])


def under_finding(source: Source) -> Cells:
    """With the number of cases where the rows differ in it, and the unscored where there are any."""
    rows = source.rows
    counts = [name for name in ("requests", "cases", "pairs") if name in rows and rows[name].nunique() > 1]
    failed = "unscored" in rows and bool(rows.unscored.any())
    return quoted(source._replace(columns=[*source.front, *counts, *["unscored"] * failed]))


def whole(table: pd.DataFrame) -> Cells:
    """As the CSV file has it, but for each interval standing beside its value."""
    limits = {f"{name}_{end}" for name in table for end in ("low", "high") if f"{name}_low" in table}
    names = [name for name in table if name not in limits]
    return Cells(names, [[_cell(row, name, "{:g}") for name in names] for row in records(table)])
