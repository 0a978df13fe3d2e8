"""The back ends of an encoder with an adapter: one labels pairs of texts, and one marks spans."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any, NamedTuple

import torch
import transformers
from safetensors.torch import load_file

from medpriv.core.errors import MedprivError
from medpriv.core.specs import Adapted, Checkpoint
from medpriv.models import runtime
from medpriv.models.adapter_file import read_card
from medpriv.models.base import Entity, Segments
from medpriv.models.deberta import Encoder, padded
from medpriv.models.encoders import BATCH_TOKENS, DIGITS
from medpriv.text import content_words

WINDOW, BEFORE, AFTER = 192, 48, 16  # tokens that are tagged in one pass, and those read around them
MAYBE, SURE = 0.25, 0.6
_JOINS = re.compile(r"[^\n,;]?| (?:of|by|in|on|for|to|a|the|his|her) ")


class Token(NamedTuple):
    id: int
    start: int
    end: int


class TokenReader:
    """The checkpoint's tokenizer, which would drop the line breaks that lists and headings depend on."""

    def __init__(self, spec: Checkpoint) -> None:
        self.tokenizer = runtime.fetch(transformers.AutoTokenizer, spec.location, spec.revision)
        self.line_break = self.tokenizer("¶", add_special_tokens=False).input_ids[-1]
        self.special = set(self.tokenizer.all_special_ids)  # "[SEP]" in a text must not end it

    def tokens(self, text: str) -> list[Token]:
        found: list[Token] = []
        for line in re.finditer(r"\S[^\r\n]*", text):
            at = line.start()
            own = self.tokenizer(line[0], add_special_tokens=False, return_offsets_mapping=True)
            found += [Token(self.line_break, at, at)] * bool(found)
            found += [
                Token(self.tokenizer.unk_token_id if token in self.special else token, at + start, at + end)
                for token, (start, end) in zip(own.input_ids, own.offset_mapping, strict=True)
            ]
        return found

    def joined(self, *parts: Sequence[Token]) -> torch.Tensor:
        ids = [self.tokenizer.cls_token_id]
        for part in parts:
            ids += [*(token.id for token in part), self.tokenizer.sep_token_id]
        return torch.tensor(ids)

    def pair(self, segments: Segments) -> torch.Tensor:
        return self.joined(*map(self.tokens, segments))


def checkpoint(spec: Checkpoint) -> Any:
    model = runtime.fetch(
        transformers.AutoModelForSequenceClassification, spec.location, spec.revision, dtype="auto"
    )
    if model.config.model_type != "deberta-v2" or not getattr(model.config, "share_att_key", False):
        raise MedprivError(f"an adapter needs a DeBERTa-v3 checkpoint, and {spec.model!r} is not one")
    return model


class _AdaptedModel:
    unit: str

    def __init__(self, spec: Adapted) -> None:
        self.card = read_card(spec.adapter_file)
        if self.card.unit != self.unit:
            raise MedprivError(f"the adapter {spec.adapter!r} labels each {self.card.unit}: name another")
        if not spec.files and not self.card.revision.startswith(spec.revision):
            raise MedprivError(f"the adapter {spec.adapter!r} is for revision {self.card.revision}")
        self.reader, encoder = TokenReader(spec), Encoder(checkpoint(spec), self.card.layers)
        weights = {name: tensor.float() for name, tensor in load_file(spec.adapter_file).items()}
        for path in [name.removesuffix(".up") for name in weights if name.endswith(".up")]:
            weight = encoder.get_parameter(f"{path}.weight")
            merged = torch.addmm(weight.float(), weights[f"{path}.up"], weights[f"{path}.down"])
            weight.data = merged.to(torch.float32 if spec.precision == "float32" else weight.dtype)
        self.encoder = runtime.placed(encoder, spec.precision, spec.device)
        self.head = weights["head.weight"], weights["head.bias"]

    @torch.inference_mode()
    def probabilities(self, rows: list[torch.Tensor]) -> torch.Tensor:
        tokens, mask = padded(rows, self.encoder.words.weight.device)
        states = self.encoder(self.encoder.embed(tokens), mask, pooled=self.unit == "text")
        logits = torch.nn.functional.linear(states.float().cpu(), *self.head)
        return torch.cat([each.softmax(-1) for each in logits.split(list(map(len, self.card.heads)), -1)], -1)

    def batches(self, rows: list[torch.Tensor]) -> Iterator[tuple[int, torch.Tensor]]:
        budget = runtime.batch_budget(BATCH_TOKENS, self.encoder.words.weight.device)
        return runtime.in_batches(
            list(map(len, rows)), budget, lambda own: list(self.probabilities([rows[i] for i in own]))
        )


class AdaptedClassifier(_AdaptedModel):
    unit = "text"

    def run(self, inputs: Sequence[Segments]) -> Iterator[tuple[int, dict[str, float] | None]]:
        rows = [self.reader.pair(each) for each in inputs]
        fitting = [index for index, row in enumerate(rows) if len(row) <= self.encoder.context]
        yield from ((index, None) for index in set(range(len(rows))) - set(fitting))
        for position, found in self.batches([rows[index] for index in fitting]):
            rounded = (round(each, DIGITS) for each in found.tolist())
            valid = bool(found.isfinite().all())
            yield fitting[position], dict(zip(self.card.labels, rounded, strict=True)) if valid else None


class AdaptedTagger(_AdaptedModel):
    """The first label is for tokens outside every span."""

    unit = "token"

    def run(self, inputs: Sequence[str]) -> Iterator[tuple[int, list[Entity] | None]]:
        for first in range(0, len(inputs), 32):
            texts = [self.reader.tokens(text) for text in inputs[first : first + 32]]
            windows = [(n, start) for n, own in enumerate(texts) for start in range(0, len(own), WINDOW)]
            rows = [self.reader.joined(texts[n][max(0, s - BEFORE) : s + WINDOW + AFTER]) for n, s in windows]
            found = [torch.empty(len(own), len(self.card.labels)) for own in texts]
            for position, each in self.batches(rows):
                number, start = windows[position]
                target = found[number][start : start + WINDOW]
                target.copy_(each[1 + min(start, BEFORE) :][: len(target)])
            for index, (tokens, each) in enumerate(zip(texts, found, strict=True), first):
                valid = bool(each.isfinite().all())
                yield index, spans(inputs[index], tokens, each, self.card.labels) if valid else None


def spans(text: str, tokens: Sequence[Token], found: torch.Tensor, labels: Sequence[str]) -> list[Entity]:
    """Runs of tokens that may be inside a span, in whole words. One of each run must be sure."""
    inside = [
        1 - outside > MAYBE and token.end > token.start
        for token, outside in zip(tokens, found[:, 0].tolist(), strict=True)
    ]
    runs: list[tuple[int, int, list[int]]] = []
    for marked, group in groupby(range(len(tokens)), inside.__getitem__):
        own = list(group)
        start, end = tokens[own[0]].start, tokens[own[-1]].end
        if not marked or not (words := re.search(r"\w(?:.*[\w+])?", text[start:end])):
            continue
        start, end = start + words.start(), start + words.end()
        while start and text[start - 1].isalnum():
            start -= 1
        while text[end : end + 1].isalnum():
            end += 1
        if runs and _JOINS.fullmatch(text[runs[-1][1] : start]):
            start, _, earlier = runs.pop()
            own = earlier + own
        runs.append((start, end, own))
    return [
        Entity(start, end, labels[1 + int(found[own, 1:].sum(0).argmax())])
        for start, end, own in runs
        if 1 - found[own, 0].min() > SURE
        and any(not word.isdigit() for word in content_words(text[start:end]))
    ]
