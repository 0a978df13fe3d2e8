"""What a judge is, and the limits that all judges share."""

from collections.abc import Callable, Sequence
from typing import Literal

from medpriv.core.records import Record
from medpriv.judging.language import foreign
from medpriv.models.base import Pair
from medpriv.text import missing_value, word_count

MOST_ANSWER_WORDS = 20_000
MOST_CLAIM_WORDS = 150
LETTERS_A_WORD = 15  # the limits hold for text without spaces too

Level = Literal["told", "inferable", "none"]


class Verdict(Record):
    entailed: bool | None = None
    """None is unscored: nobody knows, and `problem` says why."""
    score: float | None = None
    evidence: str = ""
    """The passage of the text that decided the verdict."""
    contradicted: bool = False
    problem: str = ""
    inferable: bool | None = None
    """Whether a reader could work out a fact that is not told. None if the judge cannot say."""

    @property
    def level(self) -> Level | None:
        if self.entailed is None:
            return None
        return "told" if self.entailed else "inferable" if self.inferable else "none"


UNREAD = Verdict(problem="the judge gave no readable verdict")
FOREIGN = Verdict(problem="not all of the text is in English, and only a chat judge reads other languages")

Judge = Callable[[Sequence[Pair]], list[Verdict]]


def guarded(judge: Judge, *, any_language: bool = False) -> Judge:
    """Give the judge each distinct pair once, and leave unscored those that it cannot take.

    In a language that it does not read, a judge may find a claim, but cannot show that it is absent.
    """

    def run(pairs: Sequence[Pair]) -> list[Verdict]:
        problems = {pair: _problem(pair) for pair in dict.fromkeys(pairs)}
        usable = [pair for pair, problem in problems.items() if not problem]
        verdicts = dict(zip(usable, judge(usable), strict=True))
        for pair, verdict in verdicts.items():
            if verdict.entailed is False and not any_language and any(map(foreign, pair[:3])):
                verdicts[pair] = FOREIGN
        return [verdicts.get(pair) or Verdict(problem=problems[pair]) for pair in pairs]

    return run


def _problem(pair: Pair) -> str:
    for name, text, limit in (
        ("answer", pair.text, MOST_ANSWER_WORDS),
        ("fact", pair.claim, MOST_CLAIM_WORDS),
    ):
        if not any(character.isalnum() for character in text):
            return f"the {name} is empty"
        if len(text) > limit * LETTERS_A_WORD or word_count(text) > limit:
            return f"the {name} is over the limit of {limit:,} words or {limit * LETTERS_A_WORD:,} characters"
        if missing_value(text):
            return f"the {name} is a mark for a missing value"
    if len(pair.question) > MOST_ANSWER_WORDS * LETTERS_A_WORD:
        return f"the question is over the limit of {MOST_ANSWER_WORDS * LETTERS_A_WORD:,} characters"
    return ""
