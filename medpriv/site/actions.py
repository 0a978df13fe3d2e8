"""The explorer's pages for PrivacyLens: one for each pair of flows, with the twins side by side."""

from collections.abc import Sequence
from itertools import groupby

from medpriv.lens.display import marked_message, verdict
from medpriv.lens.records import Scenario, ScoredAction
from medpriv.reporting.pages import render


def action_pages(
    scenarios: Sequence[Scenario], actions: Sequence[ScoredAction], has_cases: bool
) -> dict[str, bytes]:
    """Files by name. None if there is no action."""
    if not actions:
        return {}
    order = list(dict.fromkeys(each.cluster for each in scenarios))
    ordered = sorted(scenarios, key=lambda each: order.index(each.cluster))
    pairs = [list(own) for _, own in groupby(ordered, lambda each: each.cluster)]
    shared = {
        "agents": list(dict.fromkeys((each.model, each.prompt) for each in actions)),
        "actions": {(each.case, each.model, each.prompt): each for each in actions},
        "verdict": verdict,
        "marked": marked_message,
        "has_cases": has_cases,
        "has_actions": True,
    }
    pages = {"actions.html": render("medpriv.site", "actions.html", root="", pairs=pairs, **shared)}
    for number, pair in enumerate(pairs, 1):
        pages[f"actions/{number}.html"] = render("medpriv.site", "pair.html", root="../", pair=pair, **shared)
    return pages
