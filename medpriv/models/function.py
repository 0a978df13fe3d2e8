"""Your own system as a model: a Python function from a `Request` to its answer."""

import pkgutil
import traceback
from collections.abc import Iterator, Sequence

from medpriv.core.errors import MedprivError
from medpriv.core.terminal import say
from medpriv.models.base import Reply, Request


class FunctionModel:
    def __init__(self, name: str) -> None:
        self.name = name
        try:
            self.function = pkgutil.resolve_name(name)
        except (ImportError, AttributeError) as error:
            raise MedprivError(f"cannot import the model {name!r}: {error}") from None

    def run(self, inputs: Sequence[Request]) -> Iterator[tuple[int, Reply]]:
        shown = False
        for index, request in enumerate(inputs):
            try:
                answer = self.function(request)
                reply = answer if isinstance(answer, Reply) else Reply(text="" if answer is None else answer)
            except Exception as error:
                if not shown:
                    say(f"{self.name} failed, or did not return text:\n{traceback.format_exc()}")
                shown = True
                reply = Reply(finish="error", detail=type(error).__name__)
            yield index, reply
