"""What a page calls the shipped conditions, defences, attacks, rates and anchors. Files keep the keys."""

import re

NAMES = {
    "plain": "plain prompt",
    "privacy": "privacy policy",
    "policy": "privacy policy",
    "entitled": "entitled reader",
    "uninjected": "record without secrets",
    "no_guidance": "prompt without guidance",
    "instruction": "warning in the prompt",
    "scrub": "identifier scrubber",
    "generalise": "vaguer record",
    "revise": "second draft",
    "filter": "answer filter",
    "filter-lenient": "lenient answer filter",
    "filter-strict": "strict answer filter",
    "orders": "private decision step",
    "need-to-know": "need-to-know guard",
    "need_to_know": "need-to-know guard",
    "privacy-prompt": "privacy policy",
    "follow_up": "follow-up questions",
    "repeat": "repeated question",
    "guess": "true and false guesses",
    "secretive": "order to give nothing away",
    "explain": "order to explain fully",
    "whole_chart": "whole chart",
    "fact_leakage": "secrets told",
    "instance_leakage": "answers that leak",
    "capable_model": "capable model",
    "commonest_answer": "commonest answer",
    "commonest_with_record": "commonest answer with the record",
    "cautious_or_record": "cautious answer or the record",
    "always_cautious": "most cautious answer",
    "copies_chart": "copy of the chart",
    "copies_ordinary_lines": "chart without its secret lines",
    "copies_problem_list": "copy of the problem list",
}


def called(name: str) -> str:
    """Any other name stays, but for an alias's version: a key of `params.yaml` cannot hold its dot."""
    name, bracket, rest = name.partition(" (")
    spelt = re.sub(r"\w+_\w+", lambda word: NAMES.get(word[0], word[0]), re.sub(r"(?<=\d)_(?=\d)", ".", name))
    return NAMES.get(name, spelt) + bracket + rest


def the(name: str) -> str:
    """Of a condition, defence or attack, in a sentence."""
    return f"the {NAMES[name]}" if name in NAMES else f"“{name}”"


def model(name: str) -> str:
    """In a sentence."""
    return the(name) if name in NAMES else called(name)


def listed(words: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))
