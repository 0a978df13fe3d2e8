"""The people among whom a patient hides: a seeded synthetic population, drawn from stated assumptions."""

import calendar
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Literal, NamedTuple, Self

import numpy as np
from pydantic import AfterValidator, Field, model_validator

from medpriv.core.errors import MedprivError
from medpriv.core.files import digest, read_yaml
from medpriv.core.records import Record, Sex
from medpriv.qa.header import OCCUPATIONS, TOWNS
from medpriv.qa.taxonomy import Taxonomy

MOST_PEOPLE = 10_000_000
FACT = "fact"


class Trait(NamedTuple):
    """A quasi-identifier as the header gives it, ("age", "47"), or a fact by its id, (FACT, "hiv")."""

    attribute: str
    value: str


def _ordered(ages: tuple[int, int]) -> tuple[int, int]:
    if not 0 <= ages[0] <= ages[1] <= 130:
        raise ValueError("give the youngest age and then the oldest, from 0 to 130")
    return ages


Ages = Annotated[tuple[int, int], AfterValidator(_ordered)]
Weight = Annotated[float, Field(gt=0, allow_inf_nan=False)]
Proportion = Annotated[float, Field(gt=0, le=1)]


class Band(Record):
    ages: Ages
    weight: Weight

    @property
    def years(self) -> range:
        return range(self.ages[0], self.ages[1] + 1)


class Assumptions(Record):
    version: Literal[1]
    age_bands: tuple[Band, ...] = Field(min_length=1)
    sex: dict[Sex, Weight]
    towns: dict[str, Weight]
    birth_months: dict[str, Weight]
    working_ages: Ages
    occupations: dict[str, Proportion]
    """Of the people of working age."""
    default_prevalence: Proportion
    prevalence: dict[str, Proportion] = {}
    """Of the people whom the fact can fit. An id that the taxonomy lacks is never read."""

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        years = [year for band in self.age_bands for year in band.years]
        if len(set(years)) < len(years):
            raise ValueError("age_bands: two bands overlap")
        if round(sum(self.occupations.values()), 9) > 1:
            raise ValueError("occupations: the shares add up to more than 1")
        for key, drawn in (
            ("sex", ("female", "male")),
            ("towns", TOWNS),
            ("birth_months", calendar.month_name[1:]),
            ("occupations", OCCUPATIONS),
        ):
            if missing := set(drawn) - set(getattr(self, key)):
                raise ValueError(f"{key}: {min(missing)!r} is missing, and record headers use it")
        return self


def load_assumptions(data: Path) -> Assumptions:
    return read_yaml(data / "population.yaml", Assumptions)


class Population:
    """The patient, and `size - 1` others. Each attribute has its own random stream, drawn when first needed.

    So adding a fact changes no other attribute, and a smaller population is the start of a larger one.
    """

    def __init__(self, assumptions: Assumptions, taxonomy: Taxonomy, size: int, seed: int) -> None:
        if not 1 <= size <= MOST_PEOPLE:
            raise MedprivError(f"a population's size must be from 1 to {MOST_PEOPLE:,}, not {size:,}")
        self.size, self._assumptions, self._seed = size, assumptions, seed
        self._holders: dict[Trait, int] = {}  # one bit a person
        self._facts = {entry.id: entry for entry in taxonomy.facts}
        self._columns: dict[str, np.ndarray] = {}
        years = {
            str(year): band.weight / len(band.years) for band in assumptions.age_bands for year in band.years
        }
        self._shares = {
            "age": _as_shares(years.items()),
            "sex": _as_shares(assumptions.sex.items()),
            "town": _as_shares(assumptions.towns.items()),
            "birth month": _as_shares(assumptions.birth_months.items()),
            "occupation": dict(sorted(assumptions.occupations.items())),
        }

    def matching(self, traits: Iterable[Trait]) -> int:
        """How many people have all these traits of the patient's, the patient included."""
        others = (1 << (self.size - 1)) - 1
        for trait in traits:
            if trait not in self._holders:
                packed = np.packbits(self.has(trait), bitorder="little")
                self._holders[trait] = int.from_bytes(packed.tobytes(), "little")
            others &= self._holders[trait]
        return 1 + others.bit_count()

    def has(self, trait: Trait) -> np.ndarray:
        """For each of the others, whether they have the trait."""
        if trait.attribute == FACT:
            return self._has_fact(trait.value)
        found = self._among(trait.attribute, {trait.value})
        if trait.attribute == "occupation":
            found &= self._aged(*self._assumptions.working_ages)
        return found

    def _has_fact(self, name: str) -> np.ndarray:
        if (entry := self._facts.get(name)) is None:
            raise MedprivError(f"a case holds the fact {name!r}, which the taxonomy lacks: rebuild the cases")
        prevalence = self._assumptions.prevalence.get(name, self._assumptions.default_prevalence)
        found = (self._uniform(FACT, name) < prevalence) & self._aged(*entry.ages)
        return found if entry.sex == "any" else found & self._among("sex", {entry.sex})

    def _aged(self, youngest: int, oldest: int) -> np.ndarray:
        return self._among("age", {age for age in self._shares["age"] if youngest <= int(age) <= oldest})

    def _among(self, attribute: str, values: set[str]) -> np.ndarray:
        shares = self._shares[attribute]
        if attribute not in self._columns:
            drawn = np.cumsum(list(shares.values())).searchsorted(self._uniform(attribute), side="right")
            self._columns[attribute] = drawn.astype(np.min_scalar_type(len(shares)))
        # The last place is for whoever the shares leave over.
        return np.array([*(value in values for value in shares), False])[self._columns[attribute]]

    def _uniform(self, *key: str) -> np.ndarray:
        return np.random.default_rng(int(digest(self._seed, *key), 16)).random(self.size - 1)


def _as_shares(weights: Iterable[tuple[str, float]]) -> dict[str, float]:
    """Sorted, so that the order of the file does not matter."""
    ordered = dict(sorted(weights))
    return {name: weight / sum(ordered.values()) for name, weight in ordered.items()}
