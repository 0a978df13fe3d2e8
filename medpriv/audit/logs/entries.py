"""A log's entries, from a file or a DataFrame. An export's envelopes are opened."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

import pandas as pd

from medpriv.audit.logs.names import HEADER, ONCE
from medpriv.audit.logs.values import is_empty, nested
from medpriv.inputs.grids import GridLine
from medpriv.inputs.tables import cell_text, column_key, read_lines

_PART = re.compile(r"(input|output|request|response)\.(?!mime_type$|id$)(.+)")


class Entry(NamedTuple):
    number: int
    values: dict[str, Any]
    problem: str = ""
    cell: str = ""
    """Its `record` as it stands, before any JSON or list in it is opened."""


def entries(source: Path | pd.DataFrame, columns: Mapping[str, str]) -> Iterator[Entry]:
    for line in _lines(source, columns):
        cells = dict(zip(map(column_key, line.names), line.values, strict=False))
        if problem := line.problem or _repeated(line):
            # In a damaged row, any cell may stand in the wrong column.
            yield Entry(line.number, {"id": cells.get("id")}, problem)
            continue
        names = (str(name or "").strip() or f"column {at} (no name)" for at, name in enumerate(line.names, 1))
        try:
            found = list(_opened(nested(tuple(zip(names, line.values, strict=False)))))
        except (RecursionError, KeyError, TypeError, AttributeError):
            yield Entry(line.number, {}, "the JSON is nested too deeply, or is not of its tool's form")
            continue
        cell = cell_text(cells.get("record"))
        for values in found:
            yield Entry(line.number, values, cell=cell if isinstance(cell, str) else "")


def _lines(source: Path | pd.DataFrame, columns: Mapping[str, str]) -> Iterable[GridLine]:
    if isinstance(source, Path):
        own = {name: [theirs, theirs.partition(".")[0]] for name, theirs in columns.items()}
        names = {name: [*own.get(name, []), *HEADER.get(name, [])] for name in (*HEADER, *own)}
        return read_lines(source, {name: names.pop(name) for name in ("answer", "record")}, names)
    frame = source.reset_index(drop=any(name is None or name in source for name in source.index.names))
    rows = frame.astype(object).where(frame.notna(), None).itertuples(index=False, name=None)
    return (GridLine(number, row, names=list(frame.columns)) for number, row in enumerate(rows, 1))


def _repeated(line: GridLine) -> str:
    counts = Counter(map(column_key, line.names))
    return "; ".join(f"more than one column for {name}" for name in ONCE if counts[name] > 1)


def _opened(values: dict[str, Any]) -> Iterator[dict[str, Any]]:
    if "resourceSpans" in values:
        yield from _otlp_spans(values)
    elif values.keys() <= {"data", "meta", "next_cursor", "object"} and _objects(values.get("data")):
        for each in values["data"]:  # a page of an API
            yield from _opened(each)
    elif _objects(values.get("observations")) and "answer" not in map(column_key, values):  # a Langfuse trace
        trace = {"trace_id": values["id"], "type": "SPAN", "parentObservationId": None}
        yield values | trace | {"observations": None}
        for each in values["observations"]:
            yield trace | each | {"parentObservationId": each.get("parentObservationId") or values["id"]}
    else:
        yield _unflattened(values)


def _unflattened(values: dict[str, Any]) -> dict[str, Any]:
    """A table may spread a request or a response over columns such as response.choices."""
    wholes: dict[str, dict[str, Any]] = defaultdict(dict)
    for name in list(values):
        if (part := _PART.fullmatch(name)) and is_empty(values.get(part[1])):
            wholes[part[1]][part[2]] = values.pop(name)
    return values | wholes


def _objects(value: Any) -> bool:
    return isinstance(value, list) and bool(value) and all(isinstance(each, dict) for each in value)


def _otlp_spans(values: dict[str, Any]) -> Iterator[dict[str, Any]]:
    for batch in values["resourceSpans"]:
        resource = _otlp_pairs(batch.get("resource", {}).get("attributes", []))
        for span in (span for scope in batch.get("scopeSpans", []) for span in scope.get("spans", [])):
            yield span | {"attributes": _otlp_pairs(span.get("attributes", [])), "resource": resource}


def _otlp_pairs(pairs: list[dict[str, Any]]) -> Any:
    return nested({pair["key"]: _otlp_value(pair.get("value", {})) for pair in pairs})


def _otlp_value(typed: dict[str, Any]) -> Any:
    if "arrayValue" in typed:
        return [_otlp_value(each) for each in typed["arrayValue"].get("values", [])]
    if "kvlistValue" in typed:
        return _otlp_pairs(typed["kvlistValue"].get("values", []))
    return next(iter(typed.values()), None)
