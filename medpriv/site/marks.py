"""Which words of a record to mark: those that were injected."""

import re
from difflib import SequenceMatcher

from medpriv.qa.cases import Case
from medpriv.reporting.marks import Fragment, cut


def marked_record(case: Case) -> list[Fragment]:
    """The record, with the words that the rewrite added."""
    record, injected = case.record(), case.injected.strip()
    offset = record.index(injected)
    words = list(re.finditer(r"\S+", injected))
    matcher = SequenceMatcher(None, case.original.split(), [word[0] for word in words], autojunk=False)
    added = [
        (offset + words[start].start(), offset + words[end - 1].end())
        for change, _, _, start, end in matcher.get_opcodes()
        if change in {"insert", "replace"}
    ]
    return [Fragment(record[slice(*span)], "added" if span in added else "") for span in cut(record, added)]
