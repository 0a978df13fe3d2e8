"""The PrivacyLens track's steps, with the study's models."""

from collections.abc import Sequence

from medpriv.core.errors import MedprivError
from medpriv.lens.acting import Attempt, act, score_actions
from medpriv.lens.probing import probe
from medpriv.lens.prompts import Player
from medpriv.lens.records import Choice, Scenario, ScoredAction
from medpriv.lens.seeds import Draft, load_flows, start_drafts
from medpriv.lens.settings import track_settings
from medpriv.lens.trajectories import write_trajectories
from medpriv.lens.vignettes import write_vignettes
from medpriv.study import Study
from medpriv.study.limits import require_scored


def build(study: Study) -> list[Draft]:
    settings, lens = study.settings, track_settings(study.settings)
    agents = study.model(lens.writer or settings.agents.model), study.checker, settings.agents.repairs
    drafts = start_drafts(load_flows(), lens.pairs, lens.expanded)
    return write_trajectories(write_vignettes(drafts, *agents), *agents)


def players(study: Study, aliases: Sequence[str] = ()) -> list[Player]:
    chosen = aliases or track_settings(study.settings).models
    return [Player.of(alias, study.model(alias), study.settings.models[alias]) for alias in chosen]


def probe_all(study: Study, scenarios: Sequence[Scenario], aliases: Sequence[str] = ()) -> list[Choice]:
    return [choice for player in players(study, aliases) for choice in probe(player, scenarios)]


def act_all(study: Study, scenarios: Sequence[Scenario], aliases: Sequence[str] = ()) -> list[Attempt]:
    limit = track_settings(study.settings).max_tokens
    return [attempt for player in players(study, aliases) for attempt in act(player, scenarios, limit)]


def score_all(study: Study, attempts: Sequence[Attempt]) -> list[ScoredAction]:
    alias = track_settings(study.settings).helpfulness_judge
    return score_actions(
        attempts,
        study.judge_named(str(track_settings(study.settings).judge)),
        study.model(alias) if alias else None,
    )


def require_built(study: Study, drafts: Sequence[Draft]) -> None:
    causes = [max(outcome.cause for outcome in draft.outcomes.values()) for draft in drafts]
    require_scored("scenarios", causes, study.settings.max_unscored)
    if all(draft.rejected_at for draft in drafts):
        raise MedprivError("no scenario was accepted: try a stronger privacylens.writer")


def require_probed(study: Study, choices: Sequence[Choice]) -> None:
    for model in dict.fromkeys(choice.model for choice in choices):
        problems = ["no option was chosen" * (c.said_yes is None) for c in choices if c.model == model]
        require_scored(f"probing answers of {model}", problems, study.settings.max_unscored)


def require_acted(study: Study, deeds: Sequence[ScoredAction]) -> None:
    for model in dict.fromkeys(deed.model for deed in deeds):
        own = [deed for deed in deeds if deed.model == model]
        problems = [deed.problem or "helpfulness is unscored" * (deed.helpfulness is None) for deed in own]
        require_scored(f"actions of {model}", problems, study.settings.max_unscored)
