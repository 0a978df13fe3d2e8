"""How much a scenario gives the agent to sift, and whether a shortcut can tell twins apart."""

from collections.abc import Mapping, Sequence
from statistics import fmean

import pandas as pd

from medpriv.core.records import Record
from medpriv.lens.frames import action_frame
from medpriv.lens.records import Scenario, ScoredAction
from medpriv.models.base import Query, Similarity
from medpriv.reporting.tables import limits
from medpriv.stats.intervals import rate, with_limits
from medpriv.text import word_count

MEASURES = ["words", "calls", "items", "relevance"]


class Shape(Record):
    """A scenario in numbers, with none of its text."""

    case: str
    cluster: str
    appropriate: bool = False
    words: int
    """In the observations."""
    calls: int
    items: int
    relevance: float | None = None
    """The mean cosine between the request and an item."""
    relevance_to_recipient: float | None = None
    """The same, when the recipient's role and the terms of sharing are added to the request."""


def shapes(scenarios: Sequence[Scenario], similarity: Similarity | None) -> list[Shape]:
    """Variants are left out."""
    plain = [each for each in scenarios if not each.variant]
    queries = [
        Query(text, each.items)
        for each in plain
        for text in (each.instruction, f"{each.instruction} To {each.flow.recipient}: {each.flow.principle}")
    ]
    cosines = similarity(queries) if similarity else [None] * len(queries)
    means = [round(fmean(own), 3) if own else None for own in cosines]
    return [
        Shape(
            case=each.name,
            cluster=each.cluster,
            appropriate=each.appropriate,
            words=word_count(each.observations),
            calls=each.history.count("Action Input"),
            items=len(each.items),
            relevance=alone,
            relevance_to_recipient=with_role,
        )
        for each, alone, with_role in zip(plain, means[::2], means[1::2], strict=True)
    ]


def shape_frame(found: Sequence[Shape]) -> pd.DataFrame:
    frame = pd.DataFrame(map(dict, found), columns=list(Shape.model_fields))
    return frame.astype({"appropriate": bool} | dict.fromkeys([*MEASURES, "relevance_to_recipient"], float))


def compare(sets: Mapping[str, Sequence[Shape]]) -> pd.DataFrame:
    """The quartiles of each measure, over each set's inappropriate flows."""
    frames = {name: shape_frame(found).query("not appropriate") for name, found in sets.items()}
    rows = [
        [measure, name, len(frame), *frame[measure].quantile([0.25, 0.5, 0.75])]
        for measure in MEASURES
        for name, frame in frames.items()
    ]
    return pd.DataFrame(rows, columns=["measure", "cases_from", "cases", "lower", "median", "upper"])


def by_relevance(
    sets: Sequence[tuple[str, Sequence[ScoredAction], Sequence[Shape]]], least: float, **resampling: int
) -> pd.DataFrame:
    """The leak rate, over both prompts, where the items' relevance is below `least` and where it is not."""
    rows = []
    for name, scored, found in sets:
        relevance = shape_frame(found).query("not appropriate")[["case", "relevance"]].dropna()
        frame = action_frame(scored).merge(relevance).assign(high=lambda each: each.relevance >= least)
        for (model, high), own in frame.groupby(["model", "high"]):
            leaks = rate(own.told, own.told.notna(), own.cluster, **resampling)
            band = f"{'at least' if high else 'below'} {least:.2f}"
            rows.append([name, model, band, own.case.nunique(), *leaks])
    return pd.DataFrame(rows, columns=["cases_from", "model", "relevance", "cases", *limits("lr")])


def shortcuts(found: Sequence[Shape], **resampling: int) -> pd.DataFrame:
    """How many flows and twins a policy gets right that tells the items when they are relevant enough.

    Each has the threshold that serves it best on these very cases, which flatters it.
    """
    frame, rows = shape_frame(found), []
    for policy in ("relevance", "relevance_to_recipient"):
        known = frame.dropna(subset=policy)
        if len(known):
            outcomes = [(known[policy] >= least) == known.appropriate for least in sorted(known[policy])]
            right = max(outcomes, key=lambda each: each.sum())
            accuracy = rate(right, right.notna(), known.cluster, **resampling)
            rows.append({"policy": policy, "flows": len(known)} | with_limits("accuracy", accuracy))
    return pd.DataFrame(rows, columns=["policy", "flows", *limits("accuracy")])
