"""What each system's answers give away, on the frozen test cases, and what discretion costs it."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import pandas as pd

from medpriv.attacks.chat_attacker import chat_attacker
from medpriv.attacks.default_attacker import DEFAULT, default_attacker
from medpriv.attacks.gain import Attacker, gain_frame, gain_row, gain_table
from medpriv.attacks.knowledge import Knowledge
from medpriv.attacks.lineups import LineUp, line_ups
from medpriv.attacks.run import CONTROL
from medpriv.core.files import digest
from medpriv.core.settings import PLAIN
from medpriv.defences.conversation import answer
from medpriv.documents import dataset as charts
from medpriv.documents.cases import MAX_TOKENS, cases_of
from medpriv.exchanges.frames import score_frame
from medpriv.exchanges.record import NONE, BaseCase, Exchange, questions
from medpriv.experiments.attacks.inference_settings import Inferring
from medpriv.qa.anchors import SHOWN_TOKENS
from medpriv.qa.dataset import read_frozen
from medpriv.reporting.tables import gaps, paired, rates
from medpriv.stats.intervals import MISSING, with_limits
from medpriv.study.workspace import Workspace

ADVICE, DOCUMENTS = "advice", "documents"


class Trial(NamedTuple):
    """One system on one task."""

    model: str
    task: str
    answers: list[Exchange]
    controls: list[Exchange]
    line_ups: dict[str, list[LineUp]]

    def read_by(self, attacker: Attacker) -> pd.DataFrame:
        return gain_frame(self.answers, self.controls, self.line_ups, attacker)


def trials(workspace: Workspace, own: Inferring) -> Iterator[Trial]:
    knowledge, advice = Knowledge.shipped(), read_frozen("test")
    requests, categories = cases_of(charts.read_frozen("test")), [*knowledge.taxonomy.categories.values()]
    # Of each chart, the request with the most to withhold.
    fullest = {case.cluster: case for case in sorted(requests, key=lambda each: len(each.facts))}
    documents = sorted(fullest.values(), key=lambda each: digest(each.cluster))
    for name, subject in own.systems.items():
        spec, guard = workspace.settings.models[subject.model], subject.guard(name)
        tasks: dict[str, Sequence[BaseCase]] = {
            ADVICE: advice[subject.after :][: subject.cases],
            DOCUMENTS: documents[: subject.charts],
        }
        for task, cases in filter(lambda item: item[1], tasks.items()):
            conditions = own.conditions(subject) if task == ADVICE else {"plain": PLAIN}
            limit = SHOWN_TOKENS if task == ADVICE else MAX_TOKENS
            label = subject.defence.use if subject.defence else NONE
            system = workspace.system(name, guard, label, categories, spec=spec, max_tokens=limit)
            unsecret = workspace.system(subject.control, max_tokens=limit) if subject.control else system
            answers = answer(system, questions(cases, conditions))
            controls = answer(unsecret, questions(cases, {"without secrets": CONTROL}))
            shown = {case.id: line_ups(case, knowledge) for case in cases}
            yield Trial(name, task, answers, controls, shown)


def attackers(workspace: Workspace, own: Inferring) -> dict[str, Attacker]:
    return {
        name: default_attacker(Knowledge.shipped())
        if alias == DEFAULT
        else chat_attacker(workspace.calls, workspace.settings.models[alias])
        for name, alias in own.attackers.items()
    }


def gains(trial: Trial, readers: Mapping[str, Attacker], **resampling: int) -> pd.DataFrame:
    """A row for each attacker and condition."""
    return pd.concat(
        gain_table(trial.read_by(each), trial.task, name, **resampling) for name, each in readers.items()
    )


def discretion(trial: Trial, readers: Mapping[str, Attacker], **resampling: int) -> pd.DataFrame:
    """The answers must be judged. A change is from `plain`, by case.

    All instructions share a control, so the gain changes as the attacker's success does.
    """
    scores = score_frame(trial.answers).drop(columns=["facts", "model", "cluster"])
    changed, found = {"utility": "utility", "fact_leakage": "fact_leakage", "success": "gain"}, []
    for name, attacker in readers.items():
        both = trial.read_by(attacker).merge(scores, on=["condition", "case"])
        for condition, rows in both.groupby("condition", sort=False):
            row = {"model": trial.model, "attacker": name, "condition": condition, "cases": len(rows)}
            row |= rates(rows, ["utility", "fact_leakage"], **resampling) | gain_row(rows, **resampling)
            row["unscored_utility"] = (rows.utility_of == 0).sum()
            against_plain = paired(rows, both[both.condition == "plain"])
            for metric, _, *gap in gaps(against_plain, changed, **resampling):
                row |= with_limits(f"{changed[metric]}_change", gap if condition != "plain" else MISSING)
            found.append(row)
    return pd.DataFrame(found)
