"""Each table format as numbered rows of raw values. `tables` gives them meaning."""

import csv
import gzip
import io
import json
import math
import re
import warnings
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from medpriv.core.errors import MedprivError
from medpriv.core.files import read_text

HEADER_ROWS = 50
MAX_BYTES = 500_000_000
STRAY = (
    "a quote that opens a cell seems to swallow the cells or rows after it: "
    "double the quotes within text, or save the table as XLSX or JSON Lines"
)
SEP_LINE = re.compile(r'"?sep=([^\w"\n])"?[,;\t]*\n', re.IGNORECASE)


@dataclass(frozen=True)
class Unreadable:
    """Stands for a cell's value. It matters only if the column is needed."""

    reason: str


ERROR = Unreadable("is a spreadsheet error")


class GridLine(NamedTuple):
    number: int
    values: Sequence[object]
    problem: str = ""
    names: Sequence[str] = ()
    """The keys of a JSON object."""


Grid = list[GridLine]


def is_blank(value: object) -> bool:
    if isinstance(value, str):
        return not value.strip()
    return value is None or (isinstance(value, float) and math.isnan(value))


def _check_size(path: Path, size: int | None = None) -> None:
    if not path.is_file():
        raise MedprivError(f"cannot read {path}: there is no such file")
    if (size or path.stat().st_size) > MAX_BYTES:
        raise MedprivError(f"{path} holds over {MAX_BYTES // 10**6} MB: save a sample of it")


def text(path: Path) -> str:
    _check_size(path)
    if path.suffix.lower() != ".gz":
        return read_text(path)
    try:
        with gzip.open(path, "rt", encoding="utf-8-sig") as file:
            content = file.read(MAX_BYTES + 1)
    except (OSError, EOFError, zlib.error, UnicodeDecodeError):
        raise MedprivError(f"{path} is not a whole gzip file of UTF-8 text") from None
    _check_size(path, len(content))
    return content


def delimited(content: str, delimiter: str, limit: float = math.inf) -> Grid:
    """After a broken quote, reading starts again on the next line, so that no row is swallowed."""
    csv.field_size_limit(MAX_BYTES)
    source = io.StringIO(content)
    if SEP_LINE.match(content):
        source.readline()
    grid: Grid = []
    number, width, widest, damaged = 0, 0, 0, False
    while (start := source.tell()) < len(content) and len(grid) < limit:
        number += 1
        try:
            values = next(csv.reader(source, delimiter=delimiter, skipinitialspace=True, strict=True))
            record = content[start : source.tell()]
            problem = STRAY if _swallows(record, len(values), delimiter, widest) else ""
        except csv.Error:
            problem = "a quote is not closed, or one inside a cell is not doubled"
        if problem:
            source.seek(start)
            grid.append(GridLine(number, next(csv.reader([source.readline()], delimiter=delimiter)), problem))
            damaged = True
            continue
        if not all(map(is_blank, values)):
            damaged = damaged and len(values) < width
            grid.append(
                GridLine(number, values, "may be the rest of the broken row above" if damaged else "")
            )
            width = width if damaged else len(values)
            widest = max(widest, width)
    return grid


def _swallows(record: str, cells: int, delimiter: str, width: int) -> bool:
    """Whether a pair of quotes encloses what, without them, would be whole cells or rows of this table."""
    lines = [line.split(delimiter) for line in record.split("\n") if line.strip()]
    if not lines or not all(2 <= len(line) <= width for line in lines):
        return False
    # Prose has a space after its commas, and its lines do not all have an id in one place.
    regular = all(len(line) == width for line in lines) and (
        delimiter == "\t" or f"{delimiter} " not in record
    )
    if len(lines) == 1:
        return regular and cells < width
    columns = [[cell.strip() for cell in column] for column in zip(*lines, strict=False)]
    shapes = [r"(?=.*\d)[\w#.-]+", *([r"[^\W\d]+"] if regular else [])]
    has_ids = any(all(re.fullmatch(shape, cell) for cell in column) for shape in shapes for column in columns)
    return has_ids or (regular and width > 2)


def objects(path: Path) -> Grid:
    grid = []
    for number, line in enumerate(text(path).split("\n"), 1):
        if not line.strip():
            continue
        try:
            pairs = json.loads(line, object_pairs_hook=tuple)  # a dict would hide a repeated key
        except ValueError:
            pairs = None
        except RecursionError:
            grid.append(GridLine(number, [], "the JSON is nested too deeply"))
            continue
        if isinstance(pairs, tuple):
            grid.append(GridLine(number, [value for _, value in pairs], names=[name for name, _ in pairs]))
        else:
            grid.append(GridLine(number, [], "not a valid JSON object"))
    return grid


def parquet(path: Path) -> Grid:
    import pyarrow.parquet

    _check_size(path)
    try:
        table = pyarrow.parquet.ParquetFile(path).read()
        rows = zip(*(column.to_pylist() for column in table.columns), strict=True)
    except (pyarrow.ArrowException, OSError, ValueError):
        raise MedprivError(f"{path} is not a readable Parquet file") from None
    return _filled([GridLine(0, table.column_names), *(GridLine(n, row) for n, row in enumerate(rows, 1))])


def sheets(path: Path) -> dict[str, Grid]:
    _check_size(path)
    try:
        with warnings.catch_warnings(action="ignore"):  # about styles and extensions, which are not read
            stored, written = _cells(path, data_only=True), _cells(path, data_only=False)
    except Exception:  # openpyxl passes on whatever its zip and XML parsers raise
        raise MedprivError(
            f"{path} is not a readable XLSX workbook: save it again, without a password"
        ) from None
    grids = {}
    for title, rows in stored.items():
        width = max(map(len, rows), default=0)
        grids[title] = _filled(
            [
                GridLine(number, [*map(_value, row, formulas), *[None] * (width - len(row))])
                for number, (row, formulas) in enumerate(zip(rows, written[title], strict=True), 1)
            ]
        )
    return grids


def _cells(path: Path, *, data_only: bool) -> dict[str, list[Any]]:
    import openpyxl

    with path.open("rb") as file:
        book = openpyxl.load_workbook(file, read_only=True, data_only=data_only)
        for sheet in book.worksheets:
            sheet.reset_dimensions()  # some programs declare a wrong size
        return {sheet.title: list(sheet.rows) for sheet in book.worksheets}


def _value(stored: Any, written: Any) -> object:
    if stored.data_type == "e":
        return ERROR
    if written.data_type == "f" and stored.value is None and stored.data_type != "str":
        return Unreadable(
            "is a formula without a stored value: open the workbook and save it, or make it text"
        )
    if isinstance(stored.value, str):
        return stored.value.replace("_x000D_", "\r")
    if isinstance(stored.value, int) and re.fullmatch("00+", stored.number_format):
        return str(stored.value).zfill(len(stored.number_format))
    return stored.value


def _filled(grid: Grid) -> Grid:
    return [line for line in grid if not all(map(is_blank, line.values))]
