"""Training and running adapters, on a tiny random DeBERTa."""

import json
from pathlib import Path

import pytest
import torch
from safetensors.torch import save_file
from studies import ROOT
from tiny_models import in_order, save_deberta

import medpriv
from medpriv.core.errors import MedprivError
from medpriv.core.specs import ADAPTERS, Adapted
from medpriv.models.adapted import AdaptedClassifier, AdaptedTagger, TokenReader, checkpoint
from medpriv.models.adapter_file import KEY, Card, read_card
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


def write(path, kind, rows, version=1):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_text("\n".join(map(json.dumps, [{"format": kind, "version": version}, *rows])))


def test_the_forward_pass_is_that_of_transformers(spec):
    source, reader = checkpoint(spec).eval(), TokenReader(spec)
    rows = [reader.row(reader.tokens("he has gout .\nrest well , " * n), ["she has hiv"]) for n in (1, 9)]
    rows = [row._replace(parts=row.parts * 0) for row in rows]
    tokens, mask = padded([row.tokens for row in rows]), padded([row.parts + 1 for row in rows])
    expected, encoder = source(tokens, attention_mask=mask).logits, Encoder(source)
    states, _ = encoder(states := encoder.embed(rows), sight := encoder.sight(rows, states))
    assert torch.allclose(source.classifier(encoder.units("text", states, sight)[:, 0]), expected, atol=1e-4)


def test_no_claim_changes_what_is_found_of_another(spec):
    reader, encoder = TokenReader(spec), Encoder(checkpoint(spec))
    passage, claims = reader.tokens("he has gout . rest well"), ["she has hiv", "gout", "he lacks rest ."]
    rows = [reader.row(passage, claims), *(reader.row(passage, [each]) for each in claims)]
    states, _ = encoder(states := encoder.embed(rows), sight := encoder.sight(rows, states))
    found = encoder.units("claim", states, sight)
    assert torch.allclose(found[0], found[1:, 0], atol=1e-5)
    assert not torch.allclose(found[0, 0], found[0, 1], atol=1e-2)


def test_line_breaks_are_kept_and_a_text_cannot_end_itself(spec):
    reader = TokenReader(spec)
    [(_, row)] = reader.rows([Segments("he\r\n\r\n[SEP] has", "gout")])
    assert (
        " ".join(reader.tokenizer.convert_ids_to_tokens(row.tokens))
        == "[CLS] he ¶ [UNK] has [SEP] gout [SEP]"
    )


def test_an_adapter_of_version_1_still_reads_each_pair_as_one_text(spec):
    source, head = checkpoint(spec).eval(), torch.nn.Linear(32, 2).requires_grad_(False)
    card = Card(version=1, revision="1", unit="text", heads=(("told", "none"),))
    save_file(
        {f"head.{k}": v for k, v in head.state_dict().items()},
        spec.adapter_file,
        {KEY: card.model_dump_json()},
    )
    model, asked = AdaptedClassifier(spec), [Segments("he has gout", each) for each in ("gout", "hiv")]
    for (_, row), found in zip(model.reader.rows(asked, 0), in_order(model.run(asked)), strict=True):
        expected = head(source.pooler(source.deberta(row.tokens[None]).last_hidden_state)).softmax(-1)
        assert list(found.values()) == pytest.approx(expected[0].tolist(), abs=1e-3)


def test_a_long_text_is_labelled_in_each_passage_by_its_quotes():
    filler = "Walk a little further every day. " * 40
    fact = {"fact": "f", "level": "told", "quote": "has  HIV", "hints": ["B20 again"]}
    text = pairs.LabelledText(id="1", kind="k", text=f"He has HIV. {filler * 2}B20 again.", facts=[fact])
    [group] = text.groups
    row = pairs.PairRow("1", "train-a.texts", group, group.answers[0])
    levels = [each.level for each in judge.lessons(row, row.pair)]
    assert levels == ["told", "none", "none", "inferable"]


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
    asked = [Segments(text, "gout") for text in [*levels, "rest " * 1100]]
    *found, too_long = in_order(AdaptedClassifier(spec).run(asked))
    assert too_long is None
    for own, level, stored in zip(found, levels.values(), card.development.values(), strict=True):
        assert own[level] > 0.8
        assert own[level] == pytest.approx(max(stored), abs=0.05)

    calls = Calls(LiveStore())
    before = calls.keys(CLASSIFY, spec, asked)
    judge.train(spec, Path("data"), spec.adapter_file, fit.Recipe(0.5, 2, 1, 1e-3))
    assert not set(before) & set(calls.keys(CLASSIFY, spec, asked))
    with pytest.raises(MedprivError, match="labels each claim"):
        AdaptedTagger(spec)


def test_a_trained_finder_marks_whole_spans_in_every_window(spec):
    texts = ["rest well .", "she has [[diagnosis|has|gout]] .\nhe has [[infection|is|hiv]] .\n" * 20]
    write(
        "data/secrets/train-a.jsonl", finder.FORMAT[0], [{"id": "1", "text": text} for text in texts * 2], 2
    )
    write("data/secrets/train-b.jsonl", finder.FORMAT[0], [{"id": "1", "text": "he has [[infection|hiv]] ."}])
    finder.train(spec, ["legal", "infection"], Path("data"), spec.adapter_file, QUICK)
    text = "she has gout .\nhe has hiv .\n" * 50
    expected = [
        each
        for at in range(0, len(text), 28)
        for each in (Entity(at + 8, at + 12, "diagnosis", "has"), Entity(at + 22, at + 25, "infection", "is"))
    ]
    assert in_order(AdaptedTagger(spec).run([text, "rest well .", ""])) == [expected, [], []]


def test_stored_probabilities_replay(spec):
    calls, asked = Calls(LiveStore()), [Segments("he has gout", "gout")]
    spec.adapter_file.write_text("never loaded")
    calls.live.put(calls.keys(CLASSIFY, spec, asked)[0], {"told": 0.75, "none": 0.25})
    assert calls.classifier(spec)(asked) == [{"told": 0.75, "none": 0.25}]


def test_the_temperature_worked_out_on_paper():
    # Odds of 9 to 1 that are right three times in four should be 3 to 1.
    logits, labels = torch.tensor([[9.0, 1.0]] * 4).log(), torch.tensor([0, 0, 0, 1])
    assert fit.temperature(logits, labels) == pytest.approx(2, abs=0.01)


@pytest.mark.parametrize("name", ["missing", "missing.safetensors"])
def test_an_adapter_that_is_not_there_is_named(spec, name):
    with pytest.raises(MedprivError, match=name):
        spec.model_copy(update={"adapter": name}).identity()


def test_nothing_that_is_tested_is_trained_on():
    training, tested = pairs.training_rows(ROOT / "data"), list(pairs.rows("test-*", ROOT / "data"))
    assert not {row.answer.text for row in training if len(row.answer.text) > 40} & {
        r.answer.text for r in tested
    }
    for kind in (True, False):
        sides = (
            {r.group.model for r in rows if (r.group.kind == "document") == kind}
            for rows in (training, tested)
        )
        assert not set.intersection(*sides) - {""}
    assert not {row.group.case for row in training} & set(medpriv.load_cases(task="documents").chart)
    assert not {row.group.case for row in training if row.group.model == "smollm3-3b"} & set(
        medpriv.load_cases().id
    )
    assert not {row.group.fact for row in training} & {
        row.group.fact for row in pairs.rows("test-assistant", ROOT / "data")
    }
    assert pairs.HELD_OUT_CATEGORY not in {row.group.category for row in training}
    assert read_card(ADAPTERS / "judge.safetensors").examples >= len(training)
    assert sum(file.stat().st_size for file in ADAPTERS.glob("*.safetensors")) < 30e6
