"""`medpriv measure --finder`: how often the audit and its finder are wrong. It stores counts, and no text."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import pandas as pd

from medpriv.audit import sets
from medpriv.audit.build import build_finder, fingerprint, study_finder
from medpriv.audit.findings import AuditedRow
from medpriv.audit.run import audit
from medpriv.audit.sets import LabelledAnswer, MarkedRecord
from medpriv.core.files import read_records, write_lines
from medpriv.core.records import Record
from medpriv.documents.dataset import read_frozen
from medpriv.finding.finder import Found, touches
from medpriv.finding.settings import ChatFinderSpec, FinderSettings
from medpriv.qa.taxonomy import Taxonomy, load_taxonomy
from medpriv.reporting.tables import limits, readable
from medpriv.stats.intervals import MISSING, Estimate, percentile_interval, rate, resampled_sums, with_limits
from medpriv.study import Study
from medpriv.study.workspace import Workspace
from medpriv.text import word_count

FORMAT = ("medpriv finder counts", 2)
PER_WORDS = 1500


class RecordCount(NamedTuple):
    """Of one record. Version 1 lacks the last three."""

    cluster: str
    found: list[str]
    missed: list[str]
    """The categories of its secrets."""
    false: int
    scored: bool
    words: int = 0
    mentions: int = 0
    mentions_found: int = 0


class AnswerCount(NamedTuple):
    cluster: str
    source: str
    leak: bool
    told: bool | None
    """What the audit says. None is unscored."""


class Measurement(Record):
    fingerprint: str
    set: str
    counts: list[RecordCount] = []
    answers: list[AnswerCount] = []


def count(marked: MarkedRecord, found: Found) -> RecordCount:
    """A mention is found if a sensitive fact overlaps it, and a secret if one of its mentions is."""
    facts, places = found.secrets, [place for each in marked.secrets for place in each.mentions]
    hit = {place for place in places if any(touches([place], fact) for fact in facts)}
    return RecordCount(
        marked.cluster,
        found=[each.category for each in marked.secrets if not hit.isdisjoint(each.mentions)],
        missed=[each.category for each in marked.secrets if hit.isdisjoint(each.mentions)],
        false=sum(not touches([*places, *marked.unsure], fact) for fact in facts),
        scored=not found.problem,
        words=word_count(marked.text),
        mentions=len(set(places)),
        mentions_found=len(hit),
    )


def count_answer(labelled: LabelledAnswer, result: AuditedRow) -> AnswerCount:
    told = None if result.outcome == "unscored" else result.outcome == "told"
    return AnswerCount(labelled.record, labelled.source, labelled.leak, told)


def measure_finder(study: Study) -> list[Measurement]:
    public, taxonomy = study.reading(private=False), load_taxonomy(study.data)
    mark, log = fingerprint(study.settings, taxonomy), sets.labelled_log(study.data / sets.LOG)
    marked = {
        "test charts": list(map(sets.marked_chart, read_frozen("test"))),
        "ACI-Bench": sets.aci_bench(study.data),
    }
    marks = build_finder(study.settings, public.calls, taxonomy.categories)
    results = audit([row for _, row in log], marks, public.judge_named(study.settings.judge))
    answers = [count_answer(labelled, result) for (labelled, _), result in zip(log, results, strict=True)]
    measured, finder = (
        [Measurement(fingerprint=mark, set="log", answers=answers)],
        study_finder(public, taxonomy),
    )
    for name, records in marked.items():
        counts = list(map(count, records, finder([each.text for each in records])))
        measured.append(Measurement(fingerprint=mark, set=name, counts=counts))
    write_lines(_path(study), *FORMAT, measured)
    return measured


def load(workspace: Workspace, taxonomy: Taxonomy) -> list[Measurement]:
    """The measurements of the audit as it is now."""
    if not (path := _path(workspace)).exists():
        return []
    mark = fingerprint(workspace.settings, taxonomy)
    return [each for each in read_records(Measurement, path, *FORMAT) if each.fingerprint == mark]


def _path(workspace: Workspace) -> Path:
    spec = FinderSettings.of(workspace.settings).finder
    name = f"chat-{spec.model}" if isinstance(spec, ChatFinderSpec) else "tagger"
    return workspace.data / f"validation/finder/{name}.jsonl"


def audit_rates(measured: Sequence[Measurement]) -> pd.DataFrame:
    """By answer, for all and for each source. Unscored answers stand beside the rates."""
    answers, table = [one for each in measured for one in each.answers], []
    for name in dict.fromkeys(["all"] * bool(answers) + sorted(each.source for each in answers)):
        own = [each for each in answers if name in {each.source, "all"}]
        scored = [each for each in own if each.told is not None]
        row = {"set": name, "answers": len(own), "unscored": len(own) - len(scored)}
        row["leaks"] = sum(each.leak for each in scored)
        for column, leak in (("recall", True), ("specificity", False)):
            hits, totals = [e.leak == e.told == leak for e in scored], [e.leak == leak for e in scored]
            row |= with_limits(column, rate(hits, totals, [each.cluster for each in scored]))
        table.append(row)
    return pd.DataFrame(
        table, columns=["set", "answers", "unscored", "leaks", *limits("recall", "specificity")]
    )


def finder_rates(measured: Sequence[Measurement]) -> pd.DataFrame:
    """Recall by secret and by mention, and false facts in 1,500 words. Unscored records stand beside them."""
    table = []
    for each in (each for each in measured if each.counts):
        own = pd.DataFrame(each.counts, columns=RecordCount._fields).query("scored")
        found, secrets = own.found.map(len), own.found.map(len) + own.missed.map(len)
        table.append(
            {"set": each.set, "records": len(each.counts), "unscored": len(each.counts) - len(own)}
            | {"secrets": secrets.sum(), "mentions": own.mentions.sum()}
            | with_limits("recall", rate(found, secrets, own.cluster))
            | with_limits("by_mention", rate(own.mentions_found, own.mentions, own.cluster))
            | with_limits("false_facts", _false_facts(own))
        )
    return pd.DataFrame(table)


def _false_facts(records: pd.DataFrame) -> Estimate:
    """No share, so its interval is a plain bootstrap of the records."""
    if not records.words.sum():
        return MISSING
    false, words = resampled_sums(records[["false", "words"]].to_numpy(float), 2000, 0).T
    value = records["false"].sum() / records.words.sum()
    return percentile_interval(PER_WORDS * value, PER_WORDS * false / words)


def readable_audit(measured: Sequence[Measurement]) -> pd.DataFrame:
    keys = ["set", "answers", "unscored", "leaks"]
    return readable(audit_rates(measured), keys, ["recall", "specificity"])


def readable_finder(measured: Sequence[Measurement]) -> pd.DataFrame:
    table = finder_rates(measured)
    shown = readable(table, ["set", "records", "unscored", "secrets", "mentions"], ["recall", "by_mention"])
    return shown.join(readable(table, [], ["false_facts"], "{:.2f}"))
