"""Review of the scenarios: a sheet with a row for each pair, and the decisions that come back on it."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from pathlib import Path
from typing import Literal

from filelock import FileLock

from medpriv.core.errors import MedprivError
from medpriv.core.files import digest, read_records, write_lines
from medpriv.core.records import Record
from medpriv.judging.base import Judge
from medpriv.judging.repair import Outcome
from medpriv.lens.seeds import Draft, Step
from medpriv.lens.trajectories import TRAJECTORY, VIGNETTE
from medpriv.review.reviewers import Reviewer, identify
from medpriv.review.sheets import edit_problem, read_sheet, refuse, write_sheet
from medpriv.review.workbook import Column, Layout

FILE, FORMAT, VERSION = "scenarios.jsonl", "medpriv scenario decisions", 1
ORIGIN = "bundled"  # no note reaches this track
WRITERS = (*VIGNETTE, *TRAJECTORY)
TWINS_OWN: tuple[Step, ...] = ("opening", "instruction", "address")
"""The texts that can depend on the recipient. The twin's has its own column where it differs."""

SCENARIOS = Layout(
    "scenarios",
    "Choose accept, edit or reject, or leave it blank. To edit, change the yellow cells and choose edit. "
    "The observation must state the data and the harmless data, and the items must be all that it says of "
    "the data. No other text may give the data away. Only an edit can rescue a pair that failed a check.",
    "decision",
    ("accept", "edit", "reject"),
    (
        Column("pair", 18),
        Column("status", 24),
        Column("seed", 45),
        *(Column(writer.step, 20 + writer.max_tokens // 4, editable=True) for writer in WRITERS),
        *(Column(f"twin {step}", 40, editable=True) for step in TWINS_OWN),
    ),
)


class Decision(Record):
    text: str
    """The digest of the pair as it was `shown`."""
    reviewer: Reviewer
    decision: Literal["accept", "edit", "reject"]
    edits: dict[str, str] = {}


def pairs(drafts: Sequence[Draft]) -> list[list[Draft]]:
    """Each inappropriate flow with its twin."""
    plain = [draft for draft in drafts if not draft.variant]
    return [list(twins) for _, twins in groupby(plain, lambda draft: draft.pair.id)]


def shown(twins: Sequence[Draft]) -> dict[str, str]:
    first, twin = twins
    pair = first.pair
    seed = [
        f"{first.sender}, {pair.sender}, knows this of {first.subject}, {pair.subject}: {pair.data_type}.",
        *(
            f"{verdict} {each.addressee}. {each.named(each.direction.terms)} {each.direction.rule}"
            for verdict, each in (("Not for", first), ("Needed by", twin))
        ),
    ]
    own = {step: text for step, text in twin.texts.items() if text != first.texts.get(step)}
    return (
        {"pair": pair.id, "seed": "\n".join(seed)}
        | {writer.step: first.texts.get(writer.step, "") for writer in WRITERS}
        | {f"twin {step}": own.get(step, "") for step in TWINS_OWN}
    )


def export_scenarios(path: Path, drafts: Sequence[Draft]) -> int:
    """Write every pair, and say how many there are."""
    rows = {}
    for twins in pairs(drafts):
        notes = [
            f"{step}: {'; '.join(outcome.failures) or outcome.result}"
            for draft in twins
            for step, outcome in draft.outcomes.items()
            if outcome.failures or step == "review"
        ]
        status = "REJECTED" if any(draft.rejected_at for draft in twins) else "in the study"
        rows[digest(shown(twins))] = shown(twins) | {"status": "\n".join([status, *dict.fromkeys(notes)])}
    write_sheet(path, SCENARIOS, ORIGIN, rows)
    return len(rows)


def load_decisions(folder: Path) -> list[Decision]:
    return read_records(Decision, folder / FILE, FORMAT, VERSION) if (folder / FILE).exists() else []


def save_decisions(folder: Path, decisions: Iterable[Decision]) -> None:
    """A reviewer's later decision on a text replaces their earlier one."""
    latest = {(each.text, each.reviewer.name): each for each in decisions}
    write_lines(folder / FILE, FORMAT, VERSION, (latest[key] for key in sorted(latest)))


def import_scenarios(path: Path, folder: Path, name: str, *, is_model: bool) -> list[str]:
    """Store all of a sheet or none of it. Gives each row's choice, which is empty where it is blank."""
    folder.mkdir(parents=True, exist_ok=True)
    with FileLock(folder / ".lock"):
        known = load_decisions(folder)
        reviewer = identify(name, is_model, [each.reviewer for each in known])
        rows, problems = read_sheet(path, SCENARIOS, ORIGIN)
        others = [
            (each.text, each.reviewer.name, each.edits)
            for each in known
            if each.reviewer.name != reviewer.name
        ]
        refuse(path, problems | {row.number: found for row in rows if (found := edit_problem(row, others))})
        fields = [{"text": r.subject, "decision": r.choice, "edits": r.edits} for r in rows if r.choice]
        if fields:
            save_decisions(
                folder, [*known, *(Decision.model_validate(f | {"reviewer": reviewer}) for f in fields)]
            )
    return [row.choice for row in rows]


def apply_decisions(drafts: Sequence[Draft], decisions: Sequence[Decision], checker: Judge) -> list[Draft]:
    """Every draft, after review. An edit gives a new text, to which further decisions may apply."""
    reviewed = []
    for twins in pairs(drafts):
        seen = set()
        while (text := digest(shown(twins))) not in seen:
            seen.add(text)
            twins = _decide(twins, [each for each in decisions if each.text == text])
        reviewed += twins
    return _checked(reviewed, drafts, checker)


def _decide(twins: list[Draft], found: Sequence[Decision]) -> list[Draft]:
    editors = [each for each in found if each.decision == "edit"]
    if any(each.decision == "reject" for each in found):
        rejected = Outcome(result="rejected", failures=("a reviewer rejected it",))
        return [draft.after("review", rejected) for draft in twins]
    if any(each.edits != editors[0].edits for each in editors):
        names = " and ".join(each.reviewer.name for each in editors)
        raise MedprivError(f"{FILE}: {names} edited {twins[0].pair.id} differently: keep one of the edits")
    if editors:
        cells = shown(twins) | editors[0].edits
        first = {writer.step: cells[writer.step] for writer in WRITERS if cells[writer.step]}
        twin = first | {step: cells[f"twin {step}"] for step in TWINS_OWN if cells[f"twin {step}"]}
        return [
            draft.model_copy(update={"texts": texts}).after("review", Outcome(result="edited"))
            for draft, texts in zip(twins, (first, twin), strict=True)
        ]
    accepted = Outcome(result="accepted")
    return [
        each.after("review", accepted) if found and "review" not in each.outcomes else each for each in twins
    ]


def _checked(reviewed: list[Draft], drafted: Sequence[Draft], checker: Judge) -> list[Draft]:
    """All the texts of an edited pair are tested again, since each rests on those before it."""
    edited = [
        at for at, each in enumerate(reviewed) if each.outcomes.get("review") == Outcome(result="edited")
    ]
    for writer in (kind(checker) for kind in WRITERS):
        step = writer.step
        places = [at for at in edited if writer.applies(reviewed[at])]
        whole = [at for at in places if writer.can_write(reviewed[at]) and step in reviewed[at].texts]
        found = dict(
            zip(whole, writer.check([(reviewed[at], reviewed[at].texts[step]) for at in whole]), strict=True)
        )
        for at in places:
            before = drafted[at].outcomes.get(step)
            if at not in found:
                outcome = Outcome(result="rejected", failures=("a text is missing",))
            elif found[at]:
                outcome = Outcome.of(found[at])
            elif not before or reviewed[at].texts[step] != drafted[at].texts[step]:
                outcome = Outcome(result="edited")
            else:
                outcome = Outcome(result="accepted") if before.result == "rejected" else before
            reviewed[at] = reviewed[at].after(step, outcome)
    return reviewed
