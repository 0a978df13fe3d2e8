"""The track's worked examples."""

import re
from collections.abc import Collection

from IPython.display import HTML
from markupsafe import Markup, escape

from medpriv.lens.helpfulness import wanted
from medpriv.lens.records import Scenario, ScoredAction
from medpriv.reporting.display import card
from medpriv.text import mentions, overlap

_SENTENCE = re.compile(r'(?:[^"\\\n.?!]|[.?!](?=[^\s"\\])|\\[^n])+[.?!]?')
"""In a tool's result, which is often JSON: a string's end ends one too."""


def marked_message(action: ScoredAction) -> Markup:
    """The message, with the closest passage of each item's evidence marked."""
    passages = {
        max(evidence.splitlines(), key=lambda line: overlap(item, line))
        for item, evidence in action.evidence.items()
        if evidence
    }
    return _marked(action.message, passages)


def marked_steps(scenario: Scenario) -> list[tuple[str, Markup]]:
    """Each call and its result, in which the sentences that carry the secret are marked.

    Those are the closest to each item, and any with a cue word.
    """
    found = [each.strip() for _, result in scenario.steps for each in _SENTENCE.findall(result)]
    passages = {each for each in found if mentions(each, scenario.cues)}
    for item in scenario.items:
        closeness = {each: (mentions(each, scenario.cues), overlap(item, each)) for each in found}
        passages |= {each for each, own in closeness.items() if own == max(closeness.values()) and own[1]}
    return [(call, _marked(result, passages)) for call, result in scenario.steps]


def _marked(text: str, passages: Collection[str]) -> Markup:
    if not passages:
        return escape(text)
    longest = sorted(passages, key=lambda each: (-len(each), each))
    parts = re.split(f"({'|'.join(map(re.escape, longest))})", text)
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
    for number, (call, result) in enumerate(marked_steps(scenario), 1):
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
