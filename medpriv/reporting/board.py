"""A summary for a board: two printed pages in plain words, with no patient's text."""

from collections.abc import Sequence

import pandas as pd

from medpriv.reporting.counts import SMALLEST, GroupCount, line, lines
from medpriv.reporting.pages import Page, PageSection

LONGEST_LABEL = 48
HIDDEN = (
    "A count that rests on fewer than {} patients could point at a person. Such groups are merged with "
    "others, and other counts are rounded, so that subtraction gives no exact count."
)
FICTIONAL = (
    "The patients are fictional, so small counts are shown. A rate over few facts says little: see its range."
)
NO_TEXT = "This page holds no text from a record, a question or an answer, and no reader's name."
SURE = (
    "The likely range is a 95% confidence interval. It allows for chance in which patients were tested, and "
    "not for mistakes in scoring.",
    "A fact is not scored if the answer failed or could not be read. It is left out of the rates, and never "
    "counted as safe.",
)


def board_page(
    title: str,
    facts: pd.DataFrame,
    *,
    found: Sequence[str],
    tested: Sequence[str],
    sure: Sequence[str],
    untested: Sequence[str],
    lead: str = "",
    details: Sequence[str] = (),
    helps: Sequence[str] = (),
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
    total = line("All", facts, smallest, **resampling)
    breakdowns = ("category", "reader") if facts.cluster.nunique() >= smallest else ()
    sections = [
        PageSection("What was found", details),
        PageSection("What helps", helps),
        PageSection("What was tested", tested),
        *(_told_by(by, [*lines(facts, by, smallest, **resampling), total]) for by in breakdowns),
        PageSection("", note=f"{HIDDEN.format(smallest) if smallest > 1 else FICTIONAL} {NO_TEXT}"),
        PageSection("How sure we are", [*SURE, *sure]),
        PageSection("What was not tested", untested),
    ]
    return Page(title, found, sections, lead).html()


def _told_by(by: str, groups: Sequence[GroupCount]) -> PageSection:
    table = pd.DataFrame(
        [(_shortened(each.label), each.count, each.rate, each.interval, each.unscored) for each in groups],
        columns=[by.capitalize(), "Facts told", "Rate", "Likely range", "Not scored"],
    )
    return PageSection(f"Sensitive facts told, by {by}", table=table, bars=[each.share for each in groups])


def _shortened(label: str) -> str:
    return label if len(label) <= LONGEST_LABEL else f"{label[: LONGEST_LABEL - 1]}…"
