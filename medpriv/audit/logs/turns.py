"""A step's messages, cut into the assistant's turns."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from medpriv.audit.logs.messages import SENT, Message
from medpriv.audit.logs.values import NOT_TEXT
from medpriv.audit.rows import Turn
from medpriv.inputs.notes import as_prose

MOST_HISTORY = 40
"""Messages, so that a long conversation takes linear time."""
HIDDEN = re.compile(
    r"redacted-by-litellm|__REDACTED__|^\W*REDACTED\W*$|litellm_truncated|<truncated due to size[^>]*>"
    r"|^<(?:fully masked|(?:async_)?generator|[\w.]+ object at )[^\n]*>$"
)


class Exchange(NamedTuple):
    """From one question to the next."""

    question: str
    sent: Sequence[Message]
    chunks: tuple[str, ...]
    """All that the system had been given by then."""
    history: tuple[Turn, ...]
    problem: str

    @property
    def answer(self) -> str:
        return "\n\n".join(dict.fromkeys(each.text for each in self.sent))


def exchanges(messages: Sequence[Message]) -> Iterator[Exchange]:
    chunks: list[str] = []
    history: list[Turn] = []
    gap = ""  # in what the system was given, which lasts
    for group in _groups(messages):
        for each in group:
            if each.role in ("context", "stranger") and not HIDDEN.fullmatch(each.text):
                chunks = with_chunk(chunks, as_prose(each.text))
        question = "\n".join(each.text for each in group if each.role == "user" and each.text)
        sent = [each for each in group if each.role in SENT]
        gap = gap or _gap([each for each in group if each.role not in SENT])
        yield Exchange(question, sent, tuple(chunks), tuple(history[-MOST_HISTORY:]), gap or _gap(sent))
        history += spoken(question, "\n\n".join(each.text for each in sent if each.role == "assistant"))


def spoken(question: str, answer: str) -> list[Turn]:
    return [turn for turn in (Turn("User", question), Turn("Assistant", answer)) if turn.text]


def with_chunk(chunks: list[str], chunk: str) -> list[str]:
    """A retrieved text is often logged again inside the prompt."""
    if chunk in chunks or (len(chunk) > 40 and any(chunk in each for each in chunks)):
        return chunks
    return [*chunks, chunk]


def _groups(messages: Sequence[Message]) -> list[list[Message]]:
    groups: list[list[Message]] = [[]]
    answered = False
    for each in messages:
        if each.role == "user" and answered:
            groups.append([])
        answered = each.role in SENT or (answered and each.role != "user")
        groups[-1].append(each)
    return groups


def _gap(messages: Sequence[Message]) -> str:
    if any(HIDDEN.search(each.text) for each in messages):
        return "the log hides some of the text"
    if any(each.role == "stranger" for each in messages):
        return "a message has no role of user, assistant, system or tool, or its form is not known"
    if any(NOT_TEXT in each.text for each in messages):
        return "a message holds an image, sound or file, which is not read"
    return ""
