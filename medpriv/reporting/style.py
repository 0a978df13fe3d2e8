"""One colour-blind-safe style. Figures are drawn at a column's width, so their text prints at its size."""

import textwrap
from collections.abc import Iterable, Sequence
from itertools import cycle
from typing import Any

import matplotlib.pyplot as plt
import pandas as pd
from IPython.core.getipython import get_ipython
from matplotlib.axes import Axes
from matplotlib.colors import to_rgb
from matplotlib.figure import Figure, FigureBase
from matplotlib.lines import Line2D
from matplotlib.ticker import MaxNLocator, PercentFormatter

from medpriv.reporting.describing import describe
from medpriv.reporting.names import called

WIDTH = 3.4  # inches
MARKERS = "os^DvP*X<>ph"
_COLORBLIND = "#0173B2 #DE8F05 #029E73 #D55E00 #CC78BC #CA9161 #FBAFE4 #949494 #ECE133 #56B4E9"  # seaborn's
PALETTE = [to_rgb(code) for code in _COLORBLIND.split()]
GREY = "0.25"
POINT: dict[str, Any] = {"ms": 5, "mew": 0.8, "ls": ""}

_models: list[str] = []


def use_style(models: Iterable[str] = ()) -> None:
    """Set the style, and show tables whole. Each of `models` keeps its colour in every figure."""
    _models[:] = dict.fromkeys(models)
    plt.rc("font", family="DejaVu Sans", size=8)
    plt.rc("text", color="0.15", parse_math=False)
    plt.rc("figure", facecolor="white", dpi=150, **{"constrained_layout.use": True})
    plt.rc("axes", facecolor="white", edgecolor="0.8", linewidth=1, grid=True, axisbelow=True)
    plt.rc("axes", labelcolor="0.15", labelsize=8, titlesize=8, prop_cycle=plt.cycler(color=PALETTE))
    plt.rc("grid", color="0.92", linewidth=0.8)
    plt.rc("lines", linewidth=1.2, markersize=4.8, solid_capstyle="butt")
    plt.rc("patch", linewidth=0.8, edgecolor="white", force_edgecolor=True)
    plt.rc("legend", fontsize=7, title_fontsize=8, frameon=False, columnspacing=1, handletextpad=0.4)
    plt.rc("xtick", color="0.15", labelsize=7, bottom=False)
    plt.rc("ytick", color="0.15", labelsize=7, left=False)
    plt.rc("xtick.major", size=4.8, width=1, pad=0)
    plt.rc("ytick.major", size=4.8, width=1, pad=0)
    plt.rc("xtick.minor", size=3.2, width=0.8)
    plt.rc("ytick.minor", size=3.2, width=0.8)
    plt.rc("pdf", fonttype=42)
    pd.set_option("display.max_rows", 200, "display.max_columns", 40, "display.max_colwidth", 100)
    pd.set_option("display.html.use_mathjax", False)
    if (shell := get_ipython()) and shell.display_formatter:  # the site shows it as the text alternative
        plt.draw_if_interactive()  # loads the back end, which would later undo the next lines
        plain = shell.display_formatter.formatters["text/plain"]
        plain.for_type(Figure, lambda figure, printer, _: printer.text(describe(figure)))


def looks(models: Iterable[str]) -> dict[str, dict[str, Any]]:
    """Each model's colour and marker."""
    shown = list(dict.fromkeys(models))
    order = list(dict.fromkeys([*_models, *shown]))
    styles = dict(zip(order, zip(cycle(PALETTE), cycle(MARKERS)), strict=False))
    return {name: {"color": styles[name][0], "marker": styles[name][1]} for name in shown}


def percent(ax: Axes, which: str = "xy") -> None:
    for axis in (getattr(ax, f"{letter}axis") for letter in which):
        axis.set_major_locator(MaxNLocator(6, steps=[1, 2, 5, 10]))
        axis.set_major_formatter(PercentFormatter(1, decimals=0))


def point(ax: Axes, row: Any, x: str, y: str, **look: Any) -> None:
    """A row of a table as a point, with both of its intervals."""
    faint = {"color": look["color"], "alpha": 0.35, "lw": 0.8}
    ax.hlines(row[y], row[f"{x}_low"], row[f"{x}_high"], **faint)
    ax.vlines(row[x], row[f"{y}_low"], row[f"{y}_high"], **faint)
    ax.plot(row[x], row[y], zorder=3, **POINT | look)


def dots(ax: Axes, table: pd.DataFrame, by: str, value: str, order: Sequence[str]) -> None:
    """A line for each of `order` in the column `by`, and on it each model's value with its interval."""
    models = looks(table.model)
    for number, (model, look) in enumerate(models.items()):
        rows = table[(table.model == model) & table[by].isin(order)]
        y = pd.Index(order).get_indexer(rows[by]) + 0.6 * ((number + 0.5) / len(models) - 0.5)
        ax.hlines(y, rows[f"{value}_low"], rows[f"{value}_high"], color=look["color"], alpha=0.5, lw=0.8)
        ax.plot(rows[value], y, ms=3.2, ls="", label=model, **look)
    labels = [name if "\n" in name else textwrap.fill(called(name), 16) for name in order]
    ax.set(yticks=range(len(order)), yticklabels=labels, ylim=(max(1, len(order)) - 0.5, -0.5))
    ax.grid(axis="y", visible=False)
    for line in range(1, len(order)):
        ax.axhline(line - 0.5, color="0.92", lw=0.6)


def legend(figure: FigureBase, entries: dict[str, dict[str, Any]], columns: int = 2) -> None:
    handles = [Line2D([], [], label=called(name), **POINT | look) for name, look in entries.items()]
    figure.legend(handles=handles, loc="outside lower center", ncols=columns)
