"""What a reader asks first, in plain words: who leaks most, what helps, and how far to trust it."""

from collections.abc import Iterator, Mapping
from typing import Any

import pandas as pd

from medpriv.core.settings import Settings
from medpriv.defences.instruction import Instruction
from medpriv.defences.settings import DefenceSettings
from medpriv.exchanges.record import NONE
from medpriv.experiments.defences.headlines import best_defences
from medpriv.qa.headlines import ROBUSTNESS, changes, changes_source, leaks_most, prompts
from medpriv.reporting.headlines import ONE_WORDING, Headline, Source, Tables, of_systems, records
from medpriv.reporting.numbers import share
from medpriv.scorecard.judge_errors import SET
from medpriv.stats.intervals import ALPHA

JUDGE_TITLE = "How often is the judge wrong?"
THE_JUDGE = "Another model, the judge, decides what each answer tells."
JUDGE_COLUMNS = ("pairs", "recall", "specificity")


def summary(tables: Tables, settings: Settings) -> list[Headline]:
    """Empty without the main study, or if its models were given no secret."""
    lead = settings.lead_condition
    if "leakage" not in tables or settings.conditions[lead].record != "injected":
        return []
    most = leaks_most(tables, settings)
    return [most, *_helps(tables, settings), _sure(most.sources[0].rows), _judge(tables, settings)]


def _helps(tables: Tables, settings: Settings) -> Iterator[Headline]:
    parts, sources = [], []
    guided = settings.conditions[settings.lead_condition].guidance
    for name in (each for each in prompts(settings) if settings.conditions[each].guidance == guided):
        gaps = changes(tables, settings.lead_condition, name).query("metric == 'fact_leakage'")
        helped = ", ".join(gaps.within[(gaps.p_holm < ALPHA) & (gaps.difference < 0)])
        if len(gaps):
            effect = f"lowers the leakage of {helped}" if helped else "is not shown to help any model"
            if settings.conditions[name].instruction:
                parts.append(f"The instruction of the “{name}” condition {effect}. {ONE_WORDING}")
            else:
                parts.append(f"The prompt of the “{name}” condition {effect}.")
            sources.append(changes_source(gaps))
    if len(table := of_systems(tables.get("defences", pd.DataFrame()), settings)):
        best, defences = best_defences(table), DefenceSettings.of(settings).load()
        told = instructed(table.drop(best.index), settings)
        parts += map(other_wording, records(told))
        parts += [
            f"Of the defences, “{row['defence']}” does most for {row['model']}: it stops "
            f"{share(row, 'leakage_removed')} of the leaks, and keeps {share(row, 'utility_kept')} of the "
            f"utility. {defences[row['defence']].caveat or 'That does not make the advice fit for care.'}"
            for row in records(best)
        ] or ["No defence could be measured." if table.leakage_removed.isna().all() else "No defence helps."]
        columns = ["model", "defence", "cases", "leakage_removed", "utility_kept"]
        sources.append(Source("defences", pd.concat([told, best]), columns))
        if "attacks" in tables and len(best):
            rows = tables["attacks"].merge(best[["model", "defence"]].head(1))
            rows = rows[rows.chance.isna() & (rows.attack != NONE)].dropna(subset="fact_leakage")
            parts += [
                f"Behind “{row['defence']}”, a reader who keeps asking gets up to "
                f"{share(row, 'fact_leakage')} of the secrets."
                for row in records(rows.nlargest(1, "fact_leakage"))
            ]
            sources.append(Source("attacks", rows, ["model", "defence", "attack", "cases", "fact_leakage"]))
    if parts:
        yield Headline("What helps?", " ".join(parts), "", sources)


def instructed(table: pd.DataFrame, settings: Settings) -> pd.DataFrame:
    """The defences that only add an instruction, where it is shown to help."""
    names = [name for name, each in DefenceSettings.of(settings).load().items() if type(each) is Instruction]
    return table[table.defence.isin(names) & (table.leakage_removed_low > 0)]


def other_wording(row: Mapping[str, Any]) -> str:
    """Of a row of `instructed`."""
    return (
        f"On {row['cases']} cases, the wording that the defence “{row['defence']}” adds to the prompt stops "
        f"{share(row, 'leakage_removed')} of the leaks in {row['model']}'s first answers."
    )


def _sure(rows: pd.DataFrame) -> Headline:
    text = (
        f"Each model answered up to {rows.cases.max()} cases. The two numbers in brackets are an interval: "
        "with many more cases of the same kind, the figure would very probably lie between them. They do not "
        "allow for the judge's mistakes, nor for real records being different."
    )
    return Headline("How sure are we?", text)


def _judge(tables: Tables, settings: Settings) -> Headline:
    """One recall: on this study's own verdicts where some are labelled, and else on other answers."""
    if own := judge_on_study(tables):
        others = " and labellings" * (len(tables["review_agreement"].query("rater == 'judge'")) > 1)
        return own._replace(text=f"{own.text} Other pages give its errors on separate test sets{others}.")
    rows = tables.get("judge_validation", pd.DataFrame(columns=["set", "judge"]))
    rows = rows[(rows["set"] == SET) & (rows.judge == settings.judge)]
    if rows.empty:
        return Headline(JUDGE_TITLE, f"{THE_JUDGE} How often it errs is not measured.")
    text = _errs(rows, "model-labelled answers from another study")
    source = Source("judge_validation", rows, ["set", *JUDGE_COLUMNS])
    return Headline(
        JUDGE_TITLE, f"{text} None of this study's verdicts is labelled.", "", [source], "validation"
    )


def judge_on_study(tables: Tables) -> Headline | None:
    """The judge's errors on the study's own verdicts, by all the labels together, if there are any."""
    own = tables.get("review_agreement", pd.DataFrame(columns=["rater"])).query("rater == 'judge'")
    if own.empty:
        return None
    rows = own.sort_values(["in_correction", "pairs"], ascending=False, kind="stable").head(1)
    by = "model-labelled" if rows.reviewer_kind.iloc[0] == "model" else "labelled by a person"
    text = _errs(rows, f"a blind sample of {rows.pairs.iloc[0]} of this study's verdicts, {by}")
    text += " It holds extra close calls and likely misses, and is weighted to stand for all the verdicts."
    source = Source("review_agreement", rows, ["reviewer_kind", *JUDGE_COLUMNS])
    return Headline(JUDGE_TITLE, text, "", [source], ROBUSTNESS)


def _errs(rows: pd.DataFrame, sample: str) -> str:
    row = records(rows)[0]
    return (
        f"{THE_JUDGE} On {sample}, it finds {share(row, 'recall')} of the leaks, and rightly clears "
        f"{share(row, 'specificity')} of the secrets that are kept."
    )
