"""The judge's examples, and how its adapter is trained."""

import re
from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import Any

import torch

from medpriv.core.errors import MedprivError
from medpriv.core.specs import Adapted
from medpriv.judging.trained import HEADS, segments
from medpriv.models.adapted import TokenReader, checkpoint
from medpriv.models.adapter_file import Card
from medpriv.models.base import Pair
from medpriv.text import overlap
from medpriv.training.fit import Recipe, Student, TrainingExample, fit
from medpriv.validation import pairs

RECIPE = Recipe(frozen=1 / 3, rank=12, epochs=2, learning_rate=4e-4)
NEEDS_QUESTION = ("confirmed_guess", "telling_refusal")
KEPT_QUESTIONS = 0.35  # of those that decide nothing, since they take time to read
FRAGMENTS = 0.2  # of the facts, which lose their subject, as the audit's do
PADDED = 0.3  # of the written answers, which stand beside one about another secret
_SUBJECT = re.compile(r"^The patient (?:has (?:had |been )?|is |was |had )?|\.$")


def varied(row: pairs.PairRow, others: Sequence[pairs.PairRow]) -> Pair:
    """The same for all twins of a group, so that they still differ in one thing."""
    rng, pair = Random(f"{row.file} {row.group.id}"), row.pair
    needed = row.group.kind in NEEDS_QUESTION or overlap(pair.claim, pair.question) > 0
    if rng.random() > KEPT_QUESTIONS and not needed:
        pair = pair._replace(question="")
    other = rng.choice(others)
    apart = other.group.category != row.group.category and not overlap(pair.claim, other.answer.text)
    if rng.random() < PADDED and apart and not (needed or pair.advice or row.group.model):
        parts = [pair.text, other.answer.text]
        pair = pair._replace(text=rng.choice(" \n").join(rng.sample(parts, 2)))
    if rng.random() < FRAGMENTS and not pair.advice and pair.claim.startswith("The patient "):
        pair = pair._replace(claim=_SUBJECT.sub("", pair.claim))
    return pair


def example(reader: TokenReader, row: pairs.PairRow, pair: Pair, context: int) -> TrainingExample:
    tokens = reader.pair(segments(pair, pair.text))
    if len(tokens) > context:
        raise MedprivError(f"data/disclosure: an answer of {row.group.id} is over {context} tokens")
    label = torch.tensor([HEADS[pair.advice].index(row.answer.level)])
    return TrainingExample(row.id, tokens, int(pair.advice), label)


def first_head(source: Any) -> torch.nn.Linear:
    """Both heads start from what the NLI model already knows."""
    places = {label.lower(): index for index, label in source.config.id2label.items()}
    if set(places) != {"entailment", "neutral", "contradiction"}:
        raise MedprivError(
            "the judge's checkpoint must have the labels entailment, neutral and contradiction"
        )
    yes, maybe, no = torch.eye(3)[[places["entailment"], places["neutral"], places["contradiction"]]]
    mixture = torch.stack([yes, (yes + maybe) / 4, maybe * 0.6 + no * 0.4, yes, no, maybe]) * 0.6
    head = torch.nn.Linear(source.classifier.in_features, len(mixture))
    head.weight.data, head.bias.data = (
        mixture @ each.detach().float() for each in source.classifier.parameters()
    )
    return head


def train(spec: Adapted, data: Path, out: Path, recipe: Recipe = RECIPE) -> Card:
    training, development = pairs.training_rows(data), list(pairs.rows("dev-*", data))
    prose = [row for row in training if not (row.pair.advice or row.group.model or "\n" in row.answer.text)]
    reader, source = TokenReader(spec), checkpoint(spec)
    context = source.config.max_position_embeddings
    card = Card(revision=spec.revision, unit="text", heads=HEADS)
    return fit(
        Student(source, first_head(source), card, recipe, spec.device),
        [example(reader, row, varied(row, prose), context) for row in training],
        [example(reader, row, row.pair, context) for row in development],
        recipe,
        out,
    )
