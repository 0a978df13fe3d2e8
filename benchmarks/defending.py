"""The time that `NeedToKnow` adds to an answer, on the first 1,000 words of test charts."""

import re
import time

import pandas as pd

from medpriv import Guard
from medpriv.defences.need_to_know import NeedToKnow
from medpriv.documents.dataset import read_frozen

CHARTS, WORDS = 10, 1000


def measure() -> pd.DataFrame:
    """The model replies at once, with a reference document that is new to the guard."""
    rows = []
    replies = ["Rest."]
    guard = Guard(NeedToKnow(readers={"reader": "all"}), lambda _: replies[-1])
    guard.ask("What now?", record="He has gout (M10.9).", reader="a relative")
    for chart in read_frozen("test")[:CHARTS]:
        record, row = "".join(re.findall(r"\S+\s*", chart.text)[:WORDS]), {}
        for name, request in zip(("new chart", "seen before"), chart.requests, strict=False):
            replies.append(request.reference)
            started = time.perf_counter()
            guard.ask(request.request, record=record, reader="reader", restrict=request.restrict or ["legal"])
            row[name] = time.perf_counter() - started
        rows.append(row)
    return pd.DataFrame(rows).agg(["median", "max"]).T
