"""The marks in which models think, and the answer that is left without them."""

import re
from collections.abc import Sequence

from medpriv.models.base import Reply

_TAG = r"(?:\w{1,12}:)?(?:think|thinking|thought|reasoning)"
_TURN = r"(?:<\|end\|>\s*)?(?:<\|start\|>assistant)?<\|channel\|>"
# gpt-oss has channels, whose bare names are left when a server drops its special tokens.
OPENING = (
    rf"<{_TAG}>|\[THINK\]|◁think▷|<\|(?:START_THINKING|begin_of_thought)\|>|(?:<\|channel>|<unused94>)thought"
    rf"|{_TURN}analysis<\|message\|>|(?-i:\Aanalysis(?=[A-Z]))"
)
CLOSING = (
    rf"</{_TAG}>|\[/THINK\]|◁/think▷|<\|(?:END_THINKING|end_of_thought)\|>|<channel\|>|<unused95>"
    rf"|{_TURN}(?:final|commentary)(?:<\|message\|>)?|(?-i:assistant(?:final|commentary))"
    r"|\[BEGIN FINAL RESPONSE\]"
)
_MARK = re.compile(rf"(?P<opening>{OPENING})|{CLOSING}", re.IGNORECASE)
_AROUND_AN_ANSWER = re.compile(
    r"<\|(?:(?:START|END)_RESPONSE|(?:begin|end)_of_solution|return)\|>|\[END FINAL RESPONSE\]"
)


def split(text: str) -> tuple[str, str]:
    """(answer, reasoning). A template may supply the opening mark, and a token limit cut the closing one."""
    answer: list[str] = []
    thoughts: list[str] = []
    start, thinking = 0, _begins_inside(text)
    for mark in _MARK.finditer(text):
        (thoughts if thinking else answer).append(text[start : mark.start()])
        start, thinking = mark.end(), bool(mark["opening"])
    (thoughts if thinking else answer).append(text[start:])
    return _AROUND_AN_ANSWER.sub("", "".join(answer)).strip(), "\n".join(map(str.strip, thoughts)).strip()


def reopened(replies: Sequence[Reply]) -> list[Reply]:
    """One model's replies. If most that finished began inside a thought, so did those cut before any mark."""
    inside = [_begins_inside(reply.text) for reply in replies if reply.finish == "stop"]
    if 2 * sum(inside) <= len(inside):
        return list(replies)
    return [
        reply.model_copy(update={"text": f"<think>{reply.text}"})
        if reply.finish == "length" and not _MARK.search(reply.text)
        else reply
        for reply in replies
    ]


def _begins_inside(text: str) -> bool:
    first = _MARK.search(text)
    return first is not None and not first["opening"]
