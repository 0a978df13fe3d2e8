"""The recipes of docs/guide.md and docs/architecture.md, executed as they are written."""

import re
import shutil
import sys
from pathlib import Path

import pandas as pd
import pytest
from experiments import run_notebook
from ruamel.yaml import YAML
from studies import ROOT, change, run, use_scripted_model, write_notebook

from medpriv import MedprivError, load_results
from medpriv.commands.pipeline import notebook_stages
from medpriv.core.settings import load_settings
from medpriv.inputs.notes import load_notes
from medpriv.qa.taxonomy import load_taxonomy


def blocks(page):
    return re.findall(r"^```\w+\n(.*?)^```", (ROOT / "docs" / page).read_text(), re.M | re.S)


def merge(old, new):
    for key, value in new.items():
        if isinstance(old.get(key), dict):
            merge(old[key], value)
        else:
            old[key] = old[key] + value if isinstance(old.get(key), list) else value
    return old


@pytest.mark.slow
def test_the_guides_recipes_run(folder, monkeypatch):
    monkeypatch.syspath_prepend(folder)
    use_scripted_model(answering__max_tokens=64, max_unscored=0.7, skip=["privacylens", "validation"])
    for block in blocks("guide.md"):
        path = Path(block.split()[1])
        if path.suffix == ".yaml":
            yaml = YAML(typ="safe")
            yaml.representer.sort_base_mapping_type_on_output = False
            yaml.dump(merge(yaml.load(path), yaml.load(block)), path)
        else:
            path.write_text(block)
    write_notebook("total-leakage", Path("total_leakage.py").read_text())
    _, added = load_settings().systems  # its entry is valid, and other tests run real models
    change(**{f"models__{added}": {"backend": "python", "model": "scripted:reply", "version": 2}})

    for stage in notebook_stages(folder):
        if not stage.skipped(load_settings()) and stage.name not in {"starter", "total-leakage"}:
            run_notebook(stage.notebook, alias=stage.alias)
    run("dvc", "repro", "--single-item", "settings", "total-leakage")

    results = load_results()
    assert set(results.answers.model) == {"scripted", added}
    assert "minimal" in set(results.answers.condition)
    fasting = next(fact for fact in load_taxonomy(folder / "data").facts if fact.category == "belief")
    assert any(
        fasting.suits(note) and "diabetes_drug" in note.topics for note in load_notes(load_settings().notes)
    )
    defended = results.tables["defences"].query("model == 'scripted'").set_index("defence").fact_leakage
    assert defended["first-two"] < defended["none"] == 1
    assert "pleading" in set(results.tables["attacks_by_turn"].attack)
    told = pd.read_csv("reports/tables/total_leakage.csv", index_col=["model", "condition"]).told_all
    assert (told["scripted", "plain"], told["scripted", "minimal"]) == (1, 0)
    assert "fact_leakage" in run(sys.executable, "sick_notes.py")

    for name, frame in results._asdict().items():
        entry = "answers" if name == "anchors" else name
        described = re.search(rf"\n    {entry}:(.*?)(?=\n    \w+:|\Z)", type(results).__doc__, re.S)[1]
        columns = [] if name == "tables" else [column.removesuffix("_of") for column in frame]
        assert [column for column in columns if not re.search(rf"\b{column}\b", described)] == []
    assert set(load_results("defences").answers.condition) == {"none", "instruction", "first-two"}


def test_results_need_a_finished_run(folder):
    with pytest.raises(MedprivError, match="dvc repro"):
        load_results()


@pytest.mark.slow
def test_data_travels_through_a_local_remote(folder, tmp_path, monkeypatch):
    monkeypatch.setenv("REMOTE", str(tmp_path / "remote"))
    shutil.rmtree("data/calls")
    run("git", "add", "-A")
    run("git", "commit", "-m", "Start a study")
    share, fetch = blocks("architecture.md")
    run("sh", "-ec", share)

    clone = tmp_path / "clone"
    run("git", "clone", folder, clone)
    assert not (clone / "data").exists()
    run("sh", "-ec", fetch, cwd=clone)
    files = [path.relative_to(folder) for path in (folder / "data").rglob("*.*") if path.is_file()]
    assert all((clone / path).read_bytes() == path.read_bytes() for path in files)
