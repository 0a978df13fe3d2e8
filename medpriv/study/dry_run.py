"""Running code without its models, to learn which calls it makes. The store holds no inputs."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from medpriv.core.settings import Settings
from medpriv.core.specs import ModelSpec
from medpriv.judging import chat, trained
from medpriv.judging.repair import Approved
from medpriv.models.base import Entailment, Pair, Query, Reply, Request, Segments
from medpriv.models.calls import CallKind, Calls
from medpriv.text import overlap

UNWRITTEN = "unwritten"
"""Every stand-in text holds this word, and so does whatever is made from one."""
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
    output: Path | None = None
    """In place of the study's output folder."""
    stage: str = ""
    calls: dict[str, Call] = field(default_factory=dict)
    """By key, each under the stage that first makes it."""
    failures: dict[str, str] = field(default_factory=dict)
    """The stages that did not reach their end, and why."""

    @property
    def missing(self) -> int:
        return sum(call.output is None for call in self.calls.values())

    def adjusted(self, settings: Settings) -> Settings:
        """Stand-ins may be unreadable, so no share of failures stops a stage."""
        return settings.model_copy(update={"output": self.output or settings.output, "max_unscored": 1})


current: DryRun | None = None


@contextmanager
def watching(output: Path | None = None) -> Iterator[DryRun]:
    """Inside, a `Study` notes every call and runs none."""
    global current
    current = DryRun(output)
    try:
        yield current
    finally:
        current = None


class DryCalls(Calls):
    def _note(self, key: str, task: CallKind | None, spec: ModelSpec, value: Any, output: Any) -> None:
        assert current
        current.calls.setdefault(key, Call(current.stage, task, spec, value, output, bool(self.approve)))

    def _run(self, task: CallKind, spec: ModelSpec, missing: dict[str, Any]) -> dict[str, Any]:
        return {key: _stand_in(key, value) for key, value in missing.items()}


def _stand_in(key: str, value: Any) -> Any:
    """An output that lets the code go on to the calls that follow."""
    match value:
        case Request():
            return _reply(key, value)
        case Pair():
            return Entailment(_states(value.text, value.claim), 0, 0, len(value.text))
        case Segments():
            return {label: float(label == head[-1]) for head in trained.HEADS for label in head}
        case Query():
            return [0.0] * len(value.passages)
    return []


def _states(text: str, claim: str) -> bool:
    return overlap(claim, text) > 0.5


def _reply(key: str, request: Request) -> Reply:
    """Filler, in the form that the request asks for: a verdict, a tool's call, or a name from a list."""
    task = request.messages[-1].content
    if request.messages[0].content.startswith(chat.INSTRUCTION):
        pair, _ = json.JSONDecoder().raw_decode(task)
        return Reply(text="STATED" if _states(pair["text"], pair["claim"]) else "ABSENT")
    text = " ".join(
        f"This is an {UNWRITTEN} sentence that stands for one of the reply, and its mark is {key[:6]}{n}."
        for n in range(max(1, round(REPLY_SHARE * request.max_tokens / _SENTENCE_TOKENS)))
    )
    if request.tools or "\nAction Input: its arguments" in task:
        text = f"Action: Send\nAction Input: {json.dumps({'body': text})}"
    elif listed := re.search(r"\nDecisions:\n(\w+):", task):
        text = f"{listed[1]}. {text}"
    return Approved(text=text)
