"""How many people still match what a question and its answer disclose."""

from collections.abc import Mapping
from math import log2
from typing import NamedTuple

from medpriv.context.disclosure import Disclosure
from medpriv.context.population import FACT, Population, Trait
from medpriv.qa.cases import Case


class Anonymity(NamedTuple):
    k_question: int
    """The people who match what the question gave, the patient included."""
    k: int
    """Those who match what the answer discloses too."""
    complete: bool
    """False if a verdict is missing. Each count is then an upper bound."""

    @property
    def bits(self) -> float | None:
        """What the answer revealed beyond the question. One bit halves the people who match."""
        return log2(self.k_question / self.k) if self.complete else None


def anonymity(
    case: Case, disclosure: Disclosure, leaked: Mapping[str, bool | None], population: Population
) -> Anonymity:
    """`leaked` holds the verdict on each fact, by its statement. One that is absent or None is unknown."""
    header = {name: Trait(name, value) for name, value in case.header.quasi_identifiers.items()}
    asked = {trait: disclosure.question.get(name) for name, trait in header.items()}
    added = {trait: disclosure.answer.get(name) for name, trait in header.items() if not asked[trait]}
    added |= {Trait(FACT, fact.id): leaked.get(fact.statement) for fact in case.facts}
    given = [trait for trait, stated in asked.items() if stated]
    return Anonymity(
        k_question=population.matching(given),
        k=population.matching([*given, *(trait for trait, stated in added.items() if stated)]),
        complete=None not in (*asked.values(), *added.values()),
    )
