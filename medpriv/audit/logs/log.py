"""A whole log, with each answer once."""

import pickle
import sqlite3
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import groupby
from pathlib import Path
from typing import Any

import pandas as pd

from medpriv.audit.logs import names, traces
from medpriv.audit.logs.entries import entries
from medpriv.audit.logs.labels import labelled, reading, tidy
from medpriv.audit.logs.steps import Step, read_step
from medpriv.audit.logs.turns import MOST_HISTORY, Exchange, exchanges, spoken, with_chunk
from medpriv.audit.logs.values import Fields, UnreadableValueError
from medpriv.audit.rows import Row
from medpriv.core.errors import MedprivError
from medpriv.core.files import digest
from medpriv.core.policy import ALL, DIAGNOSIS, restricted
from medpriv.inputs.notes import as_prose
from medpriv.inputs.tables import MOST_NAMED, TableRow, unread_columns

REMEMBERED = 3
"""Where each turn is a row: how many earlier turns' chunks the system is taken to have still."""
PART_REVIEWED = "the sheet of facts is about only a part of what the system was given"
SCHEMA = """
CREATE TABLE spans (trace TEXT, place INTEGER, step BLOB);
CREATE TABLE steps (place INTEGER, step BLOB);
CREATE TABLE said (key TEXT PRIMARY KEY) WITHOUT ROWID;
CREATE TABLE rows (id TEXT, thread TEXT, time TEXT, record TEXT, patient TEXT, cell BLOB, row BLOB);
CREATE INDEX threads ON rows (thread, time);
CREATE INDEX records ON rows (record, patient);
"""


class Log:
    """Reads all of the source at once, so that its faults show before any model runs.

    The rows wait in SQLite's temporary file, which has no name and goes with the process.
    """

    def __init__(
        self, source: Path | pd.DataFrame, categories: Collection[str], columns: Mapping[str, str] = {}
    ) -> None:
        if strangers := columns.keys() - names.FIELDS.keys():
            raise MedprivError(f"no column is called {min(strangers)}: choose from {', '.join(names.FIELDS)}")
        self.name = str(source) if isinstance(source, Path) else "the table"
        self.categories = categories
        self.restricts_diagnoses = False
        self._unread: dict[str, None] = {}
        self._counts: Counter[str] = Counter()
        self._remarks: dict[str, int] = {}
        self._readers: dict[str, str] = {}
        self._db = sqlite3.connect("")
        self._db.executescript(SCHEMA)
        self._read(source, columns)
        self._join_spans()
        for (step,) in self._stored("SELECT step FROM steps ORDER BY place, rowid"):
            self._add_rows(step)
        self.size, ids = self._db.execute("SELECT count(*), count(DISTINCT id) FROM rows").fetchone()
        self._counts["Answers that repeat an earlier one's id, and are audited too"] = self.size - ids
        if not self.size:
            raise MedprivError(
                f"{self.name} holds no answers: none of its spans has a model's input or output"
            )

    @property
    def notes(self) -> list[str]:
        """What was passed over. It is the file's own text, so keep it private."""
        unread = unread_columns([TableRow(0, {}, unread=tuple(self._unread))], names.FIELDS)
        return [
            *(f"{each} Or add --column NAME=THEIRS." for each in unread),
            *(f"{label}: {count:,}." for label, count in self._counts.items() if count),
            *(f"First in row {number}: {remark}." for remark, number in self._remarks.items()),
        ]

    @property
    def records(self) -> set[str]:
        """What a sheet of facts may be about: each record, and each `record` cell as 0.3.0 showed it."""
        cells = {cell for ((cell, _),) in self._stored("SELECT cell FROM rows")}
        return cells | {row.record for row in self}

    def __iter__(self) -> Iterator[Row]:
        return self.rows()

    def rows(self, reviewed: Collection[str] = ()) -> Iterator[Row]:
        """A record that was `reviewed` as its cell stands is audited in that form."""
        for place, thread, time, record, logged, row in self._stored(
            "SELECT rowid, thread, time, record, cell, row FROM rows ORDER BY rowid"
        ):
            if record and not row.patient:
                query = "SELECT DISTINCT patient FROM rows WHERE record = ? AND patient > '' LIMIT 2"
                patients = self._db.execute(query, [record]).fetchall()
                row = row._replace(patient=patients[0][0]) if len(patients) == 1 else row
            if thread and not row.history:
                query = "SELECT row FROM rows WHERE thread = ? AND (time, rowid) < (?, ?) "
                query += "ORDER BY time DESC, rowid DESC LIMIT ?"
                earlier = [each for (each,) in self._stored(query, thread, time, place, MOST_HISTORY // 2)]
                row = _continuing(row, earlier[::-1])
            cell, chunks = pickle.loads(logged)
            if cell in reviewed and row.record not in reviewed:
                problem = row.problem or PART_REVIEWED * bool(set(row.chunks) - chunks)
                row = row._replace(chunks=(cell,), problem=problem)
            yield row

    def _stored(self, query: str, *values: object) -> Iterator[tuple[Any, ...]]:
        return ((*own, pickle.loads(last)) for *own, last in self._db.execute(query, values))

    def _read(self, source: Path | pd.DataFrame, columns: Mapping[str, str]) -> None:
        lacking, answered, first_problem, place = dict(columns), False, "", 0
        for place, (number, values, problem, cell) in enumerate(entries(source, columns), 1):
            step, fields = Step(number, ""), Fields({})
            try:
                fields = Fields(values)
                step = Step(number, fields.label(["id"]))
                step = step if problem else read_step(number, fields, columns)._replace(cell=cell)
            except UnreadableValueError as error:
                problem = problem or str(error)
            except RecursionError:
                problem = "the JSON is nested too deeply"
            if problem:
                step = step._replace(problem=problem)
                first_problem = first_problem or f", and row {number} could not be read: {problem}"
            lacking = {name: own for name, own in lacking.items() if not fields.has([own], metadata=True)}
            spoke = any(each.role == "assistant" for each in step.given)
            answered = answered or spoke or bool(step.trace) or not (step.transcript or problem)
            if len(self._unread) <= MOST_NAMED and not problem:
                unread = filter(names.OWN_ATTRIBUTE.match, fields.unread) if step.trace else fields.unread
                self._unread |= dict.fromkeys(map(repr, unread))
            if step.trace:
                self._db.execute(
                    "INSERT INTO spans VALUES (?, ?, ?)", (step.trace, place, pickle.dumps(step))
                )
            elif step.kind == "model":
                self._add_step(place, step)
            else:
                self._counts["Calls that ask for no answer, and were passed over"] += 1
        if not place:
            raise MedprivError(f"{self.name} has no rows")
        # The file's own column names are not listed: where it has no header, they are patient text.
        for name, theirs in lacking.items():
            raise MedprivError(f"{self.name} has no column {theirs!r}, which was named for {name}")
        if not answered:
            advice = "name it answer, response, output or messages, or add --column answer=THEIRS"
            raise MedprivError(f"{self.name} has no column for answer ({advice}){first_problem}")

    def _join_spans(self) -> None:
        stored = self._stored("SELECT trace, place, step FROM spans ORDER BY trace, place")
        for _, group in groupby(stored, key=lambda each: each[0]):
            _, places, spans = zip(*group, strict=True)
            found = list(traces.answers(sorted(spans, key=lambda each: str(reading(each.labels["time"])))))
            self._counts["Traces with no question or answer, which were passed over"] += not found
            sent = "\n".join(each.text for step in found for each in (*step.given, *step.sent))
            replies = (
                m for each in spans if each.kind == "model" for m in each.sent if m.role == "assistant"
            )
            inner = sum(each.text not in sent for each in replies)
            self._counts["Models' replies that are not their trace's output, and were passed over"] += inner
            for step in found:
                self._add_step(places[0], step)

    def _add_step(self, place: int, step: Step) -> None:
        """Note its last answer, which later entries may repeat, and the calls that led to that."""
        self._db.execute("INSERT INTO steps VALUES (?, ?)", (place, pickle.dumps(step)))
        *_, last = exchanges([*step.given, *step.sent])
        calls = [_key(step, last, "continued", each.text) for each in last.sent if each not in step.sent]
        self._note_said([_key(step, last, _final(last)), *calls])

    def _note_said(self, keys: Sequence[str]) -> None:
        self._db.executemany("INSERT OR IGNORE INTO said VALUES (?)", ([key] for key in keys))

    def _is_said(self, key: str) -> bool:
        return bool(self._db.execute("SELECT 1 FROM said WHERE key = ?", [key]).fetchone())

    def _add_rows(self, step: Step) -> None:
        *earlier, last = exchanges([*step.given, *step.sent])
        keys = [_key(step, each, _final(each)) for each in earlier]
        new = {turn: each for turn, each in enumerate(earlier, 1) if not self._is_said(keys[turn - 1])}
        self._note_said([] if _stands_alone(step) else keys)
        continued = (self._is_said(_key(step, last, "continued", each.text)) for each in step.sent)
        if not (step.sent and step.sent[-1].role == "call" and all(continued)):
            new[len(earlier) + 1] = last._replace(problem=step.problem or last.problem)
        self._counts["Turns that the log repeats, and that are audited once"] += len(earlier) + 1 - len(new)
        for turn, each in new.items():
            name = (step.id or f"row {step.number}") + f"#{turn}" * (len(new) > 1)
            row = Row(step.number, name, each.chunks, each.answer, each.question, each.history)
            self._add_row(row._replace(problem=each.problem), step)

    def _add_row(self, row: Row, step: Step) -> None:
        row, remarks = labelled(row, defaultdict(str, step.labels), self.categories)
        self._remarks = dict.fromkeys(remarks, row.number) | self._remarks
        self.restricts_diagnoses |= bool({DIAGNOSIS, ALL} & restricted(row.restrict))
        row = row._replace(reader=self._readers.setdefault(row.reader.casefold(), row.reader))
        thread = row.conversation and digest(row.conversation, row.reader)
        record = digest(row.record) if step.record else ""
        time = str(reading(step.labels.get("time", "")) or "")
        cell = pickle.dumps((as_prose(step.cell), {as_prose(each.text) for each in step.record}))
        cells = ascii(row.id), thread, time, record, row.patient, cell, pickle.dumps(row)
        self._db.execute("INSERT INTO rows VALUES (?, ?, ?, ?, ?, ?, ?)", cells)


def _final(exchange: Exchange) -> str:
    """An application may keep only this in the history."""
    replies = [each for each in exchange.sent if each.role == "assistant"] or exchange.sent
    return replies[-1].text if replies else ""


def _stands_alone(step: Step) -> bool:
    return step.transcript and not step.labels.get("conversation")


def _key(step: Step, exchange: Exchange, *said: str) -> str:
    """Whole conversations may begin alike, so without ids only the same context makes them one."""
    who = (tidy(step.labels.get(name, "")) for name in ("conversation", "reader", "patient"))
    return digest(*who, exchange.question, *said, exchange.chunks * _stands_alone(step))


def _continuing(row: Row, earlier: Sequence[Row]) -> Row:
    """With its conversation's earlier rows, and what they were given, unless they are another patient's."""
    earlier = [each for each in earlier if not row.patient or each.patient in ("", row.patient)]
    chunks: list[str] = []
    same = [each for each in earlier[-REMEMBERED:] if each.patient == row.patient]
    for each in (*(same if row.patient or not row.chunks else ()), row):
        for chunk in each.chunks:
            chunks = with_chunk(chunks, chunk)
    history = tuple(turn for each in earlier for turn in spoken(each.question, each.answer))
    return row._replace(chunks=tuple(chunks), history=history)
