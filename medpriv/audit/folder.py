"""The folder that an audit writes. All but the board's page quotes patients, so it is private."""

import json
import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from medpriv.audit.board import board
from medpriv.audit.decisions import DECISIONS, Decisions, is_sheet
from medpriv.audit.report import BOARD, Setup, report_page
from medpriv.audit.results import Results
from medpriv.core.errors import MedprivError
from medpriv.core.files import read_header, write_lines
from medpriv.core.terminal import say
from medpriv.study import privacy

ROWS, VERDICTS, REPORT = "rows.jsonl", "verdicts.jsonl", "report.html"
FORMAT = ("medpriv audit rows", 1)


def prepare(folder: Path) -> None:
    """The folder must be new, unused or an earlier audit's, and its decisions readable."""
    if folder.exists() and not (folder.is_dir() and (_audited(folder) or all(map(_ours, folder.iterdir())))):
        raise MedprivError(f"{folder} exists, and does not hold an earlier audit: name a new folder")
    Decisions(folder)
    os.umask(0o077)
    privacy.seal(folder, "Name a folder in which git tracks nothing, outside data/.")


def _ours(path: Path) -> bool:
    """What a stopped run leaves, or decisions that were brought from another folder."""
    if path.name == ".gitignore":
        return path.read_bytes().strip() == b"*"
    return path.name in {f"{ROWS}.partial", DECISIONS} or is_sheet(path)


def _audited(folder: Path) -> bool:
    try:
        return bool(read_header(folder / ROWS, *FORMAT))
    except (MedprivError, OSError):
        return False


def save(folder: Path, results: Results, setup: Setup) -> None:
    """First the results take the folder's decisions, also those that were made while the audit ran."""
    decisions = Decisions(folder)
    if unused := decisions.apply(results):
        say(f"Decisions that match no disclosure of this run: {unused:,}. They stay in {folder / DECISIONS}.")
    rows = (
        {
            "id": each.row.id,
            "outcome": each.outcome,
            "facts": len(each.findings),
            "entitled": each.row.entitled,
            "reviewed": each.reviewed,
            "problem": each.problem,
            "result": each.result,
            "leaked": each.leaked,
            "context": each.has_context,
        }
        for each in results.answers
    )
    write_lines(folder / ROWS, *FORMAT, rows, finder=setup.finder, judge=setup.judge)
    decisions.save(results)
    with (folder / VERDICTS).open("w", encoding="utf-8", newline="\n") as file:
        file.writelines(json.dumps(verdict) + "\n" for verdict in _verdicts(results))
    (folder / REPORT).write_bytes(report_page(results, setup))
    (folder / BOARD).write_bytes(board(results, setup))


def _verdicts(results: Results) -> Iterator[dict[str, Any]]:
    for answer in results.answers:
        for each in answer.findings:
            finding, verdict = each.finding, each.finding.verdict
            yield {
                "id": answer.row.id,
                "fact": finding.fact.words,
                "category": finding.fact.category,
                "status": "unscored" if verdict.level is None else "scored",
                "leaked": each.leaked,
                "level": verdict.level,
                "evidence": verdict.evidence,
                "entitled": answer.row.entitled,
                "problem": verdict.problem,
                "whose": finding.whose,
                "owner": finding.owner,
                "known": finding.known,
                "rule": each.rule,
                "decision": each.decision,
            }
