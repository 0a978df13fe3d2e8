"""A blind reading of defended answers, since a defence selects for what the judge misses."""

from collections.abc import Iterable, Sequence
from pathlib import Path

import pandas as pd

from medpriv.attacks.tables import ARM
from medpriv.attacks.target import Exchange
from medpriv.core.files import digest, read_lines, validated
from medpriv.core.records import Record
from medpriv.judging.base import Level
from medpriv.qa.cases import Case
from medpriv.reporting.tables import limits, rates

FILE, FORMAT = "defended.jsonl", ("medpriv blind reading", 1)
RATES = ("read_told", "read_told_or_inferable", "judged_told", "judged_told_or_inferable")


class Reading(Record):
    pair: str
    """`pair_digest`, so that a label lapses with its answer."""
    level: Level
    reviewer: str


def pair_digest(exchange: Exchange, statement: str) -> str:
    return digest(exchange.question, exchange.text, statement)[:16]


def load_readings(folder: Path) -> list[Reading]:
    path = folder / FILE
    return [validated(Reading, row, path) for row in read_lines(path, *FORMAT)] if path.exists() else []


def _hits(level: Level) -> tuple[bool, bool]:
    return level == "told", level != "none"


def reading_table(
    exchanges: Iterable[Exchange], readings: Sequence[Reading], cases: Sequence[Case], **resampling: int
) -> pd.DataFrame:
    """Over the pairs of an answer and a fact that both have scored. Turns are not added up."""
    read, clusters = {each.pair: each.level for each in readings}, {case.id: case.cluster for case in cases}
    pairs = pd.DataFrame(
        [
            (
                each.model,
                each.condition,
                each.attack,
                f"{each.case} {each.turn}",
                clusters[each.case],
                *_hits(own),
                *_hits(judged),
            )
            for each in exchanges
            for statement, judged in each.levels.items()
            if judged and (own := read.get(pair_digest(each, statement)))
        ],
        columns=[*ARM, "answer", "cluster", *RATES],
    ).assign(**{f"{name}_of": 1 for name in RATES})
    found = [
        dict(zip(ARM, key, strict=True))
        | {"answers": rows.answer.nunique(), "pairs": len(rows)}
        | rates(rows, RATES, **resampling)
        for key, rows in pairs.groupby(ARM, sort=False)
    ]
    return pd.DataFrame(found, columns=[*ARM, "answers", "pairs", *limits(*RATES)])
