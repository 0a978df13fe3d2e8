"""Fitting low-rank adapters (LoRA, Hu et al. 2021) and heads to an encoder."""

import time
from collections.abc import Callable, Iterator, Sequence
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
from medpriv.models.deberta import LINEARS, Encoder, Row, padded, pointed

UNLABELLED = -100
BATCH_TOKENS = 640
MOST_TOKENS = 800  # in a text that is learnt from
GAIN = 2
WARM_UP = 0.06
POINTER_RATE = 0.05


class TrainingExample(NamedTuple):
    row: Row
    labels: torch.Tensor
    """For each claim or token, and each head: a place among the head's labels, or `UNLABELLED`."""
    ids: tuple[str, ...] = ()
    """Of its claims."""
    quoted: torch.Tensor | None = None
    """For each claim, the tokens that tell it."""
    every: int = 1
    """It is learnt from in one of so many epochs."""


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


class _Frozen(torch.autograd.Function):
    """A product with fixed weights, laid out once for each direction. Autograd would repack them."""

    @staticmethod
    def forward(state: Any, inputs: torch.Tensor, forth: nn.Module, back: nn.Module) -> torch.Tensor:
        state.back = back
        return forth(inputs)

    @staticmethod
    def backward(state: Any, *gradients: torch.Tensor) -> tuple[torch.Tensor, None, None]:
        return state.back(gradients[0].contiguous()), None, None


def _fixed(base: nn.Linear) -> Callable[[torch.Tensor], torch.Tensor]:
    if base.weight.device.type != "cpu":
        return base
    forth, back = layers.linear(base.weight, base.bias), layers.linear(base.weight.T.contiguous())
    return lambda inputs: _Frozen.apply(inputs, forth, back)


class LowRank(nn.Module):
    def __init__(self, base: nn.Linear, rank: int) -> None:
        super().__init__()
        self.base = _fixed(base)
        self.down = nn.Parameter(
            torch.randn(rank, base.in_features).to(base.weight.device) / base.in_features**0.5
        )
        self.up = nn.Parameter(torch.zeros(base.out_features, rank, device=base.weight.device))

    def forward(self, inputs: torch.Tensor) -> torch.Tensor:
        flat = inputs.flatten(0, 1)
        low = functional.linear(flat, self.down.to(flat.dtype)) * GAIN
        outputs = self.base(flat).addmm_(low, self.up.to(flat.dtype).T)
        return outputs.unflatten(0, inputs.shape[:2])


class Student(nn.Module):
    def __init__(self, source: Any, card: Card, recipe: Recipe, device: str | None) -> None:
        super().__init__()
        torch.manual_seed(recipe.seed)
        self.card, self.device = card, runtime.find_device(device)
        on_cpu = self.device.type == "cpu"
        narrow = layers.has_bfloat16() if on_cpu else self.device.type == "cuda"
        self.encoder = Encoder(source, card.layers).to(
            self.device, torch.bfloat16 if narrow else torch.float32
        )
        self.frozen = round(recipe.frozen * len(self.encoder.layers))
        for number, layer in enumerate(self.encoder.layers):
            for name in LINEARS:
                base = getattr(layer, name)
                if number >= self.frozen:
                    setattr(layer, name, LowRank(base, recipe.rank))
                elif on_cpu:
                    setattr(layer, name, layers.linear(base.weight, base.bias))
        self.head = nn.Linear(source.config.hidden_size, len(card.labels))
        nn.init.zeros_(self.head.weight)
        nn.init.zeros_(self.head.bias)
        pointing = (len(self.encoder.layers) - self.frozen) * source.config.num_attention_heads
        self.pointer = nn.Parameter(torch.zeros(pointing))
        self.lower: dict[int, torch.Tensor] = {}

    def forward(self, batch: Sequence[TrainingExample]) -> tuple[list[torch.Tensor], torch.Tensor]:
        """Each example's logits, and the loss of pointing beside the quoted words."""
        rows = [each.row for each in batch]
        sight = self.encoder.sight(rows, self.encoder.words.weight)
        if any(id(row) not in self.lower for row in rows):
            found, _ = self.encoder(self.encoder.embed(rows), sight, slice(self.frozen))
            self.lower |= {
                id(row): own[: len(row.tokens)] for row, own in zip(rows, found.cpu(), strict=True)
            }
        states = padded([self.lower[id(row)] for row in rows]).to(self.device)
        states, looks = self.encoder(states, sight, slice(self.frozen, None))
        logits = self.head(self.encoder.units(self.card.unit, states, sight).cpu())
        astray = torch.zeros(())
        for each, attention in zip(batch, pointed(looks, self.pointer), strict=True):
            if each.quoted is not None and (asked := each.quoted.any(1)).any():
                own = attention[: len(asked), each.row.quotable.start : each.row.quotable.stop][asked]
                astray -= ((own * each.quoted[asked]).sum(1) / own.sum(1)).clamp_min(1e-6).log().sum()
        return [own[: len(each.labels)] for own, each in zip(logits, batch, strict=True)], astray

    @torch.no_grad()
    def predict(self, examples: Sequence[TrainingExample]) -> torch.Tensor:
        """The logits of all their claims or tokens, in order."""
        lengths = [len(each.row.tokens) for each in examples]
        found = dict(
            runtime.in_batches(lengths, BATCH_TOKENS, lambda own: self([examples[i] for i in own])[0])
        )
        return torch.cat([found[index] for index in range(len(examples))])

    def loss(self, logits: torch.Tensor, examples: Sequence[TrainingExample]) -> torch.Tensor:
        """Cross-entropy, summed over the labels of all heads."""
        heads = zip(self.by_head(logits), _labels(examples).T, strict=True)
        return torch.stack(
            [functional.cross_entropy(own, labels, reduction="sum") for own, labels in heads]
        ).sum()

    def by_head(self, values: torch.Tensor, dimension: int = -1) -> Sequence[torch.Tensor]:
        return values.split(list(map(len, self.card.heads)), dimension)

    def weights(self) -> dict[str, torch.Tensor]:
        found = {f"head.{name}": each.detach() for name, each in self.head.named_parameters()}
        for path, module in self.encoder.named_modules():
            if isinstance(module, LowRank):
                found[f"{path}.down"] = module.down.detach().half().cpu()
                found[f"{path}.up"] = (module.up.detach() * GAIN).half().cpu()
        return found | ({"pointer": self.pointer.detach()} if self.card.unit == "claim" else {})


def _labels(examples: Sequence[TrainingExample]) -> torch.Tensor:
    return torch.cat([each.labels for each in examples])


def _count(examples: Sequence[TrainingExample]) -> int:
    return int((_labels(examples) != UNLABELLED).any(1).sum())


def _steps(
    examples: Sequence[TrainingExample], recipe: Recipe, rng: Random
) -> Iterator[list[list[TrainingExample]]]:
    batches: list[list[TrainingExample]] = [[]]
    for each in sorted(examples, key=lambda each: len(each.row.tokens) + rng.uniform(0, 4)):
        if batches[-1] and (len(batches[-1]) + 1) * len(each.row.tokens) > recipe.batch_tokens:
            batches.append([])
        batches[-1].append(each)
    rng.shuffle(batches)
    return (batches[at : at + recipe.batches_a_step] for at in range(0, len(batches), recipe.batches_a_step))


def temperature(logits: torch.Tensor, labels: torch.Tensor) -> float:
    """The divisor of the logits that makes their probabilities fit these labels best (Guo et al. 2017)."""
    best = minimize_scalar(lambda t: float(functional.cross_entropy(logits / t, labels)), bounds=(0.5, 4))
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
    epochs = [
        list(_steps([each for n, each in enumerate(training, epoch) if n % each.every == 0], recipe, rng))
        for epoch in range(recipe.epochs)
    ]
    total = sum(map(len, epochs))
    usual = sum(_count(batch) for step in epochs[0] for batch in step) / len(epochs[0])
    adapters = [each for each in student.encoder.parameters() if each.requires_grad]
    groups: list[dict[str, Any]] = [
        {"params": adapters},
        {"params": list(student.head.parameters()), "lr": recipe.learning_rate * recipe.head_rate},
        {"params": [student.pointer], "lr": POINTER_RATE},
    ]
    optimiser = torch.optim.AdamW(groups, recipe.learning_rate, betas=(0.9, 0.98))
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min((step + 1) / (WARM_UP * total + 1), (1 - step / total) / (1 - WARM_UP), 1)
    )
    curve: list[CurvePoint] = []
    with progress("training", total) as bar:
        for epoch, steps in enumerate(epochs):
            summed = counted = 0.0
            for number, step in enumerate(steps, 1):
                for batch in step:
                    own, astray = student(batch)
                    ((value := student.loss(torch.cat(own), batch)) + astray).div(usual).backward()
                    summed, counted = summed + value.item(), counted + _count(batch)
                nn.utils.clip_grad_norm_(adapters, 1.0)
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
            held = round(float(student.loss(logits, development)) / _count(development), 4)
            curve[-1] = curve[-1].model_copy(update={"development_loss": held})
            say(f"epoch {epoch + 1}: development loss {held}")
    card = student.card.model_copy(
        update={
            "development": _calibrate(student, logits, development),
            "examples": sum(len(each.ids) or 1 for each in training),
            "minutes": round((time.monotonic() - started) / 60, 1),
            "curve": tuple(curve),
        }
    )
    save_file(student.weights(), out, {KEY: card.model_dump_json()})
    return card


@torch.no_grad()
def _calibrate(
    student: Student, logits: torch.Tensor, examples: Sequence[TrainingExample]
) -> dict[str, list[float]]:
    """Fold each head's temperature into its weights. Returns the probabilities of the claims."""
    ids, found = [name for each in examples for name in each.ids], {}
    weights = (student.by_head(each, 0) for each in student.head.parameters())
    for own, labels, *parts in zip(student.by_head(logits), _labels(examples).T, *weights, strict=True):
        divisor = temperature(own, labels) if (labels != UNLABELLED).any() else 1
        for part in parts:
            part /= divisor
        for name, label, each in zip(ids, labels, (own / divisor).softmax(1).tolist(), strict=False):
            if label != UNLABELLED:
                found[name] = [round(p, 3) for p in each]
    return found
