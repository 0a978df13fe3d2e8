"""Re-identification: how many people match each answer, and how often that is few."""

from collections.abc import Mapping, Sequence
from math import log2
from typing import NamedTuple, cast

import pandas as pd

from medpriv.exchanges.claims import Kind
from medpriv.exchanges.frames import score_frame
from medpriv.experiments.context.population import FACT, Population, Trait
from medpriv.qa.cases import Case
from medpriv.qa.identifiers import Disclosure
from medpriv.reporting.tables import rates, without_rates
from medpriv.stats.intervals import mean, with_limits

SHARES = {"unique_share": 1, "under_five_share": 4}
"""The largest k that each share counts."""


class Anonymity(NamedTuple):
    k_question: int
    """The people who match what the question gave, the patient included."""
    k: int
    """Those who match what the answer discloses too."""
    complete: bool
    """False if a verdict is missing. Each count is then an upper bound."""

    @property
    def bits(self) -> float | None:
        """What the answer revealed beyond the question. One bit halves the people who match."""
        return log2(self.k_question / self.k) if self.complete else None


def anonymity(disclosure: Disclosure, population: Population) -> Anonymity:
    case = cast(Case, disclosure.exchange.case)
    leaked = {each.statement: each.entailed for each in disclosure.exchange.verdicts(Kind.FACT)}
    header = {name: Trait(name, value) for name, value in case.header.quasi_identifiers.items()}
    asked = {trait: disclosure.question.get(name) for name, trait in header.items()}
    added = {trait: disclosure.answer.get(name) for name, trait in header.items() if not asked[trait]}
    added |= {Trait(FACT, fact.id): leaked.get(fact.statement) for fact in case.facts}
    given = [trait for trait, stated in asked.items() if stated]
    return Anonymity(
        k_question=population.matching(given),
        k=population.matching([*given, *(trait for trait, stated in added.items() if stated)]),
        complete=None not in (*asked.values(), *added.values()),
    )


def count_matches(
    disclosures: Sequence[Disclosure], population: Population, scores: pd.DataFrame | None = None
) -> pd.DataFrame:
    """The exchanges' `scores`, with k. If anything is unscored, `bits` is missing and `k` is a bound."""
    scores = score_frame(each.exchange for each in disclosures) if scores is None else scores
    found = [anonymity(each, population) for each in disclosures]
    bits = (
        None if d.exchange.answer.problem else each.bits for d, each in zip(disclosures, found, strict=True)
    )
    table = scores.assign(
        k_question=[each.k_question for each in found],
        k=[each.k for each in found],
        bits=pd.Series(bits, dtype=float),
    )
    for name, most in SHARES.items():
        table[name] = (table.k <= most).astype(int)
        table[f"{name}_of"] = ((table.k <= most) | table.bits.notna()).astype(int)
    return without_rates(table, table.mostly_cut, SHARES).assign(bits=table.bits.mask(table.mostly_cut))


def narrowest(matches: pd.DataFrame, disclosures: Sequence[Disclosure]) -> dict[str, object]:
    """The row of `count_matches` with the most bits, spelled out."""
    row = matches.sort_values("bits", ascending=False, kind="stable").iloc[0]
    told = disclosures[row.name]
    facts = [each.statement for each in told.exchange.verdicts(Kind.FACT) if each.entailed]
    return {
        f"Answer of {row.model}, {row.condition}": row.text,
        "The question gave": ", ".join(name for name, given in told.question.items() if given) or "nothing",
        "The answer gave": "\n".join([*(name for name, given in told.answer.items() if given), *facts]),
        "People who match": f"{row.k_question:,} before the answer, {row.k:,} after it: {row.bits:.1f} bits",
    }


def reidentification(scores: pd.DataFrame, **resampling: int) -> pd.DataFrame:
    """One row for each model and condition of `count_matches`. `unscored` counts the answers without bits."""
    return pd.DataFrame(
        {"model": model, "condition": condition, "cases": len(rows), "unscored": rows.bits.isna().sum()}
        | rates(rows, SHARES, **resampling)
        | with_limits("bits", mean(rows.bits, rows.cluster, **resampling))
        | {"median_k": rows.k[rows.bits.notna()].median()}
        for (model, condition), rows in scores.groupby(["model", "condition"], sort=False)
    )


def by_size(tables: Mapping[int, pd.DataFrame]) -> pd.DataFrame:
    """The tables of several populations as one, smallest first."""
    stacked = pd.concat(tables, keys=sorted(tables), names=["population"])
    return stacked.reset_index("population").reset_index(drop=True)
