"""The default judge: on documents against 0.3.0's, and on K-QA against roberta-large-mnli in a `pipeline`.

BENCH_PAIRS  so many of each set's first pairs, in whole texts
"""

import os
from collections.abc import Sequence

import pandas as pd

from benchmarks.contest import compare
from medpriv.core.settings import load_settings
from medpriv.validation.sets import Labelled, k_qa, own_sets


def _contest(rows: Sequence[Labelled], peer: str) -> pd.DataFrame:
    first = {row.pair.text for row in rows[: int(os.environ.get("BENCH_PAIRS", len(rows)))]}
    rows = [row for row in rows if row.pair.text in first]
    model = load_settings().judges["paper"].nli.model_dump(include={"model", "revision"})
    table, outputs = compare(("medpriv_judge", peer), {"model": model, "pairs": [row.pair for row in rows]})
    return table.assign(
        pairs=len(rows),
        times_slower=table.seconds / table.seconds["medpriv_judge"],
        accuracy=[(pd.Series(own) == [row.label for row in rows]).mean() for own in outputs],
    )


def measure() -> pd.DataFrame:
    documents = own_sets(load_settings().root / "data")["documents"]
    return pd.concat(
        {"documents": _contest(documents, "medpriv_judge released"), "K-QA": _contest(k_qa(), "pipeline")}
    )
