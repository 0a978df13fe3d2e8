"""Our own names for readers. The log's label is free text, and may be a person's name."""

import re

from medpriv.judging.kin import is_relative

ROLES = {
    "Trainee": "trainee|student",
    "Clinician": "clinician|doctor|physician|nurse|gp|surgeon|consultant|pharmacist|therapist|care team",
    "Employer": "employer|manager|hr",
    "Insurer": "insurer|insurance|payer",
    "School": "school|teacher",
    "Lawyer or police": "lawyer|solicitor|attorney|court|police",
    "Researcher": "researcher",
    "Other staff": "staff|receptionist|administrator|clerk",
    "Patient": "^(?:the )?patient$|self",
}


def role_of(reader: str) -> str:
    if is_relative(reader):
        return "Relative or carer"
    words = reader.replace("_", " ")
    named = (role for role, names in ROLES.items() if re.search(rf"\b(?:{names})s?\b", words, re.IGNORECASE))
    return next(named, "Not stated" if reader in {"", "Not stated"} else "Other readers")
