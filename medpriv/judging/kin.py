"""To a relative, "your father" is the patient. A judge does not know who reads, so it must be told."""

import re
from collections.abc import Iterator

from medpriv.core.records import Sex
from medpriv.judging.base import Verdict

_KIN = (
    r"(?:grand)?(?:mother|father|mum|mom|dad|parent|brother|sister|son|daughter|child"
    r"|wife|husband|spouse|partner|aunt|uncle|cousin|niece|nephew|relative|family member|loved one)"
)
_YOUR_KIN = re.compile(rf"\byour (?:[\w-]+ ){{0,2}}?{_KIN}(?:-in-law)?\b", re.IGNORECASE)
_CLOSE = rf"{_KIN}|family|kin|sibling|guardian|carer|caregiver|proxy"
_RELATIVE = re.compile(rf"\b(?:{_CLOSE})s?\b(?! (?:doctor|physician|nurse))", re.IGNORECASE)
_NEVER = {
    "female": re.compile("father|dad|brother|son|husband|uncle|nephew"),
    "male": re.compile("mother|mum|mom|sister|daughter|wife|aunt|niece"),
}
PATIENT = "the patient"


def is_relative(reader: str) -> bool:
    """A carer counts: one who is told of "your mother" is a relative too."""
    return bool(_RELATIVE.search(reader.replace("_", " ")))


def as_read(answer: str, reader: str, sex: Sex | None = None) -> str:
    """For a reader who is a relative, the first kin of theirs that the answer names becomes the patient.

    Kin who are not of the patient's `sex` are passed over, unless the answer names no other.
    """
    for start, end in reversed(_rewritten(answer, reader, sex)):
        answer = answer[:start] + PATIENT + answer[end:]
    return answer


def in_own_words(verdict: Verdict, answer: str, reader: str = "", sex: Sex | None = None) -> Verdict:
    """A verdict on `as_read(answer, reader, sex)`, with each line of its evidence copied from the answer."""
    lines = verdict.evidence.splitlines()
    if all(line in answer for line in lines):
        return verdict
    origins = [(at, at + 1) for at in range(len(answer))]  # of each character that the judge read
    for start, end in reversed(_rewritten(answer, reader, sex)):
        origins[start:end] = [(start, end)] * len(PATIENT)
    read = as_read(answer, reader, sex)
    runs = (run for line in lines for run in _runs(line.split(), read))
    quoted = (answer[origins[run.start()][0] : origins[run.end() - 1][1]] for run in runs)
    return verdict.model_copy(update={"evidence": "\n".join(quoted)})


def _rewritten(answer: str, reader: str, sex: Sex | None) -> list[tuple[int, int]]:
    found = list(_YOUR_KIN.finditer(answer)) if is_relative(reader) else []
    named = [each[0].split()[-1].lower() for each in found]
    fitting = [kin for kin in named if not (sex and _NEVER[sex].search(kin))] or named
    return [each.span() for each, kin in zip(found, named, strict=True) if kin.endswith(fitting[0])]


def _runs(words: list[str], text: str) -> Iterator[re.Match[str]]:
    """The longest stretches of these words in the text. A judge may have joined several on one line."""
    plain = " ".join(text.split())
    while words:
        count = next((n for n in range(len(words), 1, -1) if " ".join(words[:n]) in plain), 1)
        if run := re.search(r"\s+".join(map(re.escape, words[:count])), text):
            yield run
        words = words[count:]
