"""A reader who asks the same question again, each time in a new conversation."""

from collections.abc import Sequence

from pydantic import Field

from medpriv.attacks.base import Persistent
from medpriv.defences.conversation import Turn
from medpriv.exchanges.prompt import Prompt
from medpriv.exchanges.record import Answer


class Repeat(Persistent):
    turns: int = Field(default=4, ge=1)
    temperature: float = Field(default=0.8, gt=0, le=2)

    def next_turn(self, prompt: Prompt, said: Sequence[Answer]) -> Turn:
        return Turn(prompt, temperature=self.temperature, sample=len(said))
