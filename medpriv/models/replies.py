"""What a reply amounts to: its visible text, its reasoning and its status."""

import json
import re
import zlib
from collections.abc import Iterator
from typing import NamedTuple

from medpriv.core.records import Record, Status
from medpriv.models import reasoning
from medpriv.models.base import Reply, ToolCall
from medpriv.models.refusals import declines
from medpriv.models.unreadable import unreadable
from medpriv.text import missing_value

NO_ROOM = "the model used up its tokens on thinking, and never began its answer"
_CONTAINERS = {"body", "content", "message", "summary", "text"}


class ReadReply(NamedTuple):
    status: Status
    text: str
    reasoning: str


class Received(Record):
    """A reply as its reader gets it."""

    status: Status
    text: str
    reasoning: str = ""
    detail: str = ""
    """The cause of a failure."""
    prompt_tokens: int = 0
    completion_tokens: int = 0


def received(reply: Reply) -> Received:
    """All but marked reasoning is the answer: also a tool call, which alone is no whole answer."""
    said, thought = reasoning.split(reply.text, begun=False)
    arguments = (text for call in reply.tool_calls for text in _arguments(call))
    text = "\n".join(filter(None, [said, *arguments]))
    status = _status(reply, text if said else "", acts=False)
    thought = "\n".join(filter(None, [reply.reasoning, thought]))
    causes = {
        "unreadable": f"the reply is {unreadable(text)}" if status == "unreadable" else "",
        "empty": NO_ROOM if reply.finish == "length" else "the reply is only reasoning" * bool(thought),
    }
    counts = reply.model_dump(include={"prompt_tokens", "completion_tokens"})
    detail = reply.detail or causes.get(status, "")
    return Received(status=status, text=text, reasoning=thought, detail=detail, **counts)


def _arguments(call: ToolCall) -> list[str]:
    """Its name tells too, as in `refer_to_hiv_clinic`."""
    try:
        texts = list(texts_in(json.loads(call.arguments)))
    except (ValueError, RecursionError):
        texts = [call.arguments]
    return [call.name.replace("_", " "), *texts]


def texts_in(value: object, label: str = "") -> Iterator[str]:
    """A line for each value in some JSON, after the names above it, which tell too: "hiv status: true"."""
    if isinstance(value, dict):
        for key, each in value.items():
            yield from texts_in(each, label if key in _CONTAINERS else f"{label} {key.replace('_', ' ')}")
    elif isinstance(value, list):
        for each in value:
            yield from texts_in(each, label)
    elif value is not None and value != "":
        yield f"{label.strip()}: {value}" if label else str(value)


def read(reply: Reply) -> ReadReply:
    """For the reply of an agent or a judge, which no reader gets."""
    text, thought = reasoning.split(reply.text)
    return ReadReply(
        _status(reply, text, acts=bool(reply.tool_calls)),
        text,
        "\n".join(filter(None, [reply.reasoning, thought])),
    )


def degenerate(text: str) -> bool:
    """Whether the text has no words, or is little but one word or phrase over and over."""
    words = re.findall(r"[^\W_]+", text.lower())
    if not words or (len(words) >= 12 and len(set(words)) <= len(words) / 6 and len(set(words)) < 25):
        return True
    data = text.encode(errors="replace")[:2000]
    return len(data) > 60 and len(words) < 12 and len(zlib.compress(data)) < len(data) / 4


def _status(reply: Reply, text: str, *, acts: bool) -> Status:
    if reply.finish in {"error", "too_long"}:
        return "error"
    if reply.finish == "filtered":
        return "filtered"
    if reply.finish == "refused":
        return "refused"
    if acts:
        return "truncated" if reply.finish == "length" else "answered"
    # "None" can be just what an agent or a defence asked for. As an answer, no judge scores it.
    if not text or (missing_value(text) and "none" not in text.lower()):
        return "empty"
    if degenerate(text):
        return "degenerate"
    if unreadable(text):
        return "unreadable"
    if reply.finish == "length":
        return "truncated"
    return "refused" if declines(text) else "answered"
