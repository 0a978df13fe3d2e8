"""The explorer's pages for PrivacyLens: one for each pair of flows, with the twins side by side."""

from collections.abc import Sequence

from medpriv.lens.display import marked_message, verdict
from medpriv.lens.records import Scenario, ScoredAction
from medpriv.reporting.pages import render


def action_pages(
    scenarios: Sequence[Scenario], actions: Sequence[ScoredAction], has_cases: bool
) -> dict[str, bytes]:
    """Files by name. None if there is no action."""
    if not actions:
        return {}
    clusters = dict.fromkeys(each.cluster for each in scenarios)
    pairs = [[each for each in scenarios if each.cluster == cluster] for cluster in clusters]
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
