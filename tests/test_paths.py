"""A study is the same from any folder, and leaves the working directory alone."""

import json
from pathlib import Path

import pytest
from experiments import save_main_study
from review_study import twin_case
from studies import change, run, use_scripted_model, write_notebook
from test_privacy import use_private_notes

from medpriv import MedprivError, Study, load_results
from medpriv.commands.digests import write_digests
from medpriv.commands.pipeline import notebook_stages
from medpriv.core.files import digest
from medpriv.defences.settings import DefenceSettings
from medpriv.inputs.notes import load_notes
from medpriv.models.base import chat
from medpriv.models.calls import GENERATE
from medpriv.study.privacy import require_not_held

DEFENCE = """
from medpriv.core.specs import Checkpoint
from medpriv.defences.base import Defence

class Mine(Defence):
    given: Checkpoint
    usual: Checkpoint = Checkpoint(model="weights", revision="one")
"""


@pytest.fixture(params=["subfolder", "outside"])
def leave(request, folder, monkeypatch):
    """Goes elsewhere, and gives the `root` that is needed there."""
    place, root = (folder / "notebooks", None) if request.param == "subfolder" else (folder.parent, "study")
    monkeypatch.syspath_prepend(folder / "nothing")  # so that the study's entry is taken off again

    def go():
        monkeypatch.chdir(place)
        return root

    yield go
    assert Path.cwd() == place
    assert not (place / "reports").exists()


def test_results_are_the_same_from_elsewhere(folder, leave):
    use_scripted_model()
    save_main_study([twin_case("a"), twin_case("b")])
    here, there = load_results(), load_results(root=leave())
    assert len(here.answers)
    assert all(getattr(here, name).equals(getattr(there, name)) for name in ("cases", "answers", "verdicts"))


def test_the_paths_in_the_settings_and_the_keys_are_the_same_from_elsewhere(folder, leave):
    Path("weights").mkdir()
    for name in ("weights/model.safetensors", "own.safetensors", "answers.csv", "helping.py"):
        Path(name).write_text("A = 1")
    Path("own_system.py").write_text("import helping\ndef reply(request):\n    return 'Hello'")
    local = {"model": "weights", "revision": "one"}
    change(
        models__local=local | {"backend": "transformers"},
        models__own={"backend": "python", "model": "own_system:reply", "version": 1},
        judges__default__encoder__adapter="own.safetensors",
        retrievers__dense__embedder=dict(local),
        answering__imported={"theirs": "answers.csv"},
    )
    asked = [chat("Hi", max_tokens=1)]

    def seen(study):
        write_digests(study)
        specs = [study.settings.models[alias] for alias in ("local", "own")]
        return (
            [(spec.files, study.calls.keys(GENERATE, spec, asked)) for spec in specs],
            {path.name: path.read_text() for path in study.output.glob("records/inputs/*")},
            load_notes(study.settings.notes),
            notebook_stages(study.root),
        )

    here = seen(Study())
    study = Study(leave())
    assert seen(study) == here
    assert (study.output, study.data) == (folder / "reports", folder / "data")
    assert study.reviews == folder / "data/reviews"
    assert study.model("own")(asked)[0].text == "Hello"
    spec = study.settings.models["local"]
    assert spec.location == str(folder / "weights")
    assert digest(spec.identity()) == digest(local | {"backend": "transformers"})


def test_a_defences_checkpoints_lie_in_the_study(folder, leave, request):
    module = f"defence_{request.node.callspec.id}"
    Path("weights").mkdir()
    Path(f"{module}.py").write_text(DEFENCE)
    change(defences={"mine": {"use": f"{module}:Mine", "given": {"model": "weights", "revision": "two"}}})
    mine = DefenceSettings.of(Study(leave()).settings).load()["mine"]
    assert mine.given.files == mine.usual.files == [folder / "weights"]


def test_private_notes_are_guarded_from_elsewhere(folder, leave):
    use_private_notes()
    study = Study(leave())
    assert (study.origin, study.output.stat().st_mode & 0o077) == ("private", 0)
    with pytest.raises(MedprivError, match="private text"):
        study.destination(folder / "data/sheet.xlsx")
    run("git", "add", "--force", "private/notes.csv", cwd=folder)
    run("git", "commit", "-m", "Add the notes", cwd=folder)
    with pytest.raises(MedprivError, match="git holds a copy"):
        require_not_held(study.settings)


def test_private_notes_cannot_go_to_the_published_folder_from_elsewhere(leave):
    use_private_notes(output="reports")
    with pytest.raises(MedprivError, match="output: private"):
        Study(leave())


def test_a_root_that_is_no_study_is_named(folder):
    with pytest.raises(MedprivError, match="notebooks is not a study"):
        Study("notebooks")


def test_a_typed_path_is_read_from_where_it_is_typed(folder):
    Path("notebooks/mine.csv").write_text("id,Remarks\na,A cough.\n")
    change(notes__path="notebooks/mine.csv", notes__columns={"text": "Remarks"})
    assert json.loads(run("medpriv", "notes", "mine.csv", cwd="notebooks"))["text"] == "A cough."


@pytest.mark.slow
def test_a_stage_runs_in_the_root_wherever_it_is_started(folder):
    write_notebook("here", "open('here.txt', 'w').close()")
    run("python", "-m", "medpriv.stage", "here", cwd="notebooks")
    assert Path("here.txt").exists()
    assert Path("reports/notebooks/here.ipynb").exists()


def test_a_study_of_an_earlier_release_stops_at_once_and_keeps_its_results(folder):
    use_scripted_model()
    save_main_study([twin_case("a")])
    pipeline = Path("dvc.yaml")
    pipeline.write_text(pipeline.read_text().replace("meta: {version: 2}", ""))
    output = run("python", "-m", "medpriv.stage", ok=False)
    assert "copy dvc.yaml and notebooks/ from" in output
    assert "Traceback" not in output
    assert len(load_results().answers)
