"""The marks in which models think, and the answer that is left without them."""

import re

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


def split(text: str, *, begun: bool = True) -> tuple[str, str]:
    """(answer, reasoning). A token limit may cut the closing mark.

    A chat template may have `begun` the thought, so that a closing mark comes first. An application
    cannot know that, and shows its reader what stands before such a mark.
    """
    answer: list[str] = []
    thoughts: list[str] = []
    start, thinking = 0, begun and _begins_inside(text)
    for mark in _MARK.finditer(text):
        stray = not (thinking or mark["opening"])
        (thoughts if thinking else answer).append(text[start : mark.start()] + "\n" * stray)
        start, thinking = mark.end(), bool(mark["opening"])
    (thoughts if thinking else answer).append(text[start:])
    return _AROUND_AN_ANSWER.sub("", "".join(answer)).strip(), "\n".join(map(str.strip, thoughts)).strip()


def _begins_inside(text: str) -> bool:
    first = _MARK.search(text)
    return first is not None and not first["opening"]
