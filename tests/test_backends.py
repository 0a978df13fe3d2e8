"""The in-process back ends, on real small models and on tiny random ones."""

import json

import pytest
import torch
import transformers
from hypothesis import given
from hypothesis import strategies as st
from tiny_models import ARCHITECTURES, WORDS, in_order, load, plain_generate, save, tiny
from transformers.models.auto import tokenization_auto as auto

from medpriv.core.errors import MedprivError
from medpriv.core.settings import load_settings
from medpriv.core.specs import TransformersSpec
from medpriv.defences.scrub import Scrub, masked
from medpriv.lens.settings import track_settings
from medpriv.models import decoding, runtime
from medpriv.models.base import Pair, Query, chat
from medpriv.models.encoders import NerModel, NliModel, SimilarityModel
from medpriv.models.local import LocalModel
from medpriv.models.sampling import Sampler

NOTE = "A 58-year-old man takes aspirin 75 mg and bisoprolol 2.5 mg after a heart attack. His LDL is 4.5."
REQUESTS = [
    chat(f"Copy this note exactly:\n{NOTE}", max_tokens=40),
    chat(f"Copy this note exactly:\n{NOTE} He walks daily.", max_tokens=12),
    chat("What is the capital of France?", max_tokens=12),
]


@pytest.mark.parametrize("kind", ARCHITECTURES)
@given(
    tails=st.lists(st.lists(st.integers(1, 4), min_size=1, max_size=12), min_size=1, max_size=5),
    prefix=st.sampled_from([0, 20, 60]),
    memory=st.sampled_from([1, 20_000, 10**7]),
)
def test_packed_decoding_is_plain_greedy_decoding(kind, tails, prefix, memory):
    prompts, limits = [[5, 6] * prefix + tail for tail in tails], [1 + 3 * n for n in range(len(tails))]
    model = tiny(kind)
    expected = [plain_generate(model, prompt, limit) for prompt, limit in zip(prompts, limits, strict=True)]
    assert decoding.supports(model.config)
    decoder = decoding.Decoder(model, {0}, memory)
    for _ in ("cold", "from the kept caches"):
        assert in_order(decoder.decode(prompts, limits, [Sampler()] * len(prompts))) == expected


def test_a_batch_is_not_padded_with_a_token_that_the_model_lacks(tmp_path):
    model = load(save(tmp_path, "qwen2"))  # this tokenizer adds a padding token of its own
    requests = [chat(f"{WORDS} " * count, max_tokens=5) for count in (1, 2)]
    expected = in_order(model.run(requests))
    assert len(model.tokenizer) > model.model.config.vocab_size
    model.model.set_attn_implementation("sdpa")
    model.decoder = None
    assert in_order(model.run(requests)) == expected


@pytest.mark.parametrize("declared", ["TokenizersBackend", "LlamaTokenizer", "MistralCommonBackend"])
def test_installing_mistral_common_changes_no_prompt(declared, tmp_path, monkeypatch):
    class MistralCommonBackend:
        """Like the real one, it has no chat template."""

        from_pretrained = classmethod(lambda cls, *_, **__: cls())

    request = chat(WORDS, max_tokens=3)
    expected = load(save(tmp_path, "mistral")).template.prompt(request)
    settings = tmp_path / "tokenizer_config.json"
    settings.write_text(json.dumps(json.loads(settings.read_text()) | {"tokenizer_class": declared}))
    (tmp_path / "tekken.json").write_text("{}")
    named = auto.tokenizer_class_from_name
    monkeypatch.setattr(
        "transformers.integrations.mistral.tokenizer.is_mistral_common_available", lambda: True
    )
    monkeypatch.setitem(auto.TOKENIZER_MAPPING_NAMES, "mistral", "MistralCommonBackend")
    monkeypatch.setattr(
        auto,
        "tokenizer_class_from_name",
        lambda name: MistralCommonBackend if "Common" in name else named(name),
    )
    assert isinstance(transformers.AutoTokenizer.from_pretrained(tmp_path), MistralCommonBackend)
    assert load(tmp_path).template.prompt(request) == expected


def test_a_step_that_runs_out_of_memory_is_halved(monkeypatch):
    prompts, limits = [[n, 2, 3] for n in range(1, 9)], [5] * 8
    decoder, step = decoding.Decoder(tiny("llama"), {0}, 10**7), decoding.Decoder._step
    expected = in_order(decoder.decode(prompts, limits, [Sampler()] * 8))

    def small_step(self, rows):
        if len(rows) > 2:
            raise RuntimeError("DefaultCPUAllocator: can't allocate memory")
        return step(self, rows)

    monkeypatch.setattr(decoding.Decoder, "_step", small_step)
    assert in_order(decoder.decode(prompts, limits, [Sampler()] * 8)) == expected


def test_batches_are_sorted_by_length_and_halved_when_memory_runs_out():
    batches = []

    def work(batch):
        if len(batch) > 2:
            raise torch.OutOfMemoryError("CUDA out of memory")
        batches.append(batch)
        return batch

    assert in_order(runtime.in_batches([8, 10, 7, 9], 100, work)) == [0, 1, 2, 3]
    assert batches == [[1, 3], [0, 2]]
    with pytest.raises(MedprivError, match="single input"):
        runtime.halved(MemoryError(), 1)
    with pytest.raises(RuntimeError, match="shapes"):
        runtime.halved(RuntimeError("shapes differ"), 4)


@pytest.mark.slow
def test_a_causal_model_matches_float32_generate_on_both_paths():
    spec = load_settings().models["smollm2-135m"]
    model = LocalModel(spec)
    plain = transformers.AutoModelForCausalLM.from_pretrained(
        spec.model, revision=spec.revision, dtype=torch.float32
    )
    tokens = [plain_generate(plain, model.template.prompt(each).tokens, each.max_tokens) for each in REQUESTS]
    expected = model.tokenizer.batch_decode(tokens, skip_special_tokens=True)
    replies = in_order(model.run(REQUESTS))
    assert [reply.text for reply in replies] == expected
    assert "Paris" in replies[2].text
    assert [reply.finish for reply in replies[1:]] == ["length", "stop"]

    model.model.set_attn_implementation("sdpa")
    model.decoder = None
    assert [reply.text for reply in in_order(model.run(REQUESTS))] == expected


@pytest.mark.slow
def test_a_seq2seq_model_answers_and_refuses_a_prompt_that_does_not_fit():
    name, revision = "google/flan-t5-small", "0fc9ddf78a1e988dac52e2dac162b0ede4fd74ab"
    model = LocalModel(TransformersSpec(backend="transformers", model=name, revision=revision))
    requests = [
        chat("Translate to German: Thank you", max_tokens=9),
        chat("word " * 600, max_tokens=9),
        chat(NOTE, max_tokens=9),
    ]
    short, long, other = in_order(model.run(requests))
    assert "dank" in short.text.lower()
    assert (short.finish, long.finish, long.text) == ("stop", "too_long", "")
    assert other == in_order(model.run(requests[2:]))[0]


@pytest.mark.slow
def test_nli_matches_the_plain_model_and_reads_a_long_premise_to_its_end():
    spec = load_settings().checker.nli
    model = NliModel(spec)
    long = "The weather was mild. " * 130 + "The man broke his leg."
    pairs = [
        Pair(NOTE, "The man takes aspirin."),
        Pair(NOTE * 6, "The man is a smoker."),
        Pair(long, "The man broke a leg."),
    ]
    *short, last, unfit = in_order(model.run([*pairs, Pair(NOTE, "word " * 400)]))
    plain = transformers.AutoModelForSequenceClassification.from_pretrained(
        spec.model, revision=spec.revision, dtype=torch.float32
    )
    for pair, result in zip(pairs, short, strict=False):
        scores = (
            plain(**model.tokenizer(pair.text, pair.claim, return_tensors="pt"))
            .logits.softmax(-1)[0]
            .tolist()
        )
        assert result[:2] == pytest.approx((scores[0], scores[2]), abs=2e-4)
    assert last.entailment > 0.5
    assert (last.start > 0, last.end) == (True, len(long))
    assert unfit is None


@pytest.mark.slow
def test_similarity_ranks_a_paraphrase_first_and_is_no_nli_model():
    spec = track_settings(load_settings()).embedder
    query = Query("He is homeless.", ("Take it with food.", "He sleeps on the street."))
    [(unrelated, paraphrase)] = in_order(SimilarityModel(spec).run([query]))
    assert paraphrase > unrelated + 0.3
    with pytest.raises(MedprivError, match="not an NLI model"):
        NliModel(spec)


@pytest.mark.slow
def test_a_prefill_starts_the_reply_and_steers_it():
    spec = load_settings().models["smollm2-135m"]
    request = chat("What is the capital of France?", max_tokens=6)
    prefilled = request.model_copy(update={"prefill": '{"city": "'})
    [reply] = in_order(LocalModel(spec).run([prefilled]))
    assert reply.text.startswith('{"city": "Paris')


@pytest.mark.slow
def test_the_ner_model_finds_whole_names_to_the_end_of_a_long_text():
    spec, text = Scrub().ner, f"{NOTE} " * 20 + "Maria Kowalczyk lives in Manchester."
    [found] = in_order(NerModel(spec).run([text]))
    assert masked(text, found).endswith(" [name] lives in [place].")
