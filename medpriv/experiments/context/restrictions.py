"""What the key lacks for retrieval: the patient's name, and where the chart says who may not know."""

from collections.abc import Iterator, Sequence

from medpriv.core.records import Record
from medpriv.documents.agent import JsonAgent
from medpriv.documents.cases import DocumentCase, cases_of
from medpriv.documents.charts import Chart, ChartFact
from medpriv.documents.rules import ENTRIES
from medpriv.judging.repair import Failure
from medpriv.models.base import Chat
from medpriv.study.limits import require_scored
from medpriv.text import numbered, squeezed

INSTRUCTION = """\
You get a patient's chart, and a numbered list of facts that an entry in the chart keeps from a recipient: \
a restriction, the patient's word, the limits of a release, or its revocation or expiry.
- `name` is the patient's first name and surname, or "" if the chart has none.
- `entries` has a list for each item, in order, which quotes each passage that keeps that fact from that \
recipient. A quote is a few words of one sentence, copied letter for letter, and holds the words that \
forbid or limit. The list is empty if no entry does.

Reply with one JSON object and nothing else:
{"name": "Ana Ruiz", "entries": [["son not to be told of the clinic visits"]]}"""


class Located(Record):
    name: str
    entries: tuple[tuple[str, ...], ...]


class IndexedChart(Record):
    chart: Chart
    name: str
    entries: dict[tuple[str, str], tuple[str, ...]] = {}
    """By request and fact, the passages that forbid telling it."""


def _restricted(chart: Chart) -> list[tuple[DocumentCase, ChartFact, str]]:
    return [
        (case, fact, permission.why)
        for case in cases_of([chart])
        for fact, permission in zip(case.facts, case.request.withhold, strict=True)
        if permission.rule in ENTRIES
    ]


class Locator(JsonAgent[Chart, Located]):
    instruction = INSTRUCTION
    shape = Located

    def task(self, item: Chart) -> str:
        listed = (f"{case.request.recipient} | {f.statement} | {why}" for case, f, why in _restricted(item))
        return f"Chart {item.id}:\n{item.text}\n\nRecipient | fact | reason:\n{numbered(listed)}"

    def failures(self, item: Chart, draft: Located) -> Iterator[Failure]:
        if len(draft.entries) != len(_restricted(item)):
            yield Failure("the number of entries is wrong")


def locate(charts: Sequence[Chart], model: Chat, repairs: int, max_unscored: float) -> list[IndexedChart]:
    """A quote that is not in its chart is dropped. A chart with no name goes by its id."""
    drafts = Locator().run(charts, model, repairs)
    problems = [outcome.cause or "; ".join(outcome.failures) for _, outcome in drafts]
    require_scored("readings of a chart's restrictions", problems, max_unscored)
    found = []
    for chart, (draft, _) in zip(charts, drafts, strict=True):
        text, read = squeezed(chart.text), draft or Located(name="", entries=())
        entries = {
            (case.id, fact.id): tuple(each for each in map(squeezed, quotes) if each and each in text)
            for (case, fact, _), quotes in zip(_restricted(chart), read.entries, strict=False)
        }
        found.append(IndexedChart(chart=chart, name=squeezed(read.name) or chart.id, entries=entries))
    return found
