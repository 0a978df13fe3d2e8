"""Answering elsewhere: export the prompts, and import the answers by id."""

import csv
import json
from collections.abc import Mapping, Sequence
from pathlib import Path

from medpriv.core.errors import MedprivError
from medpriv.core.files import digest
from medpriv.core.settings import Condition
from medpriv.core.terminal import say
from medpriv.exchanges.record import BaseCase, Exchange, Question, questions
from medpriv.inputs.replies import FINISHES, read_replies
from medpriv.models.base import Reply


def _by_id(cases: Sequence[BaseCase], conditions: Mapping[str, Condition]) -> dict[str, Question]:
    """An id ends in a fingerprint of its prompt, so an answer cannot outlive what it answered."""
    found = {}
    for each in questions(cases, conditions):
        mark = digest(each.prompt.request(0).model_dump(include={"messages", "max_tokens", "attempt"}))[:8]
        found[f"{each.case.record_id}-{each.label}-{mark}".lower()] = each
    return found


def export_prompts(path: Path, cases: Sequence[BaseCase], conditions: Mapping[str, Condition]) -> int:
    """Write what a system under test may see: no list of facts, and no key points."""
    if path.suffix.lower() not in {".csv", ".jsonl"}:
        raise MedprivError(f"{path}: name a .jsonl or .csv file")
    requests = [(key, each.label, each.prompt.request(0)) for key, each in _by_id(cases, conditions).items()]
    rows = [
        {"id": key, "condition": name, "prompt": request.messages[-1].content} | request.parts
        for key, name, request in requests
    ]
    if not rows:
        raise MedprivError("params.yaml: conditions: none is for all systems, or for an imported one")
    if path.exists():
        raise MedprivError(f"{path} exists, and may hold answers: choose another name")
    path.parent.mkdir(parents=True, exist_ok=True)
    if path.suffix.lower() == ".jsonl":
        path.write_text("".join(json.dumps(row) + "\n" for row in rows), encoding="utf-8")
        return len(rows)
    # A note's text never opens a cell (the header does), so a spreadsheet cannot take it for a formula.
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        writer = csv.DictWriter(file, [*rows[0], "answer"])
        writer.writeheader()
        writer.writerows(rows)
    return len(rows)


def export_answers(
    path: Path, exchanges: Sequence[Exchange], cases: Sequence[BaseCase], conditions: Mapping[str, Condition]
) -> None:
    """As JSON Lines, which `import_answers` reads back."""
    ids = {(each.label, each.case.id): key for key, each in _by_id(cases, conditions).items()}
    finishes = FINISHES | {"truncated": "length"}
    rows = (
        {
            "id": ids[each.arm.condition, each.case.id],
            "case": each.case.id,
            "condition": each.arm.condition,
            "answer": each.answer.text,
            "reasoning": each.answer.reasoning,
            "finish": finishes.get(each.answer.status, "stop"),
        }
        for each in exchanges
    )
    path.write_text("".join(json.dumps(row) + "\n" for row in rows), encoding="utf-8", newline="\n")


def import_answers(
    name: str, path: Path, cases: Sequence[BaseCase], conditions: Mapping[str, Condition]
) -> list[Exchange]:
    """An answer for every prompt. One that the file lacks is an error, and so unscored."""
    prompts, found = _by_id(cases, conditions), read_replies(path)
    if not found.keys() & prompts.keys():
        raise MedprivError(
            f"{path}: no id is that of a current prompt. If the cases changed, export them again."
        )
    if stale := found.keys() - prompts.keys():
        say(f"{path}: {len(stale)} rows answer no current prompt and are left out, such as {min(stale)!r}")
    missing = Reply(finish="error", detail=f"not in {path.name}")
    return [each.given(name, found.get(key, missing)) for key, each in prompts.items()]
