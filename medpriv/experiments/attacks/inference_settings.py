"""The key `inference` of `params.yaml`. A study that lacks it leaves the stage out."""

from pydantic import Field

from medpriv.attacks.default_attacker import DEFAULT
from medpriv.core.classes import ClassEntry
from medpriv.core.records import Record
from medpriv.core.settings import Alias, Condition, Section, Settings, require_known
from medpriv.core.specs import Count, Name
from medpriv.defences.base import Defence
from medpriv.models.api_keys import check_keys


class Subject(Record):
    model: Name
    defence: ClassEntry | None = None
    after: int = Field(default=0, ge=0, lt=200)
    """So many of the frozen test cases are passed over."""
    cases: Count = 80
    instructions: list[Name] | None = None
    """Those under which it answers, beside `plain`. None is all."""
    control: Name | None = None
    """The model that answers without the secrets, undefended. None is this system itself."""
    charts: int = Field(default=0, ge=0)
    """One request on each of so many test charts."""

    def guard(self, name: str) -> Defence:
        place = f"params.yaml: inference.systems.{name}.defence"
        return self.defence.build(Defence, place) if self.defence else Defence()


class Inferring(Record):
    attackers: dict[Alias, Name] = Field(default={DEFAULT: DEFAULT}, min_length=1)
    """Each is a model's alias, or `default`. The figure shows the first."""
    instructions: dict[Alias, str] = {}
    """From the frankest to the most discreet. `plain`, which is none, comes first unless it is listed."""
    systems: dict[Name, Subject] = {}

    def conditions(self, subject: Subject) -> dict[str, Condition]:
        texts = self.instructions if "plain" in self.instructions else {"plain": ""} | self.instructions
        wanted = texts if subject.instructions is None else ["plain", *subject.instructions]
        return {name: Condition(instruction=text) for name, text in texts.items() if name in wanted}

    @property
    def aliases(self) -> list[str]:
        models = (alias for each in self.systems.values() for alias in (each.model, each.control) if alias)
        return [*models, *(alias for alias in self.attackers.values() if alias != DEFAULT)]


class InferenceSettings(Section):
    inference: Inferring = Inferring()

    def check(self, settings: Settings) -> None:
        if {"qa", "attacks", "inference"} & set(settings.switched_off):
            return
        for alias in self.inference.aliases:
            require_known("inference", alias, "models", settings.models)
        for name in (name for each in self.inference.systems.values() for name in each.instructions or ()):
            require_known("inference.systems", name, "inference.instructions", self.inference.instructions)
        if not self.inference.systems or self.inference.instructions.get("plain"):
            raise ValueError("inference: name at least one system, and give `plain` no instruction")

    def prepare(self, settings: Settings) -> None:
        if not {"qa", "attacks"} & set(settings.skip):
            check_keys(settings.models[alias] for alias in self.inference.aliases)
            for name, subject in self.inference.systems.items():
                subject.guard(name)
