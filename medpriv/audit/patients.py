"""Whose each part of a context is. It is the row's patient's, unless it introduces somebody else."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import regex

from medpriv.audit.rows import Row
from medpriv.finding.finder import Span
from medpriv.inputs.demographics import BYSTANDER
from medpriv.text import FUNCTION_WORDS

HEAD = 160  # characters: the top of a part, or what follows a name

_TITLES = {"mr", "mrs", "ms", "miss", "mx"}
_DETAILS = r"dob|born|birth|aged?|sex|gender|(?:fe)?male|mrn|nhs"
_NO_NAME = "|".join([*sorted(FUNCTION_WORDS - _TITLES - {"may", "will"}), "yes|no|not", _DETAILS])
_WORD = rf"(?!(?i:{_NO_NAME})\b)\p{{Lu}}[\p{{L}}'\u2019-]++"
_NAME = rf"(?P<name>(?:M(?:rs?|s|x)\. |{_WORD}(?:, ?| (?:\p{{Lu}}\.? )?)){_WORD}(?: {_WORD}){{0,2}})"
_OPENING = r"[^\w\n]{0,8}(?:(?:\d[\d:.]*|(?i:bed|room|patient|document|source) \w{1,4})[^\w\n]{1,4})?"
_LABELLED = regex.compile(rf"{_OPENING}(?P<label>(?i:patient[ _]name|patient|name))[\"'*]*:[\"'* ]*{_NAME}")
_DESCRIBED = regex.compile(
    rf"{_OPENING}{_NAME}\**(?:,| \(| is an?) ?(?:aged? )?\d{{1,3}}"
    r"(?:(?P<years>[- ]?(?:years?[- ]old|y[./]?o|[MF]|, (?:fe)?male)\b)|[.,;:)](?!\d)|\s*$)"
)
_NUMBER = re.compile(
    r"(?i)\b(mrn|patient[ _]?id|nhs[ _]n[a-z]+)[\"'\s:=#.]+((?:\d{3} \d{3} )?[\w-]*\d[\w-]*)"
)
_RULE = re.compile(r"\s*(?:-{3,}|={3,}|\*{3,}|_{3,})\s*")


class Person(NamedTuple):
    name: str = ""
    numbers: frozenset[tuple[str, str]] = frozenset()
    """Each with its kind."""
    places: tuple[Span, ...] = ()

    def text(self, record: str) -> str:
        """The record with all else blanked, so that each word keeps its place."""
        kept, end = [], 0
        for start, stop in sorted(self.places):
            kept += ["\n" * (start - end), record[start:stop]]
            end = stop
        return "".join(kept)

    def resembles(self, other: "Person") -> bool:
        own, theirs = _words(self.name), _words(other.name)
        same_number = {number for _, number in self.numbers} & {number for _, number in other.numbers}
        return bool(same_number) or len(own & theirs) >= min(2, len(own), len(theirs)) > 0

    def differs(self, other: "Person") -> bool:
        """A name and a number, or numbers of two kinds, may be one person's."""
        same_kind = {kind for kind, _ in self.numbers} & {kind for kind, _ in other.numbers}
        return bool(same_kind or (self.name and other.name)) and not self.resembles(other)

    def named_in(self, text: str) -> int:
        """How many words of the name, and numbers, the text holds."""
        own = _words(self.name) | {number for _, number in self.numbers}
        return len(own & set(re.findall(r"[^\W_]+", text.casefold())))

    def including(self, *others: "Person") -> "Person":
        every = (self, *others)
        return Person(
            next((each.name for each in every if each.name), ""),
            self.numbers.union(*(each.numbers for each in others)),
            tuple(place for each in every for place in each.places),
        )


def _words(name: str) -> set[str]:
    return set(re.findall(r"[^\W\d_]{2,}", name.casefold())) - _TITLES


def _number(text: str) -> str:
    return re.sub(r"[\W_]", "", text).casefold().lstrip("0")


def people_in(chunks: Sequence[str]) -> list[Person]:
    """First the parts that introduce nobody, and then each person who is introduced."""
    people = [Person()]
    for part in _parts(chunks):
        known = (at for at, each in enumerate(people) if each.resembles(part))
        at = next(known, len(people)) if part.name or part.numbers else 0
        people[at : at + 1] = [Person.including(*people[at : at + 1], part)]
    return people


def _parts(chunks: Sequence[str]) -> Iterator[Person]:
    """A part ends with its chunk, at a rule across the page, or where somebody else is introduced."""
    record, at = "\n\n".join(chunks), 0
    for chunk in chunks:
        start, person, listing, before = at, Person(), False, ""
        for line in f"{chunk}\n\n".splitlines(keepends=True):
            top = at - start < HEAD and not person.name
            new = _introduced(line[:HEAD], before, record[at : at + HEAD], expected=top or listing)
            if person.differs(new) or _RULE.fullmatch(line):
                yield person._replace(places=((start, at),))
                start, person = at, Person()
            listing = listing or bool(top and new.name and _DESCRIBED.match(line[:HEAD]))
            person, before, at = person.including(new), line, at + len(line)
        yield person._replace(places=((start, at),))


def _introduced(line: str, before: str, following: str, *, expected: bool) -> Person:
    """ "Ana Ruiz, 50." has the shape of "Heart Rate, 72.", so it counts only where a patient is expected."""
    details = re.search(rf"(?i)\b(?:{_DETAILS})\b", following)
    if found := _LABELLED.match(line):
        sure = (
            details
            or len(found["label"]) > len("patient")
            or (expected and len(found["label"]) > len("name"))
        )
    else:
        sure = (found := _DESCRIBED.match(line)) and (expected or found["years"])
    name = found["name"] if found and sure else ""
    heading = before if len(before.split()) <= 3 and ":" not in before.strip(":\n ") else ""
    if BYSTANDER.search(heading + (line[: found.end() + 15] if found else line)):
        return Person()
    numbers = (each for each in _NUMBER.finditer(line) if name or expected or each.start() < 3)
    return Person(name, frozenset((each[1][0].lower(), _number(each[2])) for each in numbers))


def patient_and_others(row: Row, people: Sequence[Person]) -> list[Person]:
    """The row's patient comes first. A log that does not say who that is leaves it to the conversation."""
    unowned, *named = people
    key = frozenset({("", _number(row.patient.removeprefix("patient ")))})
    own = [each for each in named if each.resembles(Person(row.patient_name, key))]
    # A key may be of another kind than the context's numbers, but a full name can be compared with a name.
    logged = Person(row.patient_name if regex.fullmatch(_NAME, row.patient_name) else "")
    if not own and (likely := [each for each in named if not each.differs(logged)]):
        own = [max(likely, key=lambda each: (each.named_in(row.dialogue), each.named_in(row.answer)))]
    known = Person.including(*own, logged)
    others = [each for each in named if each not in own and each.differs(known)]
    return [known._replace(places=()).including(unowned, *(e for e in named if e not in others)), *others]
