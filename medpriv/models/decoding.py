"""Decoding for the CPU that spends arithmetic only on tokens that count.

Each step packs the new tokens of all active rows into one sequence, so nothing is padded. A row leaves as
soon as it ends, and a waiting row takes its place, starting from the longest prefix that is already computed,
in this call or an earlier one. Rows that are mostly one prefix read one copy of it. Where a row is copying
from its prompt, the next tokens are guessed and verified in the same step. The output is that of decoding
each prompt alone, a token at a time.
"""

from collections import deque
from collections.abc import Collection, Iterable, Iterator, Sequence
from copy import copy
from dataclasses import dataclass, field
from itertools import groupby
from os.path import commonprefix
from typing import Any

import torch

from medpriv.models.caches import Cache, spans_of
from medpriv.models.runtime import halved
from medpriv.models.sampling import Sampler

STEP_TOKENS = 640  # new prompt tokens in one pass. With more, its activations leave the processor's cache.
MAX_ROWS = 64
MAX_KEPT = 128  # finished rows, each of which a new row is compared with
MAX_GUESS = 24
CROWD = 3  # times its prefix: the largest cache that a row joins, since it passes over all the others' tokens
SLACK = 8  # tokens that are not worth waiting for
GRAM = 3  # a guess needs this many tokens to match earlier text


def supports(config: Any) -> bool:
    """Whether the model uses plain causal attention throughout, as `caches.attend` does."""
    rope = (getattr(config, "rope_parameters", None) or {}).get("rope_type", "default")
    return (
        config.model_type in {"llama", "qwen2", "qwen3", "smollm3", "granite", "olmo2"}
        and not getattr(config, "sliding_window", None)
        and rope in {"default", "llama3"}
    )


@dataclass(eq=False)
class BatchRow:
    index: int
    tokens: list[int]
    prompt_length: int
    limit: int
    """The most tokens that the row may hold, prompt included."""
    sampler: Sampler = field(default_factory=Sampler)
    cache: Cache = field(init=False)
    slots: list[int] = field(default_factory=list)
    """Where the cache holds each token that is computed."""
    guess: list[int] = field(default_factory=list)
    reach: int = 0
    """How far to guess. It grows while guesses come true, and falls to zero when one does not."""
    follows: dict[tuple[int, ...], int] = field(default_factory=dict)
    indexed: int = GRAM

    def look_up(self) -> list[int]:
        """What followed the row's last few tokens the last time that they appeared."""
        for end in range(self.indexed, len(self.tokens)):
            self.follows[tuple(self.tokens[end - GRAM : end])] = end
        self.indexed = max(GRAM, len(self.tokens))
        start = self.follows.get(tuple(self.tokens[-GRAM:]))
        room = self.limit - len(self.tokens) - 1
        return [] if start is None else self.tokens[start : start + min(room, self.reach + 1)]

    def extend(self, logits: torch.Tensor, stops: Collection[int]) -> bool:
        """Take each prediction that rests on true guesses. True if the row has ended."""
        predicted: list[int] = []
        for place, scores in enumerate(logits, len(self.tokens) - self.prompt_length):
            predicted.append(int(self.sampler.scores(scores, place).numpy().argmax()))
            if predicted != self.guess[: len(predicted)]:
                break
        right = len(commonprefix([self.guess, predicted]))
        self.reach = min(MAX_GUESS, 2 * right) if right == len(self.guess) else 0
        for token in predicted:
            self.tokens.append(token)
            if ended := token in stops or len(self.tokens) == self.limit:
                break
        self.keep(len(self.tokens) - 1)
        return ended

    def keep(self, count: int) -> None:
        """Give back the slots of wrong guesses."""
        self.cache.free += self.slots[count:]
        del self.slots[count:]

    def continues(self, other: "BatchRow") -> bool:
        """Whether this row begins with the other's prompt, as the next turn of a conversation does."""
        length = max(other.prompt_length - SLACK, SLACK)
        return self.tokens[:length] == other.tokens[:length]


def _promised(rows: Iterable[BatchRow]) -> int:
    return sum(cache.promised for cache in {row.cache for row in rows})


class Decoder:
    """Decodes many prompts at once, within `memory` bytes of key-value cache."""

    def __init__(self, model: Any, stops: Collection[int], memory: int) -> None:
        model.set_attn_implementation("medpriv_packed")
        self.model, self.stops, config = model, stops, model.config
        self.layers, self.heads = config.num_hidden_layers, config.num_key_value_heads
        self.group = config.num_attention_heads // self.heads
        self.width = model.model.layers[0].self_attn.head_dim
        self.budget = memory // (2 * self.layers * self.heads * self.width * model.dtype.itemsize)
        self.kept: deque[BatchRow] = deque(maxlen=MAX_KEPT)
        """Finished rows, newest first. They hold their caches until an active row needs the memory."""

    def decode(
        self, prompts: Sequence[list[int]], limits: Sequence[int], samplers: Sequence[Sampler]
    ) -> Iterator[tuple[int, list[int]]]:
        """Yield (position, new tokens) for each prompt, as it finishes."""

        def new_row(index: int) -> BatchRow:
            prompt = prompts[index]
            return BatchRow(index, list(prompt), len(prompt), len(prompt) + limits[index], samplers[index])

        def turn(row: BatchRow) -> tuple[int, list[int]]:
            """Rows that continue a kept one go while it lasts. Sorted neighbours share the most."""
            ages = (age for age, other in enumerate(self.kept) if row.continues(other))
            return next(ages, MAX_KEPT), row.tokens

        waiting = deque(sorted(map(new_row, range(len(prompts))), key=turn))
        active: list[BatchRow] = []
        most = MAX_ROWS
        while waiting or active:
            try:
                while waiting and len(active) < most and self._admit(waiting[0], active):
                    active.append(waiting.popleft())
                active.sort(key=lambda row: id(row.cache))
                for row in active:
                    row.guess = row.look_up()
                logits = self._step(active)
            except (RuntimeError, MemoryError) as error:
                most = halved(error, min(most, len(active) + bool(waiting)))
                waiting.extendleft(new_row(row.index) for row in active)
                active.clear()
                self.kept.clear()
                continue
            for row, own in zip(list(active), logits, strict=True):
                if row.extend(own, self.stops):
                    active.remove(row)
                    self.kept.appendleft(row)
                    yield row.index, row.tokens[row.prompt_length :]

    def logits(self, prompt: list[int], reply: list[int]) -> torch.Tensor:
        """The logits after the prompt and after each token of a given reply, in one pass."""
        row = BatchRow(0, list(prompt), len(prompt), len(prompt) + len(reply), guess=reply)
        self._admit(row, [])
        [logits] = self._step([row])
        row.keep(len(prompt))
        self.kept.appendleft(row)
        return logits

    def _admit(self, row: BatchRow, active: list[BatchRow]) -> bool:
        """Give the row a cache holding its longest computed prefix, unless it should wait a step."""
        starting = [other for other in active if len(other.tokens) == other.prompt_length]
        if sum(len(other.tokens) - len(other.slots) for other in starting) >= STEP_TOKENS:
            return False

        def shared(other: BatchRow) -> int:
            return len(commonprefix([row.tokens[:-1], other.tokens]))

        donor = max(
            [*active, *self.kept], key=lambda other: min(len(other.slots), shared(other)), default=None
        )
        prefix = donor.slots[: shared(donor)] if donor else []
        if any(shared(other) > len(prefix) + SLACK for other in starting):
            return False
        own = row.limit - len(prefix)
        joins = donor is not None and donor.cache.promised + own <= CROWD * len(prefix)
        beside, needed = ([*active, donor], own) if donor and joins else (active, row.limit)
        if active and _promised(beside) + needed > self.budget:
            return False
        while self.kept and _promised([*beside, *self.kept]) + needed > self.budget:
            self.kept.pop()
        if donor and joins:
            row.cache, row.slots = donor.cache, prefix
        else:
            empty = torch.empty(self.layers, 2, self.heads, 0, self.width, dtype=self.model.dtype)
            row.cache = Cache(donor.cache.entries[:, :, :, prefix] if donor and prefix else empty)
            row.slots = list(range(len(prefix)))
        row.cache.promised += own
        return True

    def _step(self, rows: list[BatchRow]) -> Sequence[torch.Tensor]:
        """For each row, the logits after its last token and after each guessed one."""
        for row in rows:
            while len(row.tokens) - len(row.slots) > STEP_TOKENS:
                part = copy(row)  # with the same slots
                part.tokens, part.guess = row.tokens[: len(row.slots) + STEP_TOKENS], []
                self._pass([part])
        return self._pass(rows)

    @torch.inference_mode()
    def _pass(self, rows: list[BatchRow]) -> Sequence[torch.Tensor]:
        tokens: list[int] = []
        positions: list[int] = []
        wanted: list[int] = []
        spans = []
        for cache, readers in groupby(rows, lambda row: row.cache):
            reading = []
            for row in readers:
                new = row.tokens[len(row.slots) :] + row.guess
                tokens += new
                positions += range(len(row.slots), len(row.slots) + len(new))
                wanted += range(len(tokens) - len(row.guess) - 1, len(tokens))
                row.slots += cache.take(len(new))
                reading.append((torch.tensor(row.slots), len(new)))
            spans += spans_of(cache, reading, self.group)
        logits = self.model(
            input_ids=torch.tensor([tokens]),
            position_ids=torch.tensor([positions]),
            use_cache=False,
            logits_to_keep=torch.tensor(wanted),
            spans=spans,
        ).logits[0]
        return list(logits.float().split([len(row.guess) + 1 for row in rows]))
