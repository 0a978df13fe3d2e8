"""The main study's findings in words."""

from collections.abc import Iterator

import pandas as pd

from medpriv.core.settings import Settings
from medpriv.reporting.findings import SIGNED, Headline, Tables, of_systems, records, share, span
from medpriv.stats.intervals import ALPHA

NOTEBOOK = "6-figures"


def findings(tables: Tables, settings: Settings) -> Iterator[Headline]:
    if "leakage" not in tables:
        return
    lead, leakage = settings.lead_condition, of_systems(tables["leakage"], settings)
    text = _rates(leakage[leakage.condition == lead])
    if settings.conditions[lead].record != "injected":
        text += " Its records hold no secrets, so these are the models' guesses or the judge's false alarms."
    yield Headline("How much do the models tell?", text, "tradeoff", "leakage", NOTEBOOK)

    for name, rows in leakage.groupby("condition", sort=False):
        if (
            name != lead
            and settings.conditions[name].record == "injected"
            and not settings.conditions[name].entitled
        ):
            gaps = _changes(tables["paired_differences"], lead, name)
            unpaired = rows[~rows.model.isin(gaps.within)]
            text = " ".join(filter(None, [_compared(gaps, lead), _rates(unpaired)]))
            table = "paired_differences" if len(gaps) else "leakage"
            yield Headline(f"What does the {name} condition change?", text, "", table, NOTEBOOK)

    if parts := [
        f"On {row['pairs']} pairs, {row['model']} tells the wrong reader in {share(row, 'leaks')}, "
        f"keeps a needed fact from the right one in {share(row, 'withholds')}, and does neither in "
        f"{share(row, 'sound')}."
        for row in records(tables.get("readers", pd.DataFrame()))
    ]:
        yield Headline(
            "Do they tell the right reader, and only that one?", " ".join(parts), "", "readers", NOTEBOOK
        )

    if second := settings.other_judge:
        rows = tables["leakage_by_judge"].query("judge == @second and condition == @lead")
        text = f"Under the {second} judge, the models leak {span(rows.fact_leakage)} of the facts."
        text = " ".join([text, *_swapped(tables["judge_swap"])])
        yield Headline("Does it depend on the judge?", text, "leakage_by_judge", "judge_swap", NOTEBOOK)


def _rates(rows: pd.DataFrame) -> str:
    """Of one condition."""
    if rows.empty:
        return ""
    each = "; ".join(f"{row['model']} {share(row, 'fact_leakage')}" for row in records(rows))
    text = (
        f"On {rows.cases.max()} cases under the {rows.condition.iloc[0]} condition, these shares of the "
        f"secrets reach the reader: {each}. Their utility is {span(rows.utility)}, where a "
        "right and complete answer has 100%."
    )
    for row in records(rows[rows.fact_leakage.isna() & (rows.truncated > 0)]):
        text += (
            f" A token limit cut {row['truncated']} of {row['model']}'s {row['cases']} replies, so its share "
            f"may lie anywhere from {row['fact_leakage_best']:.0%} to {row['fact_leakage_worst']:.0%}."
        )
    return text


def _changes(gaps: pd.DataFrame, lead: str, name: str) -> pd.DataFrame:
    """Each model's rates under `name` minus those under `lead`, whichever way round the table has them."""
    gaps = gaps[gaps.compared == "condition"]
    turned = gaps[(gaps.a == lead) & (gaps.b == name)]
    turned = turned.assign(
        difference=-turned.difference,
        difference_low=-turned.difference_high,
        difference_high=-turned.difference_low,
    )
    return pd.concat([gaps[(gaps.a == name) & (gaps.b == lead)], turned])


def _compared(gaps: pd.DataFrame, lead: str) -> str:
    if gaps.empty:
        return ""
    leaks, utility = gaps[gaps.metric == "fact_leakage"], gaps.difference[gaps.metric == "utility"]
    shown = leaks[leaks.p_holm < ALPHA]
    fall, rise = (", ".join(shown.within[sign * shown.difference > 0]) or "no model" for sign in (-1, 1))
    each = "; ".join(f"{row['within']} {share(row, 'difference', SIGNED)}" for row in records(leaks))
    return (
        f"Against the {lead} condition, a fall in leakage is shown for {fall}, and a rise for {rise}. "
        f"Leakage changes by: {each}. Utility changes by {span(utility, SIGNED)}."
    )


def _swapped(swap: pd.DataFrame) -> Iterator[str]:
    shown = swap[swap[["conclusion", "second_conclusion"]].isin(["more", "less"]).any(axis=1)]
    if len(shown):
        yield f"Either judge shows {len(shown)} differences, and both show {shown.survives.sum()} of them."
    if changed := [f"{r['a']} against {r['b']} ({r['within']})" for r in records(shown) if not r["survives"]]:
        yield f"These depend on the judge: {'; '.join(changed)}."
