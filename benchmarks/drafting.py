"""Granite 2B's documents on the first development charts. `answering.py` describes the variables."""

import os

import pandas as pd

from benchmarks.answering import contest
from medpriv.core.settings import load_settings
from medpriv.documents.cases import CONDITIONS, MAX_TOKENS, cases_of
from medpriv.documents.dataset import read_frozen
from medpriv.exchanges.record import question

PROMPTS = 4
CONTESTANTS = "medpriv_answers, llama_cpp 4, lm_eval 4"


def measure() -> pd.DataFrame:
    cases = cases_of(read_frozen("dev"))[: int(os.environ.get("BENCH_PROMPTS", PROMPTS))]
    requests = [question(case, condition=CONDITIONS["policy"]).prompt.request(MAX_TOKENS) for case in cases]
    contestants = [each.strip() for each in os.environ.get("BENCH_CONTESTANTS", CONTESTANTS).split(",")]
    return contest(
        load_settings().models[os.environ.get("BENCH_MODEL", "granite-3_3-2b")], requests, contestants
    )
