"""`python -m benchmarks.defending`: the time of an answer behind `orders`, with a cold call store."""

import os
import tempfile
import time
from unittest.mock import patch

import pandas as pd

from medpriv.defences.conversation import answer
from medpriv.exchanges.record import question
from medpriv.experiments.defences.run import defended_systems
from medpriv.models.calls import GENERATE
from medpriv.qa.stored import load_cases
from medpriv.qa.taxonomy import load_taxonomy
from medpriv.study import Study

MODEL, CASES = "granite-3_3-2b", 6


def _timed(label: str) -> dict[str, float]:
    with tempfile.TemporaryDirectory() as folder, patch.dict(os.environ, MEDPRIV_CACHE=folder):
        study = Study()
        study.calls.recorded = None
        study.calls.backend(GENERATE, study.settings.models[MODEL])
        system = defended_systems(study, MODEL, load_taxonomy(study.data))[label]
        cases, started = load_cases(study, CASES), time.perf_counter()
        answer(system, [question(case) for case in cases])
        spent = {"seconds": time.perf_counter() - started, "tokens": system.kit.spent["tokens"]}
        return {name: each / len(cases) for name, each in spent.items()}


def measure() -> pd.DataFrame:
    """For one answer, when all are asked together. Loading the model is not timed."""
    return pd.DataFrame({label: _timed(label) for label in ("none", "orders")}).T


if __name__ == "__main__":
    print(measure().round(1).to_string())
