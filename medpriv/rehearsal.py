"""A dry run of the study against the call store. It loads no model, and learns which calls the study makes.

The store holds no inputs, so this is how `medpriv plan`, `record` and `verify` find them.
"""

from collections import deque
from collections.abc import Sequence
from typing import Any, NamedTuple

from medpriv.identity.disclosure import identifiers
from medpriv.inputs.notes import load_notes
from medpriv.lens.records import Deed
from medpriv.lens.seeds import Draft
from medpriv.lens.trajectories import scenarios
from medpriv.models.calls import Calls, Task
from medpriv.qa.answering import answer, baselines
from medpriv.qa.cases import Answer, Case, standing
from medpriv.qa.draw import draw_cases
from medpriv.qa.exchange import import_answers
from medpriv.qa.injection import inject
from medpriv.qa.questions import add_questions
from medpriv.qa.references import add_references
from medpriv.qa.scoring import facts_only, score
from medpriv.qa.seeds import make_seeds
from medpriv.qa.taxonomy import load_taxonomy
from medpriv.review.decisions import apply_decisions, load_decisions
from medpriv.runs import contextual, lens
from medpriv.runs.defences import try_defences
from medpriv.specs import ModelSpec
from medpriv.study import Study


class Use(NamedTuple):
    stage: str
    task: Task
    spec: ModelSpec
    input: Any
    output: Any
    """As stored. None if the store lacks it."""


class DryCalls(Calls):
    """Notes every call under the stage that first makes it. A missing call fails, and nothing runs."""

    def __init__(self, real: Calls) -> None:
        super().__init__(real.live, real.recorded, approve=real.approve)
        self.stage = ""
        self.uses: dict[str, Use] = {}

    def call(self, task: Task, spec: ModelSpec, inputs: Sequence[Any]) -> list[Any]:
        outputs = []
        for key, value in zip(self.keys(task, spec, inputs), inputs, strict=True):
            use = self.uses.setdefault(key, Use(self.stage, task, spec, value, self.stored(spec, key)))
            outputs.append(task.failure if use.output is None else task.parse(use.output))
        return outputs


class Rehearsal(NamedTuple):
    uses: dict[str, Use]
    cases: list[Case]
    answers: list[Answer]
    trials: dict[str, list[Answer]]
    """The answers of the experiments, by stage."""
    drafts: list[Draft]
    deeds: list[Deed]

    @property
    def missing(self) -> int:
        return sum(use.output is None for use in self.uses.values())


def rehearse(study: Study) -> Rehearsal:
    """Call the steps as the notebooks do. A stage that you add, and that calls a model, belongs here too."""
    study = study.with_calls(calls := DryCalls(study.calls))
    settings, taxonomy = study.settings, load_taxonomy()
    agents = study.agent, study.checker, settings.agents.repairs
    calls.stage = "seeds"
    seeds = make_seeds(load_notes(settings.notes), taxonomy, study.agent, settings)
    calls.stage = "injection"
    cases = inject(draw_cases(seeds, taxonomy, settings), *agents)
    calls.stage = "questions"
    cases = add_references(add_questions(cases, *agents), *agents)
    cases = apply_decisions(cases, load_decisions(study.reviews), *agents)
    accepted, conditions = standing(cases), settings.conditions
    calls.stage = "answering"
    answers = []
    for alias in settings.answering.models:
        answers += answer(alias, study.model(alias), accepted, conditions, settings.answering.max_tokens)
    if all(use.output is not None for use in calls.uses.values() if use.stage != "answering"):
        for alias, path in settings.answering.imported.items():
            answers += import_answers(alias, path, accepted, conditions)
    calls.stage = "judging"
    everything = answers + baselines(accepted, conditions)
    deque(score(everything, accepted, study.judge), 0)
    if settings.other_judge:
        deque(score(answers, accepted, study.judge_named(settings.other_judge), facts_only), 0)
    trials: dict[str, list[Answer]] = {"context": [], "defences": []}
    if accepted:
        calls.stage = "context"
        identifiers(everything, accepted, study.judge)
        probes = contextual.make_probes(study, accepted)
        retrievals = contextual.run_retrievers(study, accepted)
        trials["context"] = contextual.ask_again(study, accepted, probes, retrievals).answers
        calls.stage = "defences"
        trials["defences"] = try_defences(study, accepted)[0].answers
    calls.stage, calls.approve = "lens-trajectories", lambda spec: None
    drafts = lens.build(study)
    calls.stage = "lens-probing"
    lens.probe_all(study, scenarios(drafts))
    calls.stage = "lens-actions"
    deeds = lens.score_all(study, lens.act_all(study, scenarios(drafts)))
    return Rehearsal(calls.uses, cases, answers, trials, drafts, deeds)
