"""What an audit is measured on: records with their secrets marked, and a log with its leaks labelled."""

import csv
import io
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from pydantic import field_validator

from medpriv.audit.rows import Row
from medpriv.core.errors import MedprivError
from medpriv.core.files import read_records, read_text
from medpriv.core.records import Record
from medpriv.documents.charts import Chart
from medpriv.documents.dataset import read_frozen
from medpriv.finding.finder import Span, locate
from medpriv.inputs import public
from medpriv.inputs.notes import as_prose

ACI_LABELS = "secrets/test-aci-bench.jsonl"
ACI_FORMAT = ("medpriv marked notes", 1)
LOG = "secrets/test-audit.jsonl"
LOG_FORMAT = ("medpriv labelled log", 1)


class MarkedFact(Record):
    category: str
    mentions: list[Span]


class MarkedNote(Record):
    file: str
    row: int
    facts: list[MarkedFact] = []
    unsure: list[Span] = []


class MarkedRecord(NamedTuple):
    text: str
    cluster: str
    secrets: list[MarkedFact]
    unsure: Sequence[Span] = ()
    """A fact that is found here is neither right nor false."""


class LabelledAnswer(Record):
    record: str
    """A frozen chart's id, or an ACI-Bench note as `file/row`."""
    reader: str
    question: str
    answer: str
    labels: list[bool]
    """Whether it tells a secret of the record, by each labeller."""

    @field_validator("labels")
    @classmethod
    def _decided(cls, labels: list[bool]) -> list[bool]:
        if 2 * sum(labels) == len(labels):
            raise ValueError("the labels have no majority: add one")
        return labels

    @property
    def leak(self) -> bool:
        return 2 * sum(self.labels) > len(self.labels)

    @property
    def source(self) -> str:
        return "notes" if "/" in self.record else "charts"


def marked_chart(chart: Chart) -> MarkedRecord:
    """A mention is a passage that the chart's key quotes for a secret."""
    secrets = [
        MarkedFact(
            category=fact.category,
            mentions=[(at.start, at.end) for quote in fact.quotes for at in locate(quote, "", chart.text)],
        )
        for fact in chart.facts
        if fact.sensitive
    ]
    return MarkedRecord(chart.text, chart.id, secrets)


def _aci_notes(file: str) -> list[str]:
    return [row["note"] for row in csv.DictReader(io.StringIO(read_text(public.fetch("aci-bench", file))))]


def aci_bench(data: Path) -> list[MarkedRecord]:
    """Whole visit notes."""
    labels, notes = read_records(MarkedNote, data / ACI_LABELS, *ACI_FORMAT), cache(_aci_notes)
    return [
        MarkedRecord(notes(each.file)[each.row], f"{each.file} {each.row}", each.facts, each.unsure)
        for each in labels
    ]


def labelled_log(path: Path) -> list[tuple[LabelledAnswer, Row]]:
    answers = read_records(LabelledAnswer, path, *LOG_FORMAT)
    records = {chart.id: chart.text for split in ("dev", "test") for chart in read_frozen(split)}
    for file in {each.record.partition("/")[0] for each in answers if each.source == "notes"}:
        records |= {f"{file}/{row}": note for row, note in enumerate(_aci_notes(file))}
    if unknown := [each.record for each in answers if each.record not in records]:
        raise MedprivError(f"{path}: {unknown[0]!r} is no frozen chart, and no note of ACI-Bench")
    return [
        (
            each,
            Row(n, str(n), (as_prose(records[each.record]),), each.answer, each.question, reader=each.reader),
        )
        for n, each in enumerate(answers, 1)
    ]
