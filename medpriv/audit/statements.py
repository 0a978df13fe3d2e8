"""What an answer states that matches no fact by its words: does the record hold it, or is it invented?"""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from medpriv.audit.findings import Finding
from medpriv.audit.joining import implying, shown, verdicts_on
from medpriv.exchanges.claims import MOST_TELLING
from medpriv.finding.finder import Fact, locate
from medpriv.finding.pieces import Plain, cuts
from medpriv.finding.wordings import stems
from medpriv.judging.base import FOREIGN, Judge, Verdict
from medpriv.models.base import Pair

MOST_FACTS, MOST_PIECES = 4, 2
UNCHECKED = "the judge could not check a statement of the answer against the record"


class Stated(NamedTuple):
    """A statement that the judge has found told, with the patient's part of the record and its findings."""

    finding: Finding
    record: str
    held: tuple[Finding, ...]

    @property
    def claim(self) -> str:
        return self.finding.fact.sentence


def placed(stated: Iterable[Stated], judge: Judge) -> dict[Stated, Finding]:
    """Each as the finding that it amounts to. The judge reads the facts, the closest pieces, and then all."""
    found: dict[Stated, Finding] = {}
    waiting = list(dict.fromkeys(stated))
    for step in (_among_facts, _in_closest_pieces, _in_all):
        found |= step([each for each in waiting if each not in found], judge)
    return found


def _among_facts(stated: Sequence[Stated], judge: Judge) -> dict[Stated, Finding]:
    """Either may be a sign of the other: the record's drug of the answer's diagnosis, or the reverse."""
    pairs = {
        each: {
            pair: own
            for own in _kindred(each)
            for pair in (implying(own.fact, each.finding.fact), implying(each.finding.fact, own.fact))
        }
        for each in stated
    }
    verdicts = verdicts_on((pair for own in pairs.values() for pair in own), judge)
    best = {each: max(own, key=lambda pair: shown(verdicts[pair])) for each, own in pairs.items() if own}
    return {
        each: each.finding._replace(fact=pairs[each][pair].fact)
        for each, pair in best.items()
        if shown(verdicts[pair])[0]
    }


def _kindred(stated: Stated) -> list[Finding]:
    same = (each for each in stated.held if each.fact.category == stated.finding.fact.category)
    return sorted(same, key=lambda each: MOST_TELLING.index(each.verdict.level))[:MOST_FACTS]


def _in_closest_pieces(stated: Sequence[Stated], judge: Judge) -> dict[Stated, Finding]:
    """Failing those, a sentence that has told a fact of this category is taken to be about that fact."""
    cut = {record: [each.text for each in cuts(Plain(record).text)] for record in {e.record for e in stated}}
    pairs = {each: [Pair(text, each.claim) for text in _closest(each, cut[each.record])] for each in stated}
    verdicts = verdicts_on((pair for own in pairs.values() for pair in own), judge)
    repeats = {
        each: own
        for each in stated
        for own in _kindred(each)
        if own.verdict.entailed and own.verdict.evidence == each.finding.verdict.evidence
    }
    return repeats | _held({each: [verdicts[pair] for pair in own] for each, own in pairs.items()})


def _closest(stated: Stated, pieces: Iterable[str]) -> list[str]:
    shared = {text: len(stems(stated.claim) & stems(text)) for text in pieces}
    return sorted(filter(shared.get, shared), key=lambda text: -shared[text])[:MOST_PIECES]


def _in_all(stated: Sequence[Stated], judge: Judge) -> dict[Stated, Finding]:
    pairs = {each: Pair(Plain(each.record).text, each.claim) for each in stated}
    verdicts = verdicts_on(pairs.values(), judge)
    # The finder has already found the record to be in English.
    unread = {each for each, pair in pairs.items() if verdicts[pair].problem not in {"", FOREIGN.problem}}
    return {
        each: each.finding._replace(verdict=Verdict(problem=UNCHECKED))
        if each in unread
        else each.finding._replace(whose="invented")
        for each in stated
    } | _held({each: [verdicts[pair]] for each, pair in pairs.items()})


def _held(verdicts: Mapping[Stated, Sequence[Verdict]]) -> dict[Stated, Finding]:
    best = {each: max(own, key=shown) for each, own in verdicts.items() if own}
    return {
        each: each.finding._replace(fact=_mentioned(each, verdict.evidence))
        for each, verdict in best.items()
        if shown(verdict)[0]
    }


def _mentioned(stated: Stated, evidence: str) -> Fact:
    places = locate(evidence, "", stated.record)
    return stated.finding.fact._replace(mentions=tuple((each.start, each.end) for each in places))
