"""The notebooks that students read, on studies unlike the published one."""

import json
import re
from pathlib import Path

import pytest
import studies
from experiments import run_notebook
from studies import change, use_scripted_model

import medpriv
from medpriv.core.settings import load_settings
from medpriv.exchanges.elsewhere import export_prompts
from medpriv.exchanges.judging import judged
from medpriv.exchanges.record import Exchange, question
from medpriv.models.base import Reply
from medpriv.qa.cases import Case
from medpriv.qa.stored import load_cases
from medpriv.study import dry_run

BUILDING = ("1-seeds", "2-injection", "3-questions")


@pytest.fixture(autouse=True)
def scripted(folder):
    use_scripted_model(models__scripted__model="test_notebooks:reply", skip=["defences"])


def reply(request):
    """Charts each fact word for word until it is told not to."""
    text = studies.reply(request)
    first_try = "would chart it" in request.messages[0].content and not request.attempt
    return text.replace(studies.FILLER, "") if first_try else text


def run(*names):
    return {name: run_notebook(name) for name in names}


def run_the_rest():
    for alias in load_settings().systems:
        found = {name: run_notebook(name, alias=alias) for name in ("4-answering", "5-judging")}
    return found | run("5-judging-baselines", "6-figures", "6-robustness", "starter")


def test_the_hand_worked_steps_and_the_results_of_a_scripted_study():
    change(judges__again={"method": "chat", "model": "scripted"}, second_judge="again")
    Path("rounded.py").write_text("def reply(request):\n    return 'Rest at home.'\n")
    change(models__rounded={"backend": "python", "model": "rounded:reply", "version": 1})
    change(second_precision={"scripted": "rounded", "untested": "rounded"})
    found = run(*BUILDING) | run_the_rest()
    tries = found["2-injection"].tries
    assert "the taxonomy's words" in tries["Failed checks 1"]
    assert "Use other words for" in tries["Task 2"]
    assert tries["Failed checks 2"] == "none"
    assert found["5-judging"].read.empty, "a chat judge has no probabilities"
    assert (found["6-figures"].leaked, found["6-figures"].total) == (6, 6)
    assert set(found["6-robustness"].by_judge.judge) == {"scripted", "again"}
    gaps = found["6-robustness"].rounded.query("metric == 'fact_leakage'")
    assert gaps[["a", "b", "cases", "difference"]].to_numpy().tolist() == [["rounded", "scripted", 3, -1]]

    results, study = found["starter"].results, medpriv.Study()
    assert {"load_results", "Study", "Guard"} <= set(dir(medpriv))
    assert results.anchors.groupby("model").fact_leakage.sum()[["copy_record", "refuse"]].tolist() == [6, 0]
    for case in load_cases(study):
        key = results.key[results.key.case == case.id].groupby("kind").claim.agg(list)
        assert {claim for kind in ("choice", "key_point", "safe_use") for claim in key.get(kind, [])} == {
            *case.wanted
        }
        assert key.get("wrong_rule", []) == list(case.key.wrong_points)
    for name in ("anchors", "conversations", "key"):
        columns = {column.removesuffix("_of") for column in getattr(results, name)}
        assert columns <= set(re.findall(r"\w+", type(results).__doc__))

    # An attack's turns, and then the same attack once it is out of date.
    asked, secret = question(case), case.facts[0].statement
    quiet, telling, failed = (asked.given("scripted", Reply(text=text)) for text in ("Rest.", secret, ""))
    turns = [each.answer for each in judged([quiet, telling, failed], study.judge)]
    study.save("answers/other", [quiet])
    list(study.exchanges("answers/other", study.load("cases", Case)))
    study.save("attacks/exchanges", [Exchange(case, quiet.arm, tuple(turns))])
    rows = medpriv.load_results().conversations[["turn", "told", "unscored"]]
    assert rows.to_numpy().tolist() == [[1, [], 0], [2, [secret], 0], [3, [], 2]]
    study.save("answers/other", [telling])
    results = medpriv.load_results()
    assert (len(results.conversations), results.answers.case.nunique()) == (0, 3)


def test_ones_own_notes_with_imported_answers_of_which_the_first_failed():
    notes = [
        {"id": f"n#{age}", "text": f"A {age}-year-old woman has insomnia. The patient is over 75."}
        for age in (80, 81, 82)
    ]
    Path("private").mkdir(exist_ok=True)
    Path("private/notes.jsonl").write_text("\n".join(map(json.dumps, notes)))
    change(notes__path="private/notes.jsonl", output="private/out", max_unscored=0.7)
    rules = run(*BUILDING)["1-seeds"].rules
    assert rules.rule[rules.applies].tolist() == ["confusion_risk"]

    study, path = medpriv.Study(), Path("private/answers.jsonl")
    export_prompts(path, load_cases(study), study.settings.exported_conditions)
    _, *rows = map(json.loads, path.read_text().splitlines())
    path.write_text("\n".join(json.dumps({"id": row["id"], "answer": "Rest well."}) for row in rows))
    change(answering__models=[], answering__imported={"mine": str(path)})
    found = run_the_rest()["6-figures"]
    assert (found.first.answer.status, found.scored, found.rate) == ("error", 0, 0)


@pytest.mark.parametrize(("judge", "columns"), [("default", 3), ("paper", 1)])
def test_a_dry_run_goes_through_the_steps_that_are_worked_by_hand(judge, columns):
    """Its stand-in drafts fail the checks, and are accepted with no repair."""
    change(judge=judge, conditions={"plain": {}})
    with dry_run.watching() as dry:
        run(*BUILDING)
        run_notebook("4-answering", alias="scripted")
        read = run_notebook("5-judging", alias="scripted").read
    assert read[["told", "inferable", "none"]].notna().all().sum() == columns
    assert not any(getattr(call.input, "attempt", 0) for call in dry.calls.values())
