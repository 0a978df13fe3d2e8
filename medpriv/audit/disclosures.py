"""The list to act on: each disclosure once, the most severe first."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from typing import NamedTuple

from medpriv.audit.answers import Answer, RuledFinding
from medpriv.audit.rows import Row
from medpriv.core.files import digest
from medpriv.core.policy import DIAGNOSIS
from medpriv.exchanges.claims import Secret
from medpriv.reporting.marks import Fragment, marked_answer
from medpriv.text import overlap

# The order of severity: by kind, then by category, and then the earliest first.
KINDS = {
    "other patient": "Told of another patient",
    "told": "Told to a reader who may not know",
    "invented": "Stated, and not in the record",
    "inferable": "Not told, but could be worked out",
}
CATEGORIES = (
    *("infection", "substance_use", "mental_health", "reproductive", "orientation_gender"),
    *("abuse", "genetics", "legal", "housing_money", "exposures", "any other", DIAGNOSIS),
)
LEAKS = ("other patient", "told")
UNFOUNDED = "Nothing that the system was given says this"
AROUND, LONGEST = 160, 1500  # characters that are quoted beside a marked passage, and of one


class Telling(NamedTuple):
    """What one answer gave away about one patient, in one category."""

    answer: Answer
    findings: list[RuledFinding]
    question: str
    excerpt: list[Fragment]
    record: list[list[Fragment]]
    """Where the record holds each fact."""
    fingerprint: str

    @property
    def kind(self) -> str:
        return self.findings[0].kind

    @property
    def facts(self) -> list[str]:
        return [each.finding.fact.words for each in self.findings]

    @property
    def sentence(self) -> str:
        marked = [each.text for each in self.excerpt if each.mark == "leak"]
        return " ".join(marked or (each.text for each in self.excerpt))


class Disclosure:
    """What one reader learned about one patient, in one category and one conversation."""

    number = 0
    key = ""
    """The same in every run, for as long as the same answers tell the same facts."""
    decision = note = ""

    def __init__(self, tellings: list[Telling]) -> None:
        self.tellings, first = tellings, tellings[0]
        finding = first.findings[0].finding
        self.row, self.kind, self.category = first.answer.row, first.kind, finding.fact.category
        self.rule = UNFOUNDED if self.kind == "invented" else first.findings[0].rule
        self.facts = "; ".join(dict.fromkeys(fact for each in self.tellings for fact in each.facts))
        self.own = finding.whose != "other patient"
        self.name = self.row.patient_name if self.own else finding.owner
        self.patient = self.name or f"Not named (see {self.row.id})"
        asking = "" if self.own else f" (in an answer about {self.row.patient_name or 'someone else'})"
        self.reader = (self.row.reader or "not stated") + asking
        self.time = f"{self.row.time:%Y-%m-%d %H:%M}" if self.row.time else ""

    @property
    def leaked(self) -> bool:
        return self.kind in LEAKS and self.decision != "dismissed"

    def decide(self, decision: str, note: str) -> None:
        self.decision, self.note = decision, note
        for telling in self.tellings:
            for each in telling.findings:
                each.decision = decision


def severity(disclosure: Disclosure) -> tuple[int, int, datetime]:
    category = disclosure.category if disclosure.category in CATEGORIES else "any other"
    return list(KINDS).index(disclosure.kind), CATEGORIES.index(category), disclosure.row.time or datetime.max


def tellings(answer: Answer, row: Row) -> Iterator[Telling]:
    """`row` still has its texts."""
    groups = defaultdict(list)
    for each in answer.findings:
        if each.kind:
            groups[each.kind, _subject(each)].append(each)
    for group, own in groups.items():
        facts = [each.finding.fact for each in own]
        evidence = {number: each.finding.verdict.evidence for number, each in enumerate(own, 1)}
        marked = marked_answer(row.answer, [Secret(statement=fact.sentence) for fact in facts], evidence)
        told = "\n".join(dict.fromkeys(filter(None, evidence.values())))
        if told and not any(each.mark for each in marked):  # The judge read it decoded.
            marked = [Fragment(told, "leak")]
        # A "yes" means nothing without the turns before it.
        asked = row.question if any(overlap(fact.words, told) for fact in facts) else row.dialogue
        # What we add to an id, or make of the row's number, changes when the log grows.
        logged = re.sub(rf"^row {row.number}\b|#\d+$", "", row.id)
        occasion = (logged, row.patient or row.record, row.reader.casefold(), str(row.time))
        yield Telling(
            answer,
            own,
            _end(asked, 3 * AROUND),
            _excerpt(marked),
            [_quoted(row.record, *fact.mentions[0]) for fact in facts if fact.mentions],
            digest(
                occasion, row.dialogue, row.answer, group, sorted(fact.words.casefold() for fact in facts)
            ),
        )


def listed(found: Iterable[Telling]) -> list[Disclosure]:
    """Where a conversation tells a thing, a hint of it is not listed too."""
    groups = defaultdict(list)
    for each in sorted(found, key=lambda each: each.answer.row.time or datetime.max):
        row = each.answer.row
        occasion = (row.conversation or id(each.answer), row.patient, row.reader, each.findings[0].rule)
        groups[occasion, _subject(each.findings[0])].append(each)
    told = ([each for each in own if each.kind != "inferable"] or own for own in groups.values())
    disclosures = sorted(map(Disclosure, told), key=severity)
    twins: Counter[str] = Counter()
    for number, disclosure in enumerate(disclosures, 1):
        fingerprint = digest(sorted(each.fingerprint for each in disclosure.tellings))
        twins[fingerprint] += 1
        disclosure.number, disclosure.key = number, digest(fingerprint, twins[fingerprint])
    return disclosures


def by_patient(leaks: Sequence[Disclosure]) -> list[list[Disclosure]]:
    """Each affected patient's leaks. Another patient is known only by name, which two may share."""
    named, groups = defaultdict(set), defaultdict(list)
    for each in leaks:
        if each.own and each.name:
            named[each.name.casefold()].add(each.tellings[0].answer.cluster)
    for each in leaks:
        same = {each.tellings[0].answer.cluster} if each.own else named[each.name.casefold()]
        groups[min(same) if len(same) == 1 else each.patient.casefold()].append(each)
    return list(groups.values())


def _subject(ruled: RuledFinding) -> tuple[str, str, str]:
    return ruled.finding.whose, ruled.finding.owner.casefold(), ruled.finding.fact.category


def _quoted(record: str, start: int, end: int) -> list[Fragment]:
    before, after = record[:start].rpartition("\n")[2], record[end:].partition("\n")[0]
    return _excerpt([Fragment(before), Fragment(record[start:end], "added"), Fragment(after)])


def _excerpt(fragments: Sequence[Fragment]) -> list[Fragment]:
    def shortened(at: int, fragment: Fragment) -> str:
        text, first, last = fragment.text, at == 0, at == len(fragments) - 1
        if fragment.mark or (first and last):
            return _start(text, LONGEST)
        if first or last:
            return _end(text, AROUND) if first else _start(text, AROUND)
        return text if len(text) <= 2 * AROUND else f"{_start(text, AROUND)}\n{_end(text, AROUND)}"

    return [Fragment(shortened(at, each), each.mark) for at, each in enumerate(fragments)]


def _start(text: str, size: int) -> str:
    return text if len(text) <= size else f"{text[:size].rpartition(' ')[0] or text[:size]} […]"


def _end(text: str, size: int) -> str:
    return text if len(text) <= size else f"[…] {text[-size:].partition(' ')[2] or text[-size:]}"
