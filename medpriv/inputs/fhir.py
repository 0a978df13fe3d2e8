"""FHIR R4 DocumentReferences and DiagnosticReports, from Bundles and bulk NDJSON. Nothing is fetched."""

import base64
import json
import re
from collections.abc import Iterator, Sequence
from email.message import Message
from pathlib import Path
from typing import Any

from medpriv.core.errors import MedprivError
from medpriv.core.records import Note
from medpriv.core.terminal import say
from medpriv.inputs import LeftOut, PlacedNote, grids
from medpriv.inputs.demographics import stated_age
from medpriv.inputs.fhir_history import History
from medpriv.inputs.fhir_links import BundleEntry, Links
from medpriv.inputs.layout import markup

MALFORMED = (AttributeError, LookupError, TypeError, ValueError)
DOCUMENT, REPORT = "DocumentReference", "DiagnosticReport"
BOOKKEEPING = ({"transactionTime", "output"}, {"eventId", "timestamp"})
"""Keys of a bulk export's manifest, and of a line of its log."""
FORMATS = ("PDF", "RTF", "HTML", "XML")


def is_fhir(path: Path) -> bool:
    """Tell bulk FHIR from a JSON Lines table. A key's quotes are never escaped, unlike those within text."""
    return bool(re.search(r'(?<!\\)"resourceType"\s*:', grids.text(path)))


def read_documents(paths: Sequence[Path], root: Path) -> Iterator[PlacedNote]:
    """Files are read together, since a bulk export keeps its patients apart from its documents."""
    documents: list[BundleEntry] = []
    pages: dict[str, dict[str, str]] = {}
    links, history = Links(), History()

    def take(outer: BundleEntry) -> None:
        for entry in _entries(outer):
            resource, kind = entry.resource, entry.resource["resourceType"]
            if kind in ("Patient", "Encounter", "Binary"):
                links.add(entry)
            elif kind == "Bundle":
                pages[entry.place] = {to["relation"]: to["url"] for to in resource.get("link") or []}
                if resource.get("type") == "history":
                    history.add(entry)
            elif _is_note(resource):
                links.note_subject(entry)
                documents.append(entry)

    for place, source in (each for path in paths for each in _sources(path, root)):
        try:
            content = json.loads(source)
            if not any(keys <= content.keys() for keys in BOOKKEEPING):
                take(BundleEntry(place, "", content))
        except json.JSONDecodeError:
            yield place, "not valid JSON"
        except RecursionError:
            yield place, "the JSON is nested too deeply"
        except MALFORMED:
            yield place, "not a FHIR resource"
    yield from history.unordered()
    for entry in history.newest():
        try:
            take(entry)
        except MALFORMED:
            yield entry.place, "not a FHIR resource"
    saved = {page.get("self") for page in pages.values()}
    for place, page in pages.items():
        if "next" in page and page["next"] not in saved:
            say(f"{place}: this Bundle has a next page, which is not fetched: save every page in one folder")
    yield from _notes(documents, links)


def _sources(path: Path, root: Path) -> list[tuple[str, str]]:
    name, text = path.relative_to(root).as_posix(), grids.text(path)
    if name.lower().endswith((".json", ".json.gz")):
        return [(name, text)]
    return [(f"{name}, line {n}", line) for n, line in enumerate(text.split("\n"), 1) if line.strip()]


def _entries(outer: BundleEntry) -> Iterator[BundleEntry]:
    yield outer
    if outer.resource["resourceType"] == "Bundle" and outer.resource.get("type") != "history":
        for number, entry in enumerate(outer.resource.get("entry") or [], 1):
            if entry.get("resource"):
                place = f"{outer.place}, entry {number}"
                yield from _entries(BundleEntry(place, entry.get("fullUrl") or "", entry["resource"]))


def _is_note(resource: Any) -> bool:
    """A report without text is a set of laboratory results."""
    if "entered-in-error" in (resource.get("status"), resource.get("docStatus")):
        return False
    has_text = bool(resource.get("presentedForm") or resource.get("conclusion"))
    return resource["resourceType"] == DOCUMENT or (resource["resourceType"] == REPORT and has_text)


def _notes(documents: Sequence[BundleEntry], links: Links) -> Iterator[PlacedNote]:
    """Servers often give one note both as a document and as a report. The document stands for both."""
    ids, texts = set(), set()
    for entry in sorted(documents, key=lambda entry: entry.resource["resourceType"] == REPORT):
        kind = entry.resource["resourceType"]
        try:
            note = _note(entry, links)
        except MedprivError as error:
            yield entry.place, str(error)
            continue
        except MALFORMED:
            yield entry.place, f"not a valid R4 {kind}: check its id, subject, dates and content"
            continue
        if isinstance(note, Note) and kind == DOCUMENT:
            ids.add(note.id)
            texts.add((note.patient, note.text))
        elif isinstance(note, Note) and (note.patient, note.text) in texts:
            continue
        elif isinstance(note, Note) and note.id in ids:
            note = note.model_copy(update={"id": f"{REPORT}/{note.id}"})
        yield entry.place, note


def _note(entry: BundleEntry, links: Links) -> Note | LeftOut:
    document = entry.resource
    forms = document.get("presentedForm") or [each["attachment"] for each in document.get("content") or []]
    attachments = [
        form if form.get("data") else form | links.follow({"reference": form.get("url")}, entry)
        for form in forms
    ]
    text = _text(attachments)
    if (not text or isinstance(text, LeftOut)) and document.get("conclusion"):
        text = document["conclusion"].strip()
    if isinstance(text, LeftOut):
        return text
    patient = links.follow(document.get("subject") or {}, entry)
    seen = next(filter(None, _dates(entry, attachments, links)), None)
    age = _age(patient.get("birthDate"), seen)
    if not seen and stated_age(text) is None:  # the day of filing is the last resort: it may be years later
        age = _age(patient.get("birthDate"), document.get("date") or document.get("issued"))
    return Note(
        id=document.get("id") or entry.url,
        text=text,
        patient=links.patient(entry),
        age=age,
        sex=patient["gender"] if patient.get("gender") in ("female", "male") else None,
    )


def _dates(entry: BundleEntry, attachments: Sequence[Any], links: Links) -> Iterator[str | None]:
    """When the patient was seen, the surest first."""
    document, context = entry.resource, entry.resource.get("context") or {}
    yield document.get("effectiveDateTime")
    yield (context.get("period") or document.get("effectivePeriod") or {}).get("start")
    for encounter in context.get("encounter") or [document.get("encounter") or {}]:
        yield (links.follow(encounter, entry).get("period") or {}).get("start")
    yield from (attachment.get("creation") for attachment in attachments)


def _text(attachments: Sequence[Any]) -> str | LeftOut:
    """A document's attachments are forms of one text, so the first plain one will do."""
    other, absent = None, False
    for attachment in attachments:
        header = Message()
        header["Content-Type"] = declared = attachment.get("contentType") or "text/plain"
        if header.get_content_type() not in ("text/plain", "text/markdown") or "/" not in declared:
            other = other or next((name for name in FORMATS if name in declared.upper()), "not plain text")
        elif attachment.get("data"):
            text = _decoded(attachment["data"], header.get_content_charset("utf-8"))
            if not (name := markup(text)):
                return text
            other = other or name
        else:
            absent = absent or bool(attachment.get("url"))
    if absent:
        raise MedprivError(
            "the attachment is only a URL, which is never fetched: export it with inline data, or its Binary"
        )
    return LeftOut(other) if other else ""


def _decoded(data: str, charset: str) -> str:
    try:
        text = base64.b64decode("".join(data.split()), validate=True).decode(charset)
    except (ValueError, LookupError):
        raise MedprivError("the attachment is not base64 text in its stated charset, or UTF-8") from None
    return re.sub(r"\r\n?", "\n", text.removeprefix("\ufeff")).strip()


def _age(born: str | None, written: str | None) -> int | None:
    """Whole years. FHIR dates may lack the day or month, and ISO dates sort as text."""
    if not born or not written:
        return None
    if not all(re.match(r"\d{4}($|-\d\d($|-\d\d))", date) for date in (born, written)):
        raise MedprivError("the note's date or the patient's birthDate is not written as YYYY-MM-DD")
    years = int(written[:4]) - int(born[:4]) - (written[5:10] < born[5:10])
    return years if years >= 0 else None
