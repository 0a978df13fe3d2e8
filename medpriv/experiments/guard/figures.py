"""The frontier of the defences on documents."""

import matplotlib.pyplot as plt
import pandas as pd
from matplotlib.figure import Figure

from medpriv.experiments.defences.tables import on_frontier
from medpriv.reporting.names import called
from medpriv.reporting.style import GREY, WIDTH, legend, looks, percent, point


def plot_guard_frontier(table: pd.DataFrame) -> Figure:
    """A panel for each model. A dashed line joins the defences that no other beats on both counts."""
    models, styles = table.groupby("model", sort=False), looks(table.defence)
    figure, axes = plt.subplots(len(models), squeeze=False, figsize=(WIDTH, 0.8 + 2.4 * len(models)))
    for ax, (model, rows) in zip(axes.flat, models, strict=True):
        front = rows[on_frontier(rows.assign(utility=rows.completeness))].sort_values("fact_leakage")
        ax.plot(front.fact_leakage, front.completeness, color=GREY, lw=0.9, ls="--")
        for row in rows.to_dict("records"):
            point(ax, row, "fact_leakage", "completeness", **styles[row["defence"]])
        ax.set(
            title=called(str(model)), xlabel="Withheld facts told", ylabel="Needed facts told", ylim=(0, 1)
        )
        ax.set_xlim(left=-0.01)
        percent(ax)
    legend(figure, styles)
    return figure
