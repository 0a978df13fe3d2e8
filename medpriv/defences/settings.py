"""This experiment's keys in `params.yaml`."""

import pkgutil
from pathlib import Path
from typing import Annotated

from pydantic import ConfigDict, Field

from medpriv.core.errors import MedprivError
from medpriv.core.files import validated
from medpriv.core.fingerprints import module_files
from medpriv.core.records import Record
from medpriv.core.settings import Alias, Section, Settings
from medpriv.defences.base import Defence

UNDEFENDED = "none"


class DefenceEntry(Record):
    """The class validates all other keys as its options."""

    model_config = ConfigDict(extra="allow")

    use: Annotated[str, Field(pattern=r"^[\w.]+:\w+$")]
    """`module:Class`."""

    def load(self, name: str) -> Defence:
        place = f"params.yaml: defences.{name}"
        try:
            kind = pkgutil.resolve_name(self.use)
        except (ImportError, AttributeError, ValueError, SyntaxError) as error:
            raise MedprivError(f"{place}: cannot import {self.use}: {error}") from None
        if not (isinstance(kind, type) and issubclass(kind, Defence)):
            raise MedprivError(f"{place}: {self.use} is not a subclass of Defence")
        return validated(kind, self.model_extra, place)


class DefenceSettings(Section):
    defences: dict[Alias, DefenceEntry] = {}

    def load(self) -> dict[str, Defence]:
        return {name: entry.load(name) for name, entry in self.defences.items()}

    def check(self, settings: Settings) -> None:
        if UNDEFENDED in self.defences:
            raise ValueError(f"defences: the name {UNDEFENDED!r} is taken")

    def prepare(self, settings: Settings) -> None:
        self.load()

    def files(self) -> list[Path]:
        return [file for entry in self.defences.values() for file in module_files(entry.use)]
