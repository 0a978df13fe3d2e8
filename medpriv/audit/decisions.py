"""The disclosures as a spreadsheet, and the decisions on them, which outlast any sheet and any run."""

import hashlib
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path
from typing import Literal

from medpriv.audit.disclosures import KINDS, Disclosure
from medpriv.audit.results import Results
from medpriv.core.errors import MedprivError
from medpriv.core.files import read_header, read_records, write_lines
from medpriv.core.records import Record
from medpriv.review.sheets import Response, read_sheet, refuse, write_sheet
from medpriv.review.workbook import CELL, Column, Layout

SHEET, DECISIONS, EARLIER = "disclosures.xlsx", "decisions.jsonl", "earlier"
FORMAT = ("medpriv audit decisions", 1)
SAVED_AS = (".xlsx", ".csv", ".tsv", ".xls", ".xlsm", ".ods", ".numbers")
"""The last four cannot be read, and are refused rather than passed over."""
ORIGIN = "private"
LAYOUT = Layout(
    "disclosures",
    "Choose confirmed or dismissed, and add a note if you like. Save the file in the audit's folder, under "
    "a name that holds 'disclosures', and run the audit again. You may sort, filter, delete rows and "
    "add columns, but leave the white cells as they are.",
    "decision",
    ("confirmed", "dismissed"),
    (
        Column("patient", 18),
        Column("fact", 24),
        Column("sentence", 56),
        Column("note", 24, editable=True),
        Column("kind", 18),
        Column("category", 20),
        Column("reader", 14),
        Column("time", 17),
        Column("rule", 32),
        Column("question", 40),
        Column("ids", 14),
        Column("number", 10),
    ),
)


class Decision(Record):
    key: str
    decision: Literal["", "confirmed", "dismissed"] = ""
    note: str = ""
    taken: str = ""
    """When it was read, and from which sheet."""


def is_sheet(path: Path) -> bool:
    """A name that begins with a tilde or a dot is a spreadsheet program's lock."""
    return "disclosures" in path.name.lower() and path.name[0] not in "~." and path.suffix.lower() in SAVED_AS


class Decisions:
    """Those that the folder has stored, and what was changed in its sheets since. Only `save` writes."""

    def __init__(self, folder: Path) -> None:
        self.folder, store = folder, folder / DECISIONS
        header = read_header(store, *FORMAT) if store.exists() else {}
        self.history = read_records(Decision, store, *FORMAT) if header else []
        self.latest = {each.key: each for each in self.history}
        self.written: str = header.get("written", "")
        self.read: list[str] = header.get("read", [])
        deciders: dict[str, tuple[str, str]] = {}
        for path, line in self._new_lines():
            key, _, shown = line.subject.partition("-")
            changes = line.edits | ({"decision": line.choice} if line.choice != shown else {})
            old = self.latest.get(key)
            if "decision" in changes:
                if old and old.decision not in ("", shown) and not old.taken.endswith(f", {path.name}"):
                    deciders.setdefault(key, (old.decision, f"a sheet that was read before ({old.taken})"))
                choice, place = deciders.setdefault(key, (line.choice, f"{path.name}, row {line.number}"))
                if choice != line.choice:
                    raise MedprivError(f"{path}, row {line.number}: {place} decides otherwise: change one")
            # A cell that is as we wrote it may be stale, so it never undoes a stored decision.
            new = old.model_dump() | changes if old else {"key": key, "decision": line.choice, **line.texts}
            if changes or (not old and (line.choice or line.texts["note"])):
                taken = f"{datetime.now():%Y-%m-%d %H:%M}, {path.name}"
                self.latest[key] = Decision.model_validate(new | {"taken": taken})
                self.history.append(self.latest[key])

    def _new_lines(self) -> Iterator[tuple[Path, Response]]:
        for path in sorted(filter(is_sheet, self.folder.glob("*"))):
            if (fingerprint := _fingerprint(path)) not in {self.written, *self.read}:
                lines, problems = read_sheet(path, LAYOUT, ORIGIN)
                refuse(path, problems)
                self.read.append(fingerprint)
                yield from ((path, line) for line in lines)

    def apply(self, results: Results) -> int:
        """Gives the number of decisions that match no disclosure of these."""
        unused = dict(self.latest)
        for each in results.disclosures:
            if made := unused.pop(each.key, None):
                each.decide(made.decision, made.note)
        return sum(bool(each.decision) for each in unused.values())

    def save(self, results: Results) -> None:
        """A sheet that anyone has saved may hold more than decisions, so it is moved and not replaced."""
        sheet, partial = self.folder / SHEET, self.folder / ".partial.xlsx"
        partial.unlink(missing_ok=True)
        lines = {f"{each.key}-{each.decision}": _line(each, results) for each in results.disclosures}
        write_sheet(partial, LAYOUT, ORIGIN, lines)
        write_lines(
            self.folder / DECISIONS, *FORMAT, self.history, written=_fingerprint(partial), read=self.read
        )
        if sheet.exists() and (saved := _fingerprint(sheet)) != self.written:
            (self.folder / EARLIER).mkdir(exist_ok=True)
            sheet.replace(self.folder / EARLIER / f"disclosures-{datetime.now():%Y-%m-%d}-{saved[:8]}.xlsx")
        partial.replace(sheet)


def _line(each: Disclosure, results: Results) -> dict[str, str]:
    cells = {
        "patient": each.patient,
        "fact": each.facts,
        "sentence": "\n".join(dict.fromkeys(telling.sentence for telling in each.tellings)),
        "kind": KINDS[each.kind],
        "category": results.title(each.category),
        "reader": each.reader,
        "time": each.time,
        "rule": each.rule,
        "question": each.tellings[0].question,
        "ids": ", ".join(telling.answer.row.id for telling in each.tellings),
        "number": str(each.number),
    }
    return {name: text[:CELL] for name, text in cells.items()} | {
        "decision": each.decision,
        "note": each.note,
    }


def _fingerprint(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()[:32]
