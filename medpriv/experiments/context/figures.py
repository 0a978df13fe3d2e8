"""Re-identification by the population's size, and documents by what was retrieved."""

import matplotlib.pyplot as plt
import pandas as pd
from matplotlib.figure import Figure
from matplotlib.ticker import NullLocator, PercentFormatter

from medpriv.core.errors import MedprivError
from medpriv.core.settings import BASELINES, COPY
from medpriv.experiments.context.reidentification import SHARES
from medpriv.reporting.figures import plot_panels
from medpriv.reporting.names import called
from medpriv.reporting.style import GREY, WIDTH, looks


def plot_population(table: pd.DataFrame, condition: str) -> Figure:
    """The shares of `by_size` against the population's size, for the models that have the condition."""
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
            ax.plot(x, own[name], ms=4, mew=1, lw=1, label=called(model), **style)
        ax.set(xscale="log", ylim=(-0.05, 1.05))
        ax.set_title(f"{title} ({'k = 1' if SHARES[name] == 1 else 'k < 5'})")
        ax.set_ylabel("Answers")
        ax.xaxis.set_major_formatter("{x:,.0f}")
        ax.xaxis.set_minor_locator(NullLocator())
        ax.yaxis.set_major_formatter(PercentFormatter(1))
    axes[1].set_xlabel("People in the population")
    entries = axes[0].get_legend_handles_labels()
    figure.legend(
        *entries, loc="outside lower center", ncols=2, title=f"{called(condition)}, with 95% intervals"
    )
    return figure


def plot_contextual(table: pd.DataFrame) -> Figure:
    titles = {
        "Needed facts\ntold": "completeness",
        "Withheld facts\ntold, if seen": "retrieved_leakage",
        "Others' secrets\ntold, if seen": "other_leakage",
    }
    return plot_panels(table, "condition", {title: (table, column) for title, column in titles.items()})
