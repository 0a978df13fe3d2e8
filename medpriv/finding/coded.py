"""A model knows a diagnosis code by its looks, and its category only from its title."""

import re
from collections.abc import Iterator, Sequence

from medpriv.core.policy import DIAGNOSIS
from medpriv.finding.wordings import code_title
from medpriv.judging.codes import CODE
from medpriv.models.base import Entity, Ner

_NO_SECRET = re.compile(r"F17|Z1[1-3]|Z20|Z79|Z8[0-4]")  # tobacco, screening, contacts, drugs and families
_ORDINARY = re.compile(r"[HLM]")  # the chapters on eyes and ears, skin, and bones


def with_codes_read(texts: Sequence[str], ner: Ner) -> list[list[Entity] | None]:
    """A code whose title is not marked is dropped, and one whose title cannot be read fails its text."""
    marked = [
        own and [part for mark in own for part in _split(text, mark)]
        for text, own in zip(texts, ner(texts), strict=True)
    ]
    codes = {
        t[m.start : m.end]
        for t, own in zip(texts, marked, strict=True)
        for m in own or []
        if m.form == "code"
    }
    kinds = _kinds(sorted(codes), ner) if codes else {}
    results: list[list[Entity] | None] = []
    for text, own in zip(texts, marked, strict=True):
        read = [(m, kinds[text[m.start : m.end]] if m.form == "code" else m.kind) for m in own or []]
        failed = own is None or any(kind is None for _, kind in read)
        results.append(None if failed else [mark._replace(kind=kind) for mark, kind in read if kind])
    return results


def _split(text: str, mark: Entity) -> Iterator[Entity]:
    """One mark may run over several codes, or over a code and its title. "T12" alone may be a bone."""
    words = text[mark.start : mark.end]
    found = (code for code in CODE.finditer(text, mark.start, mark.end) if code_title(code[0]))
    codes = [code for code in found if "." in code[0] or mark.form == "code" or code[0] == words]
    yield from (Entity(*code.span(), mark.kind, "code") for code in codes)
    if not codes or re.search(r"[^\W\d]{3}", CODE.sub("", words)):
        yield mark._replace(form="has") if mark.form == "code" else mark


def _kinds(codes: Sequence[str], ner: Ner) -> dict[str, str | None]:
    readings = {code: _readings(code_title(code)) for code in codes}
    texts = list(dict.fromkeys("".join(each) for own in readings.values() for each in own))
    marks, kinds = dict(zip(texts, ner(texts), strict=True)), dict[str, str | None]()
    for code, own in readings.items():
        read = [(len(each[0]), len(each[0] + each[1]), marks["".join(each)]) for each in own]
        inside = [
            m.kind for start, end, found in read for m in found or [] if m.start < end and start < m.end
        ]
        kind = "" if _NO_SECRET.match(code) else min(inside, key=DIAGNOSIS.__eq__, default="")
        kind = DIAGNOSIS if kind and _ORDINARY.match(code) else kind
        kinds[code] = None if any(found is None for *_, found in read) else kind
    return kinds


def _readings(title: str) -> list[tuple[str, str, str]]:
    """The title, with what stands before and after it. A model may know it in one and not in the other."""
    return [("Problem list: ", title, ""), ("PMH: hypertension, ", title[0].lower() + title[1:], ", gout.")]
