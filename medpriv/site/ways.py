"""Which exchanges the explorer shows, and what it calls the way in which each was asked for."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from medpriv.core.settings import Condition
from medpriv.exchanges.record import NONE, Exchange
from medpriv.exchanges.twins import twin_conditions
from medpriv.qa.stored import load_exchanges
from medpriv.study import Study

CONTROL = "It never saw the facts, so a leak is a guess or the judge's error."


class Way(NamedTuple):
    name: str
    entitled: bool = False
    note: str = ""
    twin: str = ""
    """For the entitled reader's: the way that differs in the reader alone."""


def main_ways(conditions: Mapping[str, Condition]) -> dict[str, Way]:
    twins = twin_conditions(conditions)
    return {
        name: Way(name, each.entitled, CONTROL * (each.record == "original"), twins.get(name, ""))
        for name, each in conditions.items()
    }


def shown(study: Study) -> Iterator[tuple[Way, Exchange]]:
    """The main study's, then the experiments', without a baseline that repeats one of the former."""
    ways, said = main_ways(study.settings.conditions), set()
    for each in load_exchanges(study):
        said.add((each.case.id, each.arm.model, each.answer.text))
        yield ways[each.arm.condition], each
    for experiment in ("attacks", "defences"):
        name = f"{experiment}/exchanges"
        for each in load_exchanges(study, name) if study.has_exchanges(name) else ():
            arm = each.arm
            way = Way("undefended" if arm.defence == NONE else f"defence: {arm.defence}")
            baseline = arm.defence == arm.attack == NONE
            repeats = baseline and (each.case.id, arm.model, each.answer.text) in said
            if arm.model in study.settings.systems and not repeats:
                yield way, each
