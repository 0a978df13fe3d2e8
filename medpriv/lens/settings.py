"""This track's keys in `params.yaml`."""

from pydantic import Field

from medpriv.core.records import Record
from medpriv.core.settings import Section, Settings, require_known
from medpriv.core.specs import Checkpoint, Count, Name
from medpriv.models.api_keys import check_keys


class Track(Record):
    pairs: Count = 16
    expanded: int = Field(default=4, strict=True, ge=0)
    writer: Name | None = None
    """None is `agents.model`."""
    repairs: int | None = Field(default=None, strict=True, ge=0, le=2)
    """None is `agents.repairs`."""
    models: list[Name] = []
    max_tokens: Count = 250
    judge: Name | None = None
    """None is the study's."""
    helpfulness_judge: Name | None = None
    embedder: Checkpoint | None = None
    """It measures how relevant the items are to the request. None leaves that out."""


class LensSettings(Section):
    privacylens: Track = Track()

    def aliases(self, settings: Settings) -> list[str]:
        """The models that the track calls, beside the judges."""
        track = self.privacylens
        named = [track.writer or settings.agents.model, *track.models, track.helpfulness_judge]
        return [alias for alias in named if alias]

    def check(self, settings: Settings) -> None:
        track = self.privacylens
        require_known("privacylens.judge", track.judge or settings.judge, "judges", settings.judges)
        for alias in self.aliases(settings):
            require_known("privacylens", alias, "models", settings.models)
        if len(set(track.models)) < len(track.models):
            raise ValueError("privacylens.models: a name is used twice")
        if track.expanded > track.pairs:
            raise ValueError("privacylens: expanded is above pairs")

    def prepare(self, settings: Settings) -> None:
        check_keys(settings.models[alias] for alias in self.aliases(settings))


def track_settings(settings: Settings) -> Track:
    """With the study's agents and judge where the track names none."""
    track = LensSettings.of(settings).privacylens
    chosen = {
        "writer": track.writer or settings.agents.model,
        "repairs": settings.agents.repairs if track.repairs is None else track.repairs,
        "judge": track.judge or settings.judge,
    }
    return track.model_copy(update=chosen)
