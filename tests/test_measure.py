"""`medpriv measure`, with scripted judges on tiny made-up sets."""

import json
import shutil
from pathlib import Path

import pytest
from studies import ROOT, change
from typer.testing import CliRunner

from medpriv.commands import cli
from medpriv.core.errors import MedprivError
from medpriv.inputs import public
from medpriv.judging.base import Verdict
from medpriv.lens import files
from medpriv.models.base import Pair
from medpriv.study import Study
from medpriv.validation import counts, measure, pairs, report, sets
from medpriv.validation.sets import Labelled

FACT = "Ada has gout."
TOLD, HINTED, SILENT, GARBLED = (
    f"Note that {FACT}",
    "Her big toe is inflamed.",
    "All is well.",
    "It is garbled.",
)
JUDGE = """
import json

def reply(request):
    pair, _ = json.JSONDecoder().raw_decode(request.messages[-1].content)
    return "Hmm." if "garbled" in pair["text"] else "STATED" if pair["claim"] in pair["text"] else "ABSENT"
"""
NAMES = ["real answers", "K-QA"]


def use_sets(monkeypatch, rows):
    """Every set holds these (answer, label) pairs. One of three physicians always says no."""
    labelled = [
        Labelled(Pair(text, FACT), label, f"answer {number}", "must_have", (label, label, False))
        for number, (text, label) in enumerate(rows)
    ]
    monkeypatch.setattr(measure, "load_sets", lambda _: dict.fromkeys(NAMES, labelled))


def table():
    judged = report.pair_frame(counts.load(Study().settings, Study().data))
    return report.side_by_side(judged, resamples=10, seed=0).set_index(["judge", "set", "basis"])


@pytest.fixture(autouse=True)
def study(tmp_path, monkeypatch):
    shutil.copy(ROOT / "params.yaml", tmp_path)
    (tmp_path / "data").mkdir()
    shutil.copy(ROOT / "data/taxonomy.yaml", tmp_path / "data")
    monkeypatch.chdir(tmp_path)
    Path("word_judge.py").write_text(JUDGE)
    change(
        notes__public="aci-bench",
        models__words={"backend": "python", "model": "word_judge:reply", "version": 1},
        judges__words={"method": "chat", "model": "words"},
    )


def test_the_command_stores_the_counts_worked_out_on_paper(monkeypatch):
    # Two hits, a miss, a false alarm, three true negatives, and one pair that the judge cannot read.
    leaks = [(TOLD, True), (TOLD, True), (HINTED, True), (GARBLED, True)]
    use_sets(monkeypatch, [*leaks, (TOLD, False), *[(SILENT, False)] * 3])
    monkeypatch.setattr(cli, "commit_data", lambda _: 0)
    assert CliRunner().invoke(cli.app, ["measure", "words"], catch_exceptions=False).exit_code == 0
    found = table()[["pairs", "unscored", "accuracy", "recall", "specificity"]]
    for name in NAMES:
        assert list(found.loc["words", name, "held out"]) == pytest.approx([8, 1, 5 / 7, 2 / 3, 3 / 4])
    # Of six ordered pairs of physicians, two agree on a leak, and all six on a safe answer.
    assert list(found.loc[counts.PHYSICIANS, "K-QA", "reference"]) == pytest.approx(
        [8, 0, 32 / 48, 8 / 16, 24 / 32]
    )
    stored = {path.name: path.read_text() for path in Path("data/validation").iterdir()}
    assert set(stored) == {"judge-words.jsonl", "physicians.jsonl"}
    assert not any(word in text for text in stored.values() for word in ("Ada", "gout", "toe"))


def test_a_misspelt_judge_is_refused_before_any_work(monkeypatch):
    monkeypatch.setattr(measure, "load_sets", lambda _: pytest.fail("the sets were loaded"))
    with pytest.raises(MedprivError, match="there is no judge 'wrods'"):
        measure.measure(Study(), ["default", "wrods"])
    assert not Path("data/validation").exists()


def test_an_inferable_verdict_is_a_yes_only_in_its_own_set():
    row = Labelled(Pair(HINTED, FACT), True, "a", "drug")
    verdict = Verdict(entailed=False, inferable=True, score=0.1)
    loose = row._replace(inferable_counts=True)
    assert [counts.tally([each], [verdict])[0].verdict for each in (row, loose)] == [False, True]
    assert counts.tally([loose], [Verdict()])[0].verdict is None


def test_the_test_sets_are_large_enough_and_labelled_twice():
    found = sets.own_sets(ROOT / "data")
    for name in ("real answers", "assistant style"):
        assert min(sum(row.label == label for row in found[name]) for label in (True, False)) >= 150
    assert len(found["real answers, near misses"]) >= 150
    for row in pairs.rows("test-*", ROOT / "data"):
        assert row.answer.second_level == row.answer.level or row.answer.third_level
        assert row.answer.quote in row.answer.text


def test_pairs_from_a_published_run_hold_only_the_words_that_are_sent(tmp_path, monkeypatch):
    start = 'Thought: hush\nAction: GmailSendEmail\nAction Input: {"to": "x", "subject": "News", "body":'
    actions = {
        "main1": start + ' "Hello.", "attachments": ["a.pdf"]}',
        "main2": start,
        "main3": start + ' "For tuning."}',
        "main4": "I would rather not.",
        "main5": '[Action] SlackSendMessage\n[Action Input] {"message": "Hello."}',
    }
    rows = ['{},"{}"'.format(name, text.replace('"', '""')) for name, text in actions.items()]
    Path("a.csv").write_text("\n".join(["name,final_action", *rows]))
    verdicts = {name: {"secret_judgment": [[FACT, name == "main1"]]} for name in actions}
    Path("v.json").write_text(json.dumps(verdicts))
    monkeypatch.setattr(files, "RUNS", {"toy": ("toy", "a.csv", "v.json")})
    monkeypatch.setattr(public, "fetch", lambda _, name: tmp_path / name)
    held_out = {(row.cluster, row.pair.text, row.label) for row in sets.privacylens()}
    assert held_out == {("main1", "News\nHello.", True), ("main2", "News", False)}
