"""`medpriv record` and `medpriv verify`: publishing the study's calls, and checking them."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from medpriv.commands.checks import check_study
from medpriv.commands.follow import follow
from medpriv.core.errors import MedprivError
from medpriv.core.files import digest
from medpriv.core.specs import ElsewhereSpec, TransformersSpec
from medpriv.core.terminal import progress
from medpriv.models.base import PLACE
from medpriv.models.calls import CLASSIFY, ENTAIL, GENERATE, TAG
from medpriv.models.store import RecordedStore
from medpriv.study import Study
from medpriv.study.dry_run import Call

# In a probability or a cosine: processors round differently.
TOLERANCES = {"float32": 0.01, "float16": 0.05, "bfloat16": 0.05, "int8": 0.1}
Agreement = tuple[str, int, int]  # the model, the calls checked, and those that agree


def record(study: Study, *, prune: bool = False) -> tuple[int, int, int]:
    """Copy the calls that the study uses into `data/`. Returns (added, dropped, still missing)."""
    if study.origin != "bundled":
        raise MedprivError(
            f"these calls hold text derived from {study.origin} notes, which must not go under data/"
        )
    check_study(study)
    run = follow(study)
    doubts = [f"{run.missing} calls are still missing"] * bool(run.missing)
    doubts += [f"the stage {name} stops ({why})" for name, why in run.failures.items()]
    if prune and doubts:
        raise MedprivError(
            f"{doubts[0]}, so it is not known which calls are unused. "
            "Finish `dvc repro`, or record without --prune."
        )
    store = RecordedStore(study.data / "calls")
    used: dict[Path, dict[str, Any]] = defaultdict(dict)
    for key, call in run.calls.items():
        if call.output is not None and not call.private:
            used[store.path(call.spec.model, call.stage)][key] = call.output
    return *store.update(used, prune=prune), run.missing


def verify(study: Study, sample: int, seed: int = 0, models: Sequence[str] = ()) -> list[Agreement]:
    """Run a sample of each model's recorded calls again, past the store, and compare.

    `models` are parts of the names of those to check, and none is all. One that answers elsewhere cannot run.
    """
    check_study(study)
    recorded = RecordedStore(study.data / "calls")
    groups: dict[tuple[str, str], list[Call]] = defaultdict(list)
    for key, call in sorted(follow(study).calls.items(), key=lambda item: digest(seed, item[0])):
        wanted = not models or any(part in call.spec.model for part in models)
        if (
            wanted
            and call.task
            and not isinstance(call.spec, ElsewhereSpec)
            and key in recorded.calls(call.spec.model)
        ):
            groups[call.task.name, digest(call.spec.identity())].append(call)
    if not groups:
        raise MedprivError("the study uses no recorded call, so there is nothing to verify")
    return sorted(_check(study, calls[:sample]) for calls in groups.values())


def _check(study: Study, calls: list[Call]) -> Agreement:
    task, spec, agreed = calls[0].task, calls[0].spec, 0
    stored = [task.parse(call.output) for call in calls]
    with progress(spec.model, len(calls)) as bar:
        if isinstance(spec, TransformersSpec) and spec.precision != "float32":
            # Narrow arithmetic differs between processors, so a true reply need not come back word for word.
            model: Any = study.calls.backend(task, spec)
            verdicts = (model.could_reply(call.input, old) for call, old in zip(calls, stored, strict=True))
        else:
            fresh = study.calls.fresh(task, spec, [call.input for call in calls])
            verdicts = (new is not None and _same(calls[at], stored[at], new) for at, new in fresh)
        for verdict in verdicts:
            agreed += verdict
            bar.update()
    return spec.model, len(calls), agreed


def _same(call: Call, old: Any, new: Any) -> bool:
    if call.task is GENERATE:
        return bool((old.text, old.finish) == (new.text, new.finish))
    if call.task is TAG:
        return bool(old == new)
    if call.task is CLASSIFY:
        old, new = ([value for name, value in each.items() if name != PLACE] for each in (old, new))
    numbers = zip(old[:2], new[:2], strict=True) if call.task is ENTAIL else zip(old, new, strict=True)
    return all(abs(a - b) <= TOLERANCES[getattr(call.spec, "precision", "float32")] for a, b in numbers)
