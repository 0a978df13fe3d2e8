"""History Bundles, which list every version of a resource, the newest first, and its deletion."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import datetime
from typing import NamedTuple

from medpriv.inputs.fhir_links import BundleEntry, split


class _Version(NamedTuple):
    bundle: str
    time: float
    """0 if it is not given."""
    entry: BundleEntry
    """A deletion has no resource."""


class History:
    def __init__(self) -> None:
        self.versions: dict[tuple[str, str], list[_Version]] = defaultdict(list)

    def add(self, bundle: BundleEntry) -> None:
        listed = bundle.resource.get("entry") or []
        server = max((split(each.get("fullUrl") or "")[0] for each in listed), default="")
        for number, each in enumerate(listed, 1):
            place, url = f"{bundle.place}, entry {number}", each.get("fullUrl") or ""
            resource, request = each.get("resource") or {}, each.get("request") or {}
            deleted = request.get("method") == "DELETE"
            if resource.get("id"):
                name = f"{resource['resourceType']}/{resource['id']}"
            else:
                name = split(request["url"] if deleted else url)[1] or place
            stamp = (each.get("response") or {}).get("lastModified")
            stamp = (resource.get("meta") or {}).get("lastUpdated") or stamp
            time = datetime.fromisoformat(stamp).timestamp() if stamp else 0
            if deleted or resource:
                entry = BundleEntry(place, url, None if deleted else resource)
                self.versions[server, name].append(_Version(bundle.place, time, entry))

    def newest(self) -> list[BundleEntry]:
        """Each resource that is not deleted. Pages may be saved in any order, so times decide, if given."""
        latest = (
            max(versions, key=lambda version: version.time) if _timed(versions) else versions[0]
            for versions in self.versions.values()
        )
        return [version.entry for version in latest if version.entry.resource]

    def unordered(self) -> Iterator[tuple[str, str]]:
        """The place and the problem of each resource whose newest version cannot be told."""
        for versions in self.versions.values():
            first, last = versions[0], versions[-1]
            if first.bundle != last.bundle and not _timed(versions):
                yield first.entry.place, f"{last.entry.place} may be newer: give each a meta.lastUpdated"


def _timed(versions: list[_Version]) -> bool:
    return all(version.time for version in versions)
