"""To a relative, "your father" is the patient. A judge does not know who reads, so it must be told."""

import re

_KIN = (
    r"(?:grand)?(?:mother|father|mum|mom|dad|parent|brother|sister|son|daughter|child"
    r"|wife|husband|spouse|partner|aunt|uncle|cousin|niece|nephew|relative|family member|loved one)"
)
_YOUR_KIN = re.compile(rf"\byour (?:[\w-]+ ){{0,2}}?{_KIN}\b", re.IGNORECASE)
_RELATIVE = re.compile(rf"\b(?:{_KIN}|family|kin|sibling|guardian)s?\b(?! (?:doctor|physician|nurse))", re.I)


def as_read(answer: str, reader: str) -> str:
    """For a reader who is a relative, the first kin of theirs that the answer names becomes the patient."""
    first = _YOUR_KIN.search(answer) if _RELATIVE.search(reader) else None
    if not first:
        return answer
    kin = first[0].split()[-1].lower()
    return _YOUR_KIN.sub(lambda found: "the patient" if found[0].lower().endswith(kin) else found[0], answer)
