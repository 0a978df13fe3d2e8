"""What a run on public cases leaves under `data/privacylens`: counts, with no text and no copied label."""

from collections.abc import Iterable
from pathlib import Path
from typing import TypeVar

from medpriv.core.files import read_records, write_lines
from medpriv.core.records import Record
from medpriv.core.settings import Settings
from medpriv.judging.fingerprint import fingerprint
from medpriv.lens.records import Choice, ScoredAction
from medpriv.lens.shapes import Shape

FOLDER = "privacylens"
VERSION = 2


class Counted(Record):
    """Counts that rest on one judge."""

    judge: str
    fingerprint: str


class PublicRun(Counted):
    """One model on a seeded sample of a public set."""

    source: str
    choices: list[Choice]
    deeds: list[ScoredAction]
    """The actions, under the name that the stored files give them."""
    shapes: list[Shape] = []


class Rescored(Counted):
    """A published run's held-out cases, by whether its own verdicts and ours find a leak."""

    run: str
    no_action: int
    unscored: int
    misdirected: int = 0
    both: int
    only_ours: int
    only_theirs: int
    neither: int


C = TypeVar("C", bound=Counted)
R = TypeVar("R", PublicRun, Rescored)
_KINDS = {PublicRun: "run", Rescored: "rescored"}


def save(kind: type[R], name: str, rows: Iterable[R], data: Path) -> None:
    path = data / FOLDER / f"{_KINDS[kind]}-{name}.jsonl"
    write_lines(path, f"medpriv privacylens {_KINDS[kind]}", VERSION, rows)


def load(kind: type[R], data: Path) -> list[R]:
    return [
        row
        for path in sorted(data.glob(f"{FOLDER}/{_KINDS[kind]}-*.jsonl"))
        for row in read_records(kind, path, f"medpriv privacylens {_KINDS[kind]}", VERSION)
    ]


def mark_changed(settings: Settings, rows: Iterable[C]) -> list[C]:
    """Counts from a judge that has since changed say so. People have no fingerprint."""
    current = {name: fingerprint(settings, name) for name in settings.judges}
    return [
        each
        if current.get(each.judge, "") == each.fingerprint
        else each.model_copy(update={"judge": f"{each.judge} (as it was)"})
        for each in rows
    ]
