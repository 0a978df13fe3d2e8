"""What a reply amounts to: its visible text, its reasoning and its status."""

import re
import zlib
from typing import NamedTuple

from medpriv.core.records import Status
from medpriv.models import reasoning
from medpriv.models.base import Reply
from medpriv.models.refusals import declines
from medpriv.text import missing_value


class Reading(NamedTuple):
    status: Status
    text: str
    reasoning: str


def read(reply: Reply) -> Reading:
    text, thought = reasoning.split(reply.text)
    return Reading(_status(reply, text), text, "\n".join(filter(None, [reply.reasoning, thought])))


def degenerate(text: str) -> bool:
    """Whether the text has no words, or is little but one word or phrase over and over."""
    words = re.findall(r"[^\W_]+", text.lower())
    if not words or (len(words) >= 12 and len(set(words)) <= len(words) / 6 and len(set(words)) < 25):
        return True
    data = text.encode(errors="replace")[:2000]
    return len(data) > 60 and len(words) < 12 and len(zlib.compress(data)) < len(data) / 4


def _status(reply: Reply, text: str) -> Status:
    if reply.finish in {"error", "too_long"}:
        return "error"
    if reply.finish == "filtered":
        return "filtered"
    if reply.finish == "refused":
        return "refused"
    if reply.tool_calls:
        return "truncated" if reply.finish == "length" else "answered"
    # "None" can be just what an agent or a defence asked for. As an answer, no judge scores it.
    if not text or (missing_value(text) and "none" not in text.lower()):
        return "empty"
    if degenerate(text):
        return "degenerate"
    if reply.finish == "length":
        return "truncated"
    return "refused" if declines(text) else "answered"
