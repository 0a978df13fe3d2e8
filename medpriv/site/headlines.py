"""Every experiment's findings in reading order."""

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


def headlines(tables: Tables, settings: Settings) -> list[Headline]:
    return [each for own in EXPERIMENTS for each in own.headlines(tables, settings)]
