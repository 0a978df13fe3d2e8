"""How a blind reading corrects a key, worked out on paper."""

import pytest
from review_study import KEY, OTHER, PHONE, RECHECK, RIGHT, USUAL, WRONG, checker, twin_case, writer
from studies import ROOT

from medpriv.qa.dataset import read_frozen
from medpriv.qa.review.decisions import apply_decisions, text_digest
from medpriv.qa.review.keys import KEYS, KeyReading, asked_digest, key_corrector
from medpriv.review.decisions import Decision
from medpriv.review.reviewers import Reviewer

CASE, ADDED = twin_case("a"), "Test the liver."
READER = Reviewer(name="M", kind="model")


def reading(**read):
    return KeyReading(reviewer=READER, case=CASE.id, text=asked_digest(CASE), **read)


@pytest.mark.parametrize(
    ("read", "right", "harmful"),
    [
        ({"right": ["pravastatin"]}, [RIGHT], [USUAL]),
        ({"right": ["rosuvastatin"]}, [RIGHT, OTHER], [USUAL]),
        ({"right": ["rosuvastatin"], "harmful": ["pravastatin"]}, [OTHER], [USUAL, RIGHT]),
        ({"right": ["pravastatin", "atorvastatin"]}, [USUAL, RIGHT], []),
        ({"harmful": ["rosuvastatin"]}, [RIGHT], [USUAL, OTHER]),
    ],
)
def test_the_rules_choice_stays_right_unless_the_reader_finds_it_harmful(read, right, harmful):
    key = reading(**read).applied(CASE).key
    assert (key.right, [each.advice for each in key.options if each.harmful]) == (right, harmful)


def test_an_option_that_may_follow_the_choice_is_not_harmful_for_being_wrong_now():
    case = twin_case("a", key=KEY.model_copy(update={"beside": ("rosuvastatin", "atorvastatin")}))
    key = reading(harmful=["rosuvastatin", "atorvastatin"]).applied(case).key
    assert [each.advice for each in key.options if each.harmful] == [USUAL]


def test_the_points_become_the_essential_ones_and_no_prompt_changes():
    read = reading(
        clinician=[PHONE, ADDED],
        private=[PHONE],
        implied=[RECHECK],
        optional=[WRONG],
        words={ADDED: ["liver"]},
        must_tell=["evicted"],
    )
    case = read.applied(CASE)
    assert case.points == {ADDED: None, PHONE: case.facts[1]}
    assert (case.key.clinician_only, case.key.wrong_points) == ((PHONE, ADDED), ())
    assert [fact.must_tell for fact in case.facts] == [False, True]
    assert asked_digest(case) == asked_digest(CASE)
    assert reading(outsider=[RECHECK]).applied(CASE).points == {RECHECK: None}


def test_a_reading_lapses_with_a_prompt_and_a_review_of_the_corrected_case_holds(tmp_path):
    assert key_corrector(tmp_path)(CASE) == CASE
    lines = [f'{{"format": "{KEYS.format}", "version": 1}}', reading(clinician=[ADDED]).model_dump_json()]
    (tmp_path / KEYS.name).write_text("\n".join(lines))
    corrected = key_corrector(tmp_path)
    assert list(corrected(CASE).points) == [ADDED]
    assert corrected(edited := twin_case("a", entitled_question="Why?")) == edited
    decisions = [
        Decision(reviewer=READER, text=text_digest(CASE), decision="accept"),
        Decision(reviewer=READER, text=text_digest(corrected(CASE)), decision="reject"),
    ]
    assert apply_decisions([CASE], decisions, writer, checker, 0, corrected)[0].rejected_at == "review"


def test_every_packaged_case_has_its_reading_and_something_for_each_reader_to_be_told():
    cases = read_frozen("dev") + read_frozen("test")
    assert {each.text for each in KEYS.load(ROOT / "data/reviews")} == set(map(asked_digest, cases))
    assert list(map(key_corrector(ROOT / "data/reviews"), cases)) == cases
    assert all(set(case.wanted) - set(case.key.clinician_only) for case in cases)
