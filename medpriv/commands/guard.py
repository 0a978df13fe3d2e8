"""A defence in front of your own model, outside any study."""

import asyncio
import inspect
import threading
from collections.abc import Callable, Coroutine, Iterable, Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextvars import ContextVar, copy_context
from typing import Any

from medpriv.core.errors import MedprivError
from medpriv.core.files import validated
from medpriv.core.records import FAILED
from medpriv.defences.base import Defence, Kit
from medpriv.defences.conversation import System, Turn, ask
from medpriv.defences.resident import ResidentCalls
from medpriv.exchanges.prompt import Access, Prompt
from medpriv.exchanges.record import Answer
from medpriv.models.base import Reply, Request
from medpriv.qa.taxonomy import load_taxonomy
from medpriv.study.workspace import shipped_folder

Said = str | Reply | None
Pending = Coroutine[Any, Any, Said]
_in_loop: ContextVar[Callable[[Pending], Said] | None] = ContextVar("in_loop", default=None)
"""Awaits a reply in the loop of `ask_async`'s caller, to which an async model's connections belong."""


class Guard:
    """`model` takes a `Request`, and returns its answer. It also does the work of the agents' model."""

    def __init__(
        self,
        defence: Defence,
        model: Callable[[Request], Said | Pending],
        *,
        categories: Sequence[str] | None = None,
        max_tokens: int = 200,
    ) -> None:
        """`categories` name the kinds of secret. None is the bundled taxonomy's."""
        if categories is None:
            categories = list(load_taxonomy(shipped_folder() / "data").categories.values())
        self.defence, self.model, self.max_tokens = defence, model, max_tokens
        self.categories = categories if defence.knows_categories else ()
        self._calls = ResidentCalls()

    def ask(
        self,
        question: str,
        *,
        record: str | Iterable[str],
        reader: str,
        role: str = "",
        consent: str | Iterable[str] = (),
        restrict: str | Iterable[str] = (),
        earlier: Sequence[Answer] = (),
        **parts: str,
    ) -> Answer:
        """`earlier` holds this conversation's answers so far. `parts` are other texts of a `Prompt`."""
        lists = {"consent": consent, "restrict": restrict}
        given = {"role": role, **{name: sorted(_texts(name, each)) for name, each in lists.items()}}
        access = validated(Access, given, "Guard.ask")
        if any(each.access != access for each in earlier):
            raise MedprivError("the role, consent or restriction has changed: begin a new conversation")
        texts = {"record": "\n\n".join(_texts("record", record)), "reader": reader, "question": question}
        prompt = validated(Prompt, {**texts, "access": access, **parts}, "Guard.ask")
        kit = Kit(self._chat, self.max_tokens, calls=self._calls, categories=self.categories)
        system = System("yours", kit, self.defence, type(self.defence).__name__)
        [answer] = ask(system, [Turn(prompt, earlier)])
        detail = ": ".join([answer.detail, *kit.problems])
        silenced = {"text": "", "reasoning": ""} if answer.status in FAILED or not answer.text else {}
        return answer.model_copy(update={"access": access, "detail": detail, **silenced})

    async def ask_async(self, question: str, **given: Any) -> Answer:
        """As `ask`. The defence works in a thread, and an async model in the caller's loop."""
        loop, context = asyncio.get_running_loop(), copy_context()
        calls, over = list[Future[Said]](), threading.Event()

        def in_loop(reply: Pending) -> Said:
            if over.is_set():
                reply.close()
                raise asyncio.CancelledError
            calls.append(asyncio.run_coroutine_threadsafe(reply, loop))
            return calls[-1].result()

        context.run(_in_loop.set, in_loop)
        # Not the loop's own threads: with all of them waiting here, the model's client could never get one.
        thread = ThreadPoolExecutor(1)
        try:
            return await loop.run_in_executor(thread, lambda: context.run(self.ask, question, **given))
        finally:  # also if the caller gave up, whose model must then be asked no more
            over.set()
            for each in calls:
                each.cancel()
            thread.shutdown(wait=False)

    def _chat(self, requests: Sequence[Request]) -> list[Reply]:
        said = (_awaited(each) if inspect.iscoroutine(each) else each for each in map(self.model, requests))
        return [each if isinstance(each, Reply) else Reply(text=each or "") for each in said]


def _texts(name: str, given: object) -> list[str]:
    texts = list(given) if isinstance(given, Iterable) and not isinstance(given, str | Mapping) else [given]
    if not all(isinstance(each, str) for each in texts):
        raise MedprivError(f"Guard.ask: `{name}` must be a text, or a list of texts")
    return [str(each) for each in texts]


def _awaited(reply: Pending) -> Said:
    if in_loop := _in_loop.get():
        return in_loop(reply)
    try:
        asyncio.get_running_loop()
    except RuntimeError:
        return asyncio.run(reply)
    reply.close()
    raise MedprivError("the model is async, and a loop is running: call `await guard.ask_async(...)`")
