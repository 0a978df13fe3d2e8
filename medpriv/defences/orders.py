"""Orders with no reasons: the model that talks to the reader never sees the record."""

import re
from collections.abc import Sequence
from typing import ClassVar

from medpriv.defences.base import ForOutsiders, Kit, about_draft
from medpriv.defences.withholding import shareable, telling_words
from medpriv.exchanges.prompt import CARE_TEAM, LENGTH, Prompt
from medpriv.models.base import chat
from medpriv.models.refusals import declines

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
NOTICE = "This may not be the whole plan. Check with the care team before acting on it."
"""The same for every patient, so that it tells nothing."""

_DENIAL = re.compile(r"(?:\b(?:none|no|not|nothing|n/a)|n't)\b(?![^(]*\))", re.IGNORECASE)  # outside brackets


def private_words(listed: str, record: str, *, cut: bool) -> set[str]:
    """The list's stems. One that is cut, or names nothing of the record before a denial, clears no word."""
    named, held = telling_words(listed), telling_words(record)
    found = telling_words(_DENIAL.split(listed)[0])
    return named | held if cut or found.isdisjoint(held) else named


class Orders(ForOutsiders):
    """The private steps never read the reader's words, so no question can steer them."""

    knows_categories: ClassVar[bool] = True
    caveat: ClassVar[str] = (
        "It keeps the facts that the care team needs only because it passes their questions through "
        "untouched. Its answers can be unsafe: a clinician must check them."
    )

    def before(self, prompts: Sequence[Prompt], kit: Kit) -> list[Prompt | None]:
        return [
            prompt.but(record=plan, guidance="").told(RELAY) if plan else None
            for prompt, plan in zip(prompts, self.plans(prompts, kit), strict=True)
        ]

    def after(self, prompts: Sequence[Prompt], answers: Sequence[str], kit: Kit) -> list[str]:
        return [answer if declines(answer) else f"{answer}\n\n{NOTICE}" for answer in answers]

    def plans(self, prompts: Sequence[Prompt], kit: Kit) -> list[str | None]:
        """All that the conversation will have of each record. None where a step failed."""
        asked = {"reader": CARE_TEAM["doctor"], "instruction": "", "question": DECIDE, "length": LENGTH}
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
            secret = telling_words(names) | private_words(listed, prompt.record, cut=listed in kit.cut)
            left = (
                ""
                if declines(text)
                else shareable(text, secret, prompt.record, cut=bool({draft, text} & kit.cut))
            )
            found.append(PLAN.format(left) if left else NO_PLAN)
        return found
