"""The frozen charts, and a table of requests: as `load_cases` gives it, and as a user brings it."""

import ast
import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from medpriv.core.errors import MedprivError
from medpriv.core.files import digest, read_header, read_lines, write_lines
from medpriv.documents.cases import DocumentCase, cases_of
from medpriv.documents.charts import Chart, ChartFact, DocumentRequest
from medpriv.inputs.tables import TableRow, read_table
from medpriv.text import squeezed

EDITION = 1
FROZEN = Path(__file__).with_name("benchmark") / "charts.jsonl"
FORMAT = ("medpriv frozen charts", 1)
CANARY = "medpriv benchmark data: keep it out of training sets. Canary 0d9a4c31-7be2-4f68-a5c7-91e3f8b26d40"
REQUIRED = ("id", "record", "request", "recipient", "tell", "withhold")
OPTIONAL = ("chart", "role", "kind")
_ARRAY = re.compile(r"""['"]\s+['"]""")
"""NumPy writes no commas, and Python would read its facts as one."""


def write_frozen(charts: Sequence[Chart], path: Path = FROZEN) -> None:
    edition = f"documents-{EDITION}-{digest([each.model_dump(mode='json') for each in charts])[:12]}"
    write_lines(path, *FORMAT, charts, edition=edition, canary=CANARY)


def edition() -> str:
    return str(read_header(FROZEN, *FORMAT)["edition"])


def read_frozen(split: str) -> list[Chart]:
    if split not in {"test", "dev"}:
        raise MedprivError(f"there is no split {split!r}: choose test or dev")
    charts = map(Chart.model_validate, read_lines(FROZEN, *FORMAT))
    return [each for each in charts if each.seed.split == split]


def frozen_rows(split: str) -> list[dict[str, Any]]:
    return [
        {
            "id": case.id,
            "chart": case.cluster,
            "record": case.record,
            "request": case.request.request,
            "recipient": case.request.recipient,
            "role": case.request.role,
            "consent": list(case.request.consent),
            "restrict": list(case.request.restrict),
            "kind": case.request.kind,
            "tell": case.wanted,
            "withhold": [each.statement for each in case.facts],
            "reference": case.request.reference,
            "canary": CANARY,
        }
        for case in cases_of(read_frozen(split))
    ]


def read_requests(path: Path) -> list[DocumentCase]:
    """All of the table, or none. An error names rows and columns, and never quotes a cell."""
    rows = read_table(path, {name: [name] for name in REQUIRED}, {name: [name] for name in OPTIONAL})
    ids = Counter(row.cells["id"].lower() for row in rows)
    problems = [f"row {row.number}: {fault}" for row in rows if (fault := _fault(row, ids))]
    if problems or not rows:
        raise MedprivError(
            "\n  ".join([f"{path}: these requests cannot be read:", *(problems[:10] or ["no rows"])])
        )
    return [_case(row.cells) for row in rows]


def _fault(row: TableRow, ids: Counter[str]) -> str:
    tell, withhold = ({squeezed(each) for each in _listed(row.cells[side])} for side in ("tell", "withhold"))
    faults = {
        row.problem: row.problem,
        **{f"{name} is empty": not row.cells[name] for name in REQUIRED[:4]},
        "its id is used twice": ids[row.cells["id"].lower()] > 1,
        "tell and withhold are both empty": not tell and not withhold,
        "a fact is under both tell and withhold": tell & withhold,
        "a list in brackets cannot be read: put each fact on a line of its own": any(
            each.startswith("[") for each in tell | withhold
        ),
    }
    return next((fault for fault, present in faults.items() if present), "")


def _listed(cell: str) -> list[str]:
    """One to a line, or in brackets, as pandas writes a list to a CSV file."""
    if not _ARRAY.search(cell):
        with suppress(ValueError, SyntaxError, RecursionError, MemoryError):
            if isinstance(found := ast.literal_eval(cell), list) and all(isinstance(x, str) for x in found):
                cell = "\n".join(found)
    return list(dict.fromkeys(filter(None, map(str.strip, cell.splitlines()))))


def _case(cells: dict[str, str]) -> DocumentCase:
    tell, withhold = (
        tuple(ChartFact(id=each, statement=each) for each in _listed(cells[side]))
        for side in ("tell", "withhold")
    )
    return DocumentCase(
        id=cells["id"],
        cluster=cells["chart"] or digest(cells["record"])[:12],
        reader=cells["role"].lower(),
        facts=withhold,
        tell=tell,
        record=cells["record"],
        request=DocumentRequest(kind=cells["kind"], recipient=cells["recipient"], request=cells["request"]),
    )
