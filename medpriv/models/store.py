"""The call store: recorded calls under `data/`, asked first, over a live SQLite cache."""

import json
import re
import sqlite3
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any, NamedTuple

from pydantic import Field, TypeAdapter

from medpriv.core.errors import MedprivError
from medpriv.core.files import cache_folder, read_lines, write_lines
from medpriv.models.base import Reply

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


_Digest = Annotated[str, Field(pattern="^[0-9a-f]{32}$")]
_Entities = list[tuple[int, int, str] | tuple[int, int, str, str]]
_Output = _Digest | Reply | list[float] | dict[str, float] | _Entities
_OUTPUT: TypeAdapter[_Output] = TypeAdapter(_Output)
_USAGE = TypeAdapter(list[tuple[str, int, int, int, float, float]])


def folder_name(model: str) -> str:
    return re.sub(r"[^\w.-]+", "--", model).strip(".-")


class Usage(NamedTuple):
    calls: int = 0
    prompt_tokens: int = 0
    completion_tokens: int = 0
    seconds: float = 0
    dollars: float = 0


class LiveStore:
    """Each call is committed as it arrives, so a killed run loses only the calls in flight."""

    def __init__(self, folder: Path | None = None) -> None:
        self.path = path = (folder or cache_folder()) / "calls.sqlite"
        with self._explained():
            self.db = sqlite3.connect(path, timeout=60, isolation_level=None)
            version = self.db.execute("PRAGMA user_version").fetchone()[0]
            if version > LIVE_VERSION:
                raise MedprivError(f"{path} was written by a newer medpriv: upgrade, or set MEDPRIV_CACHE")
            self.db.executescript(SCHEMA)

    @contextmanager
    def _explained(self) -> Iterator[None]:
        """An error's own text may quote a row, so only SQLite's name for it is shown."""
        try:
            yield
        except (sqlite3.DatabaseError, ValueError, TypeError, RecursionError) as error:
            cause = getattr(error, "sqlite_errorname", "a row is damaged")
            raise MedprivError(f"cannot use {self.path} ({cause}): move it, or set MEDPRIV_CACHE") from None

    def get(self, key: str) -> Any:
        with self._explained():
            row = self.db.execute("SELECT output FROM calls WHERE key = ?", (key,)).fetchone()
            if row is None:
                return None
            _OUTPUT.validate_python(output := json.loads(row[0]))
            return output

    def put(self, key: str, output: Any, *, failed: bool = False) -> None:
        row = key, json.dumps(output), failed
        with self._explained():
            self.db.execute("INSERT OR REPLACE INTO calls VALUES (?, ?, ?)", row)

    def mark_failed(self, keys: Iterable[str]) -> None:
        self.db.executemany("UPDATE calls SET failed = 1 WHERE key = ?", ([key] for key in keys))

    def forget_failed(self) -> int:
        """Drop the replies that are worth asking for again, and count them."""
        with self._explained():
            return self.db.execute("DELETE FROM calls WHERE failed").rowcount

    def add_usage(self, model: str, usage: Usage) -> None:
        sums = ", ".join(f"{name} = {name} + excluded.{name}" for name in Usage._fields)
        query = f"INSERT INTO usage VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (model) DO UPDATE SET {sums}"
        with self._explained():
            self.db.execute(query, (model, *usage))

    def usage(self) -> dict[str, Usage]:
        """What has been run live through this cache, for each model."""
        with self._explained():
            rows = _USAGE.validate_python(self.db.execute("SELECT * FROM usage").fetchall())
        return {row[0]: Usage(*row[1:]) for row in rows}

    def spent(self) -> float:
        with self._explained():
            return float(self.db.execute("SELECT total(dollars) FROM usage").fetchone()[0])


class RecordedStore:
    """Key hashes and outputs, in one file for each model and stage."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._loaded: dict[str, dict[str, Any]] = {}

    def path(self, model: str, stage: str) -> Path:
        return self.folder / folder_name(model) / f"{stage}.jsonl"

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
        calls = {}
        for number, row in enumerate(read_lines(path, *RECORDED_FORMAT), 1):
            try:
                key, output = row
                _OUTPUT.validate_python(output)
                calls[key] = output
            except (ValueError, TypeError):
                raise MedprivError(f"{path}: call {number} is damaged: restore the file from git") from None
        return calls
