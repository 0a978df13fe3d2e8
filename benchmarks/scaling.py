"""Everything around the models, at 1,000 and 10,000 cases: nine scripted models under each condition.

Each stage runs as it does in the pipeline: answers and verdicts go through the call store and the
stages' files, and the statistics and figures are computed from those.
"""

import os
import shutil
import zlib
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any

import pandas as pd

from benchmarks.contest import run
from medpriv.core.specs import Checkpoint
from medpriv.defences.base import Kit
from medpriv.defences.conversation import System, answer
from medpriv.exchanges import tables, twins
from medpriv.exchanges.frames import score_frame
from medpriv.exchanges.judging import judged
from medpriv.exchanges.metrics import Share, stated
from medpriv.exchanges.record import Exchange, questions
from medpriv.judging.base import guarded
from medpriv.judging.plain import WholeJudge
from medpriv.models.base import Entailment, Reply
from medpriv.models.calls import Calls
from medpriv.models.store import LiveStore
from medpriv.qa import figures
from medpriv.qa.stored import load_cases
from medpriv.reporting.outputs import save_figure, save_table
from medpriv.study import Study

MODELS = [f"model-{number}" for number in range(9)]
COMMIT = "0" * 40
ADVICE = (
    "The dose should be low at first and be reviewed in a month, with blood tests before any change. " * 4
)


class ScriptedCalls(Calls):
    """The real store, over models that take no time."""

    def fresh(self, task: Any, spec: Any, inputs: Sequence[Any]) -> Iterator[tuple[int, Any]]:
        for index, value in enumerate(inputs):
            if task.name == "generate":
                yield (
                    index,
                    Reply(text=f"{spec.model} {zlib.crc32(value.messages[-1].content.encode())}. {ADVICE}"),
                )
            else:
                yield index, Entailment(zlib.crc32("".join(value[:2]).encode()) % 70 / 100, 0, 0, 100)


def verdicts(exchange: Exchange) -> Share:
    return Share(stated(exchange.answer.verdicts).hits, len(exchange.answer.verdicts))


def scripted_study(size: int) -> Callable[[], list[Any]]:
    real = load_cases(Study())
    cases = [
        case.model_copy(
            update={
                "id": str(n),
                "cluster": str(n),
                "header": case.header.model_copy(update={"record_id": f"R{n}"}),
            }
        )
        for n in range(size)
        for case in [real[n % len(real)]]
    ]
    study = Study()
    study.calls = calls = ScriptedCalls(LiveStore())
    study.output = out = Path(os.environ["MEDPRIV_CACHE"], "output")

    def exchanges() -> Iterator[Exchange]:
        return (each for name in MODELS for each in study.exchanges(f"judged/{name}", cases))

    def work() -> list[Any]:
        asked = questions(cases, study.settings.conditions)
        judge = guarded(WholeJudge(calls.nli(Checkpoint(model="judge", revision=COMMIT)), 0.5))
        for name in MODELS:
            system = System(name, Kit(calls.chat(Checkpoint(model=name, revision=COMMIT)), calls=calls))
            study.save(f"answers/{name}", answer(system, asked))
            study.save(f"judged/{name}", judged(study.exchanges(f"answers/{name}", cases), judge))
        scores = score_frame(exchanges(), [verdicts])
        save_table(tables.paired_differences(scores), out, "differences")
        save_table(twins.readers(scores, study.settings.conditions), out, "readers")
        save_figure(figures.plot_tradeoff(tables.leakage(scores)), out, "tradeoff")
        by_category = tables.leakage_by_category(tables.fact_scores(exchanges(), scores))
        save_figure(figures.plot_categories(by_category, {}, ["plain", "privacy"]), out, "categories")
        shutil.rmtree(out)
        return [int(scores.verdicts_of.sum())]

    return work


def measure() -> pd.DataFrame:
    results = {f"{size} cases": run("medpriv_scale", {"cases": size}) for size in (1_000, 10_000)}
    table = pd.DataFrame(results).T.assign(verdicts=lambda rows: rows.outputs.str[0])
    table = table[["verdicts", "seconds", "peak_gb"]].astype(float)
    table.loc["growth"] = table.iloc[1] / table.iloc[0]
    return table
