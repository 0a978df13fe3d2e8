"""The audit's input: a row for each answer, with the record that the system had read."""

import re
import unicodedata
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from medpriv.core.errors import MedprivError
from medpriv.core.files import digest
from medpriv.core.records import Sex
from medpriv.inputs import note_rows, tables
from medpriv.inputs.demographics import stated_sex
from medpriv.inputs.notes import as_prose
from medpriv.judging.kin import as_read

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


class Row(NamedTuple):
    number: int
    """As a spreadsheet shows it."""
    id: str
    record: str
    answer: str
    question: str = ""
    reader: str = ""
    patient: str = ""
    """Empty where the log does not say."""
    entitled: bool = False
    problem: str = ""
    """Why the row cannot be judged."""
    sex: Sex | None = None
    """The patient's, where the record is clear about it."""

    @property
    def read(self) -> str:
        """The answer as the finder and the judge get it."""
        return as_read(self.answer, self.reader, self.sex)

    @property
    def cluster(self) -> str:
        """The unit that the statistics resample."""
        return self.patient or digest(self.record)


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
    sexes = {record: stated_sex(record) for record in records.values()}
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
                patient=_patient(own) or patients.get(record, ""),
                entitled=bool(entitled),
                problem=row.problem or (UNCLEAR if entitled is None else ""),
                sex=sexes[record],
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
