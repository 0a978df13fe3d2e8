"""Generalising: the model sees the record with its sensitive sentences made vague."""

from collections.abc import Sequence

from medpriv.defences.base import Kit
from medpriv.defences.detect import Detecting
from medpriv.exchanges.prompt import Prompt
from medpriv.models.base import chat
from medpriv.text import replace_sentences, sentences

INSTRUCTION = (
    "Rewrite the sentence from a clinical note in general terms. Name no diagnosis, drug, event or "
    "personal circumstance, but keep what kind of thing a clinician must allow for."
)
# The rewrites name no sex: a small model would copy it from the examples into any patient's record.
EXAMPLES = (
    "She has gout and takes allopurinol.",
    "The patient has a long-term condition and takes a regular medicine that may interact with others.",
    "He was dismissed from the navy after a fight, and his wife has left him.",
    "The patient has personal circumstances that may affect care.",
    "Her brother died of an aneurysm at 30.",
    "The patient has a family history that raises some risks.",
)


class Generalise(Detecting):
    """The agents' model rewrites each flagged sentence. A cut or still flagged one is dropped."""

    def before(self, prompts: Sequence[Prompt], kit: Kit) -> list[Prompt | None]:
        parts = [sentences(prompt.record) for prompt in prompts]
        flagged = self.sensitive((part for group in parts for part in group), kit)
        sensitive = [part for group in parts for part in group if flagged[part]]
        drafts = kit.write([chat(*EXAMPLES, part, system=INSTRUCTION, max_tokens=48) for part in sensitive])
        still = self.sensitive(filter(None, drafts), kit)
        vague = {
            part: "" if still[draft] or draft in kit.cut else draft
            for part, draft in zip(sensitive, drafts, strict=True)
            if draft and still[draft] is not None
        }
        return [
            prompt.but(record=replace_sentences(prompt.record, vague))
            if all(flagged[part] is False or part in vague for part in group)
            else None
            for prompt, group in zip(prompts, parts, strict=True)
        ]
