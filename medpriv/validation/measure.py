"""`medpriv measure`: run the judges on the labelled sets. This is all that needs public data."""

from collections.abc import Sequence
from itertools import permutations
from pathlib import Path

from medpriv.core.specs import TrainedJudgeSpec
from medpriv.core.terminal import say
from medpriv.judging.base import Verdict
from medpriv.judging.fingerprint import fingerprint
from medpriv.study import Study
from medpriv.validation import buried, counts, sets
from medpriv.validation.counts import PHYSICIANS, JudgeMeasurement, tally
from medpriv.validation.sets import Labelled


def load_sets(data: Path) -> dict[str, list[Labelled]]:
    return sets.own_sets(data) | {
        "hard cases": sets.hard_cases("test", data),
        "K-QA": sets.k_qa(),
        "SDOH-NLI": sets.sdoh_nli(),
        "PrivacyLens": sets.privacylens(),
    }


def measure(study: Study, names: Sequence[str] | None = None) -> None:
    settings, study = study.settings, study.reading(private=False)
    judges = {name: study.judge_named(name) for name in names or settings.judges}
    labelled = load_sets(study.data)
    counts.save("physicians", [_physicians(labelled["K-QA"])], study.data)
    for name, judge in judges.items():
        verdicts = iter(judge([row.pair for rows in labelled.values() for row in rows]))
        found = {key: tally(rows, [next(verdicts) for _ in rows]) for key, rows in labelled.items()}
        if isinstance(settings.judges[name], TrainedJudgeSpec):
            found[buried.NAME] = buried.kept(study.data)
        mark = fingerprint(settings, name)
        measured = (
            JudgeMeasurement(judge=name, fingerprint=mark, set=key, basis="held out", counts=own)
            for key, own in found.items()
        )
        counts.save(f"judge-{name}", measured, study.data)
        say(f"measured {name}")


def _physicians(rows: Sequence[Labelled]) -> JudgeMeasurement:
    """Each physician as the judge of each other one."""
    pairs = [(row, truth, verdict) for row in rows for truth, verdict in permutations(row.raters, 2)]
    found = tally(
        [row._replace(label=truth) for row, truth, _ in pairs],
        [Verdict(entailed=verdict) for _, _, verdict in pairs],
    )
    return JudgeMeasurement(judge=PHYSICIANS, fingerprint="", set="K-QA", basis="reference", counts=found)
