"""Digests that stages depend on, in place of what DVC must not hold or cannot know of.

They lie in `<output>/records/inputs`: one for each notebook, with the package and the study's modules that it
imports, and one for the notes, the agents, the judges, each model under test and each file of answers.
"""

import json
import os
import re
import shutil
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from pydantic import BaseModel

import medpriv
from medpriv.attacks.settings import AttackSettings
from medpriv.commands.pipeline import code_cells
from medpriv.core import git
from medpriv.core.classes import ClassEntry
from medpriv.core.files import digest
from medpriv.core.fingerprints import PACKAGE, of_files
from medpriv.core.own_code import imports, own_files
from medpriv.core.records import Record
from medpriv.core.specs import JudgeSpec, ModelSpec
from medpriv.defences.need_to_know import NeedToKnow
from medpriv.defences.settings import DefenceSettings
from medpriv.documents.settings import DocumentSettings
from medpriv.experiments.attacks.inference_settings import InferenceSettings
from medpriv.experiments.guard.settings import GuardSettings
from medpriv.experiments.settings import ExperimentSettings
from medpriv.lens.settings import LensSettings
from medpriv.study import Study

_IMPORT = re.compile(r"\b(?:from +[\w.]+ +)?import +(?:\([^)]*\)|(?:\\\n|.)*)")
"""Only a notebook's imports are parsed, since its magics are no Python."""


def write_digests(study: Study) -> None:
    settings = study.settings
    own: set[Path] = set()

    def files(paths: Iterable[Path]) -> list[str]:
        own.update(paths := list(paths))
        return sorted(map(of_files, paths))

    def models(*holders: object) -> list[object]:
        return [(each.identity(), files(each.files)) for each in _models_in(holders)]

    def judge(spec: JudgeSpec) -> list[object]:
        return [spec.model_dump(mode="json"), models(settings.models_of(spec))]

    def classes(name: str, entries: Mapping[str, ClassEntry]) -> list[object]:
        """Their code, the models among their options, and any policy."""
        wanted = {} if name in settings.skip else entries
        loaded = [each.build(Record, f"params.yaml: {name}.{key}") for key, each in wanted.items()]
        modules = [each.use.partition(":")[0] for each in entries.values()]
        policies = (each.rules.model_dump(mode="json") for each in loaded if isinstance(each, NeedToKnow))
        return [files(own_files(modules, study.root, installed=True)), models(loaded), *policies]

    notes, documents = of_files(settings.notes.path), DocumentSettings.of(settings).documents
    inference = InferenceSettings.of(settings).inference
    guard = GuardSettings.of(settings).guard
    inputs: dict[str, object] = {
        "notes": notes,
        "split": [settings.answering.split, settings.answering.limit, *settings.asked_conditions],
        "agents": [models(settings.models[settings.agents.model]), judge(settings.checker)],
        "judges": [
            *(judge(settings.judges[name]) for name in filter(None, [settings.judge, settings.other_judge])),
            settings.second_judge_cases,
            settings.second_precision,
        ],
        "models": models(
            settings.models, settings.judges, ExperimentSettings.of(settings), LensSettings.of(settings)
        ),
        **{f"model-{alias}": models(settings.models[alias]) for alias in settings.answering.models},
        **{f"model-{name}": files([path]) for name, path in settings.answering.imported.items()},
        "own-defences": classes("defences", DefenceSettings.of(settings).defences),
        "own-attacks": classes("attacks", AttackSettings.of(settings).attacks),
        # DVC stops on a key that params.yaml lacks, and a study need not have these.
        "documents": [
            documents.model_dump(mode="json"),
            files(study.data.glob("charts/*.yaml"))
            if documents.charts == "bundled"
            else [
                notes,
                settings.notes.public,
                settings.notes.columns,
                settings.cases.attempts,
                settings.seed,
            ],
        ],
        "inference": [
            inference.model_dump(mode="json"),
            classes("inference", {name: s.defence for name, s in inference.systems.items() if s.defence}),
        ],
        "guard": [
            guard.model_dump(mode="json"),
            *(classes("guard", e) for e in (guard.defences, guard.attacks)),
        ],
        "attacks": [
            AttackSettings.of(settings).model_dump(mode="json"),
            ExperimentSettings.of(settings).attacking.model_dump(mode="json"),
        ],
    }
    package = of_files(PACKAGE)
    for notebook in study.root.glob("notebooks/*.ipynb"):
        lines = _IMPORT.findall("\n".join(code_cells(notebook)))
        code = own_files((name for line in lines for name in imports(line)), study.root)
        inputs[notebook.name] = [package, files([notebook, *code]), settings.switched_off]
    folder = study.output / "records/inputs"
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    for name, parts in inputs.items():
        (folder / name).write_text(f"{digest(parts)}\n", newline="\n")
    code_digest = digest([of_files(file) for file in sorted(PACKAGE.rglob("*.py"), key=lambda f: f.parts)])
    version = {"medpriv": medpriv.__version__, "code": code_digest[:12]}
    (study.output / "version.json").write_text(json.dumps(version) + "\n", newline="\n")
    if "DVC_EXP_NAME" in os.environ and study.origin != "private":
        _join_experiment(own, study.root)


def _models_in(value: object) -> Iterator[ModelSpec]:
    """However deep they lie in settings or options."""
    if isinstance(value, ModelSpec):
        yield value
    elif isinstance(value, BaseModel | dict):
        yield from _models_in(list(dict(value).values()))
    elif isinstance(value, list | tuple):
        for each in value:
            yield from _models_in(each)


def _join_experiment(paths: Iterable[Path], root: Path) -> None:
    """An experiment commits the files that its stages depend on, and DVC knows only their digests."""
    for path in paths:
        if path.is_file() and path.resolve().is_relative_to(root):
            git.git(root, "add", "--", str(path))


def fetch_untracked(root: Path) -> None:
    """Under `dvc exp run --temp`, bring along the study's modules that git does not track yet."""
    origin = Path(os.environ.get("DVC_ROOT", root))
    if "DVC_EXP_NAME" in os.environ and not origin.samefile(root):
        listed = git.git(origin, "ls-files", "-z", "--others", "--exclude-standard", "*.py").stdout
        for name in filter(None, listed.split("\0")):
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(origin / name, root / name)
