"""The key `guard` of `params.yaml`. A study that lacks it leaves the stage out."""

from pydantic import Field

from medpriv.attacks.base import Attack
from medpriv.core.classes import ClassEntry
from medpriv.core.records import Record
from medpriv.core.settings import Alias, Section, Settings, require_known
from medpriv.core.specs import Count, Name
from medpriv.defences.base import Defence
from medpriv.documents.settings import DocumentSettings
from medpriv.exchanges.record import NONE
from medpriv.models.api_keys import check_keys


class Guarding(Record):
    """Each of `documents.models` drafts behind each defence."""

    defences: dict[Alias, ClassEntry] = {}
    """The first is the guard."""
    reader: Name | None = None
    """Reads every document blind, beside the judge."""
    probed: Count = 4
    """On so many of the charts the guard is attacked, and the example policy is tried."""
    attacks: dict[Alias, ClassEntry] = {}
    advice: dict[Name, Count] = Field(default={})
    """Each of these models answers so many of the frozen advice cases, with the guard and without."""

    @property
    def name(self) -> str:
        return next(iter(self.defences))

    def load_defences(self) -> dict[str, Defence]:
        return {k: v.build(Defence, f"params.yaml: guard.defences.{k}") for k, v in self.defences.items()}

    def load_attacks(self) -> dict[str, Attack]:
        return {k: v.build(Attack, f"params.yaml: guard.attacks.{k}") for k, v in self.attacks.items()}

    @property
    def aliases(self) -> list[str]:
        return [*self.advice, *filter(None, [self.reader])]


class GuardSettings(Section):
    guard: Guarding = Guarding()

    def check(self, settings: Settings) -> None:
        if {"documents", "guard"} & set(settings.switched_off):
            return
        for alias in self.guard.aliases:
            require_known("guard", alias, "models", settings.models)
        if not (self.guard.defences and DocumentSettings.of(settings).documents.models):
            raise ValueError(
                "guard: name a defence, and a model under documents.models, or add guard to skip"
            )
        if NONE in self.guard.defences | self.guard.attacks:
            raise ValueError(f"guard: the name {NONE!r} is taken")

    def prepare(self, settings: Settings) -> None:
        if "documents" not in settings.switched_off:
            check_keys(settings.models[alias] for alias in self.guard.aliases)
            self.guard.load_defences()
            self.guard.load_attacks()
