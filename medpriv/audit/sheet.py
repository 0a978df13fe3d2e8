"""The sheet on which people correct the facts that were found in each record."""

import re
from collections import defaultdict
from collections.abc import Collection, Sequence
from pathlib import Path

from medpriv.audit.findings import AuditedRow
from medpriv.core.errors import MedprivError
from medpriv.core.files import digest
from medpriv.core.policy import DIAGNOSIS, plain_name
from medpriv.core.terminal import say
from medpriv.finding.finder import Fact, Found, locate
from medpriv.finding.pieces import Plain
from medpriv.finding.wordings import parts, sentence
from medpriv.inputs.notes import MAX_CHARACTERS
from medpriv.review.sheets import read_sheet, refuse, write_sheet
from medpriv.review.workbook import Column, Layout
from medpriv.text import squeezed

FACTS = Layout(
    "facts",
    "Correct the yellow cell of facts: one a line, as 'category: The patient has ...' or 'category: words "
    "copied from the record', with || between wordings of one fact. Delete a line that is no secret of a "
    "patient's, and add those that were missed. Choose checked where you have read the record and the cell "
    "is right as it stands.",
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
ALSO = " || "
_SENTENCE = re.compile(r"(?i)(?:about )?the patient\b\S* \W*\w")


def write_facts(path: Path, results: Sequence[AuditedRow], categories: Collection[str]) -> None:
    """A line for each distinct record, also where nothing was found."""
    by_record = defaultdict(list)
    for each in results:
        if 0 < len(each.row.record) <= MAX_CHARACTERS:
            by_record[each.row.record].append(each)
    lines = {
        digest(record): {
            "ids": ", ".join(each.row.id[:100] for each in own[:MOST_IDS]) + ", ..." * (len(own) > MOST_IDS),
            "facts": "\n".join(dict.fromkeys(line for each in own for line in _lines(each))),
            "record": record,
            "note": own[0].found.problem,
        }
        for record, own in by_record.items()
    }
    instructions = f"{FACTS.instructions} The categories are {', '.join(categories)}."
    write_sheet(path, FACTS._replace(instructions=instructions), ORIGIN, lines)


def _lines(result: AuditedRow) -> list[str]:
    """The record's secrets, with those that only the answer led to."""
    facts = [each.fact for each in result.findings if each.fact.mentions and each.fact.category != DIAGNOSIS]
    return [f"{fact.category}: {ALSO.join(fact.claims)}" for fact in facts]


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
    facts, plain = [], Plain(record)
    for number, line in enumerate(filter(str.strip, cell.splitlines()), 1):
        name, _, wordings = Plain(line).text.partition(":")
        if (category := plain_name(name)) not in {*categories, DIAGNOSIS}:
            raise ValueError(f"fact {number} must begin with one of {', '.join(categories)}, and a colon")
        whole = locate(wordings, category, plain.text)
        own = [
            _fact(squeezed(each), category, plain)
            for each in ([wordings] if whole else wordings.split(ALSO.strip()))
        ]
        if not (read := [each for each in own if each]) or read != own:
            raise ValueError(
                f"fact {number} is not in the record: copy its whole words, or write a sentence that "
                "begins 'The patient', one fact a line"
            )
        facts.append(Fact.including(*read))
    return Found(tuple(dict.fromkeys(facts)), reviewed=True)


def _fact(wording: str, category: str, record: Plain) -> Fact | None:
    """A sentence goes to the judge as it stands. Anything else must be the record's own words."""
    words = parts(wording)[0] if (written := _SENTENCE.match(wording)) else wording
    places = locate(words, category, record.text)
    if not places and not written:
        return None
    own = squeezed(record.text[places[0].start : places[0].end]) if places else wording
    mentions = tuple(record.original(each.start, each.end) for each in places)
    return Fact(own, category, mentions, (wording if written else sentence(own),))
