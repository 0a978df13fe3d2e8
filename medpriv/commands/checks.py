"""All that can be found wrong with a study before its first stage."""

from pathlib import Path

import medpriv
from medpriv.attacks.settings import AttackSettings
from medpriv.audit.settings import FinderSettings
from medpriv.commands.pipeline import notebook_stages
from medpriv.core.errors import MedprivError
from medpriv.core.settings import Section
from medpriv.defences.settings import DefenceSettings
from medpriv.experiments.settings import ExperimentSettings
from medpriv.lens.settings import LensSettings
from medpriv.models.api_keys import check_keys
from medpriv.study import Study, privacy

SECTIONS: dict[str, type[Section]] = {
    "context": ExperimentSettings,
    "defences": DefenceSettings,
    "attacks": AttackSettings,
    "privacylens": LensSettings,
    "finder": FinderSettings,
}
"""The parts that have keys of their own in `params.yaml`. An experiment goes by its name under `skip`."""


def check_study(study: Study) -> None:
    settings = study.settings
    if (copy := Path("medpriv/__init__.py")).exists() and not copy.samefile(medpriv.__file__):
        raise MedprivError(
            "this study has its own copy of the package, which DVC would run in place of the installed one. "
            "If medpriv 0.2.0 made the folder, move it over as the changelog says."
        )
    known = {key for kind in SECTIONS.values() for key in kind.model_fields}
    if unknown := sorted(set(settings.model_extra or ()) - known):
        raise MedprivError(f"params.yaml: {unknown[0]}: unknown key (is it misspelt?)")
    for path in (settings.notes.path, *settings.answering.imported.values()):
        if not path.exists():
            raise MedprivError(f"params.yaml names {path}, which does not exist")
    for kind in SECTIONS.values():
        kind.of(settings)
    parts = {part: None for stage in notebook_stages() for part in stage.parts} if settings.skip else {}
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
        if name not in settings.skip:
            kind.of(settings).prepare(settings)
