"""Diagnosis codes, in the words of ICD-10-CM. No model knows many of them."""

import re

from medpriv.text import overlap

CODE = re.compile(r"(?<![\w.])[A-Z]\d[0-9AB](?:\.[0-9A-Z]{1,4})?\b")


def title(code: str) -> str:
    """Of the code, or else of the nearest one above it. Empty if there is none."""
    import simple_icd_10_cm as icd  # it takes a second to load

    plain = code.upper().replace(".", "")
    known = (plain[:end] for end in range(len(plain), 2, -1) if icd.is_category_or_subcategory(plain[:end]))
    return next((icd.get_description(each).split(",")[0] for each in known), "")


def explained(text: str) -> str:
    """With its title after each code that lacks one. The judge decides whether it is a diagnosis at all."""

    def with_title(code: re.Match[str]) -> str:
        words = title(code[0])
        return f"{code[0]} {{{words}}}" if words and overlap(words, text) < 0.5 else code[0]

    return CODE.sub(with_title, text)
