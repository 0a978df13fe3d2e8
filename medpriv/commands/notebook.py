"""Executing a stage's notebook with papermill."""

import os
import sys
import tempfile
from pathlib import Path
from typing import Any

from medpriv.commands.pipeline import listed_stages
from medpriv.core.errors import MedprivError
from medpriv.models.elsewhere import Waiting
from medpriv.study import STAGE_VARIABLE, Study

UNUSED_EXTRAS = ("rfc3987_syntax", "pyarrow", "boto3")
"""jsonschema and papermill import these where they are installed, which takes longer than most stages do."""
FEWER_COLLECTIONS = "__import__('gc').set_threshold(200_000)"  # a stage mostly imports and loads


def run_notebook(name: str, alias: str | None = None) -> None:
    """Save a copy that holds nothing which varies by run. A failed notebook is not saved."""
    study = Study()
    for stage in listed_stages(study):
        if (stage.notebook, stage.alias) == (name, alias) and stage.skipped(study.settings):
            return _leave_empty([study.root / out for out in stage.outs])
    for module in UNUSED_EXTRAS:
        sys.modules.setdefault(module, None)  # type: ignore[arg-type]
    import nbformat

    copy = study.output / "notebooks" / f"{name}{f'-{alias}' if alias else ''}.ipynb"
    copy.unlink(missing_ok=True)  # DVC leaves it, since it persists
    notebook = _execute(study.root, name, alias)
    notebook.metadata = {"kernelspec": notebook.metadata.kernelspec, "language_info": {"name": "python"}}
    for number, cell in enumerate(notebook.cells):
        cell.id, cell.metadata = f"cell-{number}", nbformat.NotebookNode()
    copy.parent.mkdir(parents=True, exist_ok=True)
    nbformat.write(notebook, copy)


def _leave_empty(outs: list[Path]) -> None:
    """DVC wants every output, also of a stage that is switched off."""
    for out in outs:
        (out.parent if out.suffix else out).mkdir(parents=True, exist_ok=True)
        if out.suffix:
            out.write_text("{}\n" if out.suffix == ".json" else "")


def _execute(root: Path, name: str, alias: str | None) -> Any:
    import papermill
    from traitlets.config import Config

    os.environ[STAGE_VARIABLE] = name
    with tempfile.TemporaryDirectory() as folder:
        # Any user of the machine can reach a port. Only Windows has no sockets in an owner-only folder.
        local = {"transport": "ipc", "ip": f"{folder}/kernel"}
        manager = local if os.name == "posix" else {"transport_encryption": "required"}
        try:
            return papermill.execute_notebook(
                root / f"notebooks/{name}.ipynb",
                None,
                # Only an alias is passed: papermill would turn other settings into the wrong types.
                parameters={"alias": alias} if alias else {},
                progress_bar=False,
                resources={"metadata": {"path": str(root)}},  # where the kernel starts
                # With no other kernel allowed to be found, it is this Python's, and so is the package.
                kernel_name="python3",
                kernel_manager_class=_own_kernel(),
                config=Config(KernelManager=Config(manager)),
                coalesce_streams=True,
                # All is saved by then, and a kernel that closes its own sockets can print a failed assertion.
                shutdown_kernel="immediate",
                # Progress goes to the terminal and not into the notebook, and IPython keeps no history of it.
                extra_arguments=[
                    "--IPKernelApp.capture_fd_output=False",
                    "--HistoryManager.enabled=False",
                    f"--IPKernelApp.exec_lines={FEWER_COLLECTIONS}",
                    "--log-level=CRITICAL",
                ],
            )
        except papermill.PapermillExecutionError as error:
            if error.ename in {MedprivError.__name__, Waiting.__name__}:
                raise MedprivError(error.evalue) from None
            raise MedprivError(f"notebooks/{name}.ipynb failed:{error}") from None


def _own_kernel() -> type:
    from jupyter_client import AsyncKernelManager
    from jupyter_client.kernelspec import KernelSpecManager

    class OwnKernel(AsyncKernelManager):
        def _kernel_spec_manager_default(self) -> KernelSpecManager:
            return KernelSpecManager(kernel_dirs=[])

    return OwnKernel
