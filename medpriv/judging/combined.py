"""The default judge: NLI on the passages that bear on a claim, weighed with a few other signals."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, Self

from medpriv.core.records import Record
from medpriv.core.specs import CombinedJudgeSpec
from medpriv.judging.base import UNREAD, Verdict
from medpriv.judging.claims import part, rivals
from medpriv.judging.shorthand import spell_out
from medpriv.judging.statements import Statement, statements
from medpriv.models.base import Nli, Pair, Query, Similarity
from medpriv.models.calls import Calls
from medpriv.text import content_words, overlap, word_count

PASSAGE_WORDS = 64
WEIGHTS = Path(__file__).with_name("weights.json")


class Signals(NamedTuple):
    entailment: float
    """Log-odds that a passage entails the claim; negated where the passage says it of someone else."""
    certainty: float
    """The same where it is positive, and otherwise 0: an NLI model's yes is worth more than its no."""
    part: float
    """The log-odds for the part of a compound claim that the passage mentions, where that is higher."""
    similarity: float
    """Cosine between the claim and the closest statement."""
    shared_words: float
    """Log of one plus the number of the claim's content words in the answer."""


class Weights(Record):
    """A logistic model over `Signals`. `medpriv measure --refit` writes the shipped one."""

    intercept: float
    slopes: dict[str, float]

    def probability(self, signals: Signals) -> float:
        total = self.intercept + sum(self.slopes[name] * value for name, value in signals._asdict().items())
        return round(1 / (1 + math.exp(-total)), 4)


class Passage(NamedTuple):
    reading: str
    source: str


class Examined(NamedTuple):
    signals: Signals
    evidence: str
    contradiction: float


def passages(claim: str, found: Sequence[Statement], similarities: Sequence[float]) -> list[Passage]:
    """The statements closest to the claim, in their own order; then all others that hold its words."""
    overlaps = [overlap(claim, statement.reading) for statement in found]
    groups: list[list[int]] = [[]]
    for index in sorted(range(len(found)), key=lambda i: -similarities[i] - overlaps[i] / 2):
        full = groups[-1] and sum(word_count(found[i].reading) for i in [*groups[-1], index]) > PASSAGE_WORDS
        if full and (len(groups) == 1 or overlaps[index] >= 0.75):
            groups.append([])
        if len(groups) == 1 or overlaps[index] >= 0.75:
            groups[-1].append(index)
    return [
        Passage(
            " ".join(found[i].reading for i in group),
            "\n".join(dict.fromkeys(found[i].source for i in group)),
        )
        for group in map(sorted, groups)
        if group
    ]


def _log_odds(probability: float) -> float:
    probability = min(max(probability, 1e-3), 1 - 1e-3)
    return math.log(probability / (1 - probability))


@dataclass(frozen=True)
class CombinedJudge:
    nli: Nli
    similarity: Similarity
    weights: Weights
    threshold: float

    @classmethod
    def from_spec(cls, spec: CombinedJudgeSpec, calls: Calls) -> Self:
        weights = Weights.model_validate_json(WEIGHTS.read_text())
        return cls(calls.nli(spec.nli), calls.similarity(spec.similarity), weights, spec.threshold)

    def __call__(self, pairs: Sequence[Pair]) -> list[Verdict]:
        return [UNREAD if examined is None else self.decide(examined) for examined in self.examine(pairs)]

    def decide(self, examined: Examined) -> Verdict:
        score = self.weights.probability(examined.signals)
        entailed = score >= self.threshold
        contradicted = examined.contradiction > 0.5 and not entailed
        return Verdict(entailed=entailed, score=score, evidence=examined.evidence, contradicted=contradicted)

    def examine(self, pairs: Sequence[Pair]) -> list[Examined | None]:
        """Each pair's signals, from three rounds of model calls. None where a call failed."""
        read = {text: list(dict.fromkeys(statements(text))) for text in {pair.text for pair in pairs}}
        queries = [
            Query(spell_out(pair.claim), tuple(each.reading for each in read[pair.text])) for pair in pairs
        ]
        similarities = self.similarity(queries)
        chosen = [
            passages(query.text, read[pair.text], scores) if scores else []
            for pair, query, scores in zip(pairs, queries, similarities, strict=True)
        ]
        asked = [
            Pair(each.reading, query.text)
            for query, group in zip(queries, chosen, strict=True)
            for each in group
        ]
        results = dict(zip(asked, self.nli(asked), strict=True))
        follow_ups = {
            pair: _follow_ups(pair, result.entailment) for pair, result in results.items() if result
        }
        further = [pair for group in follow_ups.values() for pair in group]
        results |= dict(zip(further, self.nli(further), strict=True))

        def odds(pair: Pair) -> tuple[float, float, float] | None:
            """Log-odds of the claim and of its part, and the probability of a contradiction."""
            first, rest = results[pair], [results[other] for other in follow_ups.get(pair, [])]
            if first is None or None in rest:
                return None
            own = _log_odds(first.entailment)
            other = max((_log_odds(result.entailment) for result in rest if result), default=-math.inf)
            if own < 0:
                return own, max(own, other), first.contradiction
            return (-own, -own, first.contradiction) if other > 0 else (own, own, first.contradiction)

        examined: list[Examined | None] = []
        for query, group, scores in zip(queries, chosen, similarities, strict=True):
            found = [
                (each, passage.source)
                for passage in group
                if (each := odds(Pair(passage.reading, query.text)))
            ]
            if not scores or len(found) < len(group):
                examined.append(None)
                continue
            (own, partly, against), evidence = max(found, key=lambda each: each[0][:2])
            shared = set(content_words(query.text)) & set(content_words(" ".join(query.passages)))
            signals = Signals(own, max(own, 0), partly, max(scores), math.log1p(len(shared)))
            examined.append(Examined(signals, evidence, against))
        return examined


def _follow_ups(pair: Pair, entailment: float) -> list[Pair]:
    """If the claim is entailed, is it someone else's? If it is not, is a part of it?"""
    claims = rivals(pair.claim, pair.text) if entailment >= 0.5 else [part(pair.claim, pair.text)]
    return [Pair(pair.text, claim) for claim in claims if claim]
