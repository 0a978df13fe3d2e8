"""The stages of `dvc.yaml`, as DVC reads them, and a dry run of their notebooks."""

import json
import os
import shlex
import shutil
import sys
import tempfile
import warnings
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import TypeAdapter

from medpriv.core.errors import MedprivError
from medpriv.core.files import cache_folder, files_under
from medpriv.core.settings import Settings
from medpriv.study import Study, dry_run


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


_STAGES, _LISTED = TypeAdapter(list[Stage]), "records/inputs/stages.json"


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


def list_stages(study: Study) -> None:
    """For the stages that follow, which would each take a second to ask DVC whether they are skipped."""
    if study.settings.skip:
        (study.output / _LISTED).write_bytes(_STAGES.dump_json(notebook_stages()))


def listed_stages(study: Study) -> list[Stage]:
    path = study.output / _LISTED
    return _STAGES.validate_json(path.read_bytes()) if path.exists() else []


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
    """Run every notebook against the call store, with a scratch folder for its output. No model is loaded."""
    from IPython import InteractiveShell
    from IPython.utils.capture import capture_output
    from matplotlib import pyplot
    from traitlets.config import Config

    class Shell(InteractiveShell):
        def enable_gui(self, gui: object = None) -> None:
            """For `%matplotlib inline`."""

    stages = [stage for stage in notebook_stages() if not stage.skipped(study.settings)]
    shell = Shell.instance(config=Config(HistoryManager=Config(enabled=False)), xmode="Minimal")
    pyplot.switch_backend("agg")
    outs = [study.output / "records", *(out for stage in stages for out in stage.outs)]
    with _scratch(study.output, outs) as output, dry_run.watching(output) as run, capture_output():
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


@contextmanager
def _scratch(output: Path, outs: Collection[Path]) -> Iterator[Path]:
    """A copy of the output folder's small files, without the stages' `outs`, which nothing may write."""
    guarded = {Path(os.path.abspath(out)) for out in outs}

    def is_out(name: Any) -> bool:
        path = Path(os.path.abspath(os.fsdecode(name)))
        return not guarded.isdisjoint([path, *path.parents])

    def refuse(event: str, given: tuple[Any, ...]) -> None:
        writes = event == "open" and not isinstance(given[0], int) and given[2] & (os.O_WRONLY | os.O_RDWR)
        if writes and is_out(given[0]):
            raise MedprivError(f"it names {given[0]} itself: build that path from `Study().output`")

    with tempfile.TemporaryDirectory(dir=cache_folder()) as scratch:
        for file in files_under(output):
            if not is_out(file) and file.stat().st_size < 10**7:
                (copy := scratch / file.relative_to(output)).parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(file, copy)
        sys.addaudithook(refuse)
        try:
            yield Path(scratch)
        finally:
            guarded.clear()  # a hook cannot be removed
