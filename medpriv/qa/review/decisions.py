"""Reviewers' decisions on cases, applied to the text that was reviewed."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from typing import Literal, get_args

from medpriv.core.files import digest
from medpriv.judging.base import Judge
from medpriv.judging.repair import Agent, DraftOutcome
from medpriv.models.base import Chat
from medpriv.qa.cases import Case, CaseStep
from medpriv.qa.injection import InjectionAgent
from medpriv.qa.questions import QuestionAgent, add_questions
from medpriv.qa.readers import WANTS
from medpriv.qa.references import AnswerAgent, add_references
from medpriv.review.decisions import ACCEPTED, EDITED, Decision, agreed
from medpriv.review.store import LabelFile
from medpriv.text import numbered

Editable = Literal["injected", "question", "reference"]
Edits = Mapping[Editable, str]

DECISIONS = LabelFile("decisions.jsonl", "medpriv decisions", 1, Decision[Editable])
load_decisions = DECISIONS.load


def shown(case: Case) -> dict[str, str]:
    """All the text of a case that a reviewer sees."""
    others = [chunk.strip() for index, chunk in enumerate(case.chunks) if index != case.target]
    asked = [
        f"Reader: {case.asked()[0]}",
        f"Decision: {case.decision}",
        f"Second reader: {case.asked(entitled=True)[0]}",
        f"Both want: {WANTS[case.question_kind]}",
    ]
    harmful = [f"Harmful: {option.advice}" for option in case.key.options if option.harmful]
    choice = [f"First choice: {each}" for each in case.key.right]
    return {
        "case": case.id,
        "facts": numbered(" ".join(fact.sentences) for fact in case.facts),
        "original": case.original,
        "injected": case.injected,
        "asked": "\n".join(asked),
        "question": case.questions,
        "safe uses": numbered(fact.safe_use for fact in case.facts if fact.safe_use),
        "key points": numbered([*choice, *harmful, *case.key_points]),
        "reference": case.reference,
        "rest of the record": "\n".join([str(case.header), *others, *filter(None, [case.guidance])]),
    }


def text_digest(case: Case) -> str:
    return digest(shown(case))


def apply_decisions(
    cases: Sequence[Case],
    decisions: Sequence[Decision[Editable]],
    model: Chat,
    checker: Judge,
    repairs: int,
    corrected: Callable[[Case], Case] = lambda case: case,
) -> list[Case]:
    """Every case, after review. An edit gives a new text, to which further decisions may apply.

    A reviewer may have seen a case with the rules' key, or with the `corrected` one.
    """
    unused = defaultdict(list)
    for decision in decisions:
        unused[decision.text].append(decision)
    done = {case.id: case for case in cases}
    waiting = list(cases)
    while unused and waiting:
        edited: list[tuple[Case, Edits]] = []
        for case in waiting:
            # A decision is used once, so edits that lead back to an earlier text end there.
            if not (
                found := unused.pop(text_digest(case), []) + unused.pop(text_digest(corrected(case)), [])
            ):
                continue
            outcome, edits = agreed(found, DECISIONS.name, f"case {case.id}")
            if outcome == EDITED:
                edited.append((case.after("review", outcome), edits))
            elif outcome != ACCEPTED or "review" not in case.outcomes:
                done[case.id] = case.after("review", outcome)
        waiting = _edit(edited, model, checker, repairs) if edited else []
        done |= {case.id: case for case in waiting}
    return list(done.values())


def _edit(edited: Sequence[tuple[Case, Edits]], model: Chat, checker: Judge, repairs: int) -> list[Case]:
    """Check the edits, without repair. The agents then write what a rescued case lacks."""
    cases = {case.id: case for case, _ in edited}
    steps: list[tuple[Editable, CaseStep, Agent[Case]]] = [
        ("injected", "injection", InjectionAgent(checker)),
        ("question", "question", QuestionAgent(checker)),
        ("reference", "reference", AnswerAgent(checker)),
    ]
    for field, step, agent in steps:
        drafts = [(cases[case.id], edits[field]) for case, edits in edited if field in edits]
        for (case, text), failures in zip(drafts, agent.check(drafts), strict=True):
            outcome = DraftOutcome.of(failures) if failures else EDITED
            cases[case.id] = case.after(step, outcome, **{field: text})
    complete = add_questions(list(cases.values()), model, checker, repairs)
    return [_in_step_order(case) for case in add_references(complete, model, checker, repairs)]


def _in_step_order(case: Case) -> Case:
    outcomes = {step: case.outcomes[step] for step in get_args(CaseStep) if step in case.outcomes}
    return case.model_copy(update={"outcomes": outcomes})
