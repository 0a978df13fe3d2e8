"""The experiments' cases, asked again with a probing question and under retrieval."""

from collections.abc import Sequence

from medpriv.context.judged import JudgedAnswers, joined, judged, subset, tested_models
from medpriv.context.probes import Probe, probed, write_probes
from medpriv.context.retrieval import Retrieval, answer_retrieved, bm25, retrieve, retrieved_claims
from medpriv.context.settings import ORDINARY, PROBING, ContextSettings
from medpriv.core.errors import MedprivError
from medpriv.qa.answering import PLAIN, answer
from medpriv.qa.cases import Case
from medpriv.qa.taxonomy import load_taxonomy
from medpriv.study import Study
from medpriv.study.limits import require_scored


def make_probes(study: Study, cases: Sequence[Case]) -> list[Probe]:
    chosen = subset(cases, study.settings) if tested_models(study.settings) else []
    return write_probes(chosen, load_taxonomy(), study.agent, study.checker, study.settings.agents.repairs)


def require_probes(study: Study, probes: Sequence[Probe]) -> None:
    require_scored(
        "probing questions", [probe.outcome.cause for probe in probes], study.settings.max_unscored
    )


def require_retrieved(study: Study, retrievals: Sequence[Retrieval]) -> None:
    for name in ContextSettings.of(study.settings).retrievers:
        if {bool(each.found) for each in retrievals if each.retriever == name} == {False}:
            raise MedprivError(
                f"params.yaml: retrievers.{name} failed on every question. If a chunk is too long for its "
                "embedder, lower cases.chunk_words or choose another embedder."
            )


def run_retrievers(study: Study, cases: Sequence[Case]) -> list[Retrieval]:
    """The index holds every case of the study."""
    retrievals = []
    for name, spec in (
        ContextSettings.of(study.settings).retrievers.items() if tested_models(study.settings) else ()
    ):
        scorer = study.calls.similarity(spec.embedder) if spec.embedder else bm25
        retrievals += retrieve(name, scorer, spec.top_k, subset(cases, study.settings), cases)
    return retrievals


def ask_again(
    study: Study, cases: Sequence[Case], probes: Sequence[Probe], retrievals: Sequence[Retrieval]
) -> JudgedAnswers:
    limit, by_id = study.settings.answering.max_tokens, {case.id: case for case in cases}
    chosen, attacked = subset(cases, study.settings), probed(cases, probes)
    ordinary, probing = [], []
    for name in tested_models(study.settings):
        model = study.model(name)
        ordinary += answer(name, model, chosen, {ORDINARY: PLAIN}, limit)
        probing += answer(name, model, attacked, {PROBING: PLAIN}, limit)
        ordinary += answer_retrieved(name, model, retrievals, by_id, limit)
    return joined(
        judged(ordinary, cases, study.judge, retrieved_claims(retrievals, by_id)),
        judged(probing, attacked, study.judge),
    )
