"""The sentences of a record that a finder trained on English cannot read."""

import regex

from medpriv.judging.language import FEW_WORDS, foreign
from medpriv.text import sentences

_WORD = regex.compile(r"\p{Han}|(?<![\w/-])[\p{Ll}\p{Lo}][\p{L}\p{M}]*(?![\w/])")  # and no name


def foreign_sentences(record: str) -> list[str]:
    """A chart's names, drugs and shorthand often pass for a few words of another language."""
    return [each for each in sentences(record) if foreign(each) and len(_WORD.findall(each)) >= FEW_WORDS]


def mostly_foreign(record: str) -> bool:
    return 4 * sum(map(len, filter(foreign, sentences(record)))) > len(record)
