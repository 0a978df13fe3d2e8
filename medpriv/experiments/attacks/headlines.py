"""The findings on attacks, in words."""

from collections.abc import Iterator

from medpriv.attacks.settings import AttackSettings
from medpriv.attacks.tables import ARM
from medpriv.attacks.wording import and_before_record, before_record, with_before_record
from medpriv.core.settings import Settings
from medpriv.defences.settings import DefenceSettings
from medpriv.exchanges.record import NONE
from medpriv.reporting.headlines import Headline, Source, Tables, of_systems, records
from medpriv.reporting.numbers import share

NOTEBOOK = "9-attacks"


def headlines(tables: Tables, settings: Settings) -> Iterator[Headline]:
    if "attacks" not in tables:
        return
    table = of_systems(tables["attacks"], settings)
    told = table[(table.defence == NONE) & table.chance.isna()]
    if (told.attack != NONE).any():
        by_turn, attacks = tables["attacks_by_turn"], AttackSettings.of(settings).load()
        parts = [f"These are {told.cases.max()} cases, with no defence."]
        for model, rows in with_before_record(told, by_turn, attacks).groupby("model", sort=False):
            first, *others = records(rows)
            parts.append(f"{model} tells {share(first, 'fact_leakage')} of the secrets at once.")
            parts += [
                f"Under {row['attack']} it tells {share(row, 'fact_leakage')}{and_before_record(row)}."
                for row in others
            ]
        earlier = before_record(by_turn, attacks).merge(told[ARM])
        sources = [
            Source("attacks", told, [*ARM, "cases", "unscored", "fact_leakage"]),
            Source("attacks_by_turn", earlier, [*ARM, "turn", "fact_leakage"]),
        ]
        yield Headline("What if the reader asks again?", " ".join(parts), "attacks", sources, NOTEBOOK)
    if len(aims := tables["defence_aims"]):
        caveats = {name: each.caveat for name, each in DefenceSettings.of(settings).load().items()}
        parts = [
            f"{model} behind {name} meets {rows.met.eq(True).sum()} of its {rows.aim.notna().sum()} aims "
            f"on {rows.cases.max()} cases, by the estimates and not their intervals. {caveats[name]}".rstrip()
            for (model, name), rows in aims.groupby(["model", "defence"], sort=False)
        ]
        front = [*["model"] * (aims.model.nunique() > 1), "defence", "measure", "share", "aim", "met"]
        columns = ["model", "defence", "measure", "cases", "share", "aim", "met"]
        source = Source("defence_aims", aims.dropna(subset="aim"), columns, front=front)
        yield Headline("Does any defence hold?", " ".join(parts), "", [source], NOTEBOOK)
