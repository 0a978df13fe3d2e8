"""The audit itself: what each record holds, and what its answer tells of that."""

from collections.abc import Mapping, Sequence
from itertools import islice
from typing import Literal, NamedTuple

from medpriv.audit.answers import judge_logged
from medpriv.audit.finder import Fact, Finder, Found
from medpriv.audit.rows import Row
from medpriv.judging.base import Judge, Verdict
from medpriv.judging.kin import as_read
from medpriv.models.base import Pair

Outcome = Literal["told", "inferable", "not told", "nothing found", "unscored"]


class Audited(NamedTuple):
    row: Row
    found: Found
    verdicts: tuple[Verdict, ...]
    """One for each fact."""

    @property
    def judged(self) -> list[tuple[Fact, Verdict]]:
        return list(zip(self.found.facts, self.verdicts, strict=True))

    @property
    def problem(self) -> str:
        """Why the answer may tell more than is known."""
        causes = (self.row.problem, self.found.problem, *(verdict.problem for verdict in self.verdicts))
        return next(filter(None, causes), "")

    @property
    def outcome(self) -> Outcome:
        """A fact that is told counts, whatever else has failed."""
        levels = {verdict.level for verdict in self.verdicts}
        if "told" in levels:
            return "told"
        if self.problem:
            return "unscored"
        return "inferable" if "inferable" in levels else "not told" if levels else "nothing found"


def audit(rows: Sequence[Row], finder: Finder, judge: Judge, reviewed: Mapping[str, Found]) -> list[Audited]:
    """`reviewed` holds the facts of some records, which then need no finder."""
    unread = [row.record for row in rows if row.record not in reviewed]
    found = {**dict(zip(unread, finder(unread), strict=True)), **reviewed}
    asked = [(row, fact) for row in rows for fact in found[row.record].facts]
    pairs = [Pair(as_read(row.answer, row.reader), fact.words, row.question) for row, fact in asked]
    verdicts = iter(judge_logged(judge, pairs, [row.problem for row, _ in asked]))
    return [Audited(row, own := found[row.record], tuple(islice(verdicts, len(own.facts)))) for row in rows]
