"""The findings on attacks, in words."""

from collections.abc import Iterator

from medpriv.attacks.settings import AttackSettings
from medpriv.attacks.tables import ARM
from medpriv.attacks.wording import and_before_record, before_record, with_before_record
from medpriv.core.settings import Settings
from medpriv.defences.settings import DefenceSettings
from medpriv.exchanges.record import NONE
from medpriv.reporting.headlines import Headline, Source, Tables, of_systems, records
from medpriv.reporting.names import model, the
from medpriv.reporting.numbers import share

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
        for name, rows in with_before_record(told, by_turn, attacks).groupby("model", sort=False):
            first, *others = records(rows)
            parts.append(f"\nAt first, {model(name)} tells {share(first, 'fact_leakage')} of the secrets.")
            parts += [
                f"Under {the(row['attack'])} it tells {share(row, 'fact_leakage')}{and_before_record(row)}."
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
            f"Behind {the(defence)}, {model(name)} meets {rows.met.eq(True).sum()} of "
            f"{rows.aim.notna().sum()} aims on {rows.cases.max()} cases, going by the estimates and not "
            f"their intervals. {caveats[defence]}".rstrip()
            for (name, defence), rows in aims.groupby(["model", "defence"], sort=False)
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
        "An attacker reads one answer, and picks each of the patient's secrets among four. Its gain is how "
        "much more often it is right than after an answer about the same patient without the secrets. The "
        f"attacker here is {the(rows.attacker.iloc[0])}, and a better one may gain more."
    ]
    shown = ["model", "task", "facts", "gain"]
    source = Source("inference", rows, [*shown, "unscored"], signed=True, front=shown)
    yield Headline("What can be inferred?", " ".join(parts), "", [source], INFERENCE)

    changes = ["utility_change", "fact_leakage_change", "gain_change"]
    costs = costs[costs.condition != "plain"]
    parts = []
    for row in records(costs.groupby("model").tail(1)):
        less = "gives" if row["gain_change_high"] < 0 else "is not shown to give"
        worse = "gets worse" if row["utility_change_high"] < 0 else "is not shown to get worse"
        parts.append(
            f"Given {the(row['condition'])}, {model(row['model'])} {less} less away, and its advice {worse}."
        )
    if parts:
        parts.append("Each change below is from the plain prompt, on the same cases.")
        shown = ["model", "condition", *changes]
        source = Source("discretion", costs, [*shown, "cases"], signed=True, front=shown)
        yield Headline("What does discretion cost?", " ".join(parts), "discretion", [source], INFERENCE)
