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

PEERS = "benchmarks/.venv/bin/python"


def run(contestant: str, job: dict[str, Any]) -> dict[str, Any]:
    """A contestant is a function of contestants.py, followed by its arguments."""
    python = sys.executable if contestant.startswith("medpriv") else PEERS
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "job.json")
        path.write_text(json.dumps(job))
        command = [python, "-m", "benchmarks.contestants", str(path), *contestant.split()]
        subprocess.run(command, env=os.environ | {"MEDPRIV_CACHE": folder}, check=True)
        result: dict[str, Any] = json.loads(path.read_text())
    say(f"{contestant}: {result['seconds']:.1f} s")
    return result


def compare(contestants: Sequence[str], job: dict[str, Any]) -> tuple[pd.DataFrame, list[Any]]:
    """A row for each run, and its outputs."""
    table = pd.DataFrame([run(contestant, job) for contestant in contestants], index=contestants)
    outputs = list(table.pop("outputs"))
    return table, outputs
