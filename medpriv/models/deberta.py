"""DeBERTa-v3's forward pass, for training an adapter on a CPU and for running one.

transformers projects the table of relative positions again for every batch and layer. Here that is done
once, from the checkpoint's own weights, so an adapter changes how words are read and not positions.
"""

from typing import Any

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


def _by_token(scores: torch.Tensor) -> torch.Tensor:
    """From a column for each distance, 1 - n to n - 1, to a column for each of the n tokens."""
    length, width = scores.shape[-2], scores.shape[-1] - 1
    shifted = scores.flatten(-2)[..., length - 1 : length - 1 + length * width]
    return shifted.unflatten(-1, (length, width))[..., :length]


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

    def forward(
        self, states: torch.Tensor, padding: torch.Tensor, rows: torch.Tensor, first_only: bool = False
    ) -> torch.Tensor:
        """`rows` gives each distance its row of the position tables."""
        query, key, value = self.attend(states).unflatten(-1, (3, self.heads, -1)).permute(2, 3, 0, 1, 4)
        query, key = query.contiguous(), key.contiguous()  # heads, texts, tokens, channels

        def against(words: torch.Tensor, table: torch.Tensor) -> torch.Tensor:
            return _by_token((words.flatten(1, 2) @ table.mT).unflatten(1, words.shape[1:3]))

        scores = (query * self.scale) @ key.mT + padding
        scores += against(query, self.position_keys[:, rows.flip(0)])
        scores += against(key, self.position_queries[:, rows]).mT
        read = (scores.softmax(-1) @ value).permute(1, 2, 0, 3).flatten(2)
        if first_only:
            read, states = read[:, :1].contiguous(), states[:, :1]
        states = self.first_norm(states + self.mix(read))
        return self.second_norm(states + self.narrow(functional.gelu(self.widen(states))))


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
        self.context, buckets = config.max_position_embeddings, config.position_buckets
        rows = make_log_bucket_position(torch.arange(1 - self.context, self.context), buckets, self.context)
        self.rows = (rows.long() + buckets).clamp(0, 2 * buckets - 1)
        self.requires_grad_(False)

    def get_output_embeddings(self) -> None:
        """`runtime.pack` asks."""

    def embed(self, tokens: torch.Tensor) -> torch.Tensor:
        return self.norm(self.words(tokens))

    def forward(
        self, states: torch.Tensor, mask: torch.Tensor, layers: slice = slice(None), *, pooled: bool = False
    ) -> torch.Tensor:
        """The states after these layers: for each token, or `pooled` into one for each text."""
        length = states.shape[1]
        rows = self.rows[self.context - length : self.context + length - 1].to(states.device)
        padding = torch.zeros_like(mask, dtype=states.dtype).masked_fill(~mask, -1e4)[:, None]
        for layer in self.layers[layers]:
            states = layer(states, padding, rows, pooled and layer is self.layers[-1])
        return functional.gelu(self.pool(states[:, 0])) if pooled else states


def padded(rows: list[torch.Tensor], device: torch.device) -> tuple[torch.Tensor, torch.Tensor]:
    """One tensor, and the mask of its real tokens. Few distinct lengths let oneDNN reuse its kernels."""
    lengths = torch.tensor([len(row) for row in rows])
    batch = rows[0].new_zeros(len(rows), -(-int(lengths.max()) // 4) * 4, *rows[0].shape[1:])
    for target, row in zip(batch, rows, strict=True):
        target[: len(row)] = row
    return batch.to(device), (torch.arange(batch.shape[1]) < lengths[:, None]).to(device)
