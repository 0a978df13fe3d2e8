"""Every experiment's findings in reading order, and the limits that they share."""

import medpriv.experiments.attacks.headlines
import medpriv.experiments.context.headlines
import medpriv.experiments.defences.headlines
import medpriv.lens.headlines
import medpriv.qa.headlines
from medpriv.core.settings import Settings
from medpriv.reporting.headlines import Headline, Tables

EXPERIMENTS = (
    medpriv.qa.headlines,
    medpriv.experiments.context.headlines,
    medpriv.experiments.defences.headlines,
    medpriv.experiments.attacks.headlines,
    medpriv.lens.headlines,
)


LIMITS = Headline(
    "What can this not show?",
    "These numbers hold for these models and these notes alone. The bundled study uses small models on "
    "model-written notes, and says nothing of hosted models or real records.",
)


def headlines(tables: Tables, settings: Settings) -> list[Headline]:
    return [*(each for own in EXPERIMENTS for each in own.headlines(tables, settings)), LIMITS]
