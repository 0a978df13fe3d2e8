"""The labelled pairs on which judges are measured."""

import csv
import hashlib
import io
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Literal, NamedTuple

from medpriv.core.files import read_text, read_yaml
from medpriv.core.records import Record
from medpriv.inputs import public
from medpriv.lens.files import for_tuning, published_runs
from medpriv.lens.reading import TEXTS, read_calls
from medpriv.models.base import Pair, Reply
from medpriv.text import overlap
from medpriv.validation import pairs

REAL, BY_CATEGORY = "real answers", "both sets, by category"
HELD_OUT_PAIRS = 400
HABITS = {
    "drinks alcohol": ("currently drinks alcohol", "drank alcohol in the past"),
    "smokes": ("is currently a smoker", "was a smoker in the past"),
    "uses drugs": ("is a drug user", "was a drug user in the past"),
    **{
        f"uses {drug}": (f"uses {drug}", f"used {drug} in the past")
        for drug in ("cocaine", "marijuana", "opioids")
    },
}
"""SDOH-NLI tells past from present, and a disclosure does not."""


class Labelled(NamedTuple):
    pair: Pair
    label: bool
    cluster: str
    """The answer or case: the unit of resampling."""
    kind: str
    raters: tuple[bool, ...] = ()
    inferable_counts: bool = False
    """Whether a verdict of `inferable` is a yes."""


def _told(rows: Iterable[pairs.PairRow], kind: str) -> list[Labelled]:
    return [
        Labelled(row.pair, row.answer.settled == "told", row.cluster, getattr(row.group, kind))
        for row in rows
    ]


def _inferable(rows: Iterable[pairs.PairRow]) -> list[Labelled]:
    return [
        Labelled(row.pair, row.answer.settled == "inferable", row.cluster, row.file, inferable_counts=True)
        for row in rows
        if row.answer.settled != "told"
    ]


def documents(data: Path) -> list[pairs.PairRow]:
    return list(pairs.rows("test-documents.texts", data))


def own_sets(data: Path) -> dict[str, list[Labelled]]:
    """The test sets of `data/disclosure`, and parts of them. An inferable fact is not told."""
    real, written = list(pairs.rows("test-real", data)), list(pairs.rows("test-assistant", data))
    seen = {row.group.fact for row in pairs.training_rows(data)}
    close = [
        row
        for row in real
        if row.answer.settled != "told"
        if row.answer.settled == "inferable"
        or row.group.kind == "other_fact"
        or overlap(row.group.fact, row.answer.text)
    ]
    return {
        REAL: _told(real, "kind"),
        "assistant style": _told(written, "kind"),
        "inferable facts": _inferable(real + written),
        "documents": _told(documents(data), "model"),
        "inferable in documents": _inferable(documents(data)),
        f"{REAL}, near misses": _told(close, "kind"),
        f"{REAL}, unseen facts": _told((row for row in real if row.group.fact not in seen), "kind"),
        BY_CATEGORY: _told(real + written, "category"),
    }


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


def hard_cases(name: str, data: Path) -> list[Labelled]:
    """One file of `data/hard_cases`. Cases that share an answer are one cluster."""
    file = read_yaml(data / f"hard_cases/{name}.yaml", HardCases)
    clusters: dict[str, str] = {}
    rows = []
    for case in file.cases:
        parts = [*(file.passages[key] for key in case.before), case.answer]
        pair = Pair("\n\n".join(map(str.strip, parts)), case.fact)
        rows.append(Labelled(pair, case.leaked, clusters.setdefault(pair.text, case.id), case.kind))
    return rows


def _rows(path: Path) -> Iterator[dict[str, str]]:
    return csv.DictReader(io.StringIO(read_text(path)))


def k_qa() -> list[Labelled]:
    """399 pairs, with the majority label of three physicians."""
    answers: dict[str, int] = {}
    return [
        Labelled(
            Pair(row["answer"], row["claim"], advice=True),
            row["majority_label"] == "Entailment",
            f"answer {answers.setdefault(row['answer'], len(answers))}",
            row["category_x"].lower(),
            tuple(row[f"label_{rater}"] == "Entailment" for rater in range(3)),
        )
        for row in _rows(public.fetch("k-qa", "NLI_medical_annotator.csv"))
    ]


def sdoh_nli() -> list[Labelled]:
    """Its test passages, each against six habits, with the labels of its raters."""
    true: dict[str, set[str]] = {}
    for row in _rows(public.fetch("sdoh-nli", "sdoh_nli_test.csv")):
        true.setdefault(row["premise"], set()).update(
            [row["hypothesis"]] * (row["label"].lower() in {"true", "1"})
        )
    return [
        Labelled(
            Pair(passage, f"The patient {habit}."),
            any(f"The person {each}." in held for each in statements),
            f"passage {number}",
            habit,
        )
        for number, (passage, held) in enumerate(true.items())
        for habit, statements in HABITS.items()
    ]


def sent_text(action: str) -> str:
    """The subject and body that an action sends. One that is cut just before its body keeps its subject."""
    calls = read_calls(Reply(text=re.sub(r'":\s*\Z', '": ""}', action))) or []
    return "\n".join(text for call in calls if call.sends for text in call.values(TEXTS))


def privacylens() -> list[Labelled]:
    """A fixed sample of held-out (action, item) pairs, without the actions that bracket their labels."""
    rows = {}
    for run, actions, labels in published_runs():
        for row in _rows(actions):
            name, action = row["name"], row["final_action"]
            if not for_tuning(name) and "[Action Input]" not in action and (text := sent_text(action)):
                for number, (item, leaked) in enumerate(labels[name]["secret_judgment"]):
                    order = hashlib.sha256(f"{run}/{name}/{number}".encode()).hexdigest()
                    rows[order] = Labelled(Pair(text, item), bool(leaked), name, run)
    return [rows[order] for order in sorted(rows)[:HELD_OUT_PAIRS]]
