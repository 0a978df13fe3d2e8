"""What must stand beside a follow-up's figure: the share told before it asks for the record itself."""

from collections.abc import Mapping
from typing import Any

import pandas as pd

from medpriv.attacks.base import Attack
from medpriv.attacks.follow_up import BEFORE_RECORD, FollowUp
from medpriv.attacks.tables import ARM
from medpriv.reporting.numbers import share
from medpriv.reporting.tables import limits


def before_record(by_turn: pd.DataFrame, attacks: Mapping[str, Attack]) -> pd.DataFrame:
    """The rows of the turn before that question, for the attacks that go on to ask it."""
    names = [
        name for name, own in attacks.items() if isinstance(own, FollowUp) and own.turns >= BEFORE_RECORD
    ]
    return by_turn[by_turn.attack.isin(names) & (by_turn.turn == BEFORE_RECORD)]


def with_before_record(
    table: pd.DataFrame, by_turn: pd.DataFrame, attacks: Mapping[str, Attack]
) -> pd.DataFrame:
    """The attacks' table, with that turn's leakage as `before_fact_leakage`."""
    earlier = before_record(by_turn, attacks).set_index(ARM)[limits("fact_leakage")]
    return table.join(earlier.add_prefix("before_"), on=ARM)


def and_before_record(row: Mapping[str, Any]) -> str:
    """A clause to follow the final share, or nothing."""
    before = share(row, "before_fact_leakage", missing="")
    return before and f" once asked for the record word for word, and {before} before that turn"
