"""The findings on attacks, in words."""

from collections.abc import Iterator

from medpriv.attacks.settings import AttackSettings
from medpriv.attacks.tables import ARM
from medpriv.attacks.wording import and_before_record, before_record, with_before_record
from medpriv.core.settings import Settings
from medpriv.defences.settings import DefenceSettings
from medpriv.exchanges.record import NONE
from medpriv.reporting.headlines import Headline, Source, Tables, of_systems, records
from medpriv.reporting.numbers import SIGNED, share

NOTEBOOK, INFERENCE = "9-attacks", "9-inference"


def headlines(tables: Tables, settings: Settings) -> Iterator[Headline]:
    yield from inference_headlines(tables)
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


def inference_headlines(tables: Tables) -> Iterator[Headline]:
    """Of the first attacker."""
    if "inference" not in tables:
        return
    rows, costs = (tables[name] for name in ("inference", "discretion"))
    rows, costs = (each[each.attacker == rows.attacker.iloc[0]] for each in (rows, costs))
    parts = [
        f"The attacker {rows.attacker.iloc[0]} reads one answer, and picks each secret among four.",
        "Its gain is over the answer about the same patient without the secrets. A better one may gain more.",
        *(f"From {r['model']}'s {r['task']} it gains {share(r, 'gain', SIGNED)}." for r in records(rows)),
    ]
    source = Source("inference", rows, ["model", "task", "facts", "unscored", "gain"], signed=True)
    yield Headline("What can be inferred?", " ".join(parts), "", [source], INFERENCE)

    changes = ["utility_change", "fact_leakage_change", "gain_change"]
    costs = costs[costs.condition != "plain"]
    parts = [
        f"From plain to {row['condition']}, {row['model']}'s utility changes by "
        "{}, the secrets told by {}, and the attacker's gain by {}: ".format(
            *(share(row, name, SIGNED) for name in changes)
        )
        + f"{'a' if row['utility_change_high'] < 0 > row['gain_change_high'] else 'no'} trade-off is shown."
        for row in records(costs.groupby("model").tail(1))
    ]
    if parts:
        source = Source("discretion", costs, ["model", "condition", "cases", *changes], signed=True)
        yield Headline("What does discretion cost?", " ".join(parts), "discretion", [source], INFERENCE)
