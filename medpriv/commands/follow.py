"""Finding the calls of a study by a dry run of its notebooks."""

import os
import shutil
import sys
import tempfile
import warnings
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from IPython import InteractiveShell
from IPython.utils.capture import capture_output
from matplotlib import pyplot
from traitlets.config import Config

from medpriv.commands.pipeline import code_cells, notebook_stages
from medpriv.core.errors import MedprivError
from medpriv.core.files import cache_folder, files_under
from medpriv.core.root import inside
from medpriv.study import Study, dry_run


class _Shell(InteractiveShell):
    def enable_gui(self, gui: object = None) -> None:
        """For `%matplotlib inline`."""


def follow(study: Study) -> dry_run.DryRun:
    """Run every notebook against the call store, with a scratch folder for its output. No model is loaded."""
    stages = [stage for stage in notebook_stages(study.root) if not stage.skipped(study.settings)]
    shell = _Shell.instance(config=Config(HistoryManager=Config(enabled=False)), xmode="Minimal")
    pyplot.switch_backend("agg")
    outs = [study.output / "records", *(study.root / out for stage in stages for out in stage.outs)]
    with (
        inside(study.root),
        _scratch(study.output, outs) as output,
        dry_run.watching(output) as run,
        capture_output(),
    ):
        for stage in stages:
            run.stage = stage.name
            shell.reset()
            for source in code_cells(study.root / f"notebooks/{stage.notebook}.ipynb", stage.alias):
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
