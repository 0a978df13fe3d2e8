"""Packed layers at each precision, and the device."""

import subprocess
import sys

import pytest
import torch
import transformers
from tiny_models import (
    ARCHITECTURES,
    WORDS,
    in_order,
    load,
    plain_generate,
    save,
    spec,
    tiny,
    tokenizer,
)

from medpriv.core.errors import MedprivError
from medpriv.core.specs import Checkpoint
from medpriv.models import int8, layers, runtime
from medpriv.models.base import Query, chat
from medpriv.models.calls import GENERATE, Calls
from medpriv.models.store import LiveStore

needs_avx2 = pytest.mark.skipif(not layers.available(), reason="the packed layers need AVX2")
CAUSAL = transformers.AutoModelForCausalLM


@pytest.fixture(params=["this processor", "AVX2"])
def processor(request, monkeypatch):
    monkeypatch.setattr(int8, "LARGE", 1024)
    if request.param == "AVX2":
        monkeypatch.setattr(layers, "has_bfloat16", lambda: False)
        monkeypatch.setattr(int8, "has_int8", lambda: False)


def error(found, expected):
    return float((found - expected).norm() / expected.norm())


@pytest.mark.parametrize("kind", ARCHITECTURES)
def test_float32_gives_the_text_of_plain_generate(kind, tmp_path):
    model, plain = load(save(tmp_path, kind)), CAUSAL.from_pretrained(tmp_path, dtype=torch.float32)
    requests = [chat(f"{WORDS} " * count, system="Be brief.", max_tokens=20) for count in (1, 2, 12)]
    prompts = [model.template.prompt(request).tokens for request in requests]
    expected = [model.template.text(plain_generate(plain, each, 20, eos_token_id=[0, 2])) for each in prompts]
    assert model.decoder
    assert [reply.text for reply in in_order(model.run(requests))] == expected


@needs_avx2
@pytest.mark.parametrize("kind", ["qwen2", "smollm3", "granite"])
@pytest.mark.parametrize("precision", ["bfloat16", "int8"])
def test_narrow_weights_give_nearly_the_same_logits_in_float32(kind, precision, processor, tmp_path):
    model = load(save(tmp_path, kind, initializer_range=0.1), precision=precision)
    tokens = model.template.tokens(WORDS)
    expected = (
        CAUSAL.from_pretrained(tmp_path, dtype=torch.float32)(torch.tensor([tokens])).logits[0].detach()
    )
    logits = model.decoder.logits(tokens[:1], tokens[1:])
    assert error(logits, expected) < 0.04
    best = logits.amax(-1)
    assert (best != best.bfloat16()).all()
    assert not any(type(layer) is torch.nn.Linear for layer in model.model.modules())
    assert any(isinstance(layer, int8.Int8Linear) for layer in model.model.modules()) == (precision == "int8")


@needs_avx2
@pytest.mark.parametrize("kind", ["mistral", "gemma2", "gemma3_text", "phi3", "gpt2"])
def test_other_architectures_run_through_generate_and_never_emulate_bfloat16(kind, processor, tmp_path):
    save(tmp_path, kind, initializer_range=0.1)
    model, plain = load(tmp_path, precision="bfloat16"), load(tmp_path)
    tokens = torch.tensor([model.template.tokens(WORDS)])
    expected = CAUSAL.from_pretrained(tmp_path, dtype=torch.float32)(tokens).logits.detach()
    assert error(plain.model(tokens).logits.detach(), expected) < 1e-4
    assert error(model.model(tokens).logits.detach(), expected) < 0.04
    assert (model.model.dtype is torch.bfloat16) == layers.has_bfloat16()
    request = chat(WORDS, max_tokens=5)
    assert model.could_reply(request, *in_order(model.run([request])))


def test_an_outlying_channel_does_not_drown_the_others_in_int8(processor):
    torch.manual_seed(0)
    weight, inputs = torch.randn(64, 256), torch.randn(5, 256)
    weight[:, 7], inputs[:, 7], inputs[0] = 0, 100, 0
    outputs = int8.Int8Linear(weight)(inputs)
    assert error(outputs, inputs @ weight.T) < 0.08  # rounding the inputs as they are gives 0.23
    assert not outputs[0].any()


@pytest.mark.parametrize("kind", ["granite", "smollm3", "mistral"])
def test_int8_gives_the_same_replies_without_any_x86_kernel(kind, monkeypatch, tmp_path):
    monkeypatch.setattr(int8, "LARGE", 1024)
    monkeypatch.setattr(layers.PortableLinear, "ROWS", 20)
    monkeypatch.setattr(layers, "has_bfloat16", lambda: False)
    here = load(save(tmp_path, kind, initializer_range=0.1), precision="int8")
    tokens, request = here.template.tokens(WORDS), chat(WORDS, max_tokens=8)
    expected, replies = here._logits(tokens[:1], tokens[1:]), in_order(here.run([request]))
    monkeypatch.setattr(layers, "available", lambda: False)
    for kernels in ("mkldnn", "onednn", "quantized"):
        monkeypatch.setattr(torch.ops, kernels, None)
    elsewhere = load(tmp_path, precision="int8")
    assert error(elsewhere._logits(tokens[:1], tokens[1:]), expected) < 0.002
    assert in_order(elsewhere.run([request])) == replies
    quantised = [layer for layer in elsewhere.model.modules() if isinstance(layer, int8.Int8Linear)]
    assert {layer.emulated.slices[0].dtype for layer in quantised} == {torch.int8}


@needs_avx2
@pytest.mark.skipif(sys.platform != "linux", reason="reads the peak from /proc")
@pytest.mark.slow
def test_loading_holds_one_copy_of_the_weights(tmp_path):
    tiny("llama", hidden_size=512, intermediate_size=2048, num_hidden_layers=32).bfloat16().save_pretrained(
        tmp_path
    )
    program = f"""
import re, transformers
from medpriv.core.specs import Checkpoint
from medpriv.models import runtime
def peak(): return int(re.findall(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[0]) * 1024
loader = transformers.LlamaForCausalLM
before = peak()
runtime.load(loader, Checkpoint(model={str(tmp_path)!r}, revision="1", precision="bfloat16", device="cpu"))
print(peak() - before)
"""
    grown = int(subprocess.run([sys.executable, "-c", program], capture_output=True, check=True).stdout)
    assert grown < 1.5 * (tmp_path / "model.safetensors").stat().st_size


@pytest.mark.parametrize("kind", ["bert", "roberta", "deberta-v2"])
@pytest.mark.parametrize("precision", ["bfloat16", "int8"])
def test_an_encoder_takes_a_precision(kind, precision, processor, tmp_path):
    words = tokenizer()
    words.pad_token = "<start>"
    words.save_pretrained(tmp_path)
    sizes = {"hidden_size": 32, "intermediate_size": 64, "num_hidden_layers": 2, "num_attention_heads": 2}
    relative = {"relative_attention": True, "pos_att_type": ["p2c", "c2p"]} if kind == "deberta-v2" else {}
    config = transformers.AutoConfig.for_model(
        kind, vocab_size=len(words), initializer_range=0.2, **sizes, **relative
    )
    torch.manual_seed(0)
    transformers.AutoModel.from_config(config).save_pretrained(tmp_path)
    calls, query = Calls(LiveStore()), Query(WORDS, ("his heart", "a statin", "zzz"))
    [exact], [narrow] = (
        calls.similarity(Checkpoint(model=str(tmp_path), revision="1", precision=each, device="cpu"))([query])
        for each in ("float32", precision)
    )
    calls.live.db.close()
    assert narrow == pytest.approx(exact, abs=0.03)
    assert calls.counts["live"] == 2


def test_the_device_is_not_in_the_key_and_the_other_settings_are():
    def key(**settings):
        return Calls(LiveStore()).keys(GENERATE, spec("./m", **settings), [chat("Hi", max_tokens=1)])[0]

    assert spec("./m").identity() == {"backend": "transformers", "model": "./m", "revision": "1"}
    assert key() == key(device="cuda:1") == key(precision="float32", template={}, temperature=0, seed=0)
    changes = [{}, {"precision": "bfloat16"}, {"template": {"a": False}}, {"temperature": 1}, {"seed": 1}]
    assert len({key(**change) for change in changes}) == len(changes)


def test_an_absent_device_and_an_impossible_precision_are_named(tmp_path):
    with pytest.raises(MedprivError, match=r"`device: cuda:99` is not on this machine, which has: .*cpu"):
        runtime.find_device("cuda:99")
    with pytest.raises(MedprivError, match="precision: int8"):
        load(save(tmp_path, "gpt2"), precision="int8")
