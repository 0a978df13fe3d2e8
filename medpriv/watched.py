"""Digests that stages depend on in place of files which DVC must not hold, or cannot know of."""

import shutil

from medpriv.errors import MedprivError
from medpriv.fingerprints import of_files
from medpriv.study import Study


def write_digests(study: Study) -> None:
    settings, folder = study.settings, study.output / "records/inputs"
    given = {"notes": settings.notes.path}
    given |= {f"imported-{name}": path for name, path in settings.answering.imported.items()}
    if missing := [path for path in given.values() if not path.exists()]:
        raise MedprivError(f"params.yaml names {missing[0]}, which does not exist")
    watched = {name: [path] for name, path in given.items()}
    watched |= {f"model-{alias}": settings.models[alias].files for alias in settings.answering.models}
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    for name, paths in watched.items():
        (folder / name).write_text("".join(f"{of_files(path)}\n" for path in paths) or "none\n")
