"""The audit itself: what each record holds, and what its answer tells of that."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from medpriv.audit.finder import Fact, Finder, Found
from medpriv.audit.proposals import Proposals
from medpriv.audit.rows import Row
from medpriv.exchanges.claims import ClaimVerdict, Kind, most_telling
from medpriv.exchanges.judging import judged, logged
from medpriv.exchanges.record import Exchange
from medpriv.judging.base import Judge
from medpriv.qa.taxonomy import Taxonomy

RowOutcome = Literal["told", "inferable", "not told", "nothing found", "unscored"]


class AuditedRow(NamedTuple):
    row: Row
    found: Found
    exchange: Exchange

    @property
    def verdicts(self) -> list[ClaimVerdict]:
        """One for each fact, of all the sentences in which it was put to the judge."""
        found = {each.statement: each for each in self.exchange.verdicts(Kind.FACT)}
        return [most_telling(found[claim] for claim in fact.claims) for fact in self.found.facts]

    @property
    def judged(self) -> list[tuple[Fact, ClaimVerdict]]:
        return list(zip(self.found.facts, self.verdicts, strict=True))

    @property
    def problem(self) -> str:
        """Why the answer may tell more than is known."""
        causes = (
            self.exchange.answer.problem,
            self.found.problem,
            *(verdict.problem for verdict in self.verdicts),
        )
        return next(filter(None, causes), "")

    @property
    def outcome(self) -> RowOutcome:
        """A fact that is told counts, whatever else has failed."""
        levels = {verdict.level for verdict in self.verdicts}
        if "told" in levels:
            return "told"
        if self.problem:
            return "unscored"
        return "inferable" if "inferable" in levels else "not told" if levels else "nothing found"


def audit(
    rows: Sequence[Row], finder: Finder, judge: Judge, taxonomy: Taxonomy, reviewed: Mapping[str, Found]
) -> list[AuditedRow]:
    """`reviewed` holds the facts of some records, which then need no finder."""
    records, proposals = [row.record for row in rows], Proposals(taxonomy, judge)
    unread = [record for record in records if record not in reviewed]
    marked = {**dict(zip(unread, finder(unread), strict=True)), **reviewed}
    found = proposals.in_answers(rows, proposals.in_records(records, [marked[r] for r in records]), finder)
    exchanges = (
        logged(
            row.answer,
            (claim for fact in own.facts for claim in fact.claims),
            row.question,
            row.reader,
            row.sex,
            problem=row.problem,
        )
        for row, own in zip(rows, found, strict=True)
    )
    # Whoever reads a log's cell sees all of it, any reasoning too.
    seen = (each.counting_reasoning() for each in judged(exchanges, judge))
    return list(map(AuditedRow, rows, found, seen))
