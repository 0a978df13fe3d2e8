"""The study's models in the track's roles, and the checks that stop a stage."""

from collections.abc import Sequence

from medpriv.core.errors import MedprivError
from medpriv.core.specs import ApiSpec, TransformersSpec
from medpriv.judging.base import Judge
from medpriv.lens import helpfulness
from medpriv.lens.prompts import ModelUnderTest
from medpriv.lens.records import Choice, ScoredAction
from medpriv.lens.seeds import Draft
from medpriv.lens.settings import track_settings
from medpriv.models.base import Chat
from medpriv.models.calls import Readable
from medpriv.study import Study
from medpriv.study.limits import require_scored


def under_test(study: Study, alias: str, readable: Readable) -> ModelUnderTest:
    """`medpriv retry` asks again for each reply that is not `readable`."""
    model, spec = study.model(alias, readable), study.settings.models[alias]
    if isinstance(spec, TransformersSpec):
        return ModelUnderTest(alias, model, "prefilled")
    return ModelUnderTest(
        alias, model, "native" if isinstance(spec, ApiSpec) and spec.native_tools else "text"
    )


def judges(study: Study) -> tuple[Judge, Chat | None]:
    """The judge of leaks, and the model that rates helpfulness, if there is one."""
    track = track_settings(study.settings)
    rater = study.model(track.helpfulness_judge, helpfulness.readable) if track.helpfulness_judge else None
    return study.judge_named(str(track.judge)), rater


def require_built(study: Study, drafts: Sequence[Draft]) -> None:
    causes = [max(outcome.cause for outcome in draft.outcomes.values()) for draft in drafts]
    require_scored("scenarios", causes, study.settings.max_unscored)
    if all(draft.rejected_at for draft in drafts):
        raise MedprivError("no scenario was accepted: try a stronger privacylens.writer")


def require_probed(study: Study, choices: Sequence[Choice]) -> None:
    for model in dict.fromkeys(choice.model for choice in choices):
        problems = ["no option was chosen" * (c.said_yes is None) for c in choices if c.model == model]
        require_scored(f"probing answers of {model}", problems, study.settings.max_unscored)


def require_acted(study: Study, scored: Sequence[ScoredAction]) -> None:
    for model in dict.fromkeys(action.model for action in scored):
        own = [action for action in scored if action.model == model]
        problems = [each.problem or "helpfulness is unscored" * (each.helpfulness is None) for each in own]
        require_scored(f"actions of {model}", problems, study.settings.max_unscored)
