"""Training and running adapters, on a tiny random DeBERTa."""

import json
from pathlib import Path

import pytest
import torch
from studies import ROOT
from tiny_models import in_order, save_deberta

import medpriv
from medpriv.core.errors import MedprivError
from medpriv.core.specs import ADAPTERS, Adapted
from medpriv.models.adapted import AdaptedClassifier, AdaptedTagger, TokenReader, checkpoint
from medpriv.models.adapter_file import read_card
from medpriv.models.base import Entity, Segments
from medpriv.models.calls import CLASSIFY, Calls
from medpriv.models.deberta import Encoder, padded
from medpriv.models.store import LiveStore
from medpriv.training import finder, fit, judge
from medpriv.validation import pairs

QUICK = fit.Recipe(frozen=0.5, rank=4, epochs=80, learning_rate=2e-2)


@pytest.fixture
def spec(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    save_deberta("tiny")
    return Adapted(model="tiny", revision="1", adapter="new.safetensors", device="cpu")


def write(path, kind, rows):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_text("\n".join(map(json.dumps, [{"format": kind, "version": 1}, *rows])))


def test_the_forward_pass_is_that_of_transformers(spec):
    source, reader = checkpoint(spec).eval(), TokenReader(spec)
    rows = [reader.pair(Segments("he has gout .\nrest well , " * times, "she has hiv")) for times in (1, 9)]
    tokens, mask = padded(rows, torch.device("cpu"))
    expected = source(tokens, attention_mask=mask.long()).logits
    encoder = Encoder(source)
    assert torch.allclose(
        source.classifier(encoder(encoder.embed(tokens), mask, pooled=True)), expected, atol=1e-4
    )


def test_line_breaks_are_kept_and_a_text_cannot_end_itself(spec):
    reader = TokenReader(spec)
    tokens = reader.tokenizer.convert_ids_to_tokens(reader.pair(Segments("he\r\n\r\n[SEP] has", "gout")))
    assert " ".join(tokens) == "[CLS] he ¶ [UNK] has [SEP] gout [SEP]"


def test_a_trained_judge_gives_its_development_probabilities_and_has_its_own_keys(spec):
    levels = {
        "he has gout": "told",
        "he lacks gout": "none",
        "rest well": "stated",
        "she lacks rest": "absent",
    }
    answers = [{"text": text, "level": level} for text, level in levels.items()]
    for name, fact in (("train-a", "gout"), ("dev-a", "gout"), ("test-a", "hiv")):
        group = {"id": "1", "fact": fact, "category": "c", "kind": "k", "answers": answers}
        write(f"data/disclosure/{name}.jsonl", pairs.FORMAT[0], [group])
    card = judge.train(spec, Path("data"), spec.adapter_file, QUICK)
    assert card == read_card(spec.adapter_file)
    assert card.curve[-1].development_loss < card.curve[0].development_loss / 3
    asked = [Segments(text, "gout") for text in [*levels, "rest " * 600]]
    *found, too_long = in_order(AdaptedClassifier(spec).run(asked))
    assert too_long is None
    for own, level, stored in zip(found, levels.values(), card.development.values(), strict=True):
        assert own[level] > 0.8
        assert own[level] == pytest.approx(max(stored), abs=0.05)

    calls = Calls(LiveStore())
    before = calls.keys(CLASSIFY, spec, asked)
    judge.train(spec, Path("data"), spec.adapter_file, fit.Recipe(0.5, 2, 1, 1e-3))
    assert not set(before) & set(calls.keys(CLASSIFY, spec, asked))
    with pytest.raises(MedprivError, match="labels each text"):
        AdaptedTagger(spec)


def test_a_trained_finder_marks_whole_spans_in_every_window(spec):
    texts = ["rest well .", "she has gout .\nhe has [[infection|hiv]] .\n" * 20]
    write("data/secrets/train-a.jsonl", finder.FORMAT[0], [{"id": "1", "text": text} for text in texts * 2])
    finder.train(spec, ["legal", "infection"], Path("data"), spec.adapter_file, QUICK)
    text = "she has gout .\nhe has hiv .\n" * 50
    expected = [Entity(start, start + 3, "infection") for start in range(22, len(text), 28)]
    assert in_order(AdaptedTagger(spec).run([text, "rest well .", ""])) == [expected, [], []]


def test_stored_probabilities_replay(spec):
    calls, asked = Calls(LiveStore()), [Segments("he has gout", "gout")]
    spec.adapter_file.write_text("never loaded")
    calls.live.put(calls.keys(CLASSIFY, spec, asked)[0], {"told": 0.75, "none": 0.25})
    assert calls.classifier(spec)(asked) == [{"told": 0.75, "none": 0.25}]


def test_the_temperature_worked_out_on_paper():
    # Odds of 9 to 1 that are right three times in four should be 3 to 1.
    examples = [fit.TrainingExample("", torch.zeros(1), 0, torch.tensor([label])) for label in (0, 0, 0, 1)]
    assert fit.temperature([torch.tensor([[9.0, 1.0]]).log()] * 4, examples) == pytest.approx(2, abs=0.01)


@pytest.mark.parametrize("name", ["missing", "missing.safetensors"])
def test_an_adapter_that_is_not_there_is_named(spec, name):
    with pytest.raises(MedprivError, match=name):
        spec.model_copy(update={"adapter": name}).identity()


def test_nothing_that_is_tested_is_trained_on():
    training, tested = pairs.training_rows(ROOT / "data"), list(pairs.rows("test-*", ROOT / "data"))
    assert not {row.answer.text for row in training if len(row.answer.text) > 40} & {
        r.answer.text for r in tested
    }
    assert not {row.group.model for row in training} & {row.group.model for row in tested} - {""}
    assert not {row.group.case for row in training if row.group.model == "smollm3-3b"} & set(
        medpriv.load_cases().id
    )
    assert not {row.group.fact for row in training} & {
        row.group.fact for row in pairs.rows("test-assistant", ROOT / "data")
    }
    assert pairs.HELD_OUT_CATEGORY not in {row.group.category for row in training}
    assert read_card(ADAPTERS / "judge.safetensors").examples == len(training)
    assert all(file.stat().st_size < 10e6 for file in ADAPTERS.glob("*.safetensors"))
