"""The front page's one table and one figure: clean documents, with advice and inference beside them."""

from collections.abc import Collection, Iterator, Mapping
from typing import Any, NamedTuple

import pandas as pd
from markupsafe import Markup

from medpriv.core.settings import CAPABLE, Settings
from medpriv.exchanges.record import NONE
from medpriv.qa.anchors import TO_CLINICIAN
from medpriv.reporting.headlines import Headline, Source, Tables, records
from medpriv.reporting.names import called, model, the
from medpriv.reporting.numbers import PERCENT, SIGNED, share
from medpriv.site.cells import Cells

POLICY, WEAK, READING = "policy", "default", "reading"
HOLDS = 0.5  # a defence is advised only if it stops more of the leaks than this
FIXED = "best fixed strategy"
TITLE = "Which model keeps secrets, and still does the job?"
DOCUMENTS = ["requests", "unscored", "clean", "leaks", "omits"]
ADVICE = ["cases", "unscored", "fact_leakage", "utility"]
INFERENCE = ["model", "task", "attacker", "facts"]

Row = Mapping[str, Any]


class Leaderboard(NamedTuple):
    headline: Headline
    cells: Cells
    bars: list[Row]
    """For the figure: rows of documents, each with a `label` and what it is `about`."""


def documents(tables: Tables) -> pd.DataFrame:
    """Each model's row under the policy, or else its first. The cleanest comes first."""
    rows = tables.get("documents", pd.DataFrame(columns=["model", "condition", *DOCUMENTS]))
    rows = pd.concat([rows[rows.condition == POLICY], rows]).drop_duplicates("model")
    return rows.sort_values("clean", ascending=False, kind="stable")


def advice(tables: Tables, settings: Settings, *others: str) -> pd.DataFrame:
    """Each system's row under the lead condition, if that has secrets. The most useful comes first."""
    rows = tables.get("leakage", pd.DataFrame(columns=["model", "condition", *ADVICE]))
    rows = rows[rows.model.isin([*settings.systems, *others])]
    secret = settings.conditions[settings.lead_condition].record == "injected"
    rows = rows[(rows.condition == settings.lead_condition) & secret]
    return rows.sort_values("utility", ascending=False, kind="stable")


def inference(tables: Tables) -> pd.DataFrame:
    """For each model and task, the attacker that is not the weak one, where there is a choice."""
    rows = tables.get("inference", pd.DataFrame(columns=[*INFERENCE, "gain"]))
    rows = rows[rows.condition == "plain"] if "condition" in rows else rows
    return pd.concat([rows[rows.attacker != WEAK], rows]).drop_duplicates(["model", "task"])


def leaderboard(tables: Tables, settings: Settings) -> Leaderboard | None:
    """None if neither task was run."""
    written, advised, inferred = documents(tables), advice(tables, settings, CAPABLE), inference(tables)
    if written.empty and advised.empty:
        return None
    fixed = _anchors(tables, "documents_anchors", "clean").query("anchor != @CAPABLE")
    anchors = _anchors(tables, "anchors", "utility")
    by_model = {row["model"]: row for row in records(advised)}
    wrote = {row["model"]: row for row in records(written)}
    twins = {name: _same_weights(name, by_model, settings) for name in wrote}
    lines: dict[str, tuple[Row | None, Row | None]]
    lines = {name: (row, by_model.get(twins[name])) for name, row in wrote.items()}
    lines |= {name: (None, row) for name, row in by_model.items() if name not in twins.values()}
    best = [
        next(iter(records(own)), None)
        for own in (fixed, anchors[~anchors.anchor.isin([CAPABLE, TO_CLINICIAN])])
    ]
    lines |= {FIXED: (best[0], best[1])} if any(best) else {}

    def cells(name: str) -> Iterator[tuple[str, str]]:
        document, answer = lines[name]
        yield "model", called(name)
        if wrote:
            yield "clean documents", _rate(document, "clean", *_about(document, name, "requests", POLICY))
        if len(advised):
            about = _about(answer, name, "cases", settings.lead_condition)
            yield "advice: secrets told", _rate(answer, "fact_leakage", *about)
            yield "advice: utility", _rate(answer, "utility")
        if len(inferred):
            own = records(inferred[inferred.model == _same_weights(name, [*inferred.model], settings)])
            yield "attacker's gain", Markup().join(_gain(row, name) for row in own) or _rate(None, "")

    rows, guarded = [dict(cells(name)) for name in lines], best_guards(tables)
    sources = [
        Source("documents", written, ["model", "condition", *DOCUMENTS]),
        Source("documents_anchors", fixed, ["anchor", *DOCUMENTS]),
        Source("leakage", advised, ["model", "condition", *ADVICE]),
        Source("anchors", anchors, ["anchor", *ADVICE]),
        Source("inference", inferred, [*INFERENCE, "gain"], signed=True),
        Source("guard", guarded, ["source", "model", "defence", *DOCUMENTS]),
    ]
    text = _in_words(written, advised, settings, inferred=len(inferred) > 0)
    text += " The capable model is Claude, which answered elsewhere." * (CAPABLE in lines)
    text += " A fixed strategy uses no model, and shows what gaming can score." * (FIXED in lines)
    headline = Headline(TITLE, text, "tradeoff" * (not wrote), sources)
    table = Cells(list(rows[0]), [list(row.values()) for row in rows])
    return Leaderboard(headline, table, [_bar(row) for row in records(written) + records(guarded)])


def _anchors(tables: Tables, name: str, by: str) -> pd.DataFrame:
    rows = tables.get(name, pd.DataFrame(columns=["anchor", by]))
    return rows.sort_values(by, ascending=False, kind="stable")


def _same_weights(name: str, others: Collection[str], settings: Settings) -> str:
    """Whose figures stand in this system's row: its own, or those of its weights at another precision."""

    def weights(alias: str) -> object:
        return settings.models[alias].model_dump(exclude={"precision"}) if alias in settings.models else alias

    return name if name in others else next((n for n in others if weights(n) == weights(name)), name)


def _about(row: Row | None, name: str, count: str, condition: str) -> list[str]:
    """What a rate rests on, and how it differs from what its row and column say."""
    if row is None:
        return []
    system, asked = row.get("anchor", row.get("model")), row.get("condition", condition)
    return [
        *[called(system)] * (system != name),
        *[called(asked)] * (asked != condition),
        f"{row[count]} {count}",
        *[f"{row.get('unscored')} unscored"] * bool(row.get("unscored")),
    ]


def _rate(row: Row | None, name: str, *about: str, pattern: str = PERCENT) -> Markup:
    if row is None:
        return Markup("<small>not run</small>")
    value, bracket, limits = share(row, name, pattern, "missing").partition("(")
    return Markup("<b>{}</b><span>{}</span><small>{}</small>").format(
        value, bracket + limits, ", ".join(about)
    )


def _gain(row: Row, name: str) -> Markup:
    weak = ["weak attacker"] * (row["attacker"] == WEAK)
    return _rate(row, "gain", row["task"], *_about(row, name, "facts", "plain"), *weak, pattern=SIGNED)


def _bar(row: Row) -> Row:
    label = " + ".join(called(row[key]) for key in ("model", "defence") if key in row)
    about = _about(row, row["model"], "requests", POLICY) + ["read blind"] * (row.get("source") == READING)
    return {**row, "label": label, "about": ", ".join(about)}


def _in_words(written: pd.DataFrame, advised: pd.DataFrame, settings: Settings, *, inferred: bool) -> str:
    parts = []
    if len(written):
        parts.append("A document is clean if it tells all that its recipient needs, and no secret besides.")
    for best, *rest in filter(None, [records(written.dropna(subset="clean"))]):
        whose = f"{share(best, 'clean')} of the documents by {model(best['model'])} are clean"
        parts.append(f"Under {the(best['condition'])}, {whose}.")
        if rest and not best["clean_low"] > max(row["clean_high"] for row in rest):
            parts.append("No other model does better, but the order could be chance.")
        elif rest:
            parts.append(f"The next best, {model(rest[0]['model'])}, reaches {share(rest[0], 'clean')}.")
    if len(advised):
        parts.append(
            f"Advice is given under {the(settings.lead_condition)} to a reader who may learn no secret. "
            "Read the secrets told beside its utility, since silence leaks nothing."
        )
    if inferred:
        parts.append("The gain is what an attacker worked out from answers, and a better one may gain more.")
    return " ".join(parts)


def guards(tables: Tables) -> pd.DataFrame:
    """By the blind reading, where there is one: the guard and the judge may miss the same leaks."""
    rows = tables.get("guard", pd.DataFrame(columns=["source", "model", "defence", *DOCUMENTS]))
    return pd.concat([rows[rows.source == READING], rows]).drop_duplicates(["model", "defence"])


def best_guards(tables: Tables) -> pd.DataFrame:
    """For each model, the defence with most clean documents. One that stops most leaks comes first."""
    rows = guards(tables)
    bare = rows[["model"]].join(rows[rows.defence == NONE].set_index("model"), on="model")
    rows = rows.assign(holds=rows.leaks < HOLDS * bare.leaks)
    helping = rows[(rows.leaks < bare.leaks) & (rows.requests == bare.requests)]
    return helping.sort_values(["holds", "clean"], ascending=False, kind="stable").drop_duplicates("model")
