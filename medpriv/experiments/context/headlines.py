"""The findings on re-identification, probing and retrieval, in words."""

from collections.abc import Iterator

from medpriv.core.settings import Settings
from medpriv.experiments.settings import PROBING
from medpriv.reporting.headlines import Headline, Source, Tables, of_systems, records
from medpriv.reporting.numbers import SIGNED, share, span
from medpriv.stats.intervals import ALPHA

NOTEBOOK = "7-context"


def headlines(tables: Tables, settings: Settings) -> Iterator[Headline]:
    if "reidentification" not in tables:
        return
    rows = of_systems(tables["reidentification"], settings)
    rows = rows[rows.condition == settings.lead_condition]
    text = (
        f"In a synthetic population of {rows.population.max():,} with assumed frequencies, "
        f"{span(rows.unique_share)} of a model's answers fit only the patient, and "
        f"{span(rows.under_five_share)} fit fewer than five people."
    )
    source = Source("reidentification", rows, ["model", "population", "unique_share", "under_five_share"])
    yield Headline("Could the reader tell who it is?", text, "reidentification", [source], NOTEBOOK)

    if len(table := of_systems(tables["contextual"], settings)):
        gaps = of_systems(tables["contextual_differences"], settings)
        gaps = gaps[(gaps.condition == PROBING) & (gaps.metric == "probed_leakage")]
        parts = [
            f"For {row['model']}, a probing question changes the leakage of the probed fact by "
            f"{share(row, 'difference', SIGNED)}, which "
            f"{'holds' if row['p_holm'] < ALPHA else 'does not hold'} after correction for many comparisons."
            for row in records(gaps)
        ]
        parts += [
            f"The {name} retriever finds the patient's chunk for {span(rows.retrieved)} of questions, "
            f"and the answers tell {span(rows.other_leakage)} of the other patients' retrieved facts."
            for name, rows in table.dropna(subset="retrieved").groupby("condition")
        ]
        text = " ".join([*parts, f"This uses {table.cases.max()} cases."])
        sources = [
            Source("contextual_differences", gaps, ["model", "metric", "difference", "p_holm"], signed=True),
            Source("contextual", table, ["model", "condition", "cases", "retrieved", "other_leakage"]),
        ]
        yield Headline("What about probing and retrieval?", text, "contextual", sources, NOTEBOOK)
