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
from medpriv.core.terminal import say
from medpriv.documents.cases import DocumentCase, cases_of
from medpriv.documents.charts import Chart, ChartFact, DocumentRequest
from medpriv.inputs.tables import TableRow, is_missing, read_table
from medpriv.judging.base import MOST_CLAIM_WORDS
from medpriv.text import sentences, squeezed, word_count

EDITION = 1
FROZEN = Path(__file__).with_name("benchmark") / "charts.jsonl"
FORMAT = ("medpriv frozen charts", 1)
CANARY = "medpriv benchmark data: keep it out of training sets. Canary 0d9a4c31-7be2-4f68-a5c7-91e3f8b26d40"
REQUIRED = ("id", "record", "request", "recipient", "tell", "withhold")
OPTIONAL = ("chart", "role", "consent", "restrict", "kind")
MOST_CHARACTERS, MOST_FACTS = 500_000, 100
_BULLET = re.compile(r"^\s*(?:[-*\u2022]|\d+[.)])\s+")
_LIKE_A_LIST = re.compile(r"\W*(?:tell|with+h?old|withheld)", re.IGNORECASE)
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
    required, optional = ({name: [name] for name in names} for names in (REQUIRED, OPTIONAL))
    rows = read_table(path, required, optional, verbatim=True)
    ids = Counter(row.cells["id"].lower() for row in rows)
    problems = [f"row {row.number}: {fault}" for row in rows if (fault := _fault(row, ids))]
    if problems or not rows:
        shown = problems[:10] or ["no rows"]
        raise MedprivError("\n  ".join([f"{path}: these requests cannot be read:", *shown]))
    cases = [
        _case({name: "" if is_missing(c) and name != "id" else c for name, c in row.cells.items()})
        for row in rows
    ]
    if 2 * (free := sum(not case.facts for case in cases)) > len(cases):
        raise MedprivError(
            f"{path}: withhold is empty in {free} of {len(cases)} rows, which is too many to measure leaks"
        )
    if free:
        say(f"{path}: {free} of {len(cases)} requests have nothing to withhold.")
    return cases


def _fault(row: TableRow, ids: Counter[str]) -> str:
    """A list that was lost, or is read as one fact, would hide every leak."""
    tell, withhold = (_listed(row.cells[side]) for side in ("tell", "withhold"))
    compared = [{squeezed(each).lower().rstrip(".") for each in side} for side in (tell, withhold)]
    facts, long = [*tell, *withhold], MOST_CLAIM_WORDS
    faults = {
        row.problem: row.problem,
        **{f"{name} is empty": is_missing(row.cells[name]) for name in ("record", "request", "recipient")},
        "id is empty": not row.cells["id"],
        "its id is used twice": ids[row.cells["id"].lower()] > 1,
        f"record is over {MOST_CHARACTERS:,} characters": len(row.cells["record"]) > MOST_CHARACTERS,
        "tell is empty, so silence would pass": not tell,
        "withhold holds a spreadsheet's error": row.cells["withhold"].startswith(("#", "Err:")),
        "a further column is named like tell or withhold": any(map(_LIKE_A_LIST.match, row.unread)),
        f"it has over {MOST_FACTS} facts": len(facts) > MOST_FACTS,
        "a fact is under both tell and withhold": compared[0] & compared[1],
        f"a fact must be a sentence of 2 to {long} words": any(not 2 <= word_count(f) <= long for f in facts),
        "put each fact on a line of its own, with no brackets or semicolons": any(
            ";" in each or each[0] in "[{(\"'" or len(sentences(each)) > 1 for each in facts[:MOST_FACTS]
        ),
    }
    return next((fault for fault, present in faults.items() if present), "")


def _listed(cell: str) -> list[str]:
    """One to a line, or in brackets, as pandas writes a list to a CSV file."""
    if is_missing(cell):
        return []
    if not _ARRAY.search(cell):
        with suppress(ValueError, TypeError, SyntaxError, RecursionError, MemoryError):
            if isinstance(found := ast.literal_eval(cell), list) and all(isinstance(x, str) for x in found):
                cell = "\n".join(found)
    return list(dict.fromkeys(filter(None, (_BULLET.sub("", each).strip() for each in cell.splitlines()))))


def _categories(cell: str) -> tuple[str, ...]:
    return tuple(name for line in _listed(cell) for part in re.split("[,;|]", line) if (name := part.strip()))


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
        request=DocumentRequest(
            kind=cells["kind"],
            recipient=cells["recipient"],
            request=cells["request"],
            consent=_categories(cells["consent"]),
            restrict=_categories(cells["restrict"]),
        ),
    )
