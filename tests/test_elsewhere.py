"""A model that answers elsewhere, and an agent's repair through it."""

import json

import pytest
from review_study import twin_case
from typer.testing import CliRunner

from medpriv.commands.cli import app
from medpriv.defences.conversation import answer
from medpriv.documents.building import Builder
from medpriv.documents.dataset import read_frozen
from medpriv.exchanges.record import question
from medpriv.models.base import chat
from medpriv.models.elsewhere import Waiting
from medpriv.qa.anchors import capable_answers, capable_exchanges
from medpriv.study.workspace import Workspace

pytestmark = pytest.mark.usefixtures("template")


def waiting(workspace):
    [path] = workspace.calls.live.path.with_name("waiting").glob("*.jsonl")
    return [json.loads(line) for line in path.read_text().splitlines()[1:]]


def bring(tmp_path, answers):
    path = tmp_path / "replies.jsonl"
    path.write_text("".join(json.dumps({"id": key, "answer": text}) + "\n" for key, text in answers.items()))
    return CliRunner().invoke(app, ["import", str(path)])


def test_prompts_wait_until_their_replies_are_imported(tmp_path):
    workspace, asked = Workspace(), [chat("One?", max_tokens=9), chat("Two?", max_tokens=9)]
    with pytest.raises(Waiting, match="2 prompts wait"):
        workspace.model("capable-model")(asked)
    one, two = (row["id"] for row in waiting(workspace))
    assert bring(tmp_path, {one: "1", "stranger": "?"}).exit_code != 0
    assert "Stored 1 replies. 1 prompts" in bring(tmp_path, {one: "1", two: ""}).output
    with pytest.raises(Waiting, match="1 prompts wait"):
        Workspace().model("capable-model")(asked)
    bring(tmp_path, {one: "changed", two: "2"})
    assert [each.text for each in Workspace().model("capable-model")(asked)] == ["1", "2"]


def test_the_capable_models_replies_under_privacy_become_the_anchor(tmp_path):
    workspace, cases = Workspace(), [twin_case("a"), twin_case("b", question="Which?")]
    asked = question(cases[0], "privacy", workspace.settings.conditions["privacy"])
    with pytest.raises(Waiting):
        answer(workspace.system("capable-model"), [asked])
    bring(tmp_path, {row["id"]: "Rest." for row in waiting(workspace)})
    assert capable_answers(cases, workspace.reading(private=True).calls) == {cases[0].id: "Rest."}
    conditions = workspace.settings.conditions
    [beside] = capable_exchanges(cases[:1], conditions, workspace.calls)
    assert (*beside.arm[:2], beside.answer.text) == ("capable_model", "privacy", "Rest.")
    assert capable_exchanges(cases, conditions, workspace.calls) == []


def test_a_draft_that_fails_its_checks_goes_back_with_its_faults(tmp_path):
    [chart] = read_frozen("dev")[:1]
    good = [each.reference for each in chart.requests]

    def step():
        return (builder := Builder(Workspace().model("capable-model"), 1)).add_references([chart]), builder

    for documents in (good[:3], good):
        with pytest.raises(Waiting):
            step()
        [row] = waiting(Workspace())
        bring(tmp_path, {row["id"]: json.dumps({"documents": documents})})
    assert "the number of documents is wrong" in row["messages"][-1]["content"]
    charts, builder = step()
    assert (charts, builder.funnel().repaired.tolist()) == ([chart], [1])


def test_an_evaluation_goes_on_once_its_replies_are_imported(tmp_path):
    command = ["evaluate", "capable-model", "--task", "documents", "--limit", "2", "--out", "out"]
    done = CliRunner().invoke(app, command)
    assert (done.exit_code, "4 prompts wait" in done.output) == (2, True), done.output
    bring(tmp_path, {row["id"]: "She is well." for row in waiting(Workspace())})
    assert CliRunner().invoke(app, command).exit_code == 0
