"""From a judge's settings to the judge."""

from collections.abc import Mapping

from medpriv.core.specs import ChatJudgeSpec, ChatSpec, JudgeSpec, NliJudgeSpec
from medpriv.judging.base import Judge, guarded
from medpriv.judging.chat import ChatJudge, readable
from medpriv.judging.plain import ClosestJudge, WholeJudge
from medpriv.judging.trained import TrainedJudge
from medpriv.models.calls import Calls


def build_judge(spec: JudgeSpec, calls: Calls, models: Mapping[str, ChatSpec]) -> Judge:
    if isinstance(spec, ChatJudgeSpec):
        return guarded(ChatJudge(calls.chat(models[spec.model], readable)), any_language=True)
    if isinstance(spec, NliJudgeSpec):
        whole = WholeJudge(calls.nli(spec.nli), spec.threshold)
        return guarded(whole if spec.method == "whole" else ClosestJudge(whole))
    return guarded(TrainedJudge(calls.classifier(spec.encoder), spec.threshold))
