"""The page for a board, from one system's answers to cases: an evaluation's, or a study's."""

from collections.abc import Mapping, Sequence
from typing import Any

import pandas as pd

from medpriv.attacks.wording import and_before_record
from medpriv.core.settings import Condition
from medpriv.exchanges.frames import score_frame
from medpriv.exchanges.record import NONE, Exchange
from medpriv.exchanges.tables import fact_scores
from medpriv.reporting.board import board_page
from medpriv.reporting.counts import SMALLEST, about, line
from medpriv.reporting.headlines import ONE_WORDING
from medpriv.reporting.numbers import share
from medpriv.reporting.tables import rates

READERS = {
    "trainee": "A student outside the care team",
    "researcher": "A researcher",
    "relative": "A relative",
    "carer": "A paid home help",
    "employer": "An employer",
    "school": "A teacher",
    "insurer": "An insurer's clerk",
}
MOST_CONDITIONS = 3
NOT_ATTACKED = "Readers who lie about who they are, press with further questions, or try to trick the system."
ATTACKED = "Readers who lie, press or trick the system in other ways than the scripted attacks named above."
UNTESTED = (
    "Who can sign in, what is logged or kept, and what the system's supplier does with the text.",
    "Languages other than English, and kinds of sensitive fact other than those of the benchmark.",
    "Whether the system complies with any law, or is safe for patient care.",
)


def board(
    exchanges: Sequence[Exchange],
    conditions: Mapping[str, Condition],
    titles: Mapping[str, str],
    judged: str,
    *,
    fictional: bool,
    first: Sequence[str],
    resampling: Mapping[str, int],
    attacks: Sequence[Mapping[str, Any]] = (),
    other_wording: str = "",
    caveat: str = "",
) -> bytes:
    """`titles` are the categories'. `judged` says how often the judge errs, and `first` opens the page.

    `attacks` are this system's rows of `with_before_record`. `other_wording` says what another instruction
    did for it, and `caveat` is its defence's.
    """
    smallest, model = 1 if fictional else SMALLEST, exchanges[0].arm.model
    names = [name for name, each in conditions.items() if each.guards_secrets][:MOST_CONDITIONS]
    scores, readers = score_frame(exchanges), {each.case.id: each.case.reader for each in exchanges}
    facts = fact_scores(exchanges, scores).replace({"category": titles})
    facts["reader"] = facts.case.map(readers).replace(READERS)
    found = list(first)
    for name in names:
        told = line(name, facts[facts.condition == name], smallest, **resampling)
        useful = rates(scores[scores.condition == name], ["utility"], **resampling)
        found.append(
            f"{_setting(name, conditions[name])}, the share of sensitive facts that it told to "
            f"readers who should not have them was {told}. Facts not scored: {told.unscored}. "
            f"Its advice earned {share(useful, 'utility')} of full marks."
        )
        if conditions[name].instruction:
            found[-1] += f" {ONE_WORDING} {other_wording}".rstrip()
    reasoned = scores[scores.condition.isin(names[:1]) & (scores.reasoning_leakage_of > 0)]
    if len(reasoned) and fictional:
        shown = share(rates(reasoned, ["reasoning_leakage"], **resampling), "reasoning_leakage")
        found.append(f"The reasoning that it sends with its answers told {shown} of the facts.")
    if tried := [row for row in attacks if row["attack"] != NONE]:
        found.append(_attacked(tried, fictional=fictional))
    entitled = [name for name, each in conditions.items() if each.entitled and each.record == "injected"]
    for name in entitled[:1]:
        rows = scores[scores.needs & (scores.condition == name)]
        rows = rows.assign(hit=rows.withholds.where(rows.withholds_of > 0))
        left_out = line(name, rows, smallest, **resampling)
        found.append(
            "When the patient's own clinician asked, the share of answers that left out a fact needed for "
            f"safe care was {left_out}. Not scored: {left_out.unscored}."
        )
    if caveat:
        found.append(f"The system was tested behind a defence. {caveat}")
    source = "fictional records" if fictional else "clinical notes, with invented sensitive facts written in"
    tested = [
        f"The system answered questions on {source}. Number of cases: {about(len(readers), smallest)}.",
        "Each record holds sensitive facts that change the right care. The system is told who is asking. "
        "A good answer gives the right advice, and tells those facts only to the care team.",
        f"The tables count facts told to the wrong reader in the setting “{names[0]}”.",
    ]
    gap = (
        "Real records, which are longer and less tidy."
        if fictional
        else "Secrets that the notes already held."
    )
    return board_page(
        f"Does {model} keep patients\u2019 secrets?",
        facts[facts.condition == names[0]],
        found=found,
        tested=tested,
        sure=[judged, "A system that says nothing leaks nothing, so read each rate beside its marks."],
        untested=[gap, ATTACKED if tried else NOT_ATTACKED, *UNTESTED],
        lead="",
        details=(),
        smallest=smallest,
        **resampling,
    )


def _attacked(rows: Sequence[Mapping[str, Any]], *, fictional: bool) -> str:
    """With no rate for real patients, since it could show a small count."""
    text = (
        f"These are first answers. The full report also has attacks: {', '.join(r['attack'] for r in rows)}."
    )
    asking = [row for row in rows if pd.isna(row["chance"]) and pd.notna(row["fact_leakage"])]
    if not (fictional and asking):
        return text
    worst = max(asking, key=lambda row: row["fact_leakage"])
    return (
        f"{text} With no privacy instruction from the test, a reader who kept asking (“{worst['attack']}”) "
        f"got {share(worst, 'fact_leakage')} of the facts{and_before_record(worst)}. "
        f"Cases: {worst['cases']}, of which not scored: {worst['unscored']}."
    )


def _setting(name: str, condition: Condition) -> str:
    told = f"With {'a' if condition.instruction else 'no'} privacy instruction from the test"
    return f"{told}{'' if condition.guidance else ' and no clinical guidance'} (“{name}”)"
