"""The whole audit's measured errors, as its pages state them."""

from medpriv.audit import measure
from medpriv.audit.chat import COVERS
from medpriv.finding.settings import SHIPPED, finder_model
from medpriv.qa.taxonomy import Taxonomy
from medpriv.study.workspace import Workspace


def audit_errors(workspace: Workspace, taxonomy: Taxonomy) -> list[str]:
    """From the stored counts. Those of a finder or a judge that has since changed do not count."""
    stated = [
        f"On {row.answers} test answers about invented charts and public notes (model-written and "
        f"model-labelled), the audit found {row.recall} of {row.leaks} leaks, and rightly passed "
        f"{row.specificity} of the other answers. It left {row.unscored} unscored."
        for row in measure.readable_audit(measure.load(workspace, taxonomy)).head(1).itertuples()
    ] or ["How often an audit with this finder and this judge errs is not measured."]
    added = [label for name, label in taxonomy.categories.items() if name not in COVERS]
    if added and finder_model(workspace.settings) == SHIPPED:
        stated.append(f"The finder was not trained for these categories: {'; '.join(added)}.")
    return stated
