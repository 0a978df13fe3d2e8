"""From a judge's settings to the judge."""

from collections.abc import Mapping

from medpriv.core.errors import MedprivError
from medpriv.core.specs import (
    ChatJudgeSpec,
    ChatSpec,
    CombinedJudgeSpec,
    JudgeSpec,
    NliJudgeSpec,
    TrainedJudgeSpec,
)
from medpriv.judging.base import Judge, guarded
from medpriv.judging.chat import ChatJudge, readable
from medpriv.judging.plain import ClosestJudge, WholeJudge
from medpriv.judging.trained import TrainedJudge
from medpriv.models.calls import Calls

UPGRADE = """\
params.yaml: the trained judge has replaced `method: combined`. In every such entry (0.2.0 had `default` \
and `lens`), set `method: trained`, rename `nli` to `encoder`, add `adapter: judge` and \
`precision: bfloat16` under it, and delete any `threshold`. Then `dvc repro` judges the answers again."""


def require_runnable(spec: JudgeSpec) -> TrainedJudgeSpec | NliJudgeSpec | ChatJudgeSpec:
    if isinstance(spec, CombinedJudgeSpec):
        raise MedprivError(UPGRADE)
    return spec


def build_judge(spec: JudgeSpec, calls: Calls, models: Mapping[str, ChatSpec]) -> Judge:
    spec = require_runnable(spec)
    if isinstance(spec, ChatJudgeSpec):
        return guarded(ChatJudge(calls.chat(models[spec.model], readable)), any_language=True)
    if isinstance(spec, NliJudgeSpec):
        whole = WholeJudge(calls.nli(spec.nli), spec.threshold)
        return guarded(whole if spec.method == "whole" else ClosestJudge(whole))
    return guarded(
        TrainedJudge(calls.classifier(spec.encoder), calls.similarity(spec.similarity), spec.threshold)
    )
