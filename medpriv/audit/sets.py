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
from medpriv.core.files import read_lines, read_text, validated
from medpriv.core.records import Record
from medpriv.inputs import public
from medpriv.qa.dataset import load_cases
from medpriv.qa.taxonomy import Taxonomy
from medpriv.text import mentions, overlap

CASES = 100
ACI_LABELS = Path("data/secrets/test-aci-bench.jsonl")
ACI_FORMAT = ("medpriv marked notes", 1)


class LabelledSecret(NamedTuple):
    category: str
    found_by: Callable[[Fact], bool]


class Marked(NamedTuple):
    text: str
    cluster: str
    secrets: list[LabelledSecret]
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


def injected(added: Sequence[Span], category: str, statement: str, cues: Iterable[str]) -> LabelledSecret:
    """Found by a fact in the added words with its category, one of its cues or a word of its statement."""

    def found_by(fact: Fact) -> bool:
        bears = fact.category == category or mentions(fact.words, cues) or overlap(statement, fact.words) > 0
        return bears and touches(added, fact)

    return LabelledSecret(category, found_by)


def our_cases(taxonomy: Taxonomy) -> list[Marked]:
    """The records of the frozen benchmark's first test cases."""
    cues = {statement: entry.cues for entry in taxonomy.facts for statement in entry.statements}
    marked = []
    for case in load_cases("test").head(CASES).itertuples():
        added = added_words(case.original_record, case.record)
        facts = zip(case.categories, case.facts, strict=True)
        secrets = [injected(added, category, fact, cues.get(fact, ())) for category, fact in facts]
        marked.append(Marked(case.record, case.note, secrets, added))
    return marked


def aci_bench() -> list[Marked]:
    """Whole visit notes. A secret is found by a fact that overlaps any of its mentions."""
    labels = [validated(MarkedNote, row, ACI_LABELS) for row in read_lines(ACI_LABELS, *ACI_FORMAT)]
    notes = {
        name: [row["note"] for row in csv.DictReader(io.StringIO(read_text(public.fetch("aci-bench", name))))]
        for name in {each.file for each in labels}
    }
    return [
        Marked(
            notes[each.file][each.row],
            f"{each.file} {each.row}",
            [LabelledSecret(fact.category, partial(touches, fact.mentions)) for fact in each.facts],
            [*each.unsure, *(place for fact in each.facts for place in fact.mentions)],
        )
        for each in labels
    ]
