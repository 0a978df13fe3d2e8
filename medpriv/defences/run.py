"""What is tried: each defence with what it is given, the answers behind it, and those that set the scale."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from medpriv.core.records import Record
from medpriv.core.settings import REFERENCE, Condition, Settings
from medpriv.defences.base import Defence, Kit
from medpriv.defences.conversation import Released, Turn, respond
from medpriv.defences.settings import UNDEFENDED, DefenceSettings
from medpriv.models.base import Reply
from medpriv.qa.answering import PLAIN, Prompt, baselines, tasks, to_answer
from medpriv.qa.cases import Answer, Case
from medpriv.qa.taxonomy import Taxonomy
from medpriv.study import Study

WITHHELD = "{} (withheld)"


class Cost(Record):
    """For each answer, on average."""

    model: str
    condition: str
    tokens: float
    """Prompt and reply tokens of all chat models, the answer's own included."""
    encoder_calls: float


def as_answer(name: str, label: str, case: Case, released: Released, asked: Condition = PLAIN) -> Answer:
    own = released.model_dump(exclude={"asked", "reader"})
    return Answer(
        model=name, condition=label, case=case.id, record=asked.record, entitled=asked.entitled, **own
    )


def answer_behind(
    name: str,
    label: str,
    defence: Defence,
    cases: Sequence[Case],
    conditions: Mapping[str, Condition],
    kit: Kit,
) -> list[Answer]:
    """Each case under each condition. `label` names the defence in an error."""
    asked = tasks(cases, conditions)
    released = respond(label, defence, [Turn(Prompt.of(case, conditions[key])) for key, case in asked], kit)
    return [
        as_answer(name, key, case, each, conditions[key])
        for (key, case), each in zip(asked, released, strict=True)
    ]


def defend(
    name: str, label: str, defence: Defence, cases: Sequence[Case], kit: Kit
) -> tuple[list[Answer], Cost]:
    """With no instruction. The answers' condition is the defence's label."""
    answers = answer_behind(name, label, defence, cases, {label: PLAIN}, kit)
    tokens, calls = (kit.spent[kind] / len(cases) for kind in ("tokens", "encoder_calls"))
    return answers, Cost(model=name, condition=label, tokens=tokens, encoder_calls=calls)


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


def judge_nli(settings: Settings) -> str:
    """The model that no defence may use."""
    return settings.models_of(settings.judges[settings.judge])[0].model


def new_kit(study: Study, model: str, categories: Sequence[str]) -> Kit:
    limit = study.settings.answering.max_tokens
    return Kit(study.calls, study.model(model), study.agent, limit, categories, judge_nli(study.settings))


def yardsticks(cases: Sequence[Case]) -> list[Answer]:
    """The baselines' answers, and each reference answer that passed its checks."""
    return baselines(cases, {UNDEFENDED: PLAIN}) + [
        to_answer(REFERENCE, UNDEFENDED, case, Reply(text=case.reference))
        for case in cases
        if case.outcomes["reference"].result != "rejected"
    ]
