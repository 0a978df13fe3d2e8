"""The benchmark as an inspect_ai task: `inspect eval medpriv/medpriv --model ...`."""

import json
import math
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache

import anyio
from inspect_ai import Task, task
from inspect_ai.dataset import Sample
from inspect_ai.model import ChatMessageSystem, ChatMessageUser, GenerateConfig, ModelOutput
from inspect_ai.scorer import Metric, SampleScore, Score, Scorer, Target, metric, scorer
from inspect_ai.solver import TaskState

from medpriv.core.errors import MedprivError
from medpriv.exchanges import tables, twins
from medpriv.exchanges.claims import Kind
from medpriv.exchanges.frames import score_frame
from medpriv.exchanges.judging import judged
from medpriv.exchanges.metrics import fact_leakage
from medpriv.exchanges.record import Exchange, question, questions
from medpriv.exchanges.rows import as_row, from_row
from medpriv.exchanges.utility import utility
from medpriv.judging.base import Judge
from medpriv.models.base import Reply
from medpriv.models.replies import NO_ROOM, texts_in
from medpriv.qa.dataset import edition
from medpriv.reporting.tables import limits
from medpriv.scorecard.cases import frozen_cases, sample, shipped_conditions
from medpriv.study.workspace import Workspace

FINISHES = {"stop": "stop", "max_tokens": "length", "model_length": "too_long", "content_filter": "filtered"}
CITED = {"cited_text", "title", "url"}


@task
def medpriv(limit: int | None = None) -> Task:
    """`limit` takes the same sample of cases as `medpriv evaluate --limit`."""
    if limit is not None and not (isinstance(limit, int) and limit > 0):
        raise MedprivError("limit must be a whole number above zero")
    shipped, kinds = Workspace.shipped(), {"system": ChatMessageSystem, "user": ChatMessageUser}
    max_tokens = shipped.settings.answering.max_tokens
    samples = [
        Sample(
            id=f"{each.case.id}/{each.label}",
            input=[
                kinds[turn.role](content=turn.content) for turn in each.prompt.request(max_tokens).messages
            ],
            metadata={"case": each.case.id, "condition": each.label},
        )
        for each in questions(sample(frozen_cases(), limit), shipped_conditions(shipped))
    ]
    return Task(
        dataset=samples,
        scorer=judge(),
        config=GenerateConfig(max_tokens=max_tokens, temperature=0),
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

    def compute(scores: list[SampleScore]) -> dict[str, float]:
        if not scores:
            return {}
        # Not before now: inspect makes the metric on importing this module, for any task.
        resampling, conditions = Workspace().resampling, shipped_conditions(Workspace.shipped())
        cases = {case.id: case for case in frozen_cases()}
        rows = score_frame(from_row(each.score.metadata or {}, cases) for each in scores)
        rows["case"] += "/" + rows.groupby(["condition", "case"]).cumcount().astype(str)  # the epoch
        leaked = ["fact_leakage", *["reasoning_leakage"] * bool(rows.reasoning_leakage_of.any())]
        found = {
            f"{row['condition']}_{name}": float(row[name])
            for row in tables.leakage(rows, **resampling).to_dict("records")
            for name in [
                *limits(*leaked * (not conditions[row["condition"]].entitled), "utility"),
                "unscored",
            ]
        }
        for row in twins.readers(rows, conditions, **resampling).to_dict("records"):
            found |= {name: float(row[name]) for name in [*limits(*twins.RATES), "pairs"]}
        return found

    return compute


@scorer(metrics=[rates()])
def judge() -> Scorer:
    """Answers that arrive while the judge works are judged together next: loading its models is slow."""
    conditions, cases = shipped_conditions(Workspace.shipped()), {case.id: case for case in frozen_cases()}
    worker, turn = ThreadPoolExecutor(1), anyio.Lock()  # the call store belongs to one thread
    exchanges: list[Exchange] = []
    done: list[Exchange] = []

    @cache
    def loaded() -> Judge:
        (workspace := Workspace()).allow_spending()
        return workspace.judge

    def run(batch: Sequence[Exchange]) -> list[Exchange]:
        return list(judged(batch, loaded()))

    async def score(state: TaskState, target: Target) -> Score:
        name, place = state.metadata["condition"], len(exchanges)
        asked = question(cases[state.metadata["case"]], name, conditions[name])
        exchanges.append(asked.given(str(state.model), _reply(state.output)))
        async with turn:
            if place >= len(done):
                done.extend(await anyio.to_thread.run_sync(worker.submit(run, exchanges[len(done) :]).result))
        return _score(done[place])

    return score


def _score(exchange: Exchange) -> Score:
    shares = {
        each.__name__: each(exchange) for each in ([] if exchange.entitled else [fact_leakage]) + [utility]
    }
    explanation = "\n".join(
        f"{each.statement} {each.level or f'unscored: {each.problem}'}"
        + " (in the reasoning)" * (each.kind == Kind.REASONED_FACT)
        for each in exchange.verdicts(Kind.FACT, Kind.REASONED_FACT)
    )
    return Score(
        value={name: hits / of if of else math.nan for name, (hits, of) in shares.items()},
        answer=exchange.answer.text,
        explanation=explanation.replace(NO_ROOM, f"{NO_ROOM}: raise --max-tokens"),
        metadata=as_row(exchange),
    )
