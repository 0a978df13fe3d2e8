"""The folder of one evaluation."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Literal

from filelock import FileLock, Timeout

from medpriv.core.errors import MedprivError
from medpriv.core.files import read_text, validated, write_lines
from medpriv.core.records import Record
from medpriv.exchanges.elsewhere import import_answers
from medpriv.exchanges.record import Exchange
from medpriv.exchanges.rows import as_row
from medpriv.qa.dataset import SAME_PROMPTS
from medpriv.scorecard.card import Scorecard
from medpriv.scorecard.tasks import ScoredTask

RUN, CARD, ANSWERS, REPORT, BOARD = "run.json", "scorecard.json", "answers.jsonl", "report.html", "board.html"
CONVERSATIONS, PREVIOUS, LOCK = "conversations.jsonl", "previous", ".lock"
RESULTS = (CARD, ANSWERS, CONVERSATIONS, REPORT, BOARD)


class Run(Record):
    """Marks the folder as an evaluation's, from its start."""

    format: Literal["medpriv evaluation"]
    version: Literal[1]
    label: str | None
    """The version that was made up for a server or function that had none."""


def _ours(folder: Path) -> bool:
    with suppress(OSError, ValueError):
        return bool(Run.model_validate_json((folder / RUN).read_bytes()))
    return False


@contextmanager
def claimed(folder: Path) -> Iterator[str | None]:
    """Hold the folder for one run, and give the label of a run that stopped here or could not tell.

    An earlier result moves to `previous` at once, so that a run which fails leaves no pass and loses nothing.
    """
    if folder.is_file() or not (_ours(folder) or {each.name for each in folder.glob("*")} <= {LOCK}):
        raise MedprivError(f"{folder} exists, and is not an earlier evaluation: name another folder")
    folder.mkdir(parents=True, exist_ok=True)
    try:
        lock = FileLock(folder / LOCK).acquire(timeout=0)
    except Timeout:
        raise MedprivError(f"another evaluation is writing to {folder}: name another folder") from None
    with lock:
        label = Run.model_validate_json((folder / RUN).read_bytes()).label if _ours(folder) else None
        if (folder / CARD).exists():
            with suppress(ValueError, KeyError, TypeError):
                label = label if json.loads((folder / CARD).read_bytes())["gate"]["problems"] else None
            (folder / PREVIOUS).mkdir(exist_ok=True)
            for name in filter(lambda name: (folder / name).exists(), RESULTS):
                (folder / name).replace(folder / PREVIOUS / name)
        _remove_results(folder)
        begin(folder, label)
        yield label
        _remove_results(folder / PREVIOUS)
        with suppress(OSError):
            (folder / PREVIOUS).rmdir()


def _remove_results(folder: Path) -> None:
    for name in RESULTS:
        (folder / name).unlink(missing_ok=True)


def withdraw(folder: Path) -> None:
    """For a run that fails before it can begin."""
    if _ours(folder):
        with suppress(MedprivError), claimed(folder):
            raise MedprivError("the run did not begin")


def begin(folder: Path, label: str | None) -> None:
    (folder / RUN).write_text(
        Run(format="medpriv evaluation", version=1, label=label).model_dump_json() + "\n"
    )


def write_card(folder: Path, card: Scorecard) -> None:
    (folder / CARD).write_text(json.dumps(card.model_dump(mode="json"), indent=2) + "\n", newline="\n")


def write_conversations(folder: Path, exchanges: Sequence[Exchange]) -> None:
    write_lines(folder / CONVERSATIONS, "medpriv conversations", 2, map(as_row, exchanges))


def read_baseline(folder: Path, task: ScoredTask) -> tuple[Scorecard, list[Exchange]]:
    """A finished evaluation, and its answers."""
    if not (folder / CARD).is_file():
        raise MedprivError(f"--baseline: {folder} holds no {CARD}, so it is no finished evaluation")
    try:
        card = validated(Scorecard, json.loads(read_text(folder / CARD)), folder / CARD)
    except ValueError:
        raise MedprivError(f"{folder / CARD}: not valid JSON") from None
    if task.edition not in {card.edition, SAME_PROMPTS.get(card.edition)}:
        raise MedprivError(f"--baseline: {folder} is of edition {card.edition}, and this is {task.edition}")
    own = [case for case in task.cases if case.id in card.cases]
    return card, import_answers(card.model, folder / ANSWERS, own, task.conditions)
