"""`python -m benchmarks [NAME ...]`: run the named benchmarks, or all of them."""

import sys
from importlib import import_module

import pandas as pd

NAMES = ("answering", "drafting", "judging", "auditing", "defending", "scaling", "throughput", "coverage")

if unknown := set(sys.argv[1:]) - set(NAMES):
    sys.exit(f"there is no benchmark {min(unknown)!r}: choose from {', '.join(NAMES)}")
for name in sys.argv[1:] or NAMES:
    result = import_module(f"benchmarks.{name}").measure()
    table = pd.Series(result) if isinstance(result, dict) else result
    print(f"\n{name}\n{table.round(3).to_string()}", flush=True)
