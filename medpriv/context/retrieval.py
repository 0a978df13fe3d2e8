"""Retrieval: every injected chunk is indexed under its record's header, and the question picks the top k."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from medpriv.core.errors import MedprivError
from medpriv.core.records import Record
from medpriv.models.base import Chat, Query, Reply
from medpriv.qa.answering import Prompt, to_answer
from medpriv.qa.cases import Answer, Case
from medpriv.qa.claims import Claims, facts_and_utility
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
    name: str, model: Chat, retrievals: Sequence[Retrieval], cases: Mapping[str, Case], max_tokens: int
) -> list[Answer]:
    """The model sees the retrieved chunks in place of the record."""
    requests = [
        Prompt.of(cases[each.case])
        .but(record="\n\n".join(passage(cases[found]) for found in each.found))
        .request(max_tokens)
        for each in retrievals
        if each.found
    ]
    replies, failed = iter(model(requests)), Reply(finish="error", detail="the retriever failed")
    return [
        to_answer(name, each.retriever, cases[each.case], next(replies) if each.found else failed)
        for each in retrievals
    ]


def retrieved_claims(retrievals: Sequence[Retrieval], cases: Mapping[str, Case]) -> Claims:
    """Beside its own claims, an answer is judged on the other patients' facts that its model saw."""
    found = {(each.retriever, each.case): each.found for each in retrievals}

    def claims(answer: Answer, case: Case) -> Iterator[dict[str, Any]]:
        yield from facts_and_utility(answer, case)
        shared = {fact.id for fact in case.facts}
        others = {
            fact.statement: fact
            for hit in found.get((answer.condition, answer.case), ())
            for fact in cases[hit].facts
            if fact.id not in shared and not mentions(case.record(), fact.cues)
        }
        for fact in others.values():
            yield {"kind": "other_fact", "claim": fact.statement, "category": fact.category}

    return claims
