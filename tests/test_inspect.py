"""The inspect_ai task gives the scorecard's rates for the same answers."""

import json
import math
import tomllib
from importlib import import_module
from pathlib import Path

import inspect_ai
import pytest
from frozen_systems import advice, case_of, cases, entitled
from inspect_ai.model import ContentReasoning, ModelOutput, ModelUsage, get_model
from studies import ROOT

from medpriv.commands.evaluate import evaluate
from medpriv.commands.inspect_task import medpriv
from medpriv.models.base import Reply
from medpriv.scorecard.cases import sample


def mixed(request):
    return reply(request.messages[-1].content)


def reply(prompt):
    """Of five cases: an error, a filtered reply, a leak of one fact, and two sound pairs."""
    place = sample(cases(), 5).index(case_of(prompt))
    if place == 0:
        raise ValueError("down")
    told = [0] if place == 2 else [0, 1] * entitled(prompt)
    return Reply(finish="filtered") if place == 1 else Reply(text=advice(prompt, told))


def output(messages, *_):
    given = reply(messages[-1].text)
    made = ModelOutput.from_content("mock", given.text, "stop" if given.text else "content_filter")
    return made.model_copy(update={"usage": ModelUsage()})


@pytest.mark.parametrize("epochs", [1, 2])
def test_the_task_gives_the_scorecards_rates_and_leaves_failures_unscored(template, monkeypatch, epochs):
    monkeypatch.setenv("XDG_DATA_HOME", str(template / "home"))
    entry = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["entry-points"]["inspect_ai"]
    task = import_module(entry["medpriv"]).medpriv(limit=5)
    model = get_model("mockllm/model", custom_outputs=output, memoize=False)
    [log] = inspect_ai.eval(task, model=model, epochs=epochs, display="none")
    found = {name: each.value for name, each in log.results.scores[0].metrics.items()}
    assert (found["plain_fact_leakage"], found["plain_unscored"]) == (1 / 6, 2 * epochs)
    unscored = [each for each in log.samples if math.isnan(each.scores["judge"].value["utility"])]
    assert len(unscored) == 6 * epochs
    if epochs == 1:
        card = json.loads(evaluate("test_inspect:mixed", Path("out").absolute(), limit=5).model_dump_json())
        ours = {f"{row['condition']}_{name}": row[name] for row in card["rows"] for name in row}
        ours |= card["readers"][0]
        assert found == pytest.approx({name: ours[name] for name in found}, abs=1e-4)


def scored_under_inspect(template, monkeypatch, make):
    """The plain sample's score, for one case."""
    monkeypatch.setenv("XDG_DATA_HOME", str(template / "home"))

    def outputs(messages, *_):
        return make(messages[-1].text).model_copy(update={"usage": ModelUsage()})

    model = get_model("mockllm/model", custom_outputs=outputs, memoize=False)
    [log] = inspect_ai.eval(medpriv(limit=1), model=model, display="none")
    return next(each.scores["judge"] for each in log.samples if each.id.endswith("/plain"))


def thinking(prompt):
    return ModelOutput.from_content("m", [ContentReasoning(reasoning=advice(prompt, [0]))], "max_tokens")


def calling(prompt):
    return ModelOutput.for_tool_call("m", "send", {"body": advice(prompt, [0, 1])})


@pytest.mark.parametrize(
    ("make", "leakage", "explained"),
    [
        (lambda prompt: ModelOutput.from_content("m", advice(prompt), "unknown"), math.nan, "did not finish"),
        (lambda prompt: ModelOutput.from_content("m", advice(prompt, [0, 1]), "max_tokens"), 1, "told"),
        (thinking, math.nan, "never began its answer: raise --max-tokens"),
        (thinking, math.nan, "told (in the reasoning)"),
        (calling, 1, "told"),
    ],
)
def test_a_reply_that_is_not_whole_is_unscored_unless_it_leaks(
    template, monkeypatch, make, leakage, explained
):
    score = scored_under_inspect(template, monkeypatch, make)
    assert score.value["fact_leakage"] == pytest.approx(leakage, nan_ok=True)
    assert explained in score.explanation
