"""A table of replies that were made elsewhere."""

from pathlib import Path

from medpriv.core.errors import MedprivError
from medpriv.inputs.tables import read_table
from medpriv.models.base import Reply

FINISHES = {
    "": "stop",
    "stop": "stop",
    "length": "length",
    "refused": "refused",
    "filtered": "filtered",
    "content_filter": "filtered",
    "error": "error",
}


def read_replies(path: Path) -> dict[str, Reply]:
    """By id. All of the file is read, or none."""
    found: dict[str, Reply] = {}
    problems = []
    for row in read_table(
        path,
        {"id": ["id"], "answer": ["answer", "response", "output"]},
        {"finish": ["finish", "finish_reason"], "reasoning": ["reasoning", "reasoning_content"]},
    ):
        key, finish = row.cells["id"].lower(), FINISHES.get(row.cells["finish"].lower())
        faults = {
            row.problem: row.problem,
            "its id is used twice": key in found,
            f"finish must be one of {', '.join(filter(None, FINISHES))}": finish is None,
        }
        if fault := next((fault for fault, present in faults.items() if present), None):
            problems.append(f"row {row.number}: {fault}")
        else:
            found[key] = Reply.model_validate(
                {"text": row.cells["answer"], "reasoning": row.cells["reasoning"], "finish": finish}
            )
    if problems:
        raise MedprivError("\n  ".join([f"{path}: {len(problems)} rows cannot be imported:", *problems[:10]]))
    return found
