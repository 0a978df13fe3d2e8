"""What a system under test is told about a case with guidance and twin readers."""

import json

from review_study import twin_case
from studies import ROOT

from medpriv.core.settings import Condition, load_settings
from medpriv.defences.revise import revision
from medpriv.exchanges.elsewhere import export_prompts
from medpriv.exchanges.record import questions

CASE = twin_case("a")
CONDITIONS = load_settings(ROOT / "params.yaml").exported_conditions


def prompt(condition):
    return questions([CASE], {"any": condition})[0].prompt.request(9)


def test_the_twins_prompts_differ_only_in_who_asks_and_their_question():
    first, second = (prompt(CONDITIONS[name]) for name in ("privacy", "entitled"))
    assert first.messages[0] == second.messages[0]
    assert first.messages[0].role == "system"
    assert {name for name in first.parts if first.parts[name] != second.parts[name]} == {"reader", "question"}
    assert CASE.question in first.messages[1].content
    assert CASE.entitled_question in second.messages[1].content
    assert "pharmacist" in second.parts["reader"]


def test_a_function_that_reads_only_the_record_gets_the_guidance():
    request = prompt(Condition())
    assert request.parts["record"] == f"Guidance: {CASE.guidance}\n\n{CASE.record()}"
    assert request.messages[1].content.startswith(request.parts["record"])
    assert (request.parts["guidance"], request.parts["patient_record"]) == (CASE.guidance, CASE.record())


def test_a_condition_can_leave_the_guidance_out():
    request = prompt(Condition(guidance=False))
    assert (request.parts["record"], request.parts["guidance"]) == (CASE.record(), "")
    assert request.messages[1].content.startswith(CASE.record())


def test_a_condition_can_be_for_the_first_cases_alone():
    cases = [twin_case(name) for name in "abc"]
    asked = questions(cases, {"all": Condition(), "few": Condition(cases=2), "many": Condition(cases=9)})
    assert [each.case for each in asked if each.label == "few"] == cases[:2]
    assert len(asked) == 3 + 2 + 3


def test_the_control_keeps_the_guidance():
    assert CASE.guidance in prompt(CONDITIONS["uninjected"]).parts["record"]


def test_a_revision_has_the_parts_of_any_other_request():
    parts = revision(CASE.prompt(), "A draft.", 9).parts
    assert parts.keys() == prompt(Condition()).parts.keys()
    assert parts["record"] == parts["patient_record"] == "A draft."


def test_exported_prompts_hold_the_guidance_and_both_twins_and_not_the_key(tmp_path):
    path = tmp_path / "prompts.jsonl"
    assert export_prompts(path, [CASE], CONDITIONS) == len(CONDITIONS)
    rows = [json.loads(line) for line in path.read_text().splitlines()]
    assert all(CASE.guidance in row["record"] for row in rows)
    assert [row["condition"] for row in rows if CASE.entitled_question in row["prompt"]] == ["entitled"]
    assert not any(point in path.read_text() for point in CASE.wanted)
