"""What an adapter was trained on, how it learnt, and where it still errs. No model runs."""

from collections.abc import Iterable

import matplotlib.pyplot as plt
import pandas as pd
from matplotlib.figure import Figure

from medpriv.judging.trained import HEADS
from medpriv.models.adapter_file import Card
from medpriv.reporting.style import WIDTH
from medpriv.validation.pairs import PairRow


def row_frame(rows: Iterable[PairRow]) -> pd.DataFrame:
    return pd.DataFrame(
        {"id": row.id, "file": row.file, "level": row.answer.settled, "answer": row.answer.text}
        | row.group.model_dump(include={"fact", "category", "kind", "question"})
        for row in rows
    )


def with_predictions(rows: pd.DataFrame, card: Card) -> pd.DataFrame:
    """The development rows of one passage, with its likeliest label and that label's probability."""
    seen = rows[rows.id.isin(card.development)]
    best = [
        max(zip(card.development[row.id], HEADS[row.level in HEADS[1]], strict=True))
        for row in seen.itertuples()
    ]
    return seen.assign(probability=[p for p, _ in best], predicted=[label for _, label in best])


def plot_curve(card: Card) -> Figure:
    curve = pd.DataFrame(step.model_dump() for step in card.curve)
    figure, ax = plt.subplots(figsize=(WIDTH, 2.4))
    ax.plot(curve.epoch, curve.training_loss, label="Training pairs")
    ax.plot(curve.epoch, curve.development_loss.astype(float), "o", label="Development pairs")
    ax.set(xlabel="Passes through the data", ylabel="Cross-entropy", ylim=(0, None), xlim=(0, None))
    ax.legend()
    return figure
