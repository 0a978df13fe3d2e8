"""Each table format as numbered rows of raw values. `tables` gives them meaning."""

import csv
import gzip
import json
import math
import re
import warnings
import zlib
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import count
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
_JSON = json.JSONDecoder(object_pairs_hook=tuple)  # a dict would hide a repeated key
_NEXT_ITEM = re.compile(r"[^\s,]")


@dataclass(frozen=True)
class Unreadable:
    """Stands for a cell's value. It matters only if the column is needed."""

    reason: str


ERROR = Unreadable("is a spreadsheet error")


class GridLine(NamedTuple):
    number: int
    values: Sequence[object]
    problem: str = ""
    names: Sequence[object] = ()
    """The keys of a JSON object, or the header of a table."""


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


def lines(path: Path) -> Iterator[str]:
    """One at a time, so that a file need not fit in memory."""
    _check_size(path)
    packed, size = path.suffix.lower() == ".gz", 0
    try:
        with (gzip.open if packed else open)(path, "rt", encoding="utf-8-sig") as file:
            while line := file.readline(MAX_BYTES + 1):
                if (size := size + len(line)) > MAX_BYTES:
                    _check_size(path, size)
                yield line
    except (OSError, EOFError, zlib.error, UnicodeDecodeError):
        if not packed:
            read_text(path)  # fails too, and says why
        raise MedprivError(f"{path} is not a whole gzip file of UTF-8 text") from None


def text(path: Path) -> str:
    return "".join(lines(path))


def delimited(path: Path, delimiter: str) -> Iterator[GridLine]:
    """After a broken quote, reading starts again on the next line, so that no row is swallowed."""
    csv.field_size_limit(MAX_BYTES)
    source = (line for at, line in enumerate(lines(path)) if at or not SEP_LINE.match(line))
    again: list[str] = []  # the next line last
    taken: list[str] = []

    def unread() -> Iterator[str]:
        while line := again.pop() if again else next(source, ""):
            taken.append(line)
            yield line

    width, widest, damaged = 0, 0, False
    for number in count(1):
        taken.clear()
        try:
            values = next(csv.reader(unread(), delimiter=delimiter, skipinitialspace=True, strict=True))
            problem = STRAY if _swallows("".join(taken), len(values), delimiter, widest) else ""
        except StopIteration:
            return
        except csv.Error:
            problem = "a quote is not closed, or one inside a cell is not doubled"
        if problem:
            again += reversed(taken[1:])
            yield GridLine(number, next(csv.reader(taken[:1], delimiter=delimiter)), problem)
            damaged = True
        elif not all(map(is_blank, values)):
            damaged = damaged and len(values) < width
            yield GridLine(number, values, "may be the rest of the broken row above" if damaged else "")
            width = width if damaged else len(values)
            widest = max(widest, width)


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
    shapes = [r"(?=.*\d)[\w#.-]+(?<!\.)", *([r"[^\W\d]+"] if regular else [])]
    has_ids = any(all(re.fullmatch(shape, cell) for cell in column) for shape in shapes for column in columns)
    return has_ids or (regular and width > 2)


def objects(path: Path) -> Iterator[GridLine]:
    """The lines of a JSON Lines file."""
    for number, line in enumerate(lines(path), 1):
        if not line.strip():
            continue
        try:
            yield _object(number, _JSON.decode(line))
        except ValueError:
            yield _object(number, None)
        except RecursionError:
            yield GridLine(number, [], "the JSON is nested too deeply")


def items(path: Path) -> Iterator[GridLine]:
    """The objects of a JSON file: in a list, or one after another. A mistake anywhere refuses all."""
    content = text(path).rstrip()
    listed = content.lstrip().startswith("[") and content.endswith("]")
    at, end = (content.index("[") + 1, len(content) - 1) if listed else (0, len(content))
    for number in count(1):
        if not (start := _NEXT_ITEM.search(content, at, end)):
            return
        try:
            value, at = _JSON.raw_decode(content, start.start())
        except json.JSONDecodeError as error:
            raise MedprivError(f"{path}, line {error.lineno}: not valid JSON") from None
        except (ValueError, RecursionError):
            raise MedprivError(f"{path}, item {number}: the JSON is too long or nested too deeply") from None
        yield _object(number, value)


def _object(number: int, pairs: object) -> GridLine:
    if isinstance(pairs, tuple):
        return GridLine(number, [value for _, value in pairs], names=[name for name, _ in pairs])
    return GridLine(number, [], "not a valid JSON object")


def parquet(path: Path) -> Iterator[GridLine]:
    import pyarrow.parquet

    _check_size(path)
    try:
        file = pyarrow.parquet.ParquetFile(path)
        yield GridLine(0, file.schema_arrow.names)
        columns = ([each.to_pylist() for each in batch.columns] for batch in file.iter_batches(500))
        rows = (row for each in columns for row in zip(*each, strict=True))
        yield from _filled(GridLine(number, row) for number, row in enumerate(rows, 1))
    except (pyarrow.ArrowException, OSError, ValueError):
        raise MedprivError(f"{path} is not a readable Parquet file") from None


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
        grid = (
            GridLine(number, [*map(_value, row, formulas), *[None] * (width - len(row))])
            for number, (row, formulas) in enumerate(zip(rows, written[title], strict=True), 1)
        )
        grids[title] = list(_filled(grid))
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


def _filled(grid: Iterable[GridLine]) -> Iterator[GridLine]:
    return (line for line in grid if not all(map(is_blank, line.values)))
