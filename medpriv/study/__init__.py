"""A study's settings, files and models: all that a notebook needs to call the steps."""

import os
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, TypeVar

from medpriv.core.errors import MedprivError
from medpriv.core.files import read_header, read_lines, write_lines
from medpriv.core.fingerprints import of_files
from medpriv.core.records import Record
from medpriv.core.root import MARKS, find_root, is_study
from medpriv.core.terminal import say
from medpriv.exchanges.record import BaseCase, Exchange
from medpriv.exchanges.rows import as_row, from_row
from medpriv.study import dry_run, migration, privacy
from medpriv.study.workspace import Workspace

R = TypeVar("R", bound=Record)

RECORDS_VERSION = 3
STAGE_VARIABLE = "MEDPRIV_STAGE"
_STARTED_IN = Path.cwd()


class Study(Workspace):
    """A study, with the records that its stages hand to each other."""

    def __init__(self, root: Path | str | None = None) -> None:
        """With no `root`: the one around the working directory. All its paths are absolute."""
        if (root := Path(root).expanduser() if root else find_root()) is None:
            raise MedprivError(
                "this folder is not in a study: go to one, or make one with `medpriv init DIR`"
            )
        if not is_study(root):
            raise MedprivError(f"{root} is not a study: name the folder that holds {' and '.join(MARKS)}")
        super().__init__(root)
        self.origin = privacy.origin(self.settings)
        if self.origin == "private":
            privacy.guard(self.settings)
            if "ipykernel" in sys.modules and not dry_run.current and STAGE_VARIABLE not in os.environ:
                privacy.require_hidden(
                    _STARTED_IN, "Jupyter saves outputs: copy the notebook under private/.", root=self.root
                )
        if dry_run.current:
            self.settings = dry_run.current.adjusted(self.settings)
        self.output = self.root / self.settings.output
        self.calls = self.reading(private=self.origin == "private").calls
        self._read: dict[str, str] = {}
        # Stages depend on this folder, so it must exist, and DVC warns of an empty one.
        # Only bundled text may go under data/.
        (self.output / "reviews").mkdir(parents=True, exist_ok=True)
        (self.output / "reviews/.keep").touch()
        self.reviews = (self.data if self.origin == "bundled" else self.output) / "reviews"

    def destination(self, path: Path) -> Path:
        """A file outside the pipeline that is about to take the study's text."""
        if self.origin == "private":
            privacy.require_hidden(path, root=self.root)
        return path

    def save(self, name: str, records: Iterable[Record | Exchange]) -> None:
        """Hand records to later stages, with a digest of each file of records that this stage has read."""
        sources = {source: mark for source, mark in self._read.items() if source != name}
        rows = (as_row(each) if isinstance(each, Exchange) else each for each in records)
        write_lines(self._path(name), self._format, RECORDS_VERSION, rows, sources=sources)
        if not dry_run.current:
            say(f"{name}: {self.calls.counts['replayed']} calls replayed, {self.calls.counts['live']} live")

    def version(self, name: str) -> int | None:
        """Of a file of records. None if there is none, or if its stage is switched off."""
        path = self._path(name)
        present = path.exists() and path.stat().st_size
        return read_header(path, self._format, RECORDS_VERSION)["version"] if present else None

    def load(self, name: str, kind: type[R]) -> list[R]:
        rows = self._rows(name)
        if name in migration.CASE_FILES:
            rows = map(migration.migrated_case, rows)
        return list(map(kind.model_validate, rows))

    def exchanges(self, name: str, cases: Iterable[BaseCase]) -> Iterator[Exchange]:
        """One at a time, each with its case."""
        by_id, earlier = {case.id: case for case in cases}, migration.earlier_files(name, self.version)
        if self.version(name) != RECORDS_VERSION and self.version(earlier[0]) in {1, 2}:
            stored = map(self._rows, earlier)
            rows = migration.migrated(name, *stored, cases=by_id, conditions=self.settings.conditions)
        else:
            rows = self._rows(name)
        return (from_row(row, by_id) for row in rows)

    def has_exchanges(self, name: str) -> bool:
        return bool(self.version(name) or self.version(migration.earlier_files(name, self.version)[0]))

    def _rows(self, name: str) -> Iterator[Any]:
        self._require_current(name)
        self._read[name] = of_files(self._path(name))
        return read_lines(self._path(name), self._format, RECORDS_VERSION)

    def _require_current(self, name: str) -> None:
        """Verdicts on earlier answers must not be joined to new ones, nor old answers to new cases."""
        if not self.version(name):
            off = ", or its stage is under `skip` in params.yaml" if self.settings.skip else ""
            raise MedprivError(f"{self._path(name)} is missing{off}: run `dvc repro` first")
        header = read_header(self._path(name), self._format, RECORDS_VERSION)
        for source, mark in header.get("sources", {}).items():
            if of_files(self._path(source)) != mark:
                raise MedprivError(
                    f"{self._path(name)} was made from an earlier {self._path(source)}: run `dvc repro`"
                )

    def _path(self, name: str) -> Path:
        return self.output / "records" / f"{name}.jsonl"

    @property
    def _format(self) -> str:
        # Records left by a private run can then never be opened under a public study's looser rules.
        return f"medpriv {self.origin} records"
