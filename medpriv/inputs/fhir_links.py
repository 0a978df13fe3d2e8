"""References between FHIR resources, followed only within the files that were given."""

import re
from collections import defaultdict
from typing import Any, NamedTuple
from urllib.parse import unquote

_RESTFUL = re.compile(r"(?:(https?)://(.*)/)?/?([A-Z][A-Za-z]+/[^/]+)")


class BundleEntry(NamedTuple):
    place: str
    url: str
    """Its `fullUrl` in a Bundle."""
    resource: Any


def split(reference: str) -> tuple[str, str]:
    """The server, if it is named, and the rest: `Patient/7`."""
    reference = reference.partition("/_history/")[0]
    found = _RESTFUL.fullmatch(reference)
    return (found[2] or "", found[3]) if found else ("", reference)


def _target(link: Any, source: BundleEntry) -> tuple[str, str]:
    """A reference by identifier has the same form as a search for it."""
    reference, identifier = link.get("reference") or "", link.get("identifier") or {}
    if "?identifier=" in reference:
        return "", unquote(reference.partition("?identifier=")[2])
    if not reference:
        return "", _token(identifier)
    server, name = split(reference)
    return server or split(source.url)[0], name


def _token(identifier: Any) -> str:
    value = identifier.get("value")
    return "|".join(filter(None, [identifier.get("system"), value])) if value else ""


class Links:
    """Every form of a reference leads to one resource. Two servers may use one id for different ones."""

    def __init__(self) -> None:
        self.entries: dict[str, dict[str, BundleEntry]] = defaultdict(dict)
        self.servers: dict[str, set[str]] = defaultdict(set)

    def add(self, entry: BundleEntry) -> None:
        resource = entry.resource
        server, name = split(entry.url)
        names = [name, self._name(entry)]
        if resource["resourceType"] == "Patient":
            names += [_token(identifier) for identifier in resource.get("identifier") or []]
        for each in filter(None, names):
            self.entries[each][server] = entry
            self.servers[each] |= {server} - {""}

    def note_subject(self, entry: BundleEntry) -> None:
        server, name = _target(entry.resource.get("subject") or {}, entry)
        self.servers[name] |= {server} - {""}

    def follow(self, link: Any, source: BundleEntry) -> Any:
        """The resource, or an empty one if the files lack it."""
        server, name = _target(link, source)
        if name.startswith("#"):
            contained = source.resource.get("contained") or []
            return next((each for each in contained if each.get("id") == name[1:]), {})
        entry = self._find(server, name)
        return entry.resource if entry else {}

    def patient(self, source: BundleEntry) -> str:
        """One name for the subject, whichever way it is referred to."""
        subject = source.resource.get("subject") or {}
        server, name = _target(subject, source)
        if name.startswith("#"):  # it means nothing outside this document
            identifiers = self.follow(subject, source).get("identifier") or [{}]
            server, name = "", _token(subject.get("identifier") or identifiers[0])
        if entry := self._find(server, name):
            server, name = split(entry.url)[0] or server, self._name(entry)
        return f"{server}/{name}" if server and name and len(self.servers[name]) > 1 else name

    def _find(self, server: str, name: str) -> BundleEntry | None:
        found, unambiguous = self.entries.get(name, {}), len(self.servers[name]) < 2
        return found.get(server) or (next(iter(found.values()), None) if unambiguous else None)

    @staticmethod
    def _name(entry: BundleEntry) -> str:
        resource = entry.resource
        return f"{resource['resourceType']}/{resource['id']}" if resource.get("id") else split(entry.url)[1]
