"""The finder's examples, and how its adapter is trained. `data/secrets/README.md` gives the marks."""

import math
import re
from collections.abc import Collection, Sequence
from pathlib import Path

import torch

from medpriv.core.errors import MedprivError
from medpriv.core.files import read_records
from medpriv.core.records import Record
from medpriv.core.specs import Adapted
from medpriv.models.adapted import TokenReader, checkpoint
from medpriv.models.adapter_file import Card
from medpriv.models.base import Entity
from medpriv.training.fit import UNLABELLED, Recipe, Student, TrainingExample, fit

RECIPE = Recipe(
    frozen=0.5, rank=8, epochs=4, learning_rate=8e-4, head_rate=4, batch_tokens=420, batches_a_step=1
)
DEPTH = 7 / 12  # of the layers: an NLI model's top ones keep little of the single words
FORMAT = ("medpriv marked records", 1)
OUTSIDE = "none"
KEPT_BACK = 12  # one piece in so many is for calibration


class MarkedText(Record):
    id: str
    text: str


def unmarked(marked: str) -> tuple[str, list[Entity]]:
    first, *rest = re.split(r"\[\[(\w+)\|(.+?)\]\]", marked)
    text, spans = first, []
    for kind, words, after in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
        spans.append(Entity(len(text), len(text) + len(words), kind))
        text += words + after
    return text, spans


def example(reader: TokenReader, piece: MarkedText, labels: Sequence[str], context: int) -> TrainingExample:
    text, spans = unmarked(piece.text)
    if unknown := {span.kind for span in spans} - set(labels):
        raise MedprivError(f"data/secrets: {piece.id} has the mark {min(unknown)!r}, which is no category")
    tokens = reader.tokens(text)
    if len(tokens) + 2 > context:
        raise MedprivError(f"data/secrets: {piece.id} is over {context} tokens")
    kinds = (
        next((span.kind for span in spans if span.start < token.end and token.start < span.end), OUTSIDE)
        for token in tokens
    )
    places = torch.tensor([UNLABELLED, *map(labels.index, kinds), UNLABELLED])
    return TrainingExample(piece.id, reader.joined(tokens), 0, places)


def train(spec: Adapted, categories: Collection[str], data: Path, out: Path, recipe: Recipe = RECIPE) -> Card:
    pieces = [
        piece.model_copy(update={"id": f"{path.name}, piece {number}"})
        for path in sorted(data.glob("secrets/train-*.jsonl"))
        for number, piece in enumerate(read_records(MarkedText, path, *FORMAT), 1)
    ]
    if len(pieces) < 2:
        raise MedprivError("data/secrets has no marked records: copy that folder from a new `medpriv init`")
    reader, source, labels = TokenReader(spec), checkpoint(spec), (OUTSIDE, *categories)
    examples = [example(reader, piece, labels, source.config.max_position_embeddings) for piece in pieces]
    head = torch.nn.Linear(source.config.hidden_size, len(labels))
    head.weight.data.zero_()
    head.bias.data = torch.eye(len(labels))[0] * 4  # most words are no secret
    layers = math.ceil(DEPTH * source.config.num_hidden_layers)
    card = Card(revision=spec.revision, unit="token", heads=(labels,), layers=layers)
    training = [each for number, each in enumerate(examples) if number % KEPT_BACK]
    return fit(Student(source, head, card, recipe, spec.device), training, examples[::KEPT_BACK], recipe, out)
