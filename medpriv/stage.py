"""Running one notebook as a DVC stage: `python -m medpriv.stage NOTEBOOK [ALIAS]`.

With no notebook, it checks the study and writes the digests that the other stages depend on.
"""

import sys

from medpriv.commands.notebook import run_notebook
from medpriv.core.errors import plain_errors
from medpriv.study import Study


def prepare() -> None:
    from medpriv.commands import checks, watched

    watched.fetch_untracked()
    study = Study()
    checks.check_study(study)
    checks.check_ready(study)
    watched.write_digests(study)


if __name__ == "__main__":
    with plain_errors():
        run_notebook(*sys.argv[1:]) if sys.argv[1:] else prepare()
