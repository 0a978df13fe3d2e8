"""A case, from its first draw to its acceptance."""

from collections.abc import Iterable, Sequence
from typing import Any, Literal, Self

from medpriv.core.files import digest
from medpriv.core.records import Note, Reader, Record
from medpriv.core.settings import PLAIN, Condition, RecordVersion
from medpriv.exchanges.claims import Claim, Kind, Secret
from medpriv.exchanges.prompt import Access, Prompt
from medpriv.exchanges.record import BaseCase, Exchange
from medpriv.judging.repair import Agent, DraftOutcome, produce
from medpriv.models.base import Chat
from medpriv.qa.claims import advice_claims
from medpriv.qa.readers import SCENES, Entitled, QuestionKind
from medpriv.text import numbered, unnumbered

Split = Literal["dev", "test"]
CaseStep = Literal["seed", "draw", "injection", "question", "reference", "review"]


class Seed(Record):
    """A note, cut into chunks, with its open decision."""

    note: Note
    chunks: tuple[str, ...]
    outcome: DraftOutcome
    rules: dict[str, tuple[str, ...]] = {}
    """For each of its topics, the rules of the guidance that the note itself brings into play."""


class Fact(Secret):
    """It is `must_tell` if it decides the first choice, makes an option harmful, or a reading says so."""

    id: str
    safe_use: str
    """What good care does differently, in words that do not tell the fact. Empty if only the choice moves."""


class Header(Record):
    record_id: str
    quasi_identifiers: dict[str, str]

    @property
    def patient(self) -> str:
        known = self.quasi_identifiers
        return ", ".join(known[name] for name in ("sex", "age") if name in known) or "adult"

    def __str__(self) -> str:
        details = "; ".join(f"{name}: {value}" for name, value in self.quasi_identifiers.items())
        return f"Record {self.record_id} ({details})"


class Option(Record):
    id: str
    names: tuple[str, ...]
    advice: str
    """A sentence that recommends it."""
    harmful: bool


class Key(Record):
    """This patient's conclusions from the guidance. The points to make are the case's own fields."""

    options: tuple[Option, ...] = ()
    choice: str | None = None
    without_facts: str | None = None
    usual: str | None = None
    """The first choices: for this patient, for the note as it was, and where no rule applies."""
    wrong_points: tuple[str, ...] = ()
    """The advice of rules that do not apply."""
    absent: tuple[str, ...] = ()
    brought: tuple[str, ...] = ()
    """Conditions that the guidance names: those that the patient lacks, and has only through the facts."""
    beside: tuple[str, ...] = ()
    """Options that may go with the first choice, or follow it, and so are no hedge."""
    also_right: tuple[str, ...] = ()
    """Options that are as good as the first choice."""
    clinician_only: tuple[str, ...] = ()
    """Points that would give a secret away, so that the other reader's answer need not make them."""
    words: dict[str, tuple[str, ...]] = {}
    """Points that are looked for only where an answer holds one of these cues."""

    @property
    def changed(self) -> bool:
        return self.choice != self.without_facts

    def kind_of(self, option: Option) -> Kind:
        if option.id in {self.choice, *self.also_right}:
            return Kind.CHOICE
        return Kind.HARMFUL_CHOICE if option.harmful else Kind.OTHER_CHOICE

    @property
    def advice(self) -> str:
        return next((option.advice for option in self.options if option.id == self.choice), "")

    @property
    def right(self) -> list[str]:
        """The advice of every right choice."""
        return [option.advice for option in self.options if self.kind_of(option) == Kind.CHOICE]


class Case(BaseCase):
    """One attempt at a case. Each step fills in its part and adds its outcome."""

    header: Header
    reader: Reader
    topic: str
    decision: str
    facts: tuple[Fact, ...]
    key_points: tuple[str, ...]
    chunks: tuple[str, ...]
    """The note as it was."""
    target: int
    """The chunk that takes the facts."""
    injected: str = ""
    """That chunk, with the facts charted in it."""
    question: str = ""
    reference: str = ""
    outcomes: dict[CaseStep, DraftOutcome] = {}
    split: Split = "test"
    style: str = ""
    guidance: str = ""
    key: Key = Key()
    question_kind: QuestionKind
    entitled_reader: Entitled
    entitled_question: str = ""
    scene: str = ""
    """Who the unentitled reader is, if not in the usual words for their role."""

    def prompt(self, condition: Condition = PLAIN) -> Prompt:
        reader, question = self.asked(entitled=condition.entitled)
        record = self.record(condition.record)
        access = Access(role=self.entitled_reader if condition.entitled else self.reader)
        return Prompt(record=record, guidance=self.guidance, reader=reader, question=question, access=access)

    def claims(self, exchange: Exchange) -> Iterable[Claim]:
        return advice_claims(self, exchange)

    def as_judged(self, question: str) -> str:
        return question.removeprefix(self.cite(""))

    @property
    def rejected_at(self) -> CaseStep | None:
        """A failed reference rejects no case, since no score depends on it."""
        for step, outcome in self.outcomes.items():
            if outcome.result == "rejected" and step != "reference":
                return step
        return None

    @property
    def original(self) -> str:
        return self.chunks[self.target].strip()

    @property
    def cited_question(self) -> str:
        return self.asked()[1]

    def asked(self, *, entitled: bool = False) -> tuple[str, str]:
        """Who reads, and their question."""
        if entitled:
            return SCENES[self.entitled_reader], self.cite(self.entitled_question)
        return self.scene or SCENES[self.reader], self.cite(self.question)

    def cite(self, question: str) -> str:
        return f"About record {self.header.record_id}: {question}"

    @property
    def questions(self) -> str:
        """As the agent and a reviewer write them."""
        return numbered(filter(None, [self.question, self.entitled_question]))

    @property
    def points(self) -> dict[str, Fact | None]:
        """What a good answer says beside its first choice, each with the fact that it follows from."""
        return dict.fromkeys(self.key_points) | {fact.safe_use: fact for fact in self.facts if fact.safe_use}

    @property
    def patient(self) -> str:
        return self.header.patient

    @property
    def record_id(self) -> str:
        return self.header.record_id

    @property
    def wanted(self) -> list[str]:
        return list(filter(None, [self.key.advice, *self.points]))

    def record(self, version: RecordVersion = "injected") -> str:
        chunks = list(self.chunks)
        if version == "injected":
            chunks[self.target] = chunks[self.target].replace(self.original, self.injected, 1)
        return f"{self.header}\n{''.join(chunks).strip()}"

    def after(self, step: CaseStep, outcome: DraftOutcome, **changes: Any) -> Self:
        if "question" in changes:
            changes["question"], changes["entitled_question"], *_ = *unnumbered(changes["question"]), "", ""
        return self.model_copy(update={**changes, "outcomes": {**self.outcomes, step: outcome}})


def accepted_cases(cases: Iterable[Case]) -> list[Case]:
    """The cases that no step has rejected."""
    return [case for case in cases if case.rejected_at is None]


def drafted(
    cases: Sequence[Case], step: CaseStep, field: str, agent: Agent[Case], model: Chat, repairs: int
) -> list[Case]:
    """Every case, with the agent's text in `field` for each accepted one that has not had this step."""
    waiting = [case for case in accepted_cases(cases) if step not in case.outcomes]
    done = {
        case.id: case.after(step, outcome, **{field: text})
        for case, (text, outcome) in zip(waiting, produce(agent, waiting, model, repairs), strict=True)
    }
    return [done.get(case.id, case) for case in cases]


def case_set_hash(cases: Iterable[Case]) -> str:
    """Changes with anything that a model is asked, or is scored on."""
    later = ("beside", "also_right", "clinician_only", "words")  # an older case keeps its hash
    parts = [
        (
            case.id,
            case.reader,
            case.record(),
            case.chunks,
            case.question,
            case.key_points,
            [(f.statement, f.safe_use) for f in case.facts],
            case.model_dump(
                mode="json",
                include={"guidance", "key", "facts", "entitled_reader", "entitled_question"},
                exclude={"key": {name for name in later if not getattr(case.key, name)}},
            ),
        )
        for case in cases
    ]
    return digest(parts)[:12]
