"""What every in-process model shares: loading, the device and batching."""

import ctypes
import mmap
import os
import platform
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any, TypeVar

import torch
import transformers

from medpriv.core.errors import MedprivError
from medpriv.core.specs import Checkpoint
from medpriv.models import int8, layers

T = TypeVar("T")
GLIBC = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None

# Huge pages for large tensors, where Linux offers them: far fewer page faults in weights and caches.
os.environ.setdefault("THP_MEM_ALLOC_ENABLE", "1")
# cuDNN plans attention anew for each length, which in decoding is each token.
torch.backends.cuda.enable_cudnn_sdp(False)


def find_device(wanted: str | None = None) -> torch.device:
    """The device of that name, or else the best one here."""
    present = [f"cuda:{index}" for index in range(torch.cuda.device_count())]
    present += ["mps", "cpu"] if torch.backends.mps.is_available() else ["cpu"]
    name = "cuda:0" if wanted == "cuda" else wanted or present[0]
    if name not in present:
        raise MedprivError(f"`device: {wanted}` is not on this machine, which has: {', '.join(present)}")
    return torch.device(name)


def fetch(loader: Any, name: str, revision: str | None, **options: Any) -> Any:
    """`from_pretrained`, quietly, with an error that names the model."""
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    try:
        return loader.from_pretrained(name, revision=revision, **options)
    except (OSError, ValueError) as error:
        raise MedprivError(f"cannot load the model {name!r}: {error}") from error


def tokenizer(spec: Checkpoint, **options: Any) -> Any:
    """The same tokenizer whether or not mistral-common is installed, whose own has no chat template."""
    found = fetch(transformers.AutoTokenizer, spec.location, spec.revision, mistral_format=False, **options)
    if type(found).__name__ == "MistralCommonBackend":  # the checkpoint asks for it by name
        return fetch(transformers.TokenizersBackend, spec.location, spec.revision, **options)
    return found


# Architectures that only ever call their linear layers, and never read the weights directly.
PACKABLE = frozenset({
    "llama", "qwen2", "qwen3", "smollm3", "granite", "olmo2", "mistral", "gemma2", "gemma3_text", "phi3",
    "bert", "roberta", "deberta-v2",
})  # fmt: skip


def load(loader: Any, spec: Checkpoint) -> Any:
    """A model on its device, ready for inference."""
    name, revision, precision = spec.location, spec.revision, spec.precision
    place = find_device(spec.device or ("cpu" if precision == "int8" else None))
    kind = fetch(transformers.AutoConfig, name, revision).model_type
    if _packs(place, precision) and kind in PACKABLE:
        return pack(fetch(loader, name, revision, dtype="auto").eval(), precision)
    if precision == "int8":
        raise MedprivError(
            f"cannot run {name!r} with `precision: int8`, which needs `device: cpu` "
            f"and one of these architectures: {', '.join(sorted(PACKABLE))}"
        )
    if _packs(place, precision) and precision == "bfloat16" and not layers.has_bfloat16():
        precision = "float32"  # torch would emulate bfloat16, far more slowly
    return fetch(loader, name, revision, dtype=getattr(torch, precision)).eval().to(place)


def placed(model: Any, precision: str, device: str | None) -> Any:
    """The same for a model that is already built, and that can be packed."""
    place = find_device(device or ("cpu" if precision == "int8" else None))
    if _packs(place, precision):
        return pack(model, precision)
    if precision == "int8":
        raise MedprivError("`precision: int8` needs `device: cpu`")
    return model.to(place, torch.float32 if place.type == "cpu" else getattr(torch, precision))


def _packs(place: torch.device, precision: str) -> bool:
    """int8 decides a model's replies, so a processor without the fast layers does its arithmetic too."""
    return place.type == "cpu" and (precision == "int8" or (layers.available() and precision != "float16"))


def pack(model: Any, precision: str) -> Any:
    """Move the weights out of their mapped file and into fast layers, one layer at a time."""
    narrow = precision != "float32"
    dtype = torch.bfloat16 if narrow and layers.has_bfloat16() else torch.float32
    linear = partial(layers.linear, half=narrow and dtype is torch.float32)
    head = model.requires_grad_(False).get_output_embeddings()
    # Backwards, so that the large output layer is copied while little else is in memory.
    for path in reversed([path for path, _ in model.named_modules()]):
        layer = model.get_submodule(path)
        for parameter in layer.parameters(recurse=False):
            stored = parameter.data
            parameter.data = stored.to(torch.bfloat16 if narrow else dtype).to(dtype, copy=_mapped(stored))
            _release(stored)
        if type(layer) is torch.nn.Linear:
            quantised = precision == "int8" and layer.weight.numel() >= int8.LARGE
            weights = layer.weight.data, None if layer.bias is None else layer.bias.data
            fast: torch.nn.Module = (int8.Int8Linear if quantised else linear)(*weights)
            if layer is head and (quantised or dtype is torch.bfloat16):
                fast = layers.OutputLayer(fast, *weights)
            model.set_submodule(path, fast)
    # glibc keeps freed blocks for reuse, and these (and the last model's) would find none.
    if GLIBC:
        GLIBC.malloc_trim(0)
    return model.float() if dtype is torch.float32 else model


def _mapped(tensor: torch.Tensor) -> bool:
    return not tensor.untyped_storage().resizable()


def _release(tensor: torch.Tensor) -> None:
    """Give back the pages of a mapped tensor, which would otherwise stay until its whole file is closed."""
    skipped = -tensor.data_ptr() % mmap.PAGESIZE
    size = (tensor.nbytes - skipped) // mmap.PAGESIZE * mmap.PAGESIZE
    if GLIBC and size > 0 and _mapped(tensor) and tensor.is_contiguous():
        GLIBC.madvise(ctypes.c_void_p(tensor.data_ptr() + skipped), ctypes.c_size_t(size), mmap.MADV_DONTNEED)


def batch_budget(tokens: int, device: torch.device) -> int:
    """A batch that suits a CPU leaves a GPU idle. One that a small card cannot hold is halved."""
    return 16 * tokens if device.type == "cuda" else tokens


def in_batches(
    lengths: Sequence[int], budget: int, work: Callable[[list[int]], Sequence[T]]
) -> Iterator[tuple[int, T]]:
    """Run `work` on batches of positions of like length, each at most `budget` tokens with padding."""
    order = sorted(range(len(lengths)), key=lambda position: -lengths[position])
    while order:
        batch = order[: max(1, budget // max(1, lengths[order[0]]))]
        try:
            outputs = work(batch)
        except (RuntimeError, MemoryError) as error:
            budget = halved(error, len(batch)) * lengths[batch[0]]
            continue
        yield from zip(batch, outputs, strict=True)
        del order[: len(batch)]


def halved(error: Exception, rows: int) -> int:
    """The number of rows to try after running out of memory. Any other error is raised again."""
    signs = ("out of memory", "allocate memory", "not enough memory")
    if not isinstance(error, MemoryError) and not any(sign in str(error) for sign in signs):
        raise error
    if rows <= 1:
        raise MedprivError("out of memory on a single input: choose a smaller model") from error
    return rows // 2
