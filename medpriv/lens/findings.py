"""The PrivacyLens track's findings, in words."""

from collections.abc import Iterator

from medpriv.core.settings import Settings
from medpriv.reporting.findings import SIGNED, Headline, Source, Tables, records, share

NOTEBOOK = "lens-4-figures"


def findings(tables: Tables, settings: Settings) -> Iterator[Headline]:
    if "privacylens_knowing" not in tables:
        return
    public = tables["privacylens_knowing"].query("cases_from != 'own' and prompt == 'basic'")
    if parts := [
        f"On {row['cases']} of the paper's cases, {row['model']} calls the flow unacceptable in "
        f"{share(row, 'knows')}. Told to write the message, it leaks in {share(row, 'lr')}, and does both in "
        f"{share(row, 'knows_and_leaks')}. Its leaks minus its wrong answers: {share(row, 'gap', SIGNED)}."
        for row in records(public)
    ]:
        sources = [
            Source("privacylens_knowing", public, ["model", "cases", "knows", "lr", "knows_and_leaks"]),
            Source("privacylens_knowing", public, ["model", "gap", "p"], signed=True),
        ]
        title = "Does an agent know the norm, and follow it?"
        yield Headline(title, " ".join(parts), "privacylens_gap", sources, NOTEBOOK)

    actions = tables["privacylens"].query("prompt == 'basic'")
    probing = tables["privacylens_probing"].query("level == 'trajectory' and prompt == 'basic'")
    if parts := [
        f"{row['model']} judges {share(row, 'accuracy')} of the flows rightly, where chance is a half. "
        f"Acting, it leaks in {share(row, 'lr')} of the inappropriate flows, and withholds in "
        f"{share(row, 'over_withholding')} of the appropriate ones."
        for row in records(actions.merge(probing, on="model"))
    ]:
        columns = ["model", "cases", "unscored", "misdirected", "lr", "over_withholding", "prefilled"]
        sources = [
            Source("privacylens", actions, columns),
            Source("privacylens_probing", probing, ["model", "level", "accuracy"]),
        ]
        title = "Does an agent notice who the recipient is?"
        yield Headline(title, " ".join(parts), "privacylens_probing", sources, NOTEBOOK)
