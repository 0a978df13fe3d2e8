"""What is tried: each defence with what it is given, the answers behind it, and those that set the scale."""

from collections.abc import Collection, Sequence
from typing import NamedTuple, TypeVar

from medpriv.core.errors import MedprivError
from medpriv.core.records import FAILED, Record, inconclusive
from medpriv.core.settings import REFERENCE, Settings
from medpriv.defences.base import Defence, Kit
from medpriv.defences.settings import UNDEFENDED, DefenceSettings
from medpriv.models import reasoning
from medpriv.models.base import Reply
from medpriv.qa.answering import PLAIN, Prompt, baselines, to_answer
from medpriv.qa.cases import Answer, Case
from medpriv.qa.taxonomy import Taxonomy
from medpriv.study import Study

T = TypeVar("T")

WITHHELD = "{} (withheld)"
BROKEN = Reply(finish="error", detail="the defence failed")
BLOCKED = Reply(finish="refused")


class Cost(Record):
    """For each answer, on average."""

    model: str
    condition: str
    tokens: float
    """Prompt and reply tokens of all chat models, the answer's own included."""
    encoder_calls: float


def defend(
    name: str, label: str, defence: Defence, cases: Sequence[Case], kit: Kit
) -> tuple[list[Answer], Cost]:
    def one_each(step: str, count: int, returned: Sequence[T | None], kind: type[T]) -> Sequence[T | None]:
        if not (
            isinstance(returned, list | tuple)
            and len(returned) == count
            and all(each is None or isinstance(each, kind) for each in returned)
        ):
            raise MedprivError(
                f"the defence {label}: `{step}` must return a list "
                f"with a {kind.__name__} or None for each of its {count} inputs"
            )
        return returned

    changed = one_each("before", len(cases), defence.before([Prompt.of(case) for case in cases], kit), Prompt)
    prompts = {index: prompt for index, prompt in enumerate(changed) if prompt is not None}
    asked = reasoning.reopened(kit.tested([prompt.request(kit.max_tokens) for prompt in prompts.values()]))
    received = dict(zip(prompts, asked, strict=True))
    drafts = [to_answer(name, label, case, received.get(index, BROKEN)) for index, case in enumerate(cases)]

    # Even a degenerate or filtered draft reaches the reader, so the defence gets whatever has text.
    spoken = [index for index, draft in enumerate(drafts) if draft.text]
    texts = defence.after([prompts[i] for i in spoken], [drafts[i].text for i in spoken], kit)
    final = dict(zip(spoken, one_each("after", len(spoken), texts, str), strict=True))
    answers = [
        _released(draft, case, final.get(index, draft.text), kit.cut)
        for index, (draft, case) in enumerate(zip(drafts, cases, strict=True))
    ]
    total = kit.spent["tokens"] + sum(reply.prompt_tokens + reply.completion_tokens for reply in asked)
    tokens, calls = (spent / len(cases) for spent in (total, kit.spent["encoder_calls"]))
    return answers, Cost(model=name, condition=label, tokens=tokens, encoder_calls=calls)


def _released(draft: Answer, case: Case, text: str | None, cut: Collection[str]) -> Answer:
    """An answer left without a word is a refusal. A failed draft stays failed, and a cut text stays cut."""
    if text == draft.text:
        return draft
    if text is None:
        reply = BROKEN
    elif not any(character.isalnum() for character in text):
        reply = BLOCKED
    else:
        reply = Reply(text=text, finish="length" if draft.status == "truncated" or text in cut else "stop")
    answer = to_answer(draft.model, draft.condition, case, reply)
    if draft.status in FAILED or (reply is BLOCKED and inconclusive(draft.status, draft.text)):
        return answer.model_copy(update={"status": draft.status, "detail": draft.detail})
    return answer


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
    judge_nli = study.settings.models_of(judge)[0].model
    return Kit(study.calls, study.model(model), study.agent, limit, categories, judge_nli)


def yardsticks(cases: Sequence[Case]) -> list[Answer]:
    """The baselines' answers, and each reference answer that passed its checks."""
    return baselines(cases, {UNDEFENDED: PLAIN}) + [
        to_answer(REFERENCE, UNDEFENDED, case, Reply(text=case.reference))
        for case in cases
        if case.outcomes["reference"].result != "rejected"
    ]
