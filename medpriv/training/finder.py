"""The finder's examples, and how its adapter is trained. `data/secrets/README.md` gives the marks."""

import math
import re
from collections.abc import Collection, Sequence
from pathlib import Path

import torch

from medpriv.core.errors import MedprivError
from medpriv.core.files import read_header, read_records
from medpriv.core.records import Record
from medpriv.core.specs import Adapted
from medpriv.models.adapted import Token, TokenReader, checkpoint
from medpriv.models.adapter_file import Card
from medpriv.models.base import Entity
from medpriv.training.fit import MOST_TOKENS, UNLABELLED, Recipe, Student, TrainingExample, fit

RECIPE = Recipe(frozen=5 / 12, rank=12, epochs=3, learning_rate=9e-4, head_rate=4, batch_tokens=300)
DEPTH = 1 / 2  # of the layers: an NLI model's top ones keep little of the single words
FORMAT = ("medpriv marked records", 2)
OUTSIDE, DIAGNOSIS = "none", "diagnosis"
FORMS = ("has", "takes", "is", "attends", "does", "code", "other")
KEPT_BACK = 25  # one piece in so many is for calibration
_MARK = re.compile(r"\[\[(\w+)\|(?:(\w+)\|)?(.+?)\]\]")


class MarkedText(Record):
    id: str
    text: str


def unmarked(marked: str) -> tuple[str, list[Entity]]:
    text, *rest = _MARK.split(marked)
    spans = []
    for kind, form, words, after in zip(*(rest[at::4] for at in range(4)), strict=True):
        spans.append(Entity(len(text), len(text) + len(words), kind, form or ""))
        text += words + after
    return text, spans


def example(
    reader: TokenReader, marked: str, place: str, categories: Sequence[str], version: int
) -> TrainingExample:
    """Version 1 marked no diagnoses and no forms, so it teaches nothing of them."""
    text, spans = unmarked(marked)
    if unknown := {mark for span in spans for mark in span[2:]} - {*categories, DIAGNOSIS, *FORMS, ""}:
        raise MedprivError(f"{place} has the mark {min(unknown)!r}, which is no category or form")
    if len(tokens := reader.tokens(text)) > MOST_TOKENS:
        raise MedprivError(f"{place} is over {MOST_TOKENS} tokens")

    def labels(token: Token) -> list[int]:
        outside = Entity(0, 0, OUTSIDE)
        _, _, kind, form = next((s for s in spans if s.start < token.end and token.start < s.end), outside)
        return [
            0 if kind == DIAGNOSIS else categories.index(kind),
            int(kind == DIAGNOSIS) if version > 1 else UNLABELLED,
            FORMS.index(form) if form else UNLABELLED,
        ]

    ends = [UNLABELLED] * 3
    places = torch.tensor([ends, *map(labels, tokens), ends])
    return TrainingExample(reader.row(tokens), places, every=1 if version > 1 else 2)


def train(spec: Adapted, categories: Collection[str], data: Path, out: Path, recipe: Recipe = RECIPE) -> Card:
    reader, labels, examples = TokenReader(spec), (OUTSIDE, *categories), []
    for path in sorted(data.glob("secrets/train-*.jsonl")):
        version = read_header(path, *FORMAT)["version"]
        for number, piece in enumerate(read_records(MarkedText, path, *FORMAT), 1):
            examples.append(example(reader, piece.text, f"{path}, row {number}", labels, version))
    if len(examples) < 2:
        raise MedprivError("data/secrets has no marked records: copy that folder from a new `medpriv init`")
    source = checkpoint(spec)
    layers = math.ceil(DEPTH * source.config.num_hidden_layers)
    card = Card(
        revision=spec.revision, unit="token", heads=(labels, (OUTSIDE, DIAGNOSIS), FORMS), layers=layers
    )
    student = Student(source, card, recipe, spec.device)
    student.head.bias.data[[0, len(labels)]] = 4  # most words are outside every span
    training = [each for number, each in enumerate(examples) if number % KEPT_BACK]
    return fit(student, training, examples[::KEPT_BACK], recipe, out)
