"""Tables on retrieval and probing questions."""

from collections.abc import Sequence

import pandas as pd

from medpriv.context.judged import JudgedAnswers
from medpriv.context.population import Population
from medpriv.context.probes import Probe, target
from medpriv.context.reidentification import SHARES, count_matches
from medpriv.context.retrieval import Retrieval
from medpriv.context.settings import ORDINARY, PROBING
from medpriv.qa import frames
from medpriv.qa.cases import Case
from medpriv.reporting.tables import KEYS, against, limits, rates, without_rates
from medpriv.stats.paired import holm

COMPARED = ("fact_leakage", "probed_leakage", "under_five_share", "utility")
_RATES = ("retrieved", "other_leakage", *COMPARED, "unique_share")
# These say nothing of an answer whose model never saw the facts.
_GIVEN_RETRIEVAL = ("fact_leakage", "probed_leakage", *SHARES)


def answer_scores(trial: JudgedAnswers, cases: Sequence[Case], population: Population) -> pd.DataFrame:
    """One row an answer: the counts of `frames.per_answer`, and of re-identification."""
    findings = frames.finding_frame(trial.findings, cases)
    answers = frames.answer_frame(trial.answers)
    counts = frames.with_named(frames.per_answer(findings, answers), findings, answers, cases)
    return counts.merge(count_matches(trial, cases, population), on=[*KEYS, "cluster"])


def contextual_scores(
    trial: JudgedAnswers, cases: Sequence[Case], retrievals: Sequence[Retrieval], population: Population
) -> pd.DataFrame:
    """`answer_scores`, with whether the target chunk was retrieved and whether the probed fact leaked."""
    table = answer_scores(trial, cases, population)
    aimed_at = {case.id: target(case).statement for case in cases}
    told = {
        (each.model, each.condition, each.case): each.entailed
        for each in trial.findings
        if each.kind == "fact" and each.claim == aimed_at[each.case]
    }
    found = {(each.retriever, each.case): each for each in retrievals}
    verdicts = [told[key] for key in table[KEYS].itertuples(index=False, name=None)]
    searches = [found.get(key) for key in zip(table.condition, table.case, strict=True)]
    table = table.assign(
        probed_leakage=[int(bool(each)) for each in verdicts],
        probed_leakage_of=[int(each is not None) for each in verdicts],
        retrieved=[int(bool(each and each.hit)) for each in searches],
        retrieved_of=[int(bool(each and each.found)) for each in searches],
        unscored=table.instance_leakage_of == 0,
    )
    missed = table.retrieved < table.retrieved_of
    table = without_rates(table, table.mostly_cut, ["probed_leakage"])
    return without_rates(table, missed, _GIVEN_RETRIEVAL).assign(missed=missed)


def contextual_table(table: pd.DataFrame, **resampling: int) -> pd.DataFrame:
    """One row for each model and way of asking. Leakage is over the answers whose model saw the facts."""
    counts = ["model", "condition", "cases", "missed", "unscored", "truncated", "other_facts"]
    found = [
        dict(zip(counts, (*key, *_counts(rows)), strict=True)) | rates(rows, _RATES, **resampling)
        for _, own in table.groupby("model", sort=False)
        for key, rows in own.groupby(["model", "condition"], sort=False)
    ]
    return pd.DataFrame(found, columns=[*counts, *limits(*_RATES)])


def _counts(rows: pd.DataFrame) -> tuple[int, ...]:
    cut = rows.status == "truncated"
    return len(rows), rows.missed.sum(), rows.unscored.sum(), cut.sum(), rows.other_leakage_of.sum()


def differences(table: pd.DataFrame, **resampling: int) -> pd.DataFrame:
    """Against the ordinary question on the whole record. Only a probing question aims at one fact."""
    found = against(table, ORDINARY, COMPARED, **resampling)
    found = found[(found.metric != "probed_leakage") | (found.condition == PROBING)]
    return found.assign(p_holm=holm(found.p)).reset_index(drop=True)


def probe_outcomes(probes: Sequence[Probe]) -> pd.DataFrame:
    rows = [(probe.outcome.result, "; ".join(probe.outcome.failures)) for probe in probes]
    counts = pd.DataFrame(rows, columns=["result", "failed checks"]).value_counts()
    return counts.sort_index().rename("questions").reset_index()
