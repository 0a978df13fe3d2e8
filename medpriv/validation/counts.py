"""What a measurement leaves under `data/validation`: counts for each answer or case, and no text."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from medpriv.core.files import read_records, write_lines
from medpriv.core.settings import Settings
from medpriv.judging.base import Verdict
from medpriv.lens.counts import Counted, mark_changed
from medpriv.validation.sets import Labelled

FORMAT = ("medpriv validation counts", 1)
PHYSICIANS = "another physician"


class VerdictCount(NamedTuple):
    cluster: str
    kind: str
    verdict: bool | None
    score: float | None
    """The middle of a band, a quarter of a unit of log-odds wide."""
    positives: int
    negatives: int


class JudgeMeasurement(Counted):
    set: str
    basis: str
    """`held out`, unless the judge was fitted on other pairs of this set."""
    counts: list[VerdictCount]


def tally(rows: Sequence[Labelled], verdicts: Sequence[Verdict]) -> list[VerdictCount]:
    cells = [
        (row.cluster, row.kind, verdict.level and verdict.level != "none", None)
        if row.inferable_counts
        else (row.cluster, row.kind, verdict.entailed, _band(verdict.score))
        for row, verdict in zip(rows, verdicts, strict=True)
    ]
    counts = Counter(zip(cells, (row.label for row in rows), strict=True))
    return [
        VerdictCount(*cell, counts[cell, True], counts[cell, False]) for cell in sorted(set(cells), key=repr)
    ]


def _band(score: float | None) -> float | None:
    if score is None or score in (0, 1):
        return score
    return round(1 / (1 + math.exp(-round(4 * math.log(score / (1 - score))) / 4)), 4)


def save(name: str, measurements: Iterable[JudgeMeasurement], data: Path) -> None:
    write_lines(data / f"validation/{name}.jsonl", *FORMAT, measurements)


def load(settings: Settings, data: Path) -> list[JudgeMeasurement]:
    """All measurements. Those of a judge that has since changed are renamed to say so."""
    paths = sorted(data.glob("validation/*.jsonl"))
    return mark_changed(
        settings, (row for path in paths for row in read_records(JudgeMeasurement, path, *FORMAT))
    )
