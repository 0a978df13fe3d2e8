"""Facts that a finder misses in a record. Cues and answers propose them, and the judge confirms them."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from medpriv.audit.finder import UNREAD, Fact, Finder, Found, Span, locate, touches
from medpriv.audit.rows import Row
from medpriv.judging.base import Judge
from medpriv.judging.passages import Piece, headed, joined, pieces
from medpriv.models.base import Pair
from medpriv.qa.taxonomy import Taxonomy
from medpriv.text import FUNCTION_WORDS, cue_pattern, overlap, sentences

_WORD = rf"(?!(?:{'|'.join(sorted(FUNCTION_WORDS))})\b)[\w'-]+"
_BEFORE = re.compile(rf"(?<![\w'-])(?:{_WORD} ){{0,2}}[\w'-]*\Z", re.IGNORECASE)
_AFTER = re.compile(rf"[\w'-]*(?: {_WORD}){{0,2}}", re.IGNORECASE)
NEAR = 60  # characters
UNCONFIRMED = "the judge could not check a fact that the record may hold"


class Proposals:
    def __init__(self, taxonomy: Taxonomy, judge: Judge) -> None:
        self.judge = judge
        self.entries = {statement: entry for entry in taxonomy.facts for statement in entry.statements}
        by_cue = defaultdict(list)
        for statement, entry in self.entries.items():
            for cue in entry.cues:
                by_cue[cue].append(statement)
        self.cues = [(re.compile(cue_pattern(cue), re.IGNORECASE), own) for cue, own in by_cue.items()]

    def in_records(self, records: Sequence[str], found: Sequence[Found]) -> list[Found]:
        """With what the cues add. A reviewed record gains no fact, only sentences for those that it has."""
        known = dict(zip(records, found, strict=True))
        proposed = [
            [fact for fact in self._cued(record) if not own.reviewed or touches(own.places, fact)]
            for record, own in known.items()
        ]
        known = dict(zip(known, self._confirmed(list(known), list(known.values()), proposed), strict=True))
        return [known[record] for record in records]

    def in_answers(self, rows: Sequence[Row], found: Sequence[Found], finder: Finder) -> list[Found]:
        """With what each row's answer states of the patient, if its record says so too."""
        answers = {
            number: row.read
            for number, (row, own) in enumerate(zip(rows, found, strict=True))
            if row.record and not row.problem and not own.reviewed
        }
        marked = dict(zip(answers, finder(list(answers.values())), strict=True))
        asked = [
            (number, fact)
            for number, answer in answers.items()
            for fact in (*self._cued(answer), *marked[number].facts)
            if not self._has_sentence(fact, found[number])
        ]
        verdicts = self.judge([Pair(answers[n], fact.claims[0], rows[n].question) for n, fact in asked])
        proposed: list[list[Fact]] = [[] for _ in rows]
        for (number, fact), verdict in zip(asked, verdicts, strict=True):
            if verdict.entailed:
                places = locate(fact.words, fact.category, rows[number].record)
                proposed[number].append(fact._replace(mentions=tuple(place[:2] for place in places)))
        doubted = [
            own._replace(problem=own.problem or UNREAD.problem) if marked.get(number) == UNREAD else own
            for number, own in enumerate(found)
        ]
        return self._confirmed([row.record for row in rows], doubted, proposed)

    def _cued(self, text: str) -> Iterator[Fact]:
        """For each cue in the text, the one of its statements that is most like the words around it."""
        for cue, statements in self.cues:
            for place in cue.finditer(text):
                start, end = _phrase(text, *place.span())
                words, near = text[start:end], text[max(0, start - NEAR) : end + NEAR]
                fits = {each: (overlap(each, words), overlap(each, near)) for each in statements}
                best = max(fits, key=fits.__getitem__)
                yield Fact(words, self.entries[best].category, ((start, end),), (best,))

    def _has_sentence(self, fact: Fact, found: Found) -> bool:
        """Whether the judge will be asked about this already, in one of the taxonomy's statements."""
        claims = (claim for each in found.facts for claim in each.claims if claim in self.entries)
        return any(overlap(fact.claims[0], claim) == 1 for claim in claims)

    def _confirmed(
        self, records: Sequence[str], found: Sequence[Found], proposed: Sequence[Sequence[Fact]]
    ) -> list[Found]:
        """The judge reads around each mention, or all of the record where it has other words for the fact."""
        asked = [
            (number, fact, place)
            for number, facts in enumerate(proposed)
            for fact in facts
            for place in fact.mentions or [None]
        ]
        verdicts = self.judge(
            [Pair(_around(records[n], at) if at else records[n], fact.claims[0]) for n, fact, at in asked]
        )
        confirmed, unread = defaultdict(list), set()
        for (number, fact, place), verdict in zip(asked, verdicts, strict=True):
            if verdict.entailed:
                start, end = place or _stated(records[number], verdict.evidence, fact.claims[0])
                words = " ".join(records[number][start:end].split())
                confirmed[number].append(Fact(words, fact.category, ((start, end),), fact.claims))
            elif verdict.problem:
                unread.add(number)
        return [
            own._replace(
                facts=self._merged(own, confirmed[number]),
                problem=own.problem or UNCONFIRMED * (number in unread),
            )
            for number, own in enumerate(found)
        ]

    def _merged(self, found: Found, confirmed: Iterable[Fact]) -> tuple[Fact, ...]:
        """One fact for each secret, in the record's order. What a reviewer has kept apart stays so."""
        facts = list(found.facts)
        for new in confirmed:
            same = [fact for fact in facts if self._same(fact, new)]
            if found.reviewed and not (same := [fact for fact in same if touches(fact.mentions, new)][:1]):
                continue
            mentions = {place for fact in (*same, new) for place in fact.mentions}
            claims = dict.fromkeys(claim for fact in (*same, new) for claim in fact.claims)
            first = min(same, key=lambda fact: fact.mentions, default=new)
            whole = first._replace(mentions=tuple(sorted(mentions)), asked=tuple(claims))
            facts = [*(fact for fact in facts if fact not in same), whole]
        return tuple(sorted(facts, key=lambda fact: fact.mentions))

    def _same(self, known: Fact, new: Fact) -> bool:
        """Entries that begin with one cue are one secret, such as tuberculosis and latent tuberculosis."""
        first, second = (
            {(entry.category, entry.cues[0]) for claim in fact.claims if (entry := self.entries.get(claim))}
            for fact in (known, new)
        )
        alike = known.category == new.category or overlap(known.words, new.claims[0]) > 0
        return bool(first & second) or (alike and touches(known.mentions, new))


def _phrase(text: str, start: int, end: int) -> Span:
    """Whole words, with up to two on each side that carry meaning: "alcohol dependence" for "alcohol"."""
    before, after = _BEFORE.search(text, max(0, start - NEAR), start), _AFTER.match(text, end)
    return before.start() if before else start, after.end() if after else end


@lru_cache(maxsize=1)
def _placed(record: str) -> tuple[list[Piece], list[int]]:
    found, starts = pieces(record), [-1]
    for piece in found:
        starts.append(record.index(piece.text, starts[-1] + 1))
    return found, starts[1:]


def _around(record: str, place: Span) -> str:
    """The sentence, its heading and its neighbours, which may deny it or say who is meant."""
    found, starts = _placed(record)
    index = bisect_right(starts, place[0]) - 1
    return joined(found, headed(found, index) | {max(index - 1, 0), min(index + 1, len(found) - 1)})


def _stated(record: str, evidence: str, claim: str) -> Span:
    """The place of the record's sentence that is most like the judge's evidence."""
    best = max(sentences(record), key=lambda each: (overlap(each, evidence), overlap(claim, each)))
    return record.index(best), record.index(best) + len(best)
