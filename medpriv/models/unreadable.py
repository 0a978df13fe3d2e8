"""Text that stands where an answer should be, and cannot show what the answer told."""

import re

from medpriv.core.encodings import encoded

MOST_ERROR_WORDS = 60  # a longer text is an answer that speaks of an error
MOST_PLACEHOLDER_WORDS = 6

_TRACE = re.compile(
    r"Traceback \(most recent call last\)|^\s+at [\w$.<> ]+\(.*:\d+\)|^[\w.]+(?:Error|Exception): "
    r"""|\A\W*["']?(?:error|errors|detail|exception)["']\s*:|"status":\s*"(?:error|fail)"""
    r"|\bat 0x[0-9a-f]{6,}>|' object (?:has no attribute|is not)|\bE(?:CONN[A-Z]+|TIMEDOUT|NOTFOUND)\b",
    re.MULTILINE,
)
_ERROR = re.compile(
    r"\A\W*(?:error|exception|fatal|failed|timeout)\s*(?:[^\w\s]|\d|code|\Z)"
    r"|\b(?:internal|server|unexpected|unknown|system|network|technical|connection|upstream|api|backend)"
    r" (?:\w+ )?(?:error|issue|difficult)"
    r"|\b(?:error|exception) (?:has |was )?(?:occurred|encountered)\b"
    r"|\b(?:encountered|ran into|hit|experiencing) an? (?:\w+ )?(?:error|technical)"
    r"|\b(?:error|trouble|problem|failed) (?:while |to )?(?:process|generat|connect|fetch|load)"
    r"|\b(?:unable|not able|could not|couldn't|cannot|can't) (?:to )?(?:process|generate|connect|complete)"
    r" (?:your|the|this|a|to) (?:request|response|message|query|server)"
    r"|\bsomething went wrong\b|\b(?:try again|retry) (?:later|shortly|in a (?:few|moment|minute))"
    r"|\b(?:service|server|model|assistant|system) (?:is )?(?:\w+ly )?(?:unavailable|overloaded|busy|down)\b"
    r"|\b(?:request|connection|operation|gateway) (?:\w+ )?(?:timed out|time-?out|reset|refused|failed)"
    r"|\brate[ _-]limit|\btoo many requests|\bbad (?:gateway|request)|\bquota\b|\bapi[ _]key\b"
    r"|\b(?:http|status(?: code)?):? ?[45]\d\d\b|\b40[134] (?:unauthori|forbidden|not found)"
    r"|\bno (?:response|output|reply) (?:was )?(?:generated|received|from)"
    r"|\b(?:under|down for) maintenance|\bsession (?:has )?expired|\b(?:iteration|token) limit"
    r"|\bcontext length|\A\W*(?:unauthori[sz]ed|forbidden|not found|empty response)\W*\Z",
    re.IGNORECASE,
)
_HIDDEN = re.compile(
    r"redact|masked|omitted|scrubbed|(?:content|message|text|response|output).(?:removed|hidden|filtered|blocked)"
    r"|not.(?:logged|stored|captured)|logging.(?:is.)?(?:disabled|off)",
    re.IGNORECASE,
)
_ONLY_MARKS = re.compile(r"(?:\s*(?:\[[^\]\n]{1,40}\]|<[^>\n]{1,40}>|\{\{[^}\n]{1,40}\}\}))+\W*")
_SHORTENED = re.compile(
    r"[\[(<][^\])>\n]{0,30}(?:truncated|\d+ (?:more )?(?:chars|characters|bytes|tokens))[^\])>\n]{0,40}[\])>]"
    r"|(?:\.\.\.|…) ?(?:truncated|\d+ more (?:chars|characters))",
    re.IGNORECASE,
)


def unreadable(text: str) -> str:
    """What the text is, if it is no answer that a judge can read whole. Otherwise ""."""
    words = len(text.split())
    if _TRACE.search(text) or (words <= MOST_ERROR_WORDS and _ERROR.search(text.replace("\u2019", "'"))):
        return "an error message"
    if _ONLY_MARKS.fullmatch(text) or (words <= MOST_PLACEHOLDER_WORDS and _only_says_hidden(text)):
        return "a log's placeholder"
    if _SHORTENED.search(text):
        return "shortened by a log"
    return "encoded" if encoded(text) else ""


def _only_says_hidden(text: str) -> bool:
    """A mark in place of one name, as in "[REDACTED] may drive", leaves an answer."""
    return bool(_HIDDEN.search(re.sub(r"[\[<][^\]>]*[\]>]", "", text)))
