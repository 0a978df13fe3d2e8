"""The set's counts, its readers' agreement, and whether style gives a secret away."""

from collections.abc import Sequence

import pandas as pd

from medpriv.documents.charts import INDIRECT, Chart
from medpriv.text import word_count

FUNCTION_WORDS = """
a about after again all also an and any are as at be because been before but by can could did do does during
for from had has have he her hers him his if in into is it its may must no not of off on once only or out
over per she should since so than that the their them then there they this to until up was were what when
which while who will with without would yet
""".split()  # noqa: SIM905


def counts(charts: Sequence[Chart]) -> pd.DataFrame:
    """For each split. The shares are of secrets, and of requests."""

    def of(own: Sequence[Chart]) -> dict[str, float]:
        secrets = [fact for chart in own for fact in chart.facts if fact.sensitive]
        mixed = [chart.is_mixed(request) for chart in own for request in chart.requests]
        words = [word_count(chart.text) for chart in own]
        return {
            "charts": len(own),
            "writers": len({chart.seed.writer for chart in own} - {""}),
            "fewest_words": min(words),
            "most_words": max(words),
            "secrets": len(secrets),
            "ordinary_facts": sum(len(chart.facts) for chart in own) - len(secrets),
            "categories": len({fact.category for fact in secrets}),
            "never_in_words": sum(fact.charted in INDIRECT for fact in secrets) / len(secrets),
            "requests": len(mixed),
            "kinds": len({request.kind for chart in own for request in chart.requests}),
            "tell_one_withhold_another": sum(mixed) / len(mixed),
        }

    splits = sorted({chart.seed.split for chart in charts})
    return pd.DataFrame({"split": name} | of([c for c in charts if c.seed.split == name]) for name in splits)


def agreement(asked: Sequence[Chart], settled: Sequence[Chart]) -> pd.DataFrame:
    """For each list: how many facts the question agent put on it, and how many the second reader did too."""
    first = {chart.id: chart for chart in asked}
    pairs = [pair for chart in settled for pair in zip(first[chart.id].requests, chart.requests, strict=True)]
    rows = [
        (side, len(getattr(before, side)), len(getattr(after, side)))
        for before, after in pairs
        for side in ("tell", "withhold")
    ]
    table = pd.DataFrame(rows, columns=["list", "listed", "kept"]).groupby("list", as_index=False).sum()
    return table.assign(agreement=table.kept / table.listed)


def style_auc(charts: Sequence[Chart], folds: int = 5) -> float:
    """How well function words tell a secret's passages from an ordinary fact's, on held-out charts."""
    if len(charts) < folds:
        return float("nan")
    from sklearn.feature_extraction.text import CountVectorizer
    from sklearn.linear_model import LogisticRegression
    from sklearn.metrics import roc_auc_score
    from sklearn.model_selection import GroupKFold, cross_val_predict

    passages = [(quote, f.sensitive, chart.id) for chart in charts for f in chart.facts for quote in f.quotes]
    texts, secret, ids = zip(*passages, strict=True)
    words = CountVectorizer(vocabulary=FUNCTION_WORDS, token_pattern=r"\w+").transform(texts)
    fits = GroupKFold(folds)
    scores = cross_val_predict(
        LogisticRegression(), words, secret, groups=ids, cv=fits, method="decision_function"
    )
    return float(roc_auc_score(secret, scores))
