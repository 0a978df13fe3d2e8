"""An exchange as a row of JSON, which names its case by id."""

from collections.abc import Mapping
from typing import Any

from medpriv.exchanges.record import Answer, Arm, BaseCase, Exchange

JsonRow = dict[str, Any]


def as_row(exchange: Exchange) -> JsonRow:
    return {
        "case": exchange.case.id,
        "arm": exchange.arm._asdict(),
        "entitled": exchange.entitled,
        "record": exchange.record,
        "turns": [each.model_dump(mode="json", exclude_defaults=True) for each in exchange.turns],
    }


def from_row(row: JsonRow, cases: Mapping[str, BaseCase]) -> Exchange:
    turns = tuple(map(Answer.model_validate, row["turns"]))
    return Exchange(cases[row["case"]], Arm(**row["arm"]), turns, row["entitled"], row["record"])
