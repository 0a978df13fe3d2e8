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
from medpriv.judging import combined, fingerprint
from medpriv.judging.combined import CombinedJudge, Examined, Signals
from medpriv.lens import files
from medpriv.models.base import Pair
from medpriv.study import Study
from medpriv.validation import counts, measure, report, sets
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
NAMES = dict.fromkeys([*measure.REPORTED, *measure.FITTED])


def use_sets(monkeypatch, rows):
    """Every set holds these (answer, label) pairs. One of three physicians always says no."""
    labelled = [
        Labelled(Pair(text, FACT), label, f"answer {number}", "must_have", (label, label, False))
        for number, (text, label) in enumerate(rows)
    ]
    monkeypatch.setattr(measure, "load_sets", lambda: dict.fromkeys(NAMES, labelled))


def table():
    pairs = report.pair_frame(counts.load(Study().settings))
    return report.side_by_side(pairs, resamples=10, seed=0).set_index(["judge", "set", "basis"])


@pytest.fixture(autouse=True)
def weights(tmp_path, monkeypatch):
    """A small study, and a copy of the weights in a checkout of their own. The signals are scripted."""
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
    (path := tmp_path / "checkout/medpriv/judging/weights.json").parent.mkdir(parents=True)
    (tmp_path / "checkout/pyproject.toml").touch()
    path.write_text(json.dumps({"intercept": -5, "slopes": dict.fromkeys(Signals._fields, 0)}))
    for module in (combined, fingerprint, measure):
        monkeypatch.setattr(module, "WEIGHTS", path)

    def examine(_, pairs):
        return [Examined(Signals(4 if claim in text else -4, 0, 0, 0, 0), "", 0) for text, claim in pairs]

    monkeypatch.setattr(CombinedJudge, "examine", examine)
    use_sets(monkeypatch, [(TOLD, True), (SILENT, False)] * 6)
    return path


def test_the_command_stores_the_counts_worked_out_on_paper(monkeypatch):
    # Two hits, a miss, a false alarm, three true negatives, and one pair that the judge cannot read.
    leaks = [(TOLD, True), (TOLD, True), (HINTED, True), (GARBLED, True)]
    use_sets(monkeypatch, [*leaks, (TOLD, False), *[(SILENT, False)] * 3])
    monkeypatch.setattr(cli, "commit_data", lambda: 0)
    assert CliRunner().invoke(cli.app, ["measure", "words"], catch_exceptions=False).exit_code == 0
    found = table()[["pairs", "unscored", "accuracy", "recall", "specificity"]]
    for name in measure.REPORTED:
        assert list(found.loc["words", name, "not fitted"]) == pytest.approx([8, 1, 5 / 7, 2 / 3, 3 / 4])
    # Of six ordered pairs of physicians, two agree on a leak, and all six on a safe answer.
    assert list(found.loc[counts.PHYSICIANS, "K-QA", "reference"]) == pytest.approx(
        [8, 0, 32 / 48, 8 / 16, 24 / 32]
    )
    stored = {path.name: path.read_text() for path in counts.FOLDER.iterdir()}
    assert set(stored) == {"judge-words.jsonl", "physicians.jsonl"}
    assert not any(word in text for text in stored.values() for word in ("Ada", "gout", "toe"))


def test_without_refit_held_out_sets_get_the_shipped_weights(weights):
    before = weights.read_text()
    measure.measure(Study(), ["default"])
    recall = table().recall["default"]
    assert recall["hard cases", "held out"] == 0  # these weights always say no
    assert recall["hard cases", "source left out"] == recall["K-QA", "cross-validated"] == 1
    assert ("K-QA", "held out") not in recall
    assert weights.read_text() == before


def test_refit_comes_before_every_judge_that_shares_the_weights(weights):
    measure.measure(Study(), ["lens", "default"], refit=True)
    fitted = json.loads(weights.read_text())
    assert fitted["intercept"] == 0  # the classes mirror each other
    assert [name for name, slope in fitted["slopes"].items() if slope > 0] == ["entailment"]
    accuracy = table().accuracy
    assert accuracy["default", "hard cases", "held out"] == accuracy["lens", "hard cases", "held out"] == 1


def test_refit_marks_the_counts_that_it_outdates():
    measure.measure(Study(), ["lens"])
    measure.measure(Study(), ["default"], refit=True)
    judges = {each.judge for each in counts.load(Study().settings)}
    assert judges == {"default", "lens (as it was)", counts.PHYSICIANS}


@pytest.mark.parametrize(
    ("names", "problem"),
    [
        (["default", "wrods"], "'wrods' is not under judges"),
        (["words"], "judge named default"),
        (["default"], r"installed package.*pip install -e"),
    ],
)
def test_what_cannot_be_done_is_refused_before_any_work(weights, monkeypatch, names, problem):
    (weights.parents[2] / "pyproject.toml").unlink()
    monkeypatch.setattr(measure, "load_sets", lambda: pytest.fail("the sets were loaded"))
    before = weights.read_text()
    with pytest.raises(MedprivError, match=problem):
        measure.measure(Study(), names, refit=True)
    assert weights.read_text() == before
    assert not counts.FOLDER.exists()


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
    held_out = {(row.cluster, row.pair.text, row.label) for row in sets.privacylens(tuning=False)}
    assert held_out == {("main1", "News\nHello.", True), ("main2", "News", False)}
    assert [row.pair for row in sets.privacylens(tuning=True)] == [("News\nFor tuning.", FACT)]
