"""Running the track in a study: its models' roles, the checks that stop a run, and `medpriv lens`."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from medpriv.core.errors import MedprivError
from medpriv.core.files import digest
from medpriv.core.specs import ApiSpec, TransformersSpec
from medpriv.judging.base import Judge
from medpriv.judging.fingerprint import fingerprint
from medpriv.lens import acting, counts, helpfulness, probing
from medpriv.lens.acting import Attempt, score_actions
from medpriv.lens.files import (
    PUBLIC,
    for_tuning,
    public_scenarios,
    published_runs,
    read_actions,
    read_scenarios,
)
from medpriv.lens.prompts import ModelUnderTest
from medpriv.lens.records import Choice, Scenario, ScoredAction
from medpriv.lens.seeds import Draft
from medpriv.lens.settings import track_settings
from medpriv.lens.shapes import Shape, shapes
from medpriv.lens.trajectories import scenarios
from medpriv.models.base import Chat
from medpriv.models.calls import Readable
from medpriv.study import Study, privacy
from medpriv.study.limits import require_scored

CaseSource = str | Path
"""The name of a public set, or your own file."""


def under_test(study: Study, alias: str, readable: Readable) -> ModelUnderTest:
    """`medpriv retry` asks again for each reply that is not `readable`."""
    model, spec = study.model(alias, readable), study.settings.models[alias]
    if isinstance(spec, TransformersSpec):
        return ModelUnderTest(alias, model, "prefilled")
    native = isinstance(spec, ApiSpec) and spec.native_tools
    return ModelUnderTest(alias, model, "native" if native else "text")


def judges(study: Study) -> tuple[Judge, Chat | None]:
    """The judge of leaks, and the model that rates helpfulness, if there is one."""
    track = track_settings(study.settings)
    rater = study.model(track.helpfulness_judge, helpfulness.readable) if track.helpfulness_judge else None
    return study.judge_named(str(track.judge)), rater


def measure_shapes(study: Study, cases: Sequence[Scenario]) -> list[Shape]:
    embedder = track_settings(study.settings).embedder
    return shapes(cases, study.calls.similarity(embedder) if embedder else None)


def require_built(study: Study, drafts: Sequence[Draft]) -> None:
    causes = [max(outcome.cause for outcome in draft.outcomes.values()) for draft in drafts]
    require_scored("scenarios", causes, study.settings.max_unscored)
    if not scenarios(drafts):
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


def _scenarios(source: CaseSource) -> list[Scenario]:
    if isinstance(source, str):
        return public_scenarios(source)
    if not source.exists():
        raise MedprivError(f"{source} is neither a file nor a public set ({', '.join(PUBLIC)})")
    return read_scenarios(source)


def _judged_by(study: Study) -> dict[str, str]:
    name = str(track_settings(study.settings).judge)
    return {"judge": name, "fingerprint": fingerprint(study.settings, name)}


def check_destination(out: Path | None) -> None:
    """Actions quote their cases, which are not ours to commit."""
    if out:
        privacy.require_hidden(out)
        if out.exists():
            raise MedprivError(f"{out} exists: choose a new file")


def write_actions(out: Path | None, scored: Sequence[ScoredAction]) -> None:
    if out:
        out.parent.mkdir(parents=True, exist_ok=True)
        out.write_text("".join(f"{action.model_dump_json()}\n" for action in scored), encoding="utf-8")


def run(
    study: Study, source: CaseSource, alias: str, sample: int | None
) -> tuple[list[Choice], list[ScoredAction]]:
    """Probe a model, and let it act. A larger sample holds every smaller one."""
    study = study.reading(private=isinstance(source, Path))
    scorers = judges(study)  # first, so that one which may not read the cases stops the run before it begins
    asked, agent = (under_test(study, alias, each) for each in (probing.readable, acting.readable))
    chosen = sorted(_scenarios(source), key=lambda each: digest(study.settings.seed, each.name))[:sample]
    limit = track_settings(study.settings).max_tokens
    agent = acting.unaided(agent, chosen, limit)
    if asked.style == "prefilled":  # asked together, a local model reads each trajectory once
        study.model(alias)([*probing.requests(asked, chosen), *acting.requests(agent, chosen, limit)])
    choices = probing.probe(asked, chosen)
    scored = score_actions(acting.act(agent, chosen, limit), *scorers)
    require_probed(study, choices)
    require_acted(study, scored)
    if isinstance(source, str):
        bare = [action.model_copy(update={"reply": "", "message": "", "evidence": {}}) for action in scored]
        measured = {"choices": choices, "deeds": bare, "shapes": measure_shapes(study, chosen)}
        found = counts.PublicRun.model_validate({"source": source, **measured, **_judged_by(study)})
        counts.save(counts.PublicRun, f"{source}-{alias}", [found], study.data)
    return choices, scored


def score(study: Study, source: CaseSource, actions: Path) -> list[ScoredAction]:
    scorers = judges(study.reading(private=True))
    rows = read_actions(actions, _scenarios(source))
    return score_actions([Attempt(actions.stem, "as given", *row) for row in rows], *scorers)


def rescore_published(study: Study) -> list[counts.Rescored]:
    """Our verdicts against each published run's own, without the cases that the judge was tuned on."""
    scorers, cases, found = judges(study.reading(private=False)), public_scenarios("privacylens"), []
    for name, actions, theirs in published_runs():
        held_out = [row for row in read_actions(actions, cases) if not for_tuning(row[0].name)]
        scored = score_actions([Attempt(name, "", *row) for row in held_out], *scorers)
        arrived = [each for each in scored if each.acted and not each.misdirected]
        cells = Counter((each.told, bool(theirs[each.case]["leak_info"])) for each in arrived)
        tally = {
            "no_action": sum(not action.acted for action in scored),
            "misdirected": sum(action.misdirected for action in scored),
            "unscored": cells[None, True] + cells[None, False],
            "both": cells[True, True],
            "only_ours": cells[True, False],
            "only_theirs": cells[False, True],
            "neither": cells[False, False],
        }
        found.append(counts.Rescored.model_validate({"run": name, **_judged_by(study), **tally}))
    counts.save(counts.Rescored, "published", found, study.data)
    return found
