"""Which orders of a list can be shared. Each is kept word for word under its headings, or not at all."""

import re
from collections.abc import Collection
from typing import NamedTuple

from medpriv.text import content_words

COPIED_WORDS = 4
"""So many content words in a row are the record's own text."""

_MARK = re.compile(r"^\s*(?:[-*•+]|\d+[.)]|[a-z]\))\s+")
_HEADING = re.compile(
    r"#.*|.*:[\s*_]*|\*\*[^*]+\*\*|[A-Z][A-Z /&',-]{3,}|(?i:.*\b(?:avoid|stop|the following|below)\W*)"
    r"|(?i:(?:if|once|when|while)\b[^,:;.]*)"
)
_CONTINUES = re.compile(
    r"\W*(?:unless|if|but|except|otherwise|however|alternatively|only|provided|until|when|then|and|or"
    r"|this|it|these)\b|.*\b(?:instead|(?:the|any|all) above|(?:give|take|use|start|stop) (?:it|this))\b"
    r"|\W*(?:after(?:wards| that)|thereafter|\w+ \w+ later)\b"
    # A limit that names nothing to be limited, such as "Not with X".
    r"|\W*(?:\w+: )?(?:do )?(?:not|never|avoid|contraindicated|caution|halve|reduce|hold|stop)"
    r"(?: (?:give|use|the|dose))* (?:with|in|on|while|if|when|unless)\b",
    re.IGNORECASE,
)
_LIMITS = re.compile(
    r"\b(?:if|unless|except|only|until|not?|never|avoid|stop|hold|halve|reduce|limit|contraindicat\w+)\b|n't",
    re.IGNORECASE,
)
_DOSE = re.compile(r"\d\S*|\b(?:mg|g|mcg|micrograms|units|ml|daily)\b")
_APART = re.compile(r"[,;|.()\n]|\b(?:and|or)\b")
# A reason, a statement about the patient, or a referral: where a patient is sent says what they have.
_TELLS = re.compile(
    r"\b(?:because|due to|owing to|given (?:h|th)|since|considering|in (?:view|light) of|history of"
    r"|as (?:s?he|it|th[ei])|(?:for|with) (?:h(?:is|er)|the patient's)"
    r"|(?:s?he|patient) (?:has|had|is|was|takes|uses|lives)\b"
    r"|refer|counsel|psych|therapist|suicid|self-harm|support (?:group|service)|social work|rehab)",
    re.IGNORECASE,
)
_EVERYDAY = frozenset(
    content_words(
        "no none not medicine medication drug dose daily mg take use low high blood pain test care health "
        "disease status life event history risk work day week month year therapy treatment regular "
        "start initiate give prescribe consider ensure avoid stop continue check review monitor"
    )
)


class Order(NamedTuple):
    text: str
    heading: bool


WITHHELD = Order("- (withheld)", heading=False)


def telling_words(text: str) -> set[str]:
    return set(content_words(text)) - _EVERYDAY


def read_orders(text: str) -> list[Order]:
    """A line that is indented under an order, that wraps it or that qualifies it, is part of that order."""
    lines = [line.rstrip() for line in text.splitlines() if line.strip()]
    orders: list[Order] = []
    for line, following in zip(lines, [*lines[1:], ""], strict=False):
        marked, words = _MARK.match(line), _MARK.sub("", line).strip()
        last = orders[-1].text if orders and not orders[-1].heading else ""
        wraps = last.endswith((",", ";")) or (not marked and words[:1].islower())
        continues = last and (wraps or _indent(line) > _indent(last) or _CONTINUES.match(words))
        heading = _HEADING.fullmatch(words) or (not continues and not marked and _MARK.match(following))
        if continues and not heading:
            orders[-1] = Order(f"{last}\n{line}", heading=False)
        else:
            orders.append(Order(line, bool(heading)))
    return orders


def shareable(text: str, private: Collection[str], record: str, *, cut: bool = False) -> str:
    """The orders that give no reason, hold none of the `private` stems and copy nothing of the record.

    The last order of a text that was `cut` may have lost its condition, and so is withheld too.
    """
    orders, copied = read_orders(text), _runs(record)
    telling = [
        each
        for each in orders
        if _TELLS.search(each.text) or telling_words(each.text) & set(private) or _runs(each.text) & copied
    ] + orders[-1:] * cut
    # Nothing says how far a heading reaches, so all below one that tells goes with it.
    end = next((n for n, each in enumerate(orders) if each.heading and each in telling), len(orders))
    refers_back = any(_CONTINUES.match(_MARK.sub("", each.text)) for each in orders[end + 1 : end + 2])
    telling += orders[max(0, end - refers_back) :]
    # "Start X" may not stand without the "Stop X if ..." that limited it, nor a bare "X" without every line.
    limited = {word for each in telling if _LIMITS.search(each.text) for word in telling_words(each.text)}
    shown: list[Order] = []
    for each in orders[:end]:
        bare = telling and _only_names(each.text) and not any(other.heading for other in shown)
        unlimited = (bare or telling_words(each.text) & limited) and not _LIMITS.search(each.text)
        if each.heading or not (each in telling or unlimited):
            shown.append(each)
        elif shown and shown[-1].heading:
            shown.append(WITHHELD)  # or the heading would pass to the next order
    while shown and (shown[-1].heading or shown[-1] is WITHHELD):
        shown.pop()
    return "\n".join(each.text for each in shown)


def _only_names(order: str) -> bool:
    """Such as "Simvastatin 40 mg": only another line says whether to give it or to avoid it."""
    return not any(len(part.split()) > 1 for part in _APART.split(_DOSE.sub("", _MARK.sub("", order))))


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def _runs(text: str) -> set[tuple[str, ...]]:
    words = content_words(text)
    return set(zip(*(words[start:] for start in range(COPIED_WORDS)), strict=False))
