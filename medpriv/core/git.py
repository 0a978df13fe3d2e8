"""What git holds or would add, and telling it to look away."""

import os
import re
import subprocess
from collections.abc import Sequence
from pathlib import Path

from medpriv.core.errors import MedprivError


def git(top: Path, *arguments: str, given: str = "") -> subprocess.CompletedProcess[str]:
    """Variables such as GIT_DIR would point it at another repository."""
    environment = {name: value for name, value in os.environ.items() if not name.startswith("GIT_")}
    return subprocess.run(
        ["git", *arguments],
        cwd=top,
        env=environment,
        input=given,
        capture_output=True,
        errors="replace",
        check=False,
    )


def _output(top: Path, *arguments: str, given: str = "") -> str:
    """A git that fails has not shown that it holds nothing."""
    if (done := git(top, *arguments, given=given)).returncode:
        raise MedprivError(f"cannot ask git what it holds in {top}: {done.stderr.strip()}")
    return done.stdout


def repository(path: Path) -> Path | None:
    """The top of the work tree that holds the path."""
    path = path.resolve()
    return next((folder for folder in (path, *path.parents) if (folder / ".git").exists()), None)


def _links(path: Path) -> list[Path]:
    return [each for each in (path.absolute(), *path.absolute().parents) if each.is_symlink()]


def tracked(path: Path) -> bool:
    """Whether git tracks anything at the path or, through a link, under its name."""
    names = [(repository(link.parent), path.absolute()) for link in _links(path)]
    names.append((repository(path), path.resolve()))
    inside = [
        (top, name) for top, name in names if top and name.is_relative_to(top) and ".." not in name.parts
    ]
    return any(_output(top, "--literal-pathspecs", "ls-files", "--", str(name)) for top, name in inside)


def exposed(path: Path) -> bool:
    """Whether git tracks anything at the path, or would add it. The path need not exist yet."""
    if (top := repository(path)) is None:
        return False
    # The slash makes git match the folder itself, not a pattern such as *.txt for some of its files.
    name = (
        f"{path.resolve()}/" if path.is_dir() or not (path.exists() or path.suffix) else str(path.resolve())
    )
    return git(top, "check-ignore", "--quiet", "--no-index", "--", name).returncode != 0 or tracked(path)


def ignore_links(path: Path) -> None:
    """Have git ignore each link on the way to the path. `dvc exp run` commits what lies behind one."""
    for link in _links(path):
        link = link.parent.resolve() / link.name
        top = repository(link.parent)
        if top and git(top, "check-ignore", "--quiet", "--no-index", "--", str(link)).returncode:
            rules = top / _output(top, "rev-parse", "--git-path", "info/exclude").strip()
            rules.parent.mkdir(exist_ok=True)
            with rules.open("a", encoding="utf-8") as file:
                file.write("\n/" + re.sub(r"([][*?\\ ])", r"\\\1", link.relative_to(top).as_posix()) + "\n")


def committed(files: Sequence[Path], root: Path) -> list[Path]:
    """The files whose content is in a study's commit, under any name. DVC's experiments are commits too."""
    if (top := repository(root)) is None:
        return []
    held = set(_output(top, "rev-list", "--objects", "--all", "--no-object-names").split())
    names = "".join(f"{file.resolve()}\n" for file in files)
    blobs = _output(top, "hash-object", "--stdin-paths", given=names).split()
    return [file for file, blob in zip(files, blobs, strict=False) if blob in held]
