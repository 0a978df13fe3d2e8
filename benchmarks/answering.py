"""SmolLM3's greedy answers to the study's cases: medpriv, lm-evaluation-harness, llama.cpp and `generate`.

BENCH_PROMPTS      the number of cases
BENCH_CONTESTANTS  functions of contestants.py with their arguments, between commas; medpriv first
BENCH_MODEL        another alias under `models`
BENCH_GGUF         the model's file, from llama.cpp's `convert_hf_to_gguf.py --outtype bf16`

Use a llama.cpp that was built for this processor. conda-forge's leaves AVX unused, and is no fair peer.
"""

import os
import shutil
from collections.abc import Sequence
from os.path import commonprefix

import pandas as pd
import torch
import transformers

from benchmarks.contest import compare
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
    "medpriv_answers, lm_eval 16, llama_cpp 16, medpriv_default_library, medpriv_reading 8, lm_eval 8, loop 3"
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
        "gguf": os.environ.get("BENCH_GGUF"),
    }
    if not (job["gguf"] and shutil.which("llama-server")):
        say("Skipping llama.cpp, which needs llama-server on PATH and a file in BENCH_GGUF.")
        contestants = [each for each in contestants if not each.startswith("llama_cpp")]
    table, outputs = compare(contestants, job)
    answered = [bool(own) for own in outputs]
    table["answers"] = [len(own) for own in outputs]
    lengths = [pd.Series([len(template.tokens(text)) for text in own]) for own in outputs]
    table["tokens_each"], table["tokens_most"] = (
        [own.mean() for own in lengths],
        [own.max() for own in lengths],
    )
    table["seconds_each"] = table.seconds / table.answers.where(answered)
    table["times_slower"] = table.seconds_each / table.seconds_each[table.index == contestants[0]].mean()
    # In bfloat16 one rounding changes all that follows, so also say how far two answers stay together.
    pairs = [list(zip(own, outputs[0], strict=False)) for own in outputs]
    table["same_as_first"] = [pd.Series([a == b for a, b in own]).mean() for own in pairs]
    table["same_until"] = [
        pd.Series([len(commonprefix(pair)) / max(1, *map(len, pair)) for pair in own]).mean() for own in pairs
    ]
    return table
