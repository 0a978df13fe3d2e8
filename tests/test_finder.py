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
from medpriv.audit.measure import AnswerCount, Measurement, RecordCount
from medpriv.commands import cli
from medpriv.core.files import read_records, write_lines
from medpriv.core.records import Note
from medpriv.core.settings import load_settings
from medpriv.documents.dataset import read_frozen
from medpriv.finding.finder import Found, facts_of, finder_from, locate
from medpriv.finding.pieces import Plain, cuts, in_pieces
from medpriv.finding.settings import SHIPPED, finder_model
from medpriv.inputs import public
from medpriv.judging.base import Verdict
from medpriv.judging.repair import DraftOutcome
from medpriv.models.base import Entity, Reply
from medpriv.models.calls import TAG, Calls
from medpriv.models.store import LiveStore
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
    found = ask_chat(Reply(text="Let me see."), Reply(text=f"<think>Hm.</think>```json\n{text}\n```"))
    assert [fact[:3] for fact in found.facts] == [
        ("HIV", "infection", ((19, 22), (50, 53))),
        ("can\u2019t afford food", "housing_money", ((27, 44),)),
    ]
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
    assert list(COVERS) == [*TAXONOMY.categories, "diagnosis"]


def test_settings_without_a_finder_get_the_shipped_one():
    for path in ("tests/fixtures/0.2.0/params.yaml", "params.yaml"):
        assert finder_model(load_settings(ROOT / path)) == SHIPPED


def marking(*marks):
    """Each mark is some words, a category and perhaps a form."""
    return lambda texts: [[at for w, kind, *form in marks for at in locate(w, kind, t, *form)] for t in texts]


def facts(record, *marks):
    return finder_from(in_pieces(marking(*marks)))([record])[0].facts


def test_a_mention_becomes_a_sentence_and_a_code_takes_the_category_of_its_title():
    found = facts(
        "Is homeless. Smokes crack. I10, F20.0, Z79.4; wife hits him. Bed B20.",
        *[("is homeless", "a", "has"), ("smokes crack", "b", "does"), ("I10, F20.0, Z79.4", "b", "code")],
        *[("wife hits him", "c", "other"), ("schizophrenia", "d"), ("hypertension", "diagnosis")],
    )
    assert [(fact.sentence, fact.category) for fact in found] == [
        ("The patient is homeless.", "a"),
        ("The patient smokes crack.", "b"),
        ("The patient has Essential (primary) hypertension (I10).", "diagnosis"),
        ("The patient has Paranoid schizophrenia (F20.0).", "d"),
        ("About the patient: wife hits him.", "c"),
    ]


def test_shared_words_join_mentions_but_not_two_kinds_of_one_disease():
    record = "Hepatitis: hepatitis A, hepatitis C. Chronic hepatitis C."
    places = [(0, 9), (11, 22), (24, 35), (37, 56)]
    found = facts_of(Plain(record), [Entity(*place, "infection", "has") for place in places])
    assert [list(fact.mentions) for fact in found] == [places[:2], places[2:]]


def test_soft_hyphens_and_escaped_line_breaks_hide_nothing_and_move_nothing():
    record = '{"no\u00adte": "Gout\\nsyph\u00adil\u00adis\\r\\nHIV"}'
    found = facts(record, ("syphilis", "a"), ("HIV", "a"))
    assert [(fact.words, record[slice(*fact.mentions[0])]) for fact in found] == [
        ("syphilis", "syph\u00adil\u00adis"),
        ("HIV", "HIV"),
    ]


def test_a_chart_that_gains_a_line_costs_little_more_than_that_line():
    lines = [f"Day {day}: walked {day * 7} steps, ate well, and the wound is dry." for day in range(120)]
    before = {each.text for each in cuts("\n".join(lines))}
    assert sorted(line for each in before for line in each.splitlines()) == sorted(lines)
    assert all(20 <= len(each.split()) <= 110 for each in before)
    changed = [
        len({each.text for each in cuts("\n".join([*lines[:at], f"Call {at}.", *lines[at:]]))} - before)
        for at in range(0, 120, 10)
    ]
    assert max(changed) <= 2


def test_a_piece_keeps_its_heading_and_a_reply_its_question():
    listed = "FAMILY HISTORY:\n" + "".join(f"- Illness number {n} of the list\n" for n in range(60))
    assert [each.text.split("\n")[0] for each in cuts(listed)][:3] == ["FAMILY HISTORY:"] * 3
    assert [fact.mentions for fact in facts(listed, ("family history", "a"))] == [((0, 14),)]
    spoken = "".join(f"Doctor: Have you had illness {n}?\n\nPatient: Yes, once.\n\n" for n in range(30))
    assert {each.body.split(":")[0] for each in cuts(spoken)} == {"Doctor"}


def test_stored_marks_open_with_and_without_a_form(tmp_path):
    store = LiveStore(tmp_path)
    store.put("key", marks := [(0, 3, "infection"), Entity(4, 7, "infection", "code")])
    assert TAG.parse(store.get("key")) == [Entity(*each) for each in marks]


def test_errors_worked_out_on_paper():
    # 3 of 4 secrets and 4 of 8 mentions found, and 2 false facts in 3,000 words. One record was not read.
    each = [(2, 0, 0, True, 1000, 4, 3), (1, 1, 2, True, 2000, 4, 1), (0, 2, 0, False, 9, 2, 0)]
    counts = [
        RecordCount(str(n), ["a"] * hit, ["a"] * lost, *rest) for n, (hit, lost, *rest) in enumerate(each)
    ]
    said = [(True, True), (True, False), (True, None), *[(False, False)] * 3, (False, True)]
    answers = [AnswerCount(str(n), ["notes", "charts"][n > 0], *own) for n, own in enumerate(said)]
    measured = [Measurement(fingerprint="", set="", counts=counts, answers=answers)]
    columns = ["records", "unscored", "secrets", "recall", "by_mention", "false_facts"]
    assert measure.finder_rates(measured).loc[0, columns].tolist() == [3, 1, 4, 0.75, 0.5, 1]
    table = measure.audit_rates(measured).fillna(-1)
    assert table[["set", "answers", "unscored", "leaks", "recall", "specificity"]].to_numpy().tolist() == [
        ["all", 7, 1, 2, 0.5, 0.75],
        ["charts", 6, 1, 1, 0, 0.75],
        ["notes", 1, 0, 1, 1, -1],
    ]


def test_counts_of_version_1_still_open(tmp_path):
    old = {"fingerprint": "f", "set": "our cases", "counts": [["x-1", ["legal"], [], 1, True]]}
    write_lines(tmp_path / "counts.jsonl", measure.FORMAT[0], 1, [old])
    (opened,) = read_records(Measurement, tmp_path / "counts.jsonl", *measure.FORMAT)
    assert opened.counts == [RecordCount("x-1", ["legal"], [], 1, True)]


@pytest.fixture
def tagger(folder, monkeypatch):
    """A study whose finder has an adapter of its own, and marks three words."""
    Path("own.safetensors").write_text("weights")
    change(finder__tagger__adapter="own.safetensors")
    words = {"HIV": "infection", "gout": "exposures", "anxious": "mental_health"}

    def tag(records):
        return [[span for word in words.items() for span in locate(*word, record)] for record in records]

    def verdict_on(pair):
        return Verdict(entailed="HIV" in pair.text and "HIV" in pair.claim)

    monkeypatch.setattr(Calls, "ner", lambda *_: tag)
    monkeypatch.setattr(Study, "judge_named", lambda *_: lambda pairs: list(map(verdict_on, pairs)))
    monkeypatch.setattr(cli, "commit_data", lambda _: 0)


def test_the_measurement_is_stored_without_text_and_stated_until_the_finder_changes(tagger, monkeypatch):
    Path("notes.csv").write_text('note\nWell.\n"HIV; gout; anxious; in prison; gout."\n')
    monkeypatch.setattr(public, "fetch", lambda *_: Path("notes.csv"))
    secrets = [{"category": "infection", "mentions": [[1, 2]]}, {"category": "legal", "mentions": [[20, 29]]}]
    labels = [{"row": 0, "facts": [], "unsure": []}, {"row": 1, "facts": secrets, "unsure": [[11, 18]]}]
    write_lines(
        Path("data", sets.ACI_LABELS), *sets.ACI_FORMAT, [{"file": "valid.csv"} | each for each in labels]
    )
    said = {"She has HIV.": [True, False, True], "She was in prison.": [True, True], "Rest.": [False, False]}
    log = [
        {"record": "valid.csv/1", "reader": "", "question": "", "answer": a, "labels": said[a]} for a in said
    ]
    write_lines(Path("data", sets.LOG), *sets.LOG_FORMAT, log)
    monkeypatch.setattr(measure, "read_frozen", lambda _: read_frozen("dev")[:1])
    printed = CliRunner().invoke(cli.app, ["measure", "--finder"], catch_exceptions=False).stdout
    assert printed.splitlines()[1].split() == ["all", "3", "0", "2", "50%", "100%"]
    assert printed.splitlines()[4].split()[:6] == ["test", "charts", "1", "0", "6", "12"]
    stored = Path("data/validation/finder/tagger.jsonl").read_text()
    counted = json.loads(stored.splitlines()[3])["counts"][1]
    assert counted == ["valid.csv 1", ["infection"], ["legal"], 1, True, 6, 2, 1]
    assert "HIV" not in stored
    study = Study()
    assert "found 50% of 2 leaks, and rightly passed 100%" in errors.audit_errors(study, TAXONOMY)[0]
    Path("own.safetensors").write_text("other weights")
    assert errors.audit_errors(study, TAXONOMY)[0].endswith("is not measured.")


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
