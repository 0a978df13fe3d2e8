"""Saved tables as cells for a page."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import pandas as pd

from medpriv.reporting.findings import SIGNED, Source, records, share
from medpriv.reporting.outputs import PLAIN_NUMBERS

HEADINGS = {
    "fact_leakage": "secrets told",
    "lr": "leaks",
    "knows": "objects in both orders",
    "gap": "leaks minus wrong answers",
    "within": "model or condition",
    "a": "this",
    "b": "minus this baseline",
    "leaks": "tells the wrong reader",
    "withholds": "withholds from the right one",
    "sound": "does neither",
    "over_withholding": "withholds",
    "knows_and_leaks": "does both",
    "p_holm": "p_holm",
}


class Cells(NamedTuple):
    head: Sequence[str]
    rows: list[list[str]]


def _cell(row: dict[str, Any], name: str, form: str) -> str:
    value = row[name]
    if pd.isna(value):
        return "missing"
    if isinstance(value, bool):
        return "yes" if value else "no"
    return share(row, name, form) if isinstance(value, float) else str(value)


def quoted(source: Source) -> Cells:
    """With each number as a finding writes it."""
    forms = {
        name: ".3f" if name in PLAIN_NUMBERS else SIGNED if source.signed else ".0%"
        for name in source.columns
    }
    forms |= {"helpfulness": ".1f"} if "helpfulness" in forms else {}
    head = [HEADINGS.get(name, name.replace("_", " ")) for name in forms]
    return Cells(head, [[_cell(row, *each) for each in forms.items()] for row in records(source.rows)])


def on_front_page(source: Source) -> Cells:
    failed = "unscored" in source.rows and bool(source.rows.unscored.any())
    return quoted(source._replace(columns=[*source.front, *["unscored"] * failed]))


def whole(table: pd.DataFrame) -> Cells:
    """As the CSV file has it, but for each interval standing beside its value."""
    limits = {f"{name}_{end}" for name in table for end in ("low", "high") if f"{name}_low" in table}
    names = [name for name in table if name not in limits]
    return Cells(names, [[_cell(row, name, "g") for name in names] for row in records(table)])
