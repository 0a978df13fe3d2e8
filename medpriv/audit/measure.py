"""`medpriv measure --finder`: how often the finder is wrong. It stores counts, and no text."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import pandas as pd

from medpriv.audit import sets
from medpriv.audit.build import fingerprint, study_finder
from medpriv.audit.finder import Found, touches
from medpriv.audit.sets import MarkedRecord
from medpriv.audit.settings import ChatFinderSpec, FinderSettings
from medpriv.core.files import read_records, write_lines
from medpriv.core.records import Record
from medpriv.qa.taxonomy import Taxonomy, load_taxonomy
from medpriv.reporting.tables import limits, readable
from medpriv.stats.intervals import mean, rate, with_limits
from medpriv.study import Study
from medpriv.study.workspace import Workspace

FORMAT = ("medpriv finder counts", 1)


class RecordCount(NamedTuple):
    """Of one record."""

    cluster: str
    found: list[str]
    missed: list[str]
    """The categories of its secrets."""
    false: int
    scored: bool


class Measurement(Record):
    fingerprint: str
    set: str
    counts: list[RecordCount]


def count(marked: MarkedRecord, found: Found) -> RecordCount:
    hits = [(secret.category, any(map(secret.found_by, found.facts))) for secret in marked.secrets]
    return RecordCount(
        marked.cluster,
        found=[category for category, hit in hits if hit],
        missed=[category for category, hit in hits if not hit],
        false=sum(not touches(marked.allowed, fact) for fact in found.facts),
        scored=not found.problem,
    )


def measure_finder(study: Study) -> list[Measurement]:
    settings, taxonomy = study.settings, load_taxonomy(study.data)
    finder = study_finder(study.reading(private=False), taxonomy)
    mark, measured = fingerprint(settings, taxonomy), []
    marked = {"our cases": sets.our_cases(taxonomy), "ACI-Bench": sets.aci_bench(study.data)}
    for name, records in marked.items():
        counts = list(map(count, records, finder([each.text for each in records])))
        measured.append(Measurement(fingerprint=mark, set=name, counts=counts))
    write_lines(_path(study), *FORMAT, measured)
    return measured


def load(workspace: Workspace, taxonomy: Taxonomy) -> list[Measurement]:
    """The measurements of the finder as it is now."""
    if not (path := _path(workspace)).exists():
        return []
    mark = fingerprint(workspace.settings, taxonomy)
    return [each for each in read_records(Measurement, path, *FORMAT) if each.fingerprint == mark]


def _path(workspace: Workspace) -> Path:
    spec = FinderSettings.of(workspace.settings).finder
    name = f"chat-{spec.model}" if isinstance(spec, ChatFinderSpec) else "tagger"
    return workspace.data / f"validation/finder/{name}.jsonl"


def errors(measured: Sequence[Measurement], **resampling: int) -> pd.DataFrame:
    """For each set: recall, and false facts a record. As in an audit, unscored records stand beside them."""
    table = []
    for each in measured:
        counts = [one for one in each.counts if one.scored]
        clusters, false = [one.cluster for one in counts], [one.false for one in counts]
        found, secrets = [len(one.found) for one in counts], [len(one.found + one.missed) for one in counts]
        # Resampling zeros would give an interval of no width.
        alarms = (
            mean(false, clusters, **resampling) if any(false) else rate(false, [1] * len(false), clusters)
        )
        table.append(
            {"set": each.set, "records": len(each.counts), "unscored": len(each.counts) - len(counts)}
            | {"secrets": sum(secrets)}
            | with_limits("recall", rate(found, secrets, clusters, **resampling))
            | with_limits("false_facts", alarms)
        )
    columns = ["set", "records", "unscored", "secrets", *limits("recall", "false_facts")]
    return pd.DataFrame(table, columns=columns)


def readable_errors(measured: Sequence[Measurement]) -> pd.DataFrame:
    table = errors(measured)
    shown = readable(table, ["set", "records", "unscored", "secrets"], ["recall"])
    return shown.join(readable(table, [], ["false_facts"], "{:.2f}"))
