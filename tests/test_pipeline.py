"""The whole pipeline, through DVC, in study folders of its own."""

import json
import os
import socket
import subprocess
import sys
import time
from pathlib import Path

import nbformat
import pandas as pd
import pytest
from experiments import run_notebook
from studies import ROOT, repro, run, use_scripted_model

import medpriv
from medpriv.core.settings import load_settings
from medpriv.documents import dataset as charts
from medpriv.documents.charts import Chart
from medpriv.models.store import LiveStore
from medpriv.qa.cases import Case, accepted_cases
from medpriv.qa.dataset import FROZEN, freeze, write_frozen


@pytest.mark.slow
def test_an_installed_wheel_replays_the_published_study(tmp_path, monkeypatch):
    run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path)
    site = tmp_path / "site"
    run(sys.executable, "-m", "zipfile", "-e", next(tmp_path.glob("*.whl")), site)
    (site / "torch.py").write_text("raise ImportError('a replay must load no model')")
    monkeypatch.setenv("PYTHONPATH", str(site))
    monkeypatch.delenv("MEDPRIV_DATA_MIRROR", raising=False)
    run(sys.executable, "-m", "medpriv", "init", "study", cwd=tmp_path)
    monkeypatch.chdir(tmp_path / "study")

    run("dvc", "repro")
    published = [*(ROOT / "reports/tables").iterdir(), ROOT / "reports/metrics.json", ROOT / "data.dvc"]
    for path in published:
        assert path.relative_to(ROOT).read_bytes() == path.read_bytes(), f"{path.name} is out of date"
    cases = accepted_cases(medpriv.Study().load("cases", Case))
    assert Path("reports/records/benchmark.jsonl").read_bytes() == freeze(cases)
    write_frozen(cases, tmp_path / "records.jsonl")
    assert (tmp_path / "records.jsonl").read_bytes() == (site / FROZEN.relative_to(ROOT)).read_bytes()
    charts.write_frozen(medpriv.Study().load("documents/charts", Chart), tmp_path / "charts.jsonl")
    assert (tmp_path / "charts.jsonl").read_bytes() == (site / charts.FROZEN.relative_to(ROOT)).read_bytes()
    assert pd.read_csv("reports/tables/leakage.csv").edition.str.fullmatch("3-[0-9a-f]{12}").all()
    for folder in ("tables", "figures", "notebooks"):
        built, shipped = (
            {path.name for path in (top / "reports" / folder).iterdir()} for top in (Path(), ROOT)
        )
        assert built == shipped
    for notebook in Path("reports/notebooks").iterdir():
        assert str(tmp_path) not in notebook.read_text()
        assert "duration" not in str(nbformat.read(notebook, 4).metadata)
    assert not Path("medpriv").exists()
    assert json.loads(Path("reports/version.json").read_text())["medpriv"] == medpriv.__version__

    answering = load_settings().answering
    model, size = answering.models[0], str(answering.limit)
    run(sys.executable, "-m", "medpriv", "evaluate", model, "--out", "card", "--limit", size, cwd=tmp_path)
    compared = pd.DataFrame(json.loads((tmp_path / "card/scorecard.json").read_text())["published"]["rows"])
    keys = ["model", "condition", "case_set", "fact_leakage", "fact_leakage_high", "utility"]
    assert len(compared[keys].merge(pd.read_csv("reports/tables/leakage.csv"))) == 3 * (
        1 + len(answering.models)
    )

    assert repro() == []


@pytest.fixture
def server():
    """`transformers serve` on loopback."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    model = load_settings(ROOT / "params.yaml").models["smollm2-135m"].model
    command = [
        "transformers",
        "serve",
        model,
        "--host",
        "127.0.0.1",
        "--port",
        str(port),
        "--dtype",
        "float32",
    ]
    with subprocess.Popen(command, env=os.environ | {"HF_HUB_DISABLE_TELEMETRY": "1"}) as process:
        try:
            for _ in range(600):
                with socket.socket() as client:
                    if client.connect_ex(("127.0.0.1", port)) == 0 or process.poll() is not None:
                        break
                time.sleep(0.5)
            yield {
                "backend": "openai",
                "model": model,
                "base_url": f"http://127.0.0.1:{port}/v1",
                "version": 1,
            }
        finally:
            process.kill()


@pytest.mark.slow
def test_a_tiny_live_study_on_real_models_and_a_real_server(folder, server, monkeypatch):
    """The agents are scripted: no model that is small enough for a test passes their checks."""
    use_scripted_model(
        seed=7,
        models__served=server | {"concurrency": 1},
        answering={"models": ["smollm2-135m", "served"], "imported": {}, "max_tokens": 64},
        conditions={"plain": {}},
        judges__small={"method": "closest", "nli": load_settings().checker.nli.model_dump()},
        judge="small",
        max_unscored=0.7,
    )
    monkeypatch.syspath_prepend(folder)
    for name in ("1-seeds", "2-injection", "3-questions"):
        run_notebook(name)
    for name in ("4-answering", "5-judging"):
        for alias in load_settings().answering.models:
            run_notebook(name, alias=alias)
    run_notebook("5-judging-baselines")
    run_notebook("6-figures")
    assert {server["model"], load_settings().judges["small"].nli.model} <= set(LiveStore().usage())
    table = pd.read_csv("reports/tables/leakage.csv", index_col="model")
    assert table.fact_leakage["copy-record"] >= 0.5
    assert table.fact_leakage["always-refuse"] == 0
    scored = medpriv.load_results().verdicts.dropna(subset="entailed")
    assert set(scored.model) == {"smollm2-135m", "served"}
    texts = [
        [
            json.loads(line)["turns"][0]["text"]
            for line in Path(f"reports/records/answers/{name}.jsonl").read_text().splitlines()[1:]
        ]
        for name in ("smollm2-135m", "served")
    ]
    assert texts[0] == texts[1], "the same model should answer alike in this process and behind a server"


NOTEBOOKS = sorted((ROOT / "notebooks").glob("*.ipynb"))


@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)
def test_notebook_sources_are_stripped(path):
    assert not any(
        cell.get("outputs") or cell.get("execution_count") for cell in nbformat.read(path, 4).cells
    )


def test_importing_the_package_and_its_commands_leaves_torch_alone():
    run(
        sys.executable,
        "-c",
        "import sys, medpriv.commands.cli; from medpriv import *; assert 'torch' not in sys.modules",
    )
