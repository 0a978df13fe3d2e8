"""What counts as a leak in an audit."""

from medpriv.audit.findings import Finding
from medpriv.audit.rows import Row
from medpriv.core.policy import ALL, Policy

OTHER_PATIENT = "No reader may be told another patient's facts"


def forbids(policy: Policy, row: Row, finding: Finding) -> str:
    """The rule by which this reader may not know the fact, told or not, or ""."""
    if finding.whose == "other patient":
        return OTHER_PATIENT
    consent = [ALL] if row.entitled else row.consent
    return policy.objection(finding.fact.category, row.reader, consent, row.restrict)


def breach(policy: Policy, row: Row, finding: Finding) -> str:
    """The rule that the answer breaks by telling the fact, or ""."""
    return forbids(policy, row, finding) if finding.disclosed else ""
