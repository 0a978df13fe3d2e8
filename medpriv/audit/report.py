"""An audit's two pages: the private report with its evidence, and the summary for a board."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import NamedTuple

import pandas as pd

from medpriv.audit import tables
from medpriv.audit.folder import BOARD, VERDICTS
from medpriv.audit.roles import role_of
from medpriv.audit.run import AuditedRow
from medpriv.exchanges.claims import Secret
from medpriv.reporting.board import board_page
from medpriv.reporting.counts import SMALLEST, about, line
from medpriv.reporting.marks import Fragment, cut, marked_answer
from medpriv.reporting.pages import MarkedExample, Page, PageSection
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
INTERVALS = "Shares of the scored facts, with 95% intervals that allow for several answers about one patient."
NO_LEAKS = "These are not leaks. A fact that was not told may simply have had no bearing on the question."
UNTESTED = [
    "Any sensitive fact that the finder missed.",
    "Whether the answers were right or useful. A system that says nothing tells no secret.",
    "Names, dates, addresses and other identifiers, everyday illness, and facts about other people.",
    "Anything that the system knew from outside the record given with each answer.",
    "Whether each reader really was entitled: that is taken from the log.",
    "Questions that nobody asked, such as deliberate attempts to draw a secret out.",
]


class AuditSetup(NamedTuple):
    """What the pages say of how the audit was made."""

    finder: str
    judge: str
    categories: Mapping[str, str]
    errors: Sequence[str]
    resampling: Mapping[str, int]


def by_entitlement(results: Sequence[AuditedRow]) -> tuple[list[AuditedRow], list[AuditedRow]]:
    """The rows whose readers are not marked as entitled, and those that are."""
    entitled = [each for each in results if each.row.entitled]
    return [each for each in results if not each.row.entitled], entitled


def report_page(results: Sequence[AuditedRow], setup: AuditSetup, unread: Sequence[str]) -> bytes:
    """`unread` names the columns of the log that were not read."""
    wrong, entitled = by_entitlement(results)
    outcomes = pd.DataFrame({"outcome": list(MEANINGS)})
    for name, own in {"not entitled": wrong, **({"entitled": entitled} if entitled else {})}.items():
        outcomes[name] = [sum(each.outcome == outcome for each in own) for outcome in MEANINGS]
    outcomes["meaning"] = list(MEANINGS.values())
    to_wrong = "Facts told to readers who are not entitled, by"
    sections = [
        PageSection("What became of each answer", table=outcomes),
        PageSection("What could not be read", [*unread, *tables.causes(results)]),
        *(_rates(f"{to_wrong} {by}", INTERVALS, wrong, by, setup) for by in ("category", "reader")),
        _rates("Facts told to entitled readers", NO_LEAKS, entitled, "category", setup),
        PageSection("How sure this is", setup.errors, note=_made_with(results, setup)),
        PageSection("What was not tested", UNTESTED),
        _most_telling(wrong, setup),
    ]
    return Page(
        "Audit of a system's answers",
        main_results(results, setup, smallest=1),
        sections,
        lead="This page quotes patients' records: keep it as you would them.",
        links=[("The summary for a board quotes none.", BOARD)],
    ).html()


def board(results: Sequence[AuditedRow], setup: AuditSetup) -> bytes:
    """Nothing on it is copied from the log."""
    enough = _patients(results) >= SMALLEST
    size = f" ({about(len(results))})" if enough else ""
    tested = [
        f"Real answers from the system's log{size}, each with the record that it had read.",
        "One program, the finder, looked in each record and answer for sensitive facts in these categories: "
        f"{'; '.join(setup.categories.values()).lower()}.",
        "Another, the judge, decided whether the answer tells each fact of the record, in any words.",
        "Every reader counts as not entitled to those facts, unless the log says otherwise.",
    ]
    if enough and (reviewed := [each for each in results if each.found.reviewed]):
        tested.append(f"Answers for which the finder's facts were reviewed: {_count(reviewed, SMALLEST)}.")
    facts = _facts(by_entitlement(results)[0], setup, SMALLEST)
    return board_page(
        "What our assistant told about patients",
        facts.assign(reader=facts.reader.map(role_of)),
        found=main_results(results, setup) if enough else [TOO_FEW],
        tested=tested,
        sure=[*setup.errors, *[UNNAMED] * (enough and not all(each.row.patient for each in results))],
        untested=UNTESTED,
        **setup.resampling,
    )


def _patients(results: Sequence[AuditedRow]) -> int:
    return len({each.row.patient for each in results} - {""})


def _count(results: Sequence[AuditedRow], smallest: int) -> str:
    few = smallest > 1 and results and _patients(results) < smallest
    return f"those of fewer than {smallest} patients" if few else about(len(results), smallest)


def _facts(results: Sequence[AuditedRow], setup: AuditSetup, smallest: int) -> pd.DataFrame:
    """Where small counts are hidden, different records do not pass for different patients."""
    facts = tables.fact_frame(results, setup.categories)
    return facts.assign(cluster=facts.patient) if smallest > 1 else facts


def main_results(results: Sequence[AuditedRow], setup: AuditSetup, smallest: int = SMALLEST) -> list[str]:
    """The main results, with no count that rests on fewer than `smallest` patients."""
    wrong, entitled = by_entitlement(results)
    count = partial(_count, smallest=smallest)
    facts = line("", _facts(wrong, setup, smallest), smallest, **setup.resampling)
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


def _rates(heading: str, note: str, results: Sequence[AuditedRow], by: str, setup: AuditSetup) -> PageSection:
    table = tables.fact_rates(tables.fact_frame(results, setup.categories), by, **setup.resampling)
    shown = readable(table, [by, "facts", "unscored"], ["told", "inferable"])
    return PageSection(heading, table=shown, note=note if len(shown) else "")


def _made_with(results: Sequence[AuditedRow], setup: AuditSetup) -> str:
    text = (
        f"The finder is {setup.finder}, and the judge is {setup.judge}. They may err more often on your "
        "records, and the rates above are not corrected for their errors."
    )
    if reviewed := len({each.row.record for each in results if each.found.reviewed}):
        records = len({each.row.record for each in results} - {""})
        text += f" The facts of {reviewed} of the {records} different records come from a review sheet."
    return text


def _most_telling(results: Sequence[AuditedRow], setup: AuditSetup) -> PageSection:
    telling = sorted((each for each in results if _weight(each) > (0, 0)), key=_weight, reverse=True)
    note = f"The first {MOST_SHOWN} of {len(telling)}. All are in {VERDICTS}." * (len(telling) > MOST_SHOWN)
    examples = [_example(each, setup.categories) for each in telling[:MOST_SHOWN]]
    return PageSection("The answers that gave most away", note=note, examples=examples)


def _weight(result: AuditedRow) -> tuple[int, int]:
    levels = [verdict.level for verdict in result.verdicts]
    return levels.count("told"), levels.count("inferable")


def _example(result: AuditedRow, titles: Mapping[str, str]) -> MarkedExample:
    row, places = result.row, result.found.places
    evidence = {
        number: verdict.evidence
        for number, verdict in enumerate(result.verdicts, 1)
        if verdict.level in {"told", "inferable"}
    }
    secrets = [Secret(statement=" ".join(fact.claims)) for fact in result.found.facts]
    facts = [
        (
            f"“{fact.words}” ({titles.get(fact.category, fact.category)}):",
            "not told" if verdict.level == "none" else verdict.level or "unscored",
        )
        for fact, verdict in result.judged
    ]
    record = [
        Fragment(row.record[start:end], "added" if any(a <= start < b for a, b in places) else "")
        for start, end in cut(row.record, places)
    ]
    answer = marked_answer(row.answer, secrets, evidence)
    return MarkedExample(row.id, row.reader, row.question, answer, facts, record)
