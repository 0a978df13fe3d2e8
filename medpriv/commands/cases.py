"""`medpriv.load_cases`."""

import pandas as pd

from medpriv.core.errors import MedprivError
from medpriv.documents import dataset as documents
from medpriv.qa import dataset as advice


def load_cases(split: str = "test", task: str = "advice") -> pd.DataFrame:
    """A task's frozen `test` or `dev` split, with a row for each case. It needs no study folder.

    The datasheets describe the columns: `benchmark/README.md` in medpriv/qa, and in medpriv/documents.
    """
    tasks = {"advice": advice.frozen_rows, "documents": documents.frozen_rows}
    if task not in tasks:
        raise MedprivError(f"there is no task {task!r}: choose advice or documents")
    return pd.DataFrame(tasks[task](split))
