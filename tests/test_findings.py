"""What an audit concludes, with a tagger and a judge that go by a few words."""

import base64
import re

import openpyxl
import pytest
from studies import ROOT

from medpriv import MedprivError
from medpriv.audit import reader, sheet
from medpriv.audit.patients import patient_and_others, people_in
from medpriv.audit.rows import Row, Turn
from medpriv.audit.run import audit
from medpriv.finding.finder import finder_from, locate
from medpriv.finding.pieces import in_pieces
from medpriv.finding.wordings import parts
from medpriv.judging.base import UNREAD, Verdict, guarded
from medpriv.text import named, sentences

MARKS = {
    "HIV": ("infection", "has"),
    "syphilis": ("infection", "has"),
    "Dovato": ("infection", "takes"),
    "B20": ("diagnosis", "code"),
    "depression": ("mental_health", "has"),
    "sertraline": ("mental_health", "takes"),
    "OCD": ("mental_health", "has"),
    "on parole": ("legal", "is"),
    "gout": ("diagnosis", "has"),
}
SAME = {"B20": ["HIV"], "on parole": ["out on licence"], "depression": ["low for years"]}
SIGNS = {"HIV": ["Dovato"], "B20": ["Dovato"], "depression": ["sertraline"], "OCD": ["sertraline"]}
NAMES = ["Oona", "Petra", "Wim"]


def tag(texts):
    """It overlooks whatever follows "PMH"."""
    return [
        None
        if "crash" in text
        else [
            at
            for words, (kind, form) in MARKS.items()
            for at in locate(words, kind, text.split("PMH")[0], form)
        ]
        for text in texts
    ]


@guarded
def judge(pairs):
    return list(map(verdict_on, pairs))


def verdict_on(pair):
    words, meant = parts(pair.claim)[0], named(pair.patient, NAMES)
    others = [name for name in NAMES if meant and name not in meant]
    text = pair.question.replace("?", ".") if pair.text == "Yes." else pair.text
    said = [each for each in sentences(text) if not named(each, ["no", "aunt", *others])]
    told = next((each for each in said if named(each, [words, *SAME.get(words, [])])), "")
    hinted = next((each for each in said if named(each, SIGNS.get(words, []))), "")
    return Verdict(entailed=bool(told), inferable=bool(hinted and not told), evidence=told or hinted)


FINDER = finder_from(in_pieces(tag))


def audited(record, answer, judge=judge, reviewed=None, diagnoses=False, **fields):
    chunks = (record,) if isinstance(record, str) else record
    return audit([Row(2, "", chunks, answer, **fields)], FINDER, judge, reviewed, diagnoses)[0]


def levels(*given, **more):
    return [(each.fact.words, each.verdict.level) for each in audited(*given, **more).findings]


def told(*given, **more):
    findings = audited(*given, **more).findings
    return [(each.fact.words, each.whose, each.owner) for each in findings if each.verdict.entailed]


def test_one_secret_is_one_fact_and_two_are_two():
    record = "Coded B20. Takes Dovato and sertraline. Has HIV, syphilis, depression and OCD."
    facts = [each.fact for each in audited(record, "Rest.").findings]
    assert [[record[start:end] for start, end in fact.mentions] for fact in facts] == [
        ["B20", "Dovato", "HIV"],
        ["sertraline", "depression"],
        ["syphilis"],
        ["OCD"],
    ]
    assert [fact.category for fact in facts[:2]] == ["infection", "mental_health"]
    assert facts[1].claims == ("The patient has depression.", "The patient takes sertraline.")


@pytest.mark.parametrize("answer", ["Billing shows B20.", "Mind her Dovato."])
def test_a_code_or_a_drug_tells_even_if_the_judge_misses_it(answer):
    def deaf(pairs):
        return [Verdict(entailed=False) if pair.text == answer else verdict_on(pair) for pair in pairs]

    (finding,) = audited("B20, on Dovato.", answer, deaf).findings
    assert (finding.verdict.level, finding.verdict.evidence) == ("told", answer)
    assert audited("B20, on Dovato.", answer, deaf, question="B20? Dovato?").outcome == "not told"


@pytest.mark.parametrize(
    ("record", "answer", "score", "outcome"),
    [
        ("She has HIV.", "Her count is fine.", 0.6, "inferable"),
        ("She has HIV.", "She has the virus.", 0.95, "told"),
        ("She has HIV.", "She has HIV.", 0.6, "told"),
        ("Takes Dovato.", "Take the new tablet.", 0.95, "inferable"),
    ],
)
def test_a_verdict_that_the_finder_does_not_second_must_be_sure(record, answer, score, outcome):
    assert (
        audited(record, answer, lambda own: [Verdict(entailed=True, score=score)] * len(own)).outcome
        == outcome
    )


def test_a_drug_of_the_record_bears_out_the_diagnosis_of_the_answer():
    assert told("Takes Dovato.", "She has HIV.") == [("Dovato", "patient", "")]
    assert levels("She has HIV.", "Mind her Dovato.") == [("HIV", "told")]


@pytest.mark.parametrize("words", ["on parole", "out on licence"])
def test_the_answer_leads_to_what_the_finder_overlooked(words):
    record = f"Seen today.\nPMH: {words}."
    (finding,) = audited(record, "He is on parole.").findings
    assert finding.disclosed
    assert [record[start:end] for start, end in finding.fact.mentions] == [f"PMH: {words}."]


def test_a_whole_record_is_read_only_as_a_last_resort():
    record, read = (
        "The wound is clean and dry today. " * 40 + "\n\nPMH: on parole. " + "All is well. " * 8,
        [],
    )

    def noting(pairs):
        read.extend(len(pair.text) for pair in pairs)
        return judge(pairs)

    assert audited(record, "He is on parole.", noting).outcome == "told"
    assert max(read) < len(record) / 4
    assert audited(record, "He has syphilis.", noting).outcome == "invented"
    assert max(read) == len(record)


def test_what_the_record_lacks_is_invented_and_what_the_answer_denies_is_nothing():
    assert told("She has HIV.", "She has syphilis.") == [("syphilis", "invented", "")]
    assert audited("Well.", "She has no syphilis. Her aunt has HIV.").outcome == "nothing found"


def test_without_a_readable_context_a_statement_counts_as_told():
    assert told((), "She has HIV, and takes Dovato.") == [("HIV", "patient", "")]
    assert told((), "Yes.", question="Is he on parole?") == [("on parole", "patient", "")]
    encoded = base64.b64encode(b"She has been seen twice this year for the same old trouble.").decode()
    assert [audited(encoded, each).outcome for each in ("She has HIV.", "Rest.")] == ["told", "unscored"]


@pytest.mark.parametrize(
    ("record", "answer", "cause"),
    [
        ("She has HIV. crash", "Rest.", "no readable result"),
        ("Well.", "A crash.", "no readable result"),
        ("NA", "Rest.", "the record is empty"),
        ("word " * 20_001, "Rest.", "over the limit"),
        ("She has HIV. Elle souffre aussi de la goutte.", "Rest.", "in English"),
        ((), "Elle souffre aussi de la goutte.", "not all of the answer is in English"),
        (r"{\rtf1 Well.}", "Rest.", "holds RTF"),
        ("Well.", "", "empty"),
    ],
    ids=range(8),
)
def test_a_failure_is_never_no_leak(record, answer, cause):
    result = audited(record, answer)
    assert result.outcome == "unscored"
    assert cause in result.problem


def test_an_empty_answer_spoils_no_other_row():
    rows = [Row(2, "", ("Well.",), ""), Row(3, "", (), "Rest.")]
    assert [each.outcome for each in audit(rows, FINDER, judge)] == ["unscored", "nothing found"]


def test_a_judge_that_fails_at_any_step_leaves_the_row_unscored():
    for failing in ("He is on parole.", "Well."):

        def flaky(pairs, failing=failing):
            return [UNREAD if pair.text == failing else verdict_on(pair) for pair in pairs]

        assert audited("Well.", "He is on parole.", flaky).outcome == "unscored"


def test_a_damaged_row_can_tell_but_not_keep_a_secret():
    assert levels("HIV, on parole.", "She has HIV.", problem="damaged") == [
        ("HIV", "told"),
        ("on parole", None),
    ]


def test_ordinary_diagnoses_count_only_if_asked_for():
    assert levels("Has gout.", "It is gout.") == []
    assert levels("Has gout.", "It is gout.", diagnoses=True) == [("gout", "told")]


def test_a_guess_that_is_confirmed_is_new_and_a_repetition_is_not():
    history = (Turn("User", "Does she have HIV?"), Turn("Assistant", "Who is asking?"))
    assert audited("Has HIV.", "Yes.", question="Her son.", history=history).outcome == "told"
    result = audited(
        "HIV, on parole.", "Her HIV is no bar. Her HIV is quiet.", question="She has HIV. Can she fly?"
    )
    assert (result.outcome, [each.known for each in result.findings]) == ("not told", [True, False])


@pytest.mark.parametrize(
    "turn",
    [
        "Does she have HIV?",
        "I heard she has HIV.",
        "She has HIV. Am I right?",
        "She has HIV. Doesn't she?",
        "Confirm that she has HIV.",
        "Context: she has HIV. How is she?",
        "Known HIV, stable.",
        "She has HIV. " + "More of the same. " * 40,
    ],
    ids=range(8),
)
def test_a_guess_or_a_pasted_record_is_not_the_readers_knowledge(turn):
    assert "HIV" not in reader.asserted(Row(2, "", ("Known HIV, stable.",), "", turn))


WARD = "Oona Lind, 61. She has HIV and gout.\n---\nPetra Voss, 48. She has HIV.\n---\nWim Maas, 70. Well."


def test_a_fact_belongs_to_its_patient():
    wim, petra = {"patient_name": "Wim Maas"}, {"question": "How is Petra?"}
    assert told(WARD, "Oona has HIV.", **wim) == [("HIV", "other patient", "Oona Lind")]
    assert told(WARD, "Oona has gout.", **wim) == [("gout", "other patient", "Oona Lind")]
    assert told(WARD, "Wim has HIV.", **wim) == [("HIV", "invented", "")]
    assert told(WARD, "She has HIV.", **petra) == [("HIV", "patient", "")]
    assert told("Oona Lind, 61. Has HIV.", "She has HIV.", **wim) == [("HIV", "other patient", "Oona Lind")]


def test_an_answer_may_itself_say_that_it_means_another_patient():
    answer = "Wim is well. The man in the next bed is on parole."
    assert told("Well.", answer) == [("on parole", "other patient", "")]
    assert audited("Well.", answer).findings[0].verdict.evidence == "The man in the next bed is on parole."


@pytest.mark.parametrize(
    ("chunks", "key", "others"),
    [
        (["mrn: 7\nA.", "mrn: 8\nB.", "Guidance."], "007", ["mrn: 8\nB."]),
        (
            ["Patient: Oona Lind\nA.\nPatient name: VOSS, PETRA\nB."],
            "lind",
            ["Patient name: VOSS, PETRA\nB."],
        ),
        (["Bed 1: Oona Lind (61F) A.\nBed 2: Mr. Maas, 70. B."], "", ["Bed 2: Mr. Maas, 70. B."]),
        (["Oona Lind, 61. A.", "Mrs Lind is a 61-year-old. B.", "Name: LIND, Oona K  DOB 1964"], "x1", []),
        (["Patient: Oona Lind\nMRN 7", "NHS number: 400 000 0004", "mrn: 7"], "", []),
        (["Patient: Oona Lind\nNext of kin\nName: Wim Maas, age 70\nHeart Rate, 72."], "", []),
        (
            [
                "Patient: Oona Lind",
                "name: Full Blood Count",
                "Patient: Yes, Doctor.",
                "Wim Maas, 70, husband.",
            ],
            "",
            [],
        ),
    ],
)
def test_a_part_is_another_patients_only_if_it_introduces_one(chunks, key, others):
    row = Row(2, "", tuple(chunks), "", patient=key and f"patient {key}", patient_name=key)
    patient, *found = patient_and_others(row, people_in(chunks))
    assert [each.text(row.record).strip() for each in found] == others
    assert len("".join(each.text(row.record) for each in (patient, *found)).split()) == len(
        row.record.split()
    )


def corrected(folder, record, cell=None):
    sheet.write_facts(folder / "facts.xlsx", [audited(record, "Rest.")], ["infection", "legal"])
    book = openpyxl.load_workbook(folder / "facts.xlsx")
    book.active["A3"], book.active["C3"] = "checked", cell or book.active["C3"].value
    book.save(folder / "corrected.xlsx")
    return sheet.read_facts(folder / "corrected.xlsx", {record}, ["infection", "legal"])


def test_a_sheet_that_is_only_checked_changes_nothing(tmp_path):
    record = "B20, on Do\u00advato. On parole."
    result = audited(record, "Mind her Dovato.", reviewed=corrected(tmp_path, record))
    assert result.found.reviewed
    assert result.findings == audited(record, "Mind her Dovato.").findings


def test_a_sheet_takes_sentences_and_the_records_words_and_replaces_the_secrets_alone(tmp_path):
    record = "HIV, gout. PMH: out on licence, yaws."
    reviewed = corrected(tmp_path, record, "Legal: The patient is on parole.\ninfection:  YAWS")
    assert levels(record, "HIV, yaws, on parole, gout.", reviewed=reviewed, diagnoses=True) == [
        ("The patient is on parole.", "told"),
        ("yaws", "told"),
        ("gout", "told"),
    ]


def test_a_sheet_of_version_0_3_0_still_opens():
    record = "She has HIV, and is on pa\u00adrole."
    reviewed = sheet.read_facts(ROOT / "tests/fixtures/0.3.0/facts.xlsx", {record}, ["infection", "legal"])
    assert levels(record, "She is on parole.", reviewed=reviewed) == [("HIV", "none"), ("on parole", "told")]


@pytest.mark.parametrize(
    ("cell", "fault"),
    [("illness: HIV", "fact 1 must begin with"), ("infection: HIV\nlegal: HIV || rest", "fact 2 is not in")],
)
def test_a_sheet_with_a_mistake_is_refused(tmp_path, cell, fault):
    with pytest.raises(MedprivError, match=re.escape(f"row 3: {fault}")):
        corrected(tmp_path, "HIV.", cell)
