"""`medpriv init`: a complete study folder, from the installed package alone."""

import shutil
import subprocess
from pathlib import Path

from medpriv.core.errors import MedprivError
from medpriv.study.workspace import shipped_folder

# pyproject.toml puts the same paths into the wheel, under medpriv/_template.
CONTENTS = (
    ".dvc/config",
    ".dvcignore",
    ".gitattributes",
    ".gitignore",
    "data",
    "data.dvc",
    "docs",
    "dvc.yaml",
    "notebooks",
    "params.yaml",
)
NOT_COPIED = shutil.ignore_patterns("__pycache__", ".ipynb_checkpoints")


def init_study(folder: Path) -> None:
    """The study holds no copy of the package: it runs the installed one, and records its version."""
    if folder.exists() and (folder.is_file() or any(folder.iterdir())):
        raise MedprivError(f"{folder} exists and is not empty: choose a new folder")
    if not shutil.which("git"):
        raise MedprivError("git is not installed, and DVC needs it")
    (folder / ".dvc").mkdir(parents=True)
    for name in CONTENTS:
        source = shipped_folder() / name
        if source.is_dir():
            shutil.copytree(source, folder / name, ignore=NOT_COPIED)
        else:
            shutil.copyfile(source, folder / name)
    subprocess.run(["git", "init", "--quiet"], cwd=folder, check=True)
