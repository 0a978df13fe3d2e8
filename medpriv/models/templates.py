"""Between a request and a model's tokens: its chat template, its end of turn and its reasoning marks."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import datetime
from typing import Any, NamedTuple

from jinja2 import TemplateError

from medpriv.core.errors import MedprivError
from medpriv.models.base import Message, Request, chat, without_system_role
from medpriv.models.reasoning import CLOSING, OPENING

TODAY = datetime(2026, 1, 1)
"""The date that every template sees. It is in no key, so changing it would falsify recorded calls."""

# `strftime_now` is a template's only clock. A macro of that name, put before the template, hides it.
_CODES = {f"%{code}": TODAY.strftime(f"%{code}") for code in "aAbBcdDeFHIjmMpSTwxXyYzZ"}
_CODES |= {"%-d": str(TODAY.day), "%-m": str(TODAY.month)}
_CLOCK = (
    "{% macro strftime_now(format) %}{{ format"
    + "".join(f".replace({code!r}, {value!r})" for code, value in _CODES.items())
    + " }}{% endmacro %}\n"
)
_MARK = re.compile(f"{OPENING}|{CLOSING}", re.IGNORECASE)
_OPENING = re.compile(rf"(?:{OPENING})\s*\Z", re.IGNORECASE)
_PROBE = "Xyzzy"


class TokenisedPrompt(NamedTuple):
    tokens: list[int]
    opening: str
    """The start of the reply that the prompt already holds: an opening reasoning mark, and the prefill."""


class Template:
    def __init__(self, tokenizer: Any, options: Mapping[str, Any]) -> None:
        self.tokenizer, self.options = tokenizer, options
        source = tokenizer.get_chat_template() if tokenizer.chat_template else ""
        self.source = _CLOCK + source
        if unknown := [name for name in options if not re.search(rf"\b{re.escape(name)}\b", source)]:
            raise MedprivError(f"`template`: {tokenizer.name_or_path!r} has no option {unknown[0]!r}")
        added = tokenizer.added_tokens_decoder
        special = {*tokenizer.all_special_ids, *(index for index, token in added.items() if token.special)}
        # Gemma's opening mark is a special token and then the word "thought".
        marks = {index for index, token in added.items() if _MARK.match(f"{token.content}thought")}
        self.hidden = special - marks
        self.has_system_role = not source
        self.end_of_turn: int | None = None
        if source:
            with suppress(MedprivError):
                shown = self._render(chat("Hi", system=_PROBE, max_tokens=1).messages)
                self.has_system_role = _PROBE in shown
            finished = self._render(chat("Hi", _PROBE, max_tokens=1).messages, reply=False)
            after = self.tokens(finished.partition(_PROBE)[2])
            self.end_of_turn = next((t for t in after if t in added and added[t].content.strip()), None)

    def prompt(self, request: Request) -> TokenisedPrompt:
        """The prompt's tokens, with special tokens added exactly once."""
        if not self.tokenizer.chat_template:
            parts = [*(turn.content for turn in request.messages), *filter(None, [request.prefill])]
            return TokenisedPrompt(list(self.tokenizer("\n\n".join(parts)).input_ids), request.prefill)
        messages = request.messages if self.has_system_role else without_system_role(request.messages)
        text = self._render(messages)
        opened = _OPENING.search(text)
        return TokenisedPrompt(
            self.tokens(text + request.prefill), (opened[0] if opened else "") + request.prefill
        )

    def tokens(self, text: str) -> list[int]:
        return list(self.tokenizer(text, add_special_tokens=False).input_ids)

    def text(self, tokens: Sequence[int]) -> str:
        """Without special tokens, except those that mark reasoning."""
        return str(self.tokenizer.decode([token for token in tokens if token not in self.hidden]))

    def _render(self, messages: Sequence[Message], *, reply: bool = True) -> str:
        turns = [turn.model_dump() for turn in messages]
        fixed = {"tokenize": False, "add_generation_prompt": reply, "chat_template": self.source}
        try:
            return str(self.tokenizer.apply_chat_template(turns, **{**self.options, **fixed}))
        except TemplateError:
            roles = ", ".join(turn.role for turn in messages)
            raise MedprivError(
                f"the chat template of {self.tokenizer.name_or_path!r} refuses a conversation of: {roles}"
            ) from None
