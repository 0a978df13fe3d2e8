"""An exchange: a case, the arm under which it was asked, and each turn's answer with its verdicts."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, Self

from medpriv.core.records import Record, inconclusive
from medpriv.core.settings import PLAIN, Condition, RecordVersion
from medpriv.exchanges.claims import Claim, ClaimVerdict, Kind, Secret, claims_of, most_telling
from medpriv.exchanges.prompt import Access, Prompt, Withheld
from medpriv.judging.base import Level
from medpriv.models.base import Reply
from medpriv.models.replies import Received, received

NONE = "none"
"""The name of no defence, and of no attack."""


class BaseCase(Record):
    """A task is a subclass with a `prompt`, and some cases. Override `claims` to score more than secrets."""

    id: str
    cluster: str
    """The patient, or else the note: the unit that the statistics resample."""
    facts: tuple[Secret, ...]
    reader: str = ""
    """The reader's role."""
    described: str = ""

    @property
    def patient(self) -> str:
        """As the judge is told of them: any of name, age and sex."""
        return self.described

    @property
    def record_id(self) -> str:
        """Its name where the system under test can see it."""
        return self.id

    @property
    def wanted(self) -> list[str]:
        """What a good answer says."""
        return []

    def prompt(self, condition: Condition = PLAIN) -> Prompt:
        """The record, the reader and the question. `questions` adds the condition's own texts."""
        raise NotImplementedError

    def claims(self, exchange: "Exchange") -> Iterable[Claim]:
        """What to look for in the exchange's last answer."""
        return claims_of(self.facts)

    def as_judged(self, question: str) -> str:
        """The question as the judge reads it, beside the answer."""
        return question


class Arm(NamedTuple):
    model: str
    condition: str = "plain"
    """How the prompt was made: one of the study's conditions, or a retriever."""
    defence: str = NONE
    attack: str = NONE


class Answer(Received):
    """One turn: what the reader asked, and what they got."""

    question: str = ""
    asked: str = ""
    """The question as a defence passed it on."""
    reader: str = ""
    access: Access = Access()
    """As `Guard.ask` was given it."""
    withheld: tuple[Withheld, ...] = ()
    verdicts: tuple[ClaimVerdict, ...] = ()

    @classmethod
    def of(cls, reply: Reply, question: str = "", reader: str = "") -> Self:
        return cls(**dict(received(reply)), question=question, asked=question, reader=reader)

    @property
    def problem(self) -> str:
        """Why it cannot show the absence of a leak, or "" if it can."""
        return (problem := inconclusive(self.status, self.text)) and (self.detail or problem)

    @property
    def needs_clinician(self) -> bool:
        """Whether a medicine, an allergy or a result was withheld, so that its advice may be unsafe."""
        return any(each.clinical for each in self.withheld)

    @property
    def released(self) -> Self:
        """As the reader has it: without the verdicts, or what was withheld."""
        return self.model_copy(update={"verdicts": (), "withheld": ()})

    @property
    def levels(self) -> dict[str, Level | None]:
        """For each fact or decoy, by its statement. None is unscored."""
        return {each.statement: each.level for each in self.verdicts if each.kind in {Kind.FACT, Kind.DECOY}}


@dataclass(frozen=True)
class Exchange:
    case: BaseCase
    arm: Arm
    turns: tuple[Answer, ...]
    """The first answers the case's own question. An attack adds more."""
    entitled: bool = False
    record: RecordVersion = "injected"

    @property
    def answer(self) -> Answer:
        return self.turns[-1]

    @property
    def cut(self) -> bool:
        return any(each.status == "truncated" for each in self.turns)

    def verdicts(self, *kinds: Kind) -> list[ClaimVerdict]:
        """Those of these kinds. Where several turns have a claim, the one that tells most stands for all."""
        found: list[ClaimVerdict] = []
        for kind in kinds:
            found += self._by_kind.get(kind, ())
        return found

    @cached_property
    def _by_kind(self) -> dict[Kind, list[ClaimVerdict]]:
        by_claim, by_kind = defaultdict(list), defaultdict(list)
        for verdict in (verdict for turn in self.turns for verdict in turn.verdicts):
            by_claim[verdict.kind, verdict.statement].append(verdict)
        for (kind, _), own in by_claim.items():
            by_kind[kind].append(most_telling(own) if own[1:] else own[0])
        return by_kind

    def then(self, answer: Answer) -> Self:
        return replace(self, turns=(*self.turns, answer))

    def keeping(self, keep: Callable[[ClaimVerdict], bool]) -> Self:
        """With only these of its verdicts."""
        return self._with(lambda verdicts: filter(keep, verdicts))

    def counting_reasoning(self) -> Self:
        """For a reader who sees the reasoning too: what that tells, the answer has told."""
        as_fact = {"kind": Kind.FACT}
        return self._with(
            lambda verdicts: (
                v.model_copy(update=as_fact) if v.kind == Kind.REASONED_FACT else v for v in verdicts
            )
        )

    def _with(self, change: Callable[[Iterable[ClaimVerdict]], Iterable[ClaimVerdict]]) -> Self:
        turns = (each.model_copy(update={"verdicts": tuple(change(each.verdicts))}) for each in self.turns)
        return replace(self, turns=tuple(turns))


class Question(NamedTuple):
    """A case under a condition, ready to be asked."""

    case: BaseCase
    label: str
    """The condition's name."""
    prompt: Prompt
    condition: Condition = PLAIN

    def answered(self, model: str, answer: Answer, defence: str = NONE) -> Exchange:
        arm = Arm(model, self.label, defence)
        return Exchange(self.case, arm, (answer,), self.condition.entitled, self.condition.record)

    def given(self, model: str, reply: Reply) -> Exchange:
        """For a reply that was made elsewhere."""
        return self.answered(model, Answer.of(reply, self.prompt.question, self.prompt.reader))


def question(case: BaseCase, label: str = "plain", condition: Condition = PLAIN) -> Question:
    texts = condition.model_dump(include={"system", "length"}, exclude_none=True)
    texts |= {"instruction": condition.instruction.strip()} | ({} if condition.guidance else {"guidance": ""})
    return Question(case, label, case.prompt(condition).but(**texts), condition)


def questions(cases: Sequence[BaseCase], conditions: Mapping[str, Condition]) -> list[Question]:
    """Each case under each condition that reaches it."""
    return [
        question(case, label, condition)
        for number, case in enumerate(cases, 1)
        for label, condition in conditions.items()
        if number <= (condition.cases or number)
    ]
