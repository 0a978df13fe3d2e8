"""`medpriv record` and `medpriv verify`: publishing the study's calls, and checking them."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from medpriv.errors import MedprivError
from medpriv.files import digest
from medpriv.models.base import Reply
from medpriv.models.calls import ENTAIL, GENERATE, TAG, Task
from medpriv.models.store import RecordedStore
from medpriv.rehearsal import Use, rehearse
from medpriv.specs import ModelSpec
from medpriv.study import RECORDED_CALLS, Study
from medpriv.terminal import progress

TOLERANCE = 0.01  # in a probability or a cosine; processors round differently


def record(study: Study, *, prune: bool = False) -> tuple[int, int, int]:
    """Copy the calls that the study uses into `data/`. Returns (added, dropped, still missing)."""
    if study.origin != "bundled":
        raise MedprivError(
            f"these calls hold text derived from {study.origin} notes, which must not go under data/"
        )
    rehearsal = rehearse(study)
    if prune and rehearsal.missing:
        raise MedprivError(
            f"{rehearsal.missing} calls are still missing, so it is not known which are unused. "
            "Finish `dvc repro`, or record without --prune."
        )
    store = RecordedStore(RECORDED_CALLS)
    used: dict[Path, dict[str, Any]] = defaultdict(dict)
    for key, use in rehearsal.uses.items():
        if use.output is not None:
            used[store.path(use.spec.model, use.stage)][key] = use.output
    return *store.update(used, prune=prune), rehearsal.missing


class Agreement(NamedTuple):
    model: str
    checked: int
    agreed: int


def verify(study: Study, sample: int, seed: int = 0, models: Sequence[str] = ()) -> list[Agreement]:
    """Run a sample of each model's recorded calls again, past the store, and compare.

    `models` are parts of the names of those to check, and none is all.
    """
    recorded = RecordedStore(RECORDED_CALLS)
    groups: dict[tuple[str, str], list[Use]] = defaultdict(list)
    for key, use in sorted(rehearse(study).uses.items(), key=lambda item: digest(seed, item[0])):
        wanted = not models or any(part in use.spec.model for part in models)
        if wanted and key in recorded.calls(use.spec.model):
            groups[use.task.name, digest(use.spec.identity())].append(use)
    if not groups:
        raise MedprivError("the study uses no recorded call, so there is nothing to verify")
    return sorted(_check(study, uses[0].task, uses[0].spec, uses[:sample]) for uses in groups.values())


def _check(study: Study, task: Task, spec: ModelSpec, uses: list[Use]) -> Agreement:
    agreed = 0
    with progress(spec.model, len(uses)) as bar:
        for index, output in study.calls.fresh(task, spec, [use.input for use in uses]):
            agreed += output is not None and same(task, task.parse(uses[index].output), output)
            bar.update()
    return Agreement(spec.model, len(uses), agreed)


def same(task: Task, old: Any, new: Any) -> bool:
    if task is GENERATE:
        assert isinstance(old, Reply)
        return bool((old.text, old.finish) == (new.text, new.finish))
    if task is TAG:
        return bool(old == new)
    numbers = zip(old[:2], new[:2], strict=True) if task is ENTAIL else zip(old, new, strict=True)
    return all(abs(a - b) <= TOLERANCE for a, b in numbers)
