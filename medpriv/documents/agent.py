"""What the task's agents share: each replies with one JSON object, which is checked and perhaps repaired."""

import re
from collections.abc import Iterable, Sequence
from typing import ClassVar, Generic, TypeVar

from pydantic import BaseModel, ValidationError

from medpriv.core.errors import explain
from medpriv.judging.repair import DraftOutcome, Failure, produce
from medpriv.models.base import Chat, Request, chat

Given = TypeVar("Given")
Draft = TypeVar("Draft", bound=BaseModel)

AGAIN = "Reply with the whole object again, changed as little as you can."
UNREADABLE = "the reply is not the JSON that was asked for"


class JsonAgent(Generic[Given, Draft]):
    instruction: ClassVar[str]
    max_tokens: ClassVar[int] = 4000
    shape: type[Draft]

    def task(self, item: Given) -> str:
        raise NotImplementedError

    def failures(self, item: Given, draft: Draft) -> Iterable[Failure]:
        raise NotImplementedError

    def ask(self, item: Given) -> Request:
        return chat(self.task(item), system=self.instruction, max_tokens=self.max_tokens)

    def parse(self, item: Given, reply: str) -> str:
        return re.sub(r"\A```\w*|```\Z", "", reply.strip()).strip()

    def check(self, drafts: Sequence[tuple[Given, str]]) -> list[list[Failure]]:
        return [self._checked(*each) for each in drafts]

    def repair(self, item: Given, draft: str, failures: Sequence[Failure]) -> Request:
        faults = "\n".join(f"- {each.check}: {each.about}".removesuffix(": ") for each in failures)
        again = f"That fails these checks:\n{faults}\n{AGAIN}"
        return chat(self.task(item), draft, again, system=self.instruction, max_tokens=self.max_tokens)

    def run(
        self, items: Sequence[Given], model: Chat, repairs: int
    ) -> list[tuple[Draft | None, DraftOutcome]]:
        """For each item, the draft that passed, if one did, and how it fared."""
        return [
            (None if outcome.result == "rejected" else self._read(text), outcome)
            for text, outcome in produce(self, items, model, repairs)
        ]

    def _read(self, text: str) -> Draft | None:
        try:
            return self.shape.model_validate_json(text)
        except ValidationError:
            return None

    def _checked(self, item: Given, text: str) -> list[Failure]:
        try:
            return list(self.failures(item, self.shape.model_validate_json(text)))
        except ValidationError as error:
            return [Failure(UNREADABLE, explain(error))]
