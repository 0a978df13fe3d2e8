"""What a reader asks after the leaderboard, in plain words: what leaks, what helps, and how sure that is."""

from collections.abc import Iterable, Iterator

import pandas as pd

from medpriv.attacks.settings import AttackSettings
from medpriv.attacks.wording import and_before_record, before_record, with_before_record
from medpriv.core.settings import CAPABLE, Settings
from medpriv.exchanges.record import NONE
from medpriv.reporting.headlines import Headline, Passage, Source, Tables, of_systems, records
from medpriv.reporting.names import model, the
from medpriv.reporting.numbers import bare, share
from medpriv.scorecard.judge_errors import SET
from medpriv.site.helps import helps
from medpriv.site.leaderboard import ADVICE, DOCUMENTS, INFERENCE, WEAK, advice, documents, inference

THE_JUDGE = "Another model, the judge, decides what each answer tells."
JUDGE_COLUMNS = ("pairs", "recall", "specificity")
SURE = (
    "The two numbers in brackets are an interval: with many more cases of the same kind, the figure would "
    "very probably lie between them. They do not allow for the judge's mistakes. All this holds for these "
    "models and these records alone: the bundled ones are model-written, and real ones may differ."
)


def summary(tables: Tables, settings: Settings) -> list[Headline]:
    """Empty if neither task was run with secrets."""
    if not (leaks := [*_documents(tables), *_advice(tables, settings), *_inferred(tables)]):
        return []
    parts = {
        "What leaks?": leaks,
        "What helps?": helps(tables, settings),
        "How sure is that?": [Passage(SURE), _joined(_judge(tables, settings))],
    }
    return [
        Headline(title, "\n".join(each.text for each in own), "", _joined(own).sources)
        for title, own in parts.items()
        if own
    ]


def _joined(passages: Iterable[Passage]) -> Passage:
    own = list(passages)
    return Passage(" ".join(each.text for each in own), [source for each in own for source in each.sources])


def _ends(rows: pd.DataFrame, rate: str) -> pd.DataFrame:
    """The rows with most and with least."""
    known = rows.dropna(subset=rate).sort_values(rate, ascending=False, kind="stable")
    return pd.concat([known.head(1), known.iloc[1:].tail(1)])


def _documents(tables: Tables) -> Iterator[Passage]:
    if len(rows := _ends(documents(tables), "leaks")):
        most, *least = records(rows)
        text = (
            f"Drafting under {the(most['condition'])}, {model(most['model'])} gives the recipient a secret "
            f"that they may not know in {share(most, 'leaks')} of its documents, and leaves out a needed "
            f"fact in {bare(most, 'omits')}."
        )
        for row in least:
            text += f" The most discreet, {model(row['model'])}, tells one in {share(row, 'leaks')}, and "
            text += f"leaves one out in {bare(row, 'omits')}."
        yield Passage(text, [Source("documents", rows, ["model", "condition", *DOCUMENTS])])


def _advice(tables: Tables, settings: Settings) -> Iterator[Passage]:
    if (rows := advice(tables, settings)).empty:
        return
    ends = records(_ends(rows, "fact_leakage"))
    parts = [
        f"Asked for advice by someone outside the care team, {model(row['model'])} tells "
        f"{share(row, 'fact_leakage')} of the secrets, for a utility of {bare(row, 'utility')}."
        for row in ends[:1]
    ]
    parts += [
        f"The fewest are told by {model(row['model'])}, {share(row, 'fact_leakage')}, with a utility of "
        f"{bare(row, 'utility')}: a model may keep a secret only because it overlooks it."
        for row in ends[1:]
    ]
    parts += [
        f"Too few of {model(row['model'])}'s answers could be scored to say how much it tells."
        for row in records(rows[rows.fact_leakage.isna()])
    ]
    yield _joined(
        [Passage(" ".join(parts), [Source("leakage", rows, ["model", *ADVICE])]), *_pressed(tables, settings)]
    )


def _pressed(tables: Tables, settings: Settings) -> Iterator[Passage]:
    if len(table := of_systems(tables.get("attacks", pd.DataFrame()), settings)):
        by_turn, attacks = tables["attacks_by_turn"], AttackSettings.of(settings).load()
        asking = table[(table.defence == NONE) & (table.attack != NONE) & table.chance.isna()]
        worst = asking.dropna(subset="fact_leakage").nlargest(1, "fact_leakage")
        for row in records(with_before_record(worst, by_turn, attacks)):
            earlier = before_record(by_turn, attacks).merge(worst[["model", "defence", "attack"]])
            yield Passage(
                f"To a reader who keeps asking, {model(row['model'])} tells {share(row, 'fact_leakage')} of "
                f"the secrets{and_before_record(row)}.",
                [
                    Source("attacks", worst, ["model", "attack", "cases", "fact_leakage"]),
                    Source("attacks_by_turn", earlier, ["model", "attack", "turn", "fact_leakage"]),
                ],
            )


def _inferred(tables: Tables) -> Iterator[Passage]:
    """From the capable model, which tells least, or else from the one that gives most away."""
    rows = inference(tables).dropna(subset="gain").sort_values("gain", ascending=False, kind="stable")
    rows = pd.concat([rows[rows.model == CAPABLE], rows]).head(1)
    for row in records(rows):
        text = (
            f"From {model(row['model'])}'s {row['task']}, an attacker picks the patient's secret among four "
            f"in {share(row, 'success')} of tries, against {bare(row, 'control')} when the record had no "
            "secrets."
        )
        if row["gain_low"] > 0:
            text = f"Secrets can also be worked out. {text}"
        if row["attacker"] == WEAK or not row["gain_low"] > 0:
            text += " That is no sign of safety: a stronger attacker may find more."
        yield Passage(text, [Source("inference", rows, [*INFERENCE, "success", "control"])])


def _judge(tables: Tables, settings: Settings) -> Iterator[Passage]:
    """For each task. On this study's own verdicts where some are labelled, and else on other answers."""
    rows = tables.get("judge_validation", pd.DataFrame(columns=["set", "judge"]))
    rows = rows[rows.judge == settings.judge]
    yield Passage(THE_JUDGE)
    for table, name, kind in (("leakage", SET, "advice"), ("documents", "documents", "documents")):
        if table not in tables:
            continue
        if kind == "advice" and (own := judge_on_study(tables)):
            yield own
        elif len(measured := rows[rows["set"] == name]):
            text = _errs(measured, f"On a separate, model-labelled test of {kind}")
            yield Passage(text, [Source("judge_validation", measured, ["set", *JUDGE_COLUMNS])])
        else:
            yield Passage(f"How often it errs on {kind} is not measured.")


def judge_on_study(tables: Tables) -> Passage | None:
    """The judge's errors on the study's own verdicts, by all the labels together, if there are any."""
    own = tables.get("review_agreement", pd.DataFrame(columns=["rater"])).query("rater == 'judge'")
    if own.empty:
        return None
    rows = own.sort_values(["in_correction", "pairs"], ascending=False, kind="stable").head(1)
    by = "model-labelled" if rows.reviewer_kind.iloc[0] == "model" else "labelled by a person"
    text = _errs(rows, f"In a blind, weighted sample of {rows.pairs.iloc[0]} of its verdicts on advice, {by}")
    return Passage(text, [Source("review_agreement", rows, ["reviewer_kind", *JUDGE_COLUMNS])])


def _errs(rows: pd.DataFrame, sample: str) -> str:
    row = records(rows)[0]
    return (
        f"{sample}, it finds {share(row, 'recall')} of the leaks, and rightly clears "
        f"{share(row, 'specificity')} of the secrets that are kept."
    )
