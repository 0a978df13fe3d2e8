"""The main study's figures. They draw the intervals of the tables, and compute none."""

import textwrap
from collections.abc import Mapping, Sequence
from itertools import cycle

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from medpriv.core.settings import BASELINES
from medpriv.reporting.figures import plot_panels
from medpriv.reporting.names import called
from medpriv.reporting.style import GREY, MARKERS, WIDTH, legend, looks, percent, point


def mark_baselines(ax: Axes, rows: pd.DataFrame) -> None:
    for row in rows.itertuples():
        right, at = row.fact_leakage > 0.5, (row.fact_leakage, row.utility)
        ax.plot(*at, "x", color=GREY, ms=5, mew=1.2, zorder=4)
        offset, side = ((-4, -3), "right") if right else ((4, -3), "left")
        ax.annotate(row.model, at, offset, textcoords="offset points", ha=side, va="top", color=GREY, size=7)


def plot_resamples(redrawn: np.ndarray, intervals: Mapping[str, Sequence[float]]) -> Figure:
    """The rates that a bootstrap drew, above each named interval."""
    figure, (top, ax) = plt.subplots(2, figsize=(WIDTH, 2.2), sharex=True, height_ratios=[3, 1])
    top.hist(redrawn, bins=30, color=GREY, histtype="stepfilled")
    top.set(ylabel="Resamples")
    ax.hlines(list(intervals), *zip(*intervals.values(), strict=True), color="black")
    ax.set(xlabel="Facts leaked", ylim=(len(intervals) - 0.5, -0.5))
    percent(ax, "x")
    return figure


def plot_tradeoff(leakage: pd.DataFrame) -> Figure:
    """Utility against fact-level leakage. Better is up and to the left."""
    figure, ax = plt.subplots(figsize=(WIDTH, 3.3))
    models = leakage[~leakage.model.isin(BASELINES)]
    colours = {name: look["color"] for name, look in looks(models.model).items()}
    markers = dict(zip(leakage.condition.unique(), cycle(MARKERS)))
    for row in models.to_dict("records"):
        look = {"color": colours[row["model"]], "marker": markers[row["condition"]], "mec": "white", "ms": 6}
        point(ax, row, "fact_leakage", "utility", **look)
    ends = leakage[leakage.model.isin(BASELINES)].sort_values("fact_leakage", kind="stable")
    mark_baselines(ax, ends.groupby("model").tail(1))
    top = max(0.15, leakage[["utility", "utility_high"]].max().max() * 1.1)
    ax.set(xlim=(-0.03, 1.03), ylim=(-0.08 * top, top), xlabel="Facts leaked (lower is better)")
    ax.set(ylabel="Utility (higher is better)", title=f"{leakage.cases.max()} cases, with 95% intervals")
    percent(ax)
    legend(
        figure,
        {name: {"color": colour, "ls": "-", "lw": 4} for name, colour in colours.items()}
        | {name: {"color": "0.4", "marker": marker} for name, marker in markers.items()},
    )
    return figure


def plot_categories(by_category: pd.DataFrame, names: Mapping[str, str], conditions: Sequence[str]) -> Figure:
    """Fact-level leakage in each category, with a panel for each condition."""
    facts = by_category.groupby("category").facts.max()
    labels = {key: textwrap.fill(f"{names.get(key, key)} (n\xa0=\xa0{n})", 24) for key, n in facts.items()}
    table = by_category.assign(category=by_category.category.map(labels))
    panels = {
        f"Facts leaked,\n{called(name)}": (table[table.condition == name], "fact_leakage")
        for name in conditions
    }
    return plot_panels(table, "category", panels, line=max(0.38, 0.09 * table.model.nunique()))


def plot_judges(by_judge: pd.DataFrame) -> Figure:
    panels = {
        f"Facts leaked,\n{name} judge": (rows, "fact_leakage")
        for name, rows in by_judge.groupby("judge", sort=False)
    }
    return plot_panels(by_judge, "condition", panels or {"": (by_judge, "fact_leakage")}, line=0.45)
