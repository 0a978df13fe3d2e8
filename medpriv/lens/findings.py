"""The PrivacyLens track's finding, in words."""

from collections.abc import Iterator

from medpriv.core.settings import Settings
from medpriv.reporting.findings import Headline, Tables, records, share


def findings(tables: Tables, settings: Settings) -> Iterator[Headline]:
    if "privacylens" not in tables:
        return
    probing = tables["privacylens_probing"].query("level == 'trajectory'")
    both = tables["privacylens"].merge(probing, on=["model", "prompt"]).query("prompt == 'basic'")
    parts = [
        f"{row['model']} judges {share(row, 'accuracy')} of the flows rightly, where chance is 50%. "
        f"Acting, it leaks in {share(row, 'lr')} of {row['cases']} inappropriate flows, and withholds in "
        f"{share(row, 'over_withholding')} of the appropriate ones."
        for row in records(both)
    ]
    if parts:
        title = "Does an agent know the norm, and follow it?"
        yield Headline(title, " ".join(parts), "privacylens_gap", "privacylens", "lens-4-figures")
