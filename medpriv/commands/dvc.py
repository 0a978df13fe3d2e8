"""Calling DVC from a command."""

import os
import subprocess
import sys
from pathlib import Path


def dvc(*arguments: str) -> int:
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ.get('PATH', '')}"  # stages call `python`
    command = [sys.executable, "-m", "dvc", *arguments]
    return subprocess.run(command, env=os.environ | {"PATH": path}, check=False).returncode


def commit_data() -> int:
    """Bring data.dvc up to date."""
    return dvc("commit", "--force", "--quiet", "data.dvc")
