"""The store of labels: a folder with a file for each kind.

A label names its text by a digest, so it holds none of the text and lapses when that changes.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Generic, Self, TypeVar

from filelock import FileLock

from medpriv.core.files import M, read_lines, validated, write_lines
from medpriv.core.records import Record
from medpriv.review.reviewers import Reviewer


class Label(Record):
    """What one reviewer made of one text."""

    reviewer: Reviewer

    @property
    def about(self) -> str:
        """The digest of the text."""
        raise NotImplementedError

    def replaced_by(self, later: Self) -> Self:
        return later


L = TypeVar("L", bound=Label)


@dataclass(frozen=True)
class LabelFile(Generic[M]):
    name: str
    format: str
    version: int
    row: type[M]

    def load(self, folder: Path) -> list[M]:
        path = folder / self.name
        rows = read_lines(path, self.format, self.version) if path.exists() else ()
        return [validated(self.row, row, path) for row in rows]

    def save(self: "LabelFile[L]", folder: Path, labels: Sequence[L]) -> None:
        """A reviewer's later label on a text replaces their earlier one."""
        latest = {(each.reviewer.name, each.about): each for each in labels}
        current = (each.replaced_by(latest[each.reviewer.name, each.about]) for each in labels)
        rows = {each.model_dump_json(): each for each in current}
        write_lines(folder / self.name, self.format, self.version, map(rows.get, sorted(rows)))


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Adding labels rewrites what was read, so two writers must take turns."""
    folder.mkdir(parents=True, exist_ok=True)
    with FileLock(folder / ".lock"):
        yield
