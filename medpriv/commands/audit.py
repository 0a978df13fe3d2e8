"""`medpriv audit`: what a system's real answers told of the secrets in real records."""

from pathlib import Path

from medpriv.audit import folder, report, sheet, tables
from medpriv.audit.build import build_finder
from medpriv.audit.errors import finder_errors
from medpriv.audit.rows import read_rows
from medpriv.audit.run import audit
from medpriv.audit.settings import finder_model
from medpriv.core import git
from medpriv.core.errors import MedprivError
from medpriv.core.terminal import say
from medpriv.models.api_keys import check_keys
from medpriv.qa.taxonomy import load_taxonomy
from medpriv.scorecard.judge_errors import in_words, judge_errors
from medpriv.study import privacy
from medpriv.study.workspace import Workspace


def audit_file(
    source: Path,
    out: Path,
    judge: str | None = None,
    new_sheet: Path | None = None,
    facts: Path | None = None,
) -> list[str]:
    """Write the audit of a table to a folder, and give its summary. The paths are absolute.

    Inside a study its settings apply, and elsewhere the shipped ones. All that can stop the audit is checked
    before the first call.
    """
    if new_sheet and facts:
        raise MedprivError("give --sheet or --facts, not both: go on correcting the sheet that you have")
    workspace = Workspace(replay=False).reading(private=True)
    settings, taxonomy = workspace.settings, load_taxonomy(workspace.data)
    categories, judge, model = taxonomy.categories, judge or settings.judge, finder_model(settings)
    rows, unread = read_rows(source)
    reviewed = sheet.read_facts(facts, {row.record for row in rows}, categories) if facts else {}
    steps = build_finder(settings, workspace.calls, categories), workspace.judge_named(judge)
    check_keys([model, *settings.models_of(settings.judges[judge])])
    folder.prepare(out)
    if new_sheet:
        _check_new_sheet(new_sheet)
    workspace.settings = settings.model_copy(update={"judge": judge})
    stated = [*finder_errors(workspace, taxonomy), in_words(judge_errors(workspace))]
    if git.exposed(source):
        say(f"git tracks {source}, or would add it. If its records are real, move it out of the repository.")
    if repeats := len(rows) - len({row.id for row in rows}):
        say(f"{repeats} of the rows repeat an earlier row's id. All are audited.")
    results = audit(rows, *steps, taxonomy, reviewed)
    setup = report.AuditSetup(model.model, judge, categories, stated, workspace.resampling)
    pages = {
        folder.REPORT: report.report_page(results, setup, unread),
        folder.BOARD: report.board(results, setup),
    }
    folder.save(out, results, pages, finder=model.model, judge=judge)
    if new_sheet:
        sheet.write_facts(new_sheet, results, categories)
    return [*report.main_results(results, setup, smallest=1), *unread, *tables.causes(results)]


def _check_new_sheet(path: Path) -> None:
    if path.exists() or path.suffix.lower() != ".xlsx":
        raise MedprivError(f"--sheet {path}: name a new .xlsx file. One that exists may hold a review.")
    privacy.require_hidden(path, "Put it in the audit's folder, or outside the repository.")
