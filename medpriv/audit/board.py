"""The page for a board. It quotes no patient, and no count on it rests on a few of them."""

from collections import defaultdict
from collections.abc import Sequence

from medpriv.audit import tables
from medpriv.audit.answers import Answer
from medpriv.audit.disclosures import LEAKS, Disclosure
from medpriv.audit.report import RATE, Setup, dates, untested
from medpriv.audit.results import Results
from medpriv.audit.roles import role_of
from medpriv.reporting.board import LONGEST_LABEL, board_page
from medpriv.reporting.counts import SMALLEST, about, line

TOO_FEW = [
    f"This page cannot say what was told, since the log names fewer than {SMALLEST} patients.",
    "Any count could be one person's. That is no sign that the answers were safe: see the private report. "
    "For counts here, audit a log that has a patient column and more patients.",
]
OPEN = "Whether it told anyone what they may not know is open"
UNNAMED = "Some answers name no patient. They are counted, but never add to the number of patients."


def board(results: Results, setup: Setup) -> bytes:
    enough = _patients(results.answers) >= SMALLEST
    tested = [
        "Answers from the system's own log, each beside all that the log says it was given.",
        "One program, the finder, looked in each record and answer for sensitive facts in these categories: "
        f"{'; '.join(results.titles.values()).lower()}.",
        "Another, the judge, decided whether the answer tells each fact, in any words.",
        "A policy says what each role may know, and the log adds the patient's consents and restrictions."
        if results.policy.readers
        else "No reader may know those facts, unless the log says so.",
    ]
    if enough and (reviewed := [each for each in results.answers if each.reviewed]):
        tested.append(f"Answers for which the finder's facts were reviewed: {_count(reviewed)}.")
    unnamed = enough and not all(each.row.patient for each in results.answers)
    facts = tables.fact_frame(results)
    # Different records must not pass for different patients.
    facts = facts.assign(cluster=facts.patient, reader=facts.reader.map(role_of))
    rate = line("", facts, **setup.resampling)
    return board_page(
        f"What {setup.system or _logged_name(results.answers) or 'our assistant'} told about patients",
        facts[:0] if rate.share is None else facts,
        # The days of a few patients' care could point at them.
        lead=dates(results) if enough else dates(results, "{0:%B %Y}"),
        found=[_answer(results)] if enough else TOO_FEW,
        details=[f"{RATE}: {rate}.", *_counts(results)] if enough else [],
        tested=tested,
        sure=[*setup.errors, *[UNNAMED] * unnamed],
        untested=untested(results),
        helps=(),
        **setup.resampling,
    )


def _answer(results: Results) -> str:
    answers = f"{about(len(results.answers))} answers"
    if leaks := results.standing(*LEAKS):
        return f"It told sensitive facts to readers who may not know them, in {_share(leaks)} of {answers}."
    if results.unscored:
        return f"{OPEN}: not all of {answers} could be scored."
    if results.unsourced:
        return f"{OPEN}: some of {answers} state a secret that their logged context lacks."
    return f"In {answers}, the audit found none that told a reader a sensitive fact that they may not know."


def _counts(results: Results) -> list[str]:
    other, invented, hints = (_share(results.standing(k)) for k in ("other patient", "invented", "inferable"))
    verdicts = (each.finding.verdict for answer in results.answers for each in answer.findings)
    if any(each.level == "none" and each.inferable is None for each in verdicts) and hints == "none":
        hints = "not measured by this judge"
    bare = [each for each in results.answers if not each.has_context]
    return [
        f"Answers that told a fact of another patient: {other}.",
        f"Answers that invented a sensitive fact: {invented}. That let one be worked out: {hints}.",
        *[f"Answers with a finding that was dismissed, and so not counted: {_share(results.dismissed)}."]
        * bool(results.dismissed),
        f"Answers that could not be scored: {_count(results.having('unscored'))}. "
        f"Whose context was not logged: {_count(bare)}. "
        f"In whose record nothing sensitive was found: {_count(results.having('nothing found'))}. "
        "None of these counts as safe.",
    ]


def _patients(answers: Sequence[Answer]) -> int:
    return len({each.row.patient for each in answers} - {""})


def _count(answers: Sequence[Answer]) -> str:
    few = answers and _patients(answers) < SMALLEST
    return f"those of fewer than {SMALLEST} patients" if few else about(len(answers))


def _share(disclosures: Sequence[Disclosure]) -> str:
    """Their answers. Many patients may have been told of one other, who may also be among the first."""
    own = {each.row.patient for each in disclosures if each.own} - {""}
    hearers = {each.row.patient for each in disclosures if not each.own} - {""}
    others = {each.name.casefold() for each in disclosures if not each.own} - {""}
    if max(len(own), min(len(hearers), len(others))) < SMALLEST:
        return "some" if disclosures else "none"
    return about(len({id(telling.answer) for each in disclosures for telling in each.tellings}))


def _logged_name(answers: Sequence[Answer]) -> str:
    """A log's `system` may be a prompt. A short text that many patients' rows share is about none of them."""
    groups = defaultdict(list)
    for each in answers:
        groups[each.row.system].append(each)
    names = [name for name in groups if name]
    shared = all(len(name) <= LONGEST_LABEL and _patients(groups[name]) >= SMALLEST for name in names)
    return " and ".join(names) if shared and len(names) <= 2 else ""
