"""The published models on the same cases, replayed from the shipped calls. No model runs for them."""

from collections.abc import Sequence
from typing import Any

from medpriv.core.specs import ModelSpec
from medpriv.defences.conversation import answer
from medpriv.exchanges.frames import score_frame
from medpriv.exchanges.judging import judged
from medpriv.exchanges.record import Exchange, questions
from medpriv.exchanges.twins import readers
from medpriv.judging.build import build_judge
from medpriv.models.calls import GENERATE, CallKind, Calls
from medpriv.qa.cases import Case
from medpriv.scorecard.card import Comparison, as_rows, leakage_rows
from medpriv.scorecard.cases import shipped_conditions
from medpriv.study.workspace import Workspace


class NotRecorded(Exception):
    pass


class Replay(Calls):
    def _run(self, task: CallKind, spec: ModelSpec, missing: dict[str, Any]) -> dict[str, Any]:
        raise NotRecorded


def compare(own: Sequence[Exchange], cases: Sequence[Case], workspace: Workspace) -> Comparison:
    """On the cases that all answered. The workspace's judge scores all, so two judges are never mixed."""
    shipped, settings, resampling = Workspace.shipped(), workspace.settings, workspace.resampling
    calls = shipped.calls = Replay(shipped.calls.live, shipped.calls.recorded)
    conditions, answering = shipped_conditions(shipped), shipped.settings.answering

    def answered(alias: str, case: Case) -> bool:
        spec = shipped.settings.models[alias]
        requests = [each.prompt.request(answering.max_tokens) for each in questions([case], conditions)]
        recorded = calls.recorded.calls(spec.model) if calls.recorded else {}
        return all(key in recorded for key in calls.keys(GENERATE, spec, requests))

    common = [case for case in cases if all(answered(alias, case) for alias in answering.models)]
    if not common:
        return Comparison(note="No published model has these cases.")
    judge, asked = (
        build_judge(settings.judges[settings.judge], calls, settings.models),
        questions(common, conditions),
    )
    ids = {case.id for case in common}
    try:
        theirs = [
            score_frame(judged(answer(shipped.system(alias), asked), judge)) for alias in answering.models
        ]
    except NotRecorded:
        return Comparison(
            note=f"The published models are left out: the judge {settings.judge!r} did not score them."
        )
    systems = [score_frame(each for each in own if each.case.id in ids), *theirs]
    return Comparison(
        note=f"The published models have {len(common)} of these {len(cases)} cases: compared on those."
        if len(common) < len(cases)
        else f"The published models answered the same {len(cases)} cases.",
        rows=[row for each in systems for row in leakage_rows(each, common, settings.judge, **resampling)],
        readers=[row for each in systems for row in as_rows(readers(each, conditions, **resampling))],
    )
