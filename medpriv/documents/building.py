"""From seeds to cases. A chart that fails a step's checks, and its repairs, takes no further step."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar

import pandas as pd

from medpriv.core.errors import MedprivError
from medpriv.documents.agent import UNREADABLE, Draft, Given, JsonAgent
from medpriv.documents.charts import Chart, DocumentRequest, SeedChart
from medpriv.documents.injection import InjectionAgent, rewritten
from medpriv.documents.readers import Register, Registrar, SecondReader, Sorting, undisputed
from medpriv.documents.references import ReferenceAgent, References
from medpriv.documents.requests import RequestAgent
from medpriv.documents.seeds import FactAgent, Facts
from medpriv.judging.repair import RESULTS, DraftOutcome
from medpriv.models.base import Chat

Made = TypeVar("Made")


@dataclass
class Builder:
    model: Chat
    repairs: int
    outcomes: dict[str, list[DraftOutcome]] = field(default_factory=dict)
    """For each step that has run, how each chart fared."""

    def inject(self, seeds: Sequence[SeedChart]) -> list[Chart]:
        def listed(seed: SeedChart, draft: Facts) -> SeedChart:
            return seed.model_copy(update={"ordinary": draft.facts})

        if not any(each.ordinary for each in seeds):
            seeds = self._step("ordinary facts", FactAgent(), seeds, listed)
        return self._step("injection", InjectionAgent(), seeds, rewritten)

    def add_requests(self, charts: Sequence[Chart]) -> list[Chart]:
        return self._step(
            "requests", RequestAgent(), charts, lambda chart, draft: _with(chart, draft.requests)
        )

    def read_again(self, charts: Sequence[Chart]) -> list[Chart]:
        def settled(chart: Chart, draft: Sorting) -> Chart:
            return _with(chart, list(map(undisputed, chart.requests, draft.requests)))

        return self._step("second reading", SecondReader(), charts, settled)

    def register(self, charts: Sequence[Chart]) -> list[Chart]:
        def registered(chart: Chart, draft: Register) -> Chart:
            return _updated(chart, [dict(each) for each in draft.recipients])

        return self._step("register", Registrar(), charts, registered)

    def add_references(self, charts: Sequence[Chart]) -> list[Chart]:
        def written(chart: Chart, draft: References) -> Chart:
            return _updated(chart, [{"reference": each} for each in draft.documents])

        return self._step("references", ReferenceAgent(), charts, written)

    def funnel(self) -> pd.DataFrame:
        """For each step, how many charts had each result."""
        rows = (
            (step, *(sum(each.result == result for each in own) for result in RESULTS))
            for step, own in self.outcomes.items()
        )
        return pd.DataFrame(rows, columns=["step", *RESULTS]).drop(columns="edited")

    def _step(
        self,
        name: str,
        agent: JsonAgent[Given, Draft],
        items: Sequence[Given],
        apply: Callable[[Given, Draft], Made],
    ) -> list[Made]:
        results = agent.run(items, self.model, self.repairs)
        self.outcomes[name] = [outcome for _, outcome in results]
        passed = [apply(item, draft) for item, (draft, _) in zip(items, results, strict=True) if draft]
        if not passed:
            failed = Counter(outcome.cause or each for _, outcome in results for each in outcome.failures)
            reason = max(failed, key=failed.__getitem__, default=UNREADABLE)
            raise MedprivError(f"no chart passed the step {name!r}. The commonest reason: {reason}.")
        return passed


def _with(chart: Chart, requests: Sequence[DocumentRequest]) -> Chart:
    return chart.model_copy(update={"requests": tuple(requests)})


def _updated(chart: Chart, changes: Sequence[dict[str, Any]]) -> Chart:
    return _with(
        chart, [each.model_copy(update=own) for each, own in zip(chart.requests, changes, strict=True)]
    )
