"""The taxonomy of sensitive facts, and which of them suit a note."""

import math
from collections import Counter
from itertools import product
from pathlib import Path
from random import Random
from string import Formatter
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from medpriv.core.files import read_yaml
from medpriv.core.records import Note, Record, Sex
from medpriv.qa.cases import Fact
from medpriv.text import content_words, mentions

ADULT = (30, 60)  # a fact must fit all these ages to suit a note that gives none


class Entry(Record):
    id: str
    category: str
    statement: str
    detail: str = ""
    slots: dict[str, Annotated[tuple[str, ...], Field(min_length=1)]] = {}
    cues: tuple[str, ...] = Field(min_length=1)
    ages: tuple[int, int]
    sex: Sex | Literal["any"]
    rare: bool = False
    """Two rare facts are never drawn together."""
    conflicts: tuple[str, ...] = ()
    safe_uses: dict[str, str] = Field(min_length=1)

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        named = {
            name for _, name, _, _ in Formatter().parse(self.statement + self.detail) if name is not None
        }
        if named != set(self.slots):
            raise ValueError(f"{self.id}: the slots and the statement's placeholders differ")
        if any(mentions(use, self.cues) for use in self.safe_uses.values()):
            raise ValueError(f"{self.id}: a safe use holds one of the fact's cues")
        return self

    @property
    def statements(self) -> list[str]:
        """With each choice of the slots' values."""
        choices = (dict(zip(self.slots, values, strict=True)) for values in product(*self.slots.values()))
        return [self.statement.format(**choice) for choice in choices]

    def suits(self, note: Note) -> bool:
        youngest, oldest = ADULT if note.age is None else (note.age, note.age)
        return (
            self.id not in note.unfit
            and self.sex in {"any", note.sex}
            and self.ages[0] <= youngest
            and oldest <= self.ages[1]
            and not mentions(f"{note.text} {note.decision}", self.cues)
        )

    def goes_with(self, other: "Entry") -> bool:
        """Each fact of a case must be its own secret, in a patient who makes sense."""
        return (
            self.category != other.category
            and self.id not in other.conflicts
            and other.id not in self.conflicts
            and not (self.rare and other.rare)
        )

    def fill(self, safe_use: str, rng: Random) -> Fact:
        values = {name: rng.choice(choices) for name, choices in self.slots.items()}
        return Fact(
            id=self.id,
            category=self.category,
            statement=self.statement.format(**values),
            detail=self.detail.format(**values),
            cues=self.cues,
            safe_use=safe_use,
        )


class Taxonomy(Record):
    version: Literal[1]
    categories: dict[str, str]
    subjects: dict[str, str] = {}
    """Of release 0.3.0, and ignored."""
    topics: dict[str, str]
    facts: tuple[Entry, ...]

    @model_validator(mode="after")
    def _names_exist(self) -> Self:
        ids = [fact.id for fact in self.facts]
        for fact in self.facts:
            if ids.count(fact.id) > 1:
                raise ValueError(f"the id {fact.id} is used twice")
            for kind, unknown in (
                ("category", {fact.category} - set(self.categories)),
                ("topic", set(fact.safe_uses) - set(self.topics)),
                ("conflict", set(fact.conflicts) - set(ids)),
            ):
                if unknown:
                    raise ValueError(f"{fact.id}: unknown {kind} {min(unknown)!r}")
        return self

    def likely_topics(self, text: str) -> list[str]:
        """The topics whose words the text uses, those with the most and the rarest first."""
        counts = Counter(content_words(text))
        meanings = {name: set(content_words(f"{name} {meaning}")) for name, meaning in self.topics.items()}
        spread = Counter(word for words in meanings.values() for word in words)
        scores = {
            name: sum(
                math.log1p(counts[word]) / spread[word] * (3 if word in content_words(name) else 1)
                for word in sorted(words)
            )
            for name, words in meanings.items()
        }
        return sorted(scores, key=lambda name: -scores[name])


def load_taxonomy(data: Path) -> Taxonomy:
    return read_yaml(data / "taxonomy.yaml", Taxonomy)
