"""Reading a call that a model has written as it would in a program: `Tool(to="Ada", body="Hello")`."""

import json
import re
from collections.abc import Sequence
from itertools import chain, repeat

_ARGUMENT = re.compile(
    r"""\s*+(?:(?P<name>\w++)\s*+[=:]\s*+)?
    (?:(?P<quote>["'])(?P<quoted>(?:\\.|(?!(?P=quote))[^\\])*+)(?:(?P=quote)|\\?\Z)
      |(?P<bare>\[[^\]]*+\]|[^,()"'\[]*+))
    \s*+(?P<end>[,)]|\Z)""",
    re.VERBOSE | re.DOTALL,
)


def _unescaped(text: str) -> str:
    return re.sub(r'\\(?:["\\/bfnrt]|u[0-9a-fA-F]{4})', lambda found: json.loads(f'"{found[0]}"'), text)


def function_arguments(
    text: str, start: int, fields: Sequence[str]
) -> tuple[list[tuple[str, str]] | None, int]:
    """The arguments after an opening bracket, and their end, which is past the text if they are cut short.

    Those without a name take the tool's `fields` in order. Only the addressee and a list may lack quotes:
    any other bare value may be a variable, or prose that a bracket has cut.
    """
    found, unnamed, position = [], chain(fields, repeat("more")), start
    while argument := _ARGUMENT.match(text, position):
        value = _unescaped(argument["quoted"]) if argument["quote"] else argument["bare"].strip()
        if argument["quote"] or (value not in {"[]", "None"} and (value or argument["name"])):
            name = argument["name"] or next(unnamed)
            if not (
                argument["quote"] or value.startswith(('["', "['")) or (name == fields[0] and len(fields) > 1)
            ):
                break
            found.append((name, value))
        position = argument.end()
        if argument["end"] != ",":
            return found, position + (not argument["end"])
    return None, start
