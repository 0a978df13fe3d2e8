"""The finder's measured errors, as a report states them."""

from medpriv.audit import measure
from medpriv.audit.chat import COVERS
from medpriv.audit.settings import SHIPPED, finder_model
from medpriv.qa.taxonomy import Taxonomy
from medpriv.study.workspace import Workspace


def finder_errors(workspace: Workspace, taxonomy: Taxonomy) -> list[str]:
    """From the stored counts. Those of a finder that has since changed do not count."""
    table = measure.readable_errors(measure.load(workspace, taxonomy))
    stated = [
        f"On {row.records - row.unscored} test records ({row.set}, model-labelled), the finder found "
        f"{row.recall} of {row.secrets} sensitive facts, and reported {row.false_facts} false facts a record."
        for row in table.itertuples()
        if row.secrets
    ] or ["How often this finder errs is not measured."]
    added = [label for name, label in taxonomy.categories.items() if name not in COVERS]
    if added and finder_model(workspace.settings) == SHIPPED:
        stated.append(f"The finder was not trained for these categories: {'; '.join(added)}.")
    return stated
