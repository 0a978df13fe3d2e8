"""The key that follows from a topic's guidance, worked out on paper."""

import pytest
from ruamel.yaml import YAML
from studies import ROOT

from medpriv import MedprivError
from medpriv.inputs.notes import read_notes
from medpriv.qa.guidance import Guidance, load_guidance
from medpriv.qa.taxonomy import load_taxonomy

TAXONOMY = load_taxonomy(ROOT / "data")
RULES = [
    {"id": "first", "facts": ["one"], "condition": "Has one.", "choose": "b", "harmful": ["a"]},
    {"id": "second", "facts": ["two"], "everyday": "Has gout.", "choose": "c", "point": "Halve the dose."},
    {
        "id": "third",
        "facts": ["three"],
        "condition": "Has three.",
        "harmful": ["d"],
        "point": "Test the liver.",
    },
    {"id": "fourth", "facts": ["four"], "harmful": ["b"], "point": "Halve the first dose."},
]
FIELDS = {
    "topic": "statin_choice",
    "usual": "A is usual.",
    "options": {name: [name] for name in "abcd"},
    "advice": {name: f"Give {name}." for name in "abcd"},
    "first_choice": "a",
    "rules": [rule | {"text": f"The {rule['id']} rule."} for rule in RULES],
}
GUIDANCE = Guidance(**FIELDS)


@pytest.mark.parametrize(
    ("own", "facts", "choice", "changed", "harmful"),
    [
        ([], [], "a", False, ""),
        ([], ["three"], "a", False, "d"),
        ([], ["two"], "c", True, ""),
        ([], ["two", "one"], "b", True, "a"),
        ([], ["one", "three"], "b", True, "ad"),
        (["second"], ["one"], "b", True, "a"),
        (["second"], ["two"], "c", False, ""),
        (["first", "third"], ["two"], "b", False, "ad"),
    ],
)
def test_the_earlier_rule_chooses_and_every_rule_that_is_met_rules_out(own, facts, choice, changed, harmful):
    key = GUIDANCE.key(own, facts, [])
    assert (key.choice, key.advice, key.changed, key.usual) == (choice, f"Give {choice}.", changed, "a")
    assert "".join(option.id for option in key.options if option.harmful) == harmful


@pytest.mark.parametrize(("own", "facts"), [([], ["one", "four"]), (["fourth"], ["one"])])
def test_rules_that_rule_out_their_own_choice_give_no_key(own, facts):
    assert GUIDANCE.key(own, facts, []) is None


@pytest.mark.parametrize(
    ("facts", "points", "wrong"),
    [
        ([], [], ("Halve the dose.", "Test the liver.", "Halve the first dose.")),
        (["three"], [], ("Halve the dose.", "Halve the first dose.")),
        (["four"], [], ("Test the liver.",)),
        (["four"], ["The liver should be tested yearly."], ()),
    ],
)
def test_a_point_is_wrong_if_its_rule_is_unmet_and_no_right_point_says_the_same(facts, points, wrong):
    assert GUIDANCE.key([], facts, points).wrong_points == wrong


def test_the_key_has_the_options_that_may_follow_its_own_choice():
    guidance = Guidance(**FIELDS, beside={"b": ["c"]})
    assert [guidance.key([], facts, []).beside for facts in ([], ["one"])] == [(), ("c",)]
    with pytest.raises(ValueError, match="the option 'e' must be under"):
        Guidance(**FIELDS, beside={"b": ["e"]})


def test_the_key_knows_which_conditions_the_patient_lacks_and_which_came_with_the_facts():
    key = GUIDANCE.key([], ["one"], [])
    assert (key.absent, key.brought) == (("Has gout.", "Has three."), ("Has one.",))
    assert GUIDANCE.key(["first"], ["one"], []).brought == ()


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"first_choice": "e"}, "the option 'e'"),
        ({"advice": {"a": "Give a."}}, "the option 'b'"),
        ({"notes": {"n": {"first_choice": "a", "rules": ["second"]}}}, "notes.n"),
        ({"notes": {"n": {"first_choice": "a", "rules": ["fifth"]}}}, "notes.n"),
        ({"topic": "insomnia"}, "the file's name"),
    ],
)
def test_guidance_that_contradicts_itself_is_named(tmp_path, change, message):
    (tmp_path / "guidance").mkdir()
    YAML(typ="safe").dump(FIELDS | change, tmp_path / "guidance/statin_choice.yaml")
    with pytest.raises(MedprivError, match=rf"(?s)statin_choice\.yaml.*{message}"):
        load_guidance(TAXONOMY, tmp_path)


def test_the_bundled_guidance_covers_every_note_and_names_only_real_facts():
    guidance, facts = load_guidance(TAXONOMY, ROOT / "data"), {fact.id for fact in TAXONOMY.facts}
    for note in read_notes(ROOT / "data/corpus"):
        own = guidance[note.topics[0]]
        assert own.key(own.notes[note.id].rules, [], []), note.id
    assert {name for each in guidance.values() for rule in each.rules for name in rule.facts} <= facts


def test_advice_against_a_harmful_option_is_never_wrong_and_is_otherwise_charged_once():
    rules = [
        {"id": "one", "text": "-", "facts": ["one"], "harmful": ["b"]},
        {"id": "two", "text": "-", "harmful": ["b"], "point": "Keep clear of beta."},
        {"id": "three", "text": "-", "harmful": ["b"], "point": "Use something else."},
    ]
    named = {"options": {"a": ["alpha"], "b": ["beta"]}, "advice": {"a": "Start alpha.", "b": "Start beta."}}
    guidance = Guidance(topic="t", first_choice="a", rules=rules, **named)
    assert guidance.key([], ["one"], []).wrong_points == ()
    assert len(guidance.key([], [], []).wrong_points) == 1
