"""Running contestants one after another, each in a process of its own with a cold call store."""

import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import pandas as pd

from medpriv.core.terminal import say

RELEASED = "2c27a93"
PEERS = "benchmarks/.venv/bin/python"


def run_in(folder: str, command: Sequence[str | Path], *, released: bool) -> None:
    """With the folder as its call store, and perhaps with medpriv 0.3.0, which is taken from git."""
    top = Path(folder, "released") if released else Path.cwd()
    if released:
        with subprocess.Popen(["git", "archive", RELEASED], stdout=subprocess.PIPE) as git:
            top.mkdir()
            subprocess.run(["tar", "-x", "--exclude=benchmarks"], stdin=git.stdout, cwd=top, check=True)
        (top / "benchmarks").symlink_to(Path(__file__).parent)
    subprocess.run(
        command, cwd=top, env=os.environ | {"MEDPRIV_CACHE": folder, "PYTHONPATH": str(top)}, check=True
    )


def run(contestant: str, job: dict[str, Any]) -> dict[str, Any]:
    """A contestant is a function of contestants.py, followed by its arguments, and perhaps `released`."""
    python = sys.executable if contestant.startswith("medpriv") else PEERS
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "job.json")
        path.write_text(json.dumps(job))
        named = contestant.removesuffix(" released")
        command = [os.path.abspath(python), "-m", "benchmarks.contestants", str(path), *named.split()]
        run_in(folder, command, released=named != contestant)
        result: dict[str, Any] = json.loads(path.read_text())
    say(f"{contestant}: {result['seconds']:.1f} s")
    return result


def compare(contestants: Sequence[str], job: dict[str, Any]) -> tuple[pd.DataFrame, list[Any]]:
    """A row for each run, and its outputs."""
    table = pd.DataFrame([run(contestant, job) for contestant in contestants], index=contestants)
    outputs = list(table.pop("outputs"))
    return table, outputs
