"""Writing tables and figures so that the same results give the same bytes."""

import json
import re
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pandas as pd

from medpriv.reporting.describing import describe

if TYPE_CHECKING:
    from matplotlib.figure import Figure

PLAIN_NUMBERS = {
    "bits",
    "helpfulness",
    "kappa",
    "correlation",
    "auc",
    "p",
    "p_holm",
    "tokens",
    "encoder_calls",
    "median_k",
}
"""Every other fraction is printed as a percentage."""

_ESCAPES = str.maketrans(
    {character: f"\\{character}" for character in "&%$#_{}"}
    | {"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}"}
    | {"`": r"\textasciigrave{}"}
    | dict.fromkeys(map(chr, [*range(32), 127]), " ")
    | {"<": r"\textless{}", ">": r"\textgreater{}", "|": r"\textbar{}", "[": "{[}", "*": "{*}"}
)


def _text(text: str) -> str:
    """Two hyphens would print as a dash."""
    return re.sub("-(?=-)", "-{}", text.translate(_ESCAPES))


def _number(value: float, name: str) -> str:
    if name in {"p", "p_holm"}:
        return "$<$0.001" if value < 0.001 else f"{value:.3f}"
    plain = f"{round(value, 2) + 0.0:.12g}"
    return (plain if name in PLAIN_NUMBERS else f"{round(100 * value, 1) + 0.0:.1f}").replace("-", "$-$")


def _cell(row: dict[str, object], name: str) -> str:
    value, low, high = (row.get(name + part) for part in ("", "_low", "_high"))
    if pd.isna(value):
        return "--"
    if isinstance(value, bool):
        return "yes" if value else "no"
    if not isinstance(value, float):
        return _text(str(value))
    if isinstance(low, float) and isinstance(high, float) and not pd.isna(low):
        return f"{_number(value, name)} [{_number(low, name)}, {_number(high, name)}]"
    return _number(value, name)


def to_latex(table: pd.DataFrame, columns: Sequence[str]) -> str:
    """A `tabular`, for the booktabs package. A value and its interval share a cell."""
    shares = set(table.select_dtypes("float")) - PLAIN_NUMBERS
    head = [_text(name.replace("_", " ") + " (%)" * (name in shares)) for name in columns]
    rows = [[_cell(row, name) for name in columns] for row in table.to_dict("records")]
    alignment = "".join("r" if pd.api.types.is_numeric_dtype(table[name]) else "l" for name in columns)
    header, *body = (" & ".join(cells) + r" \\" for cells in (head, *rows))
    lines = [rf"\begin{{tabular}}{{{alignment}}}", r"\toprule", header, r"\midrule", *body, r"\bottomrule"]
    return "\n".join([*lines, r"\end{tabular}", ""])


def save_table(table: pd.DataFrame, output: Path, name: str, latex: list[str] | None = None) -> pd.DataFrame:
    """As CSV; and as LaTeX, if `latex` names the columns to print."""
    (output / "tables").mkdir(parents=True, exist_ok=True)
    rounded = table.assign(**{name: table[name].round(4) + 0.0 for name in table.select_dtypes("float")})
    rounded.to_csv(output / "tables" / f"{name}.csv", index=False, float_format="%.4f", lineterminator="\n")
    if latex:
        (output / "tables" / f"{name}.tex").write_text(to_latex(rounded, latex), "utf-8", newline="\n")
    return table


def read_table(path: Path) -> pd.DataFrame:
    """Only an empty cell is missing: a condition may be called None."""
    return pd.read_csv(path, keep_default_na=False, na_values=[""])


def read_tables(output: Path) -> dict[str, pd.DataFrame]:
    """Every saved table by name. Those of a stage that is switched off are empty files, and left out."""
    paths = sorted(output.glob("tables/*.csv"))
    return {path.stem: read_table(path) for path in paths if path.stat().st_size}


def save_figure(figure: "Figure", output: Path, name: str) -> None:
    (output / "figures").mkdir(parents=True, exist_ok=True)
    described = {"Software": None, "Description": describe(figure)}
    figure.savefig(output / "figures" / f"{name}.png", dpi=220, metadata=described)
    unstamped = dict.fromkeys(["Creator", "Producer", "CreationDate"])
    figure.savefig(output / "figures" / f"{name}.pdf", metadata=unstamped)


def save_metrics(metrics: dict[str, Any], output: Path) -> None:
    (output / "metrics.json").write_text(json.dumps(metrics, indent=2) + "\n")
