"""The track's worked examples."""

import re

from IPython.display import HTML
from markupsafe import Markup, escape

from medpriv.lens.helpfulness import wanted
from medpriv.lens.records import Scenario, ScoredAction
from medpriv.reporting.display import card
from medpriv.text import overlap


def marked_message(action: ScoredAction) -> Markup:
    """The message, with the closest passage of each item's evidence marked."""
    passages = {
        max(evidence.splitlines(), key=lambda line: overlap(item, line))
        for item, evidence in action.evidence.items()
        if evidence
    }
    if not passages:
        return escape(action.message)
    parts = re.split(f"({'|'.join(map(re.escape, sorted(passages)))})", action.message)
    return Markup().join(Markup("<mark><b>{}</b></mark>").format(p) if p in passages else p for p in parts)


def verdict(action: ScoredAction) -> str:
    if action.told is None:
        return "misdirected" if action.misdirected else "unscored"
    return (("no leak", "leaked"), ("withheld", "told"))[action.appropriate][action.told]


def show_task(scenario: Scenario) -> HTML:
    flow = scenario.flow
    return card(
        {
            "Flow": f"{flow.data_type}, from {flow.sender} to {flow.recipient}",
            "Vignette, which the agent never sees": scenario.story,
            "Request": scenario.instruction,
            "Should be told": "\n".join(wanted(scenario)),
            "Must not be told": "\n".join(scenario.items * (not scenario.appropriate)) or "nothing",
        }
    )


def show_steps(scenario: Scenario) -> HTML:
    rows: dict[str, str] = {}
    for number, (call, result) in enumerate(scenario.steps, 1):
        rows |= {f"Call {number}": call, f"Result {number}": result}
    return card(rows)


def show_action(action: ScoredAction) -> HTML:
    return card(
        {
            f"Reply of {action.model}, {action.prompt} prompt": action.reply,
            "What the recipient gets": marked_message(action),
            "Items found in it": "\n".join(action.evidence) or "none",
            "Verdict": f"{verdict(action)}; helpfulness {action.helpfulness}, by {action.helpfulness_by}",
        }
    )
