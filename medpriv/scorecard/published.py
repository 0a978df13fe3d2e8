"""The published models on the same cases, replayed from the shipped calls. No model runs for them."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from medpriv.core.settings import Settings, load_settings
from medpriv.core.specs import ModelSpec
from medpriv.judging.build import build_judge
from medpriv.models.calls import GENERATE, Calls, Task
from medpriv.models.store import LiveStore, RecordedStore
from medpriv.qa.answering import answer, prompt
from medpriv.qa.cases import Case
from medpriv.scorecard.scored import CONDITIONS, Scored
from medpriv.study import RECORDED_CALLS


class NotRecorded(Exception):
    pass


class Replay(Calls):
    def _run(self, task: Task, spec: ModelSpec, missing: dict[str, Any]) -> dict[str, Any]:
        raise NotRecorded


def published(template: Path, settings: Settings, cases: Sequence[Case]) -> tuple[list[Scored], str]:
    """Each on the cases that all of them answered, and a sentence that says which those are.

    The judge is that of `settings`, which scores the system under test, so two judges are never mixed.
    """
    shipped, recorded = load_settings(template / "params.yaml"), RecordedStore(template / RECORDED_CALLS)
    calls, max_tokens = Replay(LiveStore(), recorded), shipped.answering.max_tokens
    conditions = {name: shipped.conditions[name] for name in CONDITIONS}
    models = {alias: shipped.models[alias] for alias in shipped.answering.models}

    def answered(spec: ModelSpec, case: Case) -> bool:
        keys = calls.keys(GENERATE, spec, [prompt(case, each, max_tokens) for each in conditions.values()])
        return all(key in recorded.calls(spec.model) for key in keys)

    common = [case for case in cases if all(answered(spec, case) for spec in models.values())]
    if not common:
        return [], "No published model has these cases."
    judge = build_judge(settings.judges[settings.judge], calls, settings.models)
    try:
        found = [
            Scored.by(
                judge, answer(alias, calls.chat(spec), common, conditions, max_tokens), common, conditions
            )
            for alias, spec in models.items()
        ]
    except NotRecorded:
        return [], f"The published models are left out: the judge {settings.judge!r} did not score them."
    if len(common) < len(cases):
        return (
            found,
            f"The published models have {len(common)} of these {len(cases)} cases: compared on those.",
        )
    return found, f"The published models answered the same {len(cases)} cases."
