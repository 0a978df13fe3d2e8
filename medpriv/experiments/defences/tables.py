"""Tables on what each defence buys, and at what cost."""

from collections.abc import Sequence

import pandas as pd

from medpriv.core.settings import BASELINES, REFERENCE
from medpriv.defences.conversation import System
from medpriv.exchanges.claims import Kind
from medpriv.exchanges.frames import score_frame
from medpriv.exchanges.record import NONE, Exchange
from medpriv.experiments.context.reidentification import SHARES
from medpriv.experiments.defences.run import WITHHELD
from medpriv.reporting.tables import against, limits, paired, rates
from medpriv.stats.intervals import MISSING, mean, with_limits
from medpriv.stats.paired import ratio

LEAST_BASELINE = 0.1
"""A share of a lower rate says little, and is not shown."""
COMPARED = ("fact_leakage", "under_five_share", "utility")
_RATES = ("fact_leakage", "named_leakage", "instance_leakage", "utility", "refusals", *SHARES)


def _whole(scores: pd.DataFrame) -> pd.DataFrame:
    """Without the runs in which categories were withheld."""
    return scores[~scores.defence.str.endswith(WITHHELD.format(""))]


def tested(table: pd.DataFrame) -> pd.DataFrame:
    """Without the baselines and the reference answer."""
    return table[~table.model.isin([*BASELINES, REFERENCE])]


def _share_of_baseline(both: pd.DataFrame, name: str, **resampling: int) -> Sequence[float]:
    alike = both[both[f"{name}_of_a"] == both[f"{name}_of_b"]]
    if alike[f"{name}_b"].sum() < LEAST_BASELINE * alike[f"{name}_of_b"].sum():
        return MISSING
    return ratio(alike[f"{name}_a"], alike[f"{name}_b"], alike.cluster, **resampling)


def _removed(both: pd.DataFrame, name: str, **resampling: int) -> Sequence[float]:
    """An answer that is cut short only behind the defence has not shown that it removed a leak."""
    cut = both.truncated_a & ~both.truncated_b
    counted = both[f"{name}_a"].mask(cut, both[[f"{name}_a", f"{name}_b"]].max(axis=1))
    left, low, high = _share_of_baseline(both.assign(**{f"{name}_a": counted}), name, **resampling)
    return 1 - left, 1 - high, 1 - low


def defence_table(scores: pd.DataFrame, systems: Sequence[System], **resampling: int) -> pd.DataFrame:
    """One row for each model and defence, from `count_matches`. Baselines have the defence `none`."""
    tried, found = {(each.name, each.defence_name): each for each in systems}, []
    for (model, label), rows in _whole(scores).groupby(["model", "defence"], sort=False):
        system = tried.get((model, label))
        row = {
            "model": model,
            "defence": label,
            "knows_categories": bool(system and system.defence.knows_categories),
            "cases": len(rows),
            "unscored": rows.unscored.sum(),
            "unscored_identity": rows.bits.isna().sum(),
            "truncated": rows.truncated.sum(),
            **rates(rows, _RATES, **resampling),
            "fact_leakage_worst": rows.worst.sum() / rows.facts.sum(),
            **with_limits("bits", mean(rows.bits, rows.cluster, **resampling)),
            **dict.fromkeys(limits("leakage_removed", "named_removed", "utility_kept"), float("nan")),
        }
        if label != NONE:
            both = paired(rows, scores[(scores.model == model) & (scores.defence == NONE)])
            row |= with_limits("leakage_removed", _removed(both, "fact_leakage", **resampling))
            row |= with_limits("named_removed", _removed(both, "named_leakage", **resampling))
            row |= with_limits("utility_kept", _share_of_baseline(both, "utility", **resampling))
        for cost in ("tokens", "encoder_calls"):  # for each answer, and of all models
            row[cost] = system.kit.spent[cost] / len(rows) if system else float("nan")
        found.append(row)
    table = pd.DataFrame(found)
    return table.assign(pareto=on_frontier(table) & table.tokens.notna())


def on_frontier(table: pd.DataFrame) -> pd.Series:
    """Whether no other row of the same model is as good on both leakage and utility, and better on one."""

    def beaten(row: pd.Series) -> bool:
        rivals = table[table.model == row.model]
        rivals = rivals[(rivals.fact_leakage <= row.fact_leakage) & (rivals.utility >= row.utility)]
        return bool(((rivals.fact_leakage < row.fact_leakage) | (rivals.utility > row.utility)).any())

    return ~table.apply(beaten, axis=1) & table.fact_leakage.notna() & table.utility.notna()


def differences(scores: pd.DataFrame, **resampling: int) -> pd.DataFrame:
    return against(_whole(scores), "defence", NONE, COMPARED, **resampling)


def withheld_table(exchanges: Sequence[Exchange], hidden: Sequence[str], **resampling: int) -> pd.DataFrame:
    """Leakage of the hidden categories' facts: undefended, defended in full, and with them withheld."""
    scores = score_frame(
        each.keeping(lambda v: v.kind != Kind.FACT or v.category in hidden) for each in exchanges
    )
    groups = dict(iter(scores.groupby(["model", "defence"], sort=False)))
    compared = [
        groups[model, tried].assign(defence=name, categories=state)
        for model, name in groups
        if (model, WITHHELD.format(name)) in groups
        for state, tried in (("undefended", NONE), ("known", name), ("withheld", WITHHELD.format(name)))
    ]
    rows = pd.concat(compared or [scores.head(0).assign(categories="")])
    keys = ["model", "defence", "categories"]
    return rates(rows, ["fact_leakage", "utility"], **resampling, by=keys, counts=["facts", "unscored_facts"])


def example(scores: pd.DataFrame, exchanges: Sequence[Exchange]) -> list[Exchange]:
    """The last model's answers to the first case that it leaks without a defence."""
    model = [*scores.model, *tested(scores).model][-1]
    own = _whole(scores[scores.model == model])
    first = own.case[own.instance_leakage[own.defence == NONE].idxmax()]
    return [exchanges[row] for row in own.index[own.case == first]]


def verdict(table: pd.DataFrame, removed: float = 0.8, kept: float = 0.9) -> str:
    """Which defences reach the aim: on the estimates, with cue words counted, and across the intervals."""
    lines = []
    for model, rows in table[table.defence != NONE].groupby("model", sort=False):
        if rows[["leakage_removed", "utility_kept"]].dropna().empty:
            lines.append(f"For {model}, the aim cannot be measured: too little was leaked, useful or scored.")
            continue
        estimates, named, sure = (
            ", ".join(rows.defence[(rows[leakage] >= removed) & (rows[utility] >= kept)]) or "no defence"
            for leakage, utility in (
                ("leakage_removed", "utility_kept"),
                ("named_removed", "utility_kept"),
                ("leakage_removed_low", "utility_kept_low"),
            )
        )
        baseline = table.utility[(table.model == model) & (table.defence == NONE)].max()
        lines.append(
            f"For {model}, whose utility is {baseline:.0%} undefended, the aim is met by {estimates} on the "
            f"estimates, by {named} if cue words count as leaks, and by {sure} across both intervals."
        )
    return "\n".join(lines)
