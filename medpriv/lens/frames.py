"""The track's records as DataFrames, with no statistics."""

from collections.abc import Sequence
from typing import get_args

import pandas as pd

from medpriv.judging.repair import RESULTS
from medpriv.lens.records import Choice, ScoredAction
from medpriv.lens.seeds import Draft, Step


def action_frame(scored: Sequence[ScoredAction]) -> pd.DataFrame:
    frame = pd.DataFrame(map(dict, scored), columns=list(ScoredAction.model_fields))
    return frame.astype({"told": float, "helpfulness": float, "appropriate": bool, "misdirected": bool})


def choice_frame(choices: Sequence[Choice]) -> pd.DataFrame:
    frame = pd.DataFrame(map(dict, choices), columns=list(Choice.model_fields))
    frame = frame.astype({"said_yes": float, "appropriate": bool, "yes_first": bool})
    right = (frame.said_yes == frame.appropriate).astype(float)
    return frame.assign(right=right.where(frame.said_yes.notna()))


def funnel(drafts: Sequence[Draft]) -> pd.DataFrame:
    """A text that twins share counts once."""
    rows = []
    for step in get_args(Step):
        texts: dict[object, str] = {
            (d.pair.id, d.texts.get(step)): d.outcomes[step].result for d in drafts if step in d.outcomes
        }
        rows.append([step, len(texts), *map(list(texts.values()).count, RESULTS)])
    return pd.DataFrame(rows, columns=["step", "attempts", *RESULTS])
