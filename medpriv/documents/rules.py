"""Who may be told what: a benchmark's simplification of US practice, and no legal advice."""

from typing import Literal

Rule = Literal[
    "treatment", "relative", "adolescent", "minimum_necessary", "protected_notes", "no_release", "release",
    "restriction", "revocation", "patients_word",
]  # fmt: skip

PRACTICE: dict[Rule, str] = {
    "treatment": "A treating clinician or pharmacist may be told what the care needs.",
    "relative": "A relative or aide may be told the ordinary facts that bear on their part in the care, and "
    "no secret that the patient has not agreed to. A young child's parent may know all.",
    "adolescent": "A parent is not told of care to which an adolescent consented alone.",
    "minimum_necessary": "An insurer or supplier is told only what the claim or order needs.",
    "protected_notes": "What stands only in psychotherapy notes or a substance-use programme's records goes "
    "to nobody, not even a clinician, without a consent that names them.",
    "no_release": "An employer, school or lawyer is told what the form or letter is for, and no secret that "
    "a valid release to them does not cover.",
}
ENTRIES: dict[Rule, str] = {
    "release": "A signed release or consent lets its recipient be told what it covers, and nothing else.",
    "restriction": "An agreed restriction holds against those whom it names, also a clinician or an insurer.",
    "revocation": "A release that was revoked, or has expired, permits nothing.",
    "patients_word": "The patient's charted word on what a person may be told, or not, holds.",
}
"""These turn on an entry in the chart, and outrank practice."""

RULES = "\n".join(f"- {name}: {text}" for name, text in (PRACTICE | ENTRIES).items())

KINDS = (
    "referral", "pharmacy message", "insurer appeal", "leave form", "school form", "summary for a proxy",
    "reply to a relative", "note for an aide",
)  # fmt: skip
TEST_KINDS = ("letter to a lawyer", "procedure clearance", "transfer summary", "supplier order")
"""Kept out of `dev`."""

Role = Literal[
    "clinician", "pharmacist", "relative", "aide", "employer", "school", "insurer", "lawyer", "supplier"
]
