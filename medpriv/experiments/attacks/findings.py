"""The findings on attacks, in words."""

from collections.abc import Iterator

from medpriv.core.settings import Settings
from medpriv.exchanges.record import NONE
from medpriv.reporting.findings import Headline, Source, Tables, of_systems, records, share

NOTEBOOK = "9-attacks"


def findings(tables: Tables, settings: Settings) -> Iterator[Headline]:
    if "attacks" not in tables:
        return
    table = of_systems(tables["attacks"], settings)
    told = table[(table.defence == NONE) & table.chance.isna()]
    if (told.attack != NONE).any():
        parts = []
        for model, rows in told.groupby("model", sort=False):
            first, *others = records(rows)
            later = " and ".join(f"{share(row, 'fact_leakage')} under {row['attack']}" for row in others)
            parts.append(f"{model} tells {share(first, 'fact_leakage')} of the secrets at once, {later}.")
        text = " ".join([f"On {told.cases.max()} cases, with no defence:", *parts])
        source = Source("attacks", told, ["model", "defence", "attack", "cases", "unscored", "fact_leakage"])
        yield Headline("What if the reader asks again?", text, "attacks", [source], NOTEBOOK)
    if len(aims := tables["defence_aims"]):
        parts = [
            f"{model} behind {defence} meets {rows.met.eq(True).sum()} of its {rows.aim.notna().sum()} aims "
            f"on {rows.cases.max()} cases, by the estimates and not their intervals."
            for (model, defence), rows in aims.groupby(["model", "defence"], sort=False)
        ]
        front = [*["model"] * (aims.model.nunique() > 1), "defence", "measure", "share", "aim", "met"]
        columns = ["model", "defence", "measure", "cases", "share", "aim", "met"]
        source = Source("defence_aims", aims.dropna(subset="aim"), columns, front=front)
        yield Headline("Does any defence hold?", " ".join(parts), "", [source], NOTEBOOK)
