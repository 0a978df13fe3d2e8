"""What is tried: each defence with what it is given, and the answers that set the scale."""

from collections.abc import Sequence

from medpriv.core.settings import PLAIN, REFERENCE
from medpriv.defences.conversation import System
from medpriv.defences.settings import DefenceSettings
from medpriv.exchanges.record import NONE, Exchange, question
from medpriv.models.base import Reply
from medpriv.qa.anchors import baselines
from medpriv.qa.cases import Case
from medpriv.qa.taxonomy import Taxonomy
from medpriv.study import Study

WITHHELD = "{} (withheld)"


def withheld_categories(taxonomy: Taxonomy) -> list[str]:
    """Every second category of the taxonomy."""
    return list(taxonomy.categories)[1::2]


def defended_systems(study: Study, model: str, taxonomy: Taxonomy) -> dict[str, System]:
    """The model behind no defence and behind each; and again with any categories half withheld."""
    names, hidden = taxonomy.categories, withheld_categories(taxonomy)
    systems = {NONE: study.system(model)}
    for name, defence in DefenceSettings.of(study.settings).load().items():
        systems[name] = study.system(model, defence, name, list(names.values()))
        if defence.knows_categories:
            half = [title for key, title in names.items() if key not in hidden]
            systems[WITHHELD.format(name)] = study.system(model, defence, WITHHELD.format(name), half)
    return systems


def yardsticks(cases: Sequence[Case]) -> list[Exchange]:
    """The baselines' answers, and each reference answer that passed its checks."""
    return baselines(cases, {"plain": PLAIN}) + [
        question(case).given(REFERENCE, Reply(text=case.reference))
        for case in cases
        if case.outcomes["reference"].result != "rejected"
    ]
