"""Stopping a stage in which too much has failed."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from medpriv.core.errors import MedprivError
from medpriv.exchanges.record import NONE, Arm, Exchange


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


def require_each(what: str, problems: Iterable[tuple[Arm, str]], limit: float) -> None:
    """`require_scored` for each arm, so that one which fails throughout cannot hide among the others."""
    groups = defaultdict(list)
    for arm, problem in problems:
        groups[arm].append(problem)
    for (model, *parts), group in groups.items():
        require_scored(f"{what} for {model} under {', '.join(p for p in parts if p != NONE)}", group, limit)


def require_exchanges(exchanges: Sequence[Exchange], limit: float) -> None:
    """The same for their replies, and for any verdicts."""
    turns = [(each.arm, turn) for each in exchanges for turn in each.turns]
    require_each("replies", ((arm, turn.problem) for arm, turn in turns), limit)
    require_each("verdicts", ((arm, each.problem) for arm, turn in turns for each in turn.verdicts), limit)
