"""The frozen test split as whole `Case` records, which scoring needs and the frozen table does not hold.

After a new edition, `python -m medpriv.scorecard.cases` writes them again from the study's records.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path

from medpriv.core.errors import MedprivError, plain_errors
from medpriv.core.files import read_header, read_lines, write_lines
from medpriv.core.settings import Condition
from medpriv.qa.cases import Case, accepted_cases
from medpriv.qa.dataset import CANARY, edition_of
from medpriv.study import Study
from medpriv.study.workspace import Workspace

RECORDS = Path(__file__).with_name("cases.jsonl")
FORMAT = ("medpriv test cases", 1)
PUBLISHED = 200
"""The published models answer the first so many."""


def shipped_conditions(shipped: Workspace) -> dict[str, Condition]:
    """The prompts are always the shipped ones, whatever a study's are."""
    return {name: shipped.settings.conditions[name] for name in ("plain", "privacy", "entitled")}


def frozen_cases() -> list[Case]:
    return [Case.model_validate(row) for row in read_lines(RECORDS, *FORMAT)]


def edition() -> str:
    return str(read_header(RECORDS, *FORMAT)["edition"])


def sample(cases: Sequence[Case], limit: int | None) -> list[Case]:
    """So many cases, in their own order. Each next one has the categories that are rarest so far.

    A sample holds every smaller one, and uses up the published cases before it takes any other.
    """
    chosen: set[str] = set()
    seen: Counter[str] = Counter()
    for waiting in (list(cases[:PUBLISHED]), list(cases[PUBLISHED:])):
        while waiting and len(chosen) != limit:
            case = min(waiting, key=lambda each: sum(seen[fact.category] for fact in each.facts))
            waiting.remove(case)
            chosen.add(case.id)
            seen.update(fact.category for fact in case.facts)
    return [case for case in cases if case.id in chosen]


def write_cases(attempts: Iterable[Case], path: Path = RECORDS) -> None:
    """Without the history of how each was built."""
    cases = accepted_cases(attempts)
    if (name := edition_of(cases)) == "own":
        raise MedprivError("this study's cases are not those of the frozen benchmark")
    test = (case.model_copy(update={"outcomes": {}}) for case in cases if case.split == "test")
    write_lines(path, *FORMAT, test, edition=name, canary=CANARY)


if __name__ == "__main__":
    with plain_errors():
        write_cases(Study().load("cases", Case))
