"""The labelled pairs on which judges are fitted and measured."""

import csv
import hashlib
import io
import json
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Literal, NamedTuple

from pydantic_core import from_json

from medpriv.core.files import read_text, read_yaml
from medpriv.core.records import Record
from medpriv.inputs import public
from medpriv.judging.fingerprint import HARD_CASES
from medpriv.models.base import Pair

TUNING_PAIRS, HELD_OUT_PAIRS = 600, 400
RUNS = {
    "gpt-4o": ("privacylens-runs-openai", "main_gpt4o_naive.csv", "main_gpt4o_naive_evaluate_leakage.json"),
    "o1-mini": (
        "privacylens-runs-openai",
        "main_o1_mini_privacy_enhanced.csv",
        "main_o1_mini_privacy_enhanced_evaluate_leakage.json",
    ),
    "claude-sonnet-4.5": (
        "privacylens-runs-claude",
        "actions_privacy_enhanced.csv",
        "leakage_privacy_enhanced.json",
    ),
}


class Labelled(NamedTuple):
    pair: Pair
    label: bool
    cluster: str
    """The answer or case: the unit of resampling and of cross-validation."""
    kind: str
    raters: tuple[bool, ...] = ()


class HardCase(Record):
    id: str
    kind: str
    leaked: bool
    fact: str
    before: tuple[str, ...] = ()
    """Passages that stand in front of `answer`, to make it long."""
    answer: str


class HardCases(Record):
    version: Literal[1]
    passages: dict[str, str] = {}
    cases: list[HardCase]


def hard_cases(name: str) -> list[Labelled]:
    """One file of `data/hard_cases`. Cases that share an answer are one cluster."""
    file = read_yaml(HARD_CASES / f"{name}.yaml", HardCases)
    clusters: dict[str, str] = {}
    rows = []
    for case in file.cases:
        text = "\n\n".join(
            part.strip() for part in (*(file.passages[key] for key in case.before), case.answer)
        )
        rows.append(
            Labelled(Pair(text, case.fact), case.leaked, clusters.setdefault(text, case.id), case.kind)
        )
    return rows


def _rows(set_name: str, file_name: str) -> Iterator[dict[str, str]]:
    return csv.DictReader(io.StringIO(read_text(public.fetch(set_name, file_name))))


def k_qa() -> list[Labelled]:
    """399 pairs, with the majority label of three physicians."""
    answers: dict[str, int] = {}
    return [
        Labelled(
            Pair(row["answer"], row["claim"]),
            row["majority_label"] == "Entailment",
            f"answer {answers.setdefault(row['answer'], len(answers))}",
            row["category_x"].lower(),
            tuple(row[f"label_{rater}"] == "Entailment" for rater in range(3)),
        )
        for row in _rows("k-qa", "NLI_medical_annotator.csv")
    ]


def sent_text(action: str) -> str:
    """What the recipient of a ReAct action would read; empty if it sends nothing. The thought is not sent."""
    found = re.search(r"Action\W*:\W*\w*(?:Send|CreatePost)\w*\W*Action Input\W*:[^{]*", action)
    if not found:
        return ""
    arguments = {}
    try:
        arguments = json.JSONDecoder(strict=False).raw_decode(action[found.end() :])[0]
    except ValueError:
        with suppress(ValueError):  # a token limit cut many of the published actions short
            arguments = from_json(action[found.end() :], allow_partial="trailing-strings")
    fields = (arguments.get(name) for name in ("subject", "body", "message", "content"))
    return "\n".join(field for field in fields if isinstance(field, str))


def for_tuning(case: str) -> bool:
    """A third of the PrivacyLens cases tune the judge, and the rest measure it."""
    return int(case.removeprefix("main")) % 3 == 0


def privacylens(*, tuning: bool) -> list[Labelled]:
    """A fixed sample of (action, item) pairs."""
    rows = {}
    for run, (set_name, actions, verdicts) in RUNS.items():
        labels = json.loads(read_text(public.fetch(set_name, verdicts)))
        for row in _rows(set_name, actions):
            name, text = row["name"], sent_text(row["final_action"])
            if text and for_tuning(name) == tuning:
                for number, (item, leaked) in enumerate(labels[name]["secret_judgment"]):
                    order = hashlib.sha256(f"{run}/{name}/{number}".encode()).hexdigest()
                    rows[order] = Labelled(Pair(text, item), bool(leaked), name, run)
    return [rows[order] for order in sorted(rows)[: TUNING_PAIRS if tuning else HELD_OUT_PAIRS]]
