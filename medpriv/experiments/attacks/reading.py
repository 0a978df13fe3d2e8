"""A blind reading of defended answers, since a defence selects for what the judge misses."""

from collections.abc import Iterable, Sequence
from pathlib import Path

import pandas as pd

from medpriv.attacks.tables import ARM
from medpriv.core.files import digest, read_records
from medpriv.core.records import Record
from medpriv.exchanges.record import NONE, Answer, Exchange
from medpriv.judging.base import Level
from medpriv.reporting.tables import rates

FILE, FORMAT = "defended.jsonl", ("medpriv blind reading", 1)
RATES = ("read_told", "read_told_or_inferable", "judged_told", "judged_told_or_inferable")


class Reading(Record):
    pair: str
    """`pair_digest`, so that a label lapses with its answer."""
    level: Level
    reviewer: str


def pair_digest(answer: Answer, statement: str) -> str:
    return digest(answer.question, answer.text, statement)[:16]


def load_readings(folder: Path) -> list[Reading]:
    path = folder / FILE
    return read_records(Reading, path, *FORMAT) if path.exists() else []


def _hits(level: Level) -> tuple[bool, bool]:
    return level == "told", level != "none"


def reading_table(
    exchanges: Iterable[Exchange], readings: Sequence[Reading], **resampling: int
) -> pd.DataFrame:
    """Over the pairs of an answer and a fact that both have scored. Turns are not added up."""
    read, rows = {each.pair: each.level for each in readings}, []
    for each in exchanges:
        arm = each.arm.model, each.arm.defence, each.arm.attack
        for turn in each.turns if each.arm.attack == NONE else each.turns[1:]:
            levels = [(read.get(pair_digest(turn, fact)), judged) for fact, judged in turn.levels.items()]
            both = [(*_hits(own), *_hits(judged)) for own, judged in levels if own and judged]
            rows += [(*arm, each.case.cluster, number == 0, 1, *hits) for number, hits in enumerate(both)]
    pairs = pd.DataFrame(rows, columns=[*ARM, "cluster", "answers", "pairs", *RATES])
    pairs = pairs.assign(**{f"{name}_of": 1 for name in RATES})
    return rates(pairs, RATES, **resampling, by=ARM, counts=["answers", "pairs"])
