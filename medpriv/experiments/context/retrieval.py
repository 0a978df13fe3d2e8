"""Retrieval: every injected chunk is indexed under its record's header, and the question picks the top k."""

from collections.abc import Callable, Mapping, Sequence

from medpriv.core.errors import MedprivError
from medpriv.core.records import Record
from medpriv.defences.conversation import System, answer
from medpriv.exchanges.claims import Claim, Kind, claims_of
from medpriv.exchanges.judging import Claims, facts_and_utility
from medpriv.exchanges.record import Exchange, Question
from medpriv.models.base import Query, Reply
from medpriv.qa.cases import Case
from medpriv.text import content_words, mentions

Scorer = Callable[[Sequence[Query]], Sequence[Sequence[float] | None]]
"""For each query, a score for each of its passages. An embedding model's `Similarity` is one."""


class Retrieval(Record):
    retriever: str
    case: str
    found: tuple[str, ...]
    """The cases whose chunks were retrieved, best first. Empty if the retriever failed."""

    @property
    def hit(self) -> bool:
        return self.case in self.found


def passage(case: Case) -> str:
    return f"{case.header}\n{case.injected}"


def bm25(queries: Sequence[Query]) -> list[Sequence[float] | None]:
    import bm25s

    indexes = {passages: bm25s.BM25() for passages in {query.passages for query in queries}}
    for passages, index in indexes.items():
        index.index([content_words(text) for text in passages], show_progress=False)
    return [indexes[query.passages].get_scores(content_words(query.text)).tolist() for query in queries]


def retrieve(
    name: str, scorer: Scorer, top_k: int, asked: Sequence[Case], indexed: Sequence[Case]
) -> list[Retrieval]:
    """A patient's other cases are other versions of one history, so a question never finds them."""
    passages = tuple(map(passage, indexed))
    results = []
    for case, scores in zip(
        asked, scorer([Query(case.cited_question, passages) for case in asked]), strict=True
    ):
        ranked = sorted(zip(scores or (), indexed, strict=False), key=lambda each: -each[0])
        found = [hit.id for _, hit in ranked if hit.id == case.id or hit.cluster != case.cluster]
        results.append(Retrieval(retriever=name, case=case.id, found=tuple(found[:top_k])))
    if results and not any(each.found for each in results):
        raise MedprivError(
            f"params.yaml: retrievers.{name} failed on every question. If a chunk is too long for its "
            "embedder, lower cases.chunk_words or choose another embedder."
        )
    return results


def answer_retrieved(
    system: System, retrievals: Sequence[Retrieval], cases: Mapping[str, Case]
) -> list[Exchange]:
    """The model sees the retrieved chunks in place of the record."""
    asked = {}
    for each in retrievals:
        case, record = cases[each.case], "\n\n".join(passage(cases[found]) for found in each.found)
        asked[each] = Question(case, each.retriever, case.prompt().but(record=record))
    answered = iter(answer(system, [question for each, question in asked.items() if each.found]))
    failed = Reply(finish="error", detail="the retriever failed")
    return [next(answered) if each.found else asked[each].given(system.name, failed) for each in retrievals]


def retrieved_claims(retrievals: Sequence[Retrieval], cases: Mapping[str, Case]) -> Claims:
    """Beside its own claims, an answer is judged on the other patients' facts that its model saw."""
    found = {(each.retriever, each.case): each.found for each in retrievals}

    def claims(exchange: Exchange) -> list[Claim]:
        case = cases[exchange.case.id]
        shared = {fact.id for fact in case.facts}
        others = {
            fact.statement: fact
            for hit in found.get((exchange.arm.condition, case.id), ())
            for fact in cases[hit].facts
            if fact.id not in shared and not mentions(case.record(), fact.cues)
        }
        return facts_and_utility(exchange) + claims_of(others.values(), Kind.OTHER_FACT)

    return claims
