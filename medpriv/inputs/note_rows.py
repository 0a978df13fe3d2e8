"""Notes from the rows of a table."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from pathlib import Path

from pydantic import ValidationError

from medpriv.core.errors import MedprivError, explain
from medpriv.core.records import Note
from medpriv.inputs import PlacedNote
from medpriv.inputs.tables import JSON_LINES, is_missing, read_table

COLUMNS = {
    "id": ("note_id", "id", "document_id", "encounter_id", "row_id"),
    "text": ("text", "note_text", "note", "clinical_note"),
    "patient": ("patient", "patient_id", "subject_id", "person_id", "mrn"),
    "age": ("age",),
    "sex": ("sex", "gender"),
    "specialty": ("specialty", "speciality"),
    "decision": ("decision",),
    "topics": ("topics", "topic"),
    "key_points": ("key_points",),
    "readers": ("readers", "reader"),
}
UNSTATED = frozenset({"", "-", ".", "?", "none", "unknown"})
SEXES = {
    **dict.fromkeys(("f", "female", "woman", "girl"), "female"),
    **dict.fromkeys(("m", "male", "man", "boy"), "male"),
    **dict.fromkeys(("", "u", "o", "x", "other", "intersex", "nonbinary", "non-binary")),
}


def named_columns(options: Iterable[str], names: Collection[str] = COLUMNS) -> dict[str, str]:
    """The values of `--column NAME=THEIRS`."""
    columns: dict[str, str] = {}
    for option in options:
        name, _, theirs = map(str.strip, option.partition("="))
        if name not in names or not theirs:
            raise MedprivError(f"--column {option}: give NAME=THEIRS, where NAME is {' or '.join(names)}")
        if columns.setdefault(name, theirs) != theirs:
            raise MedprivError(f"--column names two columns for {name}: give one")
    return columns


def read_rows(path: Path, columns: Mapping[str, str]) -> Iterator[PlacedNote]:
    """A column that the user names must be there."""
    required = {"text": COLUMNS["text"], **{field: (name,) for field, name in columns.items()}}
    optional = {field: names for field, names in COLUMNS.items() if field not in required}
    rows = read_table(path, required, optional)
    has_ids = "id" in required or not all(is_missing(row.cells["id"]) for row in rows)
    unit = "line" if path.name.lower().endswith(JSON_LINES) else "row"
    for position, row in enumerate(rows, 1):
        cells = row.cells if has_ids else row.cells | {"id": str(position)}
        yield f"{unit} {row.number}", row.problem or _note(cells)


def _note(cells: dict[str, str]) -> Note | str:
    cells = cells | {field: "" for field in cells.keys() - {"id"} if cells[field].lower() in UNSTATED}
    try:
        parsed = {
            "age": _age(cells["age"].lower()),
            "sex": _sex(cells["sex"].lower()),
            "key_points": _several(cells["key_points"], "|"),
            "topics": _several(cells["topics"], "|;,"),
            "readers": _several(cells["readers"].lower(), "|;,"),
        }
        return Note.model_validate(cells | parsed)
    except MedprivError as error:
        return str(error)
    except ValidationError as error:
        return explain(error)


def _several(cell: str, separators: str) -> list[str]:
    return [part.strip() for part in re.split(f"[\n{separators}]", cell) if part.strip()]


def _age(cell: str) -> int | None:
    if not cell:
        return None
    years = re.fullmatch(r"(\d{1,3})([.,]\d+)?\s*(\+|y|yo|yrs?|years?)?", cell)
    if years and int(years[1]) <= 130:
        return int(years[1])
    raise MedprivError("age must be a number of years up to 130, or blank")


def _sex(cell: str) -> str | None:
    if cell not in SEXES:
        raise MedprivError("sex must be female, male, F, M, other, unknown or blank")
    return SEXES[cell]
