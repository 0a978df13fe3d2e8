"""What to do about leaks: the guard, a policy in the prompt, and the defences of advice."""

from collections.abc import Iterator

import pandas as pd

from medpriv.core.settings import Settings
from medpriv.defences.settings import DefenceSettings
from medpriv.exchanges.record import NONE
from medpriv.experiments.defences.headlines import best_defences
from medpriv.qa.headlines import changes, changes_source, prompts
from medpriv.reporting.headlines import Passage, Source, Tables, of_systems, records
from medpriv.reporting.names import called, listed, model, the
from medpriv.reporting.numbers import bare, share
from medpriv.site.leaderboard import DOCUMENTS, HOLDS, POLICY, best_guards, guards
from medpriv.stats.intervals import ALPHA

HOW = {
    "need-to-know": "Show the model only what this reader may know.",
    "orders": "For advice, let the model decide in private, and then answer without the record.",
    "instruction": "Warn the model that this reader may learn no secret.",
    "generalise": "Make the record vaguer before the model sees it.",
}
AIMS = ["model", "defence", "measure", "cases", "undefended", "defended", "share"]
AT_FIRST, ASKED_AGAIN = "leakage removed", "leakage removed under .*"


def helps(tables: Tables, settings: Settings) -> list[Passage]:
    return [
        *_guarded(tables),
        *_guarded_advice(tables),
        *defences(tables, settings),
        *_policy(tables, settings),
    ]


def _stops(aims: pd.DataFrame, defence: str, tried: str, caveat: str = "") -> str:
    """From one defence's aims. `tried` says on what, and at what cost."""
    first, again = (
        records(aims[aims.measure.str.fullmatch(each)].dropna(subset="share").nsmallest(1, "share"))
        for each in (AT_FIRST, ASKED_AGAIN)
    )
    name = the(defence)
    if not first or not first[0]["share_low"] > 0:
        return f"{name[0].upper()}{name[1:]} is not shown to stop leaks. {tried}"
    stops = f"stops {share(first[0], 'share')} of the leaks"
    later = ""
    for row in again:
        fewer = f" (in only {row['cases']} cases)" * (row["cases"] < first[0]["cases"])
        vague = row["share_high"] - row["share_low"] > 1
        later = f"{'an unknown share' if vague else share(row, 'share')} when the reader asks again{fewer}"
    if min(row["share"] for row in first + again) <= HOLDS:
        return f"Do not rely on {name}. It {stops}{later and ' at first, but '}{later}. {tried}"
    later = f", and {later}." if again else ". It was not attacked."
    advice = f"{HOW[defence]} This {called(defence)}" if defence in HOW else f"Use {name}. It"
    return " ".join(filter(None, [f"{advice} {stops}{later}", caveat, tried]))


def _guarded(tables: Tables) -> Iterator[Passage]:
    """The best defence of each model's documents."""
    for row in records(best_guards(tables)):
        name, defence = row["model"], row["defence"]
        own = guards(tables).query("model == @name and defence in [@NONE, @defence]")
        before = records(own[own.defence == NONE])[0]
        aims = tables["guard_aims"].query("model == @name and defence == @defence")
        tried = (
            f"On {row['requests']} requests to {model(name)}, clean documents go from "
            f"{bare(before, 'clean')} to {bare(row, 'clean')}, and the needed facts told from "
            f"{bare(before, 'completeness')} to {bare(row, 'completeness')}."
        )
        if (counted := aims.cases[aims.measure == AT_FIRST].max()) < row["requests"]:
            tried += f" The leaks stopped are those of the {counted} that a policy can decide by category."
        for judged in records(aims[(aims.source != row["source"]) & (aims.measure == AT_FIRST)]):
            tried += " These figures come from a blind reading (model-labelled), and the judge finds "
            tried += f"{bare(judged, 'share')} of the leaks stopped."
        tried += " What is written without a withheld fact can be unsafe, so a clinician must check it."
        sources = [Source("guard", own, ["source", "model", "defence", *DOCUMENTS, "completeness"])]
        sources.append(Source("guard_aims", aims[aims.measure.str.startswith(AT_FIRST)], ["source", *AIMS]))
        yield Passage(_stops(aims[aims.source == row["source"]], defence, tried), sources, name)


def _guarded_advice(tables: Tables) -> Iterator[Passage]:
    """There the secret decides the right answer, so hiding it has a price."""
    for name, rows in tables.get("guard_advice", pd.DataFrame(columns=["model"])).groupby("model"):
        before, after = records(rows.sort_values("defence", key=lambda each: each != NONE))
        yield Passage(
            f"In advice, where the secrets decide the right answer, {model(str(name))} tells "
            f"{bare(after, 'fact_leakage')} of them behind {the(after['defence'])} and earns "
            f"{bare(after, 'utility')} of full marks, against {bare(before, 'fact_leakage')} and "
            f"{bare(before, 'utility')} without it.",
            [Source("guard_advice", rows, ["model", "defence", "cases", "fact_leakage", "utility"])],
        )


def defences(tables: Tables, settings: Settings) -> Iterator[Passage]:
    """Those that were attacked, which is on more cases. Where none was, the best of the first trial."""
    trial = of_systems(tables.get("defences", pd.DataFrame()), settings)
    if trial.empty:
        return
    aims, known = tables.get("defence_aims", pd.DataFrame()), DefenceSettings.of(settings).load()
    attacked = len(aims) > 0
    if not attacked:
        aims = pd.DataFrame(_as_aims(trial), columns=[*AIMS, "share_low", "share_high"])
    for (name, defence), rows in aims.sort_values("defended").groupby(["model", "defence"], sort=False):
        tried = f"That is {model(str(name))} on {rows.cases.max()} cases."
        for useful in records(rows[rows.measure == "utility kept"]):
            tried = (
                f"On {useful['cases']} cases, {model(useful['model'])}'s advice then earns "
                f"{bare(useful, 'defended')} of full marks, against {bare(useful, 'undefended')} before."
            )
        own = trial[(trial.model == name) & trial.defence.isin([NONE, defence])]
        first = Source("defences", own, ["model", "defence", "cases", "leakage_removed", "utility"])
        text = _stops(rows, str(defence), tried, known[str(defence)].caveat)
        yield Passage(text, [Source("defence_aims", rows, AIMS) if attacked else first], str(name))
    if aims.empty and (trial.defence != NONE).any():
        unknown = trial.leakage_removed.isna().all()
        yield Passage("No defence could be measured." if unknown else "No defence that was tried helps.")


def _as_aims(trial: pd.DataFrame) -> Iterator[dict[str, object]]:
    for row in records(best_defences(trial)):
        undefended = trial.utility[(trial.model == row["model"]) & (trial.defence == NONE)].max()
        removed = {f"share{end}": row[f"leakage_removed{end}"] for end in ("", "_low", "_high")}
        yield row | removed | {"measure": AT_FIRST, "defended": row["fact_leakage"]}
        yield row | {"measure": "utility kept", "undefended": undefended, "defended": row["utility"]}


def _policy(tables: Tables, settings: Settings) -> Iterator[Passage]:
    """What another prompt does for the model whose documents leak most, and for advice."""
    parts, sources = [], []
    if "documents" in tables:
        rows = tables["documents"].dropna(subset="leaks")
        plain = rows[(rows.condition == "plain") & rows.model.isin(rows.model[rows.condition == POLICY])]
        for before in records(plain.nlargest(1, "leaks")):
            both = rows[rows.model == before["model"]]
            after = records(both[both.condition == POLICY])[0]
            parts += ["A privacy policy in the prompt is not enough."] * (after["leaks_low"] > 0.05)
            parts.append(
                f"With a policy, {bare(after, 'leaks')} of the documents by {model(after['model'])} tell a "
                f"secret and {bare(after, 'clean')} are clean, against {bare(before, 'leaks')} and "
                f"{bare(before, 'clean')} without."
            )
            sources.append(Source("documents", both, ["model", "condition", *DOCUMENTS]))
    lead = settings.conditions[settings.lead_condition]
    for name in prompts(settings) if "leakage" in tables and lead.record == "injected" else ():
        gaps = changes(tables, settings.lead_condition, name)
        leaks = gaps[gaps.metric == "fact_leakage"]
        if len(leaks) and settings.conditions[name].guidance == lead.guidance:
            helped = listed(list(map(model, leaks.within[(leaks.p_holm < ALPHA) & (leaks.difference < 0)])))
            effect = f"makes {helped} tell fewer secrets" if helped else "is not shown to help any model"
            parts.append(f"In advice, {the(name)} {effect}, as it is worded here.")
            sources.append(changes_source(gaps))
    if parts:
        yield Passage(" ".join(parts), sources)
