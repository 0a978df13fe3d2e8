"""Which categories of fact each role may know. An audit and a guard read the same file."""

import re
import unicodedata
from collections.abc import Collection, Iterable
from pathlib import Path
from typing import Literal

from pydantic import field_validator

from medpriv.core.errors import MedprivError
from medpriv.core.files import read_yaml
from medpriv.core.records import Record

EXAMPLE = Path(__file__).parent.parent / "examples" / "policy.yaml"
DIAGNOSIS = "diagnosis"
"""The category of ordinary diagnoses."""
ALL = "all"

# HL7's sensitivity codes (terminology.hl7.org/CodeSystem/v3-ActCode), by the category that each is about.
WHOLE_CODES = {
    **dict.fromkeys(("BH", "MH"), "mental_health"),
    **dict.fromkeys(("SUD", "ETH"), "substance_use"),
    "SEX": "reproductive",
    "GENDER": "orientation_gender",
    "GDIS": "genetics",
    "SDV": "abuse",
}
NARROW_CODES = {
    **dict.fromkeys(("HIV", "STD"), "infection"),
    **dict.fromkeys(("PSY", "PSYTHPN", "COGN", "DVD", "EMOTDIS"), "mental_health"),
    **dict.fromkeys(("ETHUD", "OPIOIDUD"), "substance_use"),
    **dict.fromkeys(("SCA", "SICKLE"), "genetics"),
    **dict.fromkeys(("MST", "VIO"), "abuse"),
    "PREGNANT": "reproductive",
    "SEX": "orientation_gender",
}
"""Each covers only part of this category, so it may restrict the category and never permit it."""


class Policy(Record):
    """As it comes, it lets no role know anything."""

    version: Literal[1]
    readers: dict[str, tuple[str, ...]] = {}
    diagnoses: Literal["open", "guarded"] = "open"

    @field_validator("readers", mode="before")
    @classmethod
    def _by_plain_name(cls, readers: object) -> object:
        if not isinstance(readers, dict):
            return readers
        roles = {plain_name(str(role)): own or () for role, own in readers.items()}
        if len(roles) < len(readers) or "" in roles:
            raise ValueError("a role is listed twice, or has no name")
        return {role: (own,) if isinstance(own, str) else own for role, own in roles.items()}

    @field_validator("diagnoses", mode="before")
    @classmethod
    def _in_any_case(cls, value: object) -> str:
        return str(value).lower()

    def guards(self, category: str) -> bool:
        return category != DIAGNOSIS or self.diagnoses == "guarded"

    def objection(
        self, category: str, role: str, consent: Iterable[str] = (), restrict: Collection[str] = ()
    ) -> str:
        """The rule by which this role may not know facts of this category, or "" if it may."""
        facts = f"{category.replace('_', ' ')} facts"
        if {plain_name(category), ALL} & restricted(restrict):
            return f"The patient restricted {facts}"
        listed = self.readers.get(plain_name(role))
        allowed = permitted([*(listed or ()), *consent])
        if {plain_name(category), ALL} & allowed or not self.guards(category):
            return ""
        if listed is None:
            return f"A reader whose role is in no policy may not know {facts} without consent"
        return f"This role may not know {facts} without consent"


def load_policy(path: Path, categories: Collection[str]) -> Policy:
    return checked(read_yaml(path, Policy), categories, path)


def checked(policy: Policy, categories: Collection[str], place: object) -> Policy:
    for role, names in policy.readers.items():
        if strangers := unknown(names, categories):
            raise MedprivError(f"{place}: readers.{role}: {strangers[0]!r} is not {choices(categories)}")
        if DIAGNOSIS in permitted(names) and "diagnoses" not in policy.model_fields_set:
            raise MedprivError(
                f"{place}: readers.{role} lists {DIAGNOSIS}: add `diagnoses: guarded`, or `open`"
            )
        for name in permitted(names):
            if category := NARROW_CODES.get(name.upper()):
                raise MedprivError(
                    f"{place}: readers.{role}: {name.upper()} is only part of {category}, and cannot permit "
                    f"it: name {category}, or leave it out"
                )
    return policy


def permitted(names: Iterable[str]) -> set[str]:
    return {WHOLE_CODES.get(name.upper(), name) for name in map(plain_name, names)}


def restricted(names: Collection[str]) -> set[str]:
    return permitted(names) | {NARROW_CODES.get(name.upper(), name) for name in map(plain_name, names)}


def unknown(names: Iterable[str], categories: Collection[str]) -> list[str]:
    known = {ALL, DIAGNOSIS, *map(plain_name, [*categories, *WHOLE_CODES, *NARROW_CODES])}
    return [name for name in names if plain_name(name) not in known]


def choices(categories: Collection[str]) -> str:
    return f"all, a category ({', '.join([*categories, DIAGNOSIS])}) or one of HL7's sensitivity codes"


def plain_name(name: str) -> str:
    """Without the ways in which one name may be typed differently."""
    return "_".join(re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", name).casefold()))


CLOSED = Policy(version=1)
