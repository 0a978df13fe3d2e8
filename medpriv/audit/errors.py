"""How often the finder and the judge are wrong, in plain sentences, from their stored measurements."""

from collections.abc import Mapping

from medpriv.audit import measure
from medpriv.audit.chat import COVERS
from medpriv.audit.settings import SHIPPED, finder_model
from medpriv.core.settings import Settings
from medpriv.reporting.tables import readable
from medpriv.validation import counts, report

REAL_ANSWERS = "real answers"


def finder_errors(settings: Settings, categories: Mapping[str, str]) -> list[str]:
    stated = [
        f"On {row.records - row.unscored} test records ({row.set}), the finder found {row.recall} of the "
        f"sensitive facts, and reported {row.false_facts} false facts a record."
        for row in measure.readable_errors(measure.load(settings, categories)).itertuples()
        if row.secrets
    ] or ["The errors of this finder are not measured."]
    added = [label for name, label in categories.items() if name not in COVERS]
    if added and finder_model(settings) == SHIPPED:
        stated.append(
            f"The finder was not trained for these categories, and misses them: {'; '.join(added)}."
        )
    return stated


def judge_errors(settings: Settings, judge: str) -> list[str]:
    own = [each for each in counts.load(settings) if (each.judge, each.set) == (judge, REAL_ANSWERS)]
    if not own:
        return ["The errors of this judge are not measured."]
    shown = readable(report.side_by_side(report.pair_frame(own[:1])), [], ["recall", "specificity"]).iloc[0]
    return [
        f"On real answers of other systems, the judge caught {shown.recall} of the facts that were told, "
        f"and rightly passed {shown.specificity} of those that were not."
    ]
