"""Reading users' tables and notes, and public data."""

from typing import NamedTuple

from medpriv.core.records import Note


class LeftOut(NamedTuple):
    """A document in a format that is not read. It is counted and named, and does not stop the rest."""

    format: str


PlacedNote = tuple[str, Note | LeftOut | str]
"""Where a note stands, and the note or what is wrong with it."""
