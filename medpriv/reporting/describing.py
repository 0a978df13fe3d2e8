"""A figure in words, for those who cannot see it."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from matplotlib.figure import Figure
    from matplotlib.text import Text


def _words(texts: Iterable["Text"]) -> str:
    """Each text once, without those that are only numbers."""
    found = (" ".join(each.get_text().split()).rstrip(".") for each in texts)
    return "; ".join(dict.fromkeys(text for text in found if any(map(str.isalpha, text))))


def describe(figure: "Figure") -> str:
    """What it plots against what. The words are read off the figure, so they cannot go stale."""
    axes = [ax for ax in figure.get_axes() if ax.get_visible()]
    legends = [*figure.legends, *filter(None, (ax.get_legend() for ax in axes))]
    parts = {
        "Titles": _words([*figure.texts, *(ax.title for ax in axes)]),
        "Horizontal axis": _words(text for ax in axes for text in (ax.xaxis.label, *ax.get_xticklabels())),
        "Vertical axis": _words(text for ax in axes for text in (ax.yaxis.label, *ax.get_yticklabels())),
        "Series": _words(text for legend in legends for text in legend.get_texts()),
    }
    opening = "A chart." if len(axes) == 1 else f"A chart in {len(axes)} panels."
    return " ".join([opening, *(f"{name}: {words}." for name, words in parts.items() if words)])
