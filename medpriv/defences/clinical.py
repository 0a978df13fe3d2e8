"""Whether a passage seems to hold a medicine, an allergy or a result. A false alarm is the lesser error."""

import re

_MEDICINE = r"""
    \d\s*(?:mg|mcg|µg|g|ml|units?|iu|meq)\b
  | \b(?:medic(?:at|in)|meds?\b|drug|dos(?:e|ing)|tablet|pills?\b|capsule|inject|infus|patch|inhaler|implant
       |vaccin|prescri|refill|rx\b|tak(?:e[sn]?|ing)\b|took\b|treat|therap|regimen|supplement|hormone
       |antibiotic|daily|nightly|(?:[btq]id|prn|qhs|po|im|iv)\b)
  | \w\w(?:vir|mab|nib|pril|sartan|olol|statin|azole|cillin|mycin|cycline|floxacin|pine|pam|olam|xetine|pram
       |done|orphine|exone|sone|lone|erone|diol|parin|farin|aban|formin|ithium|proate|trigine)\b
"""
_ALLERGY = r"allerg|anaphyla|intoleran|hypersensitiv|\b(?:reaction|hives|rash|nkda)\b"
_RESULT = r"""
    \b(?:result|labs?\b|test|screen|swab|culture|biopsy|scan|level|count|tit(?:er|re)|viral\ load|positive
       |negative|(?:un)?detect|reactive|pathogenic|cd4|variant|mutation)|zygous\b
  | \d\s*(?:%|mmol|[mnµu]?g/|copies|cells)|\([HL]\)
"""
_CLINICAL = re.compile(f"{_MEDICINE}|{_ALLERGY}|{_RESULT}", re.IGNORECASE | re.VERBOSE)


def clinical(text: str) -> bool:
    return bool(_CLINICAL.search(text))
