"""The one reader of users' tables: finds the header, and gives every cell as text."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from datetime import datetime, time
from functools import lru_cache, partial
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from medpriv.core.errors import MedprivError
from medpriv.inputs import grids
from medpriv.inputs.grids import Grid, GridLine, Unreadable

Columns = Mapping[str, Sequence[str]]
"""For each field, the column names that are accepted, the preferred one first."""

JSON = (".json", ".json.gz")
JSON_LINES = (".jsonl", ".ndjson", ".jsonl.gz", ".ndjson.gz")
SUFFIXES = (".csv", ".tsv", ".xlsx", ".parquet", ".csv.gz", ".tsv.gz", *JSON_LINES)
MOST_NAMED = 20
LONGEST_NAME = 500
SHIFTED = "more cells than the header has: put quotes around text with delimiters"
MISSING = re.compile(
    r"|n/?a|<na>|-?nan|(?-i:NaT|\\N)|null|\(null\)|\[null\]|#n/a|#name\?|#div/0!|Err:5\d\d"
    r"|#(?:value|ref|num|null|spill|calc|error|field|blocked|unknown)!",
    re.IGNORECASE,
)


class TableRow(NamedTuple):
    number: int
    """The row as a spreadsheet shows it, or the line of a JSON Lines file."""
    cells: dict[str, str]
    """Every field, without surrounding white space. Blank and absent ones are empty."""
    problem: str = ""
    """Why this row cannot be trusted. The others still can."""
    unread: tuple[str, ...] = ()
    """The columns in which it has a value that no field takes."""


def is_missing(cell: str) -> bool:
    """Whether this is how R, pandas, a database or a spreadsheet writes that there is no value."""
    return bool(MISSING.fullmatch(cell))


def unread_columns(rows: Sequence[TableRow], fields: Iterable[str]) -> list[str]:
    """A sentence that names them, if there are any. It is the file's own text, so keep it private."""
    names = list(dict.fromkeys(name for row in rows for name in row.unread))
    listed = ", ".join(name[:40] for name in names[:MOST_NAMED]) + ", ..." * (len(names) > MOST_NAMED)
    advice = f"To have one read, give it one of these names: {', '.join(fields)}."
    return [f"Columns that were not read: {listed}. {advice}"] * bool(names)


def read_table(
    path: Path,
    required: Columns,
    optional: Columns = {},  # noqa: B006
    *,
    verbatim: bool = False,
) -> list[TableRow]:
    """The rows of a CSV, TSV, XLSX, JSON Lines or Parquet file, without the blank ones.

    A cell such as `NA` is blank, unless it is an id or the table is read `verbatim`.
    """
    table = _Table(path, required, {**required, **optional}, verbatim)
    if path.name.lower().endswith(JSON_LINES):
        return table.objects()
    header, lines = table.body()
    table.require(found := table.match(header))
    return [table.row(line, found, line.problem) for line in lines]


def read_lines(path: Path, expected: Columns, optional: Columns) -> Iterator[GridLine]:
    """The rows of a table or JSON file one at a time, with all their raw values. No column is required."""
    name = path.name.lower()
    if name.endswith(JSON_LINES) and not next(grids.lines(path), "").startswith("["):
        return grids.objects(path)
    if name.endswith((*JSON, *JSON_LINES)):
        return grids.items(path)
    return _Table(path, expected, {**expected, **optional}, verbatim=False).body()[1]


class _Table(NamedTuple):
    path: Path
    required: Columns
    fields: Columns
    verbatim: bool

    def match(self, header: Sequence[object]) -> dict[str, list[int]]:
        """For each field that is present, where its most preferred name stands."""
        names = [column_key(name) for name in header]
        found: dict[str, list[int]] = {}
        for field, accepted in self.fields.items():
            if name := next((name for name in map(column_key, accepted) if name in names), None):
                found[field] = [at for at, other in enumerate(names) if other == name]
        return found

    def header(self, grid: Iterable[GridLine]) -> tuple[tuple[int, int, int], int]:
        """The score and index of the row that is most like a header. A title may name a field too."""
        best = ((0, 0, 0), 0)
        for index, line in enumerate(islice(grid, grids.HEADER_ROWS)):
            found = self.match(line.values)
            filled = sum(not grids.is_blank(value) for value in line.values)
            score = (len(found.keys() & self.required.keys()), len(found), min(filled, 2))
            if found and score > best[0]:
                best = (score, index)
        return best

    def require(self, found: Mapping[str, object]) -> None:
        # The file's own column names are not listed: where it has no header, they are patient text.
        lacking = {field: " or ".join(names) for field, names in self.required.items() if field not in found}
        if wanted := [f"no column for {field} (name it {names})" for field, names in lacking.items()]:
            raise MedprivError(f"{self.path} has {', and '.join(wanted)}")

    def grid(self) -> Callable[[], Iterator[GridLine]]:
        """Each call reads the table from its start."""
        path, name = self.path, self.path.name.lower()
        if not name.endswith(SUFFIXES):
            raise MedprivError(
                f"{path} is not a kind of table that can be read: save it as {', '.join(SUFFIXES)}"
            )
        if name.endswith(".parquet"):
            return partial(grids.parquet, path)
        if name.endswith(".xlsx"):
            return self.sheet(grids.sheets(path)).__iter__
        marks = declared[1] if (declared := grids.SEP_LINE.match(next(grids.lines(path), ""))) else ",;\t|"
        best = max(marks, key=lambda mark: self.header(grids.delimited(path, mark))[0])
        return partial(grids.delimited, path, best)

    def sheet(self, sheets: Mapping[str, Grid]) -> Grid:
        scores = {title: self.header(grid)[0] for title, grid in sheets.items()}
        complete = [title for title, score in scores.items() if score[0] == len(self.required)]
        if len(complete) > 1:
            raise MedprivError(
                f"{self.path}: the sheets {', '.join(complete)} all have the columns: keep one"
            )
        return sheets[max(scores, key=lambda title: scores[title])] if sheets else []

    def body(self) -> tuple[Sequence[object], Iterator[GridLine]]:
        """The header's names, and the lines under it."""
        grid = self.grid()
        start = self.header(grid())[1]
        lines = islice(grid(), start, None)
        if not (header := next(lines, None)):
            raise MedprivError(f"{self.path} is empty")
        if repeated := self.repeated(self.match(names := header.values)):
            raise MedprivError(f"{self.path}, row {header.number}: {repeated}")
        # A delimiter after every row is harmless. After only some, it may be a comma that shifted the cells.
        width = max(len(names), min((len(line.values) for line in lines if not line.problem), default=0))

        def named(line: GridLine) -> GridLine:
            shifted = len(line.values) > width or not all(map(grids.is_blank, line.values[len(names) :]))
            return line._replace(names=names, problem=line.problem or SHIFTED * shifted)

        rows = islice(grid(), start + 1, None)
        return names, (named(line) for line in rows if line.values[: len(names)] != names)

    def objects(self) -> list[TableRow]:
        rows, seen = [], {}
        for line in grids.objects(self.path):
            found = self.match(line.names)
            seen.update(found)
            rows.append(self.row(line, found, line.problem or self.repeated(found)))
        if not rows:
            raise MedprivError(f"{self.path} is empty")
        if not seen and all(row.problem for row in rows):
            raise MedprivError(
                f"{self.path} is not JSON Lines: each line must be one whole, flat JSON object"
            )
        self.require(seen)
        return rows

    @staticmethod
    def repeated(found: Mapping[str, list[int]]) -> str:
        return "; ".join(f"more than one column for {field}" for field, at in found.items() if len(at) > 1)

    def row(self, line: GridLine, found: Mapping[str, list[int]], problem: str) -> TableRow:
        cells, values = dict.fromkeys(self.fields, ""), line.values
        for field, (at, *_) in found.items():
            cell = cell_text(values[at]) if at < len(values) else ""
            absent = is_missing(cell) if isinstance(cell, str) else cell == grids.ERROR
            if absent and field != "id" and not self.verbatim:
                continue
            if isinstance(cell, Unreadable):
                problem = problem or f"{field} {cell.reason}"
            else:
                cells[field] = cell
        taken = {at for places in found.values() for at in places}
        unread = tuple(
            f"column {at + 1} (no name)" if grids.is_blank(name) else repr(str(name))
            for at, (name, value) in enumerate(zip(line.names, values, strict=False))
            if at not in taken and not grids.is_blank(value)
        )
        return TableRow(line.number, cells, problem, unread)


def column_key(name: object) -> str:
    """The same however a column's name is typed."""
    return _key(name) if isinstance(name, str) and len(name) <= LONGEST_NAME else ""


@lru_cache(maxsize=4096)
def _key(name: str) -> str:
    return re.sub(r"[\s_.-]+", "", name).casefold()


def cell_text(value: object) -> str | Unreadable:
    if grids.is_blank(value):
        return ""
    match value:
        case Unreadable():
            return value
        case str() if re.search("[\ud800-\udfff]", value):
            return Unreadable("holds half of a Unicode character")
        case str():
            return re.sub(r"\r\n?", "\n", value).strip()
        case list() if not any(isinstance(item, list) for item in value):
            parts = [cell_text(item) for item in value]
            faults = [part for part in parts if isinstance(part, Unreadable)]
            return faults[0] if faults else "\n".join(str(part) for part in parts if part)
        case list() | dict() | tuple() | bytes():
            return Unreadable("is not text, a number or a list of them")
        case bool():
            return str(value).lower()
        case float() if value.is_integer():
            return str(int(value))
        case datetime() if value.time() == time():
            return str(value.date())
    return str(value)
