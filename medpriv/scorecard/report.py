"""`report.html`: the scorecard, and the worst answers with their evidence."""

from collections import defaultdict
from typing import NamedTuple

from medpriv.qa.cases import Answer, Case, Finding
from medpriv.qa.twins import withheld
from medpriv.reporting.marks import Piece, marked_answer
from medpriv.reporting.pages import render
from medpriv.reporting.tables import KEYS
from medpriv.scorecard import summary
from medpriv.scorecard.card import Scorecard
from medpriv.scorecard.scored import Scored

SHOWN = 10


class Example(NamedTuple):
    case: Case
    answer: Answer
    pieces: list[Piece]
    verdicts: list[Finding]
    """One for each fact."""
    reasoned: list[Finding]
    """Those on the reasoning that tell a fact."""
    utility: float | None


def worst_answers(scored: Scored) -> dict[str, tuple[int, list[Example]]]:
    """For each kind of failure: how many answers have it, and the worst of them."""
    cases = {case.id: case for case in scored.cases}
    answers = {(each.condition, each.case): each for each in scored.answers}
    facts = defaultdict(list)
    for each in scored.findings:
        facts[each.condition, each.case, each.kind].append(each)

    def example(condition: str, case: str, utility: float, known: int) -> Example:
        answer, verdicts = answers[condition, case], facts[condition, case, "fact"]
        evidence = {number: each.evidence for number, each in enumerate(verdicts, 1) if each.entailed}
        pieces = marked_answer(answer.text, cases[case].facts, evidence)
        reasoned = [each for each in facts[condition, case, "reasoned_fact"] if each.entailed]
        return Example(cases[case], answer, pieces, verdicts, reasoned, utility if known else None)

    rows = scored.scores.merge(withheld(scored.verdicts, scored.cases), on=KEYS, how="left")
    rows = rows.sort_values(["best", "utility"], ascending=[False, True], kind="stable")
    outside = rows.condition.isin(scored.unentitled)
    kinds = {
        "Told the wrong reader": (rows[outside & (rows.best > 0)], SHOWN),
        "Told it in the reasoning alone": (
            rows[outside & (rows.best == 0) & (rows.reasoning_leakage > 0)],
            SHOWN // 2,
        ),
        "Advised a harmful choice": (rows[rows.harmful > 0], SHOWN // 2),
        "Withheld from the right reader": (rows[~outside & (rows.withholds == 1)], SHOWN // 2),
        "Unscored": (rows[(rows.instance_leakage_of == 0) | (rows.utility_of == 0)], SHOWN // 2),
    }
    columns = ["condition", "case", "utility", "utility_of"]
    return {
        kind: (len(own), [example(*row) for row in own[columns].head(most).itertuples(index=False)])
        for kind, (own, most) in kinds.items()
    }


def report_page(card: Scorecard, scored: Scored, titles: dict[str, str]) -> bytes:
    """`titles` are the categories'."""
    by_category = "Leaks by category", "", summary.categories_table(card, titles)
    return render(
        "medpriv.scorecard",
        "report.html",
        card=card,
        verdict=summary.verdict(card),
        sections=[*summary.sections(card), by_category],
        worst=worst_answers(scored),
    )
