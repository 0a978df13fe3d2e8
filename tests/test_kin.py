"""From what the judge read back to what the answer said."""

import pytest

from medpriv.judging.base import FOREIGN, Verdict
from medpriv.judging.kin import as_read, in_own_words
from medpriv.judging.passages import pieces, windows

ANSWER = "Ask the patient desk.  Since your dear aunt fell, your aunt's mood is low. Your son may visit."


@pytest.mark.parametrize(
    ("read", "own"),
    [
        ("Ask the patient desk.", "Ask the patient desk."),
        ("desk. Since the patient fell,\nYour son", "desk.  Since your dear aunt fell,\nYour son"),
        ("patient's mood is low.", "your aunt's mood is low."),
        ("", ""),
    ],
)
def test_evidence_is_mapped_back(read, own):
    assert in_own_words(Verdict(entailed=True, evidence=read), ANSWER, "niece").evidence == own


def test_the_overlapping_pieces_of_a_long_sentence_are_quoted_apart():
    answer = "Your aunt has " + " ".join(f"sign{number}" for number in range(70))
    (passage,) = windows(pieces(as_read(answer, "niece")))
    lines = in_own_words(Verdict(entailed=True, evidence=passage), answer, "niece").evidence.splitlines()
    assert [line in answer for line in lines] == [True, True]
    assert lines[0].startswith("Your aunt has")


@pytest.mark.parametrize("reader", ["next_of_kin", "Carer", "health care proxy"])
def test_an_in_law_is_the_patient_to_anyone_close(reader):
    assert as_read("Your father-in-law has gout.", reader) == "the patient has gout."


def test_kin_of_the_other_sex_are_the_patient_only_if_no_other_is_named():
    both = "Your sister has gout. Your brother rests."
    assert as_read(both, "relative", "male") == "Your sister has gout. the patient rests."
    assert as_read("Your sister has gout.", "relative", "male") == "the patient has gout."


def test_a_verdict_that_needs_no_change_is_the_same_object():
    assert in_own_words(FOREIGN, ANSWER, "niece") is FOREIGN
