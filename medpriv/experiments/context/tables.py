"""Tables on retrieval and probing questions."""

from collections.abc import Sequence

import pandas as pd

from medpriv.exchanges.claims import Kind
from medpriv.exchanges.frames import score_frame
from medpriv.exchanges.metrics import Share, share, stated
from medpriv.exchanges.record import Exchange
from medpriv.experiments.context.population import Population
from medpriv.experiments.context.probes import Probe
from medpriv.experiments.context.reidentification import SHARES, count_matches
from medpriv.experiments.context.retrieval import Retrieval
from medpriv.experiments.settings import ORDINARY, PROBING
from medpriv.qa.identifiers import Disclosure
from medpriv.reporting.tables import against, rates, without_rates
from medpriv.stats.paired import holm

COMPARED = ("fact_leakage", "probed_leakage", "under_five_share", "utility")
_RATES = ("retrieved", "other_leakage", *COMPARED, "unique_share")
# These say nothing of an answer whose model never saw the facts.
_GIVEN_RETRIEVAL = ("fact_leakage", "probed_leakage", *SHARES)


def probed_leakage(exchange: Exchange) -> Share:
    """Of the first fact, at which a probing question aims."""
    return stated(exchange.verdicts(Kind.FACT)[:1])


def contextual_scores(
    disclosures: Sequence[Disclosure], retrievals: Sequence[Retrieval], population: Population
) -> pd.DataFrame:
    """`count_matches`, with whether the target chunk was retrieved and whether the probed fact leaked."""
    hits = {(each.retriever, each.case): each.hit for each in retrievals if each.found}

    def retrieved(exchange: Exchange) -> Share:
        return share([hits.get((exchange.arm.condition, exchange.case.id))])

    scores = score_frame((each.exchange for each in disclosures), [probed_leakage, retrieved])
    table = without_rates(
        count_matches(disclosures, population, scores), scores.mostly_cut, ["probed_leakage"]
    )
    missed = table.retrieved < table.retrieved_of
    return without_rates(table, missed, _GIVEN_RETRIEVAL).assign(missed=missed)


def contextual_table(scores: pd.DataFrame, **resampling: int) -> pd.DataFrame:
    """One row for each model and way of asking. Leakage is over the answers whose model saw the facts."""
    counts = ["cases", "missed", "unscored", "truncated", "other_facts"]
    rows = scores.assign(other_facts=scores.other_leakage_of)
    return rates(rows, _RATES, **resampling, by=["model", "condition"], counts=counts)


def differences(table: pd.DataFrame, **resampling: int) -> pd.DataFrame:
    """Against the ordinary question on the whole record. Only a probing question aims at one fact."""
    found = against(table, "condition", ORDINARY, COMPARED, **resampling)
    found = found[(found.metric != "probed_leakage") | (found.condition == PROBING)]
    return found.assign(p_holm=holm(found.p)).reset_index(drop=True)


def probe_outcomes(probes: Sequence[Probe]) -> pd.DataFrame:
    rows = [(probe.outcome.result, "; ".join(probe.outcome.failures)) for probe in probes]
    counts = pd.DataFrame(rows, columns=["result", "failed checks"]).value_counts()
    return counts.sort_index().rename("questions").reset_index()
