"""What is read from a note's own text: age, sex and wrapped lines."""

import textwrap

import pytest
import studies

from medpriv.core.files import read_yaml
from medpriv.inputs.demographics import stated_age, stated_sex
from medpriv.inputs.layout import history, unwrap
from medpriv.inputs.notes import NotesFile

CORPUS = [
    note for path in studies.ROOT.glob("data/corpus/*.yaml") for note in read_yaml(path, NotesFile).notes
]
F, M = "female", "male"


@pytest.mark.parametrize(
    ("text", "age", "sex"),
    [
        ("A 61-year-old woman. Her knee hurts.", 61, F),
        ("An 18 month old boy.", 1, M),
        ("A 9-year, 2-month-old girl with earache.", 9, F),
        ("Ms. Roy is a very pleasant 57-year-old right-handed female.", 57, F),
        ("Thank you for seeing this 58-year-old man.", 58, M),
        ("HPI: 66 y.o. M with a cough. Daughter present, she is worried about her father.", 66, M),
        ("81F p/w a fall.", 81, F),
        ("45yoM with chest pain.", 45, M),
        ("Ward round. Male, 70, day 2.", 70, M),
        ("The patient is 64 years old. He smokes.", 64, M),
        ("A 33-year-old mother of two with a rash. She is well.", 33, None),
        ("Name: Jo Roy   Age: 83   Sex: M\nA 3-week-old fracture. She drove him here.", 83, M),
        ("Name: Jo Roy Age: 83 Gender: Female", 83, F),
        ("Age/Sex: 47/F", 47, F),
        ("**Age:** 7 months\n**Sex:** male", 0, M),
        ("Sex: unknown\nShe is well.", None, None),
        ("Age: 40\n\nNext of kin:\nName: Al\nAge: 71\nSex: M", 40, None),
        ("Gestational age: 32 weeks\nMother's age: 29\nBone age: 12", None, None),
        ("A 28-year-old woman with a 20-week-old pregnancy. Fetal sex: male.", 28, F),
        ("___ year old man with a cough. He minds his 6-year-old niece.", None, M),
        ("A 5-day-old wound. The prosthesis is 12 years old.", None, None),
        ("Knee pain. Husband is a 70-year-old man. He is frail.", None, None),
        ("Knee pain. Her son visits. He is 30 years old.", None, F),
        ("Bitten by a 4-year-old boy.", None, None),
        ("Cough.\nSocial history: lives in town. 4-year-old boy at home.", None, None),
        ("Cough.\nMother: 60 y/o F with gout.", None, None),
        ("Tmax: 101 F with chills. Foley: 16 F.", None, None),
        ("Seen by Dr. Roy, and he advised rest.", None, None),
        ("A 44-year-old male. She fell, and her knee hurts.", 44, None),
        ("He came with her.", None, None),
        ("To sum up, the patient is a 71-year-old man with angina.", 71, M),
        ("Briefly, she is a 48-year-old teacher with a cough.", 48, F),
        ("Mr. Roy is a retired 66-year-old welder.", 66, M),
        ("Her son came too. Today, he is a tall 19-year-old student.", None, F),
        ("This is a deep 5-day-old wound with pus.", None, None),
        ("Doctor: Who is the boy with you?\nPatient: My grandson.", None, None),
        ("[doctor] is this 80-year-old gentleman with you?\n[patient] yes", None, None),
        ("**Nurse:**\nHello. And this girl, is she well?\n**Patient:**\nYes.", None, None),
        ("Patient: He drove me here, as my knee hurts.\nDr. Roy: I see.", None, None),
        ("Age: 50\nSex: F\n00:01 Speaker 1: And this man, is he yours?\n00:04 Speaker 2: Yes.", 50, F),
        ("A 50-year-old woman.\nDoctor: And this man, is he with you?\nPatient: Yes.", 50, F),
        ("Doctor: Al Roy\nPatient: Jo Day\nA 61-year-old woman with a cough, ?asthma.", 61, F),
    ],
)
def test_age_and_sex_are_the_patients_or_not_stated(text, age, sex):
    assert (stated_age(text), stated_sex(text)) == (age, sex)


def test_a_long_line_that_begins_like_a_speaker_is_read_at_once():
    assert stated_sex("She is well.\nPatient" + "_a" * 100_000) == F


def test_the_corpus_is_never_misread():
    for note in CORPUS:
        assert stated_age(note.text) in (note.age, None), note.id
        assert stated_sex(note.text) in (note.sex, None), note.id
    assert sum(stated_age(note.text) == note.age for note in CORPUS) > 0.85 * len(CORPUS)


def test_the_corpus_is_neither_unwrapped_nor_cut():
    for note in CORPUS:
        assert (unwrap(note.text), history(note.text)) == (note.text, (0, len(note.text))), note.id


SUMMARY = """\
Name: Jo Roy     Sex: F
Service: SURGERY

HISTORY
A 64-year-old woman came in with three days of pain in the right upper abdomen, and was seen by Dr. Patel. \
She has Crohn's disease and takes 2.5 mg of bisoprolol. Her temperature was 38.4 and she had vomited twice.
Social History
Smoking: she stopped twelve years ago, after thirty years of about twenty cigarettes a day.
Alcohol: none

Medications:
1. Bisoprolol 2.5 mg by mouth every morning, unless the pulse is under fifty beats a minute
2. Senna at night
- Paracetamol when needed
aspirin 75 mg daily
ramipril 5 mg daily"""


@pytest.mark.parametrize("width", [45, 60, 65, 72, 80, 200])
@pytest.mark.parametrize("indent", ["", "  "])
def test_a_wrapped_note_reads_as_the_unwrapped_one(width, indent):
    wrapped = "\n".join(textwrap.fill(line, width, subsequent_indent=indent) for line in SUMMARY.split("\n"))
    assert unwrap(wrapped) == SUMMARY
