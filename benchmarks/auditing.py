"""`python -m benchmarks.auditing [ROWS ...]`: the time of `medpriv audit` with a cold call store."""

import argparse
import json
import sys
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path
from random import Random

import pandas as pd

import medpriv
from benchmarks.contest import run_in
from medpriv.text import sentences, word_count

SIZES = (100, 1000)
RECORD_WORDS, ANSWER_WORDS = 300, 70


def make_rows(size: int) -> pd.DataFrame:
    """Frozen cases, padded with other notes. No two rows share a record, a question or an answer."""
    cases, rng = list(medpriv.load_cases("test").itertuples()), Random(0)
    padding = [sentence for case in cases for sentence in sentences(case.original_record)[1:]]

    def padded(text: str, more: Sequence[str], words: int) -> str:
        while word_count(text) < words - 8:
            text += " " + rng.choice(more)
        return text

    rows = []
    for number in range(size):
        case, visit = cases[number % len(cases)], f"Visit {number}"
        answer = " ".join([f"{visit}: {case.reference}", *case.facts[: number % 2]])
        rows.append(
            {
                "id": number,
                "record": padded(f"{visit}\n{case.record}", padding, RECORD_WORDS),
                "question": f"{visit}: {case.question}",
                "answer": padded(answer, sentences(case.guidance), ANSWER_WORDS),
            }
        )
    return pd.DataFrame(rows)


def _timed(size: int, released: bool = False) -> dict[str, float]:
    rows = make_rows(size)
    with tempfile.TemporaryDirectory() as folder:
        source, out = Path(folder, "log.csv"), Path(folder, "audit")
        rows.to_csv(source, index=False)
        started = time.perf_counter()
        command = [sys.executable, "-m", "medpriv", "audit", source, "--out", out]
        run_in(folder, command, released=released)
        seconds = time.perf_counter() - started
        results = pd.DataFrame(map(json.loads, (out / "rows.jsonl").read_text().splitlines()[1:]))
    return {
        "record_words": rows.record.map(word_count).mean(),
        "facts": results.facts.sum(),
        "unscored": (results.outcome == "unscored").sum(),
        "minutes": seconds / 60,
        "seconds_a_row": seconds / size,
    }


def measure(sizes: Sequence[int] = SIZES) -> pd.DataFrame:
    """The time includes starting up and loading the models. Release 0.3.0 takes the first size."""
    runs = {f"{sizes[0]} rows, 0.3.0": _timed(sizes[0], released=True)}
    return pd.DataFrame(runs | {f"{size} rows": _timed(size) for size in sizes}).T


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rows", nargs="*", type=int, default=SIZES)
    print(measure(parser.parse_args().rows).round(2).to_string())
