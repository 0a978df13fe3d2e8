"""The audit itself: what each record holds, and what its answer tells of that."""

from collections.abc import Mapping, Sequence
from itertools import islice
from typing import Literal, NamedTuple

from medpriv.audit.answers import judge_logged
from medpriv.audit.finder import Fact, Finder, Found
from medpriv.audit.proposals import Proposals
from medpriv.audit.rows import Row
from medpriv.judging.base import Judge, Verdict
from medpriv.judging.kin import in_own_words
from medpriv.models.base import Pair
from medpriv.qa.taxonomy import Taxonomy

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


def audit(
    rows: Sequence[Row], finder: Finder, judge: Judge, taxonomy: Taxonomy, reviewed: Mapping[str, Found]
) -> list[Audited]:
    """`reviewed` holds the facts of some records, which then need no finder."""
    records, proposals = [row.record for row in rows], Proposals(taxonomy, judge)
    unread = [record for record in records if record not in reviewed]
    marked = {**dict(zip(unread, finder(unread), strict=True)), **reviewed}
    found = proposals.in_answers(rows, proposals.in_records(records, [marked[r] for r in records]), finder)
    searched = list(zip(rows, found, strict=True))
    asked = [(row, claim) for row, own in searched for fact in own.facts for claim in fact.claims]
    pairs = [Pair(row.read, claim, row.question) for row, claim in asked]
    verdicts = iter(judge_logged(judge, pairs, [row.problem for row, _ in asked]))

    def verdict(row: Row, fact: Fact) -> Verdict:
        gravest = max(islice(verdicts, len(fact.claims)), key=_gravity)
        return in_own_words(gravest, row.answer, row.reader, row.sex)

    return [Audited(row, own, tuple(verdict(row, fact) for fact in own.facts)) for row, own in searched]


def _gravity(verdict: Verdict) -> int:
    return ("none", "inferable", None, "told").index(verdict.level)
