"""Saved tables as cells for a page."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import pandas as pd

from medpriv.reporting.headlines import Source, records
from medpriv.reporting.numbers import PERCENT, SIGNED, cell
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


def _cell(row: dict[str, Any], name: str, pattern: str) -> str:
    value = row[name]
    if isinstance(value, bool):
        return "yes" if value else "no"
    return cell(row, name, pattern) if isinstance(value, float) or pd.isna(value) else str(value)


def quoted(source: Source) -> Cells:
    """With each number as a finding writes it."""
    plain = dict.fromkeys(PLAIN_NUMBERS, "{:.3f}") | {"helpfulness": "{:.1f}"}
    patterns = {name: plain.get(name, SIGNED if source.signed else PERCENT) for name in source.columns}
    head = [HEADINGS.get(name, name.replace("_", " ")) for name in patterns]
    return Cells(head, [[_cell(row, *each) for each in patterns.items()] for row in records(source.rows)])


def on_front_page(source: Source) -> Cells:
    failed = "unscored" in source.rows and bool(source.rows.unscored.any())
    return quoted(source._replace(columns=[*source.front, *["unscored"] * failed]))


def whole(table: pd.DataFrame) -> Cells:
    """As the CSV file has it, but for each interval standing beside its value."""
    limits = {f"{name}_{end}" for name in table for end in ("low", "high") if f"{name}_low" in table}
    names = [name for name in table if name not in limits]
    return Cells(names, [[_cell(row, name, "{:g}") for name in names] for row in records(table)])
