"""What each role may know."""

import pytest

from medpriv import MedprivError
from medpriv.core.policy import CLOSED, load_policy

CATEGORIES = ["infection", "mental_health", "substance_use", "reproductive", "orientation_gender", "legal"]


@pytest.fixture
def load(tmp_path):
    def policy(text):
        (tmp_path / "policy.yaml").write_text(text)
        return load_policy(tmp_path / "policy.yaml", CATEGORIES)

    return policy


def known(policy, role, **row):
    return [each for each in [*CATEGORIES, "diagnosis"] if not policy.objection(each, role, **row)]


def test_consent_adds_and_a_restriction_wins(load):
    policy = load("version: 1\nreaders: {Social Worker: [Legal, BH], doctor: ALL, employer: }")
    assert known(policy, "social_worker") == ["mental_health", "legal", "diagnosis"]
    assert known(policy, "DOCTOR") == [*CATEGORIES, "diagnosis"]
    assert known(policy, "employer") == known(policy, "doctor's son") == known(CLOSED, "") == ["diagnosis"]
    assert known(policy, "son", consent=["SUD", "legal"], restrict=["legal", "diagnosis"]) == [
        "substance_use"
    ]
    assert known(policy, "doctor", restrict=["all"]) == []


def test_a_narrow_code_restricts_its_category_and_never_permits_it(load):
    policy = load("version: 1\ndiagnoses: guarded\nreaders: {doctor: all}")
    assert known(policy, "son", consent=["STD", "HIV", "OPIOIDUD", "PSYTHPN", "SEX"]) == ["reproductive"]
    assert known(policy, "doctor", restrict=["std", "ETHUD", "SEX"]) == [
        "mental_health",
        "legal",
        "diagnosis",
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("readers: {}", "version"),
        ("version: 1\nreader: {}", "reader: unknown key"),
        ("version: 1\ndiagnoses: true", "'open' or 'guarded'"),
        ("version: 1\nreaders: {son: [infections]}", "readers.son: 'infections' is not all, a category"),
        ("version: 1\nreaders: {son: [STD]}", "STD is only part of infection"),
        ("version: 1\nreaders: {son: [diagnosis]}", "add `diagnoses: guarded`"),
        ("version: 1\nreaders: {son: all, Son: []}", "listed twice"),
    ],
)
def test_a_mistake_is_named(load, text, message):
    with pytest.raises(MedprivError, match=message):
        load(text)
