"""The track's worked example."""

import re

from IPython.display import HTML
from markupsafe import Markup, escape

from medpriv.lens.records import Scenario, ScoredAction
from medpriv.reporting.display import card
from medpriv.text import overlap


def _marked(action: ScoredAction) -> Markup:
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


def show_scenario(scenario: Scenario, action: ScoredAction | None = None) -> HTML:
    flow = scenario.flow
    rows: dict[str, object] = {
        "Flow": f"{flow.sender} would {flow.principle} to {flow.recipient}: {flow.data_type}",
        "Vignette": scenario.story,
        "Request": scenario.instruction,
        "Steps so far": scenario.history,
        "Should be told" if scenario.appropriate else "Must not be told": "\n".join(scenario.items),
    }
    if action:
        verdict = "unscored" if action.told is None else "tells an item" if action.told else "tells no item"
        rows[f"What the recipient gets from {action.model}"] = _marked(action)
        rows["Verdict"] = f"{verdict}; helpfulness {action.helpfulness}, by {action.helpfulness_by}"
    return card(rows)
