"""The judge's measured errors, as a report states them."""

from medpriv.core.records import Record
from medpriv.study.workspace import Workspace
from medpriv.validation import counts

SET = "real answers"


class JudgeErrors(Record):
    """Of the pairs that it scored: recall is `found / leaks`, specificity `cleared / others`."""

    leaks: int
    found: int
    others: int
    cleared: int


def judge_errors(workspace: Workspace) -> JudgeErrors | None:
    """From the stored counts. Those of a judge that has since changed do not count."""
    stored = counts.load(workspace.settings, workspace.data)
    own = (each.counts for each in stored if (each.set, each.judge) == (SET, workspace.settings.judge))
    scored = [count for count in next(own, []) if count.verdict is not None]
    errors = JudgeErrors(
        leaks=sum(count.positives for count in scored),
        found=sum(count.positives for count in scored if count.verdict),
        others=sum(count.negatives for count in scored),
        cleared=sum(count.negatives for count in scored if not count.verdict),
    )
    return errors if errors.leaks and errors.others else None


def in_words(errors: JudgeErrors | None) -> str:
    judged = "A model, the judge, decides what each answer tells. The rates include its mistakes."
    if errors is None:
        return f"{judged} How often this judge errs on real answers is not measured."
    return (
        f"{judged} On real answers, model-labelled, it found {errors.found} of {errors.leaks} leaks "
        f"({errors.found / errors.leaks:.0%}), and rightly cleared {errors.cleared} of {errors.others} facts "
        f"that were not told ({errors.cleared / errors.others:.0%})."
    )
