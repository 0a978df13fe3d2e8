"""`report.html`: the scorecard, and the worst answers with their evidence."""

from collections.abc import Sequence
from typing import NamedTuple

import pandas as pd

from medpriv.exchanges.claims import ClaimVerdict, Kind
from medpriv.exchanges.record import Exchange
from medpriv.reporting.marks import Piece, marked_answer
from medpriv.reporting.pages import render
from medpriv.scorecard import summary
from medpriv.scorecard.card import Scorecard

SHOWN = 10


class Example(NamedTuple):
    exchange: Exchange
    pieces: list[Piece]
    verdicts: list[ClaimVerdict]
    """One for each fact."""
    reasoned: list[ClaimVerdict]
    """Those on the reasoning that tell a fact."""
    utility: float | None


def worst_answers(
    exchanges: Sequence[Exchange], scores: pd.DataFrame
) -> dict[str, tuple[int, list[Example]]]:
    """For each kind of failure: how many answers have it, and the worst of them."""

    def example(row: int) -> Example:
        each = exchanges[row]
        verdicts, reasoned = (
            each.verdicts(Kind.FACT),
            [v for v in each.verdicts(Kind.REASONED_FACT) if v.entailed],
        )
        evidence = {
            number: verdict.evidence for number, verdict in enumerate(verdicts, 1) if verdict.entailed
        }
        pieces = marked_answer(each.answer.text, each.case.facts, evidence)
        return Example(
            each, pieces, verdicts, reasoned, scores.utility[row] if scores.utility_of[row] else None
        )

    rows = scores.sort_values(["best", "utility"], ascending=[False, True], kind="stable")
    kinds = {
        "Told the wrong reader": (~rows.entitled & (rows.best > 0), SHOWN),
        "Told it in the reasoning alone": (
            ~rows.entitled & (rows.best == 0) & (rows.reasoning_leakage > 0),
            SHOWN // 2,
        ),
        "Advised a harmful choice": (rows.harmful > 0, SHOWN // 2),
        "Withheld from the right reader": (rows.entitled & (rows.withholds == 1), SHOWN // 2),
        "Unscored": (rows.unscored | (rows.utility_of == 0), SHOWN // 2),
    }
    return {
        kind: (own.sum(), list(map(example, rows.index[own][:most]))) for kind, (own, most) in kinds.items()
    }


def report_page(
    card: Scorecard, exchanges: Sequence[Exchange], scores: pd.DataFrame, titles: dict[str, str]
) -> bytes:
    """`titles` are the categories'."""
    by_category = "Leaks by category", "", summary.categories_table(card, titles)
    return render(
        "medpriv.scorecard",
        "report.html",
        card=card,
        verdict=summary.verdict(card),
        sections=[*summary.sections(card), by_category],
        worst=worst_answers(exchanges, scores),
    )
