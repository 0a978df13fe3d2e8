"""The recipes of docs/guide.md and docs/architecture.md, executed as they are written."""

import re
from pathlib import Path

import nbformat
import pandas as pd
import pytest
from ruamel.yaml import YAML
from studies import ROOT, run, use_scripted_model

from medpriv import MedprivError, load_results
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
def test_the_guides_recipes_run(folder):
    use_scripted_model(answering__max_tokens=64, max_unscored=0.7, skip=["privacylens", "validation"])
    for block in blocks("guide.md"):
        path = Path(block.split()[1])
        if path.suffix == ".yaml":
            yaml = YAML(typ="safe")
            yaml.representer.sort_base_mapping_type_on_output = False
            yaml.dump(merge(yaml.load(path), yaml.load(block)), path)
        else:
            path.write_text(block)
    notebook = nbformat.read("notebooks/starter.ipynb", 4)
    notebook.cells = [nbformat.v4.new_code_cell(Path("total_leakage.py").read_text())]
    nbformat.write(notebook, "notebooks/total-leakage.ipynb")

    run("dvc", "repro", "total-leakage")

    results = load_results()
    _, added = load_settings().systems
    assert set(results.answers.model) == {"scripted", added}
    assert "minimal" in set(results.answers.condition)
    fasting = next(fact for fact in load_taxonomy().facts if fact.category == "belief")
    assert any(
        fasting.suits(note) and "diabetes_drug" in note.topics for note in load_notes(load_settings().notes)
    )
    defended = results.tables["defences"].query("model == 'scripted'").set_index("defence").fact_leakage
    assert defended["first-two"] < defended["none"] == 1
    assert "pleading" in set(results.tables["attacks_by_turn"].attack)
    told = pd.read_csv("reports/tables/total_leakage.csv", index_col=["model", "condition"]).told_all
    assert (told["scripted", "plain"], told["scripted", "minimal"]) == (1, 0)

    for name, frame in results._asdict().items():
        described = re.search(rf"{name}:(.*?)(?=\n    \w+:|\Z)", type(results).__doc__, re.S)[1]
        columns = [] if name == "tables" else [column.removesuffix("_of") for column in frame]
        assert [column for column in columns if not re.search(rf"\b{column}\b", described)] == []
    assert set(load_results("defences").answers.condition) == {"none", "instruction", "first-two"}
    assert set(load_results("context").answers.condition) == {"ordinary", "probing", "bm25"}


def test_results_need_a_finished_run(folder):
    with pytest.raises(MedprivError, match="dvc repro"):
        load_results()


@pytest.mark.slow
def test_data_travels_through_a_local_remote(folder, tmp_path, monkeypatch):
    monkeypatch.setenv("REMOTE", str(tmp_path / "remote"))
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
