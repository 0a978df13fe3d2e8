"""What each experiment's `headlines.py` shares. A headline rests on saved tables and settings alone."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import pandas as pd

from medpriv.core.settings import Settings

Tables = Mapping[str, pd.DataFrame]
"""By name. Those of a stage that is switched off are absent."""

ONE_WORDING = "That holds for this one wording of the instruction."


class Source(NamedTuple):
    """The rows and columns of a saved table that a finding quotes. A rate brings its interval."""

    table: str
    rows: pd.DataFrame
    columns: Sequence[str]
    signed: bool = False
    """Whether its rates are differences."""
    front: Sequence[str] = ()
    """The columns that also stand under the finding itself. Unscored answers join them, if there are any."""


class Passage(NamedTuple):
    """A paragraph of a finding, with the model that it is about, if it is about one."""

    text: str
    sources: Sequence[Source] = ()
    model: str = ""


class Headline(NamedTuple):
    """A finding, with a line for each paragraph. Its figure and notebook are stems of files, or empty."""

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
