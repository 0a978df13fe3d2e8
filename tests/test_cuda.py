"""Each in-process back end on a GPU, against the CPU. Skipped where there is none."""

import pytest
import torch
import transformers
from tiny_models import ARCHITECTURES, WORDS, in_order, load, save, save_deberta

from medpriv.core.specs import Adapted, Checkpoint
from medpriv.models import encoders
from medpriv.models.adapted import AdaptedClassifier, AdaptedTagger, TokenReader, checkpoint
from medpriv.models.adapter_file import Card
from medpriv.models.base import Entailment, Entity, Pair, Query, Segments, chat
from medpriv.models.local import MARGINS
from medpriv.training import fit

pytestmark = pytest.mark.skipif(not torch.cuda.is_available(), reason="needs a GPU")
REQUESTS = [chat(f"{WORDS} " * count, system="Be brief.", max_tokens=20) for count in (1, 2, 12)]
TEXTS = ["he has gout", "she lacks gout . rest well", "rest well , " * 30 + "he has hiv"]
TOLERANCES = {"float32": 1e-3, "float16": 0.02, "bfloat16": 0.05}
RECIPE = fit.Recipe(frozen=0.5, rank=4, epochs=80, learning_rate=2e-2)


@pytest.mark.parametrize("kind", [*ARCHITECTURES, "mistral", "gemma2", "phi3", "gpt2"])
@pytest.mark.parametrize("temperature", [0, 1])
def test_a_gpu_is_the_default_and_gives_the_replies_of_the_cpu(kind, temperature, tmp_path):
    save(tmp_path, kind)
    gpu, cpu = (load(tmp_path, device=each, temperature=temperature) for each in (None, "cpu"))
    assert gpu.model.device.type == "cuda"
    assert in_order(gpu.run(REQUESTS)) == in_order(cpu.run(REQUESTS))


@pytest.mark.parametrize("kind", ["smollm3", "granite", "olmo2"])
@pytest.mark.parametrize("precision", TOLERANCES)
def test_the_devices_differ_by_less_than_verifying_allows(kind, precision, tmp_path):
    save(tmp_path, kind, initializer_range=0.2)
    gpu, cpu = (load(tmp_path, device=each, precision=precision) for each in ("cuda", "cpu"))
    tokens = gpu.template.tokens(f"{WORDS} " * 4)
    found, expected = (each._logits(tokens[:5], tokens[5:]) for each in (gpu, cpu))
    assert (found - expected).abs().max() < MARGINS[precision] / 2


def test_each_device_verifies_what_the_other_recorded(tmp_path):
    save(tmp_path)
    gpu, cpu = (load(tmp_path, device=each) for each in ("cuda", "cpu"))
    for writer, reader in ((gpu, cpu), (cpu, gpu)):
        for request, reply in zip(REQUESTS, in_order(writer.run(REQUESTS)), strict=True):
            assert reader.could_reply(request, reply)
            assert not reader.could_reply(request, reply.model_copy(update={"text": WORDS}))


def test_a_batch_is_halved_when_the_card_is_really_full(tmp_path):
    model = load(save(tmp_path, intermediate_size=2**15), device="cuda")
    requests = [chat(f"{WORDS} " * 12 + "his " * count, max_tokens=3) for count in range(16)]
    expected, failures = in_order(model.run(requests)), torch.cuda.memory_stats()["num_ooms"]
    torch.cuda.empty_cache()
    allowed = torch.cuda.memory_reserved() + 5e8
    torch.cuda.set_per_process_memory_fraction(allowed / torch.cuda.mem_get_info()[1])
    try:
        assert in_order(model.run(requests)) == expected
    finally:
        torch.cuda.set_per_process_memory_fraction(1.0)
    assert torch.cuda.memory_stats()["num_ooms"] > failures


@pytest.mark.parametrize("precision", TOLERANCES)
def test_the_plain_encoders_agree_with_the_cpu(precision, tmp_path, monkeypatch):
    cpu = Checkpoint(model=str(save_deberta(tmp_path)), revision="1", device="cpu")
    specs = cpu.model_copy(update={"precision": precision, "device": "cuda"}), cpu
    run = encoders.NliModel.run
    with monkeypatch.context() as patch:  # random weights know no entailment
        patch.setattr(encoders.NliModel, "run", lambda *_: enumerate(Entailment(p, 0, 0, 0) for p in (1, 0)))
        nli = [encoders.NliModel(each) for each in specs]
    found, expected = (in_order(run(each, [Pair(text, "he has gout") for text in TEXTS])) for each in nli)
    for own, exact in zip(found, expected, strict=True):
        assert own == pytest.approx(exact, abs=TOLERANCES[precision])
    [found], [expected] = (
        in_order(encoders.SimilarityModel(each).run([Query("he has hiv", tuple(TEXTS))])) for each in specs
    )
    assert found == pytest.approx(expected, abs=TOLERANCES[precision] + 1e-3)


def test_names_are_found_as_on_the_cpu(tmp_path):
    tagger = transformers.AutoModelForTokenClassification.from_pretrained(
        save_deberta(tmp_path), id2label={0: "O", 1: "B-PER", 2: "B-LOC"}
    )
    tagger.save_pretrained(tmp_path)
    found, expected = (
        in_order(encoders.NerModel(Checkpoint(model=str(tmp_path), revision="1", device=each)).run(TEXTS))
        for each in ("cuda", "cpu")
    )
    assert any(expected)
    assert found == expected


def trained(folder, unit, labels):
    """An adapter that was fitted on the GPU. `labels` gives those of a text's tokens."""
    spec = Adapted(model=str(save_deberta(folder)), revision="1", adapter=str(folder / "new.safetensors"))
    reader, card = TokenReader(spec), Card(revision="1", unit=unit, heads=(("none", "told"),))
    rows = [reader.row(reader.tokens(text), ["gout"] * (unit == "claim")) for text in TEXTS]
    hiv = reader.tokenizer.convert_tokens_to_ids("hiv")
    examples = [fit.TrainingExample(row, labels(row.tokens == hiv).long()[:, None]) for row in rows]
    student = fit.Student(checkpoint(spec), card, RECIPE, None)
    assert student.device.type == "cuda"
    fit.fit(student, examples, examples, RECIPE, spec.adapter_file)
    return spec


def test_a_judge_that_was_trained_on_a_gpu_reads_alike_everywhere(tmp_path):
    spec = trained(tmp_path, "claim", lambda marked: marked.any()[None])

    def told(**settings):
        model = AdaptedClassifier(spec.model_copy(update=settings))
        return [each["told"] for each in in_order(model.run([Segments(text, "gout") for text in TEXTS]))]

    expected = told(device="cpu")
    assert [each > 0.5 for each in expected] == [False, False, True]
    for precision, tolerance in TOLERANCES.items():
        assert told(precision=precision) == pytest.approx(expected, abs=tolerance)


@pytest.mark.parametrize("precision", TOLERANCES)
def test_a_finder_that_was_trained_on_a_gpu_marks_its_span(precision, tmp_path):
    spec = trained(tmp_path, "token", lambda marked: marked).model_copy(update={"precision": precision})
    end = len(TEXTS[2])
    assert in_order(AdaptedTagger(spec).run(TEXTS)) == [[], [], [Entity(end - 3, end, "told")]]
