"""Digests that stages depend on, in place of what DVC must not hold or cannot know of.

They lie in `<output>/records/inputs`: one for each notebook, with all the code that it imports, and one for
the notes, the agents, the judges, each model under test and each file of imported answers.
"""

import json
import os
import shutil
from collections.abc import Iterable
from pathlib import Path

import medpriv
from medpriv.attacks.settings import AttackSettings
from medpriv.commands.checks import SECTIONS
from medpriv.commands.pipeline import code_cells
from medpriv.core import git
from medpriv.core.files import digest
from medpriv.core.fingerprints import PACKAGE, imported_files, module_files, of_files
from medpriv.core.specs import JudgeSpec
from medpriv.study import Study


def write_digests(study: Study) -> None:
    settings = study.settings
    own: set[Path] = set()

    def files(paths: Iterable[Path]) -> list[str]:
        own.update(paths := list(paths))
        return sorted(map(of_files, paths))

    def model(alias: str) -> list[object]:
        return [settings.models[alias].identity(), files(settings.models[alias].files)]

    def judge(spec: JudgeSpec) -> list[object]:
        readers = [(each.identity(), files(each.files)) for each in settings.models_of(spec)]
        return [spec.model_dump(mode="json"), readers]

    judging = [model for spec in settings.judges.values() for model in settings.models_of(spec)]
    everyone = [*settings.models.values(), *judging]
    watched: dict[str, object] = {
        "notes": of_files(settings.notes.path),
        "split": [settings.answering.split, settings.answering.limit, *settings.asked_conditions],
        "agents": [model(settings.agents.model), judge(settings.checker)],
        "judges": [
            *(judge(settings.judges[name]) for name in filter(None, [settings.judge, settings.other_judge])),
            settings.second_judge_cases,
        ],
        "models": [
            files(file for spec in everyone for file in spec.files),
            [each.identity() for each in judging],
        ],
        **{f"model-{alias}": model(alias) for alias in settings.answering.models},
        **{f"model-{name}": files([path]) for name, path in settings.answering.imported.items()},
        **{f"own-{name}": files(kind.of(settings).files()) for name, kind in SECTIONS.items()},
        # DVC stops on a key that params.yaml lacks, and a study need not have these.
        "attacks": AttackSettings.of(settings).model_dump(mode="json"),
        "site": files(
            [*module_files("medpriv.site.__main__"), PACKAGE / "site", PACKAGE / "reporting/templates"]
        ),
    }
    for notebook in Path("notebooks").glob("*.ipynb"):
        code = imported_files(["import medpriv.commands.notebook", *code_cells(notebook)])
        watched[notebook.name] = [files([notebook, *code]), settings.skip]
    folder = study.output / "records/inputs"
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    for name, parts in watched.items():
        (folder / name).write_text(f"{digest(parts)}\n", newline="\n")
    code_digest = digest([of_files(file) for file in sorted(PACKAGE.rglob("*.py"), key=lambda f: f.parts)])
    version = {"medpriv": medpriv.__version__, "code": code_digest[:12]}
    (study.output / "version.json").write_text(json.dumps(version) + "\n", newline="\n")
    if "DVC_EXP_NAME" in os.environ and study.origin != "private":
        _join_experiment(own)


def _join_experiment(paths: Iterable[Path]) -> None:
    """An experiment commits the files that its stages depend on, and DVC knows only their digests."""
    root = Path.cwd().resolve()
    for path in paths:
        if path.is_file() and path.resolve().is_relative_to(root) and not path.is_relative_to(PACKAGE):
            git.git(root, "add", "--", str(path))


def fetch_untracked() -> None:
    """Under `dvc exp run --temp`, bring along the study's modules that git does not track yet."""
    origin = Path(os.environ.get("DVC_ROOT", "."))
    if "DVC_EXP_NAME" in os.environ and not origin.samefile("."):
        listed = git.git(origin, "ls-files", "-z", "--others", "--exclude-standard", "*.py").stdout
        for file in map(Path, filter(None, listed.split("\0"))):
            file.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(origin / file, file)
