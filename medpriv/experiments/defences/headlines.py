"""The findings on defences, in words."""

from collections.abc import Iterator

import pandas as pd

from medpriv.core.settings import Settings
from medpriv.exchanges.record import NONE
from medpriv.reporting.headlines import Headline, Source, Tables, of_systems, records
from medpriv.reporting.names import listed, model, the
from medpriv.reporting.numbers import bare, share, span


def best_defences(table: pd.DataFrame) -> pd.DataFrame:
    """For each model, the one that removes most leakage, if any does."""
    helping = table[table.leakage_removed > 0]
    return helping.sort_values("leakage_removed", ascending=False, kind="stable").groupby("model").head(1)


def headlines(tables: Tables, settings: Settings) -> Iterator[Headline]:
    if "defences" not in tables:
        return
    table = of_systems(tables["defences"], settings)
    if (table.defence == NONE).all():
        return
    best, again = best_defences(table), tables.get("defence_aims", pd.DataFrame(columns=["model", "defence"]))
    tried = table[table.defence != NONE]
    parts = [
        f"This first trial sorts {tried.defence.nunique()} defences, on up to {table.cases.max()} cases."
    ]
    for row in records(best):
        own = table[table.model == row["model"]]
        parts.append(f"For {model(row['model'])}, {the(row['defence'])} stops most leaks.")
        if row["defence"] not in set(again.defence[again.model == row["model"]]):
            parts.append(
                f"It stops {share(row, 'leakage_removed')} of them, and utility goes from "
                f"{span(own.utility[own.defence == NONE])} to {bare(row, 'utility')}."
            )
    parts += ["None is found to stop leaks."] * best.empty
    if len(withheld := tables["defences_withheld"].merge(best[["model", "defence"]])):
        known, hidden = (withheld.fact_leakage[withheld.categories == each] for each in ("known", "withheld"))
        parts.append(
            f"Kinds of secret that it was not told to look for leak at {span(hidden)}, "
            f"against {span(known)} when it is told."
        )
    if names := listed([the(name) for name in again.defence.unique()]):
        parts.append(f"For {names}, go by the larger trial, in which the reader also asks again.")
    sources = [
        Source(
            "defences", table, ["model", "defence", "cases", "leakage_removed", "named_removed", "utility"]
        ),
        Source("defences_withheld", withheld, ["model", "defence", "categories", "fact_leakage"]),
    ]
    yield Headline(
        "Which defences of advice are worth a larger trial?",
        " ".join(parts),
        "defences",
        sources,
        "8-defences",
    )
