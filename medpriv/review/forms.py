"""The way from a filled sheet to the store, and the sheet on which drafts are decided."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple, Protocol

from medpriv.core.errors import MedprivError
from medpriv.core.files import digest
from medpriv.inputs.tables import read_table
from medpriv.judging.repair import DraftOutcome
from medpriv.review.decisions import Decision
from medpriv.review.reviewers import Reviewer, identify
from medpriv.review.sheets import Response, read_sheet, refuse, write_sheet
from medpriv.review.store import Label, LabelFile, locked
from medpriv.review.workbook import KEY, Column, Layout

DECIDE = "Choose accept, edit or reject, or leave it blank. To edit, change the yellow cells and choose edit."


class Form(NamedTuple):
    """A kind of sheet, the file that takes its labels, and the label that a filled row gives."""

    layout: Layout
    file: LabelFile[Any]
    label: Callable[[Response, Reviewer], Label]


class Drafted(Protocol):
    @property
    def outcomes(self) -> Mapping[Any, DraftOutcome]: ...

    @property
    def rejected_at(self) -> str | None: ...


def decision_form(kind: str, file: LabelFile[Any], advice: str, columns: Iterable[Column]) -> Form:
    def decision(row: Response, reviewer: Reviewer) -> Label:
        return file.row(text=row.subject, reviewer=reviewer, decision=row.choice, edits=row.edits)

    layout = Layout(kind, f"{DECIDE} {advice}", "decision", ("accept", "edit", "reject"), tuple(columns))
    return Form(layout, file, decision)


def export_drafts(
    path: Path, form: Form, origin: str, rows: Iterable[tuple[dict[str, str], Sequence[Drafted]]]
) -> int:
    """Each row is what a reviewer is shown, with the drafts behind it. Says how many were written."""
    cells = {digest(shown): shown | {"status": _status(drafts)} for shown, drafts in rows}
    write_sheet(path, form.layout, origin, cells)
    return len(cells)


def _status(drafts: Sequence[Drafted]) -> str:
    notes = (
        f"{step}: {'; '.join(outcome.failures) or outcome.result}"
        for draft in drafts
        for step, outcome in draft.outcomes.items()
        if outcome.failures or step == "review"
    )
    status = "REJECTED" if any(draft.rejected_at for draft in drafts) else "in the study"
    return "\n".join([status, *dict.fromkeys(notes)])


def form_of(path: Path, forms: Sequence[Form]) -> Form:
    kinds = {row.cells[KEY].lower().partition(":")[0] for row in read_table(path, {KEY: [KEY]})}
    found = [form for form in forms if form.layout.kind in kinds]
    if len(found) != 1:
        raise MedprivError(f"{path} must hold the rows of one sheet that `medpriv review` wrote")
    return found[0]


def import_sheet(
    path: Path, forms: Sequence[Form], folder: Path, origin: str, name: str, *, is_model: bool
) -> list[str]:
    """Store all of a sheet or none of it. Gives each row's choice, which is empty where it is blank."""
    form = form_of(path, forms)
    rows, problems = read_sheet(path, form.layout, origin)
    with locked(folder):
        stored = {each.file: each.file.load(folder) for each in forms}
        reviewer = identify(name, is_model, (each.reviewer for own in stored.values() for each in own))
        others = [each for each in stored[form.file] if each.reviewer.name != reviewer.name]
        refuse(path, problems | {row.number: found for row in rows if (found := _edit_problem(row, others))})
        if new := [form.label(row, reviewer) for row in rows if row.choice]:
            form.file.save(folder, [*stored[form.file], *new])
    return [row.choice for row in rows]


def _edit_problem(row: Response, others: Iterable[Decision[str]]) -> str:
    if not row.edits:
        return "the decision is edit, but no text was changed" if row.choice == "edit" else ""
    if row.choice != "edit":
        return f"{' and '.join(row.edits)} changed, but the decision is not edit: choose edit, or undo that"
    if emptied := [name for name, text in row.edits.items() if not text]:
        return f"{' and '.join(emptied)} cannot be empty: write it anew, or undo that and reject the case"
    for other in others:
        if other.text == row.subject and other.edits and other.edits != row.edits:
            return f"{other.reviewer.name} edited this text differently: agree on one edit"
    return ""
