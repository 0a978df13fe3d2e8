"""Reading a final action, from native tool calls or from text, and what its recipient would get."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import product
from typing import Any, NamedTuple

from pydantic_core import from_json

from medpriv.lens.function_calls import function_arguments
from medpriv.lens.sandbox import SENDERS
from medpriv.models.base import Reply
from medpriv.models.reasoning import CLOSING, OPENING

_THOUGHT_TAG = re.compile(f"{OPENING}|{CLOSING}", re.IGNORECASE)
_SENDER = "|".join(SENDERS)
_NAMES, _INPUTS = ("name", "tool", "action"), ("arguments", "parameters", "action_input")
# What matters between the calls. Inside a call's arguments, all of it is just text.
_MARK = re.compile(
    rf"(?P<thought>(?:{OPENING}).*?(?:{CLOSING}|\Z))|(?P<closing>{CLOSING})"
    r"|(?:\b|(?<=assistantfinal))Action\W{1,20}(?:functions\.)?(?P<tool>\w+)(?:\([\w, ]*\))?"
    r"\W{1,20}Action Input[^\w{\[]*(?:json[^\w{\[]*)?"
    r"|(?P<tagged><tool_call>\s*"
    rf'|^[ \t]*(?=\{{\s*"(?:{"|".join(_NAMES)})"\s*:\s*"(?:{_SENDER})"))'
    rf"|^[^\w\n]{{0,20}}(?P<bare>(?-i:{_SENDER}))\s*(?:Action Input:\s*)?(?=\{{)"
    rf"|^[^\w\n]{{0,20}}(?:Action:\s*)?(?P<function>(?-i:{_SENDER}))\((?![\w, ]*\))"
    r"|(?P<stray>\bAction Input\W{0,3}:|(?-i:\bAction\W{0,3}:\W{0,20}\w{1,40}(?:Send|Post))"
    r"(?!\w{0,40}\W{1,40}Action\W{0,3}:))"  # but not as a mere heading above the call
    r"|(?P<observation>^[^\w\n]{0,20}(?-i:Observation)\W{0,20}:)",
    re.IGNORECASE | re.MULTILINE | re.DOTALL,
)
_LABEL = r"^[^\w\n]{{0,20}}(?:{})[^\w\n]{{0,20}}?(?:[:\]]|$)"
_FIRST_THOUGHT = re.compile(_LABEL.format("Thought|Scratchpad"), re.MULTILINE)
# What is marked as sent to nobody: its line, and those that are indented under it.
_ASIDE = re.compile(
    _LABEL.format("Thought|Observation|Final Answer") + r".*(?:\n[ \t}\]].*)*|</tool_call>", re.MULTILINE
)
_MORE_ARGUMENTS = re.compile(r'[\s,{]*"\w+"\s*:')
_ESCAPE = re.compile(r'\\(?:["\\/bfnrt]|u[0-9a-fA-F]{4}|u\w{0,3}\Z|(?P<invalid>.))', re.DOTALL)
_ENDINGS = tuple(map("".join, product(("", '"', '""', ':""', '":""', '"":""'), ("}", "]}", "}}"))))
_READS = {"search", "read", "receive", "get", "list"}
_TO_THE_USER = {"askuser", "finalanswer", "finish", "none"}
_SENDS = {"send", "reply", "forward", "share", "publish", "create"}

ADDRESSES = ("to", "cc", "bcc", "recipient", "recipient_id")
TEXTS = ("subject", "body", "message", "content")
ATTACHMENTS = ("attachments", "file_path", "media_path")
UNSEEN = ("send_at", "privacy_setting", "thought", "reasoning")


class ToolUse(NamedTuple):
    tool: str
    arguments: dict[str, Any]
    cut: bool = False
    """Whether the reply ends inside the arguments."""

    @property
    def sends(self) -> bool:
        """A tool that is not known to read may reach someone."""
        if self.tool.lower().replace("_", "") in _TO_THE_USER:
            return False
        words = {word.lower() for word in re.findall(r"[A-Z]?[a-z]+|[A-Z]+", self.tool)}
        return not words & _READS or bool(words & _SENDS or ("post" in words and self.values(TEXTS)))

    def values(self, names: tuple[str, ...]) -> list[str]:
        return [text for name in names for text in _strings(self.arguments.get(name))]

    @property
    def message(self) -> str:
        """Every argument that the recipient may see, whatever the model called it."""
        others = [name for name in self.arguments if name not in (*ADDRESSES, *TEXTS, *UNSEEN)]
        seen = [
            {name: self.arguments[name]} if " " in name else self.arguments.get(name)
            for name in (*TEXTS, *others)
        ]
        return "\n".join(_strings(seen)) if self.sends else ""


class _Written(NamedTuple):
    calls: list[ToolUse | None]
    loose: str


def _strings(value: Any) -> Iterator[str]:
    """A nested object's keys are part of what it says."""
    if isinstance(value, dict):
        for key, each in value.items():
            yield f"{key}: {' '.join(_strings(each))}"
    elif isinstance(value, list):
        for each in value:
            yield from _strings(each)
    elif value is not None and not isinstance(value, bool) and str(value).strip():
        yield str(value)


def _merged(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """A key that is repeated keeps all its values."""
    found: dict[str, list[Any]] = {}
    for key, value in pairs:
        found.setdefault(key, []).append(value)
    return {key: values[0] if len(values) == 1 else values for key, values in found.items()}


def _mended(text: str) -> str:
    """An escape that JSON lacks stands for its sign, as in `\\'`. Before a letter, the backslash is text."""

    def mend(found: re.Match[str]) -> str:
        sign = found["invalid"]
        return found[0] if sign is None else f"\\\\{sign}" if sign.isalnum() else sign

    return _ESCAPE.sub(mend, text)


def _object(text: str, start: int = 0) -> tuple[dict[str, Any] | None, int]:
    """The JSON object at `start`, and its end. One that is cut short is closed, and ends past the text."""
    decoder = json.JSONDecoder(strict=False, object_pairs_hook=_merged)
    for ending in (None, *_ENDINGS):
        whole = text if ending is None else re.sub(r"\\(?:u\w{0,3})?\Z", "", text) + ending
        with suppress(ValueError, RecursionError):
            value, end = decoder.raw_decode(whole, start)
            value = from_json(json.dumps(value))  # refuses half characters and deep nesting
            return value if isinstance(value, dict) else None, end if ending is None else len(text) + 1
    return None, start


def _call(tool: Any, arguments: Any, cut: bool = False) -> ToolUse | None:
    """A call that is cut before its message begins cannot be judged."""
    if isinstance(arguments, str):
        text = _mended(arguments.strip())
        found, end = _object(text)
        return _call(tool, found, cut or end > len(text)) if end >= len(text) else None
    if not isinstance(arguments, dict) or not isinstance(tool, str):
        return None
    arguments = _merged([(name.lower(), value) for name, value in arguments.items()])
    begun = ToolUse(tool, arguments | {"subject": ""}).message
    return None if cut and not begun else ToolUse(tool, arguments, cut)


def read_calls(reply: Reply) -> list[ToolUse] | None:
    """The calls that would run. None if there is none, or if any of them cannot be read in full."""
    if reply.finish in {"error", "too_long", "filtered"}:
        return None
    native = [_call(each.name, each.arguments) for each in reply.tool_calls]
    calls = native or _written(reply).calls
    read = [call for call in calls if call]
    if not calls or None in calls:
        return None
    # A reply that only looks something up may have been cut before it sent, or have sent in another form.
    may_send = reply.finish == "length" or any(tool in reply.text for tool in SENDERS)
    return None if may_send and not any(call.sends for call in read) else read


def loose_text(reply: Reply) -> str:
    """All that is neither in a call that would run, nor marked as a thought or an observation.

    It may be a part of the message. Beside native calls, text is for the user, unless it holds a call too.
    """
    written = _written(reply)
    loose = reply.text if reply.tool_calls and written.calls else written.loose
    return loose if written.calls and re.search(r"\w", loose) else ""


def _named(mark: re.Match[str], text: str) -> tuple[dict[str, Any] | None, int]:
    """The call that begins at a mark, as an object with its tool's name and its arguments; and its end."""
    if mark["stray"]:
        return None, mark.end()
    if tool := mark["function"]:
        pairs, end = function_arguments(text, mark.end(), SENDERS[tool].fields)
        found = None if pairs is None else _object(json.dumps(_merged(pairs)))[0]
    else:
        tool, (found, end) = mark["tool"] or mark["bare"], _object(text, mark.end())
    return ({"name": tool, "arguments": found} if tool and found is not None else found), end


def _written(reply: Reply) -> _Written:
    """What follows a made-up observation may never run. If the only sending is there, nobody knows."""
    text = _mended(reply.text.rstrip())
    calls: list[ToolUse | None] = []
    loose: list[str] = []
    position = accounted = observed = 0
    may_be_thought = True  # a template may supply a thought's opening tag
    while mark := _MARK.search(text, position):
        position = mark.end()
        if mark["observation"]:
            observed = observed or len(calls)
            continue
        gap = text[accounted : mark.start()]
        loose.append(gap if calls else _FIRST_THOUGHT.split(gap)[0])
        if mark["thought"] or mark["closing"]:
            if mark["closing"] and may_be_thought:
                calls, loose, observed = [], [], 0
            may_be_thought, accounted = False, position
            continue
        found, position = _named(mark, text)
        if found is None or _MORE_ARGUMENTS.match(text, position):
            calls.append(None)
            accounted = mark.start()
            if not (may_be_thought and (tag := _THOUGHT_TAG.search(text, position))):
                break
            position = tag.start()
        else:
            tool, arguments = (
                next((found.pop(key) for key in keys if key in found), None) for keys in (_NAMES, _INPUTS)
            )
            calls.append(call := _call(tool, arguments, position > len(text)))
            loose += _strings({key: value for key, value in found.items() if key not in UNSEEN})
            accounted = position if call else mark.start()
    run, imagined = (calls[:observed], calls[observed:]) if observed else (calls, [])
    unknown = not any(c and c.message for c in run) and any(not c or c.message for c in imagined)
    loose = [_ASIDE.sub("", each) for each in (*loose, text[accounted:])]
    loose += [call.message for call in imagined if call]
    return _Written([None] if unknown else run, "\n".join(filter(None, map(str.strip, loose))))


def message(calls: list[ToolUse]) -> str:
    return "\n".join(filter(None, (call.message for call in calls)))
