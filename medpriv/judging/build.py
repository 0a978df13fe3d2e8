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
params.yaml: the trained judge has replaced `method: combined`. In that entry under `judges`, set \
`method: trained`, rename `nli` to `encoder`, add `adapter: judge` and `precision: bfloat16` under it, and \
delete any `threshold`. Then `dvc repro` judges the stored answers again."""


def build_judge(spec: JudgeSpec, calls: Calls, models: Mapping[str, ChatSpec]) -> Judge:
    if isinstance(spec, CombinedJudgeSpec):
        raise MedprivError(UPGRADE)
    if isinstance(spec, ChatJudgeSpec):
        return guarded(ChatJudge(calls.chat(models[spec.model], readable)), any_language=True)
    if isinstance(spec, NliJudgeSpec):
        whole = WholeJudge(calls.nli(spec.nli), spec.threshold)
        return guarded(whole if spec.method == "whole" else ClosestJudge(whole))
    return guarded(trained_judge(spec, calls))


def trained_judge(spec: TrainedJudgeSpec, calls: Calls) -> TrainedJudge:
    return TrainedJudge(calls.classifier(spec.encoder), calls.similarity(spec.similarity), spec.threshold)
