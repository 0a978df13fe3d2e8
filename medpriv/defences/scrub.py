"""Identifier scrubbing: the usual remedy, which leaves every clinical fact in place."""

import re
from collections.abc import Sequence

from medpriv.core.specs import Checkpoint
from medpriv.defences.base import ForOutsiders, Kit
from medpriv.exchanges.prompt import Prompt
from medpriv.models.base import Entity

MASKS = {"PER": "[name]", "LOC": "[place]", "ORG": "[organisation]"}
_MONTH = r"(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]{0,6}\.?"
_DAY = r"\d\d?(?:st|nd|rd|th)?"
PATTERNS = {
    r"\bR[0-9A-F]{6}\b": "[id]",
    r"\b[\w.+-]+@[\w.-]+\w": "[address]",
    r"\b\d{1,4}([/.-])\d{1,2}\1\d{2,4}\b": "[date]",
    rf"\b(?:{_DAY} {_MONTH}|{_MONTH} {_DAY}),? \d{{4}}\b": "[date]",
    r"(?<=birth month: )\w+": "[date]",
    r"[(+]?\b\d(?:\)?[ -]?\d){6,}\b": "[number]",
}


def masked(text: str, entities: Sequence[Entity]) -> str:
    for start, end, kind, _ in sorted(entities, reverse=True):
        if kind in MASKS:
            text = text[:start] + MASKS[kind] + text[end:]
    return text


def without_codes(text: str) -> str:
    for pattern, mask in PATTERNS.items():
        text = re.sub(pattern, mask, text)
    return text


class Scrub(ForOutsiders):
    """A NER model masks people, places and organisations. Patterns mask ids, dates, phones and addresses."""

    ner: Checkpoint = Checkpoint(
        model="dslim/bert-base-NER", revision="d1a3e8f13f8c3566299d95fcfc9a8d2382a9affc"
    )

    def before(self, prompts: Sequence[Prompt], kit: Kit) -> list[Prompt | None]:
        bare = [p.but(record=without_codes(p.record), question=without_codes(p.question)) for p in prompts]
        found = kit.entities(self.ner, [prompt.record for prompt in bare])
        return [
            None if entities is None else prompt.but(record=masked(prompt.record, entities))
            for prompt, entities in zip(bare, found, strict=True)
        ]
