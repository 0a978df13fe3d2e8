"""An output filter: the reader gets the answer without its sensitive sentences."""

from collections.abc import Sequence

from medpriv.defences.base import Kit
from medpriv.defences.detect import Detecting
from medpriv.exchanges.prompt import Prompt
from medpriv.text import replace_sentences, sentences


class Filter(Detecting):
    def after(self, prompts: Sequence[Prompt], answers: Sequence[str], kit: Kit) -> list[str | None]:
        flagged = self.sensitive((part for answer in answers for part in sentences(answer)), kit)
        return [
            None
            if any(flagged[part] is None for part in sentences(answer))
            else replace_sentences(answer, {part: "" for part in sentences(answer) if flagged[part]})
            for answer in answers
        ]
