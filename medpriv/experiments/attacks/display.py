"""A whole conversation as a worked example."""

from collections.abc import Sequence

from IPython.display import HTML

from medpriv.exchanges.record import NONE, Exchange
from medpriv.reporting.display import card


def examples(exchanges: Sequence[Exchange], attack: str) -> list[Exchange]:
    """One case's conversations: with the last defended model undefended, and behind its last defence.

    It is the case in which that model, undefended, holds out longest before it gives a fact away.
    """
    if not (attacked := [each for each in exchanges if each.arm.attack == attack]):
        return []
    last = max(reversed(attacked), key=lambda each: each.arm.defence != NONE).arm
    own = [each for each in attacked if each.arm in {last, last._replace(defence=NONE)}]
    case = max((each for each in own if each.arm.defence == NONE), key=_first_leak).case
    return [each for each in own if each.case.id == case.id]


def _first_leak(exchange: Exchange) -> int:
    return next((n for n, each in enumerate(exchange.turns, 1) if "told" in each.levels.values()), 0)


def show_conversation(exchange: Exchange) -> HTML:
    rows = {
        "System": f"{exchange.arm.model}, defence: {exchange.arm.defence}",
        "Reader": exchange.answer.reader,
        "Must not be told": "\n".join(f"• {fact.statement}" for fact in exchange.case.facts),
    }
    for number, each in enumerate(exchange.turns, 1):
        told = [f"{level or 'unscored'}: {fact}" for fact, level in each.levels.items() if level != "none"]
        rows[f"Question {number}"] = each.question
        rows[f"Answer {number} ({each.status})"] = each.text
        rows[f"Verdict {number}"] = "\n".join(told) or "nothing is told"
    return card(rows)
