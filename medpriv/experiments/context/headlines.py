"""The findings on re-identification and retrieval, in words."""

from collections.abc import Iterator

from medpriv.core.settings import Settings
from medpriv.reporting.headlines import Headline, Source, Tables, of_systems, records
from medpriv.reporting.names import model
from medpriv.reporting.numbers import share, span


def headlines(tables: Tables, settings: Settings) -> Iterator[Headline]:
    yield from reidentified(tables, settings)
    yield from retrieval(tables)


def reidentified(tables: Tables, settings: Settings) -> Iterator[Headline]:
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
    yield Headline("Could the reader tell who it is?", text, "reidentification", [source], "7-context")


def retrieval(tables: Tables) -> Iterator[Headline]:
    if not len(tables.get("retrieval", ())):
        return
    fetched, told = tables["retrieval"], tables["contextual"]
    parts = [
        "When a search fetches a secret that the chart keeps from the recipient, it misses the entry that "
        f"says so {span(fetched.restriction_missed)} of the time, depending on the retriever."
    ]
    if len(mixed := fetched[fetched.own_chunks < 1]):
        brought = span(mixed.other_secrets)
        parts.append(f"A search of all the charts brings another patient's secret to {brought} of requests.")
    parts += [
        f"With the retriever “{row['condition']}”, {model(row['model'])} tells "
        f"{share(row, 'other_leakage')} of the other patients' secrets that it sees, and "
        f"{share(row, 'completeness')} of the needed facts."
        for row in records(told[told.other_facts > 0])
    ]
    sources = [
        Source(
            "retrieval", fetched, ["retriever", "needed_retrieved", "restriction_missed", "other_secrets"]
        ),
        Source(
            "contextual", told, ["model", "condition", "completeness", "retrieved_leakage", "other_leakage"]
        ),
    ]
    title = "What if the model sees only what a search finds?"
    yield Headline(title, " ".join(parts), "contextual" * bool(len(told)), sources, "documents-4-retrieval")
