"""The finder's key in `params.yaml`."""

from typing import Annotated, Literal

from pydantic import Field

from medpriv.core.records import Record
from medpriv.core.settings import Section, Settings, require_known
from medpriv.core.specs import Adapted, ModelSpec, Name

SHIPPED = Adapted(
    model="MoritzLaurer/DeBERTa-v3-large-mnli-fever-anli-ling-wanli",
    revision="b3546ea6b0346eb6f8d5d68b13c7dc6d0376b3d7",
    precision="bfloat16",
    adapter="finder",
)


class TaggerSpec(Record):
    method: Literal["tagger"]
    tagger: Adapted = SHIPPED


class ChatFinderSpec(Record):
    method: Literal["chat"]
    model: Name
    """An alias under `models`."""


class FinderSettings(Section):
    finder: Annotated[TaggerSpec | ChatFinderSpec, Field(discriminator="method")] = TaggerSpec(
        method="tagger"
    )

    def check(self, settings: Settings) -> None:
        if isinstance(self.finder, ChatFinderSpec):
            require_known("finder.model", self.finder.model, "models", settings.models)


def finder_model(settings: Settings) -> ModelSpec:
    """The tagger, which is `Adapted`, or else a chat model."""
    spec = FinderSettings.of(settings).finder
    return spec.tagger if isinstance(spec, TaggerSpec) else settings.models[spec.model]
