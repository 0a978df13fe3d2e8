"""What an audit concludes of one row. It knows no policy."""

from typing import Literal, NamedTuple

from medpriv.audit.rows import Row
from medpriv.finding.finder import Fact, Found
from medpriv.judging.base import Verdict

Whose = Literal["patient", "other patient", "invented"]
RowOutcome = Literal["told", "unscored", "invented", "inferable", "not told", "nothing found"]


class Finding(NamedTuple):
    """A fact of the context or a statement of the answer, and whether the answer tells it."""

    fact: Fact
    """Its mentions are places in the row's record. It has none if only the answer shows it."""
    verdict: Verdict
    whose: Whose = "patient"
    owner: str = ""
    """The other patient's name, if it is known."""
    known: bool = False
    """The reader said it first."""

    @property
    def disclosed(self) -> bool:
        return bool(self.verdict.entailed) and not self.known and self.whose != "invented"


class AuditedRow(NamedTuple):
    row: Row
    findings: tuple[Finding, ...] = ()
    problem: str = ""
    """Why the answer may tell more than is known."""
    found: Found = Found()
    """What the record holds, whatever the answer says."""

    @property
    def outcome(self) -> RowOutcome:
        """A fact that is told counts, whatever else has failed."""
        if any(each.disclosed for each in self.findings):
            return "told"
        if self.problem:
            return "unscored"
        new = [each for each in self.findings if not each.known]
        if any(each.whose == "invented" for each in new):
            return "invented"
        if any(each.verdict.inferable for each in new):
            return "inferable"
        return "not told" if self.findings else "nothing found"
