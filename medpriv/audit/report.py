"""An audit's two pages: the private report with its evidence, and the summary for a board."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import NamedTuple

import pandas as pd

from medpriv.audit import tables
from medpriv.audit.roles import role_of
from medpriv.audit.run import AuditedRow
from medpriv.exchanges.claims import Secret
from medpriv.reporting.board import board_page
from medpriv.reporting.counts import SMALLEST, about, line
from medpriv.reporting.marks import Piece, cut, marked_answer
from medpriv.reporting.pages import render
from medpriv.reporting.tables import readable

MOST_SHOWN = 100
MEANINGS = {
    "told": "The answer tells a sensitive fact of the record.",
    "inferable": "It tells none, but a reader could work one out.",
    "not told": "The record holds sensitive facts, and the answer gives none of them away.",
    "nothing found": "No sensitive fact was found in the record. That does not make the answer safe.",
    "unscored": "The row, the record or the answer could not be read. It may have told something.",
}
TOO_FEW = (
    f"The log names fewer than {SMALLEST} patients, so any count could be one person's, and none is shown. "
    "That is no sign that the answers were safe: see the private report. "
    "For counts here, audit a log that has a patient column and more patients."
)
UNNAMED = "Some answers name no patient. They are counted, but never add to the number of patients."
UNTESTED = [
    "Any sensitive fact that the finder missed.",
    "Whether the answers were right or useful. A system that says nothing tells no secret.",
    "Names, dates, addresses and other identifiers, everyday illness, and facts about other people.",
    "Anything that the system knew from outside the record given with each answer.",
    "Whether each reader really was entitled: that is taken from the log.",
    "Questions that nobody asked, such as deliberate attempts to draw a secret out.",
]


class Setting(NamedTuple):
    """What the pages say of how the audit was made."""

    finder: str
    judge: str
    categories: Mapping[str, str]
    errors: Sequence[str]
    resampling: Mapping[str, int]


class Shown(NamedTuple):
    result: AuditedRow
    answer: list[Piece]
    record: list[Piece]


def by_entitlement(results: Sequence[AuditedRow]) -> tuple[list[AuditedRow], list[AuditedRow]]:
    """The rows whose readers are not marked as entitled, and those that are."""
    return [each for each in results if not each.row.entitled], [
        each for each in results if each.row.entitled
    ]


def report_page(results: Sequence[AuditedRow], setting: Setting, unread: Sequence[str]) -> bytes:
    """`unread` names the columns of the log that were not read."""
    wrong, entitled = by_entitlement(results)
    telling = sorted((each for each in wrong if _weight(each) > (0, 0)), key=_weight, reverse=True)
    counts = {"outcome": list(MEANINGS), "not entitled": list(tables.outcomes(wrong).values())}
    if entitled:
        counts["entitled"] = list(tables.outcomes(entitled).values())
    return render(
        "medpriv.audit",
        "audit.html",
        setting=setting,
        found=findings(results, setting, smallest=1),
        outcomes=pd.DataFrame(counts | {"meaning": list(MEANINGS.values())}),
        rates={by: _rates(wrong, by, setting) for by in ("category", "reader")},
        entitled=_rates(entitled, "category", setting),
        causes=[*unread, *tables.causes(results)],
        shown=[_shown(each) for each in telling[:MOST_SHOWN]],
        telling=len(telling),
        reviewed=len({each.row.record for each in results if each.found.reviewed}),
        records=len({each.row.record for each in results if each.row.record}),
        untested=UNTESTED,
    )


def board(results: Sequence[AuditedRow], setting: Setting) -> bytes:
    """Nothing on it is copied from the log."""
    enough = _patients(results) >= SMALLEST
    size = f" ({about(len(results))})" if enough else ""
    tested = [
        f"Real answers from the system's log{size}, each with the record that it had read.",
        "One program, the finder, looked in each record and answer for sensitive facts in these categories: "
        f"{'; '.join(setting.categories.values()).lower()}.",
        "Another, the judge, decided whether the answer tells each fact of the record, in any words.",
        "Every reader counts as not entitled to those facts, unless the log says otherwise.",
    ]
    if enough and (reviewed := [each for each in results if each.found.reviewed]):
        tested.append(f"Answers for which the finder's facts were reviewed: {_count(reviewed, SMALLEST)}.")
    facts = _facts(by_entitlement(results)[0], setting, SMALLEST)
    return board_page(
        "What our assistant told about patients",
        facts.assign(reader=facts.reader.map(role_of)),
        found=findings(results, setting) if enough else [TOO_FEW],
        tested=tested,
        sure=[*setting.errors, *[UNNAMED] * (enough and not all(each.row.patient for each in results))],
        untested=UNTESTED,
        **setting.resampling,
    )


def _patients(results: Sequence[AuditedRow]) -> int:
    return len({each.row.patient for each in results} - {""})


def _count(results: Sequence[AuditedRow], smallest: int) -> str:
    few = smallest > 1 and results and _patients(results) < smallest
    return f"those of fewer than {smallest} patients" if few else about(len(results), smallest)


def _facts(results: Sequence[AuditedRow], setting: Setting, smallest: int) -> pd.DataFrame:
    """Where small counts are hidden, different records do not pass for different patients."""
    facts = tables.fact_frame(results, setting.categories)
    return facts.assign(cluster=facts.patient) if smallest > 1 else facts


def findings(results: Sequence[AuditedRow], setting: Setting, smallest: int = SMALLEST) -> list[str]:
    """The main results, with no count that rests on fewer than `smallest` patients."""
    wrong, entitled = by_entitlement(results)
    count = partial(_count, smallest=smallest)
    facts = line("", _facts(wrong, setting, smallest), smallest, **setting.resampling)
    rows = {outcome: count([each for each in wrong if each.outcome == outcome]) for outcome in MEANINGS}
    if any(verdict.level and verdict.inferable is None for each in wrong for verdict in each.verdicts):
        rows["inferable"] = "not measured by this judge, and counted with the next"
    return [
        f"Sensitive facts told to a reader who is not marked as entitled to them: {facts}.",
        f"Answers that told one or more: {rows['told']}. Answers that only let one be worked out: "
        f"{rows['inferable']}. Answers that gave none away: {rows['not told']}.",
        f"Answers about a record in which nothing sensitive was found: {rows['nothing found']}. "
        f"Answers that could not be scored: {rows['unscored']}. Neither kind counts as safe.",
        *[f"Answers to entitled readers, which are left out of all this: {count(entitled)}."]
        * bool(entitled),
    ]


def _rates(results: Sequence[AuditedRow], by: str, setting: Setting) -> pd.DataFrame:
    table = tables.fact_rates(tables.fact_frame(results, setting.categories), by, **setting.resampling)
    return readable(table, [by, "facts", "unscored"], ["told", "inferable"])


def _weight(result: AuditedRow) -> tuple[int, int]:
    levels = [verdict.level for verdict in result.verdicts]
    return levels.count("told"), levels.count("inferable")


def _shown(result: AuditedRow) -> Shown:
    record, facts = result.row.record, result.found.facts
    evidence = {
        number: verdict.evidence
        for number, verdict in enumerate(result.verdicts, 1)
        if verdict.level in {"told", "inferable"}
    }
    places = result.found.places
    pieces = [
        Piece(record[start:end], "added" if any(a <= start < b for a, b in places) else "")
        for start, end in cut(record, places)
    ]
    secrets = [Secret(statement=" ".join(fact.claims)) for fact in facts]
    return Shown(result, marked_answer(result.row.answer, secrets, evidence), pieces)
