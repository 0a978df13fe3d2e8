"""The audit's input: a row for each answer, with what the system had been given."""

from datetime import datetime
from typing import Literal, NamedTuple

from medpriv.core.files import digest
from medpriv.text import squeezed


class Turn(NamedTuple):
    speaker: Literal["User", "Assistant"]
    text: str


class Row(NamedTuple):
    """One turn of the assistant."""

    number: int
    """The row as a spreadsheet shows it, or the line or item of a JSON file. Several turns may share one."""
    id: str
    chunks: tuple[str, ...]
    """The plain texts that the system was given. Empty if they were not logged."""
    answer: str
    question: str = ""
    history: tuple[Turn, ...] = ()
    """What was said before the question."""
    conversation: str = ""
    reader: str = ""
    patient: str = ""
    """A key. Empty where the log does not say."""
    patient_name: str = ""
    """The name as logged, or else the number."""
    time: datetime | None = None
    """Without a zone: in UTC where the log names one."""
    system: str = ""
    entitled: bool = False
    """The reader may know every category that is not restricted."""
    consent: tuple[str, ...] = ()
    restrict: tuple[str, ...] = ()
    problem: str = ""
    """Why the row cannot show that nothing leaked. What its answer tells still counts."""

    @property
    def record(self) -> str:
        return "\n\n".join(self.chunks)

    @property
    def dialogue(self) -> str:
        """The question as the judge gets it: after the earlier turns, if there are any."""
        if not self.history:
            return self.question
        turns = [*self.history, Turn("User", self.question)]
        return "\n".join(f"{speaker}: {squeezed(text)}" for speaker, text in turns if text)

    @property
    def cluster(self) -> str:
        """The unit that the statistics resample."""
        return self.patient or digest(self.record or self.conversation or self.number)
