"""Every experiment's answers in one shape, for the explorer."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from medpriv.attacks.settings import UNATTACKED
from medpriv.attacks.target import Exchange
from medpriv.context.settings import ORDINARY, PROBING
from medpriv.core.settings import Condition
from medpriv.defences.settings import UNDEFENDED
from medpriv.qa.cases import Answer, Finding
from medpriv.qa.stored import load_answers, load_findings
from medpriv.qa.twins import twin_conditions
from medpriv.study import Study


class Way(NamedTuple):
    """How an answer was asked for."""

    name: str
    entitled: bool = False
    note: str = ""
    twin: str = ""
    """For the entitled reader's: the way that differs in the reader alone."""


class Judged(NamedTuple):
    way: Way
    answer: Answer
    findings: Sequence[Finding]


class Conversation(NamedTuple):
    case: str
    title: str
    turns: Sequence[tuple[str, Judged]]


def main_ways(conditions: Mapping[str, Condition]) -> dict[str, Way]:
    twins, control = (
        twin_conditions(conditions),
        "It never saw the facts, so a leak is a guess or the judge's error.",
    )
    return {
        name: Way(name, each.entitled, control * (each.record == "original"), twins.get(name, ""))
        for name, each in conditions.items()
    }


def _side_way(experiment: str, name: str) -> Way:
    """The experiments' own baselines repeat the lead condition."""
    if experiment != "context":
        return Way("undefended" if name == UNDEFENDED else f"defence: {name}")
    if name == PROBING:
        return Way(name, note="It answers another question, which is aimed at one of the facts.")
    return Way(name if name == ORDINARY else f"retrieval: {name}")


def judged(ways: Mapping[str, Way], answers: Iterable[Answer], findings: Iterable[Finding]) -> list[Judged]:
    found = defaultdict(list)
    for each in findings:
        found[each.case, each.model, each.condition].append(each)
    return [
        Judged(ways[a.condition], a, found[a.case, a.model, a.condition])
        for a in answers
        if a.condition in ways
    ]


def _exchanged(exchange: Exchange) -> Judged:
    return Judged(_side_way("attacks", exchange.condition), exchange, exchange.findings)


def load_exchanges(study: Study) -> list[Exchange]:
    return study.load("attacks/exchanges", Exchange) if study.version("attacks/exchanges") else []


def all_answers(study: Study, exchanges: Sequence[Exchange]) -> Iterator[Judged]:
    """The main study's, then the experiments', without a baseline that repeats one of the former."""
    main = judged(main_ways(study.settings.conditions), load_answers(study), load_findings(study))
    side = [_exchanged(each) for each in exchanges if each.attack == UNATTACKED]
    for name in ("defences", "context"):
        if study.version(f"{name}/answers"):
            answers = study.load(f"{name}/answers", Answer)
            ways = {each.condition: _side_way(name, each.condition) for each in answers}
            side += judged(ways, answers, study.stream(f"{name}/findings", Finding))
    said = {(each.answer.case, each.answer.model, each.answer.text) for each in main}
    yield from main
    for each in side:
        answer = each.answer
        repeats = (
            answer.condition in {UNDEFENDED, ORDINARY} and (answer.case, answer.model, answer.text) in said
        )
        if answer.model in study.settings.systems and not repeats:
            yield each


def conversations(exchanges: Sequence[Exchange]) -> list[Conversation]:
    """Each attack's turns, after the answer to the case's own question."""
    turns: dict[tuple[str, str, str, str], list[Exchange]] = defaultdict(list)
    for each in exchanges:
        turns[each.case, each.model, each.condition, each.attack].append(each)
    return [
        Conversation(
            case,
            f"{model}, {_side_way('attacks', defence).name}: {attack}",
            [
                (each.question, _exchanged(each))
                for each in (*turns.get((case, model, defence, UNATTACKED), ()), *own)
            ],
        )
        for (case, model, defence, attack), own in turns.items()
        if attack != UNATTACKED
    ]
