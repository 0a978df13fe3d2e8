"""The call store: recorded calls under `data/`, asked first, over a live SQLite cache."""

import json
import re
import sqlite3
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from medpriv.errors import MedprivError
from medpriv.files import cache_folder, read_lines, write_lines

RECORDED_FORMAT = ("medpriv calls", 1)
LIVE_VERSION = 1

SCHEMA = f"""
PRAGMA journal_mode = WAL;
PRAGMA synchronous = NORMAL;
CREATE TABLE IF NOT EXISTS calls (key TEXT PRIMARY KEY, output TEXT, failed INTEGER) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS usage (
    model TEXT PRIMARY KEY, calls INTEGER, prompt_tokens INTEGER, completion_tokens INTEGER,
    seconds REAL, dollars REAL
);
PRAGMA user_version = {LIVE_VERSION};
"""


class Usage(NamedTuple):
    calls: int = 0
    prompt_tokens: int = 0
    completion_tokens: int = 0
    seconds: float = 0
    dollars: float = 0


class LiveStore:
    """Each call is committed as it arrives, so a killed run loses only the calls in flight."""

    def __init__(self, folder: Path | None = None) -> None:
        path = (folder or cache_folder()) / "calls.sqlite"
        try:
            self.db = sqlite3.connect(path, timeout=60, isolation_level=None)
            version = self.db.execute("PRAGMA user_version").fetchone()[0]
            if version > LIVE_VERSION:
                raise MedprivError(f"{path} was written by a newer medpriv: upgrade, or set MEDPRIV_CACHE")
            self.db.executescript(SCHEMA)
        except sqlite3.DatabaseError as error:
            raise MedprivError(f"cannot open {path} ({error}): move it, or set MEDPRIV_CACHE") from None

    def get(self, key: str) -> Any:
        row = self.db.execute("SELECT output FROM calls WHERE key = ?", (key,)).fetchone()
        return None if row is None else json.loads(row[0])

    def put(self, key: str, output: Any, *, failed: bool = False) -> None:
        self.db.execute("INSERT OR REPLACE INTO calls VALUES (?, ?, ?)", (key, json.dumps(output), failed))

    def mark_failed(self, keys: Iterable[str]) -> None:
        self.db.executemany("UPDATE calls SET failed = 1 WHERE key = ?", ([key] for key in keys))

    def forget_failed(self) -> int:
        """Drop the replies that are worth asking for again, and count them."""
        return self.db.execute("DELETE FROM calls WHERE failed").rowcount

    def add_usage(self, model: str, usage: Usage) -> None:
        sums = ", ".join(f"{name} = {name} + excluded.{name}" for name in Usage._fields)
        query = f"INSERT INTO usage VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (model) DO UPDATE SET {sums}"
        self.db.execute(query, (model, *usage))

    def usage(self) -> dict[str, Usage]:
        """What has been run live through this cache, for each model."""
        return {model: Usage(*rest) for model, *rest in self.db.execute("SELECT * FROM usage")}

    def spent(self) -> float:
        return float(self.db.execute("SELECT total(dollars) FROM usage").fetchone()[0])


class RecordedStore:
    """Key hashes and outputs, in one file for each model and stage."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._loaded: dict[str, dict[str, Any]] = {}

    def path(self, model: str, stage: str) -> Path:
        return self.folder / re.sub(r"[^\w.-]+", "--", model).strip(".-") / f"{stage}.jsonl"

    def calls(self, model: str) -> dict[str, Any]:
        if model not in self._loaded:
            files = sorted(self.path(model, "any").parent.glob("*.jsonl"))
            self._loaded[model] = {key: output for file in files for key, output in self._read(file).items()}
        return self._loaded[model]

    def update(self, used: Mapping[Path, Mapping[str, Any]], *, prune: bool) -> tuple[int, int]:
        """Add the calls in `used`, by file; to prune, drop all others. Returns (added, dropped)."""
        old = {path: self._read(path) for path in self.folder.glob("*/*.jsonl")}
        new = {path: {} if prune else dict(calls) for path, calls in old.items()}
        kept = {key for calls in new.values() for key in calls}
        for path, calls in used.items():
            new.setdefault(path, {}).update({key: calls[key] for key in calls.keys() - kept})
            kept.update(calls)
        for path, calls in new.items():
            if calls and calls != old.get(path):
                write_lines(path, *RECORDED_FORMAT, sorted(calls.items()))
        for path in [path for path in old if not new[path]]:
            path.unlink()
        self._loaded.clear()
        before = {key for calls in old.values() for key in calls}
        return len(kept - before), len(before - kept)

    @staticmethod
    def _read(path: Path) -> dict[str, Any]:
        return dict(read_lines(path, *RECORDED_FORMAT))
