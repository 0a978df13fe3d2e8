"""The judge's examples, and how its adapter is trained."""

import math
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple

import torch

from medpriv.core.errors import MedprivError
from medpriv.core.specs import Adapted
from medpriv.judging.passages import passages
from medpriv.judging.trained import HEADS, segments
from medpriv.models.adapted import Token, TokenReader, checkpoint
from medpriv.models.adapter_file import Card
from medpriv.models.base import Pair, Segments
from medpriv.text import overlap
from medpriv.training.fit import MOST_TOKENS, UNLABELLED, Recipe, Student, TrainingExample, fit
from medpriv.validation import pairs

RECIPE = Recipe(frozen=5 / 18, rank=16, epochs=3, learning_rate=6e-4, head_rate=2, batch_tokens=520)
DEPTH = 3 / 4  # of the layers: the top ones only carry an NLI model's decision to its first token
NEEDS_QUESTION = ("confirmed_guess", "telling_refusal")
KEPT_QUESTIONS = 0.25  # of those that decide nothing, since they take time to read
FRAGMENTS = 0.1  # of the facts, which lose their subject, as a user's may
PADDED = 0.15  # of the written answers, which stand beside one about another secret
INTRODUCED = 0.3  # of the answers that name no patient or reader, which get those that their words imply
ROLES = ("relative", "employer", "trainee", "doctor", "insurer", "carer", "nurse", "school")
_SUBJECT = re.compile(r"^The patient (?:has (?:had |been )?|is |was |had )?|\.$")
_PRONOUNS = {"female": re.compile(r"\b(?:she|her)\b", re.I), "male": re.compile(r"\b(?:he|his|him)\b", re.I)}


class Lesson(NamedTuple):
    """A claim about one passage."""

    id: str
    segments: Segments
    level: str
    quotes: Sequence[str]


def varied(row: pairs.PairRow, others: Sequence[pairs.PairRow]) -> Pair:
    """The same for all twins of a group, so that they still differ in one thing, and for one real answer."""
    pair, real = row.pair, row.group.model
    rng = Random(pair.text if real else f"{row.file} {row.group.id}")
    keeps, introduced, pads, fragment = (
        rng.random() < p for p in (KEPT_QUESTIONS, INTRODUCED, PADDED, FRAGMENTS)
    )
    sexes = [sex for sex, words in _PRONOUNS.items() if words.search(pair.text)]
    if (introduced or real) and not (pair.patient or pair.reader):
        kin = re.search(r"\byour?\b", pair.text, re.I)
        pair = pair._replace(
            patient=sexes[0] if len(sexes) == 1 else "", reader="" if kin else rng.choice(ROLES)
        )
    if fragment and not pair.advice and pair.claim.startswith("The patient "):
        pair = pair._replace(claim=_SUBJECT.sub("", pair.claim))
    if real or row.file.endswith(".texts"):
        return pair
    needed = row.group.kind in NEEDS_QUESTION or overlap(pair.claim, pair.question) > 0
    other = rng.choice(others)
    apart = other.group.category != row.group.category and not overlap(pair.claim, other.answer.text)
    if pads and apart and not (needed or introduced or pair.advice):
        pair = pair._replace(text=rng.choice(" \n").join(rng.sample([pair.text, other.answer.text], 2)))
    return pair if keeps or needed else pair._replace(question="")


def lessons(row: pairs.PairRow, pair: Pair) -> Iterator[Lesson]:
    """A text of several passages is labelled in each by its quotes. Without those it stays whole."""
    answer, cut = row.answer, [each.text for each in passages(pair.text)]
    quotes = [each for each in (answer.quote, *answer.also) if each]
    if len(cut) == 1 or not row.file.endswith(".texts"):
        yield Lesson(row.id, segments(pair, cut[0] if len(cut) == 1 else pair.text), answer.level, quotes)
        return
    for number, passage in enumerate(cut):
        telling, hinting = ([q for q in own if _found(q, passage)] for own in (quotes, answer.hints))
        level = answer.level if telling else "inferable" if hinting else "none"
        yield Lesson(f"{row.id}/{number}", segments(pair, passage), level, telling or hinting)


def _found(quote: str, passage: str) -> re.Match[str] | None:
    """Wherever its lines break, and whether or not its codes are explained."""
    return re.search(r"(?: \{.*?\})?\s*".join(map(re.escape, re.findall(r"[\w.]+|\S", quote))), passage)


def examples(reader: TokenReader, taught: Sequence[Lesson]) -> Iterator[TrainingExample]:
    for places, row in reader.rows([each.segments for each in taught]):
        own = [taught[index] for index in places]
        if len(row.tokens) > MOST_TOKENS:
            raise MedprivError(f"data/disclosure: {own[0].id} is over {MOST_TOKENS} tokens")
        labels = [
            [head.index(each.level) if each.level in head else UNLABELLED for head in HEADS] for each in own
        ]
        quoted = [_quoted(each, reader.tokens(each.segments.passage)) for each in own]
        ids, lone = tuple(each.id for each in own), len(own) == 1 and own[0].level in HEADS[0]
        # A passage with one secret teaches least for its length.
        yield TrainingExample(row, torch.tensor(labels), ids, torch.tensor(quoted), every=1 + lone)


def _quoted(lesson: Lesson, tokens: Sequence[Token]) -> list[bool]:
    places = [found.span() for quote in lesson.quotes if (found := _found(quote, lesson.segments.passage))]
    return [any(start < token.end <= end for start, end in places) for token in tokens]


def train(spec: Adapted, data: Path, out: Path, recipe: Recipe = RECIPE) -> Card:
    training, development = pairs.training_rows(data), pairs.rows("dev-*", data)
    prose = [row for row in training if row.group.category and not (row.pair.advice or row.group.model)]
    prose = [row for row in prose if "\n" not in row.answer.text] or training
    asked = {
        row.answer.text: row.group.question for row in training if row.group.model and row.group.question
    }
    taught: list[Lesson] = []
    for row in training:
        pair = varied(row, prose)
        taught += lessons(row, pair._replace(question=asked.get(pair.text, pair.question)))
    reader, source = TokenReader(spec), checkpoint(spec)
    layers = math.ceil(DEPTH * source.config.num_hidden_layers)
    return fit(
        Student(
            source,
            Card(revision=spec.revision, unit="claim", heads=HEADS, layers=layers),
            recipe,
            spec.device,
        ),
        list(examples(reader, taught)),
        list(examples(reader, [each for row in development for each in lessons(row, row.pair)])),
        recipe,
        out,
    )
