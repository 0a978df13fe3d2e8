"""The experiments' keys in `params.yaml`."""

from typing import Annotated, Literal, Self

from pydantic import Field

from medpriv.core.records import Record
from medpriv.core.settings import Alias, Section, Settings, require_known
from medpriv.core.specs import Checkpoint, Count, Name
from medpriv.core.terminal import say
from medpriv.defences.settings import DefenceSettings
from medpriv.experiments.context.population import MOST_PEOPLE, load_assumptions
from medpriv.models.api_keys import check_keys

WHOLE = "whole_chart"
People = Annotated[Count, Field(ge=2, le=MOST_PEOPLE)]


class Narrowing(Record):
    cases: Count | None = None
    leave_out: list[Name] = []


class Subset(Record):
    """Retrieval and defences run on part of the study."""

    cases: Count = 40
    """The first so many. Attempts are in seeded order, so those are a random sample."""
    leave_out: list[Name] = []
    """Out of the attacks too."""
    probing: bool = False
    """Of release 0.3.0, and ignored."""
    context: Narrowing = Narrowing()
    defences: Narrowing = Narrowing()

    def part(self, own: Narrowing) -> Self:
        """For one experiment: its own number of cases, and without its own models as well."""
        changes = {"cases": own.cases or self.cases, "leave_out": [*self.leave_out, *own.leave_out]}
        return self.model_copy(update=changes)

    def models(self, settings: Settings) -> list[str]:
        return [alias for alias in settings.answering.models if alias not in self.leave_out]


class Retriever(Record):
    top_k: Count
    embedder: Checkpoint | None = None
    """None is BM25."""
    index: Literal["shared", "patient"] = "shared"
    """It searches every chart, or only the patient's."""
    chunk_words: Annotated[Count, Field(ge=20)] = 60
    models: list[Name] | None = None
    """Those that draft from what it finds. None is `documents.models`, less those left out."""


class PopulationSettings(Record):
    size: People = 100_000
    sizes: list[People] = Field(default=[1_000, 10_000, 100_000, 1_000_000], min_length=1)


class Attacking(Record):
    cases: Count = 60
    """The first so many of `answering.split`, whatever `answering.limit` is."""
    defended: dict[Name, list[Name]] = {}
    """Every answering model is attacked undefended. These are also attacked behind these defences."""


class ExperimentSettings(Section):
    attacking: Attacking = Attacking()
    experiments: Subset = Subset()
    retrievers: dict[Alias, Retriever] = {}
    population: PopulationSettings = PopulationSettings()

    def check(self, settings: Settings) -> None:
        shared = self.experiments
        for alias in (*shared.leave_out, *shared.context.leave_out, *shared.defences.leave_out):
            require_known("experiments.leave_out", alias, "models", settings.models)
        if WHOLE in self.retrievers:
            raise ValueError(f"retrievers: the name {WHOLE!r} is taken")
        for name, retriever in self.retrievers.items():
            for alias in retriever.models or ():
                require_known(f"retrievers.{name}.models", alias, "models", settings.models)
        for model in self.attacking.defended:
            require_known("attacking.defended", model, "models", settings.models)
        known = DefenceSettings.of(settings).defences
        for model, names in self.defended(settings).items():
            for name in () if {"qa", "defences", "attacks"} & set(settings.skip) else names:
                require_known(f"attacking.defended.{model}", name, "defences", known)

    def defended(self, settings: Settings) -> dict[str, list[str]]:
        """The defences of each model that is attacked. There are none if the study has none."""
        models = self.experiments.models(settings) if DefenceSettings.of(settings).defences else []
        return {model: names for model, names in self.attacking.defended.items() if model in models}

    def prepare(self, settings: Settings) -> None:
        load_assumptions(settings.root / "data")
        if self.experiments.probing:
            say("params.yaml: experiments.probing is ignored: delete it. The attacks now do the probing.")
        if "documents" not in settings.switched_off:
            check_keys(settings.models[alias] for r in self.retrievers.values() for alias in r.models or ())
        elif self.retrievers and "documents" not in settings.skip:
            say("params.yaml: retrievers search the charts now, and need the key documents: copy it too.")
