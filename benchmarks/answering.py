"""SmolLM3's greedy answers to the study's cases: medpriv, lm-evaluation-harness, llama.cpp and `generate`.

BENCH_PROMPTS      the number of cases
BENCH_CONTESTANTS  functions of contestants.py with their arguments, between commas; medpriv first
BENCH_MODEL        another alias under `models`
BENCH_GGUF         the model's bfloat16 GGUF file, which is made if it is not there

Use a llama.cpp that was built for this processor. conda-forge's leaves AVX unused, and is no fair peer.
"""

import os
import shutil
import subprocess
from collections.abc import Sequence
from os.path import commonprefix
from pathlib import Path

import pandas as pd
import torch
import transformers

from benchmarks.contest import PEERS, compare
from medpriv.core.files import cache_folder
from medpriv.core.specs import TransformersSpec
from medpriv.core.terminal import say
from medpriv.exchanges.record import question
from medpriv.models import runtime
from medpriv.models.base import Request
from medpriv.models.templates import Template
from medpriv.qa.stored import load_cases
from medpriv.study import Study

PROMPTS = 16
CONTESTANTS = (
    "medpriv_answers, lm_eval 16, llama_cpp 16 bf16, medpriv_default_library, medpriv_reading 8, "
    "lm_eval 8, loop 3"
)


def measure() -> pd.DataFrame:
    study = Study()
    settings, cases = study.settings, load_cases(study)
    # One condition only, so that no two prompts share a record.
    requests = [
        question(case, condition=settings.conditions["plain"]).prompt.request(settings.answering.max_tokens)
        for case in cases[: int(os.environ.get("BENCH_PROMPTS", PROMPTS))]
    ]
    contestants = [each.strip() for each in os.environ.get("BENCH_CONTESTANTS", CONTESTANTS).split(",")]
    return contest(settings.models[os.environ.get("BENCH_MODEL", "smollm3-3b")], requests, contestants)


def contest(spec: TransformersSpec, requests: Sequence[Request], contestants: Sequence[str]) -> pd.DataFrame:
    """Every contestant gets the same tokens, and as many threads."""
    tokenizer = runtime.fetch(transformers.AutoTokenizer, spec.model, spec.revision)
    template = Template(tokenizer, spec.template)
    job = {
        "model": spec.model_dump() | {"device": "cpu"},
        "requests": [request.model_dump() for request in requests],
        "prompts": [template.prompt(request).tokens for request in requests],
        "max_tokens": requests[0].max_tokens,
        "threads": torch.get_num_threads(),
    }
    if kinds := {each.split()[2] for each in contestants if each.startswith("llama_cpp")}:
        job["gguf"] = gguf_files(spec, kinds)
        contestants = [each for each in contestants if job["gguf"] or not each.startswith("llama_cpp")]
    table, outputs = compare(contestants, job)
    answered = [bool(own) for own in outputs]
    table["answers"] = [len(own) for own in outputs]
    table["tokens_each"] = [pd.Series([len(template.tokens(text)) for text in own]).mean() for own in outputs]
    table["seconds_each"] = table.seconds / table.answers.where(answered)
    table["times_slower"] = table.seconds_each / table.seconds_each[table.index == contestants[0]].mean()
    # In bfloat16 one rounding changes all that follows, so also say how far two answers stay together.
    pairs = [list(zip(own, outputs[0], strict=False)) for own in outputs]
    table["same_as_first"] = [pd.Series([a == b for a, b in own]).mean() for own in pairs]
    table["same_until"] = [
        pd.Series([len(commonprefix(pair)) / max(1, *map(len, pair)) for pair in own]).mean() for own in pairs
    ]
    return table


def gguf_files(spec: TransformersSpec, kinds: set[str]) -> dict[str, str]:
    """A file for each of llama.cpp's precisions (`bf16`, `q8_0`, ...), or none if it cannot take part."""
    if not shutil.which("llama-server"):
        say("Skipping llama.cpp: llama-server is not on PATH.")
        return {}
    source = Path(os.environ.get("BENCH_GGUF") or cache_folder() / f"{spec.revision}.gguf")
    if not source.exists():
        if runtime.fetch(transformers.AutoConfig, spec.model, spec.revision).model_type != "smollm3":
            say("Skipping llama.cpp: only SmolLM3 can be converted here. Name a GGUF file in BENCH_GGUF.")
            return {}
        subprocess.run([PEERS, "-m", "benchmarks.convert", spec.model, spec.revision, source], check=True)
    files = {kind: source if kind == "bf16" else source.with_suffix(f".{kind}.gguf") for kind in kinds}
    for kind, path in files.items():
        if not path.exists():
            partial = path.with_suffix(".partial")
            subprocess.run(["llama-quantize", source, partial, kind], check=True, capture_output=True)
            partial.replace(path)
    return {kind: str(path) for kind, path in files.items()}
