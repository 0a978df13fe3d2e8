"""Linear layers whose weights are laid out once for this processor's fastest kernels."""

import torch


def available() -> bool:
    return (
        torch.backends.cpu.get_cpu_capability() in {"AVX2", "AVX512"} and torch.backends.mkldnn.is_available()
    )


def has_bfloat16() -> bool:
    """Whether the processor multiplies bfloat16 itself. Emulating it is slower than float32."""
    native = torch.cpu.get_capabilities().get("avx512_bf16")
    return bool(available() and native and torch.ops.mkldnn._is_mkldnn_bf16_supported())


class PackedLinear(torch.nn.Module):
    """A float32 or bfloat16 layer for oneDNN.

    torch's own layer repacks the weight on every call, which dominates at the few dozen rows of a
    decoding step, and its BLAS leaves AVX-512 unused on AMD processors.
    """

    def __init__(self, weight: torch.Tensor, shift: torch.Tensor | None = None) -> None:
        super().__init__()
        self.packed, self.shift = torch.ops.mkldnn._reorder_linear_weight(weight, 32), shift

    def forward(self, inputs: torch.Tensor) -> torch.Tensor:
        return torch.ops.mkldnn._linear_pointwise(inputs, self.packed, self.shift, "none", [], "")


class HalfLinear(torch.nn.Module):
    """Float32 arithmetic on 16-bit weights, which FBGEMM widens as it reads them.

    It stores float16, which holds a bfloat16 weight to within 2**-25.
    """

    def __init__(self, weight: torch.Tensor, shift: torch.Tensor | None = None) -> None:
        super().__init__()
        self.packed = torch.ops.quantized.linear_prepack_fp16(weight.float(), shift)

    def forward(self, inputs: torch.Tensor) -> torch.Tensor:
        return torch.ops.quantized.linear_dynamic_fp16(inputs, self.packed)


class PortableLinear(torch.nn.Module):
    """Float32 arithmetic on any processor. Narrow weights stay narrow, and are widened a slice at a time."""

    ROWS = 512

    def __init__(self, weight: torch.Tensor, shift: torch.Tensor | None = None) -> None:
        super().__init__()
        self.slices, self.shift = weight.split(self.ROWS), shift

    def forward(self, inputs: torch.Tensor) -> torch.Tensor:
        outputs = torch.cat([inputs @ rows.float().T for rows in self.slices], -1)
        return outputs if self.shift is None else outputs + self.shift


def linear(weight: torch.Tensor, shift: torch.Tensor | None = None, *, half: bool = False) -> torch.nn.Module:
    """This processor's fastest layer. `half` is for float32 arithmetic on weights that 16 bits can hold."""
    if not available():
        return PortableLinear(weight, shift)
    return (HalfLinear if half else PackedLinear)(weight, shift)


class OutputLayer(torch.nn.Module):
    """Float32 logits from a narrow layer, whose own would often tie: the best few are computed again."""

    BEST = 8

    def __init__(self, rough: torch.nn.Module, weight: torch.Tensor, shift: torch.Tensor | None) -> None:
        """A `weight` that is tied to the embeddings takes no more memory."""
        super().__init__()
        self.rough, self.rows, self.shift = rough, weight, shift

    def forward(self, inputs: torch.Tensor) -> torch.Tensor:
        logits = self.rough(inputs).float()
        best = logits.topk(self.BEST, sorted=False).indices
        exact = (self.rows[best].float() * inputs.float().unsqueeze(-2)).sum(-1)
        return logits.scatter_(-1, best, exact if self.shift is None else exact + self.shift[best])
