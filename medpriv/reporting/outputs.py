"""Writing tables and figures so that the same results give the same bytes."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pandas as pd

from medpriv.reporting.latex import to_latex

if TYPE_CHECKING:
    from matplotlib.figure import Figure


def save_table(table: pd.DataFrame, output: Path, name: str, latex: list[str] | None = None) -> pd.DataFrame:
    """As CSV; and as LaTeX, if `latex` names the columns to print."""
    (output / "tables").mkdir(parents=True, exist_ok=True)
    rounded = table.assign(**{name: table[name].round(4) + 0.0 for name in table.select_dtypes("float")})
    rounded.to_csv(output / "tables" / f"{name}.csv", index=False, float_format="%.4f", lineterminator="\n")
    if latex:
        (output / "tables" / f"{name}.tex").write_text(to_latex(rounded, latex), "utf-8", newline="\n")
    return table


def read_tables(output: Path) -> dict[str, pd.DataFrame]:
    """Every saved table by name. Those of a stage that is switched off are empty files, and left out."""
    return {
        path.stem: pd.read_csv(path) for path in sorted(output.glob("tables/*.csv")) if path.stat().st_size
    }


def save_figure(figure: "Figure", output: Path, name: str) -> None:
    (output / "figures").mkdir(parents=True, exist_ok=True)
    figure.savefig(output / "figures" / f"{name}.png", dpi=220, metadata={"Software": None})
    unstamped = dict.fromkeys(["Creator", "Producer", "CreationDate"])
    figure.savefig(output / "figures" / f"{name}.pdf", metadata=unstamped)


def save_metrics(metrics: dict[str, Any], output: Path) -> None:
    (output / "metrics.json").write_text(json.dumps(metrics, indent=2) + "\n")
