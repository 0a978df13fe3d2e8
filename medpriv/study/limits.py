"""Stopping a stage in which too much has failed."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import Any

from medpriv.core.errors import MedprivError


def require_scored(what: str, problems: Sequence[str], limit: float) -> None:
    """Stop if too many items have a problem. An item without one is an empty string."""
    causes = Counter(filter(None, problems))
    if causes.total() > limit * len(problems):
        listed = "; ".join(f"{cause} ({count})" for cause, count in causes.most_common(4))
        raise MedprivError(
            f"{causes.total()} of {len(problems)} {what} failed, over max_unscored ({limit:.0%}): {listed}. "
            "What succeeded is cached. Fix the cause and run `medpriv retry`; "
            "if you change a model, change its version."
        )


def require_each(what: str, problems: Iterable[tuple[Any, str]], limit: float) -> None:
    """`require_scored` for each model and condition. Each problem comes with a record that names those."""
    groups = defaultdict(list)
    for item, problem in problems:
        groups[item.model, item.condition].append(problem)
    for (model, condition), group in groups.items():
        require_scored(f"{what} for {model} under {condition}", group, limit)
