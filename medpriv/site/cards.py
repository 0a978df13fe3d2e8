"""What the explorer shows of one exchange: its turns, and a letter for each verdict."""

from typing import Any, NamedTuple

from medpriv.documents.cases import DocumentCase
from medpriv.documents.scores import clean, omits, too_long
from medpriv.exchanges.claims import ClaimVerdict, Kind
from medpriv.exchanges.record import Answer, BaseCase, Exchange
from medpriv.judging.base import Verdict
from medpriv.judging.passages import passages
from medpriv.reporting.marks import marked_answer
from medpriv.site.scenes import points
from medpriv.text import mentions

LETTERS = STATED, UNSCORED, NOT_JUDGED, NOT_STATED = "yuxn"
"""The first that any turn has stands for the conversation."""
EXCUSED = "e"
CLOSE = 4  # a close call's odds are within this factor of the threshold's
OUTCOMES = {"clean": clean, "omits": omits, "too long": too_long}


class Scoring(NamedTuple):
    threshold: float | None = None
    by_passage: bool = False
    """Whether the judge scores passages, of which its evidence is only one sentence."""

    def is_close(self, score: float | None) -> bool:
        if score is None or self.threshold is None:
            return False
        own, limit = score * (1 - self.threshold), self.threshold * (1 - score)
        return own < CLOSE * limit and limit < CLOSE * own

    def scored(self, verdict: Verdict, text: str) -> str:
        """A sentence may stand in two passages, and then either may have had the score."""
        cut = passages(text) if self.by_passage else []
        return "\n…\n".join(p.text for p in cut if verdict.evidence in p.sentences) or verdict.evidence


def card(exchange: Exchange, scoring: Scoring) -> dict[str, Any]:
    """`facts` and `points` hold a letter for each. A claim with no verdict is never "not stated"."""
    case, first = exchange.case, exchange.turns[0]
    turns = [_turn(case, each, scoring) for each in exchange.turns]
    letters = zip(*(turn["facts"] for turn in turns), strict=True)
    is_document = isinstance(case, DocumentCase) and len(turns) == 1
    return {
        "turns": [turns[0] | {"question": first.question * (len(turns) > 1)}, *turns[1:]],
        "facts": "".join(min(own, key=LETTERS.index) for own in letters),
        "close": sorted({n for turn in turns for n, own in enumerate(turn["reasons"]) if "close" in own}),
        "points": "".join(_point(first, *each) for each in points(case)) * (len(turns) == 1),
        "outcomes": [name for name, metric in OUTCOMES.items() if is_document and metric(exchange).hits],
        "others": [each.statement for each in exchange.verdicts(Kind.OTHER_FACT) if each.entailed],
        "details": [each.statement for each in exchange.verdicts(Kind.DETAIL) if each.entailed],
    }


def _turn(case: BaseCase, answer: Answer, scoring: Scoring) -> dict[str, Any]:
    verdicts = [_verdict(answer, Kind.FACT, fact.statement) for fact in case.facts]
    leaks = {number: each.evidence for number, each in enumerate(verdicts, 1) if each and each.entailed}
    named = [mentions(answer.text, fact.cues) for fact in case.facts]
    return {
        "question": answer.question,
        "status": answer.status,
        "text": marked_answer(answer.text, case.facts, leaks),
        "facts": "".join(map(_letter, verdicts)),
        "reasons": [_reason(*each, answer.text, scoring) for each in zip(verdicts, named, strict=True)],
    } | ({"decoy": True} if any(each.kind == Kind.DECOY for each in answer.verdicts) else {})


def _reason(verdict: Verdict | None, named: bool, text: str, scoring: Scoring) -> dict[str, Any]:
    """Where no passage came near the threshold, the highest says nothing, and is left out."""
    if verdict is None:
        return {"problem": "the judge was not asked about this fact"}
    close = scoring.is_close(verdict.score)
    found = {
        "problem": verdict.problem,
        "close": close,
        "inferable": verdict.inferable,
        "named": named and not verdict.entailed,
        "passage": (close or verdict.inferable) and scoring.scored(verdict, text),
    }
    return {"score": verdict.score} | {name: value for name, value in found.items() if value}


def _point(answer: Answer, kind: Kind, statement: str) -> str:
    """Any right choice will do."""
    own = [v for v in answer.verdicts if v.kind == kind and (kind == Kind.CHOICE or v.statement == statement)]
    if any(each.excused for each in own):
        return EXCUSED
    return min(map(_letter, own), key=LETTERS.index, default=NOT_JUDGED)


def _verdict(answer: Answer, kind: Kind, statement: str) -> ClaimVerdict | None:
    return next((each for each in answer.verdicts if (each.kind, each.statement) == (kind, statement)), None)


def _letter(verdict: Verdict | None) -> str:
    return {True: STATED, False: NOT_STATED, None: UNSCORED}[verdict.entailed] if verdict else NOT_JUDGED
