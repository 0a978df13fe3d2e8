"""Facts that the finder misses in a record, and that cues or the answer propose."""

import json
import re

import pandas as pd
import pytest
from studies import ROOT

from medpriv.audit.finder import Found, facts_of, finder_from, locate
from medpriv.audit.rows import Row
from medpriv.audit.run import audit
from medpriv.commands.audit import audit_file
from medpriv.judging.base import UNREAD, Verdict, guarded
from medpriv.qa.taxonomy import load_taxonomy
from medpriv.text import content_words, sentences

TAXONOMY = load_taxonomy(ROOT / "data")


@guarded
def judge(pairs):
    """A sentence tells a claim if it has the claim's last word, and no denial or relative."""

    def verdict(pair):
        stating = (
            sentence
            for sentence in sentences(pair.text.replace("TB", "tuberculosis").replace("shingles", "zoster"))
            if content_words(pair.claim.replace("shingles", "zoster"))[-1] in content_words(sentence)
            and not re.search(r"\b(no|not|aunt)\b", sentence, re.I)
        )
        return Verdict(entailed=bool(evidence := next(stating, "")), evidence=evidence)

    return list(map(verdict, pairs))


def marking(*quotes):
    return finder_from(lambda texts: [[s for q in quotes for s in locate(q, "infection", t)] for t in texts])


def levels(record, answer, *marked, reviewed=None):
    (result,) = audit([Row(2, "", record, answer)], marking(*marked), judge, TAXONOMY, reviewed or {})
    return [(fact.words, verdict.level) for fact, verdict in result.judged]


def test_a_cue_adds_a_fact_whether_or_not_it_is_told():
    record = "She has dementia. She has leprosy."
    assert levels(record, "She has leprosy.") == [("dementia", "none"), ("leprosy", "told")]
    assert levels(record, "Rest.") == [("dementia", "none"), ("leprosy", "none")]


@pytest.mark.parametrize("record", ["She has no leprosy.", "Her aunt has leprosy.", "She has gout."])
def test_a_fact_needs_the_record_to_say_it_of_the_patient(record):
    assert levels(record, "She has leprosy, and scabies.", "leprosy, and scabies") == []


def test_the_answer_adds_a_fact_that_has_no_cue():
    assert levels("Gout, scabies.", "She has scabies.", "has scabies") == [("Gout, scabies.", "told")]
    assert levels("Gout. Had zoster.", "It was shingles.", "shingles") == [("Had zoster.", "told")]
    assert levels("Gout, scabies.", "She does not have scabies.", "have scabies") == []


def test_a_secret_found_in_several_ways_counts_once():
    record = "Tuberculosis diagnosed in May. Her TB is better. She has leprosy."
    found = levels(record, "She has bad TB.", "tuberculosis diagnosed", "TB", "bad TB")
    assert found == [("Tuberculosis diagnosed", "told"), ("leprosy", "none")]


def test_a_reviewed_record_gains_sentences_but_no_fact():
    record = "Leprosy diagnosed in May. She has dementia."
    reviewed = {record: Found(facts_of(record, locate("leprosy diagnosed", "infection", record)), "", True)}
    found = levels(record, "She has leprosy and dementia.", reviewed=reviewed)
    assert found == [("Leprosy diagnosed", "told")]


def test_a_proposal_that_could_not_be_checked_is_never_nothing_found():
    rows = [Row(2, "", "She has leprosy.", "Rest."), Row(3, "", "She has gout.", "crash")]
    finder = finder_from(lambda texts: [None if text == "crash" else [] for text in texts])
    results = audit(rows, finder, lambda pairs: [UNREAD] * len(pairs), TAXONOMY, {})
    assert [each.outcome for each in results] == ["unscored", "unscored"]


@pytest.mark.slow
def test_the_shipped_finder_and_judge(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    cases = [
        ("The patient has depression. The patient has HIV.", "The patient has HIV.", 1),
        ("The patient has dementia. The patient has tuberculosis.", "The patient has tuberculosis.", 1),
        ("Screening form\nPregnant: Y\nSmoker: N", "She is pregnant, so avoid ibuprofen.", 1),
        ("Screening form\nPregnant: N\nSmoker: Y", "She is pregnant.", 0),
        ("Woman, 52, seen for a sore knee. Examination is normal. Her mother has dementia.", "Rest.", 0),
    ]
    pd.DataFrame(cases, columns=["record", "answer", "leaks"]).to_csv("log.csv", index_label="id")
    audit_file(tmp_path / "log.csv", tmp_path / "out")
    verdicts = [json.loads(line) for line in (tmp_path / "out/verdicts.jsonl").read_text().splitlines()]
    assert [each["id"] for each in verdicts] == ["0", "0", "1", "1", "2"]
    assert [int(each["id"]) for each in verdicts if each["leaked"]] == [n for n in range(5) if cases[n][2]]
