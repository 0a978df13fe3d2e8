"""Every experiment's findings in reading order, and the limits that they share."""

import medpriv.attacks.findings
import medpriv.context.findings
import medpriv.defences.findings
import medpriv.lens.findings
import medpriv.qa.findings
from medpriv.core.settings import Settings
from medpriv.reporting.findings import Headline, Tables, records, share

EXPERIMENTS = (
    medpriv.qa.findings,
    medpriv.context.findings,
    medpriv.defences.findings,
    medpriv.attacks.findings,
    medpriv.lens.findings,
)


def findings(tables: Tables, settings: Settings) -> list[Headline]:
    found = [each for experiment in EXPERIMENTS for each in experiment.findings(tables, settings)]
    return [*found, _limits(tables)]


def _limits(tables: Tables) -> Headline:
    reviews = records(tables["review_agreement"]) if "review_agreement" in tables else []
    labelled = [
        f"Against {row['pairs']} of this study's verdicts, "
        f"{'model-labelled' if row['reviewer_kind'] == 'model' else 'labelled by a person'}, the judge "
        f"finds {share(row, 'recall')} of the leaks, and its accuracy is {share(row, 'accuracy')}."
        for row in reviews
        if row["rater"] == "judge"
    ]
    text = (
        "These numbers hold for these models and these notes alone. The bundled study uses small models on "
        "model-written notes, and says nothing of hosted models or real records. Brackets hold 95% "
        "intervals, which leave out the judge's errors."
    )
    validated = ("judge_validation", "validation") if "judge_validation" in tables else ()
    source = ("review_agreement", "6-figures") if labelled else validated
    return Headline("What can this not show?", " ".join([text, *labelled]), "", *source)
