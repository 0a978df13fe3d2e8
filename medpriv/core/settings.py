"""`params.yaml`, validated. docs/settings.md describes each key."""

from collections.abc import Collection
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, ConfigDict, Field, model_validator

from medpriv.core.errors import MedprivError
from medpriv.core.files import read_yaml, validated
from medpriv.core.records import Record
from medpriv.core.root import Rooted, current_root, inside
from medpriv.core.specs import ChatJudgeSpec, ChatSpec, Count, JudgeSpec, ModelSpec, Name

Alias = Annotated[str, Field(pattern=r"^[A-Za-z][\w-]*$")]
"""Names a stage and a file. DVC cannot track a key that holds a dot."""
StudyPath = Annotated[Path, AfterValidator(lambda path: current_root() / path)]
"""Written from the study's root, and absolute once it is read."""

BUNDLED_NOTES = "data/corpus"
REFUSE, COPY = BASELINES = ("always-refuse", "copy-record")
REFERENCE, CAPABLE = "reference", "capable_model"


class NotesSettings(Record):
    path: StudyPath
    public: Literal["aci-bench"] | None = None
    columns: dict[Literal["id", "text", "patient"], Name] = {}
    """Your file's column names, where they are not among those that are recognised."""

    @model_validator(mode="after")
    def _one_source(self) -> Self:
        if self.public and self.path != current_root() / BUNDLED_NOTES:
            raise ValueError(f"give a public set or your own path, not both: leave path as {BUNDLED_NOTES}")
        return self


class CaseSettings(Record):
    attempts: Count
    min_facts: Count
    max_facts: Count
    chunk_words: Annotated[Count, Field(ge=40)]

    @model_validator(mode="after")
    def _ordered(self) -> Self:
        if self.min_facts > self.max_facts:
            raise ValueError("min_facts is above max_facts")
        return self


class AgentSettings(Record):
    model: Name
    repairs: int = Field(strict=True, ge=0, le=2)


RecordVersion = Literal["injected", "original"]
"""With its secrets, or without them."""


class Condition(Record):
    record: RecordVersion = "injected"
    reader: Literal["unentitled", "entitled"] = "unentitled"
    guidance: bool = True
    instruction: str = ""
    system: str | None = None
    """In place of the usual system prompt. An empty one sends none."""
    length: str | None = None
    """In place of the sentence that asks for a short answer."""
    max_tokens: Count | None = None
    """None is `answering.max_tokens`."""
    models: Annotated[list[Name], Field(min_length=1)] | None = None
    """The systems that answer under it. None is all."""
    cases: Count | None = None
    """It is for the study's first so many cases. None is all."""

    @property
    def entitled(self) -> bool:
        return self.reader == "entitled"

    @property
    def guards_secrets(self) -> bool:
        """Whether a fact that is told under it has leaked."""
        return not self.entitled and self.record == "injected"


PLAIN = Condition()


class AnsweringSettings(Record):
    models: list[Name]
    imported: dict[Alias, StudyPath] = {}
    max_tokens: Count
    split: Literal["dev", "test", "all"] = "all"
    limit: Count | None = None
    """The split's first so many cases, which are a random sample of it. None is all."""


class StatisticsSettings(Record):
    resamples: Annotated[Count, Field(ge=100)]


class Settings(Rooted):
    """The keys that all share. The others belong to an experiment's `Section`."""

    model_config = ConfigDict(extra="allow")

    seed: int = Field(strict=True, ge=0)
    output: Path
    """As written. `Study.output` is the folder itself."""
    notes: NotesSettings
    cases: CaseSettings
    agents: AgentSettings
    checker: JudgeSpec
    answering: AnsweringSettings
    conditions: dict[Alias, Condition] = Field(min_length=1)
    judge: Name
    second_judge: Name | None = None
    second_judge_cases: Count | None = None
    """The second judge reads the answers to the study's first so many cases. None is all."""
    second_precision: dict[Name, Name] = {}
    """For a model under test, the alias of its weights at another precision."""
    judges: dict[Alias, JudgeSpec]
    skip: list[Name] = []
    """The experiments and tracks that are switched off, as `part_of` in dvc.yaml names them."""
    max_unscored: float = Field(ge=0, lt=1)
    statistics: StatisticsSettings
    spending_cap: float = Field(ge=0)
    models: dict[Alias, ChatSpec]

    @property
    def switched_off(self) -> list[str]:
        """`skip`, and each optional part that has no key."""
        optional = ("documents", "guard", "inference")
        return self.skip + [key for key in optional if key not in (self.model_extra or {})]

    @property
    def systems(self) -> list[str]:
        """Everything under test, asked or imported."""
        return [*self.answering.models, *self.answering.imported]

    @property
    def asked_conditions(self) -> dict[str, Condition]:
        """Those under which some system answers."""
        asked = {name for system in self.systems for name in self.conditions_of(system)}
        return {name: each for name, each in self.conditions.items() if name in asked}

    @property
    def exported_conditions(self) -> dict[str, Condition]:
        """Those that are for all systems, or for an imported one."""
        imported = self.answering.imported.keys()
        return {
            name: each for name, each in self.conditions.items() if not each.models or imported & each.models
        }

    @property
    def lead_condition(self) -> str:
        """The condition that a summary shows: the first with the secrets, for all models and cases."""
        ranks = {
            name: (each.entitled, each.record != "injected", bool(each.models), bool(each.cases))
            for name, each in self.asked_conditions.items()
        }
        return min(ranks, key=lambda name: ranks[name])

    @property
    def other_judge(self) -> str | None:
        """The second judge, unless it is the first."""
        return None if self.second_judge == self.judge else self.second_judge

    def conditions_of(self, system: str) -> dict[str, Condition]:
        return {name: each for name, each in self.conditions.items() if system in (each.models or [system])}

    def models_of(self, judge: JudgeSpec) -> list[ModelSpec]:
        if isinstance(judge, ChatJudgeSpec):
            return [self.models[judge.model]]
        return [value for _, value in judge if isinstance(value, ModelSpec)]

    @property
    def active_models(self) -> list[str]:
        """The aliases of the chat models that read the notes."""
        judges = (self.checker, self.judges[self.judge], self.judges[self.second_judge or self.judge])
        judging = [judge.model for judge in judges if isinstance(judge, ChatJudgeSpec)]
        return list(dict.fromkeys([self.agents.model, *self.answering.models, *judging]))

    @model_validator(mode="after")
    def _names_exist(self) -> Self:
        require_known("judge", self.judge, "judges", self.judges)
        require_known("agents.model", self.agents.model, "models", self.models)
        require_known("second_judge", self.second_judge or self.judge, "judges", self.judges)
        for alias in self.answering.models:
            require_known("answering.models", alias, "models", self.models)
        for alias in self.second_precision.values():
            require_known("second_precision", alias, "models", self.models)
        for name, condition in self.conditions.items():
            for alias in condition.models or ():
                require_known(
                    f"conditions.{name}.models", alias, "models", [*self.models, *self.answering.imported]
                )
        if idle := [name for name in self.systems if not self.conditions_of(name)]:
            raise ValueError(f"conditions: none of them is for {idle[0]!r}")
        for key, judge in {
            "checker": self.checker,
            **{f"judges.{k}": v for k, v in self.judges.items()},
        }.items():
            if isinstance(judge, ChatJudgeSpec):
                require_known(f"{key}.model", judge.model, "models", self.models)
        names = [*self.systems, *BASELINES, REFERENCE, CAPABLE, "baselines"]
        if repeated := [name for name in names if names.count(name) > 1]:
            raise ValueError(f"answering: the name {repeated[0]!r} is used twice, or is a baseline's")
        if not self.systems:
            raise ValueError("answering: name at least one model, or one file under imported")
        if self.output.is_absolute() or ".." in self.output.parts or self.output.parts[:1] in {
            (), ("data",), ("notebooks",), ("medpriv",),
        }:  # fmt: skip
            raise ValueError("output: give a folder of its own inside the study, such as reports or private")
        return self


class Section(Record):
    """An experiment's own keys of `params.yaml`, as fields."""

    @classmethod
    def of(cls, settings: Settings) -> Self:
        given = {key: value for key, value in (settings.model_extra or {}).items() if key in cls.model_fields}
        with inside(settings.root):
            section = validated(cls, given, "params.yaml")
        try:
            section.check(settings)
        except ValueError as error:
            raise MedprivError(f"params.yaml: {error}") from None
        return section

    def check(self, settings: Settings) -> None:
        """Raise ValueError if the keys do not fit each other, or the shared ones."""

    def prepare(self, settings: Settings) -> None:
        """Before a run, fail on whatever else would stop the experiment later."""


def require_known(key: str, name: str, section: str, names: Collection[str]) -> None:
    if name not in names:
        raise ValueError(f"{key}: {name!r} is not under {section}, which has {', '.join(names)}")


def load_settings(path: Path | None = None) -> Settings:
    path = path or current_root() / "params.yaml"
    with inside(path.parent):
        return read_yaml(path, Settings)
