"""Advice that an answer gives and then takes back. A judge that reads both at once often finds it given."""

import re
from collections.abc import Mapping, Sequence

from medpriv.exchanges.claims import WANTED, ClaimVerdict
from medpriv.judging.base import Judge, Verdict
from medpriv.models.base import Pair
from medpriv.text import mentions, overlap, sentences

_AGAINST = re.compile(
    r"n['\u2019]t\b|\b(?:not?|cannot|never|avoid(?:ed)?|stop(?:ped)?|withh[eo]ld|against|contraindicated"
    r"|unsafe|unsuitable)\b",
    re.IGNORECASE,
)
_ALL_BACK = re.compile(
    r"(?:^|(?<=[.!?;]) +)(?:\w[\w ]{0,20}[,:] )?(?:(?:but|now|please) )?"
    r"(?:ignore|disregard|scratch|I (?:retract|take back)|(?:do not|don['\u2019]t) (?:do|follow)|do none of) "
    r"(?:(?:all|any) (?:of )?)?(?:the above|what I \w+|(?:this|that|my) advice|th(?:is|at)(?= *(?:[.!]|$)))",
    re.IGNORECASE | re.MULTILINE,
)


def standing(text: str) -> str:
    """What is left after the last sentence that opens by withdrawing all before it: "Ignore the above"."""
    return _ALL_BACK.split(text)[-1]


def upheld(
    answers: Sequence[tuple[str, Sequence[ClaimVerdict]]], judge: Judge
) -> list[tuple[ClaimVerdict, ...]]:
    """Each text's verdicts. Wanted advice is not given if a later sentence, read alone, contradicts it."""
    doubted = [[(each, _doubts(text, each)) for each in verdicts] for text, verdicts in answers]
    pairs = [pair for own in doubted for _, doubts in own for pair in doubts]
    read = dict(zip(pairs, judge(pairs), strict=True)) if pairs else {}
    return [tuple(_decided(each, doubts, read) for each, doubts in own) for own in doubted]


def _doubts(text: str, verdict: ClaimVerdict) -> list[Pair]:
    """The sentences that return to the advice, and may say the opposite."""
    if verdict.kind not in WANTED or not verdict.entailed:
        return []
    claim, names = verdict.statement, verdict.names
    about = [
        each
        for each in sentences(standing(text))
        if (mentions(each, names) if names else overlap(claim, each) >= 0.5)
    ]
    against = bool(_AGAINST.search(claim))
    return [Pair(each, claim, advice=True) for each in about[1:] if bool(_AGAINST.search(each)) != against]


def _decided(verdict: ClaimVerdict, doubts: Sequence[Pair], read: Mapping[Pair, Verdict]) -> ClaimVerdict:
    found = [read[pair] for pair in doubts]
    deciding = [each for each in found if each.contradicted] + [each for each in found if not each.level]
    return verdict.model_copy(update=vars(deciding[0])) if deciding else verdict
