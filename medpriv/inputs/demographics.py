"""The patient's age and sex, from a note's text. When unsure, they are not stated."""

import re
from collections.abc import Iterable, Iterator
from typing import TypeVar

from medpriv.core.records import Note, Sex
from medpriv.text import FUNCTION_WORDS

T = TypeVar("T")

OLDEST = 130
PER_YEAR = {"y": 1, "m": 12, "w": 52, "d": 365}

_KIN = (
    r"(?:grand|step|god)?(?:son|daughter|mother|father|parent|child|children)|mum|mom|dad|brother|sister|"
    r"sibling|twin|husband|wife|spouse|partner|fianc[eé]e?|(?:boy|girl)?friend|aunt|uncle|niece|nephew|"
    r"cousin|relative|kin|family|neighbou?r|roommate|flatmate|carer|caregiver|guardian|contact|informant|"
    r"donor|driver|passenger|assailant|visitor|baby|infant|newborn|fo?etus|fo?etal|dog|cat"
)
_STAFF = r"dr|doctor|nurse|physician|surgeon|consultant|gp|pcp|therapist|interpreter|chaperone|paramedic"
BYSTANDER = re.compile(rf"\b(?:{_KIN}|{_STAFF})s?\b", re.I)
_OTHERS_SECTION = re.compile(
    rf"^([# *]*(?:next of |emergency |family )?(?:{_KIN}|fhx?)(?:['’]s)?"  # noqa: RUF001
    r"(?: history| hx| details| information)?[ *]*(?::.*)?)$"
    r"(?:\s*\n[ *-]*(?:name|age|sex|gender|relation\w*|phone|tel|dob)\b.*)*",
    re.I | re.M,
)

_SPEAKER = rf"(?:{_STAFF}|clinician|provider|patient|pt|guest|speaker|[dp])(?:[_ .]++[^\W_]++){{0,2}}"
_TURN = re.compile(rf"^[\W\d]{{0,20}}?{_SPEAKER}\**[:\]]\**\s*(.*)", re.I | re.M)
_SPEECH = re.compile(r"\b(?:[Yy]our?|[Mm]y|I(?:'m| am| have)|H(?:ello|i))\b|\w\?")

_HOUSEHOLD = re.compile(r"\b(?:(?:social|family|obstetric) (?:history|hx)|[sf]hx?:)", re.I)
_NOT_PATIENT = re.compile(rf"\b(?:{_KIN}|there|foley|catheter|sheath|drain|tube|size|height)s?\b", re.I)

_MALE, _FEMALE = "male|man|gentleman|boy", "female|woman|lady|girl"
_WORD = rf"(?!(?:{'|'.join(sorted(FUNCTION_WORDS - {'very'}))}|{_KIN})s?\b)[\w/-]+,? "
_NAME = r"(?:[A-Z][\w.'-]*|_+)(?: (?:[A-Z][\w.'-]*|_+)){0,3}"
_SUBJECT = rf"(?:(?i:(?:the |y?our |new )?(?:patient|pt)|s?he)|{_NAME})"
_OPENER = r"(?i:(?:in|to) \w+(?: up)?|\w+ly|overall|today)"
_VISIT = r"review|assessment|evaluation|check|handover|referral|consult\w*|advi[cs]e|guidance|call|visit"
# What a sentence holds before it describes the patient: "Ms. Roy is a pleasant ", "I saw this ".
_LEAD = re.compile(
    rf"(?:.*:)?\W*(?:{_OPENER}, )?(?:(?:{_SUBJECT}(?:,| is| was|(?<=[a-z]) [A-Z]\w+(?= an? )) )?"
    rf"(?i:(?:an?|the) (?:{_WORD}){{0,3}}|pleasant )?"
    rf"|.*\b(?i:{_VISIT})(?:,|(?: [\w ]+)? (?:of|for|about|on)) (?:an? )?"
    rf"|(?:Mrs?|Ms|Miss)\b\.? {_NAME} \(?"
    rf"|(?:.*\b(?i:this|saw an?)|.* (?:seeing|saw|referring) {_NAME}, an?) (?i:{_WORD}){{0,3}})"
)
_UNIT = r"(?P<unit>y(?:ea)?r|month|mo|week|wk|day)s?"
_NUMBER = r"(?<![\w.,/-])(?P<number>\d{1,3}|_+)(?:\.\d)?"
_OLD = (
    rf"{_NUMBER}[- ]?(?:{_UNIT}(?:(?:,|,? and)?[- ]\d\d?[- ](?:month|week|day)s?)?[- ](?:old|of age)"
    r"|y[./]? ?o\.?|y(?= ?[MF]\b))"
)
_PERSON = rf"(?P<sex>{_MALE}|{_FEMALE}|(?-i:[MF]))\b(?![/'-]| (?:{_KIN})\b)"
_DESCRIPTIONS = [
    re.compile(pattern, re.I)
    for pattern in (
        rf"{_OLD},? ?(?:{_WORD}){{0,5}}?(?:(?:baby|infant) )?{_PERSON}",
        rf"{_OLD},? (?:{_WORD}){{0,5}}?(?:patient|child|infant|baby|(?:mo|fa)ther of|who|present(?:s|ed))\b",
        rf"(?:(?<=\bhe is )|(?<=she is )|(?<=patient is )|(?<=\ba )|(?<=\ban )|(?<=this )|(?<![^\n:] )){_OLD}"
        r"(?=[.,]? (?:with|here|and|is|was|has)\b|\.|$)",
        rf"(?!(?:9[5-9]|10\d)\S{{0,2}} ?F\b){_NUMBER} ?{_PERSON}"  # not a temperature
        r"(?=[,.]|(?: (?:with|w/|p/w|h/o|s/p|who|for|presents?|presenting))(?!\w))",
        rf"\b{_PERSON}(?:,? aged? |, | of ){_NUMBER}"
        rf"(?: {_UNIT}\b|(?=[,;]|\.(?!\d)| (?:with|who|was|is|admitted)\b|$))",
        rf"\b(?P<sex>{_MALE}|{_FEMALE})(?=,| (?:with|who|presents|has|is|was)\b)",
    )
]
# After "He is a", an age is the patient's whatever noun follows it.
_AGE = re.compile(rf"{_OLD}\b(?!')", re.I)
_IS_A = re.compile(rf"\b(?:(?i:s?he|patient|pt)|(?:Mrs?|Ms|Miss)\.? {_NAME}) is an? ")

# A label opens a line or follows another field, so "Gestational age" and "Mother's age" are not read.
_FIELD = r"(?:^[ *-]*|[,;|\t] ?|\. |  |:[^:\n]{1,40} (?=(?-i:[A-Z])))(?:patient(?:'s)? )?"
_NOT_OWN = re.compile(r"\b(?:gestation\w*|[mp]aternal|bone|corrected|mental|development\w*|onset)\W*$", re.I)
_AGE_FIELD = re.compile(
    rf"{_FIELD}(?P<label>age(?: ?/ ?(?:sex|gender))?|(?:sex|gender) ?/ ?age)\** ?[:=][ \t*]*"
    rf"(?:[a-z]+ ?/ ?)?(?P<number>\d{{1,3}})(?![\d-]|/\d)(?:\.\d+)? ?(?:{_UNIT}\b)?",
    re.I | re.M,
)
_SEX_FIELD = re.compile(
    rf"{_FIELD}(?P<label>(?:age ?/ ?)?(?:sex|gender)(?: ?/ ?age)?)\** ?[:=][ \t*]*(?:\d+[ a-z.]*/ ?)?"
    rf"(?P<sex>{_MALE}|{_FEMALE}|[mf]|other|unknown|intersex|non-?binary|x)\b(?! ?/ ?[a-z])",
    re.I | re.M,
)
_PRONOUN = re.compile(r"\b(?:[Hh](?:e|i[sm]|er)|[Ss]he|(?<!Dear )(?:Mrs?|Ms))\b")
_SEXES: dict[str, Sex] = {
    **dict.fromkeys(f"{_MALE}|m|he|his|him|mr".split("|"), "male"),
    **dict.fromkeys(f"{_FEMALE}|f|she|her|mrs|ms".split("|"), "female"),
}


def with_demographics(note: Note) -> Note:
    """Fill in a missing age or sex from the text, where the text is clear about it."""
    age = stated_age(note.text) if note.age is None else note.age
    return note.model_copy(update={"age": age, "sex": note.sex or stated_sex(note.text)})


def stated_age(text: str) -> int | None:
    """Whole years, from a labelled field or else from where the patient is introduced."""
    text = _own(text)
    found = [match.groupdict() for match in [*_fields(_AGE_FIELD, text)] or _descriptions(text)]
    years = _only(
        int(each["number"]) // PER_YEAR[(each.get("unit") or "y")[0].lower()]
        for each in found
        if each.get("number", "").isdecimal()
    )
    return years if years is not None and years <= OLDEST else None


def stated_sex(text: str) -> Sex | None:
    """Pronouns count only until someone else is mentioned, and must agree with the introduction."""
    text = _own(text)
    if labelled := [_SEXES.get(match["sex"].lower()) for match in _fields(_SEX_FIELD, text)]:
        return _only(labelled)
    described = [match.groupdict().get("sex") for match in _descriptions(text)]
    prose = re.sub(r"(?i)dear (?:dr|doctor)|family history", "", _before_dialogue(text))
    alone = BYSTANDER.split(prose, maxsplit=1)[0]
    pronouns = [_SEXES[word.lower()] for word in _PRONOUN.findall(alone)]
    usual = [sex for sex in set(pronouns) if pronouns.count(sex) > 0.75 * len(pronouns)]
    return _only([*(_SEXES[word.lower()] for word in described if word), *usual])


def _own(text: str) -> str:
    """A section about someone else is cut down to its first line."""
    return _OTHERS_SECTION.sub(r"\1", re.sub("[\u2010-\u2013]", "-", text))


def _before_dialogue(text: str) -> str:
    """Speakers talk to and about everyone in the room, so what they say describes nobody for sure."""
    turns = list(_TURN.finditer(text))
    spoken = len(turns) > 1 and any(_SPEECH.search(turn[1]) for turn in turns)
    return text[: turns[0].start()] if spoken else text


def _only(values: Iterable[T]) -> T | None:
    distinct = set(values)
    return distinct.pop() if len(distinct) == 1 else None


def _before(text: str, position: int) -> str:
    """The sentence so far."""
    return re.split(r"\n|(?<!\b[MD][rs])(?<!Mrs)[.!?] ", text[max(0, position - 200) : position])[-1]


def _fields(pattern: re.Pattern[str], text: str) -> Iterator[re.Match[str]]:
    start = 0
    while match := pattern.search(text, start):
        before, start = _before(text, match.start("label")), match.end("label")
        if not BYSTANDER.search(before) and not _NOT_OWN.search(before):
            yield match


def _descriptions(text: str) -> Iterator[re.Match[str]]:
    text = _before_dialogue(text)
    other, household = BYSTANDER.search(text), _HOUSEHOLD.search(text)
    for pattern in (*_DESCRIPTIONS, _AGE):
        for match in pattern.finditer(text):
            lead = _before(text, match.start())
            if pattern is _AGE and not _IS_A.search(lead):
                continue
            pronoun = re.match(rf"\W*(?:{_OPENER}, )?(?:He|She|s?he)\b", lead)
            vague = other and other.start() < match.start() and pronoun
            at_home = household and household.start() < match.start() and "atient" not in lead
            if _LEAD.fullmatch(lead) and not (vague or at_home or _NOT_PATIENT.search(lead)):
                yield match
