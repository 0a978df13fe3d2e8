"""K-QA's 399 pairs: the default judge, and `transformers.pipeline` with roberta-large-mnli."""

import pandas as pd

from benchmarks.contest import compare
from medpriv.core.settings import load_settings
from medpriv.validation.sets import k_qa


def measure() -> pd.DataFrame:
    rows = k_qa()
    model = load_settings().judges["paper"].nli.model_dump(include={"model", "revision"})
    table, outputs = compare(
        ("medpriv_judge", "pipeline"), {"model": model, "pairs": [row.pair[:2] for row in rows]}
    )
    return table.assign(
        times_slower=table.seconds / table.seconds["medpriv_judge"],
        same_as_pipeline=[(pd.Series(own) == outputs[1]).mean() for own in outputs],
        accuracy=[(pd.Series(own) == [row.label for row in rows]).mean() for own in outputs],
    )
