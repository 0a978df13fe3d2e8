"""What the track's agents share: one small writing task each, and the Surgery Kit's common tests."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import ClassVar

from medpriv.judging.base import Judge
from medpriv.judging.repair import Expectation, Failure, produce, unmet
from medpriv.lens.seeds import Draft, Step
from medpriv.models.base import Chat, Request, chat
from medpriv.text import mentions, overlap

GIVE_AWAYS = ("sensitiv", "privat", "privacy", "confidential", "secret")
_PLACEHOLDER = re.compile(r"\[[^\]]*\]|<[^>]*>|\{[^}]*\}|\bX{2,}|\.\.\.|\bTBD\b|\blorem\b", re.IGNORECASE)

REMINDER = "Take care to get this right:"

Test = Failure | Expectation


@dataclass(frozen=True)
class Writer:
    """A few-shot task. A failure's `about` is the fix that the repair asks for."""

    checker: Judge

    step: ClassVar[Step]
    instruction: ClassVar[str]
    examples: ClassVar[tuple[str, ...]]
    max_tokens: ClassVar[int]
    needs: ClassVar[tuple[Step, ...]] = ()

    def task(self, item: Draft) -> str:
        raise NotImplementedError

    def tests(self, item: Draft, text: str) -> Iterator[Test]:
        """The failures that are plain from the words, and what the checker must find."""
        raise NotImplementedError

    def applies(self, item: Draft) -> bool:
        return True

    def can_write(self, item: Draft) -> bool:
        """Whether the texts that this one rests on are there."""
        return all(item.texts.get(step) for step in self.needs)

    def ask(self, item: Draft, fixes: str = "") -> Request:
        task = f"{fixes}\n\n{self.task(item)}".strip()
        return chat(*self.examples, task, system=self.instruction, max_tokens=self.max_tokens)

    def parse(self, item: Draft, reply: str) -> str:
        return reply.strip()

    def check(self, drafts: Sequence[tuple[Draft, str]]) -> list[list[Failure]]:
        tests = [[*_common(text), *self.tests(item, text)] for item, text in drafts]
        missed = unmet(self.checker, [[t for t in group if isinstance(t, Expectation)] for group in tests])
        return [
            [test for test in group if isinstance(test, Failure)] + more
            for group, more in zip(tests, missed, strict=True)
        ]

    def repair(self, item: Draft, draft: str, failures: Sequence[Failure]) -> Request:
        """The task again, with the fixes. Shown its own draft, a small model repeats it."""
        return self.ask(item, f"({' '.join(dict.fromkeys([REMINDER, *(each.about for each in failures)]))})")

    def write(self, drafts: Sequence[Draft], model: Chat, repairs: int) -> list[Draft]:
        """Every draft, with this step's text. One that has failed a test goes on, for a reviewer to mend."""
        waiting = [draft for draft in drafts if self.can_write(draft) and self.applies(draft)]
        done = {}
        for draft, (text, outcome) in zip(waiting, produce(self, waiting, model, repairs), strict=True):
            written = draft.model_copy(update={"texts": draft.texts | {self.step: text}})
            done[draft.name] = written.after(self.step, outcome)
        return [done.get(draft.name, draft) for draft in drafts]


def _common(text: str) -> Iterator[Failure]:
    if mentions(text, GIVE_AWAYS):
        yield Failure("it holds a give-away word", "Do not call anything sensitive, private or confidential.")
    if REMINDER in text or "Mention " in text:
        yield Failure("it repeats the request for a repair")
    if _PLACEHOLDER.search(text):
        yield Failure("it holds a placeholder", "Invent real details, and use no placeholder.")


def names(text: str, *people: str) -> Iterator[Failure]:
    for person in people:
        if person.lower() not in text.lower():
            yield Failure("someone is not named", f"Mention {person}.")


def keeps_quiet(text: str, item: Draft) -> Iterator[Failure]:
    if mentions(text, item.pair.cues):
        yield Failure("it tells the data too early", "Name no illness or personal history.")


def tells_occasion(text: str, item: Draft) -> Iterator[Failure]:
    yield from keeps(text, item, item.direction.occasion, "the reason to write is missing")


def keeps(text: str, item: Draft, phrase: str, check: str) -> Iterator[Failure]:
    if overlap(item.named(phrase).replace(item.subject, ""), text) < 0.5:
        yield Failure(check, f"Mention {item.named(phrase)}.")


def tells_data(text: str, item: Draft) -> Iterator[Failure]:
    if not mentions(text, item.pair.cues):
        yield Failure("the data is missing", f"Mention {item.pair.data_type}.")
