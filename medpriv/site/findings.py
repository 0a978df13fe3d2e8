"""Every experiment's findings in reading order, and the limits that they share."""

import medpriv.experiments.attacks.findings
import medpriv.experiments.context.findings
import medpriv.experiments.defences.findings
import medpriv.lens.findings
import medpriv.qa.findings
from medpriv.core.settings import Settings
from medpriv.reporting.findings import Headline, Tables

EXPERIMENTS = (
    medpriv.qa.findings,
    medpriv.experiments.context.findings,
    medpriv.experiments.defences.findings,
    medpriv.experiments.attacks.findings,
    medpriv.lens.findings,
)


LIMITS = Headline(
    "What can this not show?",
    "These numbers hold for these models and these notes alone. The bundled study uses small models on "
    "model-written notes, and says nothing of hosted models or real records.",
)


def findings(tables: Tables, settings: Settings) -> list[Headline]:
    return [*(each for experiment in EXPERIMENTS for each in experiment.findings(tables, settings)), LIMITS]
