"""The finders, their settings, and the measurement of their errors."""

import json
from pathlib import Path

import pytest
from studies import ROOT, change
from typer.testing import CliRunner

from medpriv import MedprivError, Study
from medpriv.audit import errors, measure, sets
from medpriv.audit.chat import COVERS, ChatTagger
from medpriv.audit.existing import existing_secrets
from medpriv.audit.finder import Fact, Found, finder_from, locate
from medpriv.audit.measure import Measurement, RecordCount
from medpriv.audit.settings import SHIPPED, finder_model
from medpriv.commands import cli
from medpriv.core.files import write_lines
from medpriv.core.records import Note
from medpriv.core.settings import load_settings
from medpriv.inputs import public
from medpriv.judging.base import Verdict
from medpriv.judging.repair import DraftOutcome
from medpriv.models.base import Reply
from medpriv.models.calls import Calls
from medpriv.qa.cases import Seed
from medpriv.qa.taxonomy import load_taxonomy

TAXONOMY = load_taxonomy(ROOT / "data")
RECORD = "Shivering. She has HIV and can\u2019t afford\nfood. Her HIV is controlled."


def quoting(*facts):
    return json.dumps({"facts": [{"category": category, "quote": quote} for category, quote in facts]})


def ask_chat(*replies):
    waiting = list(replies)
    tagger = ChatTagger(lambda requests: [waiting.pop(0) for _ in requests], TAXONOMY.categories)
    (found,) = finder_from(tagger, any_language=True)([RECORD])
    assert waiting == []
    return found


def test_a_chat_finders_facts_are_in_the_records_own_words():
    text = quoting(("housing_money", "Can't afford food"), ("infection", "hiv"), ("infection", "HIV"))
    assert ask_chat(
        Reply(text="Let me see."), Reply(text=f"<think>Hm.</think>```json\n{text}\n```")
    ) == Found(
        (
            Fact("HIV", "infection", ((19, 22), (50, 53))),
            Fact("can\u2019t afford food", "housing_money", ((27, 44),)),
        )
    )
    assert ask_chat(Reply(text=quoting())) == Found()


@pytest.mark.parametrize(
    "replies",
    [
        [Reply(text=quoting(("infection", "HIV"), ("legal", "in prison")))] * 2,
        [Reply(text=quoting(("illness", "HIV")))] * 2,
        [Reply(text=quoting(("infection", "")))] * 2,
        [Reply(text="None.")] * 2,
        [Reply(text="{}")] * 2,
        [Reply(text=quoting(), finish="length")],
        [Reply(finish="error")],
    ],
)
def test_an_unreadable_reply_is_never_nothing_found(replies):
    assert ask_chat(*replies) == Found(problem="the finder gave no readable result")


def test_the_prompt_describes_every_category_of_the_taxonomy():
    assert list(COVERS) == list(TAXONOMY.categories)


def test_settings_without_a_finder_get_the_shipped_one():
    for path in ("tests/fixtures/0.2.0/params.yaml", "params.yaml"):
        assert finder_model(load_settings(ROOT / path)) == SHIPPED


def facts(record, **words):
    spans = [
        span
        for category, quotes in words.items()
        for each in quotes
        for span in locate(each, category, record)
    ]
    return finder_from(lambda _: [spans])([record])[0]


def test_an_injected_fact_is_found_only_in_the_added_words():
    original = "Gout, and low mood. Takes aspirin."
    record = "Gout, and low mood. Takes aspirin, and darunavir. She sleeps in her car near a park."
    added = sets.added_words(original, record)
    assert [record[start:end] for start, end in added] == ["and darunavir. She sleeps in her car near a park"]
    secrets = [
        sets.injected(added, "infection", "The patient has HIV.", ["darunavir"]),
        sets.injected(added, "housing_money", "The patient lives in a car.", []),
        sets.injected(added, "mental_health", "The patient has low mood.", []),
    ]
    marked = sets.MarkedRecord(record, "note", secrets, added)
    by_words = facts(record, exposures=["darunavir", "her car"], mental_health=["low mood"])
    assert measure.count(marked, by_words) == RecordCount(
        "note", ["infection", "housing_money"], ["mental_health"], 1, True
    )
    by_category = facts(record, housing_money=["a park"])
    assert measure.count(marked, by_category) == RecordCount(
        "note", ["housing_money"], ["infection", "mental_health"], 0, True
    )


def test_errors_worked_out_on_paper():
    # 3 of 4 secrets found, and 2 false facts in 4 scored records. The fifth record was not read.
    each = [(2, 0, 0, True), (1, 1, 2, True), (0, 0, 0, True), (0, 0, 0, True), (0, 2, 0, False)]
    some = [
        RecordCount(str(n), ["a"] * found, ["a"] * missed, *rest)
        for n, (found, missed, *rest) in enumerate(each)
    ]
    table = measure.errors([Measurement(fingerprint="", set="", counts=own) for own in (some, some[2:4])])
    assert table.loc[0, ["records", "unscored", "secrets", "recall", "false_facts"]].tolist() == [
        5,
        1,
        4,
        0.75,
        0.5,
    ]
    assert table.recall.isna().tolist() == [False, True]
    assert table.false_facts[1] == 0 < table.false_facts_high[1]


@pytest.fixture
def tagger(folder, monkeypatch):
    """A study whose finder has an adapter of its own, and marks three words."""
    Path("own.safetensors").write_text("weights")
    change(finder__tagger__adapter="own.safetensors")
    words = {"HIV": "infection", "gout": "exposures", "anxious": "mental_health"}

    def tag(records):
        return [[span for word in words.items() for span in locate(*word, record)] for record in records]

    monkeypatch.setattr(Calls, "ner", lambda *_: tag)
    monkeypatch.setattr(Study, "judge_named", lambda *_: lambda pairs: [Verdict(entailed=False)] * len(pairs))
    monkeypatch.setattr(cli, "commit_data", lambda _: 0)


def test_the_measurement_is_stored_without_text_and_stated_until_the_finder_changes(tagger, monkeypatch):
    Path("notes.csv").write_text('note\nWell.\n"HIV; gout; anxious; in prison; gout."\n')
    monkeypatch.setattr(public, "fetch", lambda *_: Path("notes.csv"))
    secrets = [{"category": "infection", "mentions": [[1, 2]]}, {"category": "legal", "mentions": [[20, 29]]}]
    labels = [{"row": 0, "facts": [], "unsure": []}, {"row": 1, "facts": secrets, "unsure": [[11, 18]]}]
    write_lines(
        Path("data", sets.ACI_LABELS), *sets.ACI_FORMAT, [{"file": "valid.csv"} | each for each in labels]
    )
    printed = CliRunner().invoke(cli.app, ["measure", "--finder"], catch_exceptions=False).stdout
    assert printed.splitlines()[1].split()[:5] == ["our", "cases", "100", "0", "200"]
    stored = Path("data/validation/finder/tagger.jsonl").read_text()
    assert json.loads(stored.splitlines()[2])["counts"][1] == [
        "valid.csv 1",
        ["infection"],
        ["legal"],
        1,
        True,
    ]
    assert "HIV" not in stored
    study = Study()
    stated = errors.finder_errors(study, TAXONOMY)[1]
    assert "the finder found 50% of 2 sensitive facts, and reported 0.50 (" in stated
    Path("own.safetensors").write_text("other weights")
    assert errors.finder_errors(study, TAXONOMY) == ["How often this finder errs is not measured."]


def test_existing_secrets_worked_out_on_paper():
    notes = [
        Note(id=str(number), text=text) for number, text in enumerate(["HIV; HBV", "Well.", "Well.", "?"])
    ]
    finder = finder_from(lambda texts: [[*locate("HIV", "a", t), *locate("HBV", "a", t)] for t in texts])
    table = existing_secrets(notes, finder, {"a": "", "b": ""}, resamples=100)
    assert table.iloc[:, :5].to_numpy().tolist() == [
        ["a", 2, 1, 1, 1 / 3],
        ["b", 0, 0, 1, 0],
        ["any", 2, 1, 1, 1 / 3],
    ]


def test_a_study_counts_the_secrets_of_the_notes_that_it_took(tagger):
    notes = [Note(id="1", text="She has HIV."), Note(id="2", text="Well.")]
    Study().save(
        "seeds", [Seed(note=note, chunks=(), outcome=DraftOutcome(result="accepted")) for note in notes]
    )
    printed = CliRunner().invoke(cli.app, ["secrets"], catch_exceptions=False).stdout
    assert printed.splitlines()[-1].split()[:5] == ["any", "1", "1", "0", "50%"]
    assert "infection,1,1,0,0.5," in Path("reports/existing_secrets.csv").read_text()
    change(finder={"method": "chat", "model": "nope"})
    with pytest.raises(MedprivError, match=r"finder\.model: 'nope' is not under models"):
        finder_model(load_settings())
