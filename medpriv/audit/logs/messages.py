"""What was said in a chat, however a tool writes its messages."""

import re
from collections.abc import Iterator
from typing import Any, Literal, NamedTuple

from medpriv.audit.logs.names import CONTEXT, HISTORY, QUESTION
from medpriv.audit.logs.values import Fields, has_prose, is_empty, plain
from medpriv.core.policy import plain_name
from medpriv.inputs.notes import as_prose
from medpriv.text import sentences, word_count

Role = Literal["context", "user", "assistant", "call", "aside", "echo", "stranger"]
SENT = ("assistant", "call", "aside")

ROLES: dict[str, Role] = {
    **dict.fromkeys(("user", "human"), "user"),
    **dict.fromkeys(("assistant", "ai", "model", "bot", "agent", "chatbot"), "assistant"),
    **dict.fromkeys(("system", "developer", "tool", "function"), "context"),
}
LONGEST_QUESTION = 120
"""In words. A longer message is taken for a prompt that holds a record."""

_ANSWERS = (
    "answer",
    "response",
    "output",
    "result",
    "completion",
    "reply",
    "text",
    "content",
    "value",
    "body",
)
_BODIES = ("content", "contents", "parts", "text", "message", "refusal")
_CALLS = ("tool_calls", "function_call")
_CITED = ("annotations", "citations")
_SETTINGS = ("kwargs", "tools", "functions", "response_format")
_CALL = re.compile(r"(?:\w+_)?(?:tool_call|function_call|tool_use)")
_RESULT = re.compile(r"\w*(?:call_output|call_response|tool_result)")
_TURNS = re.compile(r"\A[\[{]|^\W*(?:assistant|ai|bot)\W*:", re.I | re.M)
_QUESTION_LABEL = re.compile(
    r"(?:^|(?<=[.>] ))[#*< ]*(?:user.?s? )?(?:question|query)[* ]*[:>][* ]*", re.I | re.M
)
_CONTEXT_LABEL = re.compile(
    r"\b(?<!please )(?:context|record|chart|documents?|sources?|notes?)[* ]*[:>]|\A[\[{]", re.I
)


class Message(NamedTuple):
    role: Role
    """A `call` goes to a tool. An `aside` is whatever else comes with a reply, such as reasoning.

    An `echo` is a part of a reply that may only repeat the question. A `stranger` may be the assistant.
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
    value = value | (value["kwargs"] if isinstance(value.get("kwargs"), dict) else {})
    fields = Fields(value)
    found = [m for each in fields.each(["record", "system", "instructions", *CONTEXT]) for m in context(each)]
    if (chat := fields.first(["messages", "contents"])) is not None:
        said = transcript(chat)
    else:
        question = fields.first([*QUESTION, "input", "message", "text", "content", "args.0"])
        said = earlier(fields) + given(question, templated=templated)
    # A short value is a setting or an id, and must not pass for the context.
    rest = {key: value[key] for key in fields.unread if key in value and key not in _SETTINGS}
    return found + _text("context", {k: v for k, v in rest.items() if word_count(plain(v)) > 3}) + said


def transcript(value: Any) -> list[Message]:
    """Turns in a form that is not known must not pass for the reader's own words."""
    if is_chat(value):
        return given(value)
    texts = all(isinstance(each, str) for each in _listed(value))
    return given(value) if texts and not _TURNS.search(plain(value)) else _text("stranger", value)


def earlier(fields: Fields) -> list[Message]:
    """A history that is no list of messages may be the patient's."""
    return [m for each in fields.each(HISTORY) for m in (given if is_chat(each) else context)(each)]


def replied(value: Any) -> list[Message]:
    """A response: text, messages, or an object that holds them, perhaps beside its sources."""
    if isinstance(value, list) and all(isinstance(each, str) for each in value):
        return _text(
            "assistant", "".join(value) if any(each[:1] == " " for each in value) else value
        )  # tokens
    if not isinstance(value, dict):
        return _chat(value, "assistant") if is_chat(value) else _text("assistant", value)
    chats = [key for key in ("choices", "messages", "output", "message") if is_chat(value.get(key))]
    if not chats and is_chat(value):
        return _chat(value, "assistant")
    if not chats and "object" in value and "choices" in value:
        return replied(value["choices"])
    if not (key := next(iter(chats or [key for key in _ANSWERS if not is_empty(value.get(key))]), "")):
        return _text("aside", value)
    rest = {name: own for name, own in value.items() if name not in (key, "mime_type", *_SETTINGS)}
    rest = {name: own for name, own in rest.items() if not (name in HISTORY and is_chat(own))}
    sources = [m for name in (*CONTEXT, "instructions") for m in context(rest.pop(name, None))]
    echoes = [m for name in ("input", *QUESTION) for m in _text("echo", rest.pop(name, None))]
    if chats or key == "body":
        rest = {name: own for name, own in rest.items() if has_prose(own) or name == "answer"}
    return sources + replied(value[key]) + echoes + _text("aside", rest)


def call(name: Any, arguments: Any) -> list[Message]:
    return _text("call", {str(name or "tool"): arguments}) or _text("call", name)


def is_chat(value: Any) -> bool:
    messages = [_unwrapped(each) for each in _listed(value)]
    return any(_role(each) or _is_tool_part(each) for each in messages if isinstance(each, dict))


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _text(role: Role, value: Any) -> list[Message]:
    return [Message(role, text)] if not is_empty(value) and (text := plain(value)) else []


def _unwrapped(message: Any) -> Any:
    if not isinstance(message, dict):
        return message
    inner = (message[key] for key in ("message", "kwargs", "data") if isinstance(message.get(key), dict))
    return next((each for each in inner if "role" in each or "content" in each), message)


def _role(message: dict[str, Any]) -> Role | None:
    name = plain_name(str(message.get("role") or message.get("type")))
    return ROLES.get(name) if any(key in message for key in (*_BODIES, *_CALLS)) else None


def _is_tool_part(part: dict[str, Any]) -> bool:
    return any(kind.fullmatch(str(part.get("type"))) for kind in (_CALL, _RESULT))


def _chat(value: Any, unknown: Role) -> list[Message]:
    said = [each for message in _listed(value) for each in _message(message, unknown)]
    return [part for each in said for part in (_apart(each.text) if each.role == "user" else [each])]


def _message(message: Any, unknown: Role) -> Iterator[Message]:
    message = _unwrapped(message)
    if not isinstance(message, dict) or not (role := _role(message)):
        strange = (
            unknown == "context" and isinstance(message, dict) and "role" in message and len(message) > 1
        )
        yield from _part("stranger" if strange else unknown, message)
        return
    yield from context(message.get("context"))
    for key, value in message.items():
        if key in _CITED or (key not in (*_BODIES, *_CALLS, "context", "name") and has_prose(value)):
            yield from _text("aside" if role == "assistant" else "context", value)
    said = [each for key in _BODIES for part in _listed(message.get(key)) for each in _part(role, part)]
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
    if labels := list(_QUESTION_LABEL.finditer(text)):
        question = re.split(r"(?<=\?)\s*\n|\n\s*\n|\n\W*\w+\W*:|</", text[labels[-1].end() :].lstrip())[
            0
        ].strip()
        question = _CONTEXT_LABEL.split(question)[0].strip()
        rest = text[: labels[-1].start()] + text[labels[-1].end() :].replace(question, "", 1)
    elif _CONTEXT_LABEL.search(text) or word_count(text) > LONGEST_QUESTION:
        asking = [each for each in sentences(text) if "?" in each]
        question, rest = " ".join(asking), text.replace("".join(asking[-1:]), "", 1)
    elif re.search(r"\n\s*\n", text):  # a paragraph may be the record, or the guess that a "yes" confirms
        question = rest = as_prose(text)
    else:
        return _text("user", text)
    return [Message("user", question), *_text("context", rest)]
