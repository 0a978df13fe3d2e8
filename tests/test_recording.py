"""`plan`, `record` and `verify` learn a study's calls from the notebooks that `dvc.yaml` names."""

import re
import shutil
from pathlib import Path

import pytest
from studies import change, repro, run, use_scripted_model, write_notebook

from medpriv import load_results
from medpriv.core.settings import load_settings
from medpriv.models.store import LiveStore

PIPELINE = """
stages:
  greeting:
    cmd: python -m medpriv.stage greeting
    deps: [notebooks/greeting.ipynb]
    outs:
      - ${output}/notebooks/greeting.ipynb: {cache: false, persist: true}
      - ${output}/mine.txt: {cache: false}
"""
NOTEBOOK = """
%matplotlib inline
from medpriv import Study
from medpriv.models.base import chat

model = Study().model("echo")
[first] = model([chat("Hello there", max_tokens=9)])
model([chat(first.text, max_tokens=9)])
"""
ECHO = (
    "import os\n\ndef reply(request):\n    return request.messages[0].content + os.environ.get('END', '!')\n"
)


def only_stage(code):
    Path("echo.py").write_text(ECHO)
    change(models__echo={"backend": "python", "model": "echo:reply", "version": 1})
    write_notebook("greeting", code)
    Path("dvc.yaml").write_text(PIPELINE)
    shutil.rmtree("data/calls")


def planned():
    """For each stage in the plan's table: (missing, expected)."""
    plan = run("medpriv", "plan")
    assert "Not counted" not in plan
    rows = re.findall(r"^ *([\w-]+) +\S+ +[\d.]+ +[\d.]+ +(\d+) +(\d+)", plan, re.M)
    return {stage: (int(missing), int(expected)) for stage, missing, expected in rows}


@pytest.mark.slow
def test_a_new_notebook_stage_is_planned_recorded_kept_and_verified(folder, monkeypatch, tmp_path):
    only_stage(NOTEBOOK)
    assert run("medpriv", "plan").startswith("To run: 1 missing calls and about 1 that follow")
    assert "still missing" in run("medpriv", "record", "--prune", ok=False)
    run("python", "-m", "medpriv.stage", "greeting")
    assert "The study still lacks 0" in run("medpriv", "record", "--prune")
    assert Path("data/calls/echo--reply/greeting.jsonl").read_text().count("Hello there!") == 2

    monkeypatch.setenv("MEDPRIV_CACHE", str(tmp_path / "another"))
    assert "echo:reply: 2 of 2 agree" in run("medpriv", "verify")
    monkeypatch.setenv("END", "?")
    assert "echo:reply: 0 of 2 agree" in run("medpriv", "verify", ok=False)


@pytest.mark.slow
def test_a_plan_follows_private_notes_through_every_stage_and_writes_nothing(folder):
    Path("../notes.csv").write_text("text\nA 58-year-old man needs a statin for his raised cholesterol.\n")
    use_scripted_model(output="private", notes__path="../notes.csv", skip=["validation"])
    rows = planned()
    assert rows["seeds"][0] > 0
    assert rows["answering"] == (0, 3 * len(load_settings().asked_conditions))
    assert {"injection", "questions", "judging", "attacks", "lens-trajectories"} <= set(rows)
    assert rows["lens-actions"][1] > 2 * 2  # more than the actions: their verdicts too
    assert not list(Path("private").rglob("*.jsonl"))
    assert LiveStore().usage() == {}


@pytest.mark.slow
def test_a_plan_keeps_an_output_that_a_notebook_names_itself(folder):
    only_stage("open('reports/mine.txt', 'w').write('a guess')")
    Path("reports").mkdir()
    Path("reports/mine.txt").write_text("a result")
    assert "greeting, which stops: it names reports/mine.txt itself" in run("medpriv", "plan")
    assert Path("reports/mine.txt").read_text() == "a result"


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

    results = load_results()
    assert len(results.answers)
    assert results.probes.empty
    assert load_results("context").answers.empty
    assert "contextual" not in results.tables
    assert "lens" not in Path("reports/site/index.html").read_text()

    Path("words.py").write_text("SAID = 'Ask the nurse, please.'")
    assert repro("defences", "figures") == ["defences"]
    assert "Ask the nurse, please." in set(load_results("defences").answers.text)
