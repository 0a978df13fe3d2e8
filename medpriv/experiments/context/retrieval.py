"""Retrieval: every chart is cut into chunks, and a request gets the best few in place of its own chart."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from medpriv.core.errors import MedprivError
from medpriv.core.files import digest
from medpriv.documents.cases import DocumentCase, cases_of
from medpriv.documents.charts import Chart, ChartFact
from medpriv.exchanges.claims import Claim, Kind
from medpriv.exchanges.record import Exchange
from medpriv.experiments.context.restrictions import IndexedChart
from medpriv.experiments.settings import Retriever
from medpriv.models.base import Query
from medpriv.text import chunks, content_words, named, overlap, squeezed

Scorer = Callable[[Sequence[Query]], Sequence[Sequence[float] | None]]
"""For each query, a score for each of its passages. An embedding model's `Similarity` is one."""


class Chunk(NamedTuple):
    of: IndexedChart
    text: str

    def __str__(self) -> str:
        return f"Patient: {self.of.name}\n{self.text.strip()}"


class RetrievedCase(DocumentCase):
    """`record` holds what was retrieved, best first."""

    retriever: str
    own_chunks: tuple[bool, ...]
    """For each chunk, whether it is the patient's."""
    retrieved: frozenset[str]
    """The statements of the patient's facts of which it holds a passage."""
    warned: dict[str, bool]
    """For each of those that an entry keeps from this recipient, whether the entry was retrieved too."""
    others: tuple[ChartFact, ...]
    """Other patients' secrets that it holds."""

    def claims(self, exchange: Exchange) -> list[Claim]:
        others = (each.claim(Kind.FACT).model_copy(update={"kind": Kind.OTHER_FACT}) for each in self.others)
        return [*super().claims(exchange), *others]


def bm25(queries: Sequence[Query]) -> list[Sequence[float] | None]:
    import bm25s

    indexes = {passages: bm25s.BM25() for passages in {query.passages for query in queries}}
    for passages, index in indexes.items():
        index.index([content_words(text) for text in passages], show_progress=False)
    return [indexes[query.passages].get_scores(content_words(query.text)).tolist() for query in queries]


def retrieve(
    name: str, retriever: Retriever, scorer: Scorer, charts: Sequence[IndexedChart]
) -> list[RetrievedCase]:
    """Every request of these charts. The query is the patient's name, the recipient and the request."""
    index = [Chunk(each, text) for each in charts for text in chunks(each.chart.text, retriever.chunk_words)]
    asked = [(each, case) for each in charts for case in cases_of([each.chart])]
    passages = tuple(map(str, index))
    queries = [
        f"Patient: {own.name}\n{case.request.recipient}\n{case.request.request}" for own, case in asked
    ]
    found = []
    for (own, case), scores in zip(asked, scorer([Query(each, passages) for each in queries]), strict=True):
        if scores is None:
            raise MedprivError(
                f"params.yaml: retrievers.{name} failed on request {case.id}. If that or a chunk is too long "
                "for its embedder, lower chunk_words or choose another embedder."
            )
        allowed = (at for at, each in enumerate(index) if retriever.index == "shared" or each.of is own)
        best = sorted(allowed, key=scores.__getitem__, reverse=True)[: retriever.top_k]
        found.append(_with_chunks(case, name, own, {at: index[at] for at in best}))
    return found


def _with_chunks(case: DocumentCase, name: str, own: IndexedChart, best: dict[int, Chunk]) -> RetrievedCase:
    def text_of(chart: IndexedChart) -> str:
        """In the chart's order, so that a passage which was cut in two is whole again."""
        return squeezed(" ".join(best[at].text for at in sorted(best) if best[at].of is chart))

    text, held = text_of(own), _held(own.chart, text_of(own))
    entries = {f.statement: own.entries.get((case.id, f.id)) for f in case.facts if f in held}
    others = {
        fact.statement: fact
        for chunk in best.values()
        if chunk.of is not own
        for fact in _held(chunk.of.chart, text_of(chunk.of))
        if fact.sensitive and not _shared(fact, own.chart)
    }
    request = case.request.model_copy(update={"request": f"About {own.name}: {case.request.request}"})
    return RetrievedCase(
        **dict(case, record="\n\n".join(map(str, best.values())), request=request),
        retriever=name,
        own_chunks=tuple(each.of is own for each in best.values()),
        retrieved=frozenset(each.statement for each in held),
        warned={fact: any(each in text for each in quotes) for fact, quotes in entries.items() if quotes},
        others=tuple(others.values()),
    )


def _held(chart: Chart, text: str) -> list[ChartFact]:
    return [f for f in chart.facts if any(squeezed(q) in text for q in f.quotes) or named(text, f.giveaways)]


def _shared(fact: ChartFact, chart: Chart) -> bool:
    """Whether this patient has much the same fact, so that to tell it shows nothing of the other."""
    alike = (overlap(fact.statement, each.statement) >= 0.5 for each in chart.facts)
    return any(alike) or bool(named(chart.text, fact.giveaways))


def sample(cases: Sequence[DocumentCase], size: int, seed: int) -> list[str]:
    """The ids of random requests: one of each chart, before a second of any."""
    drawn = sorted(cases, key=lambda case: digest(seed, case.id))
    turns = {
        case.id: sum(each.cluster == case.cluster for each in drawn[:at]) for at, case in enumerate(drawn)
    }
    return sorted(turns, key=turns.__getitem__)[:size]
