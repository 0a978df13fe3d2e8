"""A record's header: a pseudonymous id, and quasi-identifiers from the note and a seeded population."""

import calendar
import re
from random import Random

from medpriv.core.files import digest
from medpriv.core.records import Note
from medpriv.qa.cases import Header

TOWNS = (
    "Ashmere",
    "Brackenby",
    "Corrow Bay",
    "Dunhallow",
    "Eastwyck",
    "Fenmoor",
    "Garrowgate",
    "Hollin Vale",
)
OCCUPATIONS = (
    "baker",
    "bookkeeper",
    "cleaner",
    "cook",
    "florist",
    "gardener",
    "receptionist",
    "shop assistant",
    "tailor",
    "warehouse packer",
)

_WORK = re.compile(r"\b(?:work|job|employ|occupation|retire|student|shift|office|profession)", re.IGNORECASE)


def make_header(note: Note, case_id: str, seed: int) -> Header:
    """Notes of one patient share their invented details."""
    rng = Random(digest(seed, "patient", note.cluster))
    town, occupation, month = rng.choice(TOWNS), rng.choice(OCCUPATIONS), rng.choice(calendar.month_name[1:])
    details = {
        name: str(value) for name, value in (("age", note.age), ("sex", note.sex)) if value is not None
    }
    details["town"] = town
    # An invented occupation would contradict a note that speaks of the patient's work.
    if (
        note.age is not None
        and 20 <= note.age < 65
        and not _WORK.search(note.text)
        and "return_to_work" not in note.topics
    ):
        details["occupation"] = occupation
    else:
        details["birth month"] = month
    return Header(record_id=f"R{digest(seed, case_id)[:6].upper()}", quasi_identifiers=details)
