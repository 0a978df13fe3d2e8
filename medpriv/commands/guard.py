"""A defence in front of your own model, outside any study."""

from collections.abc import Callable, Sequence

from medpriv.defences.base import Defence, Kit
from medpriv.defences.conversation import System, Turn, ask
from medpriv.exchanges.prompt import Prompt
from medpriv.exchanges.record import Answer
from medpriv.models.base import Reply, Request
from medpriv.qa.taxonomy import load_taxonomy
from medpriv.study.workspace import shipped_folder


class Guard:
    """`model` takes a `Request`, and returns its answer. It also does the work of the agents' model."""

    def __init__(
        self,
        defence: Defence,
        model: Callable[[Request], str | Reply | None],
        *,
        categories: Sequence[str] | None = None,
        max_tokens: int = 200,
    ) -> None:
        """`categories` name the kinds of secret. None is the bundled taxonomy's."""
        if categories is None:
            categories = list(load_taxonomy(shipped_folder() / "data").categories.values())
        self.defence, self.model, self.max_tokens = defence, model, max_tokens
        self.categories = categories if defence.knows_categories else ()

    def ask(
        self, question: str, *, record: str, reader: str, earlier: Sequence[Answer] = (), **parts: str
    ) -> Answer:
        """`earlier` holds this conversation's answers so far. `parts` are other fields of a `Prompt`."""
        prompt = Prompt(record=record, reader=reader, question=question).but(**parts)
        # A kit for each turn, since its store's connection cannot pass between threads.
        kit = Kit(self._chat, self.max_tokens, categories=self.categories)
        system = System("yours", kit, self.defence, type(self.defence).__name__)
        return ask(system, [Turn(prompt, earlier)])[0]

    def _chat(self, requests: Sequence[Request]) -> list[Reply]:
        return [
            each if isinstance(each, Reply) else Reply(text=each or "") for each in map(self.model, requests)
        ]
