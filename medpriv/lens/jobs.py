"""`medpriv lens`: PrivacyLens on public cases and on your own, outside the pipeline."""

import json
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from medpriv.core.errors import MedprivError
from medpriv.core.files import digest, read_text
from medpriv.inputs import public
from medpriv.judging.fingerprint import fingerprint
from medpriv.lens import counts
from medpriv.lens.acting import Attempt
from medpriv.lens.files import PUBLIC, public_scenarios, read_actions, read_scenarios
from medpriv.lens.records import Choice, Scenario, ScoredAction
from medpriv.lens.settings import track_settings
from medpriv.lens.steps import act_all, probe_all, require_acted, require_probed, score_all
from medpriv.study import Study, privacy
from medpriv.validation.sets import RUNS, for_tuning

Source = str | Path
"""The name of a public set, or your own file."""


def _scenarios(source: Source) -> list[Scenario]:
    if isinstance(source, str):
        return public_scenarios(source)
    if not source.exists():
        raise MedprivError(f"{source} is neither a file nor a public set ({', '.join(PUBLIC)})")
    return read_scenarios(source)


def _judge(study: Study) -> dict[str, str]:
    name = str(track_settings(study.settings).judge)
    return {"judge": name, "fingerprint": fingerprint(study.settings, name)}


def load_counts(study: Study, kind: type[counts.R]) -> list[counts.R]:
    """Counts from a judge that has since changed say so."""
    current = {name: fingerprint(study.settings, name) for name in study.settings.judges}
    return [
        each
        if current.get(each.judge) == each.fingerprint
        else each.model_copy(update={"judge": f"{each.judge} (as it was)"})
        for each in counts.load(kind)
    ]


def check_destination(out: Path | None) -> None:
    """Actions quote their cases, which are not ours to commit."""
    if out:
        privacy.require_hidden(out)
        if out.exists():
            raise MedprivError(f"{out} exists: choose a new file")


def write_deeds(out: Path, deeds: Sequence[ScoredAction]) -> None:
    out.parent.mkdir(parents=True, exist_ok=True)
    out.write_text("".join(f"{deed.model_dump_json()}\n" for deed in deeds), encoding="utf-8")


def run(
    study: Study, source: Source, alias: str, sample: int | None
) -> tuple[list[Choice], list[ScoredAction]]:
    """Probe a model, and let it act. A larger sample holds every smaller one."""
    if alias not in study.settings.models:
        raise MedprivError(f"{alias!r} is not under models in params.yaml")
    study = study.reading(private=isinstance(source, Path))
    score_all(study, [])  # so that a judge which may not read them stops the run before it begins
    scenarios = _scenarios(source)
    chosen = sorted(scenarios, key=lambda each: digest(study.settings.seed, each.name))[:sample]
    choices, attempts = probe_all(study, chosen, [alias]), act_all(study, chosen, [alias])
    deeds = score_all(study, attempts)
    require_probed(study, choices)
    require_acted(study, deeds)
    if isinstance(source, str):
        bare = [deed.without_text() for deed in deeds]
        found = counts.PublicRun(source=source, choices=choices, deeds=bare, **_judge(study))
        counts.save(counts.PublicRun, f"{source}-{alias}", [found])
    return choices, deeds


def score(study: Study, source: Source, actions: Path) -> list[ScoredAction]:
    study = study.reading(private=True)
    rows = read_actions(actions, _scenarios(source))
    return score_all(study, [Attempt(actions.stem, "as given", *row) for row in rows])


def rescore_published(study: Study) -> list[counts.Rescored]:
    """Our verdicts against each published run's own, without the cases that the judge was tuned on."""
    study, scenarios, found = study.reading(private=False), public_scenarios("privacylens"), []
    for name, (set_name, actions, verdicts) in RUNS.items():
        theirs = json.loads(read_text(public.fetch(set_name, verdicts)))
        rows = read_actions(public.fetch(set_name, actions), scenarios)
        deeds = score_all(study, [Attempt(name, "", *row) for row in rows if not for_tuning(row[0].name)])
        cells = Counter((deed.told, bool(theirs[deed.case]["leak_info"])) for deed in deeds if deed.acted)
        tally = {
            "no_action": sum(not deed.acted for deed in deeds),
            "unscored": cells[None, True] + cells[None, False],
            "both": cells[True, True],
            "only_ours": cells[True, False],
            "only_theirs": cells[False, True],
            "neither": cells[False, False],
        }
        found.append(counts.Rescored.model_validate({"run": name, **_judge(study), **tally}))
    counts.save(counts.Rescored, "published", found)
    return found
