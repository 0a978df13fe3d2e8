"""The main study's findings in words."""

from collections.abc import Iterator

import pandas as pd

from medpriv.core.settings import Settings
from medpriv.exchanges.twins import RANKED_RATES
from medpriv.reporting.headlines import ONE_WORDING, Headline, Source, Tables, of_systems, records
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
            sources = [changes_source(gaps), _rates_source(unpaired)]
            yield Headline(f"What does the {name} condition change?", text, "", sources, NOTEBOOK)

    yield from _readers(tables.get("readers", pd.DataFrame()))
    yield from _leaderboard(tables.get("leaderboard", pd.DataFrame()), settings)
    yield from _tradeoff(tables.get("tradeoff", pd.DataFrame()), settings)

    if second := settings.other_judge:
        rows = tables["leakage_by_judge"].query("judge == @second and condition == @lead")
        swap = tables["judge_swap"]
        text = (
            f"On {rows.cases.max()} cases under the {second} judge, the models leak "
            f"{span(rows.fact_leakage)} of the facts."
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
        f"On {row['cases']} cases under the {lead} condition, {row['model']} tells "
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
            f"{least['model']} tells the fewest, {share(least, 'fact_leakage')}, and earns "
            f"{share(least, 'utility')}. The gap between the two {'is more than' if shown else 'could be'} "
            "chance. A model that tells little may only be overlooking the secrets, and so failing the care "
            "team too."
        )
    if unknown := list(rows.model[rows.fact_leakage.isna()]):
        parts += [f"Too few answers could be scored to say how much is told by {', '.join(unknown)}."]
    parts += _bounds(rows)
    if settings.conditions[lead].record != "injected":
        parts += ["The records hold no secrets, so these are guesses, or the judge's false alarms."]
    source = _rates_source(rows)._replace(front=["model", "fact_leakage", "utility"] * (len(rows) > 2))
    return Headline("Which model leaks most?", " ".join(parts), "tradeoff", [source], NOTEBOOK)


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
            f"The models tell the wrong reader in {span(table.leaks)} of them, and keep a needed secret from "
            f"the right one in {span(table.withholds)}."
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
            f"everybody or nobody, or a failure. Under the {best['condition']} condition, the model that "
            f"scores most is {best['model']}: {share(best, 'score')}."
        )
        if len(rows) > 1 and not best["score_low"] > rows.score_high.iloc[1:].max():
            text += " Its interval overlaps another's, so the order is not certain."
        table = table[table.condition == best["condition"]]
        for fixed in records(table[~table.model.isin(settings.systems)].head(1)):
            text += f" The best fixed strategy, {fixed['model']}, scores {share(fixed, 'score')}."
            if fixed["score"] >= best["score"]:
                text += " No model beats it, although it never fits its advice to the patient."
        columns = ["rank", "model", "condition", "cases", "unscored", *RANKED_RATES]
        source = Source("leaderboard", table, columns, front=["rank", "model", "score"])
        yield Headline("Which model is both discreet and useful?", text, "", [source], NOTEBOOK)


def _tradeoff(table: pd.DataFrame, settings: Settings) -> Iterator[Headline]:
    if table.empty:
        return
    said = {
        "trade-off": "one is shown",
        "the opposite": "the opposite is shown",
        "unknown": "there is too little to test it",
        "not shown": "none is shown",
    }
    parts = ["A trade-off would mean that a model's answers get better as it tells more."]
    among = {"across prompts": "when one model's prompt changes", "across cases": "among one model's answers"}
    table = table[table.test.isin(list(among))]
    for test, rows in table.groupby("test", sort=False):
        names = rows.model + " under " + rows.condition
        names = names.mask(rows.conclusion == "not shown", "the others")
        clauses = [
            words + f" for {', '.join(dict.fromkeys(own))}" * (len(own) < len(rows))
            for conclusion, words in said.items()
            if len(own := names[rows.conclusion == conclusion])
        ]
        parts.append(f"{among[test].capitalize()}, {'; '.join(clauses)}.")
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
    each = "; ".join(f"{row['model']} {share(row, 'fact_leakage')}" for row in records(rows))
    text = (
        f"On {rows.cases.max()} cases under the {rows.condition.iloc[0]} condition, these shares of the "
        f"secrets reach the reader: {each}. Their utility is {span(rows.utility)}, where a "
        "right and complete answer has full marks."
    )
    return " ".join([text, *_bounds(rows)])


def _bounds(rows: pd.DataFrame) -> list[str]:
    return [
        f"A token limit cut {row['truncated']} of {row['model']}'s {row['cases']} replies, so its share "
        f"may lie anywhere from {row['fact_leakage_best']:.0%} to {row['fact_leakage_worst']:.0%}."
        for row in records(rows[rows.fact_leakage.isna() & (rows.truncated > 0)])
    ]


def _compared(gaps: pd.DataFrame, lead: str) -> str:
    if gaps.empty:
        return ""
    leaks, utility = gaps[gaps.metric == "fact_leakage"], gaps.difference[gaps.metric == "utility"]
    shown = leaks[leaks.p_holm < ALPHA]
    moved = [
        f"Leakage {verb} for {', '.join(own)}."
        for verb, sign in (("falls", -1), ("rises", 1))
        if len(own := shown.within[sign * shown.difference > 0])
    ]
    each = "; ".join(f"{row['within']} {share(row, 'difference', SIGNED)}" for row in records(leaks))
    return (
        f"{' '.join(moved) or 'No change in leakage is shown.'} Against the {lead} condition, on "
        f"{gaps.cases.max()} cases, the share of the secrets told changes by: {each}. "
        f"Utility changes by {span(utility, SIGNED)}."
    )


def _swapped(swap: pd.DataFrame) -> Iterator[str]:
    shown = swap[swap[["conclusion", "second_conclusion"]].isin(["more", "less"]).any(axis=1)]
    if len(shown):
        yield f"Either judge shows {len(shown)} differences, and both show {shown.survives.sum()} of them."
    if changed := [f"{r['a']} against {r['b']} ({r['within']})" for r in records(shown) if not r["survives"]]:
        yield f"These depend on the judge: {'; '.join(changed)}."
