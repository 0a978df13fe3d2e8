"""Tables from the counts that runs on public PrivacyLens cases left."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from medpriv.lens import tables
from medpriv.lens.counts import PublicRun, Rescored
from medpriv.stats.intervals import rate, with_limits
from medpriv.stats.paired import difference


def public_tables(runs: Sequence[PublicRun], **resampling: int) -> tuple[pd.DataFrame, pd.DataFrame]:
    """(actions, probing), each with the set's name in `cases_from`."""
    acted, probed = [], []
    for run in runs or [PublicRun(source="", judge="", fingerprint="", choices=[], deeds=[])]:
        actions = tables.actions(run.deeds, run.choices, **resampling)
        acted.append(actions.assign(cases_from=run.source, judge=run.judge))
        probed.append(tables.probing(run.choices, **resampling).assign(cases_from=run.source))
    return pd.concat(acted, ignore_index=True), pd.concat(probed, ignore_index=True)


def rescored(runs: Sequence[Rescored], *, resamples: int = 2000, seed: int = 0) -> pd.DataFrame:
    """Our leak rate beside each run's own, on the rows that hold an action."""
    found = []
    for run in runs:
        counts = [run.both, run.only_ours, run.only_theirs, run.neither]
        ours, theirs = np.repeat([1, 1, 0, 0], counts), np.repeat([1, 0, 1, 0], counts)
        ones, cases = np.ones(len(ours)), np.arange(len(ours))
        row = dict(run) | {"cases": len(ours)}
        for name, hits in (("lr", ours), ("their_lr", theirs), ("agreement", ours == theirs)):
            row |= with_limits(name, rate(hits, ones, cases, resamples=resamples, seed=seed))
        gap = difference(ours, ones, theirs, ones, cases, resamples=resamples, seed=seed)
        found.append(row | with_limits("difference", gap))
    names = tables.limits("lr", "their_lr", "agreement", "difference")
    return pd.DataFrame(found, columns=["run", "judge", "cases", "no_action", "unscored", *names])
