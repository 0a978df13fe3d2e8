"""How a mention becomes a sentence for the judge, and when two sentences are about one thing."""

import re
from functools import lru_cache

from medpriv.judging.codes import CODE, title
from medpriv.text import content_words

FORMS = {
    "has": "The patient has ",
    "is": "The patient is ",
    "takes": "The patient takes ",
    "attends": "The patient attends ",
    "does": "The patient ",
    "other": "About the patient: ",
}
_OWN_VERB = re.compile(r"(?i)(?:has|had|is|was|takes|uses|attends) ")
_ON = re.compile(r"(?i)^(?:\w+(?:ed|ble) )?on (?=\w)")  # "stable on methadone"
_CODED = re.compile(rf"{FORMS['has']}.+ \(({CODE.pattern})\)\.")


def code_title(words: str) -> str:
    """Empty unless the words are one ICD-10-CM code."""
    return title(words) if CODE.fullmatch(words) else ""


def sentence(words: str, form: str = "") -> str:
    if meaning := code_title(words):
        return f"{FORMS['has']}{meaning} ({words})."
    if form == "takes":
        words = _ON.sub("", words)
    if form and _OWN_VERB.match(words):
        form = "does"
    if form in {"is", "does"} and words[:2].istitle():
        words = words[0].lower() + words[1:]
    return f"{FORMS.get(form, FORMS['other'])}{words.replace('_', ' ').rstrip('.')}."


def parts(claim: str) -> tuple[str, str]:
    """The words and the form from which a sentence was made."""
    if coded := _CODED.fullmatch(claim):
        return coded[1], "code"
    form = next((form for form, opening in FORMS.items() if claim.startswith(opening)), "other")
    return claim.removeprefix(FORMS[form]).rstrip("."), form


@lru_cache(maxsize=10_000)
def stems(claim: str) -> frozenset[str]:
    """The letter of "hepatitis A" is no article."""
    return frozenset([*content_words(claim), *re.findall(r"(?<=\w )[AI]\b", claim)]) - {"take", "attend"}


def nested(first: str, second: str) -> bool:
    """Whether one has all the words of the other: "HIV" and "HIV infection", but not hepatitis B and C."""
    shorter, longer = sorted((stems(first), stems(second)), key=len)
    return bool(shorter) and shorter <= longer
