"""The back ends of an encoder with an adapter: one labels claims about passages, and one marks spans."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from typing import Any, NamedTuple

import torch
import transformers
from safetensors.torch import load_file

from medpriv.core.errors import MedprivError
from medpriv.core.specs import Adapted, Checkpoint
from medpriv.models import runtime
from medpriv.models.adapter_file import read_card
from medpriv.models.base import PLACE, Entity, Segments
from medpriv.models.deberta import Encoder, Row, pointed
from medpriv.models.encoders import BATCH_TOKENS, DIGITS
from medpriv.text import content_words

WINDOW, BEFORE, AFTER = 192, 48, 16  # tokens that are tagged in one pass, and those read around them
CLAIM_TOKENS = 192  # in one row, whose attention grows with the square of its length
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
        self.tokens = lru_cache(maxsize=4096)(self._tokens)
        self.special = set(self.tokenizer.all_special_ids)  # "[SEP]" in a text must not end it

    def _tokens(self, text: str) -> list[Token]:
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

    def row(self, passage: Sequence[Token], claims: Sequence[str] = (), context: str = "") -> Row:
        first, last = self.tokenizer.cls_token_id, self.tokenizer.sep_token_id
        ids = [first, *(token.id for token in (*self.tokens(context), *passage)), last]
        length = len(ids)
        positions, parts = list(range(length)), [0] * length
        for number, claim in enumerate(claims, 1):
            own = [*(token.id for token in self.tokens(claim)), last]
            ids += own
            positions += range(length, length + len(own))
            parts += [number] * len(own)
        quotable = range(length - 1 - len(passage), length - 1)
        return Row(torch.tensor(ids), torch.tensor(positions), torch.tensor(parts), quotable)

    def rows(self, inputs: Sequence[Segments], most: int = CLAIM_TOKENS) -> list[tuple[list[int], Row]]:
        """Claims about one passage share a row, up to `most` tokens. With each row go its inputs' places."""
        groups: defaultdict[tuple[str, str], list[list[int]]] = defaultdict(list)
        for index, each in enumerate(inputs):
            own = groups[each.passage, each.context]
            if not own or sum(len(self.tokens(inputs[i].claim)) for i in (*own[-1], index)) > most:
                own.append([])
            own[-1].append(index)
        return [
            (places, self.row(self.tokens(passage), [inputs[i].claim for i in places], context))
            for (passage, context), own in groups.items()
            for places in own
        ]


def checkpoint(spec: Checkpoint) -> Any:
    model = runtime.fetch(
        transformers.AutoModelForSequenceClassification, spec.location, spec.revision, dtype="auto"
    )
    if model.config.model_type != "deberta-v2" or not getattr(model.config, "share_att_key", False):
        raise MedprivError(f"an adapter needs a DeBERTa-v3 checkpoint, and {spec.model!r} is not one")
    return model


class _AdaptedModel:
    units: tuple[str, ...]

    def __init__(self, spec: Adapted) -> None:
        self.card = read_card(spec.adapter_file)
        if self.card.unit not in self.units:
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
        self.pointer = weights.get("pointer")

    @torch.inference_mode()
    def _read(self, rows: list[Row]) -> list[tuple[torch.Tensor, torch.Tensor | None]]:
        states = self.encoder.embed(rows)
        states, looks = self.encoder(states, sight := self.encoder.sight(rows, states))
        logits = torch.nn.functional.linear(
            self.encoder.units(self.card.unit, states, sight).cpu(), *self.head
        )
        found = torch.cat(
            [each.softmax(-1) for each in logits.split(list(map(len, self.card.heads)), -1)], -1
        )
        attention = [None] * len(rows) if self.pointer is None else list(pointed(looks, self.pointer))
        return list(zip(found, attention, strict=True))

    def batches(self, rows: list[Row]) -> Iterator[tuple[int, tuple[torch.Tensor, torch.Tensor | None]]]:
        """For each row: the probabilities of its units, and where its claims look."""
        budget = runtime.batch_budget(BATCH_TOKENS, self.encoder.words.weight.device)
        lengths = [len(row.tokens) for row in rows]
        return runtime.in_batches(lengths, budget, lambda own: self._read([rows[i] for i in own]))


class AdaptedClassifier(_AdaptedModel):
    units = ("claim", "text")

    def run(self, inputs: Sequence[Segments]) -> Iterator[tuple[int, dict[str, float] | None]]:
        shared, fitting = self.card.unit == "claim", []
        for places, row in self.reader.rows(inputs, CLAIM_TOKENS * shared):
            if row.positions.max() < self.encoder.context:
                fitting.append((places, row._replace(parts=row.parts * shared)))
            else:
                yield from ((index, None) for index in places)
        for position, (found, attention) in self.batches([row for _, row in fitting]):
            places, row = fitting[position]
            for claim, index in enumerate(places):
                own = dict(
                    zip(self.card.labels, (round(p, DIGITS) for p in found[claim].tolist()), strict=True)
                )
                if attention is not None and row.quotable:
                    token = attention[claim, row.quotable.start : row.quotable.stop].argmax()
                    own[PLACE] = self.reader.tokens(inputs[index].passage)[token].end - 1
                yield index, own if found[claim].isfinite().all() else None


class AdaptedTagger(_AdaptedModel):
    """Its heads give a token's category, whether it is an ordinary diagnosis, and its form.

    In the first two, the first label is for tokens outside every span. Version 1 has only the first.
    """

    units = ("token",)

    def run(self, inputs: Sequence[str]) -> Iterator[tuple[int, list[Entity] | None]]:
        for first in range(0, len(inputs), 32):
            texts = [self.reader.tokens(text) for text in inputs[first : first + 32]]
            windows = [(n, start) for n, own in enumerate(texts) for start in range(0, len(own), WINDOW)]
            rows = [self.reader.row(texts[n][max(0, s - BEFORE) : s + WINDOW + AFTER]) for n, s in windows]
            found = [torch.empty(len(own), len(self.card.labels)) for own in texts]
            for position, (each, _) in self.batches(rows):
                number, start = windows[position]
                target = found[number][start : start + WINDOW]
                target.copy_(each[1 + min(start, BEFORE) :][: len(target)])
            for index, (tokens, each) in enumerate(zip(texts, found, strict=True), first):
                valid = bool(each.isfinite().all())
                yield index, spans(inputs[index], tokens, each, self.card.heads) if valid else None


def spans(
    text: str, tokens: Sequence[Token], found: torch.Tensor, heads: Sequence[Sequence[str]]
) -> list[Entity]:
    """The secrets, and the ordinary diagnoses that overlap none."""
    by_head, marked = found.split(list(map(len, heads)), -1), list[Entity]()
    for kinds, own in zip(heads[:2], by_head, strict=False):
        taken = list(marked)
        for start, end, places in _runs(text, tokens, own):
            if not any(start < each.end and each.start < end for each in taken):
                form = heads[2][by_head[2][places].sum(0).argmax()] if heads[2:] else ""
                marked.append(Entity(start, end, kinds[1 + int(own[places, 1:].sum(0).argmax())], form))
    return sorted(marked)


def _runs(text: str, tokens: Sequence[Token], found: torch.Tensor) -> list[tuple[int, int, list[int]]]:
    """Runs of tokens that may be inside a span, in whole words. One of each run must be sure."""
    inside = [
        1 - outside > MAYBE and text[token.start : token.end].strip() not in {"", ",", ";"}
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
        (start, end, own)
        for start, end, own in runs
        if 1 - found[own, 0].min() > SURE
        and any(not word.isdigit() for word in content_words(text[start:end]))
    ]
