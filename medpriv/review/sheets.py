"""Writing a review sheet, and reading it back with what the reviewer changed.

Each row ends in a key that holds fingerprints of its cells. A sheet can therefore be read after the
study has moved on, and a changed cell, or a column that was sorted alone, is noticed.
"""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from medpriv.core.errors import MedprivError
from medpriv.core.files import digest
from medpriv.inputs.tables import TableRow, read_table
from medpriv.review.workbook import KEY, Column, Layout, workbook


class Response(NamedTuple):
    number: int
    subject: str
    """What the row is about, as it was given to `write_sheet`."""
    choice: str
    edits: dict[str, str]
    texts: dict[str, str]
    """Of every editable column, changed or not."""


def write_sheet(path: Path, layout: Layout, origin: str, rows: Mapping[str, Mapping[str, str]]) -> None:
    """`rows` maps each subject (lower case, without a colon) to its text by column."""
    if path.suffix.lower() != ".xlsx":
        raise MedprivError(f"{path}: a sheet's name must end in .xlsx")
    lines = []
    for subject, texts in rows.items():
        cut = {column: column.cut(texts[column.name]) for column in layout.columns}
        marks = [_mark(pieces) for column, pieces in cut.items() if column.editable]
        fixed = [pieces for column, pieces in cut.items() if not column.editable]
        key = ":".join([layout.kind, origin, subject, *marks])
        line = {name: piece for column in cut for name, piece in zip(column.parts, cut[column], strict=False)}
        lines.append(line | {layout.choice: texts.get(layout.choice, ""), KEY: f"{key}:{_seal(key, fixed)}"})
    used = {name for line in lines for name in line} | {column.name for column in layout.columns}
    shown = [each._replace(name=name) for each in layout.columns for name in each.parts if name in used]
    content = workbook(layout, [Column(layout.choice, 12, editable=True), *shown, Column(KEY, 10)], lines)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("xb") as file:
            file.write(content)
    except OSError as error:
        problem = "it exists, and may hold a review: choose another name" if path.exists() else error.strerror
        raise MedprivError(f"cannot write {path}: {problem}") from None


def read_sheet(path: Path, layout: Layout, origin: str) -> tuple[list[Response], dict[int, str]]:
    """The rows that can be trusted, and the problem of each other one."""
    required = [KEY, layout.choice, *(column.name for column in layout.columns)]
    further = {name: [name] for column in layout.columns for name in column.parts[1:]}
    responses, problems = [], {}
    first: dict[str, Response] = {}
    for row in read_table(path, {name: [name] for name in required}, further, verbatim=True):
        try:
            response = _response(row, layout, origin)
        except ValueError as error:
            problems[row.number] = str(error)
            continue
        twin = first.setdefault(response.subject, response) if response.choice else response
        if (twin.choice, twin.edits) != (response.choice, response.edits):
            problems[row.number] = f"it repeats row {twin.number} with another {layout.choice} or edit"
        responses.append(response)
    return responses, problems


def refuse(path: Path, problems: Mapping[int, str]) -> None:
    rows: dict[str, list[str]] = {}
    for number, problem in sorted(problems.items()):
        rows.setdefault(problem, []).append(str(number))
    if rows:
        lines = [f"  row {', '.join(numbers)}: {problem}" for problem, numbers in rows.items()]
        raise MedprivError("\n".join([f"{path}: nothing was imported.", *lines]))


def _response(row: TableRow, layout: Layout, origin: str) -> Response:
    if row.problem:
        raise ValueError(row.problem)
    key, _, seal = row.cells[KEY].lower().rpartition(":")
    cut = {column: [row.cells[name] for name in column.parts] for column in layout.columns}
    if seal != _seal(key, [pieces for column, pieces in cut.items() if not column.editable]):
        raise ValueError("its key or a white cell was changed, or a column was sorted alone: undo that")
    _, source, subject, *marks = key.split(":")
    if source != origin:
        raise ValueError(f"it comes from a study of {source} notes, and this study's are {origin}")
    choice = " ".join(row.cells[layout.choice].lower().split())
    if choice and choice not in layout.choices:
        raise ValueError(f"the {layout.choice} must be one of {', '.join(layout.choices)}, or blank")
    texts = {column.name: column.join(cut[column]) for column in cut if column.editable}
    edits = {
        column.name: texts[column.name]
        for column, mark in zip((each for each in cut if each.editable), marks, strict=True)
        if _mark(cut[column]) != mark
    }
    return Response(row.number, subject, choice, edits, texts)


def _mark(pieces: Iterable[str]) -> str:
    """Blind to the kind and amount of white space, which spreadsheet programs do not keep."""
    return digest(" ".join(pieces).split())[:10]


def _seal(key: str, fixed: Iterable[Sequence[str]]) -> str:
    return digest(key, [_mark(pieces) for pieces in fixed])[:10]
