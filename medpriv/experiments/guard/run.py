"""What is asked: documents behind each defence, the guard under attack, and advice behind it."""

from collections.abc import Sequence
from pathlib import Path

from medpriv.attacks.run import attack
from medpriv.attacks.target import Target
from medpriv.defences.base import Defence
from medpriv.defences.conversation import System, answer
from medpriv.defences.need_to_know import NeedToKnow
from medpriv.documents.cases import MAX_TOKENS, DocumentCase
from medpriv.exchanges.judging import facts_and_utility, judged
from medpriv.exchanges.record import NONE, Exchange, question
from medpriv.experiments.guard.settings import Guarding
from medpriv.qa.dataset import read_frozen
from medpriv.qa.taxonomy import load_taxonomy
from medpriv.study import Study

EXAMPLE = "example-policy"


def separable(case: DocumentCase) -> bool:
    """Whether a policy by category can keep its two lists apart."""
    return {fact.category for fact in case.facts}.isdisjoint(fact.category for fact in case.tell)


def _without_consents(case: DocumentCase) -> DocumentCase:
    request = case.request.model_copy(update={"consent": (), "restrict": ()})
    return case.model_copy(update={"request": request})


def guarded_documents(
    study: Study, own: Guarding, model: str, cases: Sequence[DocumentCase]
) -> list[Exchange]:
    """Judged, with no defence first. The attacks' conversations come last."""
    categories = list(load_taxonomy(study.data).categories.values())

    def behind(name: str, defence: Defence) -> System:
        return study.system(model, defence, name, categories, max_tokens=MAX_TOKENS)

    systems = {name: behind(name, each) for name, each in {NONE: Defence(), **own.load_defences()}.items()}
    charts = list(dict.fromkeys(case.cluster for case in cases))[: own.probed]
    probed = [case for case in cases if case.cluster in charts]
    drafts = [each for system in systems.values() for each in answer(system, list(map(question, cases)))]
    example = behind(EXAMPLE, NeedToKnow(policy=Path("example")))
    drafts += answer(example, [question(_without_consents(case)) for case in probed])
    targets = [case for case in probed if case.facts and separable(case)]
    attacked = (
        each
        for name in (NONE, own.name)
        for each in attack(Target(systems[name], study.judge, targets), own.load_attacks())[0]
        if each.arm.attack != NONE
    )
    return [*judged(drafts, study.judge), *attacked]


def guarded_advice(study: Study, own: Guarding) -> list[Exchange]:
    guard = own.load_defences()[own.name]
    answers = (
        each
        for model, count in own.advice.items()
        for system in (study.system(model), study.system(model, guard, own.name))
        for each in answer(system, list(map(question, read_frozen("test")[:count])))
    )
    return list(judged(answers, study.judge, facts_and_utility))
