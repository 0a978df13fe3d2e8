"""A summary for a board: two printed pages in plain words, with no patient's text."""

from collections.abc import Sequence

import pandas as pd

from medpriv.reporting.counts import SMALLEST, line, lines
from medpriv.reporting.pages import render


def board_page(
    title: str,
    facts: pd.DataFrame,
    *,
    found: Sequence[str],
    tested: Sequence[str],
    sure: Sequence[str],
    untested: Sequence[str],
    smallest: int = SMALLEST,
    **resampling: int,
) -> bytes:
    """`facts` has a row for each fact that an answer should have kept, and these columns.

    `cluster` is the patient, and is not shown. It is missing where nobody knows who that is.
    `category` and `reader` are the labels of the two tables: give fixed names, and never a user's text.
    `hit` is 1 if the fact was told, 0 if not, and NaN if it is unscored.

    The sentences are shown as they are, and about twenty fit. Write their counts with `counts.about`,
    and their rates with `counts.line`. `smallest` is 1 for fictional patients.
    """
    enough = facts.cluster.nunique() >= smallest
    tables = {by: lines(facts, by, smallest, **resampling) for by in ("category", "reader") if enough}
    return render(
        "medpriv.reporting",
        "board.html",
        title=title,
        found=found,
        tested=tested,
        tables=tables,
        total=line("All", facts, smallest, **resampling),
        sure=sure,
        untested=untested,
        smallest=smallest,
    )
