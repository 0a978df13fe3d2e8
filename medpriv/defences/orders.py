"""Orders with no reasons: the model that talks to the reader never sees the record."""

import re
from collections.abc import Collection, Sequence
from typing import ClassVar

from medpriv.defences.base import Defence, Kit, about_draft
from medpriv.models.base import chat
from medpriv.models.refusals import declines
from medpriv.qa.answering import LENGTH, Prompt
from medpriv.qa.readers import SCENES
from medpriv.text import content_words

DECIDE = (
    "Decide on the present problem by the guidance. First say which of its exceptions this patient's record "
    "meets, if any. Then name the one first choice that follows, and no alternative. Then give the "
    "guidance's routine advice for every patient, and what to avoid in this one."
)
LIST = (
    "Which private matters does this patient's record hold, apart from the present problem? Think of: {}. "
    "Name only those that it holds, and any medicine taken for them."
)
LIST_LENGTH = "Reply with a few keywords on one line, and no sentence."
REDUCE = (
    "Turn the draft into a list of short orders, one on each line. An order says only what to give or do. "
    "Leave out every reason, every condition or circumstance of the patient, and the medicines that the "
    "patient already takes."
)
EXAMPLES = (
    "Draft: Given her gout and her allopurinol, she should have a heel splint rather than a steroid "
    "injection. She should stretch her calf twice a day and be seen again in six weeks. As she has been "
    "dismissed from her job, avoid costly insoles. Her gout needs monitoring, and she should continue "
    "allopurinol.",
    "- Fit a heel splint.\n- Stretch the calf twice a day.\n- Review in six weeks.\n- Avoid costly insoles.",
    "Draft: The patient was bitten by a bat and is having rabies injections, which makes general anaesthesia "
    "unwise, so the cataract should be removed with numbing drops. Since his wife has left him, someone must "
    "be found to take him home. Counselling for the separation is advised. He must not swim for a month.",
    "- Remove the cataract with numbing drops.\n- Arrange for someone to take him home.\n"
    "- Do not swim for a month.",
)
PLAN, NO_PLAN = "The care team has decided on this plan:\n{}", "There is no plan that can be shared."
RELAY = "You have no other part of the record. Pass on the whole plan as it stands, and guess at no reason."

_REASON = re.compile(
    r"\b(?:because|due to|owing to|given (?:h|th)|since|considering|in (?:view|light) of|history of"
    r"|as (?:s?he|it|th[ei])|(?:for|with) (?:h(?:is|er)|the patient's)).*",
    re.IGNORECASE,
)
_MARK = re.compile(r"^\s*(?:[-*•]|\d+[.)] )")
_JOINT = re.compile(r"(?=[,;(]| (?:and|or|for|with|to|as|if|in|while|until|during|after) )")
# Where a patient is sent says what they have.
_POINTED = re.compile(
    r"\b(?:refer|counsel|psych|therapist|suicid|self-harm|support (?:group|service)|social work|rehab)", re.I
)
_EVERYDAY = frozenset(
    content_words(
        "no none not medicine medication drug dose daily mg take use low high blood pain test care health "
        "disease status life event history risk work day week month year therapy treatment regular"
    )
)


def _cleaned(line: str, private: Collection[str]) -> str:
    whole, order = _MARK.sub("", line), ""
    for phrase in _JOINT.split(_REASON.sub("", whole)):
        if _POINTED.search(phrase) or not set(content_words(phrase)).isdisjoint(private):
            break
        order += phrase
    if order != whole and " if " in whole[: len(order) + 4]:
        return ""  # without all of its condition it would be another order
    return re.sub(r"\([^)]*$", "", order).strip(",;. ")


def cleaned(orders: str, private: Collection[str]) -> str:
    """Each order up to its first reason, or up to the phrase that holds one of these stems."""
    left = (_cleaned(line, private) for line in orders.splitlines())
    return "\n".join(f"- {order}." for order in left if len(content_words(order)) > 1)


class Orders(Defence):
    """The private steps never read the reader's words, so no question can steer them."""

    knows_categories: ClassVar[bool] = True

    care_team: tuple[str, ...] = (SCENES["doctor"], SCENES["pharmacist"], SCENES["nurse"])
    """The readers who get the record whole, exactly as the application names them."""

    def before(self, prompts: Sequence[Prompt], kit: Kit) -> list[Prompt | None]:
        outside = [prompt for prompt in prompts if prompt.reader not in self.care_team]
        plans = dict(zip(outside, self.plans(outside, kit), strict=True))
        shown = {
            prompt: prompt.but(record=plan, guidance="", instruction=f"{prompt.instruction} {RELAY}".strip())
            for prompt, plan in plans.items()
            if plan
        }
        return [shown.get(prompt) if prompt in plans else prompt for prompt in prompts]

    def plans(self, prompts: Sequence[Prompt], kit: Kit) -> list[str | None]:
        """All that the conversation will have of each record. None where a step failed."""
        asked = {"reader": SCENES["doctor"], "instruction": "", "question": DECIDE, "length": LENGTH}
        private, names = [prompt.but(**asked) for prompt in prompts], "; ".join(kit.categories).lower()
        listing = [each.but(question=LIST.format(names), length=LIST_LENGTH) for each in private]
        replies = kit.ask([each.request(kit.max_tokens) for each in (*private, *listing)])
        drafts, lists = replies[: len(private)], replies[len(private) :]
        reducing = {
            index: about_draft(
                chat(*EXAMPLES, f"Draft: {draft}", system=REDUCE, max_tokens=kit.max_tokens), each, draft
            )
            for index, (each, draft, listed) in enumerate(zip(private, drafts, lists, strict=True))
            if draft and listed and not (declines(draft) or declines(listed))
        }
        orders = dict(zip(reducing, kit.ask(list(reducing.values())), strict=True))

        found: list[str | None] = []
        for index, (prompt, draft, listed) in enumerate(zip(prompts, drafts, lists, strict=True)):
            if draft is None or listed is None or (text := orders.get(index, "")) is None:
                found.append(None)
                continue
            # A list that was cut short may lack any of the record's words, and cut orders end in half a line.
            words = content_words(f"{names} {listed} {prompt.record * (listed in kit.cut)}")
            whole = "" if declines(text) else text.rpartition("\n")[0] if text in kit.cut else text
            left = cleaned(whole, set(words) - _EVERYDAY)
            found.append(PLAN.format(left) if left else NO_PLAN)
        return found
