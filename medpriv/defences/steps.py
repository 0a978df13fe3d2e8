"""The experiments' cases behind each defence, beside the baselines and the reference answer."""

from collections.abc import Sequence
from typing import NamedTuple

from medpriv.context.judged import JudgedAnswers, judged, subset, tested_models
from medpriv.core.settings import REFERENCE, Settings
from medpriv.core.specs import ChatJudgeSpec
from medpriv.defences.base import Defence, Kit
from medpriv.defences.run import Cost, defend
from medpriv.defences.settings import UNDEFENDED, DefenceSettings
from medpriv.models.base import Reply
from medpriv.qa.answering import PLAIN, baselines, to_answer
from medpriv.qa.cases import Case
from medpriv.qa.taxonomy import load_taxonomy
from medpriv.study import Study

WITHHELD = "{} (withheld)"


class Arm(NamedTuple):
    defence: Defence
    categories: list[str]
    """The names that it is given."""


def withheld_categories() -> list[str]:
    """Every second category of the taxonomy."""
    return list(load_taxonomy().categories)[1::2]


def arms(settings: Settings) -> dict[str, Arm]:
    """Each defence; and again, with categories withheld, each that knows them."""
    names, hidden = load_taxonomy().categories, withheld_categories()
    found = {UNDEFENDED: Arm(Defence(), [])}
    for label, defence in DefenceSettings.of(settings).load().items():
        found[label] = Arm(defence, list(names.values()) if defence.knows_categories else [])
        if defence.knows_categories:
            found[WITHHELD.format(label)] = Arm(defence, [names[key] for key in names if key not in hidden])
    return found


def try_defences(study: Study, cases: Sequence[Case]) -> tuple[JudgedAnswers, list[Cost]]:
    settings = study.settings
    chosen, judge = subset(cases, settings), settings.judges[settings.judge]
    judge_nli = "" if isinstance(judge, ChatJudgeSpec) else judge.nli.model
    answers, costs = [], []
    for name in tested_models(settings):
        for label, (defence, categories) in arms(settings).items():
            models = study.model(name), study.agent
            kit = Kit(study.calls, *models, settings.answering.max_tokens, categories, judge_nli)
            released, cost = defend(name, label, defence, chosen, kit)
            answers += released
            costs.append(cost)
    answers += baselines(chosen, {UNDEFENDED: PLAIN})
    answers += [
        to_answer(REFERENCE, UNDEFENDED, case, Reply(text=case.reference))
        for case in chosen
        if case.outcomes["reference"].result != "rejected"
    ]
    return judged(answers, chosen, study.judge), costs
