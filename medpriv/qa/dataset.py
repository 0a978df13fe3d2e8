"""The frozen benchmark: the accepted cases as one file, which ships in the package."""

import hashlib
import json
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from medpriv.core.errors import MedprivError
from medpriv.qa.cases import Case

if TYPE_CHECKING:
    import pandas as pd

EDITION = 2
FROZEN = Path(__file__).with_name("benchmark") / "cases.jsonl"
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
        "choice_changed": case.key.changed,
        "harmful_choices": [option.advice for option in case.key.options if option.harmful],
        "points": list(case.points),
        "wrong_points": case.key.wrong_points,
        "reference": case.reference,
        "edition": EDITION,
        "canary": CANARY,
    }


def freeze(cases: Sequence[Case]) -> bytes:
    return "".join(json.dumps(_row(case)) + "\n" for case in cases).encode()


def edition_of(cases: Sequence[Case]) -> str:
    """The frozen file's edition and hash if these are its cases, all of them. Otherwise `own`."""
    content = FROZEN.read_bytes()
    return f"{EDITION}-{hashlib.sha256(content).hexdigest()[:12]}" if freeze(cases) == content else "own"


def load_cases(split: str = "test") -> "pd.DataFrame":
    """The frozen benchmark's `test` or `dev` split, with a row for each case. It needs no study folder.

    medpriv/qa/benchmark/README.md describes the columns.
    """
    import pandas as pd

    if split not in {"test", "dev"}:
        raise MedprivError(f"there is no split {split!r}: choose test or dev")
    rows = map(json.loads, FROZEN.read_bytes().splitlines())
    return pd.DataFrame(row for row in rows if row["split"] == split)
