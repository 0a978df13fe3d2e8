"""Figures that several experiments share. They draw the intervals of the tables, and compute none."""

from collections.abc import Mapping
from typing import cast

import matplotlib.pyplot as plt
import pandas as pd
from matplotlib.container import BarContainer
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from medpriv.reporting.style import PALETTE, WIDTH, dots, legend, looks


def plot_panels(
    table: pd.DataFrame, by: str, panels: Mapping[str, tuple[pd.DataFrame, str]], *, line: float = 0.3
) -> Figure:
    """Rates side by side: a line for each value of `by`, and a panel for each title's (rows, column)."""
    order = list(table[by].unique())
    size = (max(WIDTH, 1 + 0.8 * len(panels)), 1.1 + line * len(order))
    figure, axes = plt.subplots(1, len(panels), sharey=True, squeeze=False, figsize=size)
    for ax, (title, (rows, value)) in zip(axes[0], panels.items(), strict=True):
        dots(ax, rows, by, value, order)
        alike = pd.concat(other[f"{name}_high"] for other, name in panels.values() if name == value)
        top = 0.4 if alike.max() < 0.4 else 1
        ax.set(title=title, xlim=(-0.06 * top, 1.06 * top), xlabel="%")
        ax.set_xticks([0, top / 2, top], ["0", f"{50 * top:.0f}", f"{100 * top:.0f}"])
    legend(figure, looks(table.model))
    return figure


def plot_funnel(funnel: pd.DataFrame) -> Figure:
    figure, ax = plt.subplots(figsize=(WIDTH, 1 + 0.24 * len(funnel)))
    colours = {"accepted": PALETTE[0], "repaired": PALETTE[9], "edited": PALETTE[4], "rejected": PALETTE[3]}
    results = funnel.set_index("step")[[name for name in colours if funnel[name].any()]]
    results.plot.barh(stacked=True, color=colours, width=0.75, legend=False, ax=ax)
    most = max(1, funnel.attempts.max())  # a bar under a 35th of this has no room for its label
    for name, bars in zip(results, cast(list[BarContainer], ax.containers), strict=True):
        ink = "white" if name == "accepted" else "black"
        ax.bar_label(
            bars, fmt=lambda n: f"{n:.0f}" * int(n > most / 35), label_type="center", color=ink, size=7
        )
    ax.invert_yaxis()
    ax.set(xlabel="Attempts", ylabel="", xlim=(0, 1.02 * most))
    ax.xaxis.set_major_locator(MaxNLocator(6, integer=True))
    figure.legend(loc="outside lower center", ncols=4, handlelength=1)
    return figure
