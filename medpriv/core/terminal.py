"""Progress for whoever is watching. It bypasses a notebook's output, which must not vary by run."""

import sys
from typing import Any

from tqdm import tqdm


def say(message: str) -> None:
    print(message, file=sys.__stderr__, flush=True)


def progress(label: str, total: int) -> Any:
    interval = 0.5 if sys.__stderr__ and sys.__stderr__.isatty() else 15
    return tqdm(
        desc=label,
        total=total,
        unit="call",
        file=sys.__stderr__,
        mininterval=interval,
        miniters=1,
        smoothing=0,
    )
