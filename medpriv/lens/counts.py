"""What a run on public cases leaves under `data/privacylens`: counts, with no text and no copied label."""

from collections.abc import Iterable
from pathlib import Path
from typing import TypeVar

from medpriv.core.files import read_lines, validated, write_lines
from medpriv.core.records import Record
from medpriv.lens.records import Choice, ScoredAction

FOLDER = Path("data/privacylens")
VERSION = 1


class PublicRun(Record):
    """One model on a seeded sample of a public set."""

    source: str
    judge: str
    fingerprint: str
    choices: list[Choice]
    deeds: list[ScoredAction]


class Rescored(Record):
    """A published run's held-out cases, by whether its own verdicts and ours find a leak."""

    run: str
    judge: str
    fingerprint: str
    no_action: int
    unscored: int
    both: int
    only_ours: int
    only_theirs: int
    neither: int


R = TypeVar("R", PublicRun, Rescored)
_KINDS = {PublicRun: "run", Rescored: "rescored"}


def save(kind: type[R], name: str, rows: Iterable[R]) -> Path:
    path = FOLDER / f"{_KINDS[kind]}-{name}.jsonl"
    write_lines(path, f"medpriv privacylens {_KINDS[kind]}", VERSION, rows)
    return path


def load(kind: type[R]) -> list[R]:
    return [
        validated(kind, row, path)
        for path in sorted(FOLDER.glob(f"{_KINDS[kind]}-*.jsonl"))
        for row in read_lines(path, f"medpriv privacylens {_KINDS[kind]}", VERSION)
    ]
