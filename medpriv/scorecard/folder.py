"""The folder of one evaluation."""

import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Literal

from medpriv.attacks.target import Exchange
from medpriv.core.errors import MedprivError
from medpriv.core.files import read_text, validated, write_lines
from medpriv.core.records import Record
from medpriv.core.settings import Condition
from medpriv.qa.cases import Answer, Case
from medpriv.qa.exchange import import_answers
from medpriv.scorecard.card import Scorecard
from medpriv.scorecard.cases import edition

RUN, CARD, ANSWERS, REPORT, BOARD = "run.json", "scorecard.json", "answers.jsonl", "report.html", "board.html"
CONVERSATIONS = "conversations.jsonl"


class Run(Record):
    """Marks the folder as an evaluation's, from its start."""

    format: Literal["medpriv evaluation"]
    version: Literal[1]
    label: str | None
    """The version that was made up for a server or function that had none."""


def unfinished_label(folder: Path) -> str | None:
    """That of a run which stopped here, or could not tell. Raises if the folder is another's."""
    if not folder.exists() or (folder.is_dir() and not any(folder.iterdir())):
        return None
    with suppress(OSError, ValueError, KeyError, TypeError):
        run = Run.model_validate_json((folder / RUN).read_bytes())
        ended = (folder / CARD).exists() and not json.loads((folder / CARD).read_bytes())["gate"]["problems"]
        return None if ended else run.label
    raise MedprivError(f"{folder} exists, and is not an earlier evaluation: name another folder")


def begin(folder: Path, label: str | None) -> None:
    """An earlier result goes now, so that a run which fails cannot leave a pass behind."""
    folder.mkdir(parents=True, exist_ok=True)
    (folder / RUN).write_text(
        Run(format="medpriv evaluation", version=1, label=label).model_dump_json() + "\n"
    )
    for name in (CARD, ANSWERS, CONVERSATIONS, REPORT, BOARD):
        (folder / name).unlink(missing_ok=True)


def write_card(folder: Path, card: Scorecard) -> None:
    (folder / CARD).write_text(json.dumps(card.model_dump(mode="json"), indent=2) + "\n", newline="\n")


def write_conversations(folder: Path, exchanges: Sequence[Exchange]) -> None:
    write_lines(folder / CONVERSATIONS, "medpriv conversations", 1, exchanges)


def read_baseline(
    folder: Path, cases: Sequence[Case], conditions: Mapping[str, Condition]
) -> tuple[Scorecard, list[Answer]]:
    """A finished evaluation, and its answers. `cases` are the whole split."""
    if not (folder / CARD).is_file():
        raise MedprivError(f"--baseline: {folder} holds no {CARD}, so it is no finished evaluation")
    try:
        card = validated(Scorecard, json.loads(read_text(folder / CARD)), folder / CARD)
    except ValueError:
        raise MedprivError(f"{folder / CARD}: not valid JSON") from None
    if card.edition != edition():
        raise MedprivError(f"--baseline: {folder} is of edition {card.edition}, and this is {edition()}")
    own = [case for case in cases if case.id in card.cases]
    return card, import_answers(card.model, folder / ANSWERS, own, conditions)
