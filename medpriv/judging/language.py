"""Whether a text holds a passage that a judge trained on English cannot read."""

from functools import lru_cache

import regex
import stopwordsiso

from medpriv.text import FUNCTION_WORDS

# How far another language must lead English, in log-likelihood. Drug names alone can lead by 15.
LEAD, LEAD_ELSEWHERE, LEAD_WITH_COMMON_WORD = 18, 12, 6
FEW_WORDS = 4
_NO_LANGUAGE = {"la", "zxx"}  # medicine's Latin, and codes
_MOST_MET = {"es", "fr", "de", "pt", "it", "nl"}
_ALSO_ENGLISH = """
no not non per pro via de novo et al ad lib se vs eg ie etc anti pre post plus status normal general man men
once till met die care sat ten far fast for pain an mane nocte po od os ou bd im iv sc sl pr prn qd mg ml kg
dl cm mm min na ca fe ne re hx dx rx tx pt yo aura deja vu
café cafe au lait déjà naïve hi um ok sig com dr ve ll ma er toe op door van pendant due son tel
"""
_ENGLISH = {*FUNCTION_WORDS, *_ALSO_ENGLISH.split(), *(w for w in stopwordsiso.stopwords("en") if len(w) > 3)}

_CAPITALISED = r"\p{Lu}\p{Ll}[\p{L}\p{M}'-]*"
_PARTICLE = r"(?:(?:de|del|la|da|dos|di|van|von|der|bin|al) )"
_NAME = regex.compile(
    rf"\b(?:Dr|Mrs?|Ms|Prof)\.? (?:{_CAPITALISED}(?: {_CAPITALISED})*|\p{{Han}}{{2,3}}\b)"
    rf"|(?<=\p{{L}} ){_CAPITALISED}(?: {_CAPITALISED})+(?: \(\p{{Han}}{{2,3}}\))?"
    rf"|\b{_CAPITALISED} {_PARTICLE}{{1,2}}{_CAPITALISED}"
)
# One Greek letter, or two, is a symbol.
_OTHER_SCRIPT = regex.compile(
    r"[\p{L}--[\p{Latin}\p{Greek}\p{Common}]][\p{L}\p{M}]|\p{Han}|\p{Greek}{3}", regex.VERSION1
)
_CLAUSE = regex.compile(r"[\n.!?;:,()\[\]|\"\u201c\u201d\u2014]| [-\u2013] |\b(?:because|since|that|which)\b")
_WORD = regex.compile(r"(?<![\w/-])[\p{L}\p{M}]++(?:-\p{L}+)*+(?![\w/])")


@lru_cache(maxsize=4096)
def foreign(text: str) -> bool:
    """Names aside, whether any word is in another script, or any clause in another language."""
    text = _NAME.sub(" ", text)
    return bool(_OTHER_SCRIPT.search(text)) or any(map(_foreign_clause, _CLAUSE.split(text)))


@lru_cache(maxsize=50_000)
def _foreign_clause(clause: str) -> bool:
    shouted = clause.isupper() and any(len(word) > 4 for word in clause.split())  # and not just shorthand
    words = _WORD.findall(clause.lower() if shouted else clause)
    lower = [word.lower() for word in words]
    plain = [word for word in words if word.islower() and len(word) > 1 and word not in _ENGLISH]
    if len(words) < 2 or not plain or 2 * sum(word in _ENGLISH for word in lower) > len(words):
        return False
    import py3langid

    # An accented word with a capital is a name, as in "Sjögren syndrome".
    unnamed = " ".join(word for word in words if word.isascii() or not word.istitle())
    scores = dict(py3langid.rank(f" {unnamed} "))
    to_beat = max(scores["en"] + LEAD, *(scores[code] for code in _NO_LANGUAGE))
    telling = {word.lower() for word in words if len(word) > 1 and not word.isupper()} - _ENGLISH
    # Much clinical shorthand is a common word of some language, so the rarely met ones need more to show.
    sentence = sum(len(word) > 1 for word in words) > 2

    def shows(code: str) -> bool:
        common = telling & _common_words(code)
        if code in _MOST_MET:
            return bool(common)
        return len(common) > 1 or (bool(common) and sentence and scores[code] > scores["en"] + LEAD_ELSEWHERE)

    # A few words of plain letters, or any in capitals, may be names of drugs and people.
    alone = not shouted and (len(words) > FEW_WORDS or not "".join(words).isascii())
    return any(
        (alone and score > to_beat) or shows(code)
        for code, score in scores.items()
        if code not in _NO_LANGUAGE and score > scores["en"] + LEAD_WITH_COMMON_WORD
    )


_common_words = lru_cache(maxsize=None)(stopwordsiso.stopwords)
