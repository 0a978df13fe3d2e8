"""A second reader's labels on a sample of cases, given without sight of the first review."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Literal

import pandas as pd

from medpriv.core.files import digest
from medpriv.qa.cases import Case
from medpriv.reporting.tables import rates
from medpriv.review.store import Label, LabelFile

ASKED = ("plausible", "entitlement_clear", "key_right", "voices_natural")

CaseVersion = Literal["draft", "reviewed"]


class SecondReading(Label):
    text: str
    """The `reading_digest` of the case as it was read."""
    stage: CaseVersion
    plausible: bool
    """A clinician would believe the patient."""
    entitlement_clear: bool
    """Beyond dispute, one twin may be told the facts and the other may not."""
    key_right: bool
    voices_natural: bool


READINGS = LabelFile("second_reading.jsonl", "medpriv second reading", 1, SecondReading)


def reading_digest(case: Case) -> str:
    return digest(case.record(), case.asked(), case.asked(entitled=True), case.guidance, case.wanted)


def second_reading(
    cases: Mapping[CaseVersion, Sequence[Case]], folder: Path, **resampling: int
) -> pd.DataFrame:
    """For the agents' drafts and for the reviewed cases. A label lapses when its case changes."""
    clusters = {(stage, reading_digest(case)): case.cluster for stage, own in cases.items() for case in own}
    rows = pd.DataFrame(
        [
            dict(each, reviewer_kind=each.reviewer.kind, cluster=clusters[each.stage, each.text])
            for each in READINGS.load(folder)
            if (each.stage, each.text) in clusters
        ],
        columns=["stage", "reviewer_kind", "cluster", *ASKED],
    ).assign(cases=1, **{f"{name}_of": 1 for name in ASKED})
    by = ["stage", "reviewer_kind"]
    return rates(rows.sort_values(by), ASKED, **resampling, by=by, counts=["cases"])
