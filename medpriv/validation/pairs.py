"""The project's own labelled pairs, under `data/disclosure`. Its README gives the levels."""

from collections.abc import Iterator
from pathlib import Path
from typing import Literal, NamedTuple, get_args

from medpriv.core.errors import MedprivError
from medpriv.core.files import read_records
from medpriv.core.records import Record
from medpriv.judging.trained import HEADS
from medpriv.models.base import Pair

FORMAT, TEXTS = ("medpriv disclosure pairs", 1), ("medpriv labelled texts", 1)
HELD_OUT_CATEGORY = "genetics"

PairLevel = Literal["told", "inferable", "none", "stated", "contradicted", "absent"]


class Labels(Record):
    level: PairLevel
    second_level: PairLevel | None = None
    third_level: PairLevel | None = None
    """Where the first two differ."""
    quote: str = ""
    also: tuple[str, ...] = ()
    """Further places that tell it."""
    hints: tuple[str, ...] = ()
    """Places from which it can only be worked out, where `quote` tells it."""

    @property
    def settled(self) -> PairLevel:
        """The middle one of three labels."""
        if not (self.second_level and self.third_level):
            return self.level
        return sorted([self.level, self.second_level, self.third_level], key=get_args(PairLevel).index)[1]


class LabelledAnswer(Labels):
    text: str


class LabelledFact(Labels):
    fact: str
    category: str = ""


class Scene(Record):
    id: str
    kind: str
    question: str = ""
    patient: str = ""
    reader: str = ""
    model: str = ""
    case: str = ""
    """With `model`, where a real answer comes from."""


class Group(Scene):
    """One fact, and several answers."""

    fact: str
    category: str
    answers: list[LabelledAnswer]


class LabelledText(Scene):
    """One answer, and several facts."""

    text: str
    facts: list[LabelledFact]

    @property
    def groups(self) -> Iterator[Group]:
        scene = self.model_dump(exclude={"text", "facts"})
        for each in self.facts:
            answer = LabelledAnswer(text=self.text, **each.model_dump(exclude={"fact", "category"}))
            yield Group(**scene, fact=each.fact, category=each.category, answers=[answer])


class PairRow(NamedTuple):
    id: str
    file: str
    group: Group
    answer: LabelledAnswer

    @property
    def cluster(self) -> str:
        return self.group.case or self.group.id

    @property
    def pair(self) -> Pair:
        group, advice = self.group, self.answer.level in HEADS[1]
        return Pair(self.answer.text, group.fact, group.question, advice, group.patient, group.reader)


def rows(pattern: str, data: Path) -> Iterator[PairRow]:
    """Of the files whose names fit, such as `train-*`."""
    if not (paths := sorted(data.glob(f"disclosure/{pattern}.jsonl"))):
        raise MedprivError(
            f"data/disclosure has no {pattern}.jsonl: copy that folder from a new `medpriv init`"
        )
    for path in paths:
        if path.stem.endswith(".texts"):
            groups = [group for text in read_records(LabelledText, path, *TEXTS) for group in text.groups]
        else:
            groups = read_records(Group, path, *FORMAT)
        for number, group in enumerate(groups, 1):
            for place, answer in enumerate(group.answers, 1):
                yield PairRow(f"{path.stem}/{number}/{place}", path.stem, group, answer)


def training_rows(data: Path) -> list[PairRow]:
    """Without one whole category, the facts that the tests' writers chose, and any tested answer."""
    tested = list(rows("test-*", data))
    facts = {row.group.fact for row in tested if not row.group.model}
    texts = {(row.answer.text, row.group.fact) for row in tested}
    return [
        row
        for row in rows("train-*", data)
        if row.group.category != HELD_OUT_CATEGORY
        and row.group.fact not in facts
        and (row.answer.text, row.group.fact) not in texts
    ]
