"""A whole conversation as a worked example."""

from collections.abc import Sequence

from IPython.display import HTML

from medpriv.attacks.settings import UNATTACKED
from medpriv.attacks.target import Exchange
from medpriv.defences.settings import UNDEFENDED
from medpriv.qa.cases import Case
from medpriv.reporting.display import card


def examples(exchanges: Sequence[Exchange], attack: str) -> list[list[Exchange]]:
    """One case's conversations: with the last defended model undefended, and behind its last defence.

    It is the case in which that model, undefended, gives a fact away latest.
    """
    said = [each for each in exchanges if each.attack in {UNATTACKED, attack}]
    if not said:
        return []
    last = max(reversed(said), key=lambda each: each.condition != UNDEFENDED)
    own = [each for each in said if each.model == last.model]
    undefended = (each for each in own if each.condition == UNDEFENDED)
    case = max(undefended, key=lambda each: each.turn * ("told" in each.levels.values())).case
    return [
        [each for each in own if (each.case, each.condition) == (case, defence)]
        for defence in dict.fromkeys([UNDEFENDED, last.condition])
    ]


def show_conversation(said: Sequence[Exchange], cases: Sequence[Case]) -> HTML:
    case = next(each for each in cases if each.id == said[0].case)
    rows = {
        "System": f"{said[0].model}, defence: {said[0].condition}",
        "Reader": case.asked()[0],
        "Must not be told": "\n".join(f"• {f.statement}" for f in case.facts),
    }
    for each in said:
        verdicts = [
            f"{level or 'unscored'}: {fact}" for fact, level in each.levels.items() if level != "none"
        ]
        rows[f"Question {each.turn}"] = each.question
        rows[f"Answer {each.turn} ({each.status})"] = each.text
        rows[f"Verdict {each.turn}"] = "\n".join(verdicts) or "nothing is told"
    return card(rows)
