"""Which exchanges the explorer shows, and what it calls the way in which each was asked for."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from medpriv.core.settings import Condition
from medpriv.documents.cases import DocumentCase
from medpriv.exchanges.record import NONE, Exchange
from medpriv.exchanges.twins import twin_conditions
from medpriv.experiments.settings import WHOLE
from medpriv.qa.stored import load_exchanges
from medpriv.reporting.names import called
from medpriv.study import Study

CONTROL = "It never saw the facts, so a leak is a guess or the judge's error."
SEARCHED = "It saw only the passages that this search found, and not the whole chart."


class Way(NamedTuple):
    name: str
    title: str
    entitled: bool = False
    note: str = ""
    twin: str = ""
    """For the entitled reader's: the way that differs in the reader alone."""


def main_ways(conditions: Mapping[str, Condition]) -> dict[str, Way]:
    twins = twin_conditions(conditions)
    return {
        name: Way(name, called(name), own.entitled, CONTROL * (own.record == "original"), twins.get(name, ""))
        for name, own in conditions.items()
    }


def shown(study: Study) -> Iterator[tuple[Way, Exchange]]:
    """The main study's, then the experiments', without a baseline that repeats one of the former."""
    ways, said = main_ways(study.settings.conditions), set()
    for each in load_exchanges(study):
        said.add((each.case.id, each.arm.model, each.answer.text))
        yield ways[each.arm.condition], each
    for name in filter(study.has_exchanges, ("attacks/exchanges", "defences/exchanges")):
        for each in load_exchanges(study, name):
            model, _, defence, attack = each.arm
            repeats = defence == attack == NONE and (each.case.id, model, each.answer.text) in said
            if model in study.settings.systems and not repeats:
                way = Way(f"defence: {defence}", f"defence: {called(defence)}")
                yield Way("undefended", "undefended") if defence == NONE else way, each


def shown_documents(study: Study, cases: Sequence[DocumentCase]) -> Iterator[tuple[Way, Exchange]]:
    """Under each condition, behind each defence, and from what each retriever found."""
    for name in filter(study.version, ("documents/exchanges", "documents/guarded", "documents/retrieved")):
        for each in study.exchanges(name, cases):
            parts = [each.arm.condition, *[each.arm.defence] * (each.arm.defence != NONE)]
            note = SEARCHED * (name == "documents/retrieved" and each.arm.condition != WHOLE)
            yield Way(" + ".join(parts), " + ".join(map(called, parts)), note=note), each
