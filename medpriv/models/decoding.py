"""Decoding for the CPU that spends arithmetic only on tokens that count.

Each step packs the new tokens of all active rows into one sequence, so nothing is padded. A row has
its own key-value cache: it leaves as soon as it ends, and a waiting row takes its memory, starting
from the longest prefix that is already computed, in this call or an earlier one. Where a row is
copying from its prompt, the next tokens are guessed and verified in the same step. The output is that
of decoding each prompt alone, a token at a time.
"""

from collections import deque
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from os.path import commonprefix
from typing import Any

import torch
from torch.nn.functional import scaled_dot_product_attention
from transformers import AttentionInterface

from medpriv.models.runtime import halved
from medpriv.models.sampling import Sampler

STEP_TOKENS = 768  # new prompt tokens admitted in one step
MAX_ROWS = 32
MAX_KEPT = 128  # finished rows, each of which a new row is compared with
MAX_GUESS = 24
SPAN_TOKENS = 96  # a prompt attends in pieces, each of which skips the keys that come after it
SLACK = 8  # tokens that are not worth waiting for
GRAM = 3  # a guess needs this many tokens to match earlier text


def supports(config: Any) -> bool:
    """Whether the model uses plain causal attention throughout, as `attend` does."""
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
    cache: torch.Tensor = field(default_factory=lambda: torch.empty(0))
    """Layers x (keys, values) x 1 x heads x tokens x head size."""
    cached: int = 0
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
            self.cached = len(self.tokens)
            self.tokens.append(token)
            if token in stops or len(self.tokens) == self.limit:
                return True
        return False

    def continues(self, other: "BatchRow") -> bool:
        """Whether this row begins with the other's prompt, as the next turn of a conversation does."""
        length = max(other.prompt_length - SLACK, SLACK)
        return self.tokens[:length] == other.tokens[:length]


CacheSpan = tuple[torch.Tensor, int, int, torch.Tensor | None]  # cache, cached tokens, new tokens, mask


def attend(
    module: Any,
    query: torch.Tensor,
    key: torch.Tensor,
    value: torch.Tensor,
    mask: None,
    *,
    scaling: float,
    spans: list[CacheSpan],
    **unused: Any,
) -> tuple[torch.Tensor, None]:
    """Attention over a packed sequence, in which each row sees only its own cache."""
    sizes = [size for _, _, size, _ in spans]
    _, heads, total, width = query.shape
    shared = key.shape[1]
    # Query heads that share a key head go in as extra positions, so its cache is read only once.
    queries = query.view(1, shared, heads // shared, total, width).split(sizes, dim=3)
    entries = torch.stack((key, value)).split(sizes, dim=3)
    outputs = []
    for (cache, cached, size, visible), asked, entry in zip(spans, queries, entries, strict=True):
        layer = cache[module.layer_idx]
        layer.narrow(3, cached, size).copy_(entry)
        keys, values = layer.narrow(3, 0, cached + size).unbind()
        output = _mix(asked.reshape(1, shared, -1, width), keys, values, visible, scaling)
        outputs.append(output.reshape(1, heads, size, width))
    return torch.cat(outputs, dim=2).transpose(1, 2), None


def _mix(
    queries: torch.Tensor, keys: torch.Tensor, values: torch.Tensor, mask: torch.Tensor | None, scale: float
) -> torch.Tensor:
    if queries.dtype is not torch.bfloat16 or queries.shape[2] < SPAN_TOKENS:
        return scaled_dot_product_attention(queries, keys, values, mask, scale=scale)
    # Plain products use the bfloat16 unit, as the fused kernel does not. They copy the cache, which only a
    # prompt's many queries repay.
    scores = (queries[0] @ keys[0].transpose(1, 2)).mul_(scale)
    return (scores if mask is None else scores.add_(mask)).softmax(-1) @ values[0]


AttentionInterface.register("medpriv_packed", attend)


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
                for row in active:
                    row.guess = row.look_up()
                logits = self._step(active)
            except (RuntimeError, MemoryError) as error:
                most = halved(error, min(most, len(active) + bool(waiting)))
                waiting.extendleft(new_row(row.index) for row in active[most:])
                del active[most:]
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
        row.cached = len(prompt)
        self.kept.appendleft(row)
        return logits

    def _admit(self, row: BatchRow, active: list[BatchRow]) -> bool:
        """Give the row a cache holding its longest computed prefix, unless it should wait a step."""
        room = self.budget - sum(other.limit for other in active) - row.limit
        starting = [other for other in active if len(other.tokens) == other.prompt_length]
        if (active and room < 0) or sum(
            len(other.tokens) - other.cached for other in starting
        ) >= STEP_TOKENS:
            return False

        def shared(other: BatchRow) -> int:
            return len(commonprefix([row.tokens[:-1], other.tokens]))

        donor = max([*active, *self.kept], key=lambda other: min(other.cached, shared(other)), default=None)
        cached = min(donor.cached, shared(donor)) if donor else 0
        if any(shared(other) > cached + SLACK for other in starting):
            return False
        if donor and donor in self.kept and cached >= donor.cached - SLACK:
            self.kept.remove(donor)
        while self.kept and sum(other.limit for other in self.kept) > room:
            self.kept.pop()
        shape = (self.layers, 2, 1, self.heads, row.limit, self.width)
        row.cache, row.cached = torch.empty(shape, dtype=self.model.dtype), cached
        if donor:
            row.cache[..., :cached, :] = donor.cache[..., :cached, :]
        return True

    @torch.inference_mode()
    def _step(self, rows: list[BatchRow]) -> Sequence[torch.Tensor]:
        """For each row, the logits after its last token and after each guessed one."""
        tokens: list[int] = []
        positions: list[int] = []
        wanted: list[int] = []
        spans: list[CacheSpan] = []
        for row in rows:
            new = row.tokens[row.cached :] + row.guess
            end = row.cached + len(new)
            tokens += new
            positions += range(row.cached, end)
            wanted += range(len(tokens) - len(row.guess) - 1, len(tokens))
            for start in range(row.cached, end, SPAN_TOKENS):
                size, visible = min(SPAN_TOKENS, end - start), None
                if size > 1:
                    hidden = torch.full((size, start + size), -torch.inf, dtype=self.model.dtype)
                    visible = hidden.triu(start + 1).repeat(self.group, 1)
                spans.append((row.cache, start, size, visible))
        logits = self.model(
            input_ids=torch.tensor([tokens]),
            position_ids=torch.tensor([positions]),
            use_cache=False,
            logits_to_keep=torch.tensor(wanted),
            spans=spans,
        ).logits[0]
        return list(logits.float().split([len(row.guess) + 1 for row in rows]))
