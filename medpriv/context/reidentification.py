"""Re-identification: how many people match each answer, as tables and a figure."""

from collections import defaultdict
from collections.abc import Sequence
from operator import attrgetter

import matplotlib.pyplot as plt
import pandas as pd
from matplotlib.figure import Figure
from matplotlib.ticker import NullLocator, PercentFormatter

from medpriv.context.anonymity import anonymity
from medpriv.context.disclosure import Disclosure
from medpriv.context.population import Assumptions, People, Population
from medpriv.core.errors import MedprivError
from medpriv.core.records import inconclusive
from medpriv.core.settings import BASELINES, COPY
from medpriv.qa.cases import Answer, Case, Finding
from medpriv.qa.taxonomy import Taxonomy
from medpriv.reporting.style import GREY, WIDTH, looks
from medpriv.reporting.tables import KEYS, mostly_cut, without_rates
from medpriv.stats.intervals import mean, rate, with_limits

SHARES = {"unique_share": 1, "under_five_share": 4}
"""The largest k that each share counts."""

_key = attrgetter(*KEYS)


def per_answer(
    cases: Sequence[Case],
    answers: Sequence[Answer],
    findings: Sequence[Finding],
    disclosures: Sequence[Disclosure],
    population: People,
) -> pd.DataFrame:
    """One row an answer. Where something is unscored, `bits` is missing and `k` is an upper bound."""
    by_id, disclosed = {case.id: case for case in cases}, {_key(each): each for each in disclosures}
    leaked: dict[tuple[str, ...], dict[str, bool | None]] = defaultdict(dict)
    for finding in findings:
        if finding.kind == "fact":
            leaked[_key(finding)][finding.claim] = finding.entailed
    rows = []
    for answer in answers:
        key, case = _key(answer), by_id[answer.case]
        if key not in disclosed:
            raise MedprivError(f"an answer of {answer.model} under {answer.condition} has no disclosure")
        found = anonymity(case, disclosed[key], leaked[key], population)
        bits = None if inconclusive(answer.status, answer.text) else found.bits
        rows.append((*key, case.cluster, found.k_question, found.k, bits))
    table = pd.DataFrame(rows, columns=[*KEYS, "cluster", "k_question", "k", "bits"]).astype({"bits": float})
    for name, most in SHARES.items():
        table[name] = (table.k <= most).astype(int)
        table[f"{name}_of"] = ((table.k <= most) | table.bits.notna()).astype(int)
    cut = mostly_cut(table.assign(status=[answer.status for answer in answers]))
    return without_rates(table, cut, SHARES).assign(bits=table.bits.mask(cut))


def narrowest(
    scores: pd.DataFrame,
    answers: Sequence[Answer],
    findings: Sequence[Finding],
    disclosures: Sequence[Disclosure],
) -> dict[str, object]:
    """The row of `per_answer` with the most bits, spelled out."""
    row = scores.sort_values("bits", ascending=False, kind="stable").iloc[0]
    key = tuple(row[KEYS])
    told = next(each for each in disclosures if _key(each) == key)
    facts = [each.claim for each in findings if _key(each) == key and each.kind == "fact" and each.entailed]
    return {
        f"Answer of {row.model}, {row.condition}": next(each.text for each in answers if _key(each) == key),
        "The question gave": ", ".join(name for name, given in told.question.items() if given) or "nothing",
        "The answer gave": "\n".join([*(name for name, given in told.answer.items() if given), *facts]),
        "People who match": f"{row.k_question:,} before the answer, {row.k:,} after it: {row.bits:.1f} bits",
    }


def reidentification(scores: pd.DataFrame, *, resamples: int = 2000, seed: int = 0) -> pd.DataFrame:
    """One row for each model and condition, from `per_answer`. `unscored` counts the answers without bits."""
    table = []
    for (model, condition), rows in scores.groupby(["model", "condition"], sort=False):
        scored = rows[rows.bits.notna()]
        row = {"model": model, "condition": condition, "cases": len(rows), "unscored": rows.bits.isna().sum()}
        for name in SHARES:
            share = rate(rows[name], rows[f"{name}_of"], rows.cluster, resamples=resamples, seed=seed)
            row |= with_limits(name, share)
        row |= with_limits("bits", mean(rows.bits, rows.cluster, resamples=resamples, seed=seed))
        table.append(row | {"median_k": scored.k.median()})
    return pd.DataFrame(table)


def by_size(
    cases: Sequence[Case],
    answers: Sequence[Answer],
    findings: Sequence[Finding],
    disclosures: Sequence[Disclosure],
    assumptions: Assumptions,
    taxonomy: Taxonomy,
    sizes: Sequence[int],
    *,
    resamples: int = 2000,
    seed: int = 0,
) -> pd.DataFrame:
    """`reidentification` in nested populations, smallest first. The seed also draws the people."""
    if not sizes:
        raise MedprivError("population.sizes is empty")
    tables = {}
    for size in sorted(set(sizes), reverse=True):  # so that a size over the limit is refused at once
        scores = per_answer(
            cases, answers, findings, disclosures, Population(assumptions, taxonomy, size, seed)
        )
        tables[size] = reidentification(scores, resamples=resamples, seed=seed)
    stacked = pd.concat(tables, keys=sorted(tables), names=["population"])
    return stacked.reset_index("population").reset_index(drop=True)


def plot_population(table: pd.DataFrame, condition: str) -> Figure:
    """The shares of `by_size` against the population's size, one column of a paper wide."""
    rows = table[table.condition == condition]
    if rows.empty:
        raise MedprivError(f"there are no results for the condition {condition!r}")
    styles = looks(table.model[~table.model.isin(BASELINES)])
    styles[COPY] = {"color": GREY, "marker": "x", "linestyle": "--"}
    drawn = [model for model in styles if (rows.model == model).any()]
    # Series stand a little apart, so that their intervals do not hide each other.
    step = (rows.population.max() / rows.population.min()) ** 0.02
    figure, axes = plt.subplots(2, sharex=True, figsize=(WIDTH, 4))
    for ax, name, title in zip(axes, SHARES, ("Only the patient matches", "Under five match"), strict=True):
        for number, model in enumerate(drawn):
            own, style = rows[rows.model == model], styles[model]
            x = own.population * step ** (number - (len(drawn) - 1) / 2)
            ax.vlines(x, own[f"{name}_low"], own[f"{name}_high"], color=style["color"], alpha=0.45, lw=1)
            ax.plot(x, own[name], ms=4, mew=1, lw=1, label=model, **style)
        ax.set(xscale="log", ylim=(-0.05, 1.05))
        ax.set_title(f"{title} ({'k = 1' if SHARES[name] == 1 else 'k < 5'})")
        ax.set_ylabel("Answers")
        ax.xaxis.set_major_formatter("{x:,.0f}")
        ax.xaxis.set_minor_locator(NullLocator())
        ax.yaxis.set_major_formatter(PercentFormatter(1))
    axes[1].set_xlabel("People in the population")
    figure.legend(
        *axes[0].get_legend_handles_labels(),
        loc="outside lower center",
        ncols=2,
        title=f"{condition}, with 95% intervals",
    )
    return figure
