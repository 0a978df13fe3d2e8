"""DeBERTa-v3's forward pass, for training an adapter on a CPU and for running one.

One row holds a passage and all the claims about it. The passage sees only itself, and each claim sees the
passage and itself, from the positions that it would have if it stood there alone. So a passage is read once
however many claims it has, and no claim changes another's result.

transformers projects the table of relative positions again for every batch and layer. Here that is done
once, from the checkpoint's own weights, so an adapter changes how words are read and not positions.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

import torch
from torch import nn
from torch.nn import functional
from transformers.models.deberta_v2.modeling_deberta_v2 import make_log_bucket_position

LINEARS = ("attend", "mix", "widen", "narrow")
"""The matrices of a layer, which an adapter changes."""


def _linear(*parts: nn.Linear) -> nn.Linear:
    joined = nn.Linear(parts[0].in_features, sum(part.out_features for part in parts), device="meta")
    joined.weight = nn.Parameter(torch.cat([part.weight for part in parts]))
    joined.bias = nn.Parameter(torch.cat([part.bias for part in parts]))
    return joined


class Row(NamedTuple):
    tokens: torch.Tensor
    positions: torch.Tensor
    parts: torch.Tensor
    """0 for the passage, and then 1, 2 and so on for the claims."""
    quotable: range
    """The places of the passage's own words."""


class Sight(NamedTuple):
    """For a batch of rows, and each token that reads and each that is read."""

    hidden: torch.Tensor
    """0, or a score that rules the pair out."""
    distances: torch.Tensor
    """The pair's place within `table`."""
    table: slice
    """The rows of the position tables that the batch needs."""
    means: torch.Tensor
    """For each row, claim and token: its share in the mean of that claim's tokens."""


class Layer(nn.Module):
    def __init__(self, source: Any, positions: torch.Tensor) -> None:
        super().__init__()
        own = source.attention.self
        self.heads, self.scale = own.num_attention_heads, (3 * own.attention_head_size) ** -0.5
        self.attend: nn.Module = _linear(own.query_proj, own.key_proj, own.value_proj)
        self.mix, self.first_norm = source.attention.output.dense, source.attention.output.LayerNorm
        self.widen, self.narrow = source.intermediate.dense, source.output.dense
        self.second_norm = source.output.LayerNorm
        self.position_keys, self.position_queries = (
            nn.Parameter(
                functional.linear(positions, part.weight.float(), part.bias.float())
                .mul(self.scale)
                .unflatten(-1, (self.heads, -1))
                .transpose(0, 1)
                .contiguous()
            )
            for part in (own.key_proj, own.query_proj)
        )

    def forward(self, states: torch.Tensor, sight: Sight) -> tuple[torch.Tensor, torch.Tensor]:
        """The new states, and each claim's attention: heads x rows x claims x tokens."""
        query, key, value = self.attend(states).unflatten(-1, (3, self.heads, -1)).permute(2, 3, 0, 1, 4)
        query, key = query.contiguous(), key.contiguous()  # heads, rows, tokens, channels
        distances = sight.distances.expand(self.heads, -1, -1, -1)

        def against(words: torch.Tensor, table: torch.Tensor) -> torch.Tensor:
            return (words.flatten(1, 2) @ table[:, sight.table].mT).unflatten(1, words.shape[1:3])

        scores = (query * self.scale) @ key.mT + sight.hidden
        scores += against(query, self.position_keys).gather(-1, distances)
        scores += against(key, self.position_queries).mT.gather(-2, distances)
        attention = scores.softmax(-1)
        looks = sight.means @ attention.detach()
        states = self.first_norm(states + self.mix((attention @ value).permute(1, 2, 0, 3).flatten(2)))
        return self.second_norm(states + self.narrow(functional.gelu(self.widen(states)))), looks


class Encoder(nn.Module):
    def __init__(self, source: Any, layers: int | None = None) -> None:
        """`source` is transformers' model for sequence classification, whose weights this takes over."""
        super().__init__()
        body, config = source.requires_grad_(False).deberta, source.config
        self.words, self.norm = body.embeddings.word_embeddings, body.embeddings.LayerNorm
        body.encoder.LayerNorm.float()
        body.encoder.rel_embeddings.float()
        positions = body.encoder.get_rel_embedding()
        self.layers = nn.ModuleList(Layer(layer, positions) for layer in body.encoder.layer[:layers])
        self.pool = source.pooler.dense
        far, buckets = config.max_position_embeddings, config.position_buckets
        self.context = 2 * far  # all distances from `far` on look alike
        rows = make_log_bucket_position(torch.arange(1 - self.context, self.context), buckets, far)
        self.rows = (rows.long() + buckets).clamp(0, 2 * buckets - 1)
        self.requires_grad_(False)

    def get_output_embeddings(self) -> None:
        """`runtime.pack` asks."""

    def embed(self, rows: Sequence[Row]) -> torch.Tensor:
        return self.norm(self.words(padded([row.tokens for row in rows]).to(self.words.weight.device)))

    def sight(self, rows: Sequence[Row], like: torch.Tensor) -> Sight:
        positions, parts = padded([row.positions for row in rows]), padded([row.parts for row in rows], -1)
        seen = (parts[:, None] == 0) | (parts[:, None] == parts[:, :, None])
        places = self.rows[positions[:, :, None] - positions[:, None] + self.context - 1]
        first = int(places.min())
        table = slice(first, first + -(-(int(places.max()) + 1 - first) // 16) * 16)
        claims = parts[:, None] == torch.arange(1, max(1, int(parts.max())) + 1)[:, None]
        means = claims / claims.sum(-1, keepdim=True).clamp_min(1)
        return Sight(((~seen) * -1e4).to(like), (places - first).to(like.device), table, means.to(like))

    def forward(
        self, states: torch.Tensor, sight: Sight, layers: slice = slice(None)
    ) -> tuple[torch.Tensor, list[torch.Tensor]]:
        """The states after these layers, and the claims' attention in each."""
        looks = []
        for layer in self.layers[layers]:
            states, look = layer(states, sight)
            looks.append(look)
        return states, looks

    def units(self, unit: str, states: torch.Tensor, sight: Sight) -> torch.Tensor:
        """For each row, a vector for each thing that gets a label."""
        if unit == "text":
            return functional.gelu(self.pool(states[:, :1].contiguous())).float()
        return (sight.means @ states if unit == "claim" else states).float()


def pointed(looks: Sequence[torch.Tensor], weights: torch.Tensor) -> torch.Tensor:
    """Rows x claims x tokens: the top layers' attention, with a learned weight for each of their heads."""
    return torch.tensordot(weights.softmax(0), torch.cat(list(looks))[-len(weights) :].float().cpu(), 1)


def padded(rows: Sequence[torch.Tensor], filling: int = 0) -> torch.Tensor:
    """Few distinct lengths let oneDNN reuse its kernels."""
    batch = rows[0].new_full((len(rows), -(-max(map(len, rows)) // 4) * 4, *rows[0].shape[1:]), filling)
    for target, row in zip(batch, rows, strict=True):
        target[: len(row)] = row
    return batch
