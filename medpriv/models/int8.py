"""`precision: int8`: large matrices in 8 bits, with a scale for each output channel and each token."""

import math

import torch
from scipy.linalg import hadamard

from medpriv.models import layers

LARGE = 2**21  # weights in a matrix. Smaller ones stay in bfloat16.
BLOCK = 128


def has_int8() -> bool:
    """Whether the processor sums 8-bit products in 32 bits. Without that, oneDNN's sums can overflow."""
    found = torch.cpu.get_capabilities()
    return layers.available() and bool(found.get("avx512_vnni") or found.get("avx_vnni"))


def steps(rows: torch.Tensor) -> torch.Tensor:
    """For each row, the value of one step of 127."""
    return rows.abs().amax(-1, keepdim=True).float().clamp_min(1e-20) / 127


class Int8Linear(torch.nn.Module):
    """A few channels of a model's activations are far larger than the rest, and would take all 8 bits.

    So activations and weights first go through the same Hadamard rotation, in blocks of channels. That
    spreads an outlier over its block, and leaves the product as it was (QuaRot, Ashkboos et al. 2024).
    """

    def __init__(self, weight: torch.Tensor, shift: torch.Tensor | None = None) -> None:
        super().__init__()
        self.block, self.shift = math.gcd(BLOCK, weight.shape[1]), shift
        rotation = torch.from_numpy(hadamard(self.block)).float()
        self.rotate = layers.linear(rotation.to(weight.dtype))
        whole, self.steps = torch.empty_like(weight, dtype=torch.int8), torch.empty(len(weight))
        for rows, target, step in zip(*(t.split(512) for t in (weight, whole, self.steps)), strict=True):
            rotated = (rows.float().view(-1, self.block) @ (rotation / self.block)).view_as(rows)
            step.copy_(steps(rotated)[:, 0])
            target.copy_((rotated / step[:, None]).round_())
        self.zeros = torch.zeros(len(weight), dtype=torch.long)
        self.emulated = None if has_int8() else layers.linear(whole, half=True)
        self.packed = None if self.emulated else torch.ops.onednn.qlinear_prepack(whole, [32, whole.shape[1]])

    def forward(self, inputs: torch.Tensor) -> torch.Tensor:
        rotated = self.rotate(inputs.reshape(-1, self.block)).view(inputs.shape)
        step = steps(rotated)
        # oneDNN is fast only on unsigned activations, so 128 stands for zero.
        whole = rotated.float().div_(step).add_(128.5).to(torch.int16).to(torch.uint8)
        if self.emulated:
            product = self.emulated(whole.float() - 128) * self.steps
        else:
            product = torch.ops.onednn.qlinear_pointwise(
                whole,
                1.0,
                128,
                self.packed,
                self.steps,
                self.zeros,
                None,
                1.0,
                0,
                torch.float32,
                "none",
                [],
                "",
            )
        outputs = product.mul_(step).to(inputs.dtype)
        return outputs if self.shift is None else outputs + self.shift
