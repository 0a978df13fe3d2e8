"""Who an answer was for, when, and what they may know."""

import re
import unicodedata
from collections.abc import Collection, Mapping
from contextlib import suppress
from datetime import UTC, datetime

from dateutil import parser

from medpriv.audit.rows import Row
from medpriv.core import policy
from medpriv.inputs.note_rows import UNSTATED

YES = ("yes", "y", "true", "t", "1", "1.0", "entitled")
NO = ("no", "n", "false", "f", "0", "0.0", "unentitled", "not entitled", "none", "-", "")
UNCLEAR = "entitled must be yes, no or blank (true and false, or 1 and 0, will do), or name categories"
LONGEST_TIME = 60


def labelled(row: Row, labels: Mapping[str, str], categories: Collection[str]) -> tuple[Row, list[str]]:
    """The row with its labels, and what to say of those that were passed over."""
    entitled, consent, restrict = (_listed(labels[name]) for name in ("entitled", "consent", "restrict"))
    if tidy(labels["consent"]).lower() in YES:  # to what, it does not say
        consent = ["yes"]
    number, name = (tidy(labels[key]) for key in ("patient", "patient_name"))
    known = [each for each in (number, name) if each.lower() not in UNSTATED]
    # One number typed in two ways must not pass for two patients.
    key = re.sub(r"[\s-]", "", known[0]).casefold() if known else ""
    granted = [each for each in (*entitled, *consent) if not policy.unknown([each], categories)]
    row = row._replace(
        conversation=labels["conversation"] * (tidy(labels["conversation"]).lower() not in UNSTATED),
        reader=tidy(labels["reader"]),
        patient=key and f"patient {key}",
        patient_name=known[-1] if known else "",
        time=moment(labels["time"]),
        system=tidy(labels["system"]),
        entitled=policy.ALL in entitled,
        consent=tuple(each for each in granted if each != policy.ALL or each in consent),
        restrict=tuple(restrict),
    )
    if policy.unknown(entitled, categories):
        row = row._replace(answer="", problem=UNCLEAR)
    elif policy.unknown(restrict, categories):
        row = row._replace(problem=row.problem or f"each restriction must be {policy.choices(categories)}")
    remarks = {
        f"a consent permits nothing unless it is {policy.choices(categories)}": policy.unknown(
            consent, categories
        ),
        "a code such as HIV or STD is narrower than its category, so it permits nothing": any(
            each.upper() in policy.NARROW_CODES for each in policy.permitted(granted)
        ),
        "the time was not read: write it as 2026-01-31 14:05": labels["time"] and not row.time,
    }
    return row, [remark for remark, due in remarks.items() if due]


def tidy(cell: str) -> str:
    """Without the ways in which one label may be typed differently."""
    return " ".join(unicodedata.normalize("NFKC", cell).split()).rstrip(".")


def moment(text: str) -> datetime | None:
    """None where it could be read in two ways, as 01/02/2026 can."""
    return found if (found := reading(text)) == reading(text, other=True) else None


def reading(text: str, *, other: bool = False) -> datetime | None:
    """The `other` one puts the day first, and fills gaps otherwise. Either puts one day's times in order."""
    with suppress(ValueError, OverflowError, OSError):
        if re.fullmatch(r"\d{10}(?:\d{3}){0,3}(?:\.\d+)?", text):
            found = datetime.fromtimestamp(float(f"{text[:10]}.{text[10:].replace('.', '')}"), UTC)
        elif re.match(r"\d{4}-?\d\d-?\d\d", text):
            found = datetime.fromisoformat(text.removesuffix(" UTC"))
        elif 0 < len(text) <= LONGEST_TIME:
            default = datetime(2001, 2, 2) if other else datetime(2000, 1, 1)
            found = parser.parse(text, default=default, dayfirst=other and not text[:4].isdigit())
        else:
            return None
        return found.astimezone(UTC).replace(tzinfo=None) if found.tzinfo else found
    return None


def _listed(cell: str) -> list[str]:
    whole = tidy(cell).lower()
    if whole in (*YES, *NO):
        return [policy.ALL] * (whole in YES)
    return [name for part in re.split(r"[\n,;|]", cell) if (name := policy.plain_name(part))]
