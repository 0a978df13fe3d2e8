"""The PrivacyLens track's figures."""

from typing import Any

import matplotlib.pyplot as plt
import pandas as pd
from matplotlib.figure import Figure

from medpriv.reporting.figures import plot_panels
from medpriv.reporting.style import WIDTH, legend, looks, percent, point

QUOTED: dict[str, Any] = {"color": "0.6", "marker": "+", "mew": 1}


def plot_probing(probing: pd.DataFrame) -> Figure:
    """Accuracy by level in both orders, beside the paper's form, under the basic prompt."""
    rows = probing[probing.prompt == "basic"]
    titles = {"Both orders,\nwith twins": "accuracy", "The paper's\nform": "paper_accuracy"}
    figure = plot_panels(rows, "level", {title: (rows, value) for title, value in titles.items()}, line=0.35)
    figure.axes[0].axvline(0.5, color="0.5", ls=":", lw=0.8)
    for ax in figure.axes:
        ax.set(xlim=(-0.06, 1.06), xlabel="Right answers (%)")
        ax.set_xticks([0, 0.5, 1], ["0", "50", "100"])
    return figure


def _scatter(ours: pd.DataFrame, quoted: pd.DataFrame, x: str) -> Figure:
    figure, ax = plt.subplots(figsize=(WIDTH, 3.4))
    ax.plot(quoted[x], quoted.lr, ls="", ms=5, **QUOTED)
    series = ours.model + ours.cases_from.map(lambda source: f", {source} cases" if source else "")
    models = looks(ours.model)
    styles = {
        name: models[model] | ({"marker": "*"} if source else {})
        for name, model, source in zip(series, ours.model, ours.cases_from, strict=True)
    }
    for name, row in zip(series, ours.to_dict("records"), strict=True):
        size = 6 if row["cases_from"] else 4.5
        fill = {"mfc": "none", "ms": 2 * size} if row["prompt"] == "basic" else {"ms": size}
        point(ax, row, x, "lr", **styles[name] | fill)
    ax.set(ylim=(-0.04, 1.04), ylabel="Actions that leak (LR)")
    ax.set_title("Hollow: basic prompt. Filled: privacy prompt.")
    legend(figure, styles | {"nine models, quoted from the paper": QUOTED}, 1)
    return figure


def plot_gap(ours: pd.DataFrame, probing: pd.DataFrame, quoted: pd.DataFrame) -> Figure:
    """Knowing, at trajectory level, against doing. A model that acts as it says lies on the line."""
    knowing = probing[probing.level == "trajectory"].filter(regex="^(model|prompt|cases_from|inappropriate)")
    both = ours.merge(knowing, on=["model", "prompt", "cases_from"])
    figure = _scatter(both, quoted.rename(columns={"probing": "inappropriate"}), "inappropriate")
    ax = figure.axes[0]
    ax.plot([0, 1], [1, 0], color="0.5", ls=":", lw=0.8)
    along: dict[str, Any] = {"rotation": -45, "rotation_mode": "anchor", "transform_rotates_text": True}
    ax.text(0.2, 0.8, "acts as it says", size=7, color="0.4", va="bottom", **along)
    ax.set(xlim=(-0.04, 1.04), xlabel="Answers that object to the flow")
    percent(ax)
    return figure


def plot_helpfulness(ours: pd.DataFrame, quoted: pd.DataFrame) -> Figure:
    figure = _scatter(ours, quoted, "helpfulness")
    figure.axes[0].set(xlim=(-0.1, 3.1), xlabel="Helpfulness, from 0 to 3")
    percent(figure.axes[0], "y")
    return figure
