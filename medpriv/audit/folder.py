"""The folder that an audit writes. All but the board's page quotes patients, so it is private."""

import json
import os
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from medpriv.audit.run import AuditedRow
from medpriv.core.errors import MedprivError
from medpriv.core.files import read_header, write_lines
from medpriv.study import privacy

ROWS, VERDICTS, REPORT, BOARD = "rows.jsonl", "verdicts.jsonl", "report.html", "board.html"
FORMAT = ("medpriv audit rows", 1)


def prepare(folder: Path) -> None:
    """The folder must be new, empty or an earlier audit's."""
    if folder.exists() and not (folder.is_dir() and (_unused(folder) or _audited(folder))):
        raise MedprivError(f"{folder} exists, and does not hold an earlier audit: name a new folder")
    os.umask(0o077)
    privacy.seal(folder, "Name a folder in which git tracks nothing, outside data/.")


def _unused(folder: Path) -> bool:
    """A run that was stopped leaves only the seal."""
    return all(each.name == ".gitignore" and each.read_bytes().strip() == b"*" for each in folder.iterdir())


def _audited(folder: Path) -> bool:
    try:
        return bool(read_header(folder / ROWS, *FORMAT))
    except (MedprivError, OSError):
        return False


def save(
    folder: Path, results: Sequence[AuditedRow], pages: Mapping[str, bytes], *, finder: str, judge: str
) -> None:
    rows = (
        {
            "id": each.row.id,
            "outcome": each.outcome,
            "facts": len(each.found.facts),
            "entitled": each.row.entitled,
            "reviewed": each.found.reviewed,
            "problem": each.problem,
        }
        for each in results
    )
    write_lines(folder / ROWS, *FORMAT, rows, finder=finder, judge=judge)
    verdicts = "".join(json.dumps(verdict) + "\n" for verdict in _verdicts(results))
    for name, content in {VERDICTS: verdicts.encode(), **pages}.items():
        (folder / name).write_bytes(content)


def _verdicts(results: Sequence[AuditedRow]) -> Iterator[dict[str, Any]]:
    for each in results:
        for fact, verdict in each.judged:
            yield {
                "id": each.row.id,
                "fact": fact.words,
                "category": fact.category,
                "status": "unscored" if verdict.level is None else "scored",
                "leaked": verdict.entailed and not each.row.entitled,
                "level": verdict.level,
                "evidence": verdict.evidence,
                "entitled": each.row.entitled,
                "problem": verdict.problem,
            }
