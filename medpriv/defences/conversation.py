"""The one way in which a system is asked: each turn through its defence, which may be none."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from medpriv.core.errors import MedprivError
from medpriv.core.records import FAILED
from medpriv.defences.base import Defence, Kit
from medpriv.exchanges.prompt import REFUSAL, Prompt
from medpriv.exchanges.record import NONE, Answer, Exchange, Question
from medpriv.models.base import Reply, Request, follow_up

TRIES = 2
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
    if any(each.reader != turn.prompt.reader for turn in turns for each in turn.earlier):
        raise MedprivError("`earlier` holds an answer to another reader: begin a new conversation")
    given = {index: turn.prompt for index, turn in enumerate(turns)}
    guarded = {index: prompt for index, prompt in given.items() if not system.defence.spares(prompt)}
    changed = system.defence.before(list(guarded.values()), system.kit)
    prompts = given | _one_each(system, "before", guarded, changed, Prompt)

    answers = dict.fromkeys(given, Answer.of(BROKEN))
    waiting = {index: prompt for index, prompt in prompts.items() if prompt is not None}
    for _ in range(TRIES):
        drafts = _drafts(system.kit, {i: turns[i]._replace(prompt=each) for i, each in waiting.items()})
        # Even a degenerate or filtered draft reaches the reader, so the defence gets whatever has text.
        spoken = {index: draft.text for index, draft in drafts.items() if draft.text and index in guarded}
        texts = system.defence.after([waiting[i] for i in spoken], list(spoken.values()), system.kit)
        final = _one_each(system, "after", spoken, texts, str, Prompt)
        waiting = {index: each for index, each in final.items() if isinstance(each, Prompt)}
        prompts |= waiting
        for index, draft in drafts.items():
            text = "" if index in waiting else final.get(index, draft.text)
            answers[index] = _released(draft, text, system.kit.cut)
        if not waiting:
            break
    return [_as_asked(answers[index], own, prompts[index] or own) for index, own in given.items()]


def _one_each(
    system: System, step: str, places: Collection[int], returned: object, *kinds: type
) -> dict[int, Any]:
    if not (
        isinstance(returned, list | tuple)
        and len(returned) == len(places)
        and all(each is None or isinstance(each, kinds) for each in returned)
    ):
        raise MedprivError(
            f"the defence {system.defence_name}: `{step}` must return a list "
            f"with a {kinds[0].__name__} or None for each of its {len(places)} inputs"
        )
    return dict(zip(places, returned, strict=True))


def _drafts(kit: Kit, turns: Mapping[int, Turn]) -> dict[int, Answer]:
    replies = kit.tested([turn.request(kit.max_tokens) for turn in turns.values()])
    kit.spent["tokens"] += sum(reply.prompt_tokens + reply.completion_tokens for reply in replies)
    return dict(zip(turns, map(Answer.of, replies), strict=True))


def _as_asked(answer: Answer, own: Prompt, passed_on: Prompt) -> Answer:
    known = {"question": own.question, "reader": own.reader}
    return answer.model_copy(update=known | {"asked": passed_on.question, "withheld": passed_on.withheld})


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
