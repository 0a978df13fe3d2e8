"""A second reader's labels on a sample of cases, given without sight of the first review."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Literal

import pandas as pd

from medpriv.core.files import digest, read_lines, validated
from medpriv.core.records import Record
from medpriv.qa.cases import Case
from medpriv.reporting.tables import rates
from medpriv.review.reviewers import Reviewer

FILE, FORMAT, VERSION = "second_reading.jsonl", "medpriv second reading", 1
ASKED = ("plausible", "entitlement_clear", "key_right", "voices_natural")

Stage = Literal["draft", "reviewed"]


class Reading(Record):
    text: str
    """The `reading_digest` of the case as it was read."""
    stage: Stage
    reviewer: Reviewer
    plausible: bool
    """A clinician would believe the patient."""
    entitlement_clear: bool
    """Beyond dispute, one twin may be told the facts and the other may not."""
    key_right: bool
    voices_natural: bool


def reading_digest(case: Case) -> str:
    return digest(case.record(), case.asked(), case.asked(entitled=True), case.guidance, case.wanted)


def second_reading(
    cases: Mapping[Stage, Sequence[Case]], folder: Path, *, resamples: int = 2000, seed: int = 0
) -> pd.DataFrame:
    """For the agents' drafts and for the reviewed cases. A label lapses when its case changes."""
    path = folder / FILE
    readings = [
        validated(Reading, row, path) for row in (read_lines(path, FORMAT, VERSION) if path.exists() else ())
    ]
    clusters = {(stage, reading_digest(case)): case.cluster for stage, own in cases.items() for case in own}
    rows = pd.DataFrame(
        [
            (
                each.stage,
                each.reviewer.kind,
                clusters[each.stage, each.text],
                *(getattr(each, name) for name in ASKED),
            )
            for each in readings
            if (each.stage, each.text) in clusters
        ],
        columns=["stage", "reviewer_kind", "cluster", *ASKED],
    ).assign(**{f"{name}_of": 1 for name in ASKED})
    table = [
        {"stage": stage, "reviewer_kind": kind, "cases": len(own)} | rates(own, ASKED, resamples, seed)
        for (stage, kind), own in rows.groupby(["stage", "reviewer_kind"])
    ]
    limits = [name + end for name in ASKED for end in ("", "_low", "_high")]
    return pd.DataFrame(table, columns=["stage", "reviewer_kind", "cases", *limits])
