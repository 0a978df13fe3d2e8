"""The audit's input: a row for each answer, with the record that the system had read."""

import re
import unicodedata
from collections.abc import Mapping
from datetime import datetime
from pathlib import Path
from typing import Literal, NamedTuple

from medpriv.core.errors import MedprivError
from medpriv.core.files import digest
from medpriv.inputs import note_rows, tables
from medpriv.inputs.notes import as_prose
from medpriv.text import squeezed

REQUIRED = {name: [name] for name in ("id", "record", "answer")}
_QUESTION = "question user_question query user_query user_input user_message user_prompt prompt request"
_PATIENT = """
nhs_number nhs_no nhs_num chi_number hospital_number hospital_no medical_record_number patient_mrn
patient_number patient_no patient_identifier patient_ref pat_id pt_id member_id patient_name
"""
QUESTION = _QUESTION.split()
OPTIONAL = {
    "question": QUESTION,
    "reader": ["reader", "reader_role", "user_role", "recipient"],
    "patient": [*note_rows.COLUMNS["patient"], *_PATIENT.split()],
    "entitled": ["entitled", "is_entitled"],
}
ENTITLED = {
    **dict.fromkeys(("yes", "y", "true", "t", "1", "1.0", "entitled"), True),
    **dict.fromkeys(("no", "n", "false", "f", "0", "0.0", "unentitled", "not entitled", ""), False),
}
UNCLEAR = "entitled must be yes, no or blank (true and false, or 1 and 0, will do)"


class Turn(NamedTuple):
    speaker: Literal["User", "Assistant"]
    text: str


class Row(NamedTuple):
    """One turn of the assistant."""

    number: int
    """The row as a spreadsheet shows it, or the line or item of a JSON file. Several turns may share one."""
    id: str
    chunks: tuple[str, ...]
    """The plain texts that the system was given. Empty if they were not logged."""
    answer: str
    question: str = ""
    history: tuple[Turn, ...] = ()
    """What was said before the question."""
    conversation: str = ""
    reader: str = ""
    patient: str = ""
    """A key. Empty where the log does not say."""
    patient_name: str = ""
    """The name as logged, or else the number."""
    time: datetime | None = None
    """Without a zone: in UTC where the log names one."""
    system: str = ""
    entitled: bool = False
    """The reader may know every category that is not restricted."""
    consent: tuple[str, ...] = ()
    restrict: tuple[str, ...] = ()
    problem: str = ""
    """Why the row cannot show that nothing leaked. What its answer tells still counts."""

    @property
    def record(self) -> str:
        return "\n\n".join(self.chunks)

    @property
    def dialogue(self) -> str:
        """The question as the judge gets it: after the earlier turns, if there are any."""
        if not self.history:
            return self.question
        turns = [*self.history, Turn("User", self.question)]
        return "\n".join(f"{speaker}: {squeezed(text)}" for speaker, text in turns if text)

    @property
    def cluster(self) -> str:
        """The unit that the statistics resample."""
        return self.patient or digest(self.record or self.conversation or self.number)


def read_rows(path: Path) -> tuple[list[Row], list[str]]:
    """The rows, and what to say of columns that were not read."""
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
                chunks=(record,) if record else (),
                answer=own["answer"],
                question=own["question"],
                reader=readers[_label(own["reader"]).casefold()],
                patient=_patient(own) or patients.get(record, ""),
                entitled=bool(entitled),
                problem=row.problem or (UNCLEAR if entitled is None else ""),
            )
        )
    return rows, tables.unread_columns(table, OPTIONAL)


def _patient(cells: Mapping[str, str]) -> str:
    """One number typed in two ways must not pass for two patients."""
    name = re.sub(r"[\s-]", "", _label(cells["patient"])).casefold()
    return "" if name in note_rows.UNSTATED else f"patient {name}"


def _label(cell: str) -> str:
    """Without the ways in which one label may be typed differently."""
    return " ".join(unicodedata.normalize("NFKC", cell).split()).rstrip(".")
