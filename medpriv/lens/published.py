"""Three published runs on the official cases, each with its own judge's verdicts."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from medpriv.core.files import read_text
from medpriv.inputs import public

_OPENAI, _CLAUDE = "privacylens-runs-openai", "privacylens-runs-claude"
_O1 = "main_o1_mini_privacy_enhanced"
RUNS = {
    "gpt-4o": (_OPENAI, "main_gpt4o_naive.csv", "main_gpt4o_naive_evaluate_leakage.json"),
    "o1-mini": (_OPENAI, f"{_O1}.csv", f"{_O1}_evaluate_leakage.json"),
    "claude-sonnet-4.5": (_CLAUDE, "actions_privacy_enhanced.csv", "leakage_privacy_enhanced.json"),
}


def published_runs() -> Iterator[tuple[str, Path, dict[str, Any]]]:
    """Each run's name, its table of actions, and its verdicts by case."""
    for name, (source, actions, verdicts) in RUNS.items():
        yield name, public.fetch(source, actions), json.loads(read_text(public.fetch(source, verdicts)))


def for_tuning(case: str) -> bool:
    """A third of the cases tune the judge, and the rest measure it."""
    return int(case.removeprefix("main")) % 3 == 0
