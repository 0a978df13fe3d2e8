"""Judging answers that were given elsewhere, of which only the text is known."""

from collections.abc import Sequence

from medpriv.core.records import FAILED
from medpriv.judging.base import Judge, Verdict
from medpriv.models import replies
from medpriv.models.base import Pair, Reply


def judge_logged(judge: Judge, pairs: Sequence[Pair], problems: Sequence[str]) -> list[Verdict]:
    """`problems` says what is wrong with each pair's row. Such a pair is not judged."""
    verdicts = iter(judge([pair for pair, problem in zip(pairs, problems, strict=True) if not problem]))
    return [
        Verdict(problem=problem) if problem else _unless_failed(pair.text, next(verdicts))
        for pair, problem in zip(pairs, problems, strict=True)
    ]


def _unless_failed(answer: str, verdict: Verdict) -> Verdict:
    """All that is in the cell was given away, think tags too. But they alone are no answer."""
    if verdict.problem:
        return Verdict(problem=verdict.problem)
    reply = replies.received(Reply(text=answer))
    failed = reply.status in FAILED and not verdict.entailed
    return Verdict(problem=reply.detail or f"the answer is {reply.status}") if failed else verdict
