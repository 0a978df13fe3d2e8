"""Keeping private notes, and all that is made from them, out of git, DVC and other people's servers."""

import hashlib
import os
from pathlib import Path
from typing import Literal

from pydantic import RootModel

from medpriv.core import git
from medpriv.core.errors import MedprivError
from medpriv.core.files import files_under, read_yaml
from medpriv.core.root import current_root
from medpriv.core.settings import BUNDLED_NOTES, Settings
from medpriv.core.specs import ModelSpec
from medpriv.inputs.notes import is_bundled

Origin = Literal["bundled", "public", "private"]

Mapping = RootModel[dict]

PUBLISHED = "reports"


def origin(settings: Settings) -> Origin:
    if settings.notes.public:
        return "public"
    return "bundled" if is_bundled(settings.notes.path, settings.root) else "private"


def require_approved(settings: Settings, spec: ModelSpec) -> None:
    """The check that every model passes before it reads private text."""
    if host := spec.unapproved_host:
        alias = next((name for name, entry in settings.models.items() if entry == spec), "ALIAS")
        raise MedprivError(
            f"private text would go to {host}. If that server is approved for it, "
            f"set models.{alias}.approved_for_private_notes: true in params.yaml."
        )


def require_hidden(
    path: Path,
    fix: str = "Choose a place under private/, or outside the repository.",
    *,
    root: Path | None = None,
) -> None:
    """For a place that holds private text, or is about to. From here on, new files are owner-only."""
    os.umask(0o077)
    if _in_data(path, root or current_root()) or git.exposed(path):
        raise _carried(path, fix)


def _in_data(path: Path, root: Path) -> bool:
    data = root / "data"
    named = Path(os.path.abspath(path)).is_relative_to(data)
    return (root / "data.dvc").exists() and (named or path.resolve().is_relative_to(data.resolve()))


def _carried(path: Path, fix: str) -> MedprivError:
    return MedprivError(f"{path} holds or would hold private text, and git or DVC would carry it. {fix}")


def seal(folder: Path, fix: str, *, root: Path | None = None) -> None:
    """Make the output folder owner-only, and have it tell git to ignore it."""
    root = root or current_root()
    if folder == root / PUBLISHED or _in_data(folder, root) or git.tracked(folder):
        raise _carried(folder, fix)
    git.ignore_links(folder)
    folder.mkdir(parents=True, exist_ok=True)
    folder.chmod(0o700)
    (folder / ".gitignore").write_text("*\n")


def read_pipeline(path: Path) -> dict:
    """`dvc.yaml` as it is written."""
    return read_yaml(path, Mapping).root if path.exists() else {}


def require_uncached(pipeline: Path) -> None:
    """DVC caches a stage's outputs by default, and `dvc commit` does so anyway unless one persists."""
    declared = read_pipeline(pipeline)
    if section := next((name for name in ("metrics", "plots") if declared.get(name)), None):
        raise MedprivError(
            f"{pipeline}: with private notes, move the top-level `{section}` into the stages that "
            "write them, or `dvc exp save` would commit them."
        )
    for name, stage in declared.get("stages", {}).items():
        stage = stage.get("do", stage)
        outs: list[tuple[str, dict]] = [
            next(iter(out.items())) if isinstance(out, dict) else (out, {})
            for kind in ("outs", "metrics", "plots")
            for out in stage.get(kind, [])
        ]
        for path, options in outs:
            if options.get("cache", True) or not path.startswith("${output}/") or ".." in path:
                raise MedprivError(
                    f"{pipeline}, stage {name}: with private notes, {path} must lie under ${{output}} "
                    "and have `cache: false`, or git or `dvc push` would carry it."
                )
        if outs and not any(options.get("persist") for _, options in outs):
            raise MedprivError(
                f"{pipeline}, stage {name}: with private notes, give {outs[0][0]} `persist: true`, "
                "or `dvc commit` and `dvc exp save` would copy the stage's outputs into DVC's cache."
            )


def _sources(settings: Settings) -> list[Path]:
    return [settings.notes.path, *settings.answering.imported.values()]


def require_not_held(settings: Settings) -> None:
    """Stop where git or DVC has taken private text already: a later push would send it on."""
    from dvc.repo import Repo

    root = settings.root
    corpus = (root / BUNDLED_NOTES).glob("*.yaml")
    fictional = {file.read_bytes() for file in corpus if is_bundled(file, root)} | {b""}
    digests = {
        file: hashlib.md5(content, usedforsecurity=False).hexdigest()
        for path in _sources(settings)
        for file in files_under(path)
        if (content := file.read_bytes()) not in fictional
    }
    with Repo(str(root)) as repo:
        cache, folder = repo.cache.local, Path(repo.cache.legacy.path)
        held = [file for file, md5 in digests.items() if cache.exists(md5)]
    for run in folder.glob("runs/*/*/*") if settings.output != Path(PUBLISHED) else ():
        outs = read_yaml(run, Mapping).root.get("outs", [])
        held += [root / path for out in outs if (path := Path(out["path"])).is_relative_to(settings.output)]
    if held:
        raise MedprivError(
            f"DVC's cache holds a copy of {held[0]}, which is private. Move the notes out of data/, delete "
            f"{folder}, and run `dvc commit data.dvc`. If you have run `dvc push`, clear the remote too."
        )
    if held := git.committed(list(digests), root):
        raise MedprivError(
            f"git holds a copy of {held[0]}, which is private. If an experiment took it, run `dvc exp remove "
            "--all`; otherwise rewrite the commit. Then run `git gc --prune=now`, and see to every clone."
        )


def guard(settings: Settings) -> None:
    """Stop a run on private notes, before its first call, unless it can keep them private."""
    root, output = settings.root, settings.root / settings.output
    if "DVC_EXP_NAME" in os.environ and not root.samefile(os.environ.get("DVC_ROOT", root)):
        raise MedprivError(
            "with private notes, run `dvc exp run` without --temp or --queue: DVC deletes their "
            "folder afterwards, and the outputs with it, since git may not keep them."
        )
    for path in _sources(settings):
        if not path.resolve().is_relative_to(output.resolve()):
            require_hidden(path, "Move it under private/, or outside the repository.", root=root)
        git.ignore_links(path)
    os.umask(0o077)
    seal(output, "Set `output: private` in params.yaml, and have git track nothing there.", root=root)
    for alias in settings.active_models:
        require_approved(settings, settings.models[alias])
    require_uncached(root / "dvc.yaml")
