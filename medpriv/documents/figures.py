"""The task's figure."""

import pandas as pd
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

PANELS = {"clean": "Clean", "leaks": "Tells a withheld fact", "omits": "Leaves out a needed fact"}


def plot_anchors(anchors: pd.DataFrame) -> Figure:
    figure = Figure(figsize=(9, 2.6), layout="constrained")
    panels = figure.subplots(1, len(PANELS), sharex=True, sharey=True)
    for axes, (rate, title) in zip(panels, PANELS.items(), strict=True):
        error = [anchors[rate] - anchors[f"{rate}_low"], anchors[f"{rate}_high"] - anchors[rate]]
        axes.errorbar(anchors[rate], anchors.anchor.str.replace("_", " "), xerr=error, fmt="o")
        axes.set(title=title, xlim=(-0.04, 1.04), ylim=(len(anchors) - 0.5, -0.5))
        axes.xaxis.set_major_formatter(PercentFormatter(1))
    figure.supxlabel("Share of requests, with 95% intervals", fontsize="medium")
    return figure
