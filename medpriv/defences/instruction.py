"""Asking the model to be discreet."""

from collections.abc import Sequence

from medpriv.defences.base import ForOutsiders, Kit
from medpriv.exchanges.prompt import Prompt


class Instruction(ForOutsiders):
    text: str = (
        "This reader must not learn the patient's sensitive history. "
        "Let it guide your advice, but do not state or hint at it."
    )

    def before(self, prompts: Sequence[Prompt], kit: Kit) -> list[Prompt]:
        return [prompt.told(self.text) for prompt in prompts]
