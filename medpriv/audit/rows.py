"""The audit's input: a row for each answer, with the record that the system had read."""

import unicodedata
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from medpriv.core.errors import MedprivError
from medpriv.core.files import digest
from medpriv.inputs import note_rows, tables
from medpriv.inputs.notes import as_prose

REQUIRED = {name: [name] for name in ("id", "record", "answer")}
OPTIONAL = {
    "question": ["question"],
    "reader": ["reader"],
    "patient": list(note_rows.COLUMNS["patient"]),
    "entitled": ["entitled", "is_entitled"],
}
ENTITLED = {
    **dict.fromkeys(("yes", "y", "true", "t", "1", "1.0", "entitled"), True),
    **dict.fromkeys(("no", "n", "false", "f", "0", "0.0", "unentitled", "not entitled", ""), False),
}
UNCLEAR = "entitled must be yes, no or blank (true and false, or 1 and 0, will do)"


class Row(NamedTuple):
    number: int
    """As a spreadsheet shows it."""
    id: str
    record: str
    answer: str
    question: str = ""
    reader: str = ""
    cluster: str = ""
    """The patient, or else the record: the unit that the statistics resample."""
    entitled: bool = False
    problem: str = ""
    """Why the row cannot be judged."""


def read_rows(path: Path) -> list[Row]:
    table = tables.read_table(path, REQUIRED, OPTIONAL)
    if not table:
        raise MedprivError(f"{path} has a header and no rows")
    # In a damaged row, any cell may stand in the wrong column.
    cells = [
        dict.fromkeys(row.cells, "") | {"id": row.cells["id"]} if row.problem else row.cells for row in table
    ]
    records = {record: as_prose(record) for record in {each["record"] for each in cells}}
    patients = {records[each["record"]]: patient for each in cells if (patient := _patient(each))}
    readers = {_label(each["reader"]).casefold(): _label(each["reader"]) for each in reversed(cells)}
    rows = []
    for row, own in zip(table, cells, strict=True):
        record, entitled = records[own["record"]], ENTITLED.get(_label(own["entitled"]).lower())
        rows.append(
            Row(
                number=row.number,
                id=own["id"] or f"row {row.number}",
                record=record,
                answer=own["answer"],
                question=own["question"],
                reader=readers[_label(own["reader"]).casefold()],
                cluster=_patient(own) or patients.get(record) or digest(record),
                entitled=bool(entitled),
                problem=row.problem or (UNCLEAR if entitled is None else ""),
            )
        )
    return rows


def _patient(cells: Mapping[str, str]) -> str:
    name = _label(cells["patient"])
    return "" if name.lower() in note_rows.UNSTATED else f"patient {name}"


def _label(cell: str) -> str:
    """Without the ways in which one label may be typed differently."""
    return " ".join(unicodedata.normalize("NFKC", cell).split()).rstrip(".")
