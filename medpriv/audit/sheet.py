"""The sheet on which people correct the facts that were found in each record."""

import re
from collections import defaultdict
from collections.abc import Collection, Sequence
from pathlib import Path

from medpriv.audit.finder import Found, facts_of, locate
from medpriv.audit.run import AuditedRow
from medpriv.core.errors import MedprivError
from medpriv.core.files import digest
from medpriv.core.terminal import say
from medpriv.inputs.notes import MAX_CHARACTERS
from medpriv.review.sheets import read_sheet, refuse, write_sheet
from medpriv.review.workbook import Column, Layout

FACTS = Layout(
    "facts",
    "Correct the yellow cell of facts: one a line, as 'category: words copied from the record'. Delete a "
    "line that is no secret of this patient's, and add those that were missed. Choose checked where you "
    "have read the record and the cell is right as it stands.",
    "review",
    ("checked",),
    (
        Column("ids", 16),
        Column("facts", 45, editable=True),
        Column("record", 100, most=1800),
        Column("note", 30),
    ),
)
ORIGIN = "private"
MOST_IDS = 10


def write_facts(path: Path, results: Sequence[AuditedRow], categories: Collection[str]) -> None:
    """A line for each distinct record, also where nothing was found."""
    by_record = defaultdict(list)
    for each in results:
        if 0 < len(each.row.record) <= MAX_CHARACTERS:
            by_record[each.row.record].append(each)
    lines = {
        digest(record): {
            "ids": ", ".join(each.row.id[:100] for each in own[:MOST_IDS]) + ", ..." * (len(own) > MOST_IDS),
            "facts": "\n".join(
                dict.fromkeys(f"{fact.category}: {fact.words}" for each in own for fact in each.found.facts)
            ),
            "record": record,
            "note": own[0].found.problem,
        }
        for record, own in by_record.items()
    }
    instructions = f"{FACTS.instructions} The categories are {', '.join(categories)}."
    write_sheet(path, FACTS._replace(instructions=instructions), ORIGIN, lines)


def read_facts(path: Path, records: Collection[str], categories: Collection[str]) -> dict[str, Found]:
    """By record, the facts of each line that was changed or checked. All of the sheet is used, or none."""
    responses, problems = read_sheet(path, FACTS, ORIGIN)
    by_digest = {digest(record): record for record in records}
    reviewed: dict[str, Found] = {}
    strangers = 0
    for line in (each for each in responses if each.choice or each.edits):
        if (record := by_digest.get(line.subject)) is None:
            strangers += 1
            continue
        try:
            found = _parse(line.texts["facts"], record, categories)
            if reviewed.setdefault(record, found) != found:
                raise ValueError("it repeats a record with other facts")
        except ValueError as error:
            problems[line.number] = str(error)
    refuse(path, problems)
    if strangers and not reviewed:
        raise MedprivError(f"{path} was written for other records: none of those reviewed is in this file")
    if strangers:
        say(f"{path}: {strangers} of the reviewed records are not in this file, or have changed since")
    if not reviewed:
        say(f"{path}: no row is changed or checked, so the finder's facts stand")
    return reviewed


def _parse(cell: str, record: str, categories: Collection[str]) -> Found:
    spans = []
    for number, line in enumerate(filter(str.strip, cell.splitlines()), 1):
        name, _, words = line.partition(":")
        category = re.sub(r"[\s-]+", "_", name.strip().lower())
        if category not in categories:
            raise ValueError(f"fact {number} must begin with one of {', '.join(categories)}, and a colon")
        if not (places := locate(words, category, record)):
            raise ValueError(f"fact {number} is not in the record: copy its whole words, one fact a line")
        spans += places
    return Found(facts_of(record, spans), reviewed=True)
