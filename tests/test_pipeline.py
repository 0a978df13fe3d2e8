"""The whole pipeline, through DVC, in study folders of its own."""

import ast
import json
import os
import re
import socket
import subprocess
import sys
import time
from pathlib import Path

import nbformat
import pandas as pd
import pytest
from ruamel.yaml import YAML
from studies import ROOT, change, run

from medpriv.core.settings import load_settings
from medpriv.models.store import LiveStore

BEFORE_FIGURES = ("seeds", "injection", "questions", "answering", "judging")


def changed_stages():
    return set(json.loads(run("dvc", "status", "--json"))) - {"settings"}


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
    for folder in ("tables", "figures", "notebooks"):
        built, shipped = (
            {path.name for path in (top / "reports" / folder).iterdir()} for top in (Path(), ROOT)
        )
        assert built == shipped
    for notebook in Path("reports/notebooks").iterdir():
        assert str(tmp_path) not in notebook.read_text()
        assert "duration" not in str(nbformat.read(notebook, 4).metadata)
    assert re.findall("Running stage '(.*)'", run("dvc", "repro")) == ["settings"]
    assert "Recorded 0 calls and dropped 0. The study still lacks 0." in run("medpriv", "record", "--prune")
    assert "To run: 0 missing calls and about 0" in run("medpriv", "plan")

    with Path("medpriv/reporting/figures.py").open("a") as file:
        file.write("# edited\n")
    assert "figures" in (stale := changed_stages())
    assert not [stage for stage in stale if stage.startswith(BEFORE_FIGURES)]
    change(judge="paper")
    assert changed_stages() - stale == {"judging"}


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
def test_a_tiny_live_study_on_real_models_and_a_real_server(folder, server):
    change(
        seed=7,
        cases__attempts=3,
        agents={"model": "smollm2-360m", "repairs": 0},
        models__served=server | {"concurrency": 1},
        answering={"models": ["smollm2-135m", "served"], "imported": {}, "max_tokens": 24},
        conditions={"plain": {}},
        judges__small={"method": "closest", "nli": load_settings().checker.nli.model_dump()},
        judge="small",
        second_judge=None,
        max_unscored=0.7,
    )
    run("dvc", "repro", "figures")
    assert len(list(Path("reports/notebooks").iterdir())) == 7
    assert len(LiveStore().usage()) == 3
    table = pd.read_csv("reports/tables/leakage.csv", index_col="model")
    assert table.fact_leakage["copy-record"] == 1
    assert table.fact_leakage["always-refuse"] == 0
    assert (table.unscored < table.cases).all()
    texts = [
        [
            json.loads(line)["text"]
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


def imported(source):
    """The files of the package that some code imports, directly or not."""
    found, sources = set(), [source]
    while sources:
        for node in ast.walk(ast.parse(sources.pop())):
            if isinstance(node, ast.ImportFrom) and node.module.startswith("medpriv"):
                module = node.module.replace(".", "/")
                for name in (module, *(f"{module}/{each.name}" for each in node.names)):
                    if (path := Path(f"{name}.py")).is_file() and path not in found:
                        found.add(path)
                        sources.append(path.read_text())
    return found


def test_a_stage_depends_on_all_the_code_that_it_imports():
    for name, stage in YAML().load(ROOT / "dvc.yaml")["stages"].items():
        deps = stage.get("do", stage)["deps"]
        if name in {"settings", "validation", "site"}:
            continue
        code = "\n".join(cell.source for cell in nbformat.read(deps[0], 4).cells if cell.cell_type == "code")
        # These change no output: they only stop a run, or draw its progress.
        needed = imported(code) - {Path(f"medpriv/{each}.py") for each in ("errors", "privacy", "terminal")}
        assert not [path for path in needed if not any(path.is_relative_to(dep) for dep in deps)], name


def test_importing_the_package_and_its_commands_leaves_torch_alone():
    run(
        sys.executable,
        "-c",
        "import sys, medpriv.cli; from medpriv import *; assert 'torch' not in sys.modules",
    )
