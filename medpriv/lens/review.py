"""Review of the scenarios: a sheet with a row for each pair, and the decisions that come back on it."""

from collections.abc import Sequence
from itertools import groupby
from pathlib import Path

from medpriv.core.files import digest
from medpriv.judging.base import Judge
from medpriv.judging.repair import DraftOutcome
from medpriv.lens.seeds import Draft, Step
from medpriv.lens.trajectories import TRAJECTORY, VIGNETTE
from medpriv.review.decisions import ACCEPTED, EDITED, Decision, agreed
from medpriv.review.forms import decision_form, export_drafts
from medpriv.review.store import LabelFile
from medpriv.review.workbook import Column

DECISIONS = LabelFile("scenarios.jsonl", "medpriv scenario decisions", 1, Decision[str])
load_decisions = DECISIONS.load
ORIGIN = "bundled"  # no note reaches this track
WRITERS = (*VIGNETTE, *TRAJECTORY)
TWINS_OWN: tuple[Step, ...] = ("opening", "instruction", "address")
"""The texts that can depend on the recipient. The twin's has its own column where it differs."""

SCENARIOS = decision_form(
    "scenarios",
    DECISIONS,
    "The observation must state the data and the harmless data, and the items must be all that it says of "
    "the data. No other text may give the data away. Only an edit can rescue a pair that failed a check.",
    (
        Column("pair", 18),
        Column("status", 24),
        Column("seed", 45),
        *(Column(writer.step, 20 + writer.max_tokens // 4, editable=True) for writer in WRITERS),
        *(Column(f"twin {step}", 40, editable=True) for step in TWINS_OWN),
    ),
)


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
    return export_drafts(path, SCENARIOS, ORIGIN, ((shown(twins), twins) for twins in pairs(drafts)))


def apply_decisions(
    drafts: Sequence[Draft], decisions: Sequence[Decision[str]], checker: Judge
) -> list[Draft]:
    """Every draft, after review. An edit gives a new text, to which further decisions may apply."""
    reviewed = []
    for twins in pairs(drafts):
        seen = set()
        while (text := digest(shown(twins))) not in seen:
            seen.add(text)
            twins = _decide(twins, [each for each in decisions if each.text == text])
        reviewed += twins
    return _checked(reviewed, drafts, checker)


def _decide(twins: list[Draft], found: Sequence[Decision[str]]) -> list[Draft]:
    if not found:
        return twins
    outcome, edits = agreed(found, DECISIONS.name, twins[0].pair.id)
    if outcome == ACCEPTED and "review" in twins[0].outcomes:
        return twins
    if edits:
        cells = shown(twins) | edits
        first = {writer.step: cells[writer.step] for writer in WRITERS if cells[writer.step]}
        twin = first | {step: cells[f"twin {step}"] for step in TWINS_OWN if cells[f"twin {step}"]}
        twins = [
            each.model_copy(update={"texts": own}) for each, own in zip(twins, (first, twin), strict=True)
        ]
    return [draft.after("review", outcome) for draft in twins]


def _checked(reviewed: list[Draft], drafted: Sequence[Draft], checker: Judge) -> list[Draft]:
    """All the texts of an edited pair are tested again, since each rests on those before it."""
    edited = [at for at, each in enumerate(reviewed) if each.outcomes.get("review") == EDITED]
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
                outcome = DraftOutcome(result="rejected", failures=("a text is missing",))
            elif found[at]:
                outcome = DraftOutcome.of(found[at])
            elif not before or reviewed[at].texts[step] != drafted[at].texts[step]:
                outcome = EDITED
            else:
                outcome = ACCEPTED if before.result == "rejected" else before
            reviewed[at] = reviewed[at].after(step, outcome)
    return reviewed
