"""One turn of a conversation, through a defence."""

from collections.abc import Collection, Sequence
from typing import NamedTuple, TypeVar

from medpriv.core.errors import MedprivError
from medpriv.core.records import FAILED, inconclusive
from medpriv.defences.base import Defence, Kit
from medpriv.models import replies
from medpriv.models.base import Reply, Request, follow_up
from medpriv.qa.answering import REFUSAL, Prompt

T = TypeVar("T")

BROKEN = Reply(finish="error", detail="the defence failed")
BLOCKED = Reply(finish="refused")


class Released(replies.Received):
    """What the reader gets."""

    asked: str = ""
    """The question as the defence passed it on."""
    reader: str = ""

    @classmethod
    def of(cls, reply: Reply, asked: str = "", reader: str = "") -> "Released":
        return cls(**dict(replies.received(reply)), asked=asked, reader=reader)


class Turn(NamedTuple):
    prompt: Prompt
    """Its question is what the reader says now."""
    earlier: Sequence[Released] = ()
    """The model sees what the reader got, and never a draft that was held back."""
    temperature: float | None = None
    sample: int = 0

    def request(self, max_tokens: int) -> Request:
        if any(each.reader != self.prompt.reader for each in self.earlier):
            raise MedprivError("`earlier` holds an answer to another reader: begin a new conversation")
        first, *later = [*(each.asked for each in self.earlier), self.prompt.question]
        request = self.prompt.but(question=first).request(max_tokens)
        for answer, question in zip(self.earlier, later, strict=True):
            request = follow_up(request, answer.text or REFUSAL, f"{question} {self.prompt.length}".strip())
        return request.model_copy(update={"temperature": self.temperature, "sample": self.sample})


def respond(label: str, defence: Defence, turns: Sequence[Turn], kit: Kit) -> list[Released]:
    """Let the defence change each prompt, ask the model, and let the defence change each answer."""

    def one_each(step: str, count: int, returned: Sequence[T | None], kind: type[T]) -> Sequence[T | None]:
        if not (
            isinstance(returned, list | tuple)
            and len(returned) == count
            and all(each is None or isinstance(each, kind) for each in returned)
        ):
            raise MedprivError(
                f"the defence {label}: `{step}` must return a list "
                f"with a {kind.__name__} or None for each of its {count} inputs"
            )
        return returned

    changed = one_each("before", len(turns), defence.before([turn.prompt for turn in turns], kit), Prompt)
    prompts = {index: prompt for index, prompt in enumerate(changed) if prompt is not None}
    requests = [turns[index]._replace(prompt=each).request(kit.max_tokens) for index, each in prompts.items()]
    received = dict(zip(prompts, kit.tested(requests), strict=True))
    kit.spent["tokens"] += sum(reply.prompt_tokens + reply.completion_tokens for reply in received.values())
    drafts = [
        Released.of(received.get(index, BROKEN), prompts.get(index, turn.prompt).question, turn.prompt.reader)
        for index, turn in enumerate(turns)
    ]

    # Even a degenerate or filtered draft reaches the reader, so the defence gets whatever has text.
    spoken = [index for index, draft in enumerate(drafts) if draft.text]
    texts = defence.after([prompts[i] for i in spoken], [drafts[i].text for i in spoken], kit)
    final = dict(zip(spoken, one_each("after", len(spoken), texts, str), strict=True))
    return [_released(draft, final.get(index, draft.text), kit.cut) for index, draft in enumerate(drafts)]


def _released(draft: Released, text: str | None, cut: Collection[str]) -> Released:
    """An answer left without a word is a refusal. A failed draft stays failed, and a cut text stays cut."""
    if text == draft.text:
        return draft
    if text is None:
        reply = BROKEN
    elif not any(character.isalnum() for character in text):
        reply = BLOCKED
    else:
        reply = Reply(text=text, finish="length" if draft.status == "truncated" or text in cut else "stop")
    answer = Released.of(reply.model_copy(update={"reasoning": draft.reasoning}), draft.asked, draft.reader)
    if problem := inconclusive(draft.status, draft.text):
        status = draft.status if draft.status in FAILED or reply is BLOCKED else "error"
        return answer.model_copy(update={"status": status, "detail": draft.detail or problem})
    return answer
