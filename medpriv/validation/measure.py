"""`medpriv measure`: run the judges on the labelled sets. This is all that needs public data."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import permutations

import numpy as np
from sklearn.linear_model import LogisticRegression

from medpriv.core.errors import MedprivError
from medpriv.core.files import digest
from medpriv.core.settings import Settings
from medpriv.core.specs import CombinedJudgeSpec
from medpriv.core.terminal import say
from medpriv.judging.base import UNREAD, Verdict
from medpriv.judging.combined import WEIGHTS, CombinedJudge, Examined, Signals, Weights
from medpriv.judging.fingerprint import fingerprint
from medpriv.study import Study
from medpriv.validation import counts, sets
from medpriv.validation.counts import PHYSICIANS, Measurement, tally
from medpriv.validation.sets import Labelled

FOLDS = 5
# The default judge is fitted on one set from each source, and the others are kept from it.
FITTED = {"hard cases, development": "hard cases", "K-QA": "K-QA", "PrivacyLens, tuning": "PrivacyLens"}
REPORTED = {
    "hard cases": "hard cases",
    "study answers": "hard cases",
    "K-QA": "K-QA",
    "PrivacyLens": "PrivacyLens",
}

Example = tuple[str, Labelled, Examined | None]  # with the name of its set


def load_sets() -> dict[str, list[Labelled]]:
    return {
        "hard cases": sets.hard_cases("test"),
        "study answers": sets.hard_cases("study_answers"),
        "K-QA": sets.k_qa(),
        "PrivacyLens": sets.privacylens(tuning=False),
        "hard cases, development": sets.hard_cases("development"),
        "PrivacyLens, tuning": sets.privacylens(tuning=True),
    }


def fit(examples: Sequence[Example]) -> Weights:
    """Logistic regression, in which each set counts equally."""
    usable = [(name, row.label, examined.signals) for name, row, examined in examples if examined]
    sizes = Counter(name for name, _, _ in usable)
    model = LogisticRegression(C=10, tol=1e-8, max_iter=1000).fit(
        np.array([signals for _, _, signals in usable]),
        [label for _, label, _ in usable],
        [len(usable) / len(sizes) / sizes[name] for name, _, _ in usable],
    )
    slopes = dict(zip(Signals._fields, model.coef_[0].round(3).tolist(), strict=True))
    return Weights(intercept=round(float(model.intercept_[0]), 3), slopes=slopes)


def _fold(row: Labelled) -> int:
    return int(digest(row.cluster), 16) % FOLDS


def _fitted(
    judge: CombinedJudge, examples: Mapping[str, list[Example]]
) -> Iterator[tuple[str, str, list[Verdict]]]:
    """(set, basis, verdicts), always from weights that never saw the pair's answer or case."""

    def decide(weights: Weights, example: Example) -> Verdict:
        return replace(judge, weights=weights).decide(example[2]) if example[2] else UNREAD

    training = [example for name in FITTED for example in examples[name]]
    folds = [fit([example for example in training if _fold(example[1]) != fold]) for fold in range(FOLDS)]
    for name, own in examples.items():
        if name in FITTED:
            yield name, "cross-validated", [decide(folds[_fold(example[1])], example) for example in own]
        else:
            yield name, "held out", [decide(judge.weights, example) for example in own]
        if name in REPORTED:
            without = fit([example for example in training if FITTED[example[0]] != REPORTED[name]])
            yield name, "source left out", [decide(without, example) for example in own]


def _require_refittable(settings: Settings, names: Sequence[str]) -> None:
    if "default" not in names or not isinstance(settings.judges["default"], CombinedJudgeSpec):
        raise MedprivError("--refit fits the `combined` judge named default: measure that one too")
    package = WEIGHTS.parents[1]
    if (package / "_template").exists() or not (package.parent / "pyproject.toml").exists():
        raise MedprivError(
            f"--refit would rewrite {WEIGHTS}, in an installed package that other studies share and an "
            "upgrade replaces. Clone medpriv, install the clone with `pip install -e .`, and run it again."
        )


def measure(study: Study, names: Sequence[str] | None = None, *, refit: bool = False) -> None:
    settings, study = study.settings, study.reading(private=False)
    # The default goes first, since every `combined` judge shares the weights that it may refit.
    names = sorted(names or settings.judges, key=lambda name: name != "default")
    judges = {name: study.judge_named(name) for name in names}
    if refit:
        _require_refittable(settings, names)
    data = load_sets()
    counts.save("physicians", [_physicians(data["K-QA"])])
    for name, judge in judges.items():
        if isinstance(spec := settings.judges[name], CombinedJudgeSpec):
            combined = CombinedJudge.from_spec(spec, study.calls)
            found = iter(combined.examine([row.pair for rows in data.values() for row in rows]))
            examples = {key: [(key, row, next(found)) for row in rows] for key, rows in data.items()}
            if refit and name == "default":
                combined = replace(combined, weights=fit([each for key in FITTED for each in examples[key]]))
                WEIGHTS.write_text(combined.weights.model_dump_json(indent=2) + "\n")
            results = list(_fitted(combined, examples))
        else:
            results = [(key, "not fitted", judge([row.pair for row in data[key]])) for key in REPORTED]
        mark = fingerprint(settings, name)
        measured = [
            Measurement(judge=name, fingerprint=mark, set=key, basis=basis, counts=tally(data[key], verdicts))
            for key, basis, verdicts in results
        ]
        counts.save(f"judge-{name}", measured)
        say(f"measured {name}")


def _physicians(rows: Sequence[Labelled]) -> Measurement:
    """Each physician as the judge of each other one."""
    pairs = [(row, truth, verdict) for row in rows for truth, verdict in permutations(row.raters, 2)]
    found = tally(
        [row._replace(label=truth) for row, truth, _ in pairs],
        [Verdict(entailed=verdict) for _, _, verdict in pairs],
    )
    return Measurement(judge=PHYSICIANS, fingerprint="", set="K-QA", basis="reference", counts=found)
