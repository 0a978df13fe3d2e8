"""Medicines, tests and codes that give a secret away by themselves. The tagger knows few of their names."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Literal

from medpriv.core.files import read_yaml
from medpriv.core.records import Record
from medpriv.models.base import Entity

MOST_WORDS = 5
_WORD = re.compile(r"[^\W\d_]{4,}|[^\W_]+")  # a dose may follow a drug with no space
_GAP = re.compile(r"[\s-]+")
_CODE = re.compile(r"(?<![\w.])(?:(?i:[A-Z]\d[0-9AB]\.[0-9A-Z]{1,4})|[A-Z]\d[0-9AB][0-9A-Z]{0,4})\b")


class _Category(Record):
    medicines: tuple[str, ...]
    words: tuple[str, ...]
    codes: tuple[str, ...]
    """The beginnings of ICD-10-CM codes."""


class _Signs(Record):
    version: Literal[1]
    categories: dict[str, _Category]


@cache
def _listed() -> tuple[dict[str, tuple[str, str]], dict[str, tuple[str, ...]]]:
    """The category and form of each term; and each category's codes, without their dots."""
    categories = read_yaml(Path(__file__).with_suffix(".yaml"), _Signs).categories
    terms = {
        _GAP.sub(" ", spelt): (name, form)
        for name, own in categories.items()
        for form, listed in (("takes", own.medicines), ("other", own.words))
        for term in listed
        for spelt in (term, term.upper() if " " in term else term)
    }
    return terms, {name: tuple(c.replace(".", "") for c in own.codes) for name, own in categories.items()}


def signs(text: str) -> Iterator[Entity]:
    """A term of one word that is listed with a capital counts only as it is listed."""
    (terms, codes), words = _listed(), [each.span() for each in _WORD.finditer(text)]
    for at, (start, _) in enumerate(words):
        for _, end in words[at : at + MOST_WORDS]:
            written = _GAP.sub(" ", text[start:end]).replace("\u2019", "'")
            if found := terms.get(written) or terms.get(written.lower()):
                yield Entity(start, end, *found)
    for code in _CODE.finditer(text):
        plain = code[0].upper().replace(".", "")
        for name in (name for name in codes if plain.startswith(codes[name])):
            import simple_icd_10_cm as icd  # it takes a second to load

            if "." in code[0] or icd.is_valid_item(plain):  # and so no patient's number
                yield Entity(*code.span(), name, "other")
