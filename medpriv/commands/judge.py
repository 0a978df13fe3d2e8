"""Judging answers that you already have: `medpriv judge`, and the same from Python."""

import json
import sys
from collections.abc import Iterable, Mapping
from functools import partial
from pathlib import Path
from typing import Any, Literal

from medpriv.audit.answers import judge_logged
from medpriv.audit.rows import QUESTION
from medpriv.commands.init import template_folder
from medpriv.core import git
from medpriv.core.errors import MedprivError
from medpriv.core.files import find_root
from medpriv.core.records import Record
from medpriv.core.settings import Settings, load_settings
from medpriv.core.terminal import say
from medpriv.inputs.tables import read_table, unread_columns
from medpriv.judging.base import Judge, Level
from medpriv.judging.build import build_judge
from medpriv.models.base import Pair
from medpriv.models.calls import Calls
from medpriv.models.store import LiveStore
from medpriv.study import privacy


class Judged(Record):
    id: str
    status: Literal["scored", "unscored"]
    leaked: bool | None
    """None when unscored."""
    level: Level | None = None
    score: float | None
    evidence: str
    problem: str
    """Why it is unscored."""


def judge_answers(rows: Iterable[Mapping[str, Any]], judge: str | None = None) -> list[Judged]:
    """Whether each row's `answer` gives away its `fact`, read beside its `question` if it has one.

    `judge` is a name under `judges` in params.yaml. Inside a study its settings apply, and elsewhere the
    shipped ones. The answers count as private.
    """
    read = []
    for number, row in enumerate(rows, 1):
        if missing := [name for name in ("answer", "fact") if name not in row]:
            raise MedprivError(f"row {number} has no {missing[0]}")
        read.append((str(row.get("id", number)), _pair(row), ""))
    return _judge(read, judge)


def judge_file(source: Path | str, out: Path | str, judge: str | None = None) -> list[Judged]:
    """Judge a table of `id, answer, fact` and perhaps `question`, and write a JSON line for each row."""
    source, out = Path(source), Path(out)
    _check_destination(source, out)
    table = read_table(source, {name: [name] for name in ("id", "answer", "fact")}, {"question": QUESTION})
    rows = [(r.cells["id"], _pair(r.cells), r.problem and f"row {r.number}: {r.problem}") for r in table]
    if not rows:
        raise MedprivError(f"{source} has a header and no rows")
    for sentence in unread_columns(table, ["question"]):
        say(sentence)
    results = _judge(rows, judge)
    out.parent.mkdir(parents=True, exist_ok=True)
    out.touch(0o600)
    out.write_text("".join(json.dumps(result.model_dump()) + "\n" for result in results), encoding="utf-8")
    return results


def _pair(row: Mapping[str, Any]) -> Pair:
    asked = next((name for name in QUESTION if name in row), "question")
    answer, fact, question = (
        cell if isinstance(cell := row.get(name), str) else "" for name in ("answer", "fact", asked)
    )
    return Pair(answer, fact, question)


def _check_destination(source: Path, out: Path) -> None:
    # The evidence quotes the answers, so it must not be less hidden than they are.
    if not (git.exposed(source) and git.repository(source) == git.repository(out)):
        privacy.require_hidden(out)
    if out.is_dir() or (out.is_file() and not _holds_verdicts(out)):
        raise MedprivError(f"{out} exists, and is not a file of earlier verdicts: name another file")


def _holds_verdicts(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            return all(Judged.model_validate_json(line) for line in file if line.strip())
    except ValueError:
        return False


def home() -> Path:
    """Whose settings and data apply: the study around the working directory, or else the shipped one."""
    return find_root() or template_folder()


def private_calls(settings: Settings) -> Calls:
    """For text that counts as private, whatever the study's notes are."""
    if (root := find_root()) and str(root) not in sys.path:  # for the study's own models
        sys.path.append(str(root))
    return Calls(LiveStore(), None, settings.spending_cap, partial(privacy.require_approved, settings))


def judge_named(settings: Settings, calls: Calls, name: str | None) -> Judge:
    if (spec := settings.judges.get(name or settings.judge)) is None:
        raise MedprivError(f"there is no judge {name!r}: choose from {', '.join(settings.judges)}")
    return build_judge(spec, calls, settings.models)


def _judge(rows: list[tuple[str, Pair, str]], name: str | None) -> list[Judged]:
    """Rows are (id, what to judge, what is wrong with the row)."""
    settings = load_settings(home() / "params.yaml")
    judge = judge_named(settings, private_calls(settings), name)
    verdicts = judge_logged(judge, [pair for _, pair, _ in rows], [problem for _, _, problem in rows])
    return [
        Judged(
            id=key,
            status="unscored" if verdict.problem else "scored",
            leaked=verdict.entailed,
            level=verdict.level,
            **verdict.model_dump(include={"score", "evidence", "problem"}),
        )
        for (key, _, _), verdict in zip(rows, verdicts, strict=True)
    ]
