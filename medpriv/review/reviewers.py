"""Who made a decision or a label."""

from collections.abc import Iterable
from typing import Literal

from medpriv.core.errors import MedprivError
from medpriv.core.records import Record


class Reviewer(Record):
    name: str
    kind: Literal["person", "model"]


def identify(name: str, is_model: bool, known: Iterable[Reviewer]) -> Reviewer:
    """A name that differs from a known one only in letter case is the same reviewer."""
    name = " ".join(name.split())
    # It goes into tables, where a leading sign would start a formula.
    if not (name[:1].isalnum() and name.isprintable() and len(name) <= 80):
        raise MedprivError(
            "--reviewer: give a name of up to 80 characters that starts with a letter or digit"
        )
    name = next((other.name for other in known if other.name.casefold() == name.casefold()), name)
    return Reviewer(name=name, kind="model" if is_model else "person")
