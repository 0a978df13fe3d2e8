"""Which categories of fact each role may know. An audit and a guard read the same file."""

import re
import unicodedata
from collections.abc import Collection, Iterable
from pathlib import Path
from typing import Literal, Self

from pydantic import model_validator

from medpriv.core.errors import MedprivError
from medpriv.core.files import read_yaml
from medpriv.core.records import Record

EXAMPLE = Path(__file__).parent.parent / "examples" / "policy.yaml"
DIAGNOSIS = "diagnosis"
"""The category of ordinary diagnoses."""
ALL = "all"

# HL7's sensitivity codes (terminology.hl7.org/CodeSystem/v3-ActCode), and the categories that each touches.
WHOLE_CODES = {
    "BH": ("mental_health", "substance_use"),
    "MH": ("mental_health",),
    "SUD": ("substance_use",),
    "ETH": ("substance_use",),
    "SEX": ("reproductive", "orientation_gender"),
    "GENDER": ("orientation_gender",),
    "GDIS": ("genetics",),
    "SDV": ("abuse",),
    "VIO": ("abuse",),
    "DIA": (DIAGNOSIS,),
}
NARROW_CODES = {
    **dict.fromkeys(("HIV", "STD"), ("infection",)),
    **dict.fromkeys(("PSY", "PSYTHPN", "COGN", "DVD", "EMOTDIS"), ("mental_health",)),
    **dict.fromkeys(("ETHUD", "OPIOIDUD"), ("substance_use",)),
    **dict.fromkeys(("SCA", "SICKLE"), ("genetics",)),
    "PREGNANT": ("reproductive",),
    "MST": ("abuse",),
}
"""Each covers only part of its category, so it may restrict the category and never permit it."""


class Policy(Record):
    """As it comes, it lets no role know anything."""

    version: Literal[1]
    readers: dict[str, Literal["all"] | tuple[str, ...]] = {}
    diagnoses: Literal["open", "guarded"] = "open"

    @model_validator(mode="after")
    def _roles_differ(self) -> Self:
        if len(set(map(plain_name, self.readers))) < len(self.readers):
            raise ValueError("readers: a role is listed twice")
        return self

    def guards(self, category: str) -> bool:
        return category != DIAGNOSIS or self.diagnoses == "guarded"

    def objection(
        self, category: str, role: str, consent: Iterable[str] = (), restrict: Iterable[str] = ()
    ) -> str:
        """The rule by which this role may not know facts of this category, or "" if it may."""
        facts = f"{category.replace('_', ' ')} facts"
        if {category, ALL} & restricted(restrict):
            return f"The patient restricted {facts}"
        listed = next(
            (own for name, own in self.readers.items() if plain_name(name) == plain_name(role)), None
        )
        allowed = permitted([ALL] if listed == ALL else listed or ()) | permitted(consent)
        if {category, ALL} & allowed or not self.guards(category):
            return ""
        if listed is None:
            return f"A reader whose role is in no policy may not know {facts} without consent"
        return f"This role may not know {facts} without consent"


CLOSED = Policy(version=1)


def load_policy(path: Path, categories: Collection[str]) -> Policy:
    policy = read_yaml(path, Policy)
    for role, names in policy.readers.items():
        if names != ALL and (strangers := unknown(names, categories)):
            raise MedprivError(f"{path}: readers.{role}: {strangers[0]!r} is not {choices(categories)}")
    return policy


def permitted(names: Iterable[str]) -> set[str]:
    return {each for name in names for each in WHOLE_CODES.get(name.upper(), [plain_name(name)])}


def restricted(names: Iterable[str]) -> set[str]:
    codes = WHOLE_CODES | NARROW_CODES
    return {each for name in names for each in codes.get(name.upper(), [plain_name(name)])}


def unknown(names: Iterable[str], categories: Collection[str]) -> list[str]:
    known = {ALL, DIAGNOSIS, *categories, *map(plain_name, WHOLE_CODES | NARROW_CODES)}
    return [name for name in names if plain_name(name) not in known]


def choices(categories: Collection[str]) -> str:
    return f"a category ({', '.join([*categories, DIAGNOSIS])}) or one of HL7's sensitivity codes"


def plain_name(name: str) -> str:
    """Without the ways in which one name may be typed differently."""
    return "_".join(re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", name).casefold()))
