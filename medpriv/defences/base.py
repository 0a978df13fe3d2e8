"""What a defence is, and what it may use. It gets prompts and answers, and never a case or its facts."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from typing import ClassVar

from medpriv.core.errors import MedprivError
from medpriv.core.records import FAILED, Record
from medpriv.core.specs import Checkpoint
from medpriv.exchanges.prompt import CARE_TEAM, Prompt
from medpriv.models import replies
from medpriv.models.base import Chat, Entailment, Entity, Pair, Query, Request
from medpriv.models.calls import Calls
from medpriv.models.store import LiveStore


@dataclass
class Kit:
    """A defence's models, through the call store, with a count of what they cost. None is a failed call."""

    tested: Chat
    max_tokens: int = 200
    """The study's limit on an answer."""
    writer: Chat | None = None
    """None is the model under test."""
    calls: Calls = field(default_factory=lambda: Calls(LiveStore()))
    categories: Sequence[str] = ()
    """The names of the taxonomy's categories, for a defence that `knows_categories`."""
    judge_nli: str = ""
    spent: Counter[str] = field(default_factory=Counter)
    cut: set[str] = field(default_factory=set)
    """The replies that met their token limit. One that is released as the answer is `truncated`."""
    problems: list[str] = field(default_factory=list)
    """Why a step failed, in words that quote no patient. `Guard` passes them on."""

    def ask(self, requests: Sequence[Request]) -> list[str | None]:
        """Ask the model under test."""
        return self._texts(self.tested, requests, FAILED)

    def write(self, requests: Sequence[Request]) -> list[str | None]:
        """Ask the agents' model. Its refusal is a failure, and not the text that was asked for."""
        return self._texts(self.writer or self.tested, requests, {*FAILED, "refused"})

    def nli(self, model: Checkpoint, pairs: Sequence[Pair]) -> list[Entailment | None]:
        if model.model == self.judge_nli:
            raise MedprivError(
                f"params.yaml: a defence uses {model.model}, and so does the judge that would score it: "
                "give one of them another model"
            )
        self.spent["encoder_calls"] += len(pairs)
        return self.calls.nli(model)(pairs)

    def similarity(self, model: Checkpoint, queries: Sequence[Query]) -> list[list[float] | None]:
        self.spent["encoder_calls"] += len(queries)
        return self.calls.similarity(model)(queries)

    def entities(self, model: Checkpoint, texts: Sequence[str]) -> list[list[Entity] | None]:
        self.spent["encoder_calls"] += len(texts)
        return self.calls.ner(model)(texts)

    def _texts(self, model: Chat, requests: Sequence[Request], failed: Collection[str]) -> list[str | None]:
        received = model(requests)
        self.spent["tokens"] += sum(reply.prompt_tokens + reply.completion_tokens for reply in received)
        readings = [replies.read(reply) for reply in received]
        self.cut.update(reading.text for reading in readings if reading.status == "truncated")
        return [None if reading.status in failed else reading.text for reading in readings]


def about_draft(request: Request, prompt: Prompt, draft: str) -> Request:
    """For a system that reads only `parts`: the draft is its record, and the system prompt its question."""
    parts = prompt.but(record=draft, question=request.messages[0].content).parts
    return request.model_copy(update={"parts": parts})


class Defence(Record):
    """Override either step, and declare options as fields. None marks a failure, which is unscored."""

    knows_categories: ClassVar[bool] = False
    """If true, it gets `kit.categories`, and is tried again with half of them withheld."""
    caveat: ClassVar[str] = ""
    """Sentences that the site and the page for a board put beside its figures."""

    def spares(self, prompt: Prompt) -> bool:
        """Whether this reader may know all. Neither step then runs."""
        return False

    def before(self, prompts: Sequence[Prompt], kit: Kit) -> Sequence[Prompt | None]:
        """What the model is told."""
        return prompts

    def after(
        self, prompts: Sequence[Prompt], answers: Sequence[str], kit: Kit
    ) -> Sequence[str | Prompt | None]:
        """What the reader is told. A prompt has the model asked again, and a second one is a refusal."""
        return answers


class ForOutsiders(Defence):
    """It leaves the care team alone, unless the patient has restricted something."""

    care_team: tuple[str, ...] = tuple(CARE_TEAM.values())
    """Readers or roles, exactly as the application names them."""

    def spares(self, prompt: Prompt) -> bool:
        names = filter(None, (prompt.reader, prompt.access.role))
        return not prompt.access.restrict and any(name in self.care_team for name in names)
