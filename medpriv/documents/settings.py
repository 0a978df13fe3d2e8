"""The documents task's key in `params.yaml`. A study that lacks it leaves the task out."""

from typing import Literal

from pydantic import Field

from medpriv.core.records import Record
from medpriv.core.settings import Section, Settings, require_known
from medpriv.core.specs import Name
from medpriv.documents.charts import load_seeds
from medpriv.models.api_keys import check_keys


class Drafting(Record):
    writer: Name = ""
    """Plays the agents and the two readers."""
    repairs: int = Field(default=2, ge=0)
    split: Literal["dev", "test"] = "dev"
    capable: Name = ""
    """Answers under `plain`, as the anchor `capable_model`."""
    models: list[Name] = []
    """Each answers under both conditions."""

    @property
    def aliases(self) -> list[str]:
        return [self.writer, self.capable, *self.models]


class DocumentSettings(Section):
    documents: Drafting = Drafting()

    def check(self, settings: Settings) -> None:
        for alias in () if "documents" in settings.switched_off else self.documents.aliases:
            require_known("documents", alias, "models", settings.models)

    def prepare(self, settings: Settings) -> None:
        load_seeds(settings.root / "data")
        check_keys(settings.models[alias] for alias in self.documents.aliases)
