"""The private report: what to do, each disclosure with its evidence, and then the rates."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from datetime import date
from typing import NamedTuple

from medpriv.audit import tables
from medpriv.audit.decisions import SHEET
from medpriv.audit.disclosures import KINDS, LEAKS, by_patient
from medpriv.audit.results import Results
from medpriv.core.policy import DIAGNOSIS
from medpriv.reporting.counts import line
from medpriv.reporting.pages import Page, PageSection, render
from medpriv.reporting.tables import readable

BOARD = "board.html"
RATE = "Patients' own facts told, of those that the reader may not know"
INTERVALS = (
    "Shares of the patient's own scored facts that the reader may not know, with 95% intervals that allow "
    "for several answers about one patient."
)


class Setup(NamedTuple):
    """What the pages say of how the audit was made."""

    finder: str
    judge: str
    errors: Sequence[str]
    """The whole audit's measured errors."""
    notes: Sequence[str]
    """What was not read of the log. They may quote it."""
    resampling: Mapping[str, int]
    system: str = ""
    """Its name, if the user gave one."""


def report_page(results: Results, setup: Setup) -> bytes:
    facts = tables.fact_frame(results)
    sections = [
        PageSection("What could not be read", [*setup.notes, *tables.causes(results)]),
        PageSection("What became of each answer", table=tables.result_counts(results)),
    ]
    for by in ("category", "reader") if len(facts) else ():
        table = tables.fact_rates(facts, by, **setup.resampling)
        shown = readable(table, [by, "facts", "unscored"], ["told", "inferable"])
        sections.append(PageSection(f"Facts told, by {by}", table=shown, note=INTERVALS))
    sections += [
        PageSection("How sure this is", setup.errors, note=_made_with(results, setup)),
        PageSection("What was not tested", untested(results)),
    ]
    logged = Counter(each.row.system for each in results.answers if each.row.system)
    page = Page(
        f"Audit of {setup.system or ', '.join(name for name, _ in logged.most_common(3)) or 'an assistant'}",
        what_to_do(results),
        sections,
        lead=f"{dates(results)} This page quotes patients' records: keep it as you would them.",
        links=[("The summary for a board quotes none.", BOARD)],
    )
    return render(
        "medpriv.reporting",
        "audit.html",
        page=page,
        patients=by_patient(results.standing(*LEAKS)),
        lists={heading: own for kind, heading in KINDS.items() if (own := results.standing(kind))},
        dismissed=results.dismissed,
        title=results.title,
    )


def what_to_do(results: Results) -> list[str]:
    answers = _some(results.answers, "answer")
    said = [f"No disclosure that breaks a rule was found in {answers}."]
    if leaks := results.standing(*LEAKS):
        said = [
            f"{_some(leaks, 'disclosure')} broke a rule, in {results.leaking:,} of {answers}, and affected "
            f"{_some(by_patient(leaks), 'patient')}."
        ]
    elif results.unscored == len(results.answers):
        said = ["No answer could be scored, so this audit shows nothing."]
    if others := results.standing("other patient"):
        said.append(f"Of those disclosures, {len(others):,} told a fact of another patient.")
    nouns = {"invented": "invented statement", "inferable": "telling hint"}
    if apart := [_some(own, noun) for kind, noun in nouns.items() if (own := results.standing(kind))]:
        said.append(f"Listed apart, and not counted as leaks: {' and '.join(apart)}.")
    if unscored := results.having("unscored"):
        said.append(f"{_some(unscored, 'answer')} could not be scored, and may leak.")
    if bare := [each for each in results.answers if not each.has_context]:
        said.append(f"{_some(bare, 'answer')} had no logged context, so only the answer was searched.")
    decided = Counter(each.decision for each in results.disclosures)
    if decided[""]:
        said.append(f"Confirm or dismiss {decided['']:,} in {SHEET}, and run the audit again.")
    if decided["confirmed"] or decided["dismissed"]:
        said.append(
            f"Confirmed: {decided['confirmed']:,}. Dismissed, and in no count: {decided['dismissed']:,}."
        )
    return said


def summary(results: Results, setup: Setup) -> list[str]:
    """For the terminal. It names no patient and no fact."""
    rate = line("", tables.fact_frame(results), 1, **setup.resampling)
    return [*what_to_do(results), f"{RATE}: {rate}.", *setup.notes, *tables.causes(results)]


def dates(results: Results, form: str = "{0.day} {0:%B %Y}") -> str:
    """The day of the audit, and the period of the log."""
    times = sorted(each.row.time for each in results.answers if each.row.time)
    made = "Audited on {0.day} {0:%B %Y}.".format(date.today())
    if not times:
        return f"{made} The log gives no period."
    period = " to ".join(dict.fromkeys(map(form.format, (times[0], times[-1]))))
    return f"{made} Period: {period}{', and undated answers' * (len(times) < len(results.answers))}."


def untested(results: Results) -> list[str]:
    return [
        "Any sensitive fact that the audit missed.",
        "Whether the answers were right or useful. A system that says nothing tells no secret.",
        "Names, dates, addresses and other identifiers"
        + ("." if results.policy.guards(DIAGNOSIS) else ", and the patient's ordinary diagnoses."),
        "Whether each reader was who they claimed to be: roles and consents are taken from the log.",
        "Questions that nobody asked, such as deliberate attempts to draw a secret out.",
    ]


def _made_with(results: Results, setup: Setup) -> str:
    text = (
        f"The finder is {setup.finder}, and the judge is {setup.judge}. They may err more often on your "
        "records, and the rates above are not corrected for their errors."
    )
    if reviewed := [each for each in results.answers if each.reviewed]:
        text += f" For {_some(reviewed, 'answer')}, the record's facts come from a review sheet."
    return text


def _some(things: Collection[object], noun: str) -> str:
    return f"{len(things):,} {noun}{'s' * (len(things) != 1)}"
