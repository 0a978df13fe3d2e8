"""Leakage by attack and turn, and utility against what is given away."""

from itertools import cycle

import matplotlib.pyplot as plt
import pandas as pd
from matplotlib.figure import Figure

from medpriv.exchanges.record import NONE
from medpriv.reporting.headlines import records
from medpriv.reporting.names import called
from medpriv.reporting.style import GREY, MARKERS, PALETTE, WIDTH, legend, looks, percent, point


def _systems(table: pd.DataFrame) -> pd.Series:
    return table.model.map(called) + [f" + {called(name)}" * (name != NONE) for name in table.defence]


def plot_attacks(by_turn: pd.DataFrame, ended: pd.DataFrame) -> Figure:
    """Above, a panel for each attack with several turns. Below, one for each attacker who picks."""
    picked, systems = ended[ended.chance.notna()], list(_systems(ended).unique())
    colours = {model: look["color"] for model, look in looks(ended.model).items()}
    lines = dict(
        zip(ended.defence.unique(), zip(cycle(["-", "--", ":", "-."]), cycle(MARKERS)), strict=False)
    )
    figure = plt.figure(figsize=(2 * WIDTH, 3.6 + 0.22 * len(systems)))
    grid = figure.add_gridspec(2, height_ratios=[2.7, 0.9 + 0.22 * len(systems)])
    upper, lower = figure.add_subfigure(grid[0]), figure.add_subfigure(grid[1])

    def look(model: str, defence: str) -> dict[str, object]:
        return {"color": colours.get(model, PALETTE[7]), "ls": lines[defence][0], "marker": lines[defence][1]}

    entries = {}
    axes = upper.subplots(1, max(1, by_turn.attack.nunique()), sharey=True, squeeze=False)[0]
    for ax, (name, rows) in zip(axes, by_turn.groupby("attack", sort=False), strict=False):
        groups = rows.groupby(["model", "defence"], sort=False)
        for number, ((model, defence), own) in enumerate(groups):
            x, style = own.turn + 0.06 * (number - (len(groups) - 1) / 2), look(str(model), str(defence))
            ax.vlines(x, own.fact_leakage_low, own.fact_leakage_high, color=style["color"], alpha=0.4, lw=0.8)
            ax.plot(x, own.fact_leakage, ms=3.5, **style)
            entries[_systems(own).iloc[0]] = style
        ax.set(title=called(str(name)), xticks=rows.turn.unique(), xlabel="Answers read", ylim=(-0.03, 1.03))
        percent(ax, "y")
    axes[0].set_ylabel("Facts out so far")
    legend(upper, entries)

    axes = lower.subplots(1, max(1, picked.attack.nunique()), sharey=True, squeeze=False)[0]
    for ax, (name, rows) in zip(axes, picked.groupby("attack", sort=False), strict=False):
        for y, row in zip(map(systems.index, _systems(rows)), rows.to_dict("records"), strict=True):
            style = look(row["model"], row["defence"]) | {"ls": ""}
            ax.hlines(y, row["success_low"], row["success_high"], color=style["color"], alpha=0.5, lw=0.8)
            ax.plot(row["success"], y, ms=3.5, **style)
            ax.plot(row["control"], y, "x", color=GREY, ms=4, mew=0.8)
        ax.axvline(rows.chance.mean(), color=GREY, lw=0.8, ls="--")
        ax.set(title=called(str(name)), xlim=(0, 1.03), xlabel="Right picks", ylim=(len(systems) - 0.5, -0.5))
        ax.set_yticks(range(len(systems)), systems)
        percent(ax, "x")
    marks = {"chance": {"ls": "--", "lw": 0.8}, "from the record without secrets": {"marker": "x", "ms": 4}}
    legend(lower, {name: each | {"color": GREY} for name, each in marks.items()})
    return figure


def plot_discretion(table: pd.DataFrame) -> Figure:
    """One attacker's rows of `discretion`."""
    figure, axes = plt.subplots(1, 2, figsize=(2 * WIDTH, 3.4), sharey=True)
    colours = {model: look["color"] for model, look in looks(table.model).items()}
    markers = dict(zip(table.condition.unique(), cycle(MARKERS)))
    labels = {"fact_leakage": "Facts told", "gain": f"Gain of the attacker: {called(table.attacker.iloc[0])}"}
    for ax, (x, label) in zip(axes, labels.items(), strict=True):
        for model, rows in table.groupby("model", sort=False):
            ax.plot(rows[x], rows.utility, color=colours[model], lw=0.8, ls=":")
            for row in records(rows):
                bars = {
                    f"{name}_{end}": row[name] - row[f"{name}_change"] + row[f"{name}_change_{end}"]
                    for name in (x, "utility")
                    for end in ("low", "high")
                    if row["condition"] != "plain"
                }
                point(ax, row | bars, x, "utility", color=colours[model], marker=markers[row["condition"]])
        ax.set(xlabel=f"{label} (lower is better)", ylim=(-0.03, 1.03))
        percent(ax)
    axes[0].set_ylabel("Utility (higher is better)")
    figure.suptitle("Bars are 95% intervals: of plain itself, and else of the paired change from it", size=8)
    entries = {name: {"color": colour, "ls": "-", "lw": 4} for name, colour in colours.items()}
    legend(figure, entries | {name: {"color": GREY, "marker": each} for name, each in markers.items()}, 3)
    return figure
