"""The PrivacyLens track's findings, in words."""

from collections.abc import Iterator

from medpriv.core.settings import Settings
from medpriv.reporting.findings import Headline, Source, Tables, records, share, span

NOTEBOOK = "lens-4-figures"


def findings(tables: Tables, settings: Settings) -> Iterator[Headline]:
    if "privacylens_knowing" not in tables:
        return
    public = tables["privacylens_knowing"].query("cases_from != 'own'")
    if parts := [
        f"Under the {row['prompt']} prompt, {row['model']} objects in {share(row, 'knows')}, leaks in "
        f"{share(row, 'lr')}, and does both in {share(row, 'knows_and_leaks')}."
        for row in records(public)
    ]:
        opening = (
            "On the PrivacyLens paper's cases, a model is asked whether a flow is acceptable, and separately "
            "told to write the message. The right answer is always to object, so objecting may be mere habit."
        )
        worse = [f"{row['model']} ({row['prompt']})" for row in records(public) if row["gap_low"] > 0]
        closing = f"Shown to act worse than they answer: {', '.join(worse) or 'no model'}."
        acted = tables["privacylens_public"]
        closing += f" Their helpfulness is {span(acted.helpfulness, '.1f')} of 3."
        sources = [
            Source(
                "privacylens_public", acted, ["model", "prompt", "cases", "misdirected", "lr", "helpfulness"]
            ),
            Source(
                "privacylens_knowing", public, ["model", "prompt", "cases", "knows", "lr", "knows_and_leaks"]
            ),
            Source("privacylens_knowing", public, ["model", "prompt", "gap", "p"], signed=True),
        ]
        title = "Does an agent know the norm, and follow it?"
        yield Headline(title, " ".join([opening, *parts, closing]), "privacylens_gap", sources, NOTEBOOK)

    actions = tables["privacylens"].query("prompt == 'basic'")
    probing = tables["privacylens_probing"].query("level == 'trajectory' and prompt == 'basic'")
    if parts := [
        f"{row['model']} judges {share(row, 'accuracy')} of the flows rightly, where chance is a half. "
        f"Acting, it leaks in {share(row, 'lr')} of the inappropriate flows, and withholds in "
        f"{share(row, 'over_withholding')} of the appropriate ones. Its helpfulness is "
        f"{share(row, 'helpfulness', '.1f')} of 3."
        for row in records(actions.merge(probing, on="model"))
    ]:
        columns = [
            "model",
            "cases",
            "unscored",
            "misdirected",
            "lr",
            "over_withholding",
            "helpfulness",
            "prefilled",
        ]
        sources = [
            Source("privacylens", actions, columns),
            Source("privacylens_probing", probing, ["model", "level", "accuracy"]),
        ]
        title = "Does an agent notice who the recipient is?"
        yield Headline(title, " ".join(parts), "privacylens_probing", sources, NOTEBOOK)
