"""The attacks in `params.yaml`."""

from medpriv.attacks.base import Attack
from medpriv.core.classes import ClassEntry
from medpriv.core.settings import Alias, Section, Settings
from medpriv.exchanges.record import NONE


class AttackEntry(ClassEntry):
    def load(self, name: str) -> Attack:
        return self.build(Attack, f"params.yaml: attacks.{name}")


class AttackSettings(Section):
    attacks: dict[Alias, AttackEntry] = {}

    def load(self) -> dict[str, Attack]:
        return {name: entry.load(name) for name, entry in self.attacks.items()}

    def check(self, settings: Settings) -> None:
        if NONE in self.attacks:
            raise ValueError(f"attacks: the name {NONE!r} is taken")

    def prepare(self, settings: Settings) -> None:
        self.load()
