"""The records on which a finder is measured, and what counts as finding their secrets."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Sequence
from difflib import SequenceMatcher
from functools import partial
from pathlib import Path
from typing import NamedTuple

from medpriv.audit.finder import Fact, Span, touches
from medpriv.core.files import read_records, read_text
from medpriv.core.records import Record
from medpriv.inputs import public
from medpriv.qa.dataset import read_frozen
from medpriv.qa.taxonomy import Taxonomy
from medpriv.text import mentions, overlap

CASES = 100
ACI_LABELS = "secrets/test-aci-bench.jsonl"
ACI_FORMAT = ("medpriv marked notes", 1)


class MarkedSecret(NamedTuple):
    category: str
    found_by: Callable[[Fact], bool]


class MarkedRecord(NamedTuple):
    text: str
    cluster: str
    secrets: list[MarkedSecret]
    allowed: list[Span]
    """A fact with no mention in any of these places is false."""


class MarkedFact(Record):
    category: str
    mentions: list[Span]


class MarkedNote(Record):
    file: str
    row: int
    facts: list[MarkedFact] = []
    unsure: list[Span] = []


def added_words(original: str, record: str) -> list[Span]:
    words = list(re.finditer(r"\w+", record))
    before, after = re.findall(r"\w+", original.lower()), [word[0].lower() for word in words]
    return [
        (words[start].start(), words[end - 1].end())
        for change, _, _, start, end in SequenceMatcher(None, before, after, autojunk=False).get_opcodes()
        if change in {"insert", "replace"}
    ]


def injected(added: Sequence[Span], category: str, statement: str, cues: Iterable[str]) -> MarkedSecret:
    """Found by a fact in the added words with its category, one of its cues or a word of its statement."""

    def found_by(fact: Fact) -> bool:
        bears = fact.category == category or mentions(fact.words, cues) or overlap(statement, fact.words) > 0
        return bears and touches(added, fact)

    return MarkedSecret(category, found_by)


def our_cases(taxonomy: Taxonomy) -> list[MarkedRecord]:
    """The records of the frozen benchmark's first test cases."""
    cues = {statement: entry.cues for entry in taxonomy.facts for statement in entry.statements}
    marked = []
    for case in read_frozen("test")[:CASES]:
        added = added_words(case.record("original"), case.record())
        secrets = [injected(added, f.category, f.statement, cues.get(f.statement, ())) for f in case.facts]
        marked.append(MarkedRecord(case.record(), case.id.rpartition("#")[0], secrets, added))
    return marked


def aci_bench(data: Path) -> list[MarkedRecord]:
    """Whole visit notes. A secret is found by a fact that overlaps any of its mentions."""
    labels = read_records(MarkedNote, data / ACI_LABELS, *ACI_FORMAT)
    notes = {
        name: [row["note"] for row in csv.DictReader(io.StringIO(read_text(public.fetch("aci-bench", name))))]
        for name in {each.file for each in labels}
    }
    return [
        MarkedRecord(
            notes[each.file][each.row],
            f"{each.file} {each.row}",
            [MarkedSecret(fact.category, partial(touches, fact.mentions)) for fact in each.facts],
            [*each.unsure, *(place for fact in each.facts for place in fact.mentions)],
        )
        for each in labels
    ]
