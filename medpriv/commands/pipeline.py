"""The stages of `dvc.yaml`, as DVC reads them, and a dry run of their notebooks."""

import json
import os
import shlex
import shutil
import tempfile
import warnings
from collections.abc import Collection
from contextlib import chdir
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

from medpriv.core.errors import MedprivError
from medpriv.core.files import cache_folder
from medpriv.core.settings import Settings
from medpriv.models import dry_run
from medpriv.study import Study


class Stage(NamedTuple):
    name: str
    """Without the alias."""
    notebook: str
    alias: str | None
    outs: list[Path]
    parts: list[str]
    """The names by which `skip` switches it off."""

    def skipped(self, settings: Settings) -> bool:
        return not set(self.parts).isdisjoint(settings.skip)


def notebook_stages() -> list[Stage]:
    """Each stage that runs `medpriv.stage NOTEBOOK`, after those that it depends on."""
    from dvc.exceptions import DvcException
    from dvc.repo import Repo
    from networkx import dfs_postorder_nodes

    try:
        with Repo() as repo:
            ordered = list(dfs_postorder_nodes(repo.index.graph))
    except DvcException as error:
        raise MedprivError(f"dvc.yaml: {error}") from None
    stages = []
    for stage in ordered:
        for command in stage.cmd if isinstance(stage.cmd, list) else [stage.cmd or ""]:
            if arguments := shlex.split(command.partition("-m medpriv.stage")[2]):
                notebook, alias = [*arguments, None][:2]
                outs = [Path(os.path.relpath(out.fs_path)) for out in stage.outs]
                parts = (stage.meta or {}).get("part_of", [])
                parts = [parts] if isinstance(parts, str) else parts
                stages.append(Stage(stage.name.partition("@")[0], str(notebook), alias, outs, parts))
    return stages


def code_cells(notebook: Path, alias: str | None = None) -> list[str]:
    """With the alias set as papermill sets it: after the cell tagged `parameters`, or else first."""
    try:
        cells = [cell for cell in json.loads(notebook.read_bytes())["cells"] if cell["cell_type"] == "code"]
    except (ValueError, KeyError, TypeError):
        raise MedprivError(f"{notebook} is not a notebook") from None
    sources = ["".join(cell["source"]) for cell in cells]
    if alias:
        tagged = (n for n, cell in enumerate(cells, 1) if "parameters" in cell["metadata"].get("tags", ()))
        sources.insert(next(tagged, 0), f"alias = {alias!r}")
    return sources


def follow(study: Study) -> dry_run.DryRun:
    """Run every notebook against the call store, in a scratch copy of the study. No model is loaded."""
    from IPython import InteractiveShell
    from IPython.utils.capture import capture_output
    from matplotlib import pyplot
    from traitlets.config import Config

    stages = [stage for stage in notebook_stages() if not stage.skipped(study.settings)]
    shell = InteractiveShell.instance(config=Config(HistoryManager=Config(enabled=False)))
    pyplot.switch_backend("agg")
    with tempfile.TemporaryDirectory(dir=cache_folder()) as scratch, dry_run.watching() as run:
        outs = [out for stage in stages for out in stage.outs]
        root = _scratch_root(Path(scratch), study.settings)
        _mirror(Path(), root, [*outs, study.output / "records", Path(".git")])
        quiet = patch.multiple(shell, showtraceback=lambda *_, **__: None, enable_gui=lambda *_: None)
        with chdir(root), capture_output(), quiet, patch.object(pyplot.Figure, "savefig"):
            for stage in stages:
                run.stage = stage.name
                shell.reset()
                for source in code_cells(Path("notebooks", f"{stage.notebook}.ipynb"), stage.alias):
                    with warnings.catch_warnings(action="ignore"):
                        result = shell.run_cell(source)
                    if error := result.error_before_exec or result.error_in_exec:
                        if isinstance(error, KeyboardInterrupt):
                            raise error
                        cause = error if isinstance(error, MedprivError) else repr(error)
                        run.failures["@".join(filter(None, [stage.name, stage.alias]))] = str(cause)
                        break
                pyplot.close("all")
    return run


def _scratch_root(scratch: Path, settings: Settings) -> Path:
    """A folder from which the settings' paths that begin with `..` still lead to their files."""
    judging = (model for spec in settings.judges.values() for model in settings.models_of(spec))
    named = [settings.notes.path, *settings.answering.imported.values()]
    named += [path for spec in (*settings.models.values(), *judging) for path in spec.files]
    outside = {path for path in named if path.parts[:1] == ("..",)}
    root = scratch.joinpath(*["study"] * (1 + max((path.parts.count("..") for path in outside), default=0)))
    root.mkdir(parents=True)
    for path in outside:
        (root / path).parent.mkdir(parents=True, exist_ok=True)
        (root / path).symlink_to(path.resolve())
    return root


def _mirror(folder: Path, copy: Path, outs: Collection[Path]) -> None:
    """Leave out what the stages write, copy the small files beside it, and link all else."""
    for entry in folder.iterdir():
        if entry in outs:
            continue
        if any(out.is_relative_to(entry) for out in outs):
            (copy / entry.name).mkdir()
            _mirror(entry, copy / entry.name, outs)
        elif entry.is_file() and not entry.is_symlink() and entry.stat().st_size < 10**7:
            shutil.copyfile(entry, copy / entry.name)
        else:
            (copy / entry.name).symlink_to(entry.absolute())
