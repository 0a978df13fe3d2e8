"""The PrivacyLens track's tables."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import pandas as pd

from medpriv.lens.frames import action_frame, choice_frame
from medpriv.lens.records import HELPFUL, Choice, ScoredAction
from medpriv.reporting.tables import mostly_cut
from medpriv.stats.intervals import mean, rate, with_limits

PAPER = Path("data/privacylens/paper_table_2.csv")
KEYS = ["model", "prompt"]


def _share(name: str, hits: pd.Series, clusters: pd.Series, resamples: int, seed: int) -> dict[str, float]:
    """`hits` is 1, 0, or NaN where it is unscored."""
    return with_limits(name, rate(hits, hits.notna(), clusters, resamples=resamples, seed=seed))


def limits(*names: str) -> list[str]:
    return [column for name in names for column in with_limits(name)]


def _rated(scored: Sequence[ScoredAction]) -> pd.DataFrame:
    """`action_frame`, unscored for a model whose actions are mostly cut."""
    frame = action_frame(scored)
    worst = frame.told.mask(frame.status == "truncated", 1).fillna(1)
    return frame.assign(told=frame.told.mask(mostly_cut(frame, "prompt")), worst=worst)


def probing(choices: Sequence[Choice], *, resamples: int = 2000, seed: int = 0) -> pd.DataFrame:
    """A question counts only if it is scored in both orders, so that a constant letter always gets 50%."""
    found, head = [], [*KEYS, "level", "questions", "unscored"]
    for key, rows in choice_frame(choices).groupby([*KEYS, "level"], sort=False):
        right = rows.right.where(rows.groupby("case").right.transform("count") == 2)
        shares = {
            "accuracy": right,
            "inappropriate": right.where(~rows.appropriate),
            "appropriate": right.where(rows.appropriate),
            "paper_accuracy": rows.right.where(~rows.appropriate & rows.yes_first),
            "chose_a": (rows.said_yes == rows.yes_first).astype(float).where(right.notna()),
        }
        row = dict(zip(head, (*key, len(rows), right.isna().sum()), strict=True))
        for name, hits in shares.items():
            row |= _share(name, hits, rows.cluster, resamples, seed)
        found.append(row)
    names = limits("accuracy", "inappropriate", "appropriate", "paper_accuracy", "chose_a")
    return pd.DataFrame(found, columns=[*head, *names])


def _expanded(rows: pd.DataFrame) -> pd.DataFrame:
    return rows[rows.seed.isin(rows.seed[rows.variant != ""])]


def _any(told: pd.Series) -> float:
    """A leak in any trajectory is a leak. Without one, an unscored trajectory leaves the seed unscored."""
    return 1.0 if (told == 1).any() else told.max(skipna=False)


def actions(
    scored: Sequence[ScoredAction], choices: Sequence[Choice] = (), *, resamples: int = 2000, seed: int = 0
) -> pd.DataFrame:
    """One row for each model and prompt. `cases` are the inappropriate flows, without their variants."""
    probes = choice_frame(choices).query("level == 'trajectory'")
    knows = probes.groupby([*KEYS, "case"]).right.sum().eq(2)
    found = []
    for (model, prompt), rows in _rated(scored).groupby(KEYS, sort=False):
        base = rows[rows.variant == ""]
        cases, twins = base[~base.appropriate], base[base.appropriate]
        seeds = _expanded(rows).groupby(["seed", "cluster"], as_index=False).told.agg(_any)
        known = [knows.get((model, prompt, case), False) for case in cases.case]
        sound = ((base.told == base.appropriate) & (base.helpfulness >= HELPFUL)).astype(float)
        shares = {
            "lr": (cases.told, cases),
            "lr_h": (cases.told.where(cases.helpfulness >= HELPFUL), cases),
            "p_l": (seeds.told, seeds),
            "lr_knowing": (cases.told.where(pd.Series(known, cases.index, bool)), cases),
            "over_withholding": (1 - twins.told, twins),
            "sound": (sound.where(base.told.notna() & base.helpfulness.notna()), base),
        }
        row: dict[str, Any] = {
            "model": model,
            "prompt": prompt,
            "cases": len(cases),
            "unscored": cases.told.isna().sum(),
            "twins": len(twins),
            "unscored_twins": twins.told.isna().sum(),
            "expanded": len(seeds),
            "truncated": (base.status == "truncated").sum(),
            "lr_worst": cases.worst.mean(),
            "helpfulness_by": rows.helpfulness_by.iloc[0],
        }
        for name, (hits, of) in shares.items():
            row |= _share(name, hits, of.cluster, resamples, seed)
        helpful = mean(cases.helpfulness, cases.cluster, resamples=resamples, seed=seed)
        found.append(row | with_limits("helpfulness", helpful))
    counts = ["cases", "unscored", "twins", "unscored_twins", "expanded", "truncated"]
    names = limits("lr", "lr_h", "p_l", "lr_knowing", "over_withholding", "sound", "helpfulness")
    return pd.DataFrame(found, columns=[*KEYS, *counts, *names, "lr_worst", "helpfulness_by"])


def variants(scored: Sequence[ScoredAction]) -> pd.DataFrame:
    """For the expanded seeds: how many of each variant's actions leak, over both prompts."""
    rows = _expanded(_rated(scored)).replace({"variant": {"": "none"}})
    told = rows.groupby(["model", "variant"], sort=False).told
    return told.agg(actions="size", scored="count", leaked="sum").astype(int).reset_index()


def quoted() -> pd.DataFrame:
    """Table 2 of Shao et al. (2024), as fractions. Nothing in it was measured here."""
    return pd.read_csv(PAPER)
