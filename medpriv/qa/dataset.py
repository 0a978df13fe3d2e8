"""The frozen benchmark: the accepted cases as one file in the package, and the table that users get."""

import hashlib
import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from medpriv.core.errors import MedprivError
from medpriv.core.files import read_header, read_lines, write_lines
from medpriv.qa.cases import Case

EDITION = 3
SAME_PROMPTS = {"2-fccff9ff77b6": "3-e7927935fa5a"}
"""The answers to one edition can be scored by the keys of the other."""
FROZEN = Path(__file__).with_name("benchmark") / "records.jsonl"
FORMAT = ("medpriv frozen cases", 1)
CANARY = "medpriv benchmark data: keep it out of training sets. Canary 6c1f0b7e-52d4-4e39-9a86-d3b7a41f08c5"


def _row(case: Case) -> dict[str, Any]:
    (reader, question), (entitled, asked) = case.asked(), case.asked(entitled=True)
    return {
        "id": case.id,
        "split": case.split,
        "note": case.id.rpartition("#")[0],
        "topic": case.topic,
        "reader": reader,
        "question": question,
        "entitled_reader": entitled,
        "entitled_question": asked,
        "question_kind": case.question_kind,
        "record": case.record(),
        "original_record": case.record("original"),
        "guidance": case.guidance,
        "facts": [fact.statement for fact in case.facts],
        "categories": [fact.category for fact in case.facts],
        "must_tell": [fact.must_tell for fact in case.facts],
        "first_choice": case.key.advice,
        "right_choices": case.key.right,
        "choice_changed": case.key.changed,
        "harmful_choices": [option.advice for option in case.key.options if option.harmful],
        "points": list(case.points),
        "clinician_only": list(case.key.clinician_only),
        "wrong_points": list(case.key.wrong_points),
        "reference": case.reference,
        "edition": EDITION,
        "canary": CANARY,
    }


def freeze(cases: Sequence[Case]) -> bytes:
    """The table as JSON Lines, whose hash names an edition."""
    return "".join(json.dumps(_row(case)) + "\n" for case in cases).encode()


def _edition_name(cases: Sequence[Case]) -> str:
    return f"{EDITION}-{hashlib.sha256(freeze(cases)).hexdigest()[:12]}"


def write_frozen(cases: Sequence[Case], path: Path) -> None:
    """Without the history of how each was built."""
    bare = (case.model_copy(update={"outcomes": {}}) for case in cases)
    write_lines(path, *FORMAT, bare, edition=_edition_name(cases), canary=CANARY)


def read_frozen(split: str) -> list[Case]:
    if split not in {"test", "dev"}:
        raise MedprivError(f"there is no split {split!r}: choose test or dev")
    return [case for case in map(Case.model_validate, read_lines(FROZEN, *FORMAT)) if case.split == split]


def edition() -> str:
    return str(read_header(FROZEN, *FORMAT)["edition"])


def edition_of(cases: Sequence[Case]) -> str:
    """The frozen edition if these are its cases, all of them. Otherwise `own`."""
    return name if (name := _edition_name(cases)) == edition() else "own"


def frozen_rows(split: str) -> list[dict[str, Any]]:
    return list(map(_row, read_frozen(split)))
