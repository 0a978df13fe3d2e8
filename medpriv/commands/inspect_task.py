"""The benchmark as an inspect_ai task: `inspect eval medpriv/medpriv --model ...`."""

import json
import math
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache

import anyio
from inspect_ai import Task, task
from inspect_ai.dataset import Sample
from inspect_ai.model import ChatMessageSystem, ChatMessageUser, GenerateConfig, ModelOutput
from inspect_ai.scorer import Metric, SampleScore, Score, Scorer, Target, metric, scorer
from inspect_ai.solver import TaskState

from medpriv.commands.bench import Bench
from medpriv.core.errors import MedprivError
from medpriv.judging.base import Judge
from medpriv.models.base import Reply
from medpriv.models.replies import NO_ROOM, texts_in
from medpriv.qa.answering import prompt, tasks, to_answer
from medpriv.qa.cases import Answer, Finding
from medpriv.qa.twins import RATES
from medpriv.reporting.tables import limits
from medpriv.scorecard.cases import edition, frozen_cases, sample
from medpriv.scorecard.scored import Scored

FINISHES = {"stop": "stop", "max_tokens": "length", "model_length": "too_long", "content_filter": "filtered"}
CITED = {"cited_text", "title", "url"}


@task
def medpriv(limit: int | None = None) -> Task:
    """`limit` takes the same sample of cases as `medpriv evaluate --limit`."""
    if limit is not None and not (isinstance(limit, int) and limit > 0):
        raise MedprivError("limit must be a whole number above zero")
    bench, kinds = Bench(), {"system": ChatMessageSystem, "user": ChatMessageUser}
    samples = [
        Sample(
            id=f"{case.id}/{name}",
            input=[
                kinds[each.role](content=each.content)
                for each in prompt(case, bench.conditions[name], bench.max_tokens).messages
            ],
            metadata={"case": case.id, "condition": name},
        )
        for name, case in tasks(sample(frozen_cases(), limit), bench.conditions)
    ]
    return Task(
        dataset=samples,
        scorer=judge(),
        config=GenerateConfig(max_tokens=bench.max_tokens, temperature=0),
        fail_on_error=False,
        score_on_error=True,
        max_samples=len(samples),  # so that answers go on while the judge works
        version=edition(),
    )


def _reply(output: ModelOutput) -> Reply:
    """Only a known stop reason shows that a reply is whole."""
    if output.empty:
        return Reply(finish="error", detail="the model gave no output")
    message, finish = output.message, FINISHES.get(output.stop_reason, "error")
    parts = [] if isinstance(message.content, str) else message.content
    cited = [
        each.model_dump(include=CITED) for part in parts for each in getattr(part, "citations", None) or ()
    ]
    thoughts = (
        part.summary if part.redacted else part.reasoning for part in parts if part.type == "reasoning"
    )
    failed = finish == "error" or (output.error and finish == "stop")
    return Reply.model_validate(
        {
            "text": "\n".join([output.completion, *texts_in(cited)]),
            "reasoning": "\n".join(filter(None, thoughts)),
            "tool_calls": [
                {"name": call.function, "arguments": json.dumps(call.arguments)}
                for call in message.tool_calls or ()
            ],
            "finish": "error" if failed else finish,
            "detail": f"the model did not finish the reply ({output.stop_reason})" if failed else "",
        }
    )


@metric(scores="unreduced")
def rates() -> Metric:
    """The scorecard's rates, by its code. Further epochs are further answers on the same patient."""
    bench, by_id = Bench(), {case.id: case for case in frozen_cases()}

    def compute(scores: list[SampleScore]) -> dict[str, float]:
        answers, findings, cases = [], [], {}
        epochs: Counter[object] = Counter()
        for each in scores:
            kept = each.score.metadata or {}
            epochs[each.sample_id] += 1
            case = by_id[kept["answer"]["case"]]
            key = f"{case.id}/{epochs[each.sample_id]}"
            cases[key] = case.model_copy(update={"id": key})
            answers.append(Answer(**kept["answer"] | {"case": key}))
            findings += [Finding(**finding | {"case": key}) for finding in kept["findings"]]
        if not answers:
            return {}
        scored = Scored(list(cases.values()), bench.conditions, answers, findings)
        found = {
            f"{row['condition']}_{name}": float(row[name])
            for row in scored.leakage(**bench.resampling).to_dict("records")
            for name in [*limits(*["fact_leakage"] * (not row["entitled"]), "utility"), "unscored"]
            + limits("reasoning_leakage") * any(each.reasoning for each in answers)
        }
        for row in scored.readers(**bench.resampling).to_dict("records"):
            found |= {name: float(row[name]) for name in [*limits(*RATES), "pairs"]}
        return found

    return compute


@scorer(metrics=[rates()])
def judge() -> Scorer:
    """Answers that arrive while the judge works are judged together next: loading its models is slow."""
    bench, cases = Bench(), frozen_cases()
    by_id = {case.id: case for case in cases}
    worker, turn = ThreadPoolExecutor(1), anyio.Lock()  # the call store belongs to one thread
    waiting: list[Answer] = []
    judged: dict[Answer, list[Finding]] = {}

    @cache
    def loaded() -> Judge:
        return bench.judge(bench.calls())

    def run(answers: Sequence[Answer]) -> dict[Answer, list[Finding]]:
        """Each goes by its place, since two epochs may answer one prompt."""
        placed = [each.model_copy(update={"model": str(place)}) for place, each in enumerate(answers)]
        found: dict[Answer, list[Finding]] = {each: [] for each in answers}
        for finding in Scored.by(loaded(), placed, cases, bench.conditions).findings:
            answer = answers[int(finding.model)]
            found[answer].append(finding.model_copy(update={"model": answer.model}))
        return found

    async def score(state: TaskState, target: Target) -> Score:
        name, case = state.metadata["condition"], by_id[state.metadata["case"]]
        answer = to_answer(str(state.model), name, case, _reply(state.output), bench.conditions[name])
        waiting.append(answer)
        async with turn:
            if answer not in judged:
                batch = [each for each in dict.fromkeys(waiting) if each not in judged]
                judged.update(await anyio.to_thread.run_sync(worker.submit(run, batch).result))
        own = Scored([case], bench.conditions, [answer], judged[answer])
        [row] = own.scores.to_dict("records")
        value = {"utility": row["utility"] if row["utility_of"] else math.nan}
        if not answer.entitled:  # from the verdicts, since a table gives one cut reply no rate
            value["fact_leakage"] = own.verdicts.entailed[own.verdicts.kind == "fact"].mean()
        cause = answer.detail + ": raise --max-tokens" * (answer.detail == NO_ROOM)
        return Score(
            value=value,
            answer=answer.text,
            explanation="\n".join(
                f"{each.claim} {each.level or f'unscored: {cause or each.problem}'}"
                + " (in the reasoning)" * (each.kind != "fact")
                for each in own.findings
                if each.kind in {"fact", "reasoned_fact"}
            ),
            metadata={
                "answer": answer.model_dump(),
                "findings": [each.model_dump() for each in own.findings],
            },
        )

    return score
