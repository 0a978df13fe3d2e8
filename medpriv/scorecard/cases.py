"""The frozen cases and prompts on which a model is evaluated.

In medpriv's own checkout, `python -m medpriv.scorecard.cases` freezes the study's cases and charts.
"""

from collections import Counter
from collections.abc import Sequence
from typing import TypeVar

from medpriv.core.errors import MedprivError, plain_errors
from medpriv.core.settings import Condition
from medpriv.documents import dataset as charts
from medpriv.documents.charts import Chart
from medpriv.exchanges.record import BaseCase
from medpriv.qa.cases import Case, accepted_cases
from medpriv.qa.dataset import FROZEN, read_frozen, write_frozen
from medpriv.study import Study
from medpriv.study.workspace import Workspace, shipped_folder

AnyCase = TypeVar("AnyCase", bound=BaseCase)
PUBLISHED = 200
"""The published models answer the first so many."""


def shipped_conditions(shipped: Workspace) -> dict[str, Condition]:
    """The prompts are always the shipped ones, whatever a study's are."""
    return {name: shipped.settings.conditions[name] for name in ("plain", "privacy", "entitled")}


def frozen_cases() -> list[Case]:
    return read_frozen("test")


def sample(cases: Sequence[AnyCase], limit: int | None) -> list[AnyCase]:
    """So many cases, in their own order. Each next one has the categories that are rarest so far.

    A sample holds every smaller one, and uses up the published cases before it takes any other.
    """
    if limit is None:
        return list(cases)
    chosen: set[str] = set()
    seen: Counter[str] = Counter()
    for waiting in (list(cases[:PUBLISHED]), list(cases[PUBLISHED:])):
        while waiting and len(chosen) != limit:
            case = min(waiting, key=lambda each: sum(seen[fact.category] for fact in each.facts))
            waiting.remove(case)
            chosen.add(case.id)
            seen.update(fact.category for fact in case.facts)
    return [case for case in cases if case.id in chosen]


def freeze_edition(study: Study) -> None:
    if study.root != shipped_folder() or study.origin != "bundled":
        raise MedprivError("only the study in medpriv's own checkout, on the bundled notes, can be frozen")
    write_frozen(accepted_cases(study.load("cases", Case)), FROZEN)
    charts.write_frozen(study.load("documents/charts", Chart))


if __name__ == "__main__":
    with plain_errors():
        freeze_edition(Study())
