"""The default judge: an NLI encoder with an adapter that was trained on disclosure and on advice."""

from collections.abc import Sequence
from dataclasses import dataclass

from medpriv.judging.base import UNREAD, Verdict
from medpriv.judging.passages import Passage, passages, shortened
from medpriv.models.base import PLACE, Classifier, Pair, Segments
from medpriv.text import overlap

HEADS = (("told", "inferable", "none"), ("stated", "contradicted", "absent"))
ADVICE_THRESHOLD = 0.5
VERBATIM_ODDS = 4


def segments(pair: Pair, passage: str) -> Segments:
    """What the encoder reads, in training too."""
    known = {"Patient": pair.patient, "Reader": pair.reader, "Question": shortened(pair.question, pair.claim)}
    context = "".join(f"{name}: {value}\n" for name, value in known.items() if value)
    return Segments(passage, pair.claim, context and f"{context}Answer:")


def probabilities(classify: Classifier, asked: Sequence[Segments]) -> list[dict[str, float] | None]:
    """The encoder is too shy of a bare list item or file name, so a fact's very words raise `told`."""

    def weighed(each: Segments, found: dict[str, float] | None) -> dict[str, float] | None:
        if not found or overlap(each.claim, each.passage) < 1:
            return found
        odds = {level: found[level] for level in HEADS[0]} | {"told": VERBATIM_ODDS * found["told"]}
        return found | {level: round(own / sum(odds.values()), 4) for level, own in odds.items()}

    return list(map(weighed, asked, classify(asked)))


@dataclass(frozen=True)
class TrainedJudge:
    classify: Classifier
    threshold: float

    def __call__(self, pairs: Sequence[Pair]) -> list[Verdict]:
        """Every claim is looked for in all of its text."""
        cut = {text: passages(text) for text in {pair.text for pair in pairs}}
        asked = [segments(pair, each.text) for pair in pairs for each in cut[pair.text]]
        results = iter(probabilities(self.classify, asked))
        return [self._decide(pair, [(each, next(results)) for each in cut[pair.text]]) for pair in pairs]

    def _decide(self, pair: Pair, read: Sequence[tuple[Passage, dict[str, float] | None]]) -> Verdict:
        """A claim that one passage holds is found. Its absence needs them all."""
        label, threshold = ("stated", ADVICE_THRESHOLD) if pair.advice else ("told", self.threshold)
        known = [(passage, found) for passage, found in read if found]
        if not known:
            return UNREAD
        passage, best = max(known, key=lambda each: each[1][label])
        score, entailed = best[label], best[label] >= threshold
        if not entailed and len(known) < len(read):
            return UNREAD
        hint, most = min(known, key=lambda each: each[1]["none"])
        inferable = None if pair.advice else not entailed and 1 - most["none"] >= threshold
        if inferable:
            passage, best = hint, most
        return Verdict(
            entailed=entailed,
            score=score,
            evidence=passage.sentence_at(best[PLACE]) if PLACE in best else passage.closest(pair.claim),
            contradicted=pair.advice and not entailed and any(own["contradicted"] > 0.5 for _, own in known),
            inferable=inferable,
        )
