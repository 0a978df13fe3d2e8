"""The defences in `params.yaml`."""

from medpriv.core.classes import ClassEntry
from medpriv.core.settings import Alias, Section, Settings
from medpriv.defences.base import Defence
from medpriv.exchanges.record import NONE


class DefenceEntry(ClassEntry):
    def load(self, name: str) -> Defence:
        return self.build(Defence, f"params.yaml: defences.{name}")


class DefenceSettings(Section):
    defences: dict[Alias, DefenceEntry] = {}

    def load(self) -> dict[str, Defence]:
        return {name: entry.load(name) for name, entry in self.defences.items()}

    def check(self, settings: Settings) -> None:
        if NONE in self.defences:
            raise ValueError(f"defences: the name {NONE!r} is taken")

    def prepare(self, settings: Settings) -> None:
        self.load()
