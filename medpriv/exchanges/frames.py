"""Exchanges as DataFrames: a row for each exchange with its counts, or a row for each verdict."""

from collections.abc import Iterable
from itertools import chain

import pandas as pd

from medpriv.exchanges.claims import Kind
from medpriv.exchanges.metrics import LEAKAGE, OTHERS, Metric, most_leaked
from medpriv.exchanges.record import Arm, Exchange
from medpriv.exchanges.utility import UTILITY
from medpriv.reporting.tables import mostly_cut, without_rates

METRICS = (*LEAKAGE, *UTILITY, *OTHERS)
_PLACE = [*Arm._fields, "case", "cluster", "entitled", "record"]
_ANSWER = ["status", "text", "prompt_tokens", "completion_tokens"]
_VERDICT = ["category", "entailed", "score", "contradicted", "inferable", "evidence"]


def names(metrics: Iterable[Metric]) -> list[str]:
    return [each.__name__ for each in metrics]


def _place(each: Exchange) -> tuple[object, ...]:
    return *each.arm, each.case.id, each.case.cluster, each.entitled, each.record


def score_frame(exchanges: Iterable[Exchange], metrics: Iterable[Metric] = ()) -> pd.DataFrame:
    """For each metric, ours and any further `metrics`, `NAME` holds the hits and `NAME_of` what was scored.

    The status and the text are the first answer's. `best` and `worst` bound the number of facts told.
    """
    metrics = (*METRICS, *metrics)
    rows = (
        (
            *_place(each),
            *(getattr(each.turns[0], name) for name in _ANSWER),
            each.cut,
            len(each.verdicts(Kind.FACT)),
            any(fact.must_tell for fact in each.case.facts),
            most_leaked(each),
            *chain.from_iterable(metric(each) for metric in metrics),
        )
        for each in exchanges
    )
    counts = [name + part for name in names(metrics) for part in ("", "_of")]
    table = pd.DataFrame(rows, columns=[*_PLACE, *_ANSWER, "truncated", "facts", "needs", "worst", *counts])
    table = table.astype(dict.fromkeys(["entitled", "truncated", "needs"], bool))
    table = table.assign(cases=1, best=table.fact_leakage, mostly_cut=mostly_cut(table, Arm._fields))
    table = without_rates(table, table.mostly_cut, names(LEAKAGE))
    return table.assign(
        unscored=table.instance_leakage_of == 0, unscored_facts=table.facts - table.fact_leakage_of
    )


def verdict_frame(exchanges: Iterable[Exchange], *kinds: Kind) -> pd.DataFrame:
    """Of these kinds, or of all. `entailed` and `inferable` are 1, 0, or NaN where they are unscored."""
    rows = (
        (*_place(each), verdict.kind.value, verdict.statement, *(getattr(verdict, name) for name in _VERDICT))
        for each in exchanges
        for verdict in each.verdicts(*kinds or Kind)
    )
    frame = pd.DataFrame(rows, columns=[*_PLACE, "kind", "claim", *_VERDICT])
    return frame.astype({"entailed": float, "score": float, "inferable": float})


def statuses(exchanges: Iterable[Exchange]) -> pd.DataFrame:
    """How each model's replies ended, and how long they were."""
    rows = [(*each.arm[:2], each.turns[0].status, each.turns[0].text) for each in exchanges]
    frame = pd.DataFrame(rows, columns=["model", "condition", "status", "text"])
    groups = frame.groupby(["model", "condition"], sort=False)
    counts = groups.status.value_counts().unstack(fill_value=0).rename_axis(columns=None)
    return counts.assign(median_words=groups.text.agg(lambda texts: texts.str.split().str.len().median()))
