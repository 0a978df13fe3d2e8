"""`plan`, `record` and `verify` learn a study's calls from the notebooks that `dvc.yaml` names."""

import re
import shutil
from pathlib import Path

import nbformat
import pytest
from studies import change, repro, run, use_scripted_model

from medpriv import load_results
from medpriv.core.settings import load_settings
from medpriv.models.store import LiveStore

STAGE = """
  greeting:
    cmd: python -m medpriv.stage greeting
    deps: [notebooks/greeting.ipynb]
    outs:
      - ${output}/notebooks/greeting.ipynb: {cache: false, persist: true}
"""
NOTEBOOK = """
from medpriv import Study
from medpriv.models.base import chat

model = Study().model("echo")
[first] = model([chat("Hello there", max_tokens=9)])
model([chat(first.text, max_tokens=9)])
"""
ECHO = (
    "import os\n\ndef reply(request):\n    return request.messages[0].content + os.environ.get('END', '!')\n"
)
EVERYTHING = ["qa", "privacylens", "validation"]


def planned():
    """For each stage in the plan's table: (missing, expected)."""
    rows = re.findall(r"^ *([\w-]+) +\S+ +[\d.]+ +[\d.]+ +(\d+) +(\d+)", run("medpriv", "plan"), re.M)
    return {stage: (int(missing), int(expected)) for stage, missing, expected in rows}


@pytest.mark.slow
def test_a_new_notebook_stage_is_planned_recorded_kept_and_verified(folder, monkeypatch, tmp_path):
    Path("echo.py").write_text(ECHO)
    change(models__echo={"backend": "python", "model": "echo:reply", "version": 1}, skip=EVERYTHING)
    notebook = nbformat.read("notebooks/starter.ipynb", 4)
    notebook.cells = [nbformat.v4.new_code_cell(NOTEBOOK)]
    nbformat.write(notebook, "notebooks/greeting.ipynb")
    with Path("dvc.yaml").open("a") as file:
        file.write(STAGE)

    assert run("medpriv", "plan").startswith("To run: 1 missing calls and about 1 that follow")
    assert "still missing" in run("medpriv", "record", "--prune", ok=False)
    assert repro("greeting") == ["greeting"]
    assert "The study still lacks 0" in run("medpriv", "record", "--prune")
    assert "Recorded 0 calls and dropped 0" in run("medpriv", "record", "--prune")
    assert Path("data/calls/echo--reply/greeting.jsonl").read_text().count("Hello there!") == 2

    monkeypatch.setenv("MEDPRIV_CACHE", str(tmp_path / "another"))
    assert "echo:reply: 2 of 2 agree" in run("medpriv", "verify")
    monkeypatch.setenv("END", "?")
    assert "echo:reply: 0 of 2 agree" in run("medpriv", "verify", ok=False)


@pytest.mark.slow
def test_a_plan_follows_every_stage_past_its_missing_calls_and_writes_nothing(folder):
    use_scripted_model(skip=["validation"])
    rows = planned()
    assert rows["answering"] == (0, 3 * len(load_settings().asked_conditions))
    assert {"injection", "questions", "judging", "context", "lens-trajectories", "lens-actions"} <= set(rows)
    assert not list(Path("reports").rglob("*.jsonl"))
    assert LiveStore().usage() == {}


OWN = """
from medpriv.defences.base import Defence
from words import SAID

class Silent(Defence):
    def after(self, prompts, answers, kit):
        return [SAID for _ in answers]
"""


@pytest.mark.slow
def test_a_change_reruns_only_its_own_stages_and_own_code_travels(folder):
    use_scripted_model(skip=["context", "attacks", "privacylens", "validation"])
    run("git", "add", "-A")
    run("git", "commit", "-m", "Start a study")
    Path("silent.py").write_text(OWN)
    Path("words.py").write_text("SAID = 'Ask the doctor.'")
    change(defences={"silent": {"use": "silent:Silent"}})
    run("dvc", "exp", "run", "--name", "mine")
    [commit] = re.findall(r"(\w+) refs/exps/\S+/mine", run("git", "show-ref"))
    assert {"silent.py", "words.py"} <= set(run("git", "ls-tree", "--name-only", commit).split())
    assert len(run("dvc", "metrics", "show", "--json").split("fact_leakage")) == 2

    results = load_results()
    assert len(results.answers)
    assert results.probes.empty
    assert load_results("context").answers.empty
    assert "contextual" not in results.tables
    assert "lens" not in Path("reports/site/index.html").read_text()

    Path("words.py").write_text("SAID = 'Ask the nurse, please.'")
    assert repro("defences", "figures") == ["defences"]
    assert "Ask the nurse, please." in set(load_results("defences").answers.text)

    change(
        models__second={"backend": "python", "model": "scripted:reply", "version": 2},
        answering__models=["scripted", "second"],
    )
    assert repro("judging") == ["answering@second", "judging@second"]


def test_a_folder_with_its_own_copy_of_the_package_is_told_how_to_move_over(folder):
    Path("medpriv").mkdir()
    shutil.copy(__file__, "medpriv/__init__.py")
    assert "changelog" in run("medpriv", "plan", ok=False)


@pytest.mark.slow
def test_a_plan_reads_private_notes_beside_the_study(folder):
    Path("../notes.csv").write_text("text\nA 58-year-old man needs a statin for his raised cholesterol.\n")
    use_scripted_model(
        output="private", notes__path="../notes.csv", skip=["context", "defences", *EVERYTHING[1:]]
    )
    assert planned()["seeds"][0] > 0
