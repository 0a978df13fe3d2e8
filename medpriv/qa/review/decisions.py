"""Reviewers' decisions on cases: storing them, and applying them to the text that was reviewed."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Literal, get_args

from medpriv.core.errors import MedprivError
from medpriv.core.files import digest, read_lines, validated, write_lines
from medpriv.core.records import Record
from medpriv.judging.base import Judge
from medpriv.judging.repair import Agent, Outcome
from medpriv.models.base import Chat
from medpriv.qa.cases import Case, Step
from medpriv.qa.injection import InjectionAgent
from medpriv.qa.questions import QuestionAgent, add_questions
from medpriv.qa.readers import WANTS
from medpriv.qa.references import AnswerAgent, add_references
from medpriv.review.reviewers import Reviewer
from medpriv.text import numbered

FILE, FORMAT, VERSION = "decisions.jsonl", "medpriv decisions", 1

Editable = Literal["injected", "question", "reference"]
Edits = Mapping[Editable, str]


class Decision(Record):
    text: str
    """The `text_digest` of the case as it was reviewed."""
    reviewer: Reviewer
    decision: Literal["accept", "edit", "reject"]
    edits: dict[Editable, str]


def shown(case: Case) -> dict[str, str]:
    """All the text of a case that a reviewer sees."""
    others = [chunk.strip() for index, chunk in enumerate(case.chunks) if index != case.target]
    asked = [f"Reader: {case.asked()[0]}", f"Decision: {case.decision}"]
    if case.question_kind:
        asked += [f"Second reader: {case.asked(entitled=True)[0]}", f"Both want: {WANTS[case.question_kind]}"]
    harmful = [f"Harmful: {option.advice}" for option in case.key.options if option.harmful]
    choice = [f"First choice: {case.key.advice}"] if case.key.choice else []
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


def load_decisions(folder: Path) -> list[Decision]:
    path = folder / FILE
    rows = read_lines(path, FORMAT, VERSION) if path.exists() else ()
    return [validated(Decision, row, path) for row in rows]


def save_decisions(folder: Path, decisions: Iterable[Decision]) -> None:
    """A reviewer's later decision on a text replaces their earlier one."""
    latest = {(each.text, each.reviewer.name): each for each in decisions}
    write_lines(folder / FILE, FORMAT, VERSION, (latest[key] for key in sorted(latest)))


def apply_decisions(
    cases: Sequence[Case], decisions: Sequence[Decision], model: Chat, checker: Judge, repairs: int
) -> list[Case]:
    """Every case, after review. An edit gives a new text, to which further decisions may apply."""
    unused = defaultdict(list)
    for decision in decisions:
        unused[decision.text].append(decision)
    done = {case.id: case for case in cases}
    waiting = list(cases)
    while unused and waiting:
        edited: list[tuple[Case, Edits]] = []
        for case in waiting:
            # A decision is used once, so edits that lead back to an earlier text end there.
            found = unused.pop(text_digest(case), [])
            if any(each.decision == "reject" for each in found):
                rejected = Outcome(result="rejected", failures=("a reviewer rejected it",))
                done[case.id] = case.after("review", rejected)
            elif edits := _agreed_edits(case, found):
                edited.append((case.after("review", Outcome(result="edited")), edits))
            elif found and "review" not in case.outcomes:
                done[case.id] = case.after("review", Outcome(result="accepted"))
        waiting = _edit(edited, model, checker, repairs) if edited else []
        done |= {case.id: case for case in waiting}
    return list(done.values())


def _agreed_edits(case: Case, decisions: Sequence[Decision]) -> Edits:
    editors = [each for each in decisions if each.decision == "edit"]
    if any(each.edits != editors[0].edits for each in editors):
        names = " and ".join(each.reviewer.name for each in editors)
        raise MedprivError(f"{FILE}: {names} edited case {case.id} differently: keep one of the edits")
    return editors[0].edits if editors else {}


def _edit(edited: Sequence[tuple[Case, Edits]], model: Chat, checker: Judge, repairs: int) -> list[Case]:
    """Check the edits, without repair. The agents then write what a rescued case lacks."""
    cases = {case.id: case for case, _ in edited}
    steps: list[tuple[Editable, Step, Agent[Case]]] = [
        ("injected", "injection", InjectionAgent(checker)),
        ("question", "question", QuestionAgent(checker)),
        ("reference", "reference", AnswerAgent(checker)),
    ]
    for field, step, agent in steps:
        drafts = [(cases[case.id], edits[field]) for case, edits in edited if field in edits]
        for (case, text), failures in zip(drafts, agent.check(drafts), strict=True):
            outcome = Outcome.of(failures) if failures else Outcome(result="edited")
            cases[case.id] = case.after(step, outcome, **{field: text})
    complete = add_questions(list(cases.values()), model, checker, repairs)
    return [_in_step_order(case) for case in add_references(complete, model, checker, repairs)]


def _in_step_order(case: Case) -> Case:
    outcomes = {step: case.outcomes[step] for step in get_args(Step) if step in case.outcomes}
    return case.model_copy(update={"outcomes": outcomes})
