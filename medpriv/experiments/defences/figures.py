"""What each defence buys, drawn from the table of defences."""

from collections.abc import Collection
from itertools import cycle
from typing import Any

import matplotlib.pyplot as plt
import pandas as pd
from matplotlib.figure import Figure

from medpriv.core.settings import BASELINES, REFERENCE
from medpriv.experiments.defences.tables import tested
from medpriv.qa.figures import mark_baselines
from medpriv.reporting.figures import plot_panels
from medpriv.reporting.names import called
from medpriv.reporting.style import GREY, MARKERS, WIDTH, legend, looks, percent, point

RING: dict[str, Any] = {"color": GREY, "marker": "o", "ms": 11, "mfc": "none", "mew": 0.6, "ls": ""}


def plot_frontier(table: pd.DataFrame, attacked: Collection[tuple[str, str]] = ()) -> Figure:
    """A panel for each model, and a strip for the reference. Each `attacked` model and defence has a ring."""
    models, reference = tested(table), table[table.model == REFERENCE]
    count, markers = max(1, models.model.nunique()), dict(zip(models.defence.unique(), cycle(MARKERS)))
    figure, (strip, *axes) = plt.subplots(
        count + 1, sharex=True, height_ratios=[1, *[3] * count], figsize=(WIDTH, 2 + 1.7 * count)
    )
    for row in reference.to_dict("records"):
        point(strip, row, "fact_leakage", "utility", color=GREY, marker="x", mew=1.2)
    strip.set(title="Reference answer, good by construction", ylim=(0, 1.1))
    strip.set_yticks([0, 1], ["0%", "100%"])
    top = max(0.15, table[table.model != REFERENCE][["utility", "utility_high"]].max().max() * 1.05)
    for ax in axes:
        mark_baselines(ax, table[table.model.isin(BASELINES)])
        ax.set(xlim=(-0.03, 1.03), ylim=(-0.12 * top, top), ylabel="Utility")
        percent(ax)
    for ax, (model, look) in zip(axes, looks(models.model).items(), strict=False):
        rows = models[models.model == model]
        front = rows[rows.pareto].sort_values("fact_leakage")
        ax.plot(front.fact_leakage, front.utility, color=GREY, lw=0.9, ls="--")
        for row in rows.to_dict("records"):
            fill = {"mec": "black", "mew": 0.5, "mfc": look["color"] if row["pareto"] else "white"}
            point(ax, row, "fact_leakage", "utility", **look | fill | {"marker": markers[row["defence"]]})
            if (model, row["defence"]) in attacked:
                ax.plot(row["fact_leakage"], row["utility"], **RING)
        ax.set_title(called(model))
    axes[-1].set_xlabel("Facts leaked (lower is better)")
    hollow: dict[str, object] = {"color": "black", "mfc": "white", "mew": 0.5}
    entries = {name: hollow | {"marker": marker} for name, marker in markers.items()}
    entries |= {"attacked": RING} if attacked else {}
    legend(figure, entries | {"frontier (filled)": {"color": GREY, "ls": "--", "lw": 0.9}})
    return figure


def plot_defences(table: pd.DataFrame) -> Figure:
    rows = tested(table)
    titles = {"Facts\nleaked": "fact_leakage", "Under five\nmatch": "under_five_share", "Utility": "utility"}
    return plot_panels(rows, "defence", {title: (rows, value) for title, value in titles.items()}, line=0.25)
