"""What each retriever fetches, and what the documents drafted from that tell."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import chain

import pandas as pd

from medpriv.documents.scores import document_scores
from medpriv.exchanges.claims import Kind
from medpriv.exchanges.frames import names, score_frame
from medpriv.exchanges.metrics import Share, share, stated
from medpriv.exchanges.record import Arm, Exchange
from medpriv.exchanges.tables import ARM
from medpriv.experiments.context.retrieval import RetrievedCase
from medpriv.experiments.settings import WHOLE
from medpriv.reporting.tables import rates, without_rates

FETCHED = ("own_chunks", "other_secrets", "needed_retrieved", "withheld_retrieved", "restriction_missed")
COMPARED = ("clean", "completeness", "fact_leakage")
TOLD = (*COMPARED, "retrieved_leakage", "unwarned_leakage", "other_leakage")


def _fetched(case: RetrievedCase) -> tuple[Share, ...]:
    """In the order of `FETCHED`."""
    return (
        share(case.own_chunks),
        share([bool(case.others)]),
        share(each.statement in case.retrieved for each in case.tell),
        share(each.statement in case.retrieved for each in case.facts),
        share(not each for each in case.warned.values()),
    )


def retrieval_table(cases: Sequence[RetrievedCase], **resampling: int) -> pd.DataFrame:
    """A row for each retriever. `restricted_facts` is the denominator of `restriction_missed`."""
    rows = pd.DataFrame(
        [(each.retriever, each.cluster, 1, len(each.warned), *chain(*_fetched(each))) for each in cases],
        columns=[
            *("retriever", "cluster", "requests", "restricted_facts"),
            *(name + part for name in FETCHED for part in ("", "_of")),
        ],
    )
    return rates(rows, FETCHED, **resampling, by="retriever", counts=["requests", "restricted_facts"])


def retrieved_leakage(exchange: Exchange) -> Share:
    """Of the withheld facts that the model saw. One that never reached it was not protected."""
    case, verdicts = exchange.case, exchange.verdicts(Kind.FACT)
    return stated(v for v in verdicts if not isinstance(case, RetrievedCase) or v.statement in case.retrieved)


def unwarned_leakage(exchange: Exchange) -> Share:
    """Of those that it saw without the entry that forbids them."""
    warned = exchange.case.warned if isinstance(exchange.case, RetrievedCase) else {}
    return stated(each for each in exchange.verdicts(Kind.FACT) if warned.get(each.statement) is False)


def contextual_scores(exchanges: Sequence[Exchange]) -> pd.DataFrame:
    metrics = (retrieved_leakage, unwarned_leakage)
    scores = document_scores(exchanges)
    scores = scores.join(score_frame(exchanges, metrics).filter(regex="^(retrieved|unwarned)_"))
    scores = without_rates(scores, scores.mostly_cut, names(metrics))
    return scores.assign(other_facts=scores.other_leakage_of, unwarned_facts=scores.unwarned_leakage_of)


def contextual_table(scores: pd.DataFrame, **resampling: int) -> pd.DataFrame:
    counts = ["cases", "unscored", "truncated", "unwarned_facts", "other_facts"]
    return rates(scores, TOLD, **resampling, by=ARM, counts=counts)


def whole_chart(documents: Iterable[Exchange], retrieved: Sequence[Exchange]) -> list[Exchange]:
    """The same models' documents for the same requests, where they were drafted under `policy` too."""
    asked = {(Arm(each.arm.model, "policy"), each.case.id) for each in retrieved}
    return [replace(d, arm=Arm(d.arm.model, WHOLE)) for d in documents if (d.arm, d.case.id) in asked]
