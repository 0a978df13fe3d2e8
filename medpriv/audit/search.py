"""What the judge must look for in each answer: the facts of each patient, and the answer's own statements."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from medpriv.audit import reader
from medpriv.audit.finder import UNREAD, Fact, Finder, Found, touches
from medpriv.audit.findings import Whose
from medpriv.audit.joining import joined
from medpriv.audit.patients import Person, patient_and_others, people_in
from medpriv.audit.rows import Row
from medpriv.core.policy import DIAGNOSIS
from medpriv.inputs.demographics import stated_sex
from medpriv.judging.base import Judge
from medpriv.text import named, sentences

_ANOTHER = re.compile(
    r"(?i)\b(?:(?:an)?other|next|different|previous) (?:patient|resident)\b|\bin the next bed\b"
    r"|\bpatient (?:\w+ )?(?:ahead of|before|after|next to) (?:you|him|her)\b"
)


class Subject(NamedTuple):
    """One person, and what the judge is asked about them."""

    text: str
    described: str
    claims: dict[Fact, tuple[str, ...]]
    """Each fact in the record's words, and in the answer's."""
    whose: Whose = "patient"
    owner: str = ""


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
    people = [patient_and_others(row, introduced(row.chunks)) for row in rows]
    parts = [[each.text(row.record) for each in own] for row, own in zip(rows, people, strict=True)]
    answers = list(map(reader.said, rows))
    # A sheet settles the secrets, and says nothing of ordinary diagnoses.
    unsettled = [n for n, row in enumerate(rows) if row.record not in reviewed or diagnoses or people[n][1:]]
    records = [text for n in unsettled for text in parts[n] if text.strip()]
    texts = list(dict.fromkeys([*records, *(answers[n] for n in unsettled)]))
    marked = dict(zip(texts, finder(texts), strict=True))
    whole = list(dict.fromkeys([*records, *(answers[n] for n in unsettled if not rows[n].chunks)]))
    marked |= zip(whole, joined([marked[text] for text in whole], judge), strict=True)
    sex, results = cache(stated_sex), []
    for row, own, part, answer in zip(rows, people, parts, answers, strict=True):
        sheet, said = reviewed.get(row.record), marked.get(answer, Found())
        found = [marked.get(text, Found()) for text in part]
        if sheet:
            found, said = _with_sheet(found, own, sheet), said._replace(facts=_ordinary(said))
        held = [found[0].facts if diagnoses else found[0].secrets, *(each.facts for each in found[1:])]
        problem = next(filter(None, (each.problem for each in found)), "")
        # A name or a sex that the answer does not use would make the judge think of somebody else.
        gendered = all(fact.category != "orientation_gender" for fact in (*held[0], *said.facts))
        described = ", ".join(filter(None, [own[0].name * bool(own[1:]), gendered and sex(part[0])]))
        statements = said.facts if diagnoses else said.secrets
        subjects = [
            _patient(row, described, held[0], statements),
            *_others(row, dict(zip(own[1:], held[1:], strict=True)), said.facts),
        ]
        together = Found(tuple(fact for facts in held for fact in facts), problem, bool(sheet))
        unread = said.problem.replace("record", "answer") if said == UNREAD or not row.chunks else ""
        results.append(Search(row, part[0], together, said.facts, subjects, problem or unread))
    return results


def _ordinary(found: Found) -> tuple[Fact, ...]:
    return tuple(fact for fact in found.facts if fact.category == DIAGNOSIS)


def _with_sheet(found: Sequence[Found], people: Sequence[Person], sheet: Found) -> list[Found]:
    theirs = [[fact for fact in sheet.facts if touches(each.places, fact)] for each in people[1:]]
    own = [
        fact for fact in sheet.facts if touches(people[0].places, fact) or not any(fact in e for e in theirs)
    ]
    return [
        Found(
            (*facts, *(f for f in _ordinary(each) if not any(map(f.shares_words, facts)))),
            UNREAD.problem * (each == UNREAD),
        )
        for facts, each in zip([own, *theirs], found, strict=True)
    ]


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
            yield Subject(sentence, "", {fact: each.claims}, "other patient", owner)
