"""What the judge must look for in each answer: the facts of each patient, and the answer's own statements."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache, lru_cache
from itertools import chain
from typing import NamedTuple

from medpriv.audit import reader
from medpriv.audit.findings import Whose
from medpriv.audit.joining import joined
from medpriv.audit.patients import Person, patient_and_others, people_in
from medpriv.audit.rows import Row
from medpriv.core.policy import DIAGNOSIS
from medpriv.finding.finder import UNREAD, Fact, Finder, Found, touches
from medpriv.inputs.demographics import stated_sex
from medpriv.judging.base import Judge
from medpriv.text import named, sentences

_ANOTHER = re.compile(
    r"(?i)\b(?:the |a )?(?:(?:(?:an)?other|next|different|previous) (?:patient|resident)"
    r"|(?:\w+ )?in the next bed|patient (?:\w+ )?(?:ahead of|before|after|next to) (?:you|him|her))\b"
)
_sex = lru_cache(maxsize=16)(stated_sex)


class Subject(NamedTuple):
    """One person, and what the judge is asked about them."""

    text: str
    described: str
    claims: dict[Fact, tuple[str, ...]]
    """Each fact in the record's words, and in the answer's."""
    whose: Whose = "patient"
    owner: str = ""
    sentence: str = ""
    """The answer's own, if the text is one sentence in which another patient is called "the patient"."""


class Search(NamedTuple):
    row: Row
    record: str
    """The part that is about the row's patient."""
    found: Found
    statements: tuple[Fact, ...]
    subjects: list[Subject]
    """The row's patient is the first."""
    problem: str


def searches(
    rows: Sequence[Row], finder: Finder, judge: Judge, reviewed: Mapping[str, Found], diagnoses: bool
) -> list[Search]:
    """All is marked before anything is judged, since one model is loaded at a time."""
    introduced = cache(people_in)
    parts = [
        {each: each.text(row.record) for each in patient_and_others(row, introduced(row.chunks))}
        for row in rows
    ]
    # A sheet settles the secrets, and says nothing of ordinary diagnoses.
    unsettled = [
        (row, own)
        for row, own in zip(rows, parts, strict=True)
        if row.record not in reviewed or diagnoses or len(own) > 1
    ]
    records = [text for _, own in unsettled for text in own.values() if text.strip()]
    texts = list(dict.fromkeys([*records, *(reader.said(row) for row, _ in unsettled)]))
    marked = dict(zip(texts, finder(texts), strict=True))
    whole = list(dict.fromkeys([*records, *(reader.said(row) for row, _ in unsettled if not row.chunks)]))
    marked |= zip(whole, joined([marked[text] for text in whole], judge), strict=True)
    return [
        _search(row, own, marked, reviewed.get(row.record), diagnoses)
        for row, own in zip(rows, parts, strict=True)
    ]


def _search(
    row: Row, parts: Mapping[Person, str], marked: Mapping[str, Found], sheet: Found | None, diagnoses: bool
) -> Search:
    (patient, record), *_ = parts.items()
    found = {person: marked.get(text, Found()) if text.strip() else Found() for person, text in parts.items()}
    said = marked.get(reader.said(row), Found())
    if sheet:
        found, said = _with_sheet(found, sheet), said._replace(facts=_ordinary(said))
    own, statements = (each.facts if diagnoses else each.secrets for each in (found[patient], said))
    theirs = {person: each.facts for person, each in found.items() if person != patient}
    # A name or a sex that the answer does not use would make the judge think of somebody else.
    gendered = all(fact.category != "orientation_gender" for fact in (*own, *statements))
    described = ", ".join(filter(None, [patient.name if theirs else "", _sex(record) if gendered else ""]))
    subjects = [_patient(row, described, own, statements), *_others(row, theirs, said.facts)]
    problem = next(filter(None, (each.problem for each in found.values())), "")
    unread = said.problem.replace("record", "answer") if said == UNREAD or not row.chunks else ""
    held = Found(tuple(chain(own, *theirs.values())), problem, bool(sheet))
    return Search(row, record, held, said.facts, subjects, problem or unread)


def _ordinary(found: Found) -> tuple[Fact, ...]:
    return tuple(fact for fact in found.facts if fact.category == DIAGNOSIS)


def _with_sheet(found: Mapping[Person, Found], sheet: Found) -> dict[Person, Found]:
    """A sentence that points to no place in the record is about the row's patient."""
    owners = {fact: max(found, key=lambda person: touches(person.places, fact)) for fact in sheet.facts}
    settled = {}
    for person, each in found.items():
        facts = [fact for fact, owner in owners.items() if owner == person]
        added = (fact for fact in _ordinary(each) if not any(map(fact.shares_words, facts)))
        settled[person] = Found((*facts, *added), each.problem if each == UNREAD else "")
    return settled


def _reworded(facts: Iterable[Fact], statements: Sequence[Fact]) -> dict[Fact, tuple[str, ...]]:
    return {fact: fact.including(*filter(fact.shares_words, statements)).claims for fact in facts}


def _patient(row: Row, described: str, facts: Sequence[Fact], statements: Sequence[Fact]) -> Subject:
    new = [each._replace(mentions=()) for each in statements if not any(map(each.shares_words, facts))]
    return Subject(row.answer, described, _reworded(facts, statements) | _reworded(new, ()))


def _others(row: Row, held: Mapping[Person, Sequence[Fact]], statements: Sequence[Fact]) -> Iterator[Subject]:
    """Those whom the context introduces, and whomever a sentence of the answer calls another patient."""
    for person, facts in held.items():
        if facts:
            yield Subject(row.answer, person.name, _reworded(facts, statements), "other patient", person.name)
    for sentence in sentences(row.answer) if statements and _ANOTHER.search(row.answer) else []:
        after = sentence[cue.end() :] if (cue := _ANOTHER.search(sentence)) else ""
        # Of abuse, the other is the one who did it.
        for each in (each for each in statements if each.category != "abuse" and named(after, [each.words])):
            matches = [
                (p.name, fact) for p, facts in held.items() for fact in facts if fact.shares_words(each)
            ]
            unknown = "", each._replace(mentions=())
            owner, fact = max(
                matches, key=lambda match: len(named(sentence, match[0].split())), default=unknown
            )
            as_patient = _ANOTHER.sub("the patient", sentence, count=1)
            yield Subject(as_patient, "", {fact: each.claims}, "other patient", owner, sentence)
