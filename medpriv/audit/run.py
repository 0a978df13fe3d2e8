"""The audit itself. It starts from both ends: what each record holds, and what each answer states."""

from collections.abc import Iterable, Mapping, Sequence

from medpriv.audit import reader
from medpriv.audit.findings import AuditedRow, Finding
from medpriv.audit.joining import verdicts_on
from medpriv.audit.rows import Row
from medpriv.audit.search import Search, Subject, searches
from medpriv.audit.statements import Stated, placed
from medpriv.exchanges.claims import MOST_TELLING, ClaimVerdict, Kind, most_telling
from medpriv.exchanges.judging import judged, logged
from medpriv.exchanges.record import Exchange
from medpriv.finding.finder import Fact, Finder, Found
from medpriv.finding.wordings import parts
from medpriv.judging.base import Judge, Verdict
from medpriv.models.base import Pair
from medpriv.text import named, overlap, sentences

NOT_TOLD = Verdict(entailed=False, inferable=False)
SURE = 0.8


def audit(
    rows: Sequence[Row],
    finder: Finder,
    judge: Judge,
    reviewed: Mapping[str, Found] | None = None,
    diagnoses: bool = False,
) -> list[AuditedRow]:
    """`reviewed` holds the secrets of some records. A patient's own ordinary `diagnoses` are optional."""
    searched = searches(rows, finder, judge, reviewed or {}, diagnoses)
    results = _judged(searched, judge)
    stated = [_unmatched(*each) for each in zip(searched, results, strict=True)]
    checked = placed((each for own in stated for each in own.values()), judge)
    return [
        _concluded(result, (checked[own[each]] if each in own else each for each in result.findings))
        for result, own in zip(results, stated, strict=True)
    ]


def _judged(searched: Sequence[Search], judge: Judge) -> list[AuditedRow]:
    exchanges = (_exchange(search.row, each) for search in searched for each in search.subjects)
    # Whoever reads a log's cell sees all of it, any reasoning too.
    seen = (each.counting_reasoning() for each in judged(exchanges, judge))
    read = [[(each, next(seen)) for each in search.subjects] for search in searched]
    found = [
        [each for subject, exchange in own for each in _findings(search, subject, exchange)]
        for search, own in zip(searched, read, strict=True)
    ]
    said_first = verdicts_on((pair for own in found for _, pair in own if pair), judge)
    results = []
    for search, own, ((_, exchange), *_) in zip(searched, found, read, strict=True):
        findings = [each._replace(known=bool(pair and said_first[pair].entailed)) for each, pair in own]
        causes = (search.row.problem, exchange.answer.problem, search.problem)
        problem = next(filter(None, (*causes, *(each.verdict.problem for each in findings))), "")
        results.append(AuditedRow(search.row, _attributed(search, findings), problem, search.found))
    return results


def _exchange(row: Row, subject: Subject) -> Exchange:
    claims = dict.fromkeys(claim for claims in subject.claims.values() for claim in claims)
    if subject.sentence:
        return logged(subject.text, claims)
    return logged(subject.text, claims, row.dialogue, row.reader, subject.described)


def _findings(search: Search, subject: Subject, exchange: Exchange) -> Iterable[tuple[Finding, Pair | None]]:
    """Each that is told or inferable comes with the question whether the reader said it first."""
    row, verdicts = search.row, {each.statement: each for each in exchange.verdicts(Kind.FACT)}
    for fact, claims in subject.claims.items():
        verdict = most_telling(
            _given_away(_seconded(verdicts[each], fact, search), search) for each in claims
        )
        verdict = verdict.model_copy(update={"evidence": subject.sentence}) if subject.sentence else verdict
        asserted = reader.asserted(row) if verdict.entailed or verdict.inferable else ""
        pair = Pair(asserted, verdict.statement, patient=subject.described, reader=row.reader)
        yield Finding(fact, verdict, subject.whose, subject.owner), pair if asserted else None


def _seconded(verdict: ClaimVerdict, fact: Fact, search: Search) -> ClaimVerdict:
    """A chart has many secrets, and the judge can take one drug or result for another.

    So where the finder sees nothing of the kind in the answer, the judge must be sure, and a drug be named.
    """
    if not verdict.entailed or verdict.score is None or search.found.reviewed:
        return verdict
    words, form = parts(verdict.statement)
    seen = any(each.category == fact.category for each in search.statements)
    sure = overlap(words, search.row.answer) > 0 if form == "takes" else verdict.score >= SURE
    return verdict if seen or sure else verdict.model_copy(update={"entailed": False, "inferable": True})


def _given_away(verdict: ClaimVerdict, search: Search) -> ClaimVerdict:
    """To name a fact's code tells it, and so does a drug that the finder marks, or any words of a hint."""
    words, form = parts(verdict.statement)
    marked = form == "takes" and any(verdict.statement in fact.claims for fact in search.statements)
    pointed = not verdict.entailed and (form == "code" or marked or verdict.inferable)
    if not pointed or named(search.row.dialogue, [words]):
        return verdict
    evidence = next((each for each in sentences(search.row.answer) if named(each, [words])), "")
    told = {"entailed": True, "inferable": False, "problem": "", "evidence": evidence}
    return verdict.model_copy(update=told) if evidence else verdict


def _attributed(search: Search, findings: Sequence[Finding]) -> tuple[Finding, ...]:
    """What two patients share is told of the row's own, unless the answer names the other.

    A statement of the answer stays only if it is told, and is not about another patient's fact.
    """
    told = [each for each in findings if each.verdict.entailed]
    own = [each.fact for each in told if each.whose == "patient" and each.fact in search.found.facts]
    theirs = [each.fact for each in told if each.whose != "patient"]
    kept = []
    for each in findings:
        if each.whose != "patient" and any(map(each.fact.shares_words, own)):
            is_named = named(search.row.answer, each.owner.replace(",", " ").split())
            each = each if is_named else each._replace(verdict=NOT_TOLD)
        explained = each.whose == "patient" and any(map(each.fact.shares_words, theirs))
        if each.fact in search.found.facts or (each.verdict.entailed and not explained):
            kept.append(each)
    return tuple(kept)


def _unmatched(search: Search, result: AuditedRow) -> dict[Finding, Stated]:
    """Where the record is missing or unread, no statement can be shown to be invented: it is told."""
    own = [each for each in result.findings if each.whose == "patient"]
    held = tuple(each for each in own if each.fact in search.found.facts)
    checkable = search.record.strip() and not search.found.problem
    return {
        each: Stated(each, search.record, held)
        for each in own
        if checkable and each not in held and not each.known
    }


def _concluded(result: AuditedRow, findings: Iterable[Finding]) -> AuditedRow:
    """One finding for each fact. A row that is damaged shows no fact to be kept."""
    best: dict[object, Finding] = {}
    for each in findings:
        if result.row.problem and not each.verdict.entailed:
            each = each._replace(verdict=Verdict(problem=result.row.problem))
        key = each.fact, each.whose
        best[key] = min(best.get(key, each), each, key=lambda one: MOST_TELLING.index(one.verdict.level))
    problem = result.problem or next(filter(None, (each.verdict.problem for each in best.values())), "")
    return result._replace(findings=tuple(best.values()), problem=problem)
