"""A stored result never passes for that of other answers, code or weights."""

import inspect
import shutil
from dataclasses import replace
from pathlib import Path

import nbformat
import pytest
from pydantic import ValidationError
from studies import ROOT, change, run

from medpriv import MedprivError, Study
from medpriv.commands import digests
from medpriv.core.fingerprints import of_code
from medpriv.core.settings import load_settings
from medpriv.core.specs import Checkpoint, PythonSpec
from medpriv.judging import passages
from medpriv.judging.fingerprint import fingerprint
from medpriv.models.base import Pair, Reply
from medpriv.models.calls import ENTAIL, Calls
from medpriv.models.store import LiveStore


def test_records_made_from_earlier_ones_are_refused(folder):
    Study().save("answers", [Reply(text="old")])
    judging = Study()
    judging.save("verdicts", judging.load("answers", Reply))
    Study().save("answers", [Reply(text="old")])
    assert Study().load("verdicts", Reply) == [Reply(text="old")]
    Study().save("answers", [Reply(text="new")])
    with pytest.raises(MedprivError, match=r"verdicts\.jsonl was made from an earlier .*answers\.jsonl"):
        Study().load("verdicts", Reply)


def test_records_of_version_1_open(folder):
    Path("reports/records").mkdir(parents=True)
    Path("reports/records/old.jsonl").write_text(
        '{"format": "medpriv bundled records", "version": 1}\n{"text": "kept"}\n'
    )
    assert Study().load("old", Reply) == [Reply(text="kept")]


@pytest.mark.parametrize("revision", ["main", "v1.0", "refs/pr/1"])
def test_a_revision_that_can_move_is_refused_unless_it_labels_a_folder(tmp_path, revision):
    with pytest.raises(ValidationError, match="commit hash"):
        Checkpoint(model="google/flan-t5-small", revision=revision)
    assert Checkpoint(model=str(tmp_path), revision=revision).files == [tmp_path]


def test_a_key_follows_a_folders_weights_and_the_back_ends_revision(tmp_path):
    calls, spec = Calls(LiveStore()), Checkpoint(model=str(tmp_path), revision="one")

    def key(weights, task=ENTAIL):
        (tmp_path / "weights").write_text(weights)
        return calls.keys(task, spec, [Pair("a", "b")])[0]

    first = key("1")
    assert len({first, key("22"), key("333"), key("1", replace(ENTAIL, revision=9))}) == 4
    assert key("1") == first


def test_a_key_follows_a_functions_code_and_what_it_imports(folder):
    """The literals are keys that users have stored."""
    Path("ours").mkdir()
    Path("ours/__init__.py").write_text("import first")
    Path("ours/entry.py").write_text(
        "import json\nfrom . import words\nfrom medpriv import text\nimport last"
    )
    Path("ours/words.py").write_text("def f():\n    import shared")
    for name in ("first", "last", "shared"):
        Path(f"{name}.py").write_text(f"A = {name!r}")
    calls, spec = Calls(LiveStore()), PythonSpec(backend="python", model="ours.entry:f", version=1)

    def key(edited):
        Path(edited).write_text("A = 22")
        return calls.keys(ENTAIL, spec, [Pair("a", "b")])[0]

    assert key("unrelated.py") == key("another.py") == "b4990378a5c0fc36890a6aea780dc9d1"
    assert key("shared.py") == "35b1965b559726886a7503ecc63c8b70"


OWN = """
from medpriv.attacks.repeat import Repeat
from medpriv.core.specs import Checkpoint
from medpriv.defences.base import Defence
import words

class Mine(Defence):
    models: dict[str, list[Checkpoint]] = {"a": [Checkpoint(model="by-default", revision="one")]}

class Again(Repeat):
    helper: Checkpoint
"""


STALE = {
    "filtering/weights": {"own-defences"},
    "by-default/weights": {"own-defences"},
    "attacking/weights": {"own-attacks"},
    "retrieving/weights": {"models"},
    "relating/weights": {"models"},
    "words.py": {"own-defences", "own-attacks"},
    "system.py": {"models", "model-mine"},
    "helper.py": {"mine.ipynb"},
    "unrelated.py": set(),
    "package/any.py": {"mine.ipynb"},
}


def test_an_edit_changes_the_inputs_of_the_stages_that_rest_on_it(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(digests, "PACKAGE", Path("package"))
    weighted = ("filtering", "by-default", "attacking", "retrieving", "relating")
    for name in (*weighted, "package", "notebooks"):
        Path(name).mkdir()
    for name in ("words", "system", "helper"):
        Path(f"{name}.py").touch()
    Path("own_classes.py").write_text(OWN)
    cell = nbformat.v4.new_code_cell("%%time\nx = !ls\nif x:\n    import os, helper")
    nbformat.write(nbformat.v4.new_notebook(cells=[cell]), "notebooks/mine.ipynb")
    shutil.copy(ROOT / "params.yaml", ".")
    shutil.copytree(ROOT / "data", "data", ignore=shutil.ignore_patterns("*.jsonl"))
    local = {name: {"model": name, "revision": "one"} for name in weighted}
    change(
        defences__filter__classifier=local["filtering"],
        defences__mine={"use": "own_classes:Mine"},
        attacks__mine={"use": "own_classes:Again", "helper": local["attacking"]},
        retrievers__dense__embedder=local["retrieving"],
        privacylens__embedder=local["relating"],
        models__mine={"backend": "python", "model": "system:reply", "version": 1},
        answering__models=["granite-3_3-2b", "mine"],
    )
    study = Study()

    def inputs():
        digests.write_digests(study)
        return {(path.name, path.read_text()) for path in Path("reports/records/inputs").iterdir()}

    before = inputs()
    for edited, stale in STALE.items():
        Path(edited).write_text("A = 1")
        after = inputs()
        assert {name for name, _ in after - before} == stale, edited
        before = after


def test_only_what_code_does_changes_its_digest():
    assert of_code("def f(x):\n    return x > 1") == of_code(
        'import a\ndef f(x):\n  "Doc."\n  return (x>1) # c'
    )
    assert len({of_code(f"x {test}") for test in ("> 1", "> 2", ">= 1", "> 0", "> y", "[a:]", "[:a]")}) == 7


def test_a_judges_counts_lapse_with_its_code_and_its_weights(folder, monkeypatch):
    Path("weights").mkdir()
    change(judges__own={"method": "whole", "nli": {"model": "weights", "revision": "one"}})
    settings, source = load_settings(), inspect.getsource
    before = {name: fingerprint(settings, name) for name in ("default", "paper", "own")}
    Path("weights/model.safetensors").write_text("trained again")
    monkeypatch.setattr(inspect, "getsource", lambda code: source(code) + "LIMIT = 1" * (code is passages))
    assert [name for name in before if fingerprint(settings, name) != before[name]] == ["default", "own"]


def test_retry_forgets_an_unreadable_verdict_and_keeps_the_others(folder, monkeypatch):
    monkeypatch.syspath_prepend(folder)
    Path("moody.py").write_text("SAYS = []\ndef reply(request):\n    return SAYS.pop(0)\n")
    change(
        models__moody={"backend": "python", "model": "moody:reply", "version": 1},
        judges__moody={"method": "chat", "model": "moody"},
    )
    __import__("moody").SAYS += ["ABSENT", "Hard to say.", "Who knows?", "STATED"]
    pairs, study = [Pair("He is well.", "He has gout."), Pair("He has gout.", "He has gout.")], Study()
    assert [each.entailed for each in study.judge_named("moody")(pairs)] == [False, None]
    study.calls.live.forget_failed()
    assert [each.entailed for each in study.judge_named("moody")(pairs)] == [False, True]


@pytest.mark.slow
def test_todays_back_ends_give_the_recorded_outputs(folder):
    """If a change of code fails this on purpose, raise the task's `revision` in models/calls.py."""
    change(
        answering__models=["granite-3_3-2b"],
        answering__limit=2,
        privacylens__models=["smollm2-360m"],
        skip=["context", "attacks", "validation"],
    )
    small = ("SmolLM2-360M", "MiniLM", "DeBERTa-v3-base-mnli", "NER")
    output = run("medpriv", "verify", "--sample", "2", *(f"--model={name}" for name in small))
    assert output.count("2 of 2 agree") == len(small)
