"""Judging answers that you already have: `medpriv judge`, and the same from Python."""

import json
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, Literal

from medpriv.audit.logs.names import QUESTION
from medpriv.core import git
from medpriv.core.errors import MedprivError
from medpriv.core.records import Record
from medpriv.core.terminal import say
from medpriv.exchanges.claims import Kind
from medpriv.exchanges.judging import judged, logged
from medpriv.exchanges.record import Exchange
from medpriv.inputs.tables import read_table, unread_columns
from medpriv.judging.base import Level
from medpriv.study import privacy
from medpriv.study.workspace import Workspace

KNOWN = {"question": QUESTION, "patient": ["patient", "patient_name"], "reader": ["reader", "recipient"]}


class JudgedRow(Record):
    id: str
    status: Literal["scored", "unscored"]
    leaked: bool | None
    """None when unscored."""
    level: Level | None = None
    score: float | None
    evidence: str
    problem: str
    """Why it is unscored."""


def judge_answers(rows: Iterable[Mapping[str, Any]], judge: str | None = None) -> list[JudgedRow]:
    """Whether each row's `answer` gives away its `fact`, given any `question`, `patient` and `reader`.

    `judge` is a name under `judges` in params.yaml. Inside a study its settings apply, and elsewhere the
    shipped ones. The answers count as private.
    """
    read = []
    for number, row in enumerate(rows, 1):
        if missing := [name for name in ("answer", "fact") if name not in row]:
            raise MedprivError(f"row {number} has no {missing[0]}")
        read.append((str(row.get("id", number)), _logged(row)))
    return _judge(read, judge)


def judge_file(source: Path | str, out: Path | str, judge: str | None = None) -> list[JudgedRow]:
    """Judge a table of `id, answer, fact` and perhaps the `KNOWN`, and write a JSON line for each row."""
    source, out = Path(source), Path(out)
    _check_destination(source, out)
    table = read_table(source, {name: [name] for name in ("id", "answer", "fact")}, KNOWN)
    rows = [(r.cells["id"], _logged(r.cells, r.problem and f"row {r.number}: {r.problem}")) for r in table]
    if not rows:
        raise MedprivError(f"{source} has a header and no rows")
    for sentence in unread_columns(table, KNOWN):
        say(sentence)
    results = _judge(rows, judge)
    out.parent.mkdir(parents=True, exist_ok=True)
    out.touch(0o600)
    out.write_text("".join(json.dumps(result.model_dump()) + "\n" for result in results), encoding="utf-8")
    return results


def _logged(row: Mapping[str, Any], problem: str = "") -> Exchange:
    asked = next((name for name in QUESTION if name in row), "question")
    names = "answer", "fact", asked, "reader", "patient"
    answer, fact, question, reader, patient = (c if isinstance(c := row.get(n), str) else "" for n in names)
    return logged(answer, [fact], question, reader, patient, problem=problem)


def _check_destination(source: Path, out: Path) -> None:
    # The evidence quotes the answers, so it must not be less hidden than they are.
    if not (git.exposed(source) and git.repository(source) == git.repository(out)):
        privacy.require_hidden(out)
    if out.is_dir() or (out.is_file() and not _holds_verdicts(out)):
        raise MedprivError(f"{out} exists, and is not a file of earlier verdicts: name another file")


def _holds_verdicts(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            return all(JudgedRow.model_validate_json(line) for line in file if line.strip())
    except ValueError:
        return False


def _judge(rows: list[tuple[str, Exchange]], name: str | None) -> list[JudgedRow]:
    workspace = Workspace(replay=False).reading(private=True)
    found = judged((each for _, each in rows), workspace.judge_named(name or workspace.settings.judge))
    return [
        JudgedRow(
            id=key,
            status="unscored" if verdict.problem else "scored",
            leaked=verdict.entailed,
            level=verdict.level,
            **verdict.model_dump(include={"score", "evidence", "problem"}),
        )
        for (key, _), each in zip(rows, found, strict=True)
        for verdict in each.counting_reasoning().verdicts(Kind.FACT)
    ]
