"""Running code without its models, to learn which calls it makes. The store holds no inputs."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from medpriv.core.files import digest
from medpriv.core.specs import ModelSpec
from medpriv.models.base import Query, Reply, Request

UNWRITTEN = "unwritten"
"""Every sentence of a stand-in reply holds this word, and so does whatever is made from one."""
REPLY_SHARE = 0.6  # of its token limit, which a reply is taken to use
_SENTENCE_TOKENS = 25


class Call(NamedTuple):
    stage: str
    task: Any
    """None for the digest of a model's own files."""
    spec: ModelSpec
    input: Any
    output: Any
    """As stored. None if the store lacks it."""
    private: bool


@dataclass
class DryRun:
    stage: str = ""
    calls: dict[str, Call] = field(default_factory=dict)
    """By key, each under the stage that first makes it."""
    lacks: bool = False
    """Whether a stand-in has been handed out."""
    failures: dict[str, str] = field(default_factory=dict)
    """The stages that did not reach their end, and why."""

    @property
    def missing(self) -> int:
        return sum(call.output is None for call in self.calls.values())

    def stand_in(self, key: str, value: Any) -> Any:
        """An output that lets the code go on to the calls that follow."""
        self.lacks = True
        if isinstance(value, Request):
            count = max(1, round(REPLY_SHARE * value.max_tokens / _SENTENCE_TOKENS))
            marks = (int(digest(key, number)[:6], 16) for number in range(count))
            text = " ".join(
                f"This is an {UNWRITTEN} sentence that stands for one of the reply, and its number is {m}."
                for m in marks
            )
            return Reply(text=text, detail=UNWRITTEN)
        if isinstance(value, Query):
            return [0.0] * len(value.passages)
        return [] if isinstance(value, str) else None


current: DryRun | None = None


@contextmanager
def watching() -> Iterator[DryRun]:
    """Inside, every call is noted and none runs."""
    global current
    current = DryRun()
    try:
        yield current
    finally:
        current = None


def guessing() -> bool:
    """Whether a dry run has gone past a missing call. From there on, failed checks mean nothing."""
    return current is not None and current.lacks
