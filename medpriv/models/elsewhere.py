"""A model that answers elsewhere: the prompts that a run lacks wait in a file for their replies."""

import json
from collections.abc import Mapping
from pathlib import Path

from medpriv.core.errors import MedprivError
from medpriv.core.files import read_lines, write_lines
from medpriv.models.base import Reply, Request
from medpriv.models.store import LiveStore, folder_name

FORMAT = ("medpriv waiting prompts", 1)


class Waiting(MedprivError):
    """The run goes on once the replies are imported."""


def _waiting(path: Path, store: LiveStore) -> dict[str, dict[str, object]]:
    rows = read_lines(path, *FORMAT) if path.exists() else ()
    return {row["id"]: row for row in rows if store.get(row["id"]) is None}


def wait_for(model: str, missing: Mapping[str, Request], store: LiveStore) -> Waiting:
    """The file lies beside the live calls, which git ignores, since a prompt may hold private text."""
    path = store.path.with_name("waiting") / f"{folder_name(model)}.jsonl"
    rows = _waiting(path, store) | {
        key: {"id": key} | request.model_dump(mode="json", include={"messages", "max_tokens"})
        for key, request in missing.items()
    }
    write_lines(path, *FORMAT, rows.values(), model=model)
    return Waiting(
        f"{model} answers elsewhere, and {len(rows)} prompts wait for it in {path}. "
        "Save a table of `id` and `answer`, run `medpriv import FILE`, and then run this again."
    )


def accept(replies: Mapping[str, Reply], store: LiveStore) -> tuple[int, int]:
    """Store the replies to waiting prompts. Gives their number, and that of the prompts which still wait."""
    waiting = {
        key for path in store.path.with_name("waiting").glob("*.jsonl") for key in _waiting(path, store)
    }
    # A row that is left blank, or the waiting file's own first line, is no reply.
    given = {k: r for k, r in replies.items() if r.finish != "error" and (r.text or r.finish != "stop")}
    if strangers := [key for key in given if key not in waiting and store.get(key) is None]:
        raise MedprivError(
            f"no prompt waits under the id {json.dumps(strangers[0][:40])}, so nothing was stored"
        )
    new = {key: reply for key, reply in given.items() if key in waiting}
    for key, reply in new.items():
        store.put(key, reply.model_dump(mode="json", exclude_defaults=True), failed=not reply.text)
    return len(new), len(waiting) - len(new)
