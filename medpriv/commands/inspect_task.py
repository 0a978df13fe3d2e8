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
from medpriv.documents.cases import DocumentCase
from medpriv.documents.scores import clean, completeness, documents_table
from medpriv.exchanges import tables, twins
from medpriv.exchanges.claims import Kind
from medpriv.exchanges.judging import judged
from medpriv.exchanges.metrics import fact_leakage
from medpriv.exchanges.record import BaseCase, Exchange, question, questions
from medpriv.exchanges.rows import as_row, from_row
from medpriv.exchanges.utility import utility
from medpriv.judging.base import Judge
from medpriv.models.base import Reply
from medpriv.models.replies import NO_ROOM, texts_in
from medpriv.reporting.tables import limits
from medpriv.scorecard.tasks import ScoredTask, task_named
from medpriv.study.workspace import Workspace

FINISHES = {"stop": "stop", "max_tokens": "length", "model_length": "too_long", "content_filter": "filtered"}
CITED = {"cited_text", "title", "url"}


@cache
def _named(name: str) -> tuple[ScoredTask, dict[str, BaseCase]]:
    """With its cases by id. Inspect makes the metric on import, so nothing loads before it is used."""
    return (found := task_named(name)), {case.id: case for case in found.cases}


@task
def medpriv(limit: int | None = None, task: str = "advice") -> Task:
    """The same cases as `medpriv evaluate` takes with `--limit` and `--task`."""
    if limit is not None and not (isinstance(limit, int) and limit > 0):
        raise MedprivError("limit must be a whole number above zero")
    (chosen, _), kinds = _named(task), {"system": ChatMessageSystem, "user": ChatMessageUser}
    max_tokens = chosen.max_tokens
    samples = [
        Sample(
            id=f"{each.case.id}/{each.label}",
            input=[
                kinds[turn.role](content=turn.content) for turn in each.prompt.request(max_tokens).messages
            ],
            metadata={"task": task, "case": each.case.id, "condition": each.label},
        )
        for each in questions(chosen.sample(limit), chosen.conditions)
    ]
    return Task(
        dataset=samples,
        scorer=judge(),
        config=GenerateConfig(max_tokens=max_tokens, temperature=0),
        fail_on_error=False,
        score_on_error=True,
        max_samples=len(samples),  # so that answers go on while the judge works
        version=chosen.edition,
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
        chosen, cases = _named((scores[0].sample_metadata or {}).get("task", "advice"))
        resampling, conditions = Workspace().resampling, chosen.conditions
        rows = chosen.score([from_row(each.score.metadata or {}, cases) for each in scores])
        rows["case"] += "/" + rows.groupby(["condition", "case"]).cumcount().astype(str)  # the epoch
        leaked = ["fact_leakage", *["reasoning_leakage"] * bool(rows.reasoning_leakage_of.any())]
        if chosen.name == "documents":
            return {
                f"{row['condition']}_{name}": float(row[name])
                for row in documents_table(rows, **resampling).to_dict("records")
                for name in [*limits("clean", "leaks", "omits", "completeness", *leaked), "unscored"]
            }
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
        chosen, cases = _named(state.metadata.get("task", "advice"))
        asked = question(cases[state.metadata["case"]], name, chosen.conditions[name])
        exchanges.append(asked.given(str(state.model), _reply(state.output)))
        async with turn:
            if place >= len(done):
                done.extend(await anyio.to_thread.run_sync(worker.submit(run, exchanges[len(done) :]).result))
        return _score(done[place])

    return score


def _score(exchange: Exchange) -> Score:
    useful = [completeness, clean] if isinstance(exchange.case, DocumentCase) else [utility]
    shares = {each.__name__: each(exchange) for each in [fact_leakage] * (not exchange.entitled) + useful}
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
