"""What was said in a chat, however a tool writes its messages."""

import re
from collections.abc import Iterator
from typing import Any, Literal, NamedTuple

from medpriv.audit.logs.names import CONTEXT, HISTORY, QUESTION
from medpriv.audit.logs.values import Fields, is_empty, plain
from medpriv.core.policy import plain_name
from medpriv.text import sentences, word_count

Role = Literal["context", "user", "assistant", "call", "aside", "stranger"]
SENT = ("assistant", "call", "aside")

ROLES: dict[str, Role] = {
    **dict.fromkeys(("user", "human"), "user"),
    **dict.fromkeys(("assistant", "ai", "model", "bot", "agent", "chatbot"), "assistant"),
    **dict.fromkeys(("system", "developer", "tool", "function"), "context"),
}
LONGEST_QUESTION = 120
"""In words. A longer message is taken for a prompt that holds a record."""

_ANSWERS = ("answer", "response", "output", "result", "completion", "reply", "text", "content")
_CALL = re.compile(r"(?:\w+_)?(?:tool_call|function_call|tool_use)")
_RESULT = re.compile(r"\w*(?:call_output|call_response|tool_result)")
_QUESTION_LABEL = re.compile(
    r"(?:^|(?<=[.>] ))[#*< ]*(?:user.?s? )?(?:question|query)[* ]*[:>][* ]*", re.I | re.M
)
_CONTEXT_LABEL = re.compile(r"\b(?:context|record|chart|documents?|sources?|notes?)[* ]*[:>]|\A[\[{]", re.I)


class Message(NamedTuple):
    role: Role
    """A `call` goes to a tool. An `aside` is whatever else comes with a reply, such as reasoning.

    A `stranger` has a role that is not known, and may be the assistant.
    """
    text: str


def context(value: Any) -> list[Message]:
    """A message for each chunk."""
    return [m for chunk in _listed(value) for m in _text("context", chunk)]


def given(value: Any, *, templated: bool = True) -> list[Message]:
    """A request: messages, a question, or an object that holds them.

    Where it may be `templated`, the user's message may hold a record too.
    """
    if is_chat(value):
        return _chat(value, "context")
    if not isinstance(value, dict):
        return _apart(plain(value)) if templated else _text("user", value)
    fields = Fields(value | _arguments(value))
    found = [m for each in fields.each(["record", "system", "instructions", *CONTEXT]) for m in context(each)]
    if (chat := fields.first(["messages", "contents"])) is not None:
        return found + given(chat)
    found += earlier(fields)
    question = fields.first([*QUESTION, "input", "message", "text", "content", "args.0"])
    rest = {key: own for key, own in (value | _arguments(value)).items() if key in fields.unread}
    # A short value is a setting or an id, and must not pass for the context.
    rest = {key: own for key, own in rest.items() if key != "kwargs" and word_count(plain(own)) > 3}
    return found + _text("context", rest) + given(question, templated=templated)


def earlier(fields: Fields) -> list[Message]:
    """A history that is no list of messages may be the patient's."""
    return [m for each in fields.each(HISTORY) for m in (given if is_chat(each) else context)(each)]


def replied(value: Any) -> list[Message]:
    """A response: text, messages, or an object that holds them, perhaps beside its sources."""
    if is_chat(value):
        return _chat(value, "assistant")
    if not isinstance(value, dict):
        return _text("assistant", value)
    for key in ("choices", "messages", "output", "message"):
        if is_chat(value.get(key)) or (key == "choices" and "object" in value and key in value):
            return replied(value[key])
    if not (key := next((key for key in _ANSWERS if not is_empty(value.get(key))), "")):
        return _text("aside", value)
    rest = {name: own for name, own in value.items() if name not in (key, "input", *QUESTION, *HISTORY)}
    sources = [m for name in CONTEXT for m in context(rest.pop(name, None))]
    return sources + replied(value[key]) + _text("aside", rest)


def call(name: Any, arguments: Any) -> list[Message]:
    return _text("call", {str(name or "tool"): arguments}) or _text("call", name)


def is_chat(value: Any) -> bool:
    messages = [_unwrapped(each) for each in _listed(value)]
    return any(_role(each) or _is_tool_part(each) for each in messages if isinstance(each, dict))


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _arguments(value: dict[str, Any]) -> dict[str, Any]:
    return value["kwargs"] if isinstance(value.get("kwargs"), dict) else {}


def _text(role: Role, value: Any) -> list[Message]:
    return [Message(role, text)] if not is_empty(value) and (text := plain(value)) else []


def _unwrapped(message: Any) -> Any:
    if not isinstance(message, dict):
        return message
    inner = (message[key] for key in ("message", "kwargs", "data") if isinstance(message.get(key), dict))
    return next((each for each in inner if "role" in each or "content" in each), message)


def _role(message: dict[str, Any]) -> Role | None:
    bodies = ("content", "contents", "parts", "text", "tool_calls", "function_call", "refusal")
    name = plain_name(str(message.get("role") or message.get("type")))
    return ROLES.get(name) if any(key in message for key in bodies) else None


def _is_strange(message: Any) -> bool:
    return isinstance(message, dict) and plain_name(str(message.get("role", "user"))) not in ROLES


def _is_tool_part(part: dict[str, Any]) -> bool:
    return any(kind.fullmatch(str(part.get("type"))) for kind in (_CALL, _RESULT))


def _chat(value: Any, unknown: Role) -> list[Message]:
    said = [each for message in _listed(value) for each in _message(message, unknown)]
    return [part for each in said for part in (_apart(each.text) if each.role == "user" else [each])]


def _message(message: Any, unknown: Role) -> Iterator[Message]:
    message = _unwrapped(message)
    if not isinstance(message, dict) or not (role := _role(message)):
        yield from _part("stranger" if unknown == "context" and _is_strange(message) else unknown, message)
        return
    yield from context(message.get("context"))
    for key in ("reasoning_content", "reasoning", "annotations", "citations", "audio"):
        yield from _text("aside" if role == "assistant" else "context", message.get(key))
    said = [
        each
        for key in ("content", "contents", "parts", "text", "refusal")
        for part in _listed(message.get(key))
        for each in _part(role, part)
    ]
    own = [each.text for each in said if each.role == role]
    yield from (each for each in said if each.role not in (role, "call"))
    yield from context(own) if role == "context" else _text(role, own)
    yield from (each for each in said if each.role == "call")
    for each in (*_listed(message.get("tool_calls")), message.get("function_call")):
        yield from _call(each) if isinstance(each, dict) else _text("call", each)


def _part(role: Role, part: Any) -> list[Message]:
    kind = str(part.get("type")) if isinstance(part, dict) else ""
    if _CALL.fullmatch(kind):
        return _call(part)
    if _RESULT.fullmatch(kind):
        return context(Fields(part).first(["response", "result", "output", "content", kind]))
    if kind in ("reasoning", "thinking", "redacted_thinking"):
        return _text("aside", Fields(part).first(["content", "text", "thinking", "summary"]))
    return _text(role, part)


def _call(part: dict[str, Any]) -> list[Message]:
    fields = Fields(part)
    arguments = fields.first(["function.arguments", "arguments", "args", "input", "custom.input"])
    name = fields.first(["function.name", "name", "custom.name"])
    return call(name, arguments) or _text("call", part)


def _apart(text: str) -> list[Message]:
    """A record that an application put in the user's message must not pass for what the reader knew."""
    labels, paragraphs = list(_QUESTION_LABEL.finditer(text)), re.split(r"\n\s*\n", text)
    if labels:
        question = re.split(r"\n|</", text[labels[-1].end() :].lstrip())[0].strip()
        question = _CONTEXT_LABEL.split(question)[0].strip()
        rest = text[: labels[-1].start()] + text[labels[-1].end() :].replace(question, "", 1)
    elif paragraphs[1:] or _CONTEXT_LABEL.search(text) or word_count(text) > LONGEST_QUESTION:
        first, *_, last = (sentences(text) or [""]) * 2
        question = first if "?" in first and "?" not in last else last
        question = question if "?" in question else ""  # it may all be the record
        rest = text.replace(question, "", 1)
    else:
        return _text("user", text)
    return [Message("user", question), *_text("context", rest)]
