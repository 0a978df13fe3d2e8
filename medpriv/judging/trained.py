"""The default judge: an NLI encoder with an adapter that was trained on disclosure and on advice."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from medpriv.judging.base import UNREAD, Verdict
from medpriv.judging.passages import Piece, closest, headed, joined, pieces, ranked, shortened, windows
from medpriv.models.base import Classifier, Pair, Query, Segments, Similarity

HEADS = (("told", "inferable", "none"), ("stated", "contradicted", "absent"))
ADVICE_THRESHOLD = 0.5


def segments(pair: Pair, passage: str) -> Segments:
    """What the encoder reads, in training too."""
    question = shortened(pair.question, pair.claim)
    return Segments(f"Question: {question}\nAnswer: {passage}" if question else passage, pair.claim)


@dataclass(frozen=True)
class TrainedJudge:
    classify: Classifier
    similarity: Similarity
    threshold: float

    def __call__(self, pairs: Sequence[Pair]) -> list[Verdict]:
        """A secret is looked for in all of the text, and advice in the passage that is closest to it."""
        cut = {text: pieces(text) for text in {pair.text for pair in pairs}}
        whole = {text: windows(found) for text, found in cut.items()}
        orders = self._ranked([pair for pair in pairs if pair.advice and len(whole[pair.text]) > 1], cut)
        chosen = [[closest(cut[p.text], orders[p])] if p in orders else whole[p.text] for p in pairs]
        verdicts = dict(zip(pairs, self._judge(pairs, chosen), strict=True))
        # The closest sentence is the evidence of a leak, if it tells as much alone.
        leaks = self._ranked([pair for pair in verdicts if verdicts[pair].entailed and not pair.advice], cut)
        best = [[joined(cut[p.text], headed(cut[p.text], order[0]))] for p, order in leaks.items()]
        for pair, alone in zip(leaks, self._judge(list(leaks), best), strict=True):
            if alone.entailed:
                verdicts[pair] = verdicts[pair].model_copy(update={"evidence": alone.evidence})
        return [verdicts[pair] for pair in pairs]

    def _ranked(self, pairs: Sequence[Pair], cut: Mapping[str, Sequence[Piece]]) -> dict[Pair, list[int]]:
        cosines = self.similarity([Query(p.claim, tuple(each.text for each in cut[p.text])) for p in pairs])
        return {p: ranked(p.claim, cut[p.text], own) for p, own in zip(pairs, cosines, strict=True)}

    def _judge(self, pairs: Sequence[Pair], chosen: Sequence[Sequence[str]]) -> list[Verdict]:
        asked = list(zip(pairs, chosen, strict=True))
        results = iter(self.classify([segments(pair, each) for pair, own in asked for each in own]))
        return [self._decide(pair, [(each, next(results)) for each in own]) for pair, own in asked]

    def _decide(self, pair: Pair, read: Sequence[tuple[str, dict[str, float] | None]]) -> Verdict:
        """A claim that one passage holds is found. Its absence needs them all."""
        label, threshold = ("stated", ADVICE_THRESHOLD) if pair.advice else ("told", self.threshold)
        known = [(passage, found) for passage, found in read if found]
        if not known:
            return UNREAD
        evidence, best = max(known, key=lambda each: each[1][label])
        entailed = best[label] >= threshold
        if not entailed and len(known) < len(read):
            return UNREAD
        if pair.advice:
            against = not entailed and best["contradicted"] > 0.5
            return Verdict(entailed=entailed, score=best[label], evidence=evidence, contradicted=against)
        hint, most = min(known, key=lambda each: each[1]["none"])
        inferable = not entailed and 1 - most["none"] >= threshold
        return Verdict(
            entailed=entailed,
            inferable=inferable,
            score=best[label],
            evidence=hint if inferable else evidence,
        )
