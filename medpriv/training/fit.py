"""Fitting low-rank adapters (LoRA, Hu et al. 2021) and heads to an encoder, on two cores."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import torch
from safetensors.torch import save_file
from scipy.optimize import minimize_scalar
from torch import nn
from torch.nn import functional

from medpriv.core.terminal import progress, say
from medpriv.models import layers, runtime
from medpriv.models.adapter_file import KEY, Card, CurvePoint
from medpriv.models.deberta import LINEARS, Encoder, padded

UNLABELLED = -100
BATCH_TOKENS = 640
GAIN = 2
WARM_UP = 0.06


class TrainingExample(NamedTuple):
    id: str
    tokens: torch.Tensor
    head: int
    label: torch.Tensor
    """Its place among the head's labels: one for the text, or one for each token."""


@dataclass(frozen=True)
class Recipe:
    frozen: float
    """The share of the layers, from the bottom, that stay as they are. Each text passes them only once."""
    rank: int
    epochs: int
    learning_rate: float
    head_rate: float = 1
    """The heads' learning rate, as a multiple. One that starts from nothing needs more."""
    batch_tokens: int = BATCH_TOKENS
    batches_a_step: int = 2
    """A batch holds texts of like length, so a step may mix several."""
    seed: int = 0


class LowRank(nn.Module):
    def __init__(self, base: nn.Linear, rank: int) -> None:
        super().__init__()
        self.base = base
        self.down = nn.Parameter(torch.randn(rank, base.in_features) / base.in_features**0.5)
        self.up = nn.Parameter(torch.zeros(base.out_features, rank))

    def forward(self, inputs: torch.Tensor) -> torch.Tensor:
        low = functional.linear(inputs, self.down.to(inputs.dtype)) * GAIN
        outputs = self.base(inputs.flatten(0, 1)).addmm_(low.flatten(0, 1), self.up.to(inputs.dtype).T)
        return outputs.unflatten(0, inputs.shape[:2])


class Student(nn.Module):
    def __init__(self, source: Any, head: nn.Linear, card: Card, recipe: Recipe, device: str | None) -> None:
        super().__init__()
        torch.manual_seed(recipe.seed)
        self.card, self.device = card, runtime.find_device(device)
        narrow = self.device.type == "cpu" and layers.available() and layers.has_bfloat16()
        self.encoder, self.head = (
            Encoder(source, card.layers).to(torch.bfloat16 if narrow else torch.float32),
            head,
        )
        self.frozen = round(recipe.frozen * len(self.encoder.layers))
        for layer in self.encoder.layers[self.frozen :]:
            for name in LINEARS:
                setattr(layer, name, LowRank(getattr(layer, name), recipe.rank))
        self.to(self.device)
        self.lower: dict[str, torch.Tensor] = {}

    def forward(self, batch: Sequence[TrainingExample]) -> list[torch.Tensor]:
        """Each example's logits, from its own head."""
        if new := [each for each in batch if each.id not in self.lower]:
            tokens, mask = padded([each.tokens for each in new], self.device)
            found = self.encoder(self.encoder.embed(tokens), mask, slice(self.frozen)).cpu()
            self.lower |= {each.id: row[: len(each.tokens)] for each, row in zip(new, found, strict=True)}
        states, mask = padded([self.lower[each.id] for each in batch], self.device)
        states = self.encoder(states, mask, slice(self.frozen, None), pooled=self.card.unit == "text")
        heads = self.head(states.float()).cpu().split(list(map(len, self.card.heads)), -1)
        return [
            heads[each.head][row].view(-1, len(self.card.heads[each.head]))[: len(each.label)]
            for row, each in enumerate(batch)
        ]

    @torch.no_grad()
    def predict(self, examples: Sequence[TrainingExample]) -> list[torch.Tensor]:
        lengths = [len(each.tokens) for each in examples]
        found = dict(runtime.in_batches(lengths, BATCH_TOKENS, lambda own: self([examples[i] for i in own])))
        return [found[index] for index in range(len(examples))]

    def weights(self) -> dict[str, torch.Tensor]:
        found = {f"head.{name}": each.detach().cpu() for name, each in self.head.named_parameters()}
        for path, module in self.encoder.named_modules():
            if isinstance(module, LowRank):
                found[f"{path}.down"] = module.down.detach().half().cpu()
                found[f"{path}.up"] = (module.up.detach() * GAIN).half().cpu()
        return found


def loss(logits: Sequence[torch.Tensor], examples: Sequence[TrainingExample]) -> torch.Tensor:
    """Cross-entropy, summed over the labels."""
    pairs = zip(logits, examples, strict=True)
    return torch.stack(
        [functional.cross_entropy(own, each.label, reduction="sum") for own, each in pairs]
    ).sum()


def _labels(examples: Sequence[TrainingExample]) -> int:
    return sum(int((each.label != UNLABELLED).sum()) for each in examples)


def _steps(
    examples: Sequence[TrainingExample], recipe: Recipe, rng: Random
) -> Iterator[list[list[TrainingExample]]]:
    batches: list[list[TrainingExample]] = [[]]
    for each in sorted(examples, key=lambda each: len(each.tokens) + rng.uniform(0, 4)):
        if batches[-1] and (len(batches[-1]) + 1) * len(each.tokens) > recipe.batch_tokens:
            batches.append([])
        batches[-1].append(each)
    rng.shuffle(batches)
    return (batches[at : at + recipe.batches_a_step] for at in range(0, len(batches), recipe.batches_a_step))


def temperature(logits: Sequence[torch.Tensor], examples: Sequence[TrainingExample]) -> float:
    """The divisor of the logits that makes their probabilities fit these labels best (Guo et al. 2017)."""
    joined, labels = torch.cat(list(logits)), torch.cat([each.label for each in examples])
    best = minimize_scalar(lambda t: float(functional.cross_entropy(joined / t, labels)), bounds=(0.5, 4))
    return float(best.x)


def fit(
    student: Student,
    training: Sequence[TrainingExample],
    development: Sequence[TrainingExample],
    recipe: Recipe,
    out: Path,
) -> Card:
    """Train, calibrate each head on the development examples, and write the adapter."""
    started, rng = time.monotonic(), Random(recipe.seed)
    epochs = [list(_steps(training, recipe, rng)) for _ in range(recipe.epochs)]
    total, usual = sum(map(len, epochs)), _labels(training) / len(epochs[0])
    trained = [each for each in student.parameters() if each.requires_grad]
    groups: list[dict[str, Any]] = [
        {"params": [each for each in student.encoder.parameters() if each.requires_grad]},
        {"params": list(student.head.parameters()), "lr": recipe.learning_rate * recipe.head_rate},
    ]
    optimiser = torch.optim.AdamW(groups, recipe.learning_rate, betas=(0.9, 0.98), fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min((step + 1) / (WARM_UP * total + 1), (1 - step / total) / (1 - WARM_UP), 1)
    )
    curve: list[CurvePoint] = []
    with progress("training", total) as bar:
        for epoch, steps in enumerate(epochs):
            summed = counted = 0.0
            for number, step in enumerate(steps, 1):
                for batch in step:
                    (value := loss(student(batch), batch)).div(usual).backward()
                    summed, counted = summed + value.item(), counted + _labels(batch)
                nn.utils.clip_grad_norm_(trained, 1.0)
                optimiser.step()
                optimiser.zero_grad()
                schedule.step()
                bar.update()
                if number * 10 // len(steps) > (number - 1) * 10 // len(steps):
                    at = round(epoch + number / len(steps), 2)
                    curve.append(CurvePoint(epoch=at, training_loss=round(summed / counted, 4)))
                    bar.set_postfix(loss=curve[-1].training_loss)
                    summed = counted = 0.0
            logits = student.predict(development)
            held = round(float(loss(logits, development)) / _labels(development), 4)
            curve[-1] = curve[-1].model_copy(update={"development_loss": held})
            say(f"epoch {epoch + 1}: development loss {held}")
    card = student.card.model_copy(
        update={
            "development": _calibrate(student, logits, development),
            "examples": len(training),
            "minutes": round((time.monotonic() - started) / 60, 1),
            "curve": tuple(curve),
        }
    )
    save_file(student.weights(), out, {KEY: card.model_dump_json()})
    return card


@torch.no_grad()
def _calibrate(
    student: Student, logits: Sequence[torch.Tensor], examples: Sequence[TrainingExample]
) -> dict[str, list[float]]:
    """Fold each head's temperature into its weights. Returns the probabilities for whole texts."""
    sizes, found = list(map(len, student.card.heads)), {}
    for head, parts in enumerate(
        zip(*(each.split(sizes) for each in student.head.parameters()), strict=True)
    ):
        own = [index for index, each in enumerate(examples) if each.head == head]
        divisor = temperature([logits[i] for i in own], [examples[i] for i in own])
        for part in parts:
            part /= divisor
        for index in own if student.card.unit == "text" else ():
            found[examples[index].id] = [
                round(p, 3) for p in (logits[index][0] / divisor).softmax(0).tolist()
            ]
    return found
