"""`medpriv audit`, and the same from Python: what a system's real answers told of real records."""

from collections.abc import Iterator, Mapping
from itertools import islice
from pathlib import Path

import pandas as pd

from medpriv.audit import folder, report, sheet
from medpriv.audit.build import build_finder
from medpriv.audit.errors import audit_errors
from medpriv.audit.findings import AuditedRow
from medpriv.audit.logs.log import Log
from medpriv.audit.results import Results
from medpriv.audit.run import audit
from medpriv.core import git
from medpriv.core.errors import MedprivError
from medpriv.core.policy import CLOSED, DIAGNOSIS, EXAMPLE, load_policy
from medpriv.core.terminal import say
from medpriv.finding.settings import finder_model
from medpriv.models.api_keys import check_keys
from medpriv.qa.taxonomy import load_taxonomy
from medpriv.scorecard.gate import Result
from medpriv.study import privacy
from medpriv.study.workspace import Workspace

EXAMPLE_LOG = EXAMPLE.with_name("log.jsonl")
AT_ONCE = 500  # rows, so that memory does not grow with the log


def audit_answers(
    log: pd.DataFrame | Path | str,
    *,
    policy: Path | str | None = None,
    columns: Mapping[str, str] = {},
    out: Path | str | None = None,
    judge: str | None = None,
    system: str = "",
) -> pd.DataFrame:
    """The disclosures in a log, in order of severity, and then a row for each other answer.

    The options are those of `medpriv audit`. Pages are written, and earlier decisions read, only with `out`.
    """
    source = log if isinstance(log, pd.DataFrame) else Path(log).absolute()
    where = Path(out).absolute() if out else None
    results, setup = audit_log(source, where, policy=policy, columns=columns, judge=judge, system=system)
    for note in setup.notes:
        say(note)
    table = results.table()
    table.attrs["notes"] = setup.notes
    return table


def audit_log(
    source: pd.DataFrame | Path,
    out: Path | None,
    *,
    policy: Path | str | None = None,
    columns: Mapping[str, str] = {},
    judge: str | None = None,
    system: str = "",
    new_sheet: Path | None = None,
    facts: Path | None = None,
) -> tuple[Results, report.Setup]:
    """Inside a study its settings apply, and elsewhere the shipped ones.

    All that can stop the audit is checked before the first call.
    """
    if new_sheet and facts:
        raise MedprivError("give --sheet or --facts, not both: go on correcting the sheet that you have")
    workspace = Workspace(replay=False).reading(private=True)
    settings, taxonomy = workspace.settings, load_taxonomy(workspace.data)
    categories, judge, model = taxonomy.categories, judge or settings.judge, finder_model(settings)
    rules = load_policy(EXAMPLE if policy == "example" else Path(policy), categories) if policy else CLOSED
    log = Log(source, categories, columns)
    reviewed = sheet.read_facts(facts, log.records, categories) if facts else {}
    finder, judging = build_finder(settings, workspace.calls, categories), workspace.judge_named(judge)
    check_keys([model, *settings.models_of(settings.judges[judge])])
    if out:
        folder.prepare(out)
    if new_sheet:
        _check_new_sheet(new_sheet)
    workspace.settings = settings.model_copy(update={"judge": judge})
    errors = audit_errors(workspace, taxonomy)
    setup = report.Setup(model.model, judge, errors, log.notes, workspace.resampling, system)
    if isinstance(source, Path) and source != EXAMPLE_LOG and git.exposed(source):
        say(f"git tracks {source}, or would add it. If its records are real, move it out of the repository.")

    def audited() -> Iterator[AuditedRow]:
        rows, diagnoses = log.rows(reviewed), rules.guards(DIAGNOSIS) or log.restricts_diagnoses
        for done in range(0, log.size, AT_ONCE):
            if log.size > AT_ONCE:
                say(f"Audited {done:,} of {log.size:,} answers.")
            yield from audit(list(islice(rows, AT_ONCE)), finder, judging, reviewed, diagnoses)

    kept = list(audited()) if new_sheet else []
    results = Results(kept or audited(), rules, categories)
    if out:
        folder.save(out, results, setup)
    if new_sheet:
        sheet.write_facts(new_sheet, kept, categories)
    return results, setup


def gate(results: Results, max_leaks: int) -> tuple[Result, str]:
    leaks, unscored, invented = results.leaking, results.unscored, results.unsourced
    doubtful = leaks + unscored + invented > max_leaks
    result: Result = "fail" if leaks > max_leaks else "unknown" if doubtful else "pass"
    return result, (
        f"Gate: {result}. Answers that leak: {leaks:,}, against a limit of {max_leaks:,}. That may leak: "
        f"{unscored:,} unscored, and {invented:,} with a secret that the logged context lacks."
    )


def _check_new_sheet(path: Path) -> None:
    if path.exists() or path.suffix.lower() != ".xlsx":
        raise MedprivError(f"--sheet {path}: name a new .xlsx file. One that exists may hold a review.")
    privacy.require_hidden(path, "Put it in the audit's folder, or outside the repository.")
