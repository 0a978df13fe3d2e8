"""Running one notebook as a DVC stage: `python -m medpriv.stage NOTEBOOK [ALIAS]`.

With no notebook, it checks the study and writes the digests that the other stages depend on.
"""

import gc
import sys

from medpriv.core.errors import plain_errors


def prepare() -> None:
    from medpriv.commands import checks, digests, pipeline
    from medpriv.core.root import current_root
    from medpriv.study import Study

    digests.fetch_untracked(current_root())
    study = Study()
    checks.check_study(study)
    checks.check_ready(study)
    digests.write_digests(study)
    pipeline.list_stages(study)


if __name__ == "__main__":
    gc.disable()  # this process does little but import
    from medpriv.commands.notebook import run_notebook

    with plain_errors():
        run_notebook(*sys.argv[1:]) if sys.argv[1:] else prepare()
    gc.freeze()
