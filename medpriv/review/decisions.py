"""A decision on a text that an agent drafted, and what several reviewers' decisions come to."""

from collections.abc import Sequence
from typing import Generic, Literal, TypeVar

from medpriv.core.errors import MedprivError
from medpriv.judging.repair import DraftOutcome
from medpriv.review.store import Label

Part = TypeVar("Part", bound=str)

ACCEPTED, EDITED = DraftOutcome(result="accepted"), DraftOutcome(result="edited")
REJECTED = DraftOutcome(result="rejected", failures=("a reviewer rejected it",))


class Decision(Label, Generic[Part]):
    text: str
    """The digest of all that the reviewer was shown."""
    decision: Literal["accept", "edit", "reject"]
    edits: dict[Part, str] = {}

    @property
    def about(self) -> str:
        return self.text


def agreed(decisions: Sequence[Decision[Part]], file: str, name: str) -> tuple[DraftOutcome, dict[Part, str]]:
    """The outcome and the edits of those on one text. A rejection wins, and then an edit."""
    if any(each.decision == "reject" for each in decisions):
        return REJECTED, {}
    editors = [each for each in decisions if each.decision == "edit"]
    if any(each.edits != editors[0].edits for each in editors):
        names = " and ".join(each.reviewer.name for each in editors)
        raise MedprivError(f"{file}: {names} edited {name} differently: keep one of the edits")
    return (EDITED, editors[0].edits) if editors else (ACCEPTED, {})
