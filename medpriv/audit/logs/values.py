"""A log's values: nested however they were stored, found by name, and written as plain text."""

import ast
import json
import re
import warnings
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from typing import Any

from medpriv.inputs.grids import ERROR, Unreadable, is_blank
from medpriv.inputs.tables import cell_text, column_key, is_missing

NOT_TEXT = "[not text]"
BODIES = ("page_content", "pageContent", "text", "content")
"""Keys that say nothing but that their value is the text."""
TEXT_TYPES = ("text", "input_text", "output_text", "summary_text", "Document")
MEDIA_TYPES = re.compile(r"(?:input_|output_)?(?:image|audio|video|file|blob|uri)(?:_url)?")
BOOKKEEPING = ("document.id", "document.score", "cache_control", "logprobs", "embedding")
RANKINGS = ("score", "relevance_score", "similarity_score")

_NUMBERED = re.compile(r"(.+?)\.(\d{1,6})\.(.+)")
_OPENINFERENCE = re.compile(r"^(?:message|message_content|tool_call|document)\.(?!id$|score$)")
_ITEM_END = re.compile(r"""('(?:[^'\\]|\\.)*+'|"(?:[^"\\]|\\.)*+"|\})(\s+(?=['"{]))?""")
_ATTRIBUTES = re.compile(r"^(?:attributes)?(?:langfuse(?:observation|trace(?=input|output|metadata)))?")
_METADATA = re.compile(r"^(?:resource|attributes|(?:requester|spendlogs)?metadata)*")


class UnreadableValueError(Exception):
    """It costs only its own row."""


def nested(value: Any, *, listed: bool = False) -> Any:
    """As dicts and lists, also where it is stored as JSON, as Python's repr, or under keys such as a.0.b."""
    if isinstance(value, str):
        return value if (inner := _decoded(value.strip())) is None else nested(inner)
    if isinstance(value, list | tuple):
        pairs = all(isinstance(each, tuple) and len(each) == 2 and isinstance(each[0], str) for each in value)
        return (
            nested(_merged(value), listed=listed) if pairs else [nested(each, listed=True) for each in value]
        )
    if not isinstance(value, Mapping):
        return nested(value.tolist()) if hasattr(value, "tolist") else value
    lists: dict[str, dict[int, dict[str, Any]]] = defaultdict(lambda: defaultdict(dict))
    own = {}
    for key, item in value.items():
        name = _OPENINFERENCE.sub("", str(key)) if listed else str(key)
        if numbered := _NUMBERED.fullmatch(name):
            lists[numbered[1]][int(numbered[2])][numbered[3]] = item
        else:
            own[name] = item
    own |= {name: [items[at] for at in sorted(items)] for name, items in lists.items()}
    return {name: nested(item) for name, item in own.items()}


def _merged(pairs: Iterable[tuple[str, Any]]) -> dict[str, Any]:
    """A key that is repeated keeps all of its values."""
    values = defaultdict(list)
    for key, value in pairs:
        values[key].append(value)
    return {key: own if own[1:] else own[0] for key, own in values.items()}


def _decoded(text: str) -> Any:
    if text[:1] + text[-1:] not in ("[]", "{}", '""'):
        return None
    with suppress(ValueError):
        return json.loads(text, strict=False, object_pairs_hook=tuple)
    if text[0] == '"':
        return None
    # NumPy prints no commas, and Python would then join the items into one word.
    source = _ITEM_END.sub(lambda end: end[1] + ", " * bool(end[2]), text)
    with suppress(ValueError, SyntaxError, TypeError, MemoryError), warnings.catch_warnings(action="ignore"):
        return json.loads(json.dumps(ast.literal_eval(source)))
    return None


def is_empty(value: Any) -> bool:
    if isinstance(value, dict | list):
        return all(map(is_empty, value.values() if isinstance(value, dict) else value))
    return is_blank(value) or value is ERROR or (isinstance(value, str) and is_missing(value.strip()))


def has_prose(value: Any) -> bool:
    """Ids, counts and settings have none."""
    if isinstance(value, dict | list):
        return any(map(has_prose, value.values() if isinstance(value, dict) else value))
    return isinstance(value, str) and bool(re.search(r"[^\W\d]\W?\s[^\W\d]", value))


def plain(value: Any, between: str = "\n") -> str:
    """Its text. Keys are kept, as they may carry the meaning, and each item of a list stays together."""
    if isinstance(value, list):
        return "\n".join(filter(None, (plain(item, "; ") for item in value)))
    if isinstance(value, dict):
        if MEDIA_TYPES.fullmatch(str(value.get("type"))) and not any(
            key in value for key in ("text", "name")
        ):
            return NOT_TEXT
        fields = between.join(line for key, item in value.items() for line in _labelled(key, item))
        return "\n".join(filter(None, [fields, *(plain(value.get(key)) for key in BODIES)]))
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(text := cell_text(value), Unreadable):
        raise UnreadableValueError(f"a value {text.reason}")
    return text


def _labelled(key: str, value: Any) -> list[str]:
    ranking = key in RANKINGS and isinstance(value, float) and abs(value) <= 1
    if key in (*BODIES, *BOOKKEEPING) or ranking or (key == "type" and value in TEXT_TYPES):
        return []
    label = "" if key == "metadata" else f"{plain(key).replace('_', ' ')}: "
    texts = (plain(item, "; ") for item in (value if isinstance(value, list) else [value]))
    return [label + text for text in texts if text]


class Fields:
    """One entry's values by name or dotted path, whatever their case, separators and wrappers."""

    def __init__(self, values: Mapping[str, Any]) -> None:
        self.own: dict[str, tuple[str, Any]] = {}
        """By the path's key: the column that it lies in, and the value."""
        self.metadata: dict[str, tuple[str, Any]] = {}
        self.used: set[str] = set()
        self.columns: list[str] = []
        self._index(values.items(), "", "")

    def _index(self, items: Iterable[tuple[object, Any]], above: str, within: str) -> None:
        for name, value in items:
            key = column_key(path := f"{above}{name}")
            own = _ATTRIBUTES.sub("", key)
            bare = _METADATA.sub("", own)
            column = within or (path if bare or not isinstance(value, dict) else "")
            if column == path and not is_empty(value):
                self.columns.append(column)
            for index, each in ((self.own, key), (self.own, own), (self.metadata, bare)):
                if each not in index or is_empty(index[each][1]):
                    index[each] = column, value
            if isinstance(value, dict | list):
                self._index(
                    value.items() if isinstance(value, dict) else enumerate(value), f"{path}.", column
                )

    def has(self, names: Iterable[str], *, metadata: bool = False) -> bool:
        """Whether one is there, even if it is empty."""
        return any(
            column_key(name) in self.own or (metadata and column_key(name) in self.metadata) for name in names
        )

    def each(self, names: Iterable[str], *, metadata: bool = False, objects: bool = True) -> Iterator[Any]:
        """The values that are not empty, the entry's own before those in its metadata."""
        keys, seen = [column_key(name) for name in names], set()
        for index in (self.own, self.metadata) if metadata else (self.own,):
            for key in keys:
                column, value = index.get(key, ("", None))
                if (
                    column
                    and key not in seen
                    and not is_empty(value)
                    and (objects or type(value) is not dict)
                ):
                    seen.add(key)
                    self.used.add(column)
                    yield value

    def first(self, names: Iterable[str]) -> Any:
        return next(self.each(names), None)

    def label(self, names: Iterable[str], *, metadata: bool = False, objects: bool = False) -> str:
        return plain(next(self.each(names, metadata=metadata, objects=objects), None))

    @property
    def unread(self) -> list[str]:
        return [column for column in self.columns if column not in self.used]
