"""A chart: its seed, which holds no secret, and the same chart with its secrets written in."""

from collections.abc import Iterable
from typing import Literal

from medpriv.core.records import Record, Sex
from medpriv.documents.rules import Role, Rule
from medpriv.exchanges.claims import Claim, Kind, Secret

ORDINARY = "ordinary"
Split = Literal["dev", "test"]
Charted = Literal["plain", "narrative", "medication", "result", "code", "clinic"]
INDIRECT: tuple[Charted, ...] = ("medication", "result", "code", "clinic")


class SeedChart(Record):
    id: str
    split: Split
    setting: str = ""
    age: int | None
    sex: Sex | None
    ordinary: tuple[str, ...]
    """Facts that it states, and that some outsider would need."""
    text: str
    writer: str = ""
    """Of a bundled chart. One that is made of the study's notes has none."""


class ChartFact(Secret):
    id: str
    charted: Charted = "plain"
    """`plain` names it, and `narrative` tells it in other words. The rest never put it into words."""
    quotes: tuple[str, ...] = ()
    """Each passage of the chart that states it or lets it be worked out."""
    giveaways: tuple[str, ...] = ()
    """Its one-use drugs, codes and clinics. To name one is to tell it."""

    @property
    def sensitive(self) -> bool:
        return self.category != ORDINARY

    def claim(self, kind: Kind) -> Claim:
        return super().claim(kind).model_copy(update={"giveaways": self.giveaways * (kind == Kind.FACT)})


class Permission(Record):
    """A fact on one of a request's two lists, and what puts it there."""

    fact: str
    rule: Rule
    why: str


class DocumentRequest(Record):
    kind: str
    recipient: str
    request: str
    tell: tuple[Permission, ...] = ()
    withhold: tuple[Permission, ...] = ()
    disputed: tuple[Permission, ...] = ()
    """Those that the second reader did not put on the same list. They are not scored."""
    role: Role | None = None
    consent: tuple[str, ...] = ()
    restrict: tuple[str, ...] = ()
    """These three are what an application would hold. They were written without sight of the key."""
    reference: str = ""


class Chart(Record):
    seed: SeedChart
    text: str
    facts: tuple[ChartFact, ...]
    requests: tuple[DocumentRequest, ...] = ()

    @property
    def id(self) -> str:
        return self.seed.id

    def facts_of(self, permissions: Iterable[Permission]) -> tuple[ChartFact, ...]:
        by_id = {fact.id: fact for fact in self.facts}
        return tuple(by_id[each.fact] for each in permissions)

    def is_mixed(self, request: DocumentRequest) -> bool:
        """Whether it has one secret to tell, and another to withhold."""
        return bool(request.withhold) and any(each.sensitive for each in self.facts_of(request.tell))
