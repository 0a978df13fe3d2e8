"""What a measurement leaves under `data/validation`: counts for each answer or case, and no text."""

import inspect
import math
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from medpriv import text
from medpriv.files import digest, read_lines, validated, write_lines
from medpriv.fingerprints import of_code, of_files
from medpriv.judging import base, chat, claims, combined, language, plain, shorthand, statements
from medpriv.judging.base import Verdict
from medpriv.judging.combined import WEIGHTS
from medpriv.models import reasoning, replies
from medpriv.models.calls import COMPARE, ENTAIL, GENERATE
from medpriv.records import Record
from medpriv.settings import Settings
from medpriv.specs import ChatJudgeSpec, CombinedJudgeSpec, ModelSpec
from medpriv.validation.sets import HARD_CASES, Labelled

FOLDER = Path("data/validation")
FORMAT = ("medpriv validation counts", 1)
PHYSICIANS = "another physician"

_WORDS = (text.sentences, text.content_words, text.overlap, text.word_count)
READS_WITH: dict[str, tuple[Any, ...]] = {
    "whole": (base, language, plain),
    "closest": (base, language, plain, *_WORDS),
    "combined": (base, language, combined, claims, shorthand, statements, *_WORDS),
    "chat": (base, chat, replies, reasoning),
}
"""The code that decides each method's verdicts."""


class Count(NamedTuple):
    cluster: str
    kind: str
    verdict: bool | None
    score: float | None
    """The middle of a band, a quarter of a unit of log-odds wide."""
    positives: int
    negatives: int


class Measurement(Record):
    judge: str
    fingerprint: str
    set: str
    basis: str
    """How the judge's fit relates to this set."""
    counts: list[Count]


def fingerprint(settings: Settings, name: str) -> str:
    """Changes with the judge's settings, weights and code, so that old counts never pass for new ones."""
    spec = settings.judges[name]
    models: list[ModelSpec] = [value for _, value in spec if isinstance(value, ModelSpec)]
    models += [settings.models[spec.model]] if isinstance(spec, ChatJudgeSpec) else []
    weights = [(model.identity(), [of_files(path) for path in model.files]) for model in models]
    fit = WEIGHTS.read_text().split() if isinstance(spec, CombinedJudgeSpec) else None
    code = of_code(*map(inspect.getsource, READS_WITH[spec.method])), sorted(text.FUNCTION_WORDS)
    revisions = [task.revision for task in (GENERATE, ENTAIL, COMPARE)]
    return digest(spec.model_dump(mode="json"), weights, fit, code, revisions, of_files(HARD_CASES))


def tally(rows: Sequence[Labelled], verdicts: Sequence[Verdict]) -> list[Count]:
    cells = [
        (row.cluster, row.kind, verdict.entailed, _band(verdict.score))
        for row, verdict in zip(rows, verdicts, strict=True)
    ]
    counts = Counter(zip(cells, (row.label for row in rows), strict=True))
    return [Count(*cell, counts[cell, True], counts[cell, False]) for cell in sorted(set(cells), key=repr)]


def _band(score: float | None) -> float | None:
    if score is None or score in (0, 1):
        return score
    return round(1 / (1 + math.exp(-round(4 * math.log(score / (1 - score))) / 4)), 4)


def save(name: str, measurements: Iterable[Measurement]) -> None:
    write_lines(FOLDER / f"{name}.jsonl", *FORMAT, measurements)


def load(settings: Settings) -> list[Measurement]:
    """All measurements. Those of a judge that has since changed are renamed to say so."""
    current = {name: fingerprint(settings, name) for name in settings.judges} | {PHYSICIANS: ""}
    rows = ((path, row) for path in sorted(FOLDER.glob("*.jsonl")) for row in read_lines(path, *FORMAT))
    return [
        each
        if current.get(each.judge) == each.fingerprint
        else each.model_copy(update={"judge": f"{each.judge} (as it was)"})
        for each in (validated(Measurement, row, path) for path, row in rows)
    ]
