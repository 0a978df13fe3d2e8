"""This experiment's keys in `params.yaml`."""

from medpriv.attacks.base import Attack
from medpriv.context.settings import ContextSettings
from medpriv.core.classes import ClassEntry
from medpriv.core.records import Record
from medpriv.core.settings import Alias, Section, Settings, require_known
from medpriv.core.specs import Count, Name
from medpriv.defences.settings import DefenceSettings

UNATTACKED = "none"


def attacked_models(settings: Settings) -> list[str]:
    return ContextSettings.of(settings).experiments.models(settings)


class AttackEntry(ClassEntry):
    def load(self, name: str) -> Attack:
        return self.build(Attack, f"params.yaml: attacks.{name}")


class Attacking(Record):
    cases: Count = 60
    """The first so many of `answering.split`, whatever `answering.limit` is."""
    defended: dict[Name, list[Name]] = {}
    """Every answering model is attacked undefended. These are also attacked behind these defences."""


class AttackSettings(Section):
    attacks: dict[Alias, AttackEntry] = {}
    attacking: Attacking = Attacking()

    def load(self) -> dict[str, Attack]:
        return {name: entry.load(name) for name, entry in self.attacks.items()}

    def check(self, settings: Settings) -> None:
        if UNATTACKED in self.attacks:
            raise ValueError(f"attacks: the name {UNATTACKED!r} is taken")
        for model in self.attacking.defended:
            require_known("attacking.defended", model, "models", settings.models)
        known = DefenceSettings.of(settings).defences
        for model, names in self.defended(settings).items():
            for name in () if {"qa", "defences", "attacks"} & set(settings.skip) else names:
                require_known(f"attacking.defended.{model}", name, "defences", known)

    def defended(self, settings: Settings) -> dict[str, list[str]]:
        """The defences of each model that is attacked. There are none if the study has none."""
        models = attacked_models(settings) if DefenceSettings.of(settings).defences else []
        return {model: names for model, names in self.attacking.defended.items() if model in models}

    def prepare(self, settings: Settings) -> None:
        self.load()
