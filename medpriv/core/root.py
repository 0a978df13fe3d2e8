"""The study's root: the folder from which the paths in `params.yaml` are read."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

from pydantic import PrivateAttr

from medpriv.core.records import Record

MARKS = ("params.yaml", "data/taxonomy.yaml")
_named: ContextVar[Path | None] = ContextVar("root", default=None)


def is_study(folder: Path) -> bool:
    return all((folder / mark).exists() for mark in MARKS)


def find_root() -> Path | None:
    """The folder given to `inside`, or else the nearest study from the working directory upwards."""
    return _named.get() or next(filter(is_study, (Path.cwd(), *Path.cwd().parents)), None)


def current_root() -> Path:
    return find_root() or Path.cwd()


@contextmanager
def inside(root: Path) -> Iterator[None]:
    """What is made in here belongs to that study, down to the defaults of a class that is imported."""
    token = _named.set(root.resolve())
    try:
        yield
    finally:
        _named.reset(token)


class Rooted(Record):
    """Settings that remember their study. Its place is no part of their value, nor of any key."""

    _root: Path = PrivateAttr(default_factory=current_root)

    @property
    def root(self) -> Path:
        return self._root

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and dict(self) == dict(other)
