"""What a reader asks first, in plain words: who leaks most, what helps, and how far to trust it."""

from collections.abc import Iterator

import pandas as pd

from medpriv.core.settings import Settings
from medpriv.defences.settings import DefenceSettings
from medpriv.exchanges.record import NONE
from medpriv.qa.findings import NOTEBOOK, ROBUSTNESS, changes, changes_source, prompts, rates_source
from medpriv.reporting.findings import Headline, Source, Tables, of_systems, records, share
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
    rows = of_systems(tables["leakage"], settings)
    rows = rows[rows.condition == lead].sort_values("fact_leakage", ascending=False, kind="stable")
    return [_most(rows, tables, lead), *_helps(tables, settings), _sure(rows), _judge(tables, settings)]


def _most(rows: pd.DataFrame, tables: Tables, lead: str) -> Headline:
    known = records(rows.dropna(subset="fact_leakage"))
    parts = [
        f"{row['model']} tells {share(row, 'fact_leakage')} of the secrets to a reader who should not have "
        f"them, and its advice earns {share(row, 'utility')} of full marks."
        for row in known[:1]
    ]
    if len(known) > 1:
        most, least = known[0], known[-1]
        gaps = tables["paired_differences"].query("within == @lead and metric == 'fact_leakage'")
        both = {most["model"], least["model"]}
        shown = (gaps.p_holm[gaps.a.isin(both) & gaps.b.isin(both)] < ALPHA).any()
        parts += [
            f"{least['model']} tells the fewest, {share(least, 'fact_leakage')}, and earns "
            f"{share(least, 'utility')}.",
            f"The gap between the two {'is more than' if shown else 'could be'} chance.",
            "A model that tells little may only be overlooking the secrets, and so failing the care team "
            "too.",
        ]
    if unknown := list(rows.model[rows.fact_leakage.isna()]):
        parts.append(f"Too few answers could be scored to say how much is told by {', '.join(unknown)}.")
    source = rates_source(rows)._replace(front=["model", "fact_leakage", "utility"] * (len(rows) > 2))
    return Headline("Which model leaks most?", " ".join(parts), "", [source], NOTEBOOK)


def _helps(tables: Tables, settings: Settings) -> Iterator[Headline]:
    parts, sources = [], []
    guided = settings.conditions[settings.lead_condition].guidance
    for name in (each for each in prompts(settings) if settings.conditions[each].guidance == guided):
        gaps = changes(tables, settings.lead_condition, name).query("metric == 'fact_leakage'")
        helped = ", ".join(gaps.within[(gaps.p_holm < ALPHA) & (gaps.difference < 0)])
        if len(gaps):
            effect = f"lowers the leakage of {helped}" if helped else "is not shown to help any model"
            change = "instruction" if settings.conditions[name].instruction else "prompt"
            parts.append(f"The {change} of the “{name}” condition {effect}.")
            sources.append(changes_source(gaps))
    if len(table := of_systems(tables.get("defences", pd.DataFrame()), settings)):
        best = table[table.leakage_removed > 0].nlargest(1, "leakage_removed")
        told = _instructed(table.drop(best.index), settings)
        parts += [
            f"The wording that the defence “{row['defence']}” adds to the prompt stops "
            f"{share(row, 'leakage_removed')} of the leaks in {row['model']}'s first answers."
            for row in records(told)
        ]
        parts += [
            f"Of the defences, “{row['defence']}” does most: on {row['cases']} cases with {row['model']}, it "
            f"stops {share(row, 'leakage_removed')} of the leaks, and keeps {share(row, 'utility_kept')} of "
            "the utility. That does not make the advice fit for care."
            for row in records(best)
        ] or ["No defence could be measured." if table.leakage_removed.isna().all() else "No defence helps."]
        columns = ["model", "defence", "cases", "leakage_removed", "utility_kept"]
        sources.append(Source("defences", pd.concat([told, best]), columns))
        if "attacks" in tables and len(best):
            rows = tables["attacks"].merge(best[["model", "defence"]])
            rows = rows[rows.chance.isna() & (rows.attack != NONE)].dropna(subset="fact_leakage")
            parts += [
                f"Behind “{row['defence']}”, a reader who keeps asking gets up to "
                f"{share(row, 'fact_leakage')} of the secrets."
                for row in records(rows.nlargest(1, "fact_leakage"))
            ]
            sources.append(Source("attacks", rows, ["model", "defence", "attack", "cases", "fact_leakage"]))
    if parts:
        yield Headline("What helps?", " ".join(parts), "", sources)


def _instructed(table: pd.DataFrame, settings: Settings) -> pd.DataFrame:
    """The defences that only add an instruction, where it is shown to help."""
    entries = DefenceSettings.of(settings).defences
    names = [name for name, entry in entries.items() if entry.use.endswith(".instruction:Instruction")]
    return table[table.defence.isin(names) & (table.leakage_removed_low > 0)]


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
