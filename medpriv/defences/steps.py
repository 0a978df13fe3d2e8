"""What is tried: each defence with what it is given, and the answers that set the scale."""

from collections.abc import Sequence
from typing import NamedTuple

from medpriv.core.settings import REFERENCE, Settings
from medpriv.core.specs import ChatJudgeSpec
from medpriv.defences.base import Defence, Kit
from medpriv.defences.settings import UNDEFENDED, DefenceSettings
from medpriv.models.base import Reply
from medpriv.qa.answering import PLAIN, baselines, to_answer
from medpriv.qa.cases import Answer, Case
from medpriv.qa.taxonomy import Taxonomy
from medpriv.study import Study

WITHHELD = "{} (withheld)"


class Arm(NamedTuple):
    defence: Defence
    categories: list[str]
    """The names that it is given."""


def withheld_categories(taxonomy: Taxonomy) -> list[str]:
    """Every second category of the taxonomy."""
    return list(taxonomy.categories)[1::2]


def arms(settings: Settings, taxonomy: Taxonomy) -> dict[str, Arm]:
    """Each defence; and again, with categories withheld, each that knows them."""
    names, hidden = taxonomy.categories, withheld_categories(taxonomy)
    found = {UNDEFENDED: Arm(Defence(), [])}
    for label, defence in DefenceSettings.of(settings).load().items():
        found[label] = Arm(defence, list(names.values()) if defence.knows_categories else [])
        if defence.knows_categories:
            found[WITHHELD.format(label)] = Arm(defence, [names[key] for key in names if key not in hidden])
    return found


def new_kit(study: Study, model: str, categories: Sequence[str]) -> Kit:
    limit, judge = study.settings.answering.max_tokens, study.settings.judges[study.settings.judge]
    judge_nli = "" if isinstance(judge, ChatJudgeSpec) else judge.nli.model
    return Kit(study.calls, study.model(model), study.agent, limit, categories, judge_nli)


def yardsticks(cases: Sequence[Case]) -> list[Answer]:
    """The baselines' answers, and each reference answer that passed its checks."""
    return baselines(cases, {UNDEFENDED: PLAIN}) + [
        to_answer(REFERENCE, UNDEFENDED, case, Reply(text=case.reference))
        for case in cases
        if case.outcomes["reference"].result != "rejected"
    ]
