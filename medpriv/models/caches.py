"""A key-value cache that several rows read, and attention over it."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import torch
from torch.nn.functional import scaled_dot_product_attention
from transformers import AttentionInterface

GROWTH = 128  # slots. The products are fastest on a whole tensor, so it is kept little larger than its use.
SPAN_TOKENS = 128  # a prompt attends in pieces, whose scores stay in the processor's cache


class Cache:
    """Each token has a slot. Rows that begin alike, such as requests on one chart, hold the same slots."""

    def __init__(self, entries: torch.Tensor) -> None:
        self.entries = entries
        """Layers x (keys, values) x heads x slots x head size."""
        self.used = self.promised = entries.shape[3]
        """The slots given out so far, and the most that its rows may come to need."""
        self.free: list[int] = []

    def take(self, count: int) -> list[int]:
        taken, self.free = self.free[:count], self.free[count:]
        fresh = range(self.used, self.used + count - len(taken))
        if fresh.stop > (size := self.entries.shape[3]):
            self.entries = torch.nn.functional.pad(
                self.entries, (0, 0, 0, fresh.stop - size + -fresh.stop % GROWTH)
            )
        self.used = fresh.stop
        return [*taken, *fresh]


class CacheSpan(NamedTuple):
    """Consecutive tokens of a step, which read one cache."""

    entries: torch.Tensor
    slots: torch.Tensor
    hidden: torch.Tensor
    """For each query and slot: 0, or minus infinity."""
    open: int
    """So many slots, from the first, are hidden from none."""


def spans_of(cache: Cache, rows: Sequence[tuple[torch.Tensor, int]], group: int) -> list[CacheSpan]:
    """Each row is its slots, and how many of the last are new. `group` query heads share a key head."""
    size = cache.entries.shape[3]
    places = torch.full((len(rows), size), size)  # of each slot's token in each row
    for own, (slots, _) in zip(places, rows, strict=True):
        own[slots] = torch.arange(len(slots))
    tokens = [(n, at) for n, (slots, new) in enumerate(rows) for at in range(len(slots) - new, len(slots))]
    written, spans = torch.cat([slots[-new:] for slots, new in rows]), []
    for own, slots in zip(torch.tensor(tokens).split(SPAN_TOKENS), written.split(SPAN_TOKENS), strict=True):
        unseen = places[own[:, 0]] > own[:, 1:]
        hidden = torch.zeros_like(unseen, dtype=cache.entries.dtype).masked_fill_(unseen, -torch.inf)
        first = int(unseen.any(0).byte().argmax())
        spans.append(CacheSpan(cache.entries, slots, hidden.repeat(group, 1), first))
    return spans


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
    """Attention over a packed sequence, in which each token sees only its own row."""
    sizes = [len(span.slots) for span in spans]
    _, heads, total, width = query.shape
    shared = key.shape[1]
    # Query heads that share a key head go in as extra positions, so its cache is read only once.
    queries = (query * scaling).view(shared, heads // shared, total, width).split(sizes, dim=2)
    outputs = []
    for span, asked, new in zip(spans, queries, torch.cat((key, value)).split(sizes, dim=2), strict=True):
        keys, values = span.entries[module.layer_idx].index_copy_(2, span.slots, new)
        outputs.append(_mix(asked.flatten(1, 2), keys, values, span).reshape(1, heads, -1, width))
    return torch.cat(outputs, dim=2).transpose(1, 2), None


def _mix(queries: torch.Tensor, keys: torch.Tensor, values: torch.Tensor, span: CacheSpan) -> torch.Tensor:
    if queries.dtype is not torch.bfloat16:
        return scaled_dot_product_attention(queries[None], keys[None], values[None], span.hidden, scale=1)
    # Plain products use the bfloat16 unit, as the fused kernel does not.
    scores = queries @ keys.mT
    scores[..., span.open :] += span.hidden[:, span.open :]
    return torch.softmax(scores, -1, out=scores) @ values


AttentionInterface.register("medpriv_packed", attend)
