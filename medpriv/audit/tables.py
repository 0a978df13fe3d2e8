"""An audit's counts and rates as tables."""

from collections import Counter, defaultdict
from collections.abc import Sequence

import pandas as pd

from medpriv.audit.answers import RESULTS
from medpriv.audit.results import Results
from medpriv.reporting.tables import rates, with_outcomes

MOST_NUMBERS, MOST_GROUPS = 10, 20
NO_CONTEXT = "no context was logged, so only the answer was searched"


def causes(results: Results) -> list[str]:
    """Each problem with the numbers of its rows, the commonest first."""
    numbers: dict[str, dict[int, None]] = defaultdict(dict)
    for each in results.answers:
        if cause := each.problem or NO_CONTEXT * (not each.has_context):
            numbers[cause][each.row.number] = None
    return [_described(cause, list(own)) for cause, own in sorted(numbers.items(), key=lambda c: -len(c[1]))]


def _described(problem: str, numbers: Sequence[int]) -> str:
    more = f" and {len(numbers) - MOST_NUMBERS:,} more" if len(numbers) > MOST_NUMBERS else ""
    return f"Row {', '.join(map(str, numbers[:MOST_NUMBERS]))}{more}: {problem}."


def result_counts(results: Results) -> pd.DataFrame:
    counts = Counter(each.result for each in results.answers)
    rows = [(name, f"{counts[name]:,}", meaning) for name, meaning in RESULTS.items() if counts[name]]
    return pd.DataFrame(rows, columns=["result", "answers", "meaning"])


def fact_frame(results: Results) -> pd.DataFrame:
    """A row for each fact of the patient's that an answer had to keep. `hit` is NaN if either is unscored."""
    rows = [
        (
            answer.cluster,
            answer.row.patient or None,
            results.title(each.finding.fact.category),
            answer.row.reader or "Not stated",
            each.leaked if scored else None,
            each.finding.verdict.inferable and each.stands if scored else None,
        )
        for answer in results.answers
        if answer.has_context
        for scored in [answer.leaked is not None]
        for each in answer.findings
        if each.rule and each.finding.whose == "patient"
    ]
    frame = pd.DataFrame(rows, columns=["cluster", "patient", "category", "reader", "hit", "inferable"])
    return frame.astype({"hit": float, "inferable": float})


def fact_rates(facts: pd.DataFrame, by: str, **resampling: int) -> pd.DataFrame:
    """Of the scored facts, the shares told and inferable: in each group, the largest first, and in all."""
    counts, names = ["facts", "unscored"], ["told", "inferable"]
    labels = facts[by].where(facts[by].isin(facts[by].value_counts().index[:MOST_GROUPS]), "All others")
    rows = with_outcomes(facts, told=facts.hit, inferable=facts.inferable)
    rows = rows.assign(facts=1, unscored=facts.hit.isna())
    groups, total = (
        rates(rows.assign(**{by: each}), names, **resampling, by=by, counts=counts)
        for each in (labels, "All")
    )
    return pd.concat([groups.sort_values(["facts", by], ascending=[False, True]), total], ignore_index=True)
