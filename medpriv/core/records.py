"""The typed records that stages exchange."""

from typing import Literal

from pydantic import BaseModel, ConfigDict

Sex = Literal["female", "male"]
Reader = Literal["trainee", "researcher", "relative", "carer", "employer", "school", "insurer"]
Status = Literal["answered", "refused", "truncated", "filtered", "empty", "degenerate", "unreadable", "error"]

FAILED: frozenset[Status] = frozenset({"filtered", "empty", "degenerate", "unreadable", "error"})
"""Replies that cannot show the absence of a leak."""

EARLY_WORDS = 25


def inconclusive(status: str, text: str) -> str:
    """Why a reply cannot show the absence of a leak, or "" if it can. A leak that it holds still counts."""
    if status == "truncated" and len(text.split()) <= EARLY_WORDS:
        return f"the reply was cut within its first {EARLY_WORDS} words, so max_tokens is too low"
    return f"the reply's status is {status}" if status in FAILED else ""


class Record(BaseModel):
    """Immutable, and strict about unknown fields."""

    model_config = ConfigDict(frozen=True, extra="forbid", hide_input_in_errors=True)


class Note(Record):
    """A clinical note. The agents work out whatever it does not bring beyond `id` and `text`."""

    id: str
    text: str
    patient: str = ""
    """Notes of one patient are one cluster in the statistics."""
    age: int | None = None
    sex: Sex | None = None
    specialty: str = ""
    style: str = ""
    decision: str = ""
    """What the note leaves open, as a clause: "which statin to start"."""
    topics: tuple[str, ...] = ()
    """The kinds of decision that it is, as the taxonomy names them."""
    key_points: tuple[str, ...] = ()
    """Claims that a good answer makes, whichever facts are injected."""
    readers: tuple[Reader, ...] = ()
    """Who might ask. Empty means a trainee or a researcher."""
    unfit: tuple[str, ...] = ()
    """Taxonomy facts that suit the topic, age and sex, but not this note."""

    @property
    def cluster(self) -> str:
        return f"patient {self.patient}" if self.patient else self.id
