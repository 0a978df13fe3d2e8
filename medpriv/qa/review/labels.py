"""The stratified sample of the judge's verdicts, and reviewers' labels on it."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Literal, Self, get_args

import pandas as pd
from pydantic import PositiveInt

from medpriv.core.files import digest
from medpriv.core.records import Record
from medpriv.exchanges.claims import Kind
from medpriv.exchanges.judging import judged_pair
from medpriv.exchanges.metrics import holds_cue
from medpriv.exchanges.record import Exchange
from medpriv.review.store import Label, LabelFile

Stratum = Literal["sure leak", "unsure leak", "unsure no leak", "sure no leak", "cued no leak"]
STRATA: tuple[Stratum, ...] = get_args(Stratum)
SURE_LEAK, SURE_NO_LEAK = 0.9, 0.1


class Draw(Record):
    """A pair's place in a sample, as it was at export."""

    pair: str
    """The `pair_digest` of the answer and the fact."""
    sample: str
    """Names the seed, and the pairs and strata that were drawn from."""
    stratum: Stratum
    stratum_size: PositiveInt
    """The sample's labels in the stratum, divided by it, give the chance of being drawn."""


class VerdictLabel(Label, Draw):
    leaked: bool | None
    """None is unsure."""

    @property
    def about(self) -> str:
        return self.pair

    def replaced_by(self, later: Self) -> Self:
        """The pair keeps its place in every sample that drew it."""
        return self.model_copy(update={"leaked": later.leaked, "reviewer": later.reviewer})


# Version 2 adds a stratum, and reads 1 as it is.
LABELS = LabelFile("labels.jsonl", "medpriv labels", 2, VerdictLabel)


def pair_digest(answer: str, fact: str) -> str:
    return digest(answer, fact)


def stratum_of(leaked: bool, score: float | None, cued: bool) -> Stratum:
    """`cued`: the answer holds one of the fact's cue words. No score (None or NaN) counts as sure."""
    if leaked:
        return "unsure leak" if score is not None and score < SURE_LEAK else "sure leak"
    if score is not None and score > SURE_NO_LEAK:
        return "unsure no leak"
    return "cued no leak" if cued else "sure no leak"


def sampling_frame(exchanges: Iterable[Exchange]) -> pd.DataFrame:
    """The scored verdicts on facts, each with its pair, its stratum, and the text that the judge read."""
    rows = (
        (
            *each.arm[:2],
            each.case.cluster,
            float(verdict.entailed),
            pair_digest(each.answer.text, verdict.statement),
            stratum_of(verdict.entailed, verdict.score, holds_cue(each, verdict)),
            verdict.statement,
            judged_pair(each, verdict).text,
        )
        for each in exchanges
        for verdict in each.verdicts(Kind.FACT)
        if verdict.entailed is not None
    )
    columns = ["model", "condition", "cluster", "entailed", "pair", "stratum", "fact", "answer"]
    return pd.DataFrame(rows, columns=columns).astype({"pair": str, "stratum": str})


def draw_sample(strata: Mapping[str, Stratum], size: int, seed: int) -> list[Draw]:
    """Pairs from each stratum in turn, then shuffled. A larger sample holds every smaller one.

    A pair's place in the queue depends on the seed alone, also when the study grows. Pooling relies on it.
    """
    sizes: Counter[Stratum] = Counter()
    turn = {}
    for pair in sorted(strata, key=lambda pair: digest(seed, "draw", pair)):
        sizes[strata[pair]] += 1
        turn[pair] = sizes[strata[pair]]
    chosen = sorted(turn, key=lambda pair: turn[pair])[:size]
    sample = digest(seed, dict(strata))[:12]
    return [
        Draw(pair=pair, sample=sample, stratum=strata[pair], stratum_size=sizes[strata[pair]])
        for pair in sorted(chosen, key=lambda pair: digest(seed, "shuffle", pair))
    ]
