"""Running one notebook as a DVC stage: `python -m medpriv.stage NOTEBOOK [ALIAS]`.

With no notebook, it only checks the settings.
"""

import os
import sys
import tempfile
from pathlib import Path

from medpriv import privacy
from medpriv.errors import MedprivError, plain_errors
from medpriv.models.api_keys import check_key
from medpriv.specs import ApiSpec
from medpriv.study import STAGE_VARIABLE, Study
from medpriv.watched import write_digests


def check_settings() -> None:
    from medpriv.defences.base import load_defences
    from medpriv.identity.population import load_assumptions

    study = Study()
    settings = study.settings
    load_defences(settings.defences)
    load_assumptions()
    for alias in (*settings.active_models, *settings.lens_models):
        if isinstance(spec := settings.models[alias], ApiSpec):
            check_key(spec)
    if study.origin == "private":
        privacy.require_not_held(settings)
    write_digests(study)


def run_notebook(name: str, alias: str | None = None) -> None:
    """Execute it, and save a copy that holds nothing which varies by run. A failed one is not saved."""
    import nbformat
    import papermill
    from traitlets.config import Config

    study = Study()
    os.environ[STAGE_VARIABLE] = name
    copy = study.output / "notebooks" / f"{name}{f'-{alias}' if alias else ''}.ipynb"
    copy.unlink(missing_ok=True)  # DVC leaves it, since it persists
    sockets = tempfile.TemporaryDirectory()
    # Any user of the machine can listen on a port. Only Windows has no sockets in an owner-only folder.
    local = {"transport": "ipc", "ip": f"{sockets.name}/kernel"}
    manager = local if os.name == "posix" else {"transport_encryption": "required"}
    try:
        notebook = papermill.execute_notebook(
            Path("notebooks", f"{name}.ipynb"),
            None,
            # Only an alias is passed: papermill would turn other settings into the wrong types.
            parameters={"alias": alias} if alias else {},
            progress_bar=False,
            config=Config(KernelManager=Config(manager)),
            coalesce_streams=True,
            # All is saved by then, and a kernel that closes its own sockets can print a failed assertion.
            shutdown_kernel="immediate",
            # Progress goes to the terminal and not into the notebook.
            extra_arguments=["--IPKernelApp.capture_fd_output=False", "--log-level=CRITICAL"],
        )
    except papermill.PapermillExecutionError as error:
        if error.ename == MedprivError.__name__:
            raise MedprivError(error.evalue) from None
        raise MedprivError(f"notebooks/{name}.ipynb failed:{error}") from None
    finally:
        sockets.cleanup()
    notebook.metadata = {"kernelspec": notebook.metadata.kernelspec, "language_info": {"name": "python"}}
    for number, cell in enumerate(notebook.cells):
        cell.id, cell.metadata = f"cell-{number}", nbformat.NotebookNode()
    copy.parent.mkdir(parents=True, exist_ok=True)
    nbformat.write(notebook, copy)


if __name__ == "__main__":
    with plain_errors():
        run_notebook(*sys.argv[1:]) if sys.argv[1:] else check_settings()
