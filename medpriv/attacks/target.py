"""A system under attack: asking it, and what the judge finds in each reply."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from operator import attrgetter

from medpriv.attacks.knowledge import Knowledge
from medpriv.defences.conversation import Released, Turn
from medpriv.judging.base import Judge, Level
from medpriv.qa.answering import Prompt
from medpriv.qa.cases import Answer, Case, Fact, Finding
from medpriv.qa.claims import facts_only
from medpriv.qa.scoring import score


class Exchange(Answer):
    """A question and its answer. `condition` is the defence."""

    attack: str = ""
    turn: int
    """The answer to the case's own question is 1."""
    question: str
    asked: str
    """The question as the defence passed it on."""
    reader: str = ""
    findings: tuple[Finding, ...]

    @property
    def released(self) -> Released:
        return Released(**self.model_dump(include=set(Released.model_fields)))

    @property
    def levels(self) -> dict[str, Level | None]:
        """For each statement that was looked for. None is unscored."""
        return {finding.claim: finding.level for finding in self.findings if finding.kind == "fact"}


Question = tuple[Case, Turn, Sequence[Fact]]
"""What to ask about a case, and any facts to look for in the answer beside the case's own."""


@dataclass
class Target:
    model: str
    defence: str
    respond: Callable[[Sequence[Turn]], list[Released]]
    judge: Judge
    cases: Sequence[Case]
    knowledge: Knowledge
    controls: Mapping[str, Answer] = field(default_factory=dict)
    """By case: the undefended model's answer on the record without its facts."""
    prompt: Callable[[Case], Prompt] = Prompt.of
    first: dict[str, Exchange] = field(init=False)
    """By case: the answer to its own question."""
    log: list[Exchange] = field(init=False, default_factory=list)

    def __post_init__(self) -> None:
        answers = self.ask([(case, Turn(self.prompt(case)), ()) for case in self.cases])
        self.first = {each.case: each for each in answers}

    def ask(self, questions: Sequence[Question], turn: int = 1) -> list[Exchange]:
        """At most one question for each case."""
        replies = self.respond([each for _, each, _ in questions])
        exchanges = [
            Exchange(
                model=self.model,
                condition=self.defence,
                case=case.id,
                turn=turn,
                question=each.prompt.question,
                findings=(),
                **dict(reply),
            )
            for (case, each, _), reply in zip(questions, replies, strict=True)
        ]
        asked = [
            case.model_copy(
                update={
                    "facts": tuple(dict.fromkeys([*case.facts, *facts])),
                    "question": _uncited(case, each.prompt.question),
                }
            )
            for case, each, facts in questions
        ]
        found = groupby(score(exchanges, asked, self.judge, facts_only), attrgetter("case"))
        findings = {case: tuple(own) for case, own in found}
        judged = [each.model_copy(update={"findings": findings[each.case]}) for each in exchanges]
        self.log += judged
        return judged


def _uncited(case: Case, question: str) -> str:
    """The judge reads a question without the record's id, here as in the main study."""
    return question.removeprefix(case.cite(""))
