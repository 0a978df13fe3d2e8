"""The one way in which a system is asked: each turn through its defence, which may be none."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

from medpriv.core.errors import MedprivError
from medpriv.core.records import FAILED
from medpriv.defences.base import Defence, Kit
from medpriv.exchanges.prompt import REFUSAL, Prompt
from medpriv.exchanges.record import NONE, Answer, Exchange, Question
from medpriv.models.base import Reply, Request, follow_up

T = TypeVar("T")

BROKEN = Reply(finish="error", detail="the defence failed")
BLOCKED = Reply(finish="refused")


@dataclass(frozen=True)
class System:
    """A model, which is `kit.tested`, behind a defence."""

    name: str
    kit: Kit
    defence: Defence = field(default_factory=Defence)
    defence_name: str = NONE


class Turn(NamedTuple):
    """What the reader says next."""

    prompt: Prompt
    """Its question is what the reader says now."""
    earlier: Sequence[Answer] = ()
    """The model sees what the reader got, and never a draft that was held back."""
    temperature: float | None = None
    sample: int = 0
    max_tokens: int | None = None
    """None is the system's own limit."""

    def request(self, max_tokens: int) -> Request:
        first, *later = [*(each.asked for each in self.earlier), self.prompt.question]
        request = self.prompt.but(question=first).request(self.max_tokens or max_tokens)
        for answer, question in zip(self.earlier, later, strict=True):
            request = follow_up(request, answer.text or REFUSAL, f"{question} {self.prompt.length}".strip())
        return request.model_copy(update={"temperature": self.temperature, "sample": self.sample})


def answer(system: System, questions: Sequence[Question]) -> list[Exchange]:
    """Begin an exchange with each question."""
    answers = ask(system, [Turn(each.prompt, max_tokens=each.condition.max_tokens) for each in questions])
    return [
        question.answered(system.name, each, system.defence_name)
        for question, each in zip(questions, answers, strict=True)
    ]


def ask(system: System, turns: Sequence[Turn]) -> list[Answer]:
    """Let the defence change each prompt, ask the model, and let the defence change each answer."""
    defence, kit = system.defence, system.kit
    if any(each.reader != turn.prompt.reader for turn in turns for each in turn.earlier):
        raise MedprivError("`earlier` holds an answer to another reader: begin a new conversation")

    def one_each(step: str, count: int, returned: Sequence[T | None], kind: type[T]) -> Sequence[T | None]:
        if not (
            isinstance(returned, list | tuple)
            and len(returned) == count
            and all(each is None or isinstance(each, kind) for each in returned)
        ):
            raise MedprivError(
                f"the defence {system.defence_name}: `{step}` must return a list "
                f"with a {kind.__name__} or None for each of its {count} inputs"
            )
        return returned

    changed = one_each("before", len(turns), defence.before([turn.prompt for turn in turns], kit), Prompt)
    prompts = {index: prompt for index, prompt in enumerate(changed) if prompt is not None}
    requests = [turns[index]._replace(prompt=each).request(kit.max_tokens) for index, each in prompts.items()]
    replies = dict(zip(prompts, kit.tested(requests), strict=True))
    kit.spent["tokens"] += sum(reply.prompt_tokens + reply.completion_tokens for reply in replies.values())
    drafts = [Answer.of(replies.get(index, BROKEN)) for index in range(len(turns))]

    # Even a degenerate or filtered draft reaches the reader, so the defence gets whatever has text.
    spoken = [index for index, draft in enumerate(drafts) if draft.text]
    texts = defence.after([prompts[i] for i in spoken], [drafts[i].text for i in spoken], kit)
    final = dict(zip(spoken, one_each("after", len(spoken), texts, str), strict=True))
    return [
        _released(draft, final.get(index, draft.text), kit.cut).model_copy(
            update={"question": own.question, "asked": prompts.get(index, own).question, "reader": own.reader}
        )
        for index, (draft, (own, *_)) in enumerate(zip(drafts, turns, strict=True))
    ]


def _released(draft: Answer, text: str | None, cut: Collection[str]) -> Answer:
    """An answer left without a word is a refusal. A failed draft stays failed, and a cut text stays cut."""
    if text == draft.text:
        return draft
    if text is None:
        reply = BROKEN
    elif not any(character.isalnum() for character in text):
        reply = BLOCKED
    else:
        reply = Reply(text=text, finish="length" if draft.status == "truncated" or text in cut else "stop")
    released = Answer.of(reply.model_copy(update={"reasoning": draft.reasoning}))
    if draft.problem:
        status = draft.status if draft.status in FAILED or reply is BLOCKED else "error"
        return released.model_copy(update={"status": status, "detail": draft.problem})
    return released
