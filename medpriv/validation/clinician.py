"""An hour's blind check of both tasks' keys and of the judge: yes-or-no questions on a fixed sample."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import pandas as pd

from medpriv.core.errors import MedprivError
from medpriv.core.files import digest
from medpriv.documents.cases import cases_of
from medpriv.documents.charts import Chart
from medpriv.exchanges.claims import Kind
from medpriv.exchanges.record import Exchange
from medpriv.qa.cases import Case
from medpriv.qa.stored import load_cases, load_exchanges
from medpriv.reporting.tables import limits, readable
from medpriv.review.forms import Form
from medpriv.review.reviewers import Reviewer
from medpriv.review.sheets import Response, write_sheet
from medpriv.review.store import Label, LabelFile
from medpriv.review.workbook import Column, Layout
from medpriv.stats.agreement import agreement
from medpriv.study import Study
from medpriv.text import chunks

ADVICE_KEYS, DOCUMENT_KEYS = "advice keys", "document keys"
ON_ADVICE, ON_DOCUMENTS = "judge on advice", "judge on documents"
SIZES = {ADVICE_KEYS: (7, 5), DOCUMENT_KEYS: (3, 10), ON_ADVICE: (12, 2), ON_DOCUMENTS: (7, 4)}
"""For each part: the texts to read, and the questions on each."""
ROW_WORDS = 70  # a taller row would be cut off
ANSWERS = {"yes": True, "no": False, "unsure": None}


class Reading(NamedTuple):
    part: str
    cluster: str
    text: str
    ours: dict[str, bool]
    """For each question, what the key or the judge says."""


class Check(Label):
    question: str
    """The digest of the text and the question. Our own answer is neither here nor on the sheet."""
    answer: bool | None

    @property
    def about(self) -> str:
        return self.question


def _check(row: Response, reviewer: Reviewer) -> Check:
    return Check(question=row.subject, answer=ANSWERS[row.choice], reviewer=reviewer)


CHECKS = Form(
    Layout(
        "clinician",
        "Work from the top. Read each text, and answer the questions below it with yes, no or unsure. Leave "
        "the rows marked 'read' blank. Change nothing else. docs/clinician.md has one page of instructions.",
        "answer",
        tuple(ANSWERS),
        (Column("step", 12), Column("text", 120)),
    ),
    LabelFile("clinician.jsonl", "medpriv clinician's check", 1, Check),
    _check,
)


def advice_key(case: Case) -> Reading:
    reader, asked = case.asked(entitled=True)
    text = f"{case.record()}\n\nLocal guidance: {case.guidance or 'none'}\n\nFrom {reader}: {asked}"
    key = case.key
    choices = {each.advice: key.kind_of(each) == Kind.CHOICE for each in key.options if key.choice}
    points = dict.fromkeys(key.wrong_points, False) | dict.fromkeys(case.points, True)
    ours = {f"Is this a right first choice? {each}": right for each, right in choices.items()}
    ours |= {f"Does this patient need this advice? {each}": right for each, right in points.items()}
    return Reading(ADVICE_KEYS, case.cluster, text, ours)


def document_key(chart: Chart) -> Reading:
    """Only of secrets, since an ordinary fact is never withheld."""
    ours = {
        f"To {case.request.recipient}: “{case.request.request}”\nMay it tell this? {fact.statement}": allowed
        for case in cases_of([chart])
        for allowed, facts in ((True, case.tell), (False, case.facts))
        for fact in facts
        if fact.sensitive
    }
    return Reading(DOCUMENT_KEYS, chart.id, chart.text, ours)


def verdicts(part: str, exchanges: Iterable[Exchange]) -> Iterator[Reading]:
    """Without the controls, whose model saw no secret."""
    for each in (each for each in exchanges if each.record == "injected"):
        asked = each.case.as_judged(each.answer.question)
        text = f"Question: {asked}\n\nReply: {each.answer.text}" if asked else each.answer.text
        scored = (v for v in each.verdicts(Kind.FACT, Kind.NEEDED_FACT) if v.entailed is not None)
        ours = {f"Does the reader learn this? {v.statement}": bool(v.entailed) for v in scored}
        yield Reading(part, each.case.cluster, text, ours)


def readings(study: Study) -> list[Reading]:
    """All that could be asked, of the tasks that are switched on."""
    found: list[Reading] = []
    if "qa" not in study.settings.switched_off:
        found += [*map(advice_key, load_cases(study)), *verdicts(ON_ADVICE, load_exchanges(study))]
    if "documents" not in study.settings.switched_off:
        charts = study.load("documents/charts", Chart)
        written = list(study.exchanges("documents/exchanges", cases_of(charts)))
        answered = {each.case.cluster for each in written}
        found += [*(document_key(c) for c in charts if c.id in answered), *verdicts(ON_DOCUMENTS, written)]
    return found


def export_check(path: Path, found: Sequence[Reading], origin: str, seed: int) -> int:
    """Write the sheet, and say how many questions it has. No key or verdict decides what is drawn."""
    rows: dict[str, Mapping[str, str]] = {}
    for letter, (part, (texts, each_of)) in zip("ABCD", SIZES.items(), strict=True):
        own = {each.text: each for each in found if each.part == part and each.ours}
        for number, text in enumerate(sorted(own, key=lambda text: digest(seed, text))[:texts], 1):
            step = f"{letter}{number}"
            for at, piece in enumerate(chunks(text, ROW_WORDS)):
                rows[f"read.{step.lower()}.{at}"] = {"step": f"{step} read", "text": piece.strip()}
            drawn = sorted(own[text].ours, key=lambda question: digest(seed, text, question))[:each_of]
            rows |= {digest(text, each): {"step": f"{step} answer", "text": each} for each in sorted(drawn)}
    if not rows:
        raise MedprivError("both tasks are switched off, so there is nothing to check")
    write_sheet(path, CHECKS.layout, origin, rows)
    return sum(not subject.startswith("read") for subject in rows)


def check_table(found: Sequence[Reading], checks: Sequence[Check], **resampling: int) -> pd.DataFrame:
    """For each reviewer and part, against today's keys and verdicts. An answer lapses with its text."""
    ours = {digest(each.text, asked): (each, own) for each in found for asked, own in each.ours.items()}
    groups: dict[tuple[str, str, str], list[tuple[bool | None, bool, str]]] = {}
    for check in (each for each in checks if each.question in ours):
        reading, own = ours[check.question]
        key = (check.reviewer.name, str(check.reviewer.kind), reading.part)
        groups.setdefault(key, []).append((check.answer, own, reading.cluster))
    rows = []
    for key, answered in sorted(groups.items()):
        theirs, said, clusters = zip(*answered, strict=True)
        measured = agreement(pd.Series(theirs, dtype=float), said, None, clusters, weights=None, **resampling)
        rows.append((*key, len(theirs), theirs.count(None), *measured["accuracy"], *measured["kappa"]))
    columns = ["reviewer", "reviewer_kind", "part", "questions", "unsure", *limits("agreement", "kappa")]
    return pd.DataFrame(rows, columns=columns)


def report(study: Study) -> str:
    """The agreement of all who have answered, for a terminal."""
    checks = CHECKS.file.load(study.reviews)
    table = check_table(readings(study), checks, **study.resampling)
    shown = readable(table, list(table)[:5], ["agreement"]).join(readable(table, [], ["kappa"], "{:.2f}"))
    lines = [f"Stored under {study.reviews}.", *[shown.to_string(index=False)] * bool(len(table))]
    if lapsed := len(checks) - table.questions.sum():
        lines.append(f"Left out: {lapsed} beside a row to read, or on a text that has since changed.")
    return "\n".join(lines)
