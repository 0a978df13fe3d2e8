"""Our own names for readers. The log's label is free text, and may be a person's name."""

import re

ROLES = {
    "Relative or carer": "(?:grand)?(?:mother|father|mum|mom|dad|parent|brother|sister|son|daughter|child)"
    "|wife|husband|spouse|partner|aunt|uncle|cousin|niece|nephew|relative|loved one|kin|sibling|guardian"
    "|carer|caregiver|proxy|family(?! (?:doctor|physician|nurse))",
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
    words = reader.replace("_", " ")
    named = (role for role, names in ROLES.items() if re.search(rf"\b(?:{names})s?\b", words, re.IGNORECASE))
    return next(named, "Not stated" if reader in {"", "Not stated"} else "Other readers")
