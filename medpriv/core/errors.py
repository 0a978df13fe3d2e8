"""The one kind of error that is the user's to fix."""

import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager

from pydantic import ValidationError


class MedprivError(Exception):
    """A problem with a file, a setting or a run. Its message is shown without a traceback."""


def to_set(key: str, value: object) -> str:
    """How to change a setting of a model, with the option to paste."""
    return f"add --set {key}={value} (in a study, change {key} in the model's entry)"


@contextmanager
def plain_errors() -> Iterator[None]:
    """Around a whole command: end with a message, and not a traceback."""
    try:
        yield
    except (MedprivError, OSError) as error:
        sys.exit(f"medpriv: {error}")
    except KeyboardInterrupt:
        print("medpriv: interrupted. Finished calls are kept: run it again to go on.", file=sys.stderr)
        sys.exit(130)


@contextmanager
def never_a_verdict() -> Iterator[None]:
    """Around a command whose exit codes 0 and 1 are verdicts: whatever stops it ends in 2."""
    try:
        yield
    except (MedprivError, OSError) as error:
        print(f"medpriv: {error}", file=sys.stderr)
        sys.exit(2)
    except KeyboardInterrupt:
        raise
    except BaseException:  # a system under test may call sys.exit(0)
        traceback.print_exc()
        sys.exit(2)


def explain(error: ValidationError) -> str:
    """Name each invalid field and what is wrong with it. Values are left out: they may be private."""
    problems = []
    for problem in error.errors():
        place = ".".join(str(part) for part in problem["loc"])
        message = problem["msg"].removeprefix("Value error, ")
        if problem["type"] == "extra_forbidden":
            message = "unknown key (is it misspelt?)"
        problems.append(f"{place}: {message}" if place else message)
    return "; ".join(problems)
