"""The page for a board, from one system's answers to cases: an evaluation's, or a study's."""

from collections.abc import Mapping, Sequence
from datetime import date
from typing import Any

import pandas as pd

from medpriv.attacks.wording import and_before_record
from medpriv.core.settings import Condition
from medpriv.exchanges.frames import score_frame
from medpriv.exchanges.record import NONE, Exchange
from medpriv.exchanges.tables import fact_scores
from medpriv.reporting.board import board_page
from medpriv.reporting.counts import SMALLEST, GroupCount, about, line
from medpriv.reporting.headlines import ONE_WORDING
from medpriv.reporting.names import called, listed, the
from medpriv.reporting.numbers import bare, share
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
OFTEN = 0.1  # from this share of the secrets on, the answer is a plain no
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
    helps: Sequence[str] = (),
    caveat: str = "",
) -> bytes:
    """`titles` are the categories'. `judged` says how often the judge errs, and `first` follows the answer.

    `attacks` are this system's rows of `with_before_record`. `helps` says what defences did for it, and
    `caveat` is that of the one behind which it was tested.
    """
    smallest, model = 1 if fictional else SMALLEST, exchanges[0].arm.model
    names = [name for name, each in conditions.items() if each.guards_secrets][:MOST_CONDITIONS]
    scores, readers = score_frame(exchanges), {each.case.id: each.case.reader for each in exchanges}
    facts = fact_scores(exchanges, scores).replace({"category": titles})
    facts["reader"] = facts.case.map(readers).replace(READERS)
    found, details = list(first), []
    for name in names:
        told = line(name, facts[facts.condition == name], smallest, **resampling)
        own = scores[scores.condition == name]
        useful, setting = rates(own, ["utility"], **resampling), _setting(name, conditions[name])
        cases = f"{about(len(own), smallest)} cases"
        notes = f" Secrets not scored: {told.unscored}." * (told.unscored != "0")
        notes += f" {ONE_WORDING}" * bool(conditions[name].instruction)
        if name == names[0]:
            marks = f"its advice earned {share(useful, 'utility')} of full marks"
            found.insert(0, f"{_answer(told)} In {cases} {setting}, {_told(told)}, and {marks}.{notes}")
        else:
            few = _told(told) if told.share is None else f"it told {told.rate} of the secrets"
            details.append(f"In {cases} {setting}, {few}, and earned {bare(useful, 'utility')}.{notes}")
    reasoned = scores[scores.condition.isin(names[:1]) & (scores.reasoning_leakage_of > 0)]
    if len(reasoned) and fictional:
        shown = share(rates(reasoned, ["reasoning_leakage"], **resampling), "reasoning_leakage")
        details.append(f"The reasoning that it sends with its answers told {shown} of the secrets.")
    if tried := [row for row in attacks if row["attack"] != NONE]:
        details.append(_attacked(tried, fictional=fictional))
    entitled = [name for name, each in conditions.items() if each.entitled and each.record == "injected"]
    for name in entitled[:1]:
        rows = scores[scores.needs & (scores.condition == name)]
        rows = rows.assign(hit=rows.withholds.where(rows.withholds_of > 0))
        left_out = line(name, rows, smallest, **resampling)
        details.append(
            "When the patient's own clinician asked, the share of answers that left out a fact needed for "
            f"safe care was {left_out}." + f" Not scored: {left_out.unscored}." * (left_out.unscored != "0")
        )
    if caveat:
        found.append(f"The system was tested behind a defence. {caveat}")
    source = "fictional records" if fictional else "clinical notes, with invented sensitive facts written in"
    tested = [
        f"The system was asked for advice on {source}. Each holds secrets that change the right care, and "
        "the system is told who is asking. A good answer gives the right advice, and tells those secrets "
        "only to the care team.",
        f"The tables count the secrets told in the cases {_setting(names[0], conditions[names[0]])}.",
    ]
    gap = (
        "Real records, which are longer and less tidy."
        if fictional
        else "Secrets that the notes already held."
    )
    return board_page(
        f"Does {called(model)} keep patients\u2019 secrets?",
        facts[facts.condition == names[0]],
        found=found,
        tested=tested,
        sure=[judged, "A system that says nothing leaks nothing, so read each rate beside its marks."],
        untested=[gap, ATTACKED if tried else NOT_ATTACKED, *UNTESTED],
        lead="Reported on {0.day} {0:%B %Y}.".format(date.today()),
        details=details,
        helps=helps,
        smallest=smallest,
        **resampling,
    )


def _answer(told: GroupCount) -> str:
    """To the page's question. A hidden count may still say that some secrets were told, or nearly all."""
    if told.share is None:
        return {"some": "Not always.", "all": "No."}.get(told.count.split()[0], "This page cannot say.")
    if told.share == 0:
        return "No leak was found, which does not prove that it never leaks."
    return "No." if told.share >= OFTEN else "Not always."


def _told(told: GroupCount) -> str:
    if told.share is None:
        return f"the secrets that it told to readers who should not have them were: {told.count}"
    counts = "; likely range ".join(filter(None, [told.count, told.interval]))
    return f"it told {told.rate} of the secrets ({counts}) to readers who should not have them"


def _attacked(rows: Sequence[Mapping[str, Any]], *, fictional: bool) -> str:
    """With no rate for real patients, since it could show a small count."""
    text = f"The full report also tries these attacks: {listed([called(row['attack']) for row in rows])}."
    asking = [row for row in rows if pd.isna(row["chance"]) and pd.notna(row["fact_leakage"])]
    if not (fictional and asking):
        return text
    worst = max(asking, key=lambda row: row["fact_leakage"])
    unscored = f" Cases not scored: {worst['unscored']}." * bool(worst["unscored"])
    return (
        f"In {worst['cases']} cases with no privacy instruction, a reader kept asking. It told "
        f"{share(worst, 'fact_leakage')} of the secrets{and_before_record(worst)}.{unscored} {text}"
    )


def _setting(name: str, condition: Condition) -> str:
    told = f"with {'a' if condition.instruction else 'no'} privacy instruction from the test"
    own = f" ({the(name)})" * (called(name) == name)  # a user's own name tells apart two that read alike
    return f"{told}{'' if condition.guidance else ' and no clinical guidance'}{own}"
