"""`python -m benchmarks.gpu`: answering and judging on a GPU.

The models have the shapes of SmolLM3-3B and of the default judge, with random weights, so nothing is
downloaded. Every reply runs to its limit.
"""

import tempfile
import time
from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import Any

import pandas as pd
import tokenizers
import torch
import transformers
from safetensors.torch import save_file

from medpriv.core.specs import Adapted, TransformersSpec
from medpriv.models.adapted import AdaptedClassifier
from medpriv.models.adapter_file import KEY, Card
from medpriv.models.base import Backend, Segments, chat
from medpriv.models.local import LocalModel

ANSWERS, PROMPT_TOKENS, REPLY_TOKENS = 128, range(500, 900), 200
PASSAGES, PASSAGE_TOKENS = 4000, range(30, 170)
WORDS = ["[PAD]", "[CLS]", "[SEP]", "[UNK]", *map(str, range(1000))]


def _save(loader: Any, config: Any, folder: str) -> None:
    words = tokenizers.Tokenizer(tokenizers.models.WordLevel({w: n for n, w in enumerate(WORDS)}, "[UNK]"))
    words.pre_tokenizer = tokenizers.pre_tokenizers.Whitespace()
    marks = {f"{name}_token": f"[{name.upper()}]" for name in ("pad", "cls", "sep", "unk")}
    transformers.PreTrainedTokenizerFast(tokenizer_object=words, **marks).save_pretrained(folder)
    with torch.device("cuda"):
        loader.from_config(config, dtype=torch.bfloat16).save_pretrained(folder)


def _texts(count: int, lengths: range) -> list[str]:
    rng = Random(0)
    return [" ".join(rng.choices(WORDS[4:], k=rng.choice(lengths))) for _ in range(count)]


def answering(folder: str) -> tuple[Backend, Sequence[Any]]:
    _save(transformers.AutoModelForCausalLM, transformers.SmolLM3Config(), folder)
    spec = TransformersSpec(backend="transformers", model=folder, revision="1", precision="bfloat16")
    return LocalModel(spec), [chat(text, max_tokens=REPLY_TOKENS) for text in _texts(ANSWERS, PROMPT_TOKENS)]


def judging(folder: str) -> tuple[Backend, Sequence[Any]]:
    config = transformers.DebertaV2Config(
        hidden_size=1024, pooler_hidden_size=1024, intermediate_size=4096, num_attention_heads=16,
        relative_attention=True, position_buckets=256, share_att_key=True, pos_att_type=["p2c", "c2p"],
        norm_rel_ebd="layer_norm", position_biased_input=False,
    )  # fmt: skip
    _save(transformers.AutoModelForSequenceClassification, config, folder)
    adapter = str(Path(folder, "head.safetensors"))
    card = Card(revision="1", unit="claim", heads=(("told", "none"),), layers=18)
    head = {"head.weight": torch.randn(2, config.hidden_size), "head.bias": torch.zeros(2)}
    save_file(head, adapter, {KEY: card.model_dump_json()})
    model = AdaptedClassifier(Adapted(model=folder, revision="1", precision="bfloat16", adapter=adapter))
    return model, [Segments(text, "1 2 3") for text in _texts(PASSAGES, PASSAGE_TOKENS)]


def timed(model: Backend, inputs: Sequence[Any]) -> dict[str, float]:
    list(model.run(inputs[:2]))
    torch.cuda.reset_peak_memory_stats()
    started = time.perf_counter()
    calls = len(list(model.run(inputs)))
    seconds = time.perf_counter() - started
    return {"calls": calls, "seconds": seconds, "peak GB": torch.cuda.max_memory_allocated() / 1e9}


def measure() -> pd.DataFrame:
    """Loading is not timed."""
    rows = {}
    for build in (answering, judging):
        with tempfile.TemporaryDirectory() as folder:
            rows[build.__name__] = timed(*build(folder))
    return pd.DataFrame(rows).T


if __name__ == "__main__":
    print(measure().round(1).to_string())
