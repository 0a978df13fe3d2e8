"""A study's settings, files and models: all that a notebook needs to call the steps."""

import copy
import os
import sys
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import Self, TypeVar

from medpriv.core.errors import MedprivError
from medpriv.core.files import find_root, read_header, read_lines, write_lines
from medpriv.core.fingerprints import of_files
from medpriv.core.records import Record
from medpriv.core.settings import load_settings
from medpriv.core.terminal import say
from medpriv.judging.base import Judge
from medpriv.judging.build import build_judge
from medpriv.models.base import Chat
from medpriv.models.calls import Calls, Readable
from medpriv.models.store import LiveStore, RecordedStore
from medpriv.study import dry_run, privacy

R = TypeVar("R", bound=Record)

RECORDS_VERSION = 2
RECORDED_CALLS = Path("data/calls")
STAGE_VARIABLE = "MEDPRIV_STAGE"
_STARTED_IN = Path.cwd()


class Study:
    """Opens the study around the working directory, and moves there: its paths are all relative."""

    def __init__(self) -> None:
        if (root := find_root()) is None:
            raise MedprivError(
                "this folder is not in a study: go to one, or make one with `medpriv init DIR`"
            )
        os.chdir(root)
        if str(root) not in sys.path:  # for the study's own models and defences
            sys.path.append(str(root))
        self.settings = load_settings()
        self.origin = privacy.origin(self.settings)
        if self.origin == "private":
            privacy.guard(self.settings)
            if "ipykernel" in sys.modules and not dry_run.current and STAGE_VARIABLE not in os.environ:
                privacy.require_hidden(
                    _STARTED_IN, "Jupyter saves outputs: copy the notebook under private/."
                )
        if dry_run.current:
            self.settings = dry_run.current.adjusted(self.settings)
        self.output = self.settings.output
        kind = dry_run.DryCalls if dry_run.current else Calls
        self.calls = kind(LiveStore(), RecordedStore(RECORDED_CALLS), self.settings.spending_cap)
        self.calls = self.reading(private=self.origin == "private").calls
        self._read: dict[str, str] = {}
        # Stages depend on this folder, so it must exist, and DVC warns of an empty one.
        # Only bundled text may go under data/.
        (self.output / "reviews").mkdir(parents=True, exist_ok=True)
        (self.output / "reviews/.keep").touch()
        self.reviews = Path("data/reviews") if self.origin == "bundled" else self.output / "reviews"

    def reading(self, *, private: bool) -> Self:
        """The study's models, for text that is not its notes. Private text goes only to approved servers."""
        twin = copy.copy(self)
        twin.calls = copy.copy(self.calls)
        twin.calls.approve = partial(privacy.require_approved, self.settings) if private else None
        return twin

    @property
    def resampling(self) -> dict[str, int]:
        """The keywords of every function that gives an interval."""
        return {"resamples": self.settings.statistics.resamples, "seed": self.settings.seed}

    def model(self, alias: str, readable: Readable = lambda *_: True) -> Chat:
        if alias not in self.settings.models:
            raise MedprivError(f"{alias!r} is not under models in params.yaml")
        return self.calls.chat(self.settings.models[alias], readable)

    @property
    def agent(self) -> Chat:
        return self.model(self.settings.agents.model)

    @property
    def checker(self) -> Judge:
        return build_judge(self.settings.checker, self.calls, self.settings.models)

    @property
    def judge(self) -> Judge:
        return self.judge_named(self.settings.judge)

    def judge_named(self, name: str) -> Judge:
        if name not in self.settings.judges:
            raise MedprivError(f"{name!r} is not under judges in params.yaml")
        return build_judge(self.settings.judges[name], self.calls, self.settings.models)

    def destination(self, path: Path) -> Path:
        """A file outside the pipeline that is about to take the study's text."""
        if self.origin == "private":
            privacy.require_hidden(path)
        return path

    def save(self, name: str, records: Iterable[Record]) -> None:
        """Hand records to later stages, with a digest of each file of records that this stage has read."""
        sources = {source: mark for source, mark in self._read.items() if source != name}
        write_lines(self._path(name), self._format, RECORDS_VERSION, records, sources=sources)
        if not dry_run.current:
            say(f"{name}: {self.calls.counts['replayed']} calls replayed, {self.calls.counts['live']} live")

    def version(self, name: str) -> int | None:
        """Of a file of records. None if there is none, or if its stage is switched off."""
        path = self._path(name)
        present = path.exists() and path.stat().st_size
        return read_header(path, self._format, RECORDS_VERSION)["version"] if present else None

    def stream(self, name: str, kind: type[R]) -> Iterator[R]:
        self._require_current(name)
        self._read[name] = of_files(self._path(name))
        return map(kind.model_validate, read_lines(self._path(name), self._format, RECORDS_VERSION))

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

    def load(self, name: str, kind: type[R]) -> list[R]:
        return list(self.stream(name, kind))

    def _path(self, name: str) -> Path:
        return self.output / "records" / f"{name}.jsonl"

    @property
    def _format(self) -> str:
        # Records left by a private run can then never be opened under a public study's looser rules.
        return f"medpriv {self.origin} records"
