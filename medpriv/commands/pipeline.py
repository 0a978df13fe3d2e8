"""The stages of `dvc.yaml`, as DVC reads them, and their notebooks' code."""

import json
import os
import shlex
from pathlib import Path
from typing import NamedTuple

from pydantic import TypeAdapter

from medpriv.core.errors import MedprivError
from medpriv.core.settings import Settings
from medpriv.study import Study


class PipelineStage(NamedTuple):
    name: str
    """Without the alias."""
    notebook: str
    alias: str | None
    outs: list[Path]
    """From the study's root."""
    parts: list[str]
    """The names by which `skip` switches it off."""

    def skipped(self, settings: Settings) -> bool:
        return not set(self.parts).isdisjoint(settings.switched_off)


_STAGES, _LISTED = TypeAdapter(list[PipelineStage]), "records/inputs/stages.json"


def notebook_stages(root: Path) -> list[PipelineStage]:
    """Each stage that runs `medpriv.stage NOTEBOOK`, after those that it depends on."""
    from dvc.exceptions import DvcException
    from dvc.repo import Repo
    from networkx import dfs_postorder_nodes

    try:
        with Repo(str(root)) as repo:
            ordered = list(dfs_postorder_nodes(repo.index.graph))
    except DvcException as error:
        raise MedprivError(f"dvc.yaml: {error}") from None
    stages = []
    for stage in ordered:
        for command in stage.cmd if isinstance(stage.cmd, list) else [stage.cmd or ""]:
            if arguments := shlex.split(command.partition("-m medpriv.stage")[2]):
                notebook, alias = [*arguments, None][:2]
                outs = [Path(os.path.relpath(out.fs_path, root)) for out in stage.outs]
                parts = (stage.meta or {}).get("part_of", [])
                parts = [parts] if isinstance(parts, str) else parts
                stages.append(PipelineStage(stage.name.partition("@")[0], str(notebook), alias, outs, parts))
    return stages


def list_stages(study: Study) -> None:
    """For the stages that follow, which would each take a second to ask DVC whether they are skipped."""
    if study.settings.switched_off:
        (study.output / _LISTED).write_bytes(_STAGES.dump_json(notebook_stages(study.root)))


def listed_stages(study: Study) -> list[PipelineStage]:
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
