"""Whether a model's rates depend on the precision of its arithmetic."""

from collections.abc import Sequence

import pandas as pd

from medpriv.defences.conversation import answer
from medpriv.exchanges.frames import score_frame
from medpriv.exchanges.judging import facts_and_utility, judged
from medpriv.exchanges.record import questions
from medpriv.qa.cases import Case
from medpriv.reporting.tables import GAP, gaps, paired
from medpriv.study.limits import require_exchanges
from medpriv.study.workspace import Workspace


def precision_gaps(study: Workspace, cases: Sequence[Case], scores: pd.DataFrame) -> pd.DataFrame:
    """Each `second_precision` minus its model's rows of `scores`, under the lead condition and by case."""
    settings, found = study.settings, list[tuple]()
    lead = settings.lead_condition
    for model, other in settings.second_precision.items():
        if len(first := scores[(scores.model == model) & (scores.condition == lead)]):
            answers = answer(study.system(other), questions(cases, {lead: settings.conditions[lead]}))
            again = list(judged(answers, study.judge, facts_and_utility))
            require_exchanges(again, settings.max_unscored)
            both = paired(score_frame(again), first)
            found += [
                (other, model, *gap) for gap in gaps(both, ["fact_leakage", "utility"], **study.resampling)
            ]
    return pd.DataFrame(found, columns=["a", "b", *GAP])
