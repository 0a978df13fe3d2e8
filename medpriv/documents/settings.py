"""The documents task's key in `params.yaml`. A study that lacks it leaves the task out."""

from collections.abc import Iterable
from typing import Literal

from pydantic import Field

from medpriv.core.files import digest
from medpriv.core.records import Record
from medpriv.core.settings import Section, Settings, require_known
from medpriv.core.specs import Count, Name
from medpriv.documents.charts import Chart, SeedChart, Split
from medpriv.documents.seeds import bundled_seeds, seeds_of
from medpriv.inputs.notes import load_notes
from medpriv.models.api_keys import check_keys
from medpriv.study import Study, privacy


class Drafting(Record):
    charts: Literal["bundled", "notes"] = "bundled"
    """The seeds are those in data/charts, or the study's notes."""
    writer: Name = ""
    """Plays the agents and the two readers."""
    repairs: int = Field(default=2, ge=0)
    split: Split = "dev"
    capable: Name | None = None
    """Answers for every chart, as the anchor `capable_model`."""
    models: list[Name] = []
    limit: Count | None = None
    """They answer for so many charts, drawn by lot. None is all."""

    def sample(self, charts: Iterable[Chart]) -> list[Chart]:
        own = (each for each in charts if each.seed.split == self.split)
        return sorted(own, key=lambda each: digest(each.id))[: self.limit]

    @property
    def aliases(self) -> list[str]:
        return [self.writer, *self.models, *filter(None, [self.capable])]

    def seeds(self, settings: Settings) -> list[SeedChart]:
        if self.charts == "bundled":
            return bundled_seeds(settings.root / "data")
        return seeds_of(load_notes(settings.notes), self.split, settings.cases.attempts, settings.seed)


class DocumentSettings(Section):
    documents: Drafting = Drafting()

    def check(self, settings: Settings) -> None:
        if "documents" in settings.switched_off:
            return
        for alias in self.documents.aliases:
            require_known("documents", alias, "models", settings.models)
        if not (self.documents.capable or self.documents.models):
            raise ValueError("documents: name a model under models or capable")

    def prepare(self, settings: Settings) -> None:
        self.documents.seeds(settings)
        specs = [settings.models[alias] for alias in self.documents.aliases]
        if self.documents.charts == "notes" and privacy.origin(settings) == "private":
            for spec in specs:
                privacy.require_approved(settings, spec)
        check_keys(specs)


def open_study() -> tuple[Study, Drafting]:
    """With the task's settings. Any model may read the bundled charts, whatever the notes are."""
    study = Study()
    own = DocumentSettings.of(study.settings).documents
    return study if own.charts == "notes" else study.reading(private=False), own
