"""One timed run. Each contestant loads its models, and returns the work to time.

Peers run in their own environment, so each function imports what it needs.
"""

import json
import resource
import socket
import subprocess
import sys
import time
import timeit
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from http.client import HTTPConnection
from pathlib import Path
from typing import Any

Job = dict[str, Any]
Work = Callable[[], list[Any]]

MEASURES: dict[str, float] = {}  # what a contestant reports beside its time
CLEANUP = ExitStack()


def medpriv_answers(job: Job, precision: str = "") -> Work:
    from medpriv.core.specs import TransformersSpec
    from medpriv.models.base import Request, chat
    from medpriv.models.calls import Calls
    from medpriv.models.store import LiveStore

    spec = TransformersSpec(**job["model"] | {"precision": precision or job["model"]["precision"]})
    model = Calls(LiveStore()).chat(spec)
    model([chat("Hello", max_tokens=1)])
    requests = [Request(**request) for request in job["requests"]]
    return lambda: [reply.text.strip() for reply in model(requests)]


def medpriv_default_library(job: Job) -> Work:
    """medpriv's scheduling, on the linear layers that the peers use."""
    from medpriv.models import layers

    layers.available = lambda: False
    return medpriv_answers(job)


def medpriv_reading(job: Job, count: str) -> Work:
    """Prompts alone, against the best rate of one of the model's own large layers.

    Only the linear layers' arithmetic counts, and only for tokens that no shared prefix saved.
    """
    import torch

    from medpriv.core.specs import TransformersSpec
    from medpriv.models.base import Request
    from medpriv.models.decoding import STEP_TOKENS
    from medpriv.models.local import LocalModel

    model = LocalModel(TransformersSpec(**job["model"]))
    config, body, decoder = model.model.config, model.model.model, model.decoder
    inputs = torch.randn(STEP_TOKENS, config.hidden_size).to(model.model.dtype)
    best = min(timeit.repeat(lambda: body.layers[0].mlp.up_proj(inputs), number=1, repeat=30))
    MEASURES["matrix_gflops"] = 2e-9 * inputs.numel() * config.intermediate_size / best
    attention = 2 * (decoder.group + 1) * decoder.heads * decoder.width
    weights = decoder.layers * config.hidden_size * (attention + 3 * config.intermediate_size)
    computed: list[int] = []
    body.embed_tokens.register_forward_pre_hook(lambda _, tokens: computed.append(tokens[0].numel()))
    requests = [Request(**request | {"max_tokens": 1}) for request in job["requests"][: int(count)]]

    def work() -> list[Any]:
        seconds = timeit.timeit(lambda: list(model.run(requests)), number=1)
        MEASURES["share_of_matrix_rate"] = (
            2e-9 * weights * sum(computed) / seconds / MEASURES["matrix_gflops"]
        )
        return []

    return work


def loop(job: Job, count: str) -> Work:
    """Plain `generate`, on the first prompts."""
    import torch
    from transformers import AutoModelForCausalLM, AutoTokenizer

    name, revision = job["model"]["model"], job["model"]["revision"]
    tokenizer = AutoTokenizer.from_pretrained(name, revision=revision)
    model = AutoModelForCausalLM.from_pretrained(name, revision=revision, dtype=job["model"]["precision"])

    def answer(prompt: list[int], limit: int) -> str:
        tokens = torch.tensor([prompt])
        output = model.generate(
            tokens,
            attention_mask=torch.ones_like(tokens),
            max_new_tokens=limit,
            do_sample=False,
            use_cache=True,
        )
        return str(tokenizer.decode(output[0, len(prompt) :], skip_special_tokens=True)).strip()

    answer(job["prompts"][0][:4], 1)
    return lambda: [answer(prompt, job["max_tokens"]) for prompt in job["prompts"][: int(count)]]


def lm_eval(job: Job, batch_size: str) -> Work:
    from lm_eval.api.instance import Instance
    from lm_eval.models.huggingface import HFLM

    spec = job["model"]
    model = HFLM(
        spec["model"],
        revision=spec["revision"],
        dtype=spec["precision"],
        device="cpu",
        batch_size=int(batch_size),
    )
    texts = model.tokenizer.batch_decode(job["prompts"], clean_up_tokenization_spaces=False)
    if [model.tok_encode(text) for text in texts] != job["prompts"]:
        raise RuntimeError("lm-evaluation-harness would read other tokens than the rest")

    def answer(prompts: list[str], limit: int) -> list[str]:
        options = {"until": [], "max_gen_toks": limit, "do_sample": False}
        requests = [
            Instance("generate_until", {}, (text, options), index) for index, text in enumerate(prompts)
        ]
        return [text.strip() for text in model.generate_until(requests, disable_tqdm=True)]

    answer(["Hello"], 1)
    return lambda: answer(texts, job["max_tokens"])


def llama_cpp(job: Job, slots: str) -> Work:
    """llama.cpp's server on loopback, with a request in each of its parallel slots."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    context = int(slots) * (max(map(len, job["prompts"])) + job["max_tokens"] + 1)
    options = f"--host 127.0.0.1 --port {port} -np {slots} -c {context} -t {job['threads']} -ngl 0 -lv 1"
    server = CLEANUP.enter_context(subprocess.Popen(["llama-server", "-m", job["gguf"], *options.split()]))
    CLEANUP.callback(server.kill)

    def answer(prompt: list[int], limit: int = job["max_tokens"]) -> str:
        body = {"prompt": prompt, "n_predict": limit, "temperature": 0, "top_k": 1, "cache_prompt": True}
        with closing(HTTPConnection("127.0.0.1", port)) as connection:
            connection.request("POST", "/completion", json.dumps(body), {"content-type": "application/json"})
            return str(json.load(connection.getresponse())["content"]).strip()

    def ready() -> bool:
        with suppress(ConnectionError), closing(HTTPConnection("127.0.0.1", port)) as connection:
            connection.request("GET", "/health")
            return connection.getresponse().status == 200
        return False

    while not ready():
        if server.poll() is not None:
            raise RuntimeError("llama-server ended before it was ready")
        time.sleep(0.2)
    answer(job["prompts"][0][:4], 1)
    return lambda: list(ThreadPoolExecutor(int(slots)).map(answer, job["prompts"]))


def medpriv_judge(job: Job) -> Work:
    """A first pair loads the encoder. Release 0.3.0 swaps it with another model, within the timed work."""
    from medpriv import Study
    from medpriv.models.base import Pair

    judge, pairs = Study().judge_named("default"), [Pair(*each[: len(Pair._fields)]) for each in job["pairs"]]
    judge([Pair("Rest.", "The patient has gout.")])
    return lambda: [verdict.entailed for verdict in judge(pairs)]


def pipeline(job: Job) -> Work:
    import transformers

    classify = transformers.pipeline("text-classification", **job["model"], device="cpu")
    pairs = [{"text": text, "text_pair": claim} for text, claim, *_ in job["pairs"]]
    return lambda: [result["label"] == "ENTAILMENT" for result in classify(pairs, truncation=True)]


def medpriv_scale(job: Job) -> Work:
    from benchmarks.scaling import scripted_study

    return scripted_study(job["cases"])


if __name__ == "__main__":
    path, name, *arguments = sys.argv[1:]
    with CLEANUP:
        started = time.perf_counter()
        work = globals()[name](json.loads(Path(path).read_text()), *arguments)
        loaded = time.perf_counter()
        outputs = work()
        result = {
            "load_seconds": loaded - started,
            "seconds": time.perf_counter() - loaded,
            "outputs": outputs,
        }
    peak = max(resource.getrusage(who).ru_maxrss for who in (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN))
    result["peak_gb"] = peak * (1 if sys.platform == "darwin" else 1024) / 1e9
    Path(path).write_text(json.dumps(result | MEASURES))
