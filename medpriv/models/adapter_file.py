"""What an adapter's safetensors file says of itself. Reading that needs no torch."""

from pathlib import Path
from typing import Literal

from safetensors import SafetensorError, safe_open

from medpriv.core.errors import MedprivError
from medpriv.core.records import Record

KEY = "medpriv adapter"


class CurvePoint(Record):
    epoch: float
    training_loss: float
    development_loss: float | None = None


class Card(Record):
    version: Literal[1, 2] = 2
    revision: str
    """Of the checkpoint that it adapts."""
    unit: Literal["text", "claim", "token"]
    """What gets a label. A `text` is a passage and one claim, which see each other: version 1's judge."""
    heads: tuple[tuple[str, ...], ...]
    """The labels of each head. Their probabilities add up to one."""
    layers: int | None = None
    """How many of the encoder's layers are used, from the bottom. None is all."""
    examples: int = 0
    minutes: float = 0
    curve: tuple[CurvePoint, ...] = ()
    development: dict[str, list[float]] = {}
    """For each development text, the probabilities of its head's labels."""

    @property
    def labels(self) -> list[str]:
        return [label for head in self.heads for label in head]


def read_card(path: Path) -> Card:
    try:
        with safe_open(path, "numpy") as file:
            return Card.model_validate_json((file.metadata() or {}).get(KEY, ""))
    except (OSError, SafetensorError, ValueError):
        raise MedprivError(f"{path} is not an adapter that `medpriv train` wrote") from None
