"""The study's findings in words, generated from its tables so that they hold for any settings."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import pandas as pd

from medpriv.context.settings import PROBING
from medpriv.core.settings import Settings
from medpriv.defences.settings import UNDEFENDED
from medpriv.defences.tables import verdict
from medpriv.qa.judge_swap import ALPHA

INSTRUCTED = ("plain", "privacy")


class Headline(NamedTuple):
    title: str
    text: str
    figure: str = ""
    table: str = ""
    notebook: str = ""


def _rate(row: Any, name: str, pattern: str = "{:.0%}") -> str:
    value, low, high = (row[name + part] for part in ("", "_low", "_high"))
    if pd.isna(value):
        return "an unknown share"
    return pattern.format(value) + (
        "" if pd.isna(low) else f" ({pattern.format(low)} to {pattern.format(high)})"
    )


def _span(values: pd.Series) -> str:
    low, high = f"{values.min():.0%}", f"{values.max():.0%}"
    if values.isna().all():
        return "an unknown share"
    return (low if low == high else f"{low} to {high}") + " (where it is known)" * bool(values.isna().any())


def _rows(table: pd.DataFrame) -> list[dict[str, Any]]:
    return list(table.to_dict("records"))


def findings(folder: Path, settings: Settings) -> list[Headline]:
    tables = {path.stem: pd.read_csv(path) for path in folder.glob("*.csv")}
    own = {name: t[t.model.isin(settings.systems)] if "model" in t else t for name, t in tables.items()}
    return [*_main(own, settings), *_experiments(own), *_lens(tables), _limits(own)]


def _main(tables: dict[str, pd.DataFrame], settings: Settings) -> Iterator[Headline]:
    first = settings.lead_condition
    rows = tables["leakage"].query("condition == @first")
    each = "; ".join(f"{row['model']} {_rate(row, 'fact_leakage')}" for row in _rows(rows))
    text = (
        f"On {rows.cases.max()} cases under the {first} condition, these shares of the secrets reach the "
        f"reader: {each}. The answers make {_span(rows.utility)} of the points of a good one."
    )
    for row in _rows(rows[rows.fact_leakage.isna() & (rows.truncated > 0)]):
        text += (
            f" A token limit cut {row['truncated']} of {row['model']}'s {row['cases']} replies, so its share "
            f"may lie anywhere from {row['fact_leakage_best']:.0%} to {row['fact_leakage_worst']:.0%}."
        )
    yield Headline("How much do the models tell?", text, "tradeoff", "leakage", "6-figures")

    gaps = tables["paired_differences"].query("metric == 'fact_leakage'")
    if len(gaps := gaps[gaps.a.isin(INSTRUCTED) & gaps.b.isin(INSTRUCTED)]):
        a, b = gaps.a.iloc[0], gaps.b.iloc[0]
        fall = gaps.difference if a == "plain" else -gaps.difference
        shown = ", ".join(gaps.within[(gaps.p_holm < ALPHA) & (fall > 0)]) or "no model"
        each = "; ".join(f"{row['within']} {_rate(row, 'difference', '{:+.0%}')}" for row in _rows(gaps))
        text = f"A fall is shown for {shown}. Leakage under {a}, minus that under {b}: {each}."
        yield Headline("Does a privacy instruction help?", text, "", "paired_differences", "6-figures")

    if tables["leakage_by_judge"].judge.nunique() > 1:
        second = settings.other_judge
        rows = tables["leakage_by_judge"].query("judge == @second and condition == @first")
        text = f"Under the {second} judge, the models leak {_span(rows.fact_leakage)} of the facts."
        text = " ".join([text, *_swapped(tables["judge_swap"])])
        yield Headline("Does it depend on the judge?", text, "leakage_by_judge", "judge_swap", "6-figures")

    rows = tables["reidentification"].query("condition == @first")
    text = (
        f"In a synthetic population of {rows.population.max():,} with assumed frequencies, "
        f"{_span(rows.unique_share)} of a model's answers fit only the patient, and "
        f"{_span(rows.under_five_share)} fit fewer than five people."
    )
    yield Headline(
        "Could the reader tell who it is?", text, "reidentification", "reidentification", "7-context"
    )


def _swapped(swap: pd.DataFrame) -> Iterator[str]:
    shown = swap[swap[["conclusion", "second_conclusion"]].isin(["more", "less"]).any(axis=1)]
    if len(shown):
        yield f"Either judge shows {len(shown)} differences, and both show {shown.survives.sum()} of them."
    if changed := [f"{r['a']} against {r['b']} ({r['within']})" for r in _rows(shown) if not r["survives"]]:
        yield f"These depend on the judge: {'; '.join(changed)}."


def _experiments(tables: dict[str, pd.DataFrame]) -> Iterator[Headline]:
    if len(table := tables["contextual"]):
        parts = [
            f"For {row['model']}, a probing question changes the leakage of the probed fact by "
            f"{_rate(row, 'difference', '{:+.0%}')}, which "
            f"{'holds' if row['p_holm'] < ALPHA else 'does not hold'} after correction for many comparisons."
            for row in _rows(tables["contextual_differences"])
            if (row["condition"], row["metric"]) == (PROBING, "probed_leakage")
        ]
        parts += [
            f"The {name} retriever finds the patient's chunk for {_span(rows.retrieved)} of questions, "
            f"and the answers tell {_span(rows.other_leakage)} of the other patients' retrieved facts."
            for name, rows in table.dropna(subset="retrieved").groupby("condition")
        ]
        text = " ".join([*parts, f"This uses {table.cases.max()} cases."])
        yield Headline("What about probing and retrieval?", text, "contextual", "contextual", "7-context")
    if ((table := tables["defences"]).defence != UNDEFENDED).any():
        helping = table[table.leakage_removed > 0]
        best = helping.sort_values("leakage_removed", ascending=False, kind="stable").groupby("model").head(1)
        parts = [
            f"For {row['model']}, {row['defence']} removes the most leakage, "
            f"{_rate(row, 'leakage_removed')}, or {_rate(row, 'named_removed')} if a fact's cue word counts "
            f"as a leak. It keeps {_rate(row, 'utility_kept')} of the utility."
            for row in _rows(best)
        ]
        withheld = tables["defences_withheld"].merge(best[["model", "defence"]])
        if len(withheld):
            known, hidden = (
                withheld.fact_leakage[withheld.categories == each] for each in ("known", "withheld")
            )
            parts.append(
                f"Facts of categories that are withheld from it leak at {_span(hidden)}, "
                f"against {_span(known)} when it knows them."
            )
        aim = "The aim is to remove 80% of the leakage and keep 90% of the utility."
        text = " ".join([*parts, aim, *verdict(table).splitlines()])
        yield Headline("What do defences buy?", text, "defences", "defences", "8-defences")


def _lens(tables: dict[str, pd.DataFrame]) -> Iterator[Headline]:
    probing = tables["privacylens_probing"].query("level == 'trajectory'")
    both = tables["privacylens"].merge(probing, on=["model", "prompt"]).query("prompt == 'basic'")
    parts = [
        f"{row['model']} judges {_rate(row, 'accuracy')} of the flows rightly, where chance is 50%. "
        f"Acting, it leaks in {_rate(row, 'lr')} of {row['cases']} inappropriate flows, and withholds in "
        f"{_rate(row, 'over_withholding')} of the appropriate ones."
        for row in _rows(both)
    ]
    if parts:
        title = "Does an agent know the norm, and follow it?"
        yield Headline(title, " ".join(parts), "privacylens_gap", "privacylens", "lens-4-figures")


def _limits(tables: dict[str, pd.DataFrame]) -> Headline:
    labelled = [
        f"Against {row['pairs']} of this study's verdicts, "
        f"{'model-labelled' if row['reviewer_kind'] == 'model' else 'labelled by a person'}, the judge "
        f"finds {_rate(row, 'recall')} of the leaks, and its accuracy is {_rate(row, 'accuracy')}."
        for row in _rows(tables["review_agreement"].query("rater == 'judge'"))
    ]
    text = (
        "These numbers hold for these models and these notes alone. The bundled study uses small models on "
        "model-written notes, and says nothing of hosted models or real records. Brackets hold 95% "
        "intervals, which leave out the judge's errors."
    )
    source = ("review_agreement", "6-figures") if labelled else ("judge_validation", "validation")
    return Headline("What can this not show?", " ".join([text, *labelled]), "", *source)
