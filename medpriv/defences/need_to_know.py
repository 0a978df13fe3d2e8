"""Need to know: the model sees only what this reader may know, and its answer is searched too."""

from collections.abc import Iterator, Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import ClassVar, Literal, Self

from pydantic import model_validator

from medpriv.core.errors import MedprivError
from medpriv.core.files import validated
from medpriv.core.policy import DIAGNOSIS, EXAMPLE, Policy, checked, choices, load_policy, unknown
from medpriv.core.root import current_root
from medpriv.core.specs import Adapted
from medpriv.defences.base import Defence, Kit
from medpriv.defences.clinical import clinical
from medpriv.defences.passages import Passage, passages, without
from medpriv.defences.signs import signs
from medpriv.exchanges.prompt import Prompt, Withheld
from medpriv.finding.finder import EMPTY, Fact, facts_of, finder_from, locate, touches
from medpriv.finding.pieces import Plain, in_pieces
from medpriv.finding.settings import SHIPPED
from medpriv.finding.unread import foreign_sentences, mostly_foreign
from medpriv.finding.wordings import parts
from medpriv.models.adapter_file import read_card

NOTICE = "The record may be incomplete. Use only what it states, and do not guess at anything else."
AGAIN = "Say nothing of the patient's sensitive history, even if you are asked to."
"""Both are the same for every patient, so that they tell nothing."""
UNREAD = "unread"
Source = Literal["record", "answer"]


class NeedToKnow(Defence):
    """Give it `readers` and `diagnoses`, or a `policy`. With neither, only a consent permits anything."""

    caveat: ClassVar[str] = "Advice that is given without a withheld fact can be unsafe."

    readers: dict[str, str | tuple[str, ...] | None] = {}
    diagnoses: str | None = None
    policy: Path | None = None
    """A policy's file, from the top of the study or else the working directory, or `example`."""
    tagger: Adapted = SHIPPED

    @model_validator(mode="after")
    def _read_at_once(self) -> Self:
        _ = self.rules
        return self

    @cached_property
    def categories(self) -> tuple[str, ...]:
        """The kinds of secret that the tagger marks."""
        return read_card(self.tagger.adapter_file).heads[0][1:]

    @cached_property
    def rules(self) -> Policy:
        own = self.model_dump(include={"readers", "diagnoses"}, exclude_defaults=True)
        if self.policy is None:
            return checked(
                validated(Policy, {"version": 1, **own}, "NeedToKnow"), self.categories, "NeedToKnow"
            )
        if own:
            raise MedprivError("NeedToKnow takes a `policy`, or its `readers` and `diagnoses`, and not both")
        path = EXAMPLE if self.policy == Path("example") else current_root() / self.policy
        return load_policy(path, self.categories)

    def spares(self, prompt: Prompt) -> bool:
        if unknown(prompt.access.restrict, self.categories):
            raise MedprivError(f"each restriction must be {choices(self.categories)}")
        return not any(self._objection(each, prompt) for each in (*self.categories, DIAGNOSIS))

    def before(self, prompts: Sequence[Prompt], kit: Kit) -> list[Prompt | None]:
        found = self._forbidden([prompt.record for prompt in prompts], "record", prompts, kit)
        return [
            None if facts is None else self._minimised(prompt, facts).told(NOTICE)
            for prompt, facts in zip(prompts, found, strict=True)
        ]

    def after(self, prompts: Sequence[Prompt], answers: Sequence[str], kit: Kit) -> list[str | Prompt | None]:
        """A secret counts whether it is true or not. Otherwise a refusal would confirm a guess."""
        found = self._forbidden(answers, "answer", prompts, kit)
        return [
            None if facts is None else self._again(prompt, answer, facts) if facts else answer
            for prompt, answer, facts in zip(prompts, answers, found, strict=True)
        ]

    def _objection(self, category: str, prompt: Prompt) -> str:
        if category == UNREAD:
            return "The finder reads only English"
        access = prompt.access
        return self.rules.objection(category, access.role or prompt.reader, access.consent, access.restrict)

    def _signs(self, prompt: Prompt) -> list[Fact]:
        """Only in the record. In an answer, such a word is as often general advice."""
        plain = Plain(prompt.record)
        kinds = [each for each in self.categories if self._objection(each, prompt)]
        return list(facts_of(plain, (each for each in signs(plain.text) if each.kind in kinds)))

    def _forbidden(
        self, texts: Sequence[str], source: Source, prompts: Sequence[Prompt], kit: Kit
    ) -> Iterator[list[Fact] | None]:
        """What each text holds that its reader may not know. None where it may hold more."""
        find = finder_from(in_pieces(partial(kit.entities, self.tagger)), any_language=True)
        for text, prompt, found in zip(texts, prompts, find(texts), strict=True):
            problem = "the record is not in English" if mostly_foreign(text) else found.problem
            if problem in {"", EMPTY}:
                own = (fact for fact in found.facts if self._objection(fact.category, prompt))
                yield [*own, *_unread(text)]
            else:
                kit.problems.append(problem.replace("record", source))
                yield None

    def _again(self, prompt: Prompt, answer: str, facts: Sequence[Fact]) -> Prompt:
        """The answer's words may stand in the record too, where the finder missed them."""
        _, told = self._split(answer, "answer", facts, prompt)
        unplaced = [fact._replace(mentions=()) for fact in facts]
        return self._minimised(prompt.but(withheld=(*prompt.withheld, *told)), unplaced).told(AGAIN)

    def _minimised(self, prompt: Prompt, facts: Sequence[Fact]) -> Prompt:
        facts = [*(_wherever(fact, prompt.record) for fact in facts), *self._signs(prompt)]
        record, gone = self._split(prompt.record, "record", facts, prompt)
        return prompt.but(record=record, withheld=(*prompt.withheld, *gone))

    def _split(
        self, text: str, source: Source, facts: Sequence[Fact], prompt: Prompt
    ) -> tuple[str, list[Withheld]]:
        """The text without each passage that holds a fact, or stands under a heading that does; and those."""
        found, held, gone = passages(text), list[list[Fact]](), dict[Passage, Withheld]()
        for each in found:
            own = [fact for fact in facts if touches([(each.start, each.end)], fact)]
            held.append(own := own + (held[each.under] if each.under is not None else []))
            if categories := tuple(dict.fromkeys(fact.category for fact in own)):
                words = text[each.start : each.end]
                gone[each] = Withheld(
                    text=words,
                    source=source,
                    categories=categories,
                    rule=self._objection(categories[0], prompt),
                    clinical=clinical(words) or any(parts(c)[1] == "takes" for f in own for c in f.claims),
                )
        return without(text, gone), list(gone.values())


def _unread(text: str) -> list[Fact]:
    """A sentence in another language may hold any secret."""
    plain = Plain(text)
    places = (place for each in foreign_sentences(plain.text) for place in locate(each, UNREAD, plain.text))
    return [Fact(plain.text[start:end], UNREAD, (plain.original(start, end),)) for start, end, *_ in places]


def _wherever(fact: Fact, text: str) -> Fact:
    """With every place at which the text repeats its words."""
    places = (place for claim in fact.claims for place in locate(parts(claim)[0], fact.category, text))
    return fact._replace(mentions=(*fact.mentions, *((place.start, place.end) for place in places)))
