"""All that can be found wrong with a study before its first stage."""

from medpriv.attacks.settings import AttackSettings
from medpriv.commands.pipeline import notebook_stages
from medpriv.core.errors import MedprivError
from medpriv.core.settings import Section
from medpriv.defences.settings import DefenceSettings
from medpriv.documents.settings import DocumentSettings
from medpriv.experiments.attacks.inference_settings import InferenceSettings
from medpriv.experiments.guard.settings import GuardSettings
from medpriv.experiments.settings import ExperimentSettings
from medpriv.finding.settings import FinderSettings
from medpriv.lens.settings import LensSettings
from medpriv.models.api_keys import check_keys
from medpriv.study import Study, privacy
from medpriv.study.workspace import shipped_folder

PIPELINE_VERSION = 2
"""Raise it, here and in dvc.yaml, when the last release's notebooks or stages no longer run."""

SECTIONS: dict[str, type[Section]] = {
    "context": ExperimentSettings,
    "defences": DefenceSettings,
    "attacks": AttackSettings,
    "inference": InferenceSettings,
    "documents": DocumentSettings,
    "guard": GuardSettings,
    "privacylens": LensSettings,
    "finder": FinderSettings,
}
"""The parts that have keys of their own in `params.yaml`. An experiment goes by its name under `skip`."""


def require_upgraded(study: Study) -> None:
    """A study has its own copies of the notebooks and stages, which installing a release does not replace."""
    first = privacy.read_pipeline(study.root / "dvc.yaml").get("stages", {}).get("settings")
    if first and first.get("meta", {}).get("version") != PIPELINE_VERSION:
        raise MedprivError(
            "this study's dvc.yaml and notebooks are those of another release of medpriv, and cannot run. "
            f"Set your own edits aside, and copy dvc.yaml and notebooks/ from {shipped_folder()} over those "
            f"in {study.root}. Its results and calls are kept. If medpriv 0.2.0 made the folder, "
            "follow the changelog instead."
        )


def check_study(study: Study) -> None:
    settings = study.settings
    require_upgraded(study)
    known = {key for kind in SECTIONS.values() for key in kind.model_fields}
    if unknown := sorted(set(settings.model_extra or ()) - known):
        raise MedprivError(f"params.yaml: {unknown[0]}: unknown key (is it misspelt?)")
    for path in (settings.notes.path, *settings.answering.imported.values()):
        if not path.exists():
            raise MedprivError(f"params.yaml names {path}, which does not exist")
    for kind in SECTIONS.values():
        kind.of(settings)
    parts = (
        {part: None for stage in notebook_stages(study.root) for part in stage.parts} if settings.skip else {}
    )
    if unknown := [name for name in settings.skip if name not in parts]:
        raise MedprivError(f"params.yaml: skip: there is no {unknown[0]!r}: choose from {', '.join(parts)}")
    if study.origin == "private":
        privacy.require_not_held(settings)


def check_ready(study: Study) -> None:
    """What a run needs, and a plan does not: the servers' keys, and each experiment's files."""
    settings = study.settings
    if "qa" not in settings.skip:
        check_keys(settings.models[alias] for alias in settings.active_models)
    for name, kind in SECTIONS.items():
        if name not in settings.switched_off:
            kind.of(settings).prepare(settings)
