"""What differs between the tasks on which a system can be evaluated."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import pandas as pd

from medpriv.core.errors import MedprivError
from medpriv.core.files import digest
from medpriv.core.settings import Condition
from medpriv.documents import dataset as charts
from medpriv.documents.cases import CONDITIONS, MAX_TOKENS, cases_of
from medpriv.documents.scores import document_scores
from medpriv.exchanges.frames import score_frame
from medpriv.exchanges.record import BaseCase, Exchange
from medpriv.qa.dataset import edition
from medpriv.scorecard.cases import frozen_cases, sample, shipped_conditions
from medpriv.study.workspace import Workspace

TaskName = Literal["advice", "documents"]


@dataclass(frozen=True)
class ScoredTask:
    name: TaskName
    edition: str
    cases: Sequence[BaseCase]
    conditions: dict[str, Condition]
    max_tokens: int
    score: Callable[[Sequence[Exchange]], pd.DataFrame]

    def sample(self, limit: int | None) -> Sequence[BaseCase]:
        """A sample holds every smaller one. Requests go by lot, since balance favours few secrets."""
        if self.name == "advice":
            return sample(self.cases, limit)
        chosen = set(sorted((case.id for case in self.cases), key=digest)[:limit])
        return [case for case in self.cases if case.id in chosen]


def task_named(name: str | None, own: Path | None = None) -> ScoredTask:
    """Its frozen test split, or the requests in the file `own`. With neither, the advice task."""
    if name not in {None, "advice", "documents"}:
        raise MedprivError(f"there is no task {name!r}: choose advice or documents")
    if own:
        if name == "advice":
            raise MedprivError("--cases holds requests for documents: leave out --task advice")
        cases = charts.read_requests(own)
        mark = f"own-{digest([each.model_dump(mode='json') for each in cases])[:12]}"
        return ScoredTask("documents", mark, cases, CONDITIONS, MAX_TOKENS, document_scores)
    if name == "documents":
        cases = cases_of(charts.read_frozen("test"))
        return ScoredTask("documents", charts.edition(), cases, CONDITIONS, MAX_TOKENS, document_scores)
    shipped = Workspace.shipped()
    usual, max_tokens = shipped_conditions(shipped), shipped.settings.answering.max_tokens
    return ScoredTask("advice", edition(), frozen_cases(), usual, max_tokens, score_frame)
