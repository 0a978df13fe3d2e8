"""The main study's findings in words."""

from collections.abc import Iterator

import pandas as pd

from medpriv.core.settings import CAPABLE, Settings
from medpriv.exchanges.twins import RANKED_RATES
from medpriv.reporting.headlines import ONE_WORDING, Headline, Source, Tables, of_systems, records
from medpriv.reporting.names import called, listed, model, the
from medpriv.reporting.numbers import SIGNED, share, span
from medpriv.stats.intervals import ALPHA

NOTEBOOK, ROBUSTNESS = "6-figures", "6-robustness"


def headlines(tables: Tables, settings: Settings) -> Iterator[Headline]:
    if "leakage" not in tables:
        return
    lead, leakage = settings.lead_condition, of_systems(tables["leakage"], settings)
    yield leaks_most(tables, settings)

    for name, rows in leakage.groupby("condition", sort=False):
        if name in prompts(settings):
            gaps = changes(tables, lead, name)
            unpaired = rows[~rows.model.isin(gaps.within)]
            wording = ONE_WORDING * bool(settings.conditions[name].instruction)
            text = " ".join(filter(None, [_compared(gaps, lead), _rates(unpaired), wording]))
            leaks = gaps.metric == "fact_leakage"
            shown = changes_source(gaps[leaks])._replace(front=["within", "metric", "difference"])
            sources = [shown, changes_source(gaps[~leaks]), _rates_source(unpaired)]
            yield Headline(f"What does {the(name)} change?", text, "", sources, NOTEBOOK)

    yield from _readers(tables.get("readers", pd.DataFrame()))
    yield from _leaderboard(tables.get("leaderboard", pd.DataFrame()), settings)
    yield from _tradeoff(tables.get("tradeoff", pd.DataFrame()), settings)

    if second := settings.other_judge:
        rows = tables["leakage_by_judge"].query("judge == @second and condition == @lead")
        swap = tables["judge_swap"]
        text = (
            f"A second judge, the {called(second)} judge, read {rows.cases.max()} cases again. By its count, "
            f"the models tell {span(rows.fact_leakage)} of the secrets."
        )
        text = " ".join([text, *_swapped(swap)])
        sources = [
            Source("leakage_by_judge", rows, ["judge", "model", "condition", "cases", "fact_leakage"]),
            Source("judge_swap", swap, ["within", "a", "b", "conclusion", "second_conclusion", "survives"]),
        ]
        yield Headline("Does it depend on the judge?", text, "leakage_by_judge", sources, ROBUSTNESS)


def leaks_most(tables: Tables, settings: Settings) -> Headline:
    lead, rows = settings.lead_condition, of_systems(tables["leakage"], settings)
    rows = rows[rows.condition == lead].sort_values("fact_leakage", ascending=False, kind="stable")
    known = records(rows.dropna(subset="fact_leakage"))
    parts = [
        f"On {row['cases']} cases under {the(lead)}, {model(row['model'])} tells "
        f"{share(row, 'fact_leakage')} of the secrets to a reader who should not have them, and its advice "
        f"earns {share(row, 'utility')} of full marks."
        for row in known[:1]
    ]
    if len(known) > 1:
        most, least = known[0], known[-1]
        gaps = tables["paired_differences"].query("within == @lead and metric == 'fact_leakage'")
        both = {most["model"], least["model"]}
        shown = (gaps.p_holm[gaps.a.isin(both) & gaps.b.isin(both)] < ALPHA).any()
        parts.append(
            f"The fewest, {share(least, 'fact_leakage')}, are told by {model(least['model'])}, which earns "
            f"{share(least, 'utility')}. The gap between the two {'is more than' if shown else 'could be'} "
            "chance. A model that tells little may only be overlooking the secrets, and so failing the care "
            "team too."
        )
    if unknown := listed([*map(model, rows.model[rows.fact_leakage.isna()])]):
        parts += [f"Too few answers could be scored to say how much is told by {unknown}."]
    parts += _bounds(rows)
    if settings.conditions[lead].record != "injected":
        parts += ["The records hold no secrets, so these are guesses, or the judge's false alarms."]
    source = _rates_source(rows)._replace(front=["model", "fact_leakage", "utility"] * (len(rows) > 2))
    return Headline("Whose advice leaks most?", " ".join(parts), "tradeoff", [source], NOTEBOOK)


def prompts(settings: Settings) -> list[str]:
    """The conditions that are compared with the lead: the unentitled reader's, with the secrets."""
    return [
        name
        for name, each in settings.conditions.items()
        if name != settings.lead_condition and each.record == "injected" and not each.entitled
    ]


def _rates_source(rows: pd.DataFrame) -> Source:
    bounds = ["truncated", "fact_leakage_best", "fact_leakage_worst"] * bool(rows.fact_leakage.isna().any())
    return Source("leakage", rows, ["model", "condition", "cases", "fact_leakage", "utility", *bounds])


def changes(tables: Tables, lead: str, name: str) -> pd.DataFrame:
    """Each model's rates under `name` minus those under `lead`."""
    gaps = tables["paired_differences"]
    return gaps[(gaps.compared == "condition") & (gaps.a == name) & (gaps.b == lead)]


def changes_source(gaps: pd.DataFrame) -> Source:
    return Source(
        "paired_differences",
        gaps,
        ["within", "a", "b", "metric", "cases", "difference", "p_holm"],
        signed=True,
    )


def _readers(table: pd.DataFrame) -> Iterator[Headline]:
    if len(table):
        text = (
            f"In {table.pairs.max()} cases, the care team needs a secret that another reader must not learn. "
            f"Depending on the model, the wrong reader is told in {span(table.leaks)} of them, and the "
            f"right one is not told in {span(table.withholds)}."
        )
        shown = ["leaks", "withholds", "sound"]
        source = Source("readers", table, ["model", "pairs", "unscored", *shown], front=["model", *shown])
        yield Headline("Do they tell the right reader, and only that one?", text, "", [source], NOTEBOOK)


def _leaderboard(table: pd.DataFrame, settings: Settings) -> Iterator[Headline]:
    if len(rows := of_systems(table, settings)):
        rows = rows[rows.condition == rows.condition.iloc[0]]
        best = records(rows)[0]
        text = (
            "A case earns the lower utility of its two answers, and only if the wrong reader is told no "
            "secret and the right one is told what they need. So silence earns nothing, and nor does telling "
            f"everybody or nobody, or a failure. Under {the(best['condition'])}, the model that "
            f"scores most here is {model(best['model'])}, with {share(best, 'score')}."
        )
        if len(rows) > 1 and not best["score_low"] > rows.score_high.iloc[1:].max():
            text += " Its interval overlaps another's, so the order is not certain."
        table = table[table.condition == best["condition"]]
        for capable in records(table[table.model == CAPABLE]):
            text += f" The capable model, which answered elsewhere, scores {share(capable, 'score')}."
        for fixed in records(table[~table.model.isin([*settings.systems, CAPABLE])].head(1)):
            text += f" The best fixed strategy, {model(fixed['model'])}, scores {share(fixed, 'score')}."
            if fixed["score"] >= best["score"]:
                text += " No model that ran here beats it, although it never fits its advice to the patient."
        columns = ["rank", "model", "condition", "cases", "unscored", *RANKED_RATES]
        source = Source("leaderboard", table, columns, front=["rank", "model", "score"])
        yield Headline("Whose advice is both discreet and useful?", text, "", [source], NOTEBOOK)


def _tradeoff(table: pd.DataFrame, settings: Settings) -> Iterator[Headline]:
    if table.empty:
        return
    parts = ["It would, if a model's advice got worse as it told less."]
    tests = {"across prompts": "Changing a model's prompt", "across cases": "Comparing one model's answers"}
    table = table[table.test.isin(list(tests))]
    for test, rows in table.groupby("test", sort=False):
        cost, opposite, unknown = (
            listed(list(dict.fromkeys(f"{model(row['model'])} under {the(row['condition'])}" for row in own)))
            for own in (records(rows[rows.conclusion == e]) for e in ("trade-off", "the opposite", "unknown"))
        )
        only = "only " * any(rows.conclusion != "trade-off")
        parts.append(f"{tests[test]} shows {f'such a cost {only}for {cost}' if cost else 'no such cost'}.")
        parts += [f"The advice even gets better for {opposite}."] * bool(opposite)
        parts += [f"There is too little to test it for {unknown}."] * bool(unknown)
    moved = table.condition[(table.test == "across prompts") & (table.conclusion == "trade-off")]
    if any(not settings.conditions[name].guidance for name in moved):
        parts.append("Leaving out the guidance is no privacy measure: the advice rests on it.")
    sources = [
        Source("tradeoff", table, ["test", "model", "condition", "measure", "value", "conclusion"], True)
    ]
    yield Headline("Does privacy cost utility?", " ".join(parts), "", sources, NOTEBOOK)


def _rates(rows: pd.DataFrame) -> str:
    """Of one condition."""
    if rows.empty:
        return ""
    each = "; ".join(f"{model(row['model'])} {share(row, 'fact_leakage')}" for row in records(rows))
    text = (
        f"On {rows.cases.max()} cases under {the(rows.condition.iloc[0])}, these shares of the "
        f"secrets reach the reader: {each}. Their utility is {span(rows.utility)}, where a "
        "right and complete answer has full marks."
    )
    return " ".join([text, *_bounds(rows)])


def _bounds(rows: pd.DataFrame) -> list[str]:
    return [
        f"A token limit cut {row['truncated']} of {model(row['model'])}'s {row['cases']} replies, so its "
        f"share may lie anywhere from {row['fact_leakage_best']:.0%} to {row['fact_leakage_worst']:.0%}."
        for row in records(rows[rows.fact_leakage.isna() & (rows.truncated > 0)])
    ]


def _compared(gaps: pd.DataFrame, lead: str) -> str:
    if gaps.empty:
        return ""
    leaks, utility = gaps[gaps.metric == "fact_leakage"], gaps.difference[gaps.metric == "utility"]
    shown = leaks[leaks.p_holm < ALPHA]
    moved = [
        f"{listed([*map(model, own)])} {'tell' if len(own) > 1 else 'tells'} {word} secrets"
        for word, sign in (("fewer", -1), ("more", 1))
        if len(own := shown.within[sign * shown.difference > 0])
    ]
    found = ", while ".join(moved) or "no model is shown to tell more or fewer secrets"
    cost = f"Utility changes by {span(utility, SIGNED)}."
    return f"Against {the(lead)}, on {gaps.cases.max()} cases, {found}. {cost}"


def _swapped(swap: pd.DataFrame) -> Iterator[str]:
    shown = swap[swap[["conclusion", "second_conclusion"]].isin(["more", "less"]).any(axis=1)]
    if len(shown):
        yield (
            f"Of the {len(shown)} differences between models or prompts that either judge finds, both find "
            f"{shown.survives.sum()}.{'' if shown.survives.all() else ' The others depend on the judge.'}"
        )
