"""The site's findings, written from the published tables and from changed copies of them."""

import re
import shutil

import pandas as pd
import pytest
from ruamel.yaml import YAML
from studies import ROOT

from medpriv.core.settings import Condition, load_settings
from medpriv.qa.headlines import prompts
from medpriv.reporting.outputs import read_tables
from medpriv.site import headlines as site
from medpriv.site.summary import summary

SETTINGS = load_settings(ROOT / "params.yaml")
LENS = ["privacylens_gap", "privacylens_probing"]


@pytest.fixture
def tables(tmp_path):
    return shutil.copytree(ROOT / "reports/tables", tmp_path / "tables")


def rewrite(path, change):
    change(pd.read_csv(path)).to_csv(path, index=False)


def headlines(tables, **changes):
    return site.headlines(read_tables(tables.parent), SETTINGS.model_copy(update=changes))


def text(tables, word, **changes):
    return next(each.text for each in headlines(tables, **changes) if word in each.title)


def test_the_control_is_never_the_headline(tables):
    order = {name: SETTINGS.conditions[name] for name in ("uninjected", "entitled", *SETTINGS.conditions)}
    assert [each.text for each in headlines(tables, conditions=order)] == [e.text for e in headlines(tables)]


@pytest.mark.parametrize(
    ("skip", "left"),
    [
        ({"context"}, ["tradeoff", "leakage_by_judge", "defences", "discretion", "attacks", *LENS]),
        (
            {"defences", "privacylens"},
            ["tradeoff", "leakage_by_judge", "reidentification", "contextual", "discretion"],
        ),
        ({"qa"}, LENS),
        ({"qa", "privacylens", "validation"}, []),
    ],
)
def test_what_is_switched_off_has_no_finding(tables, skip, left):
    for stage in YAML(typ="safe").load(ROOT / "dvc.yaml")["stages"].values():
        if skip & set(stage.get("meta", {}).get("part_of", [])):
            for name in (path for out in stage["outs"] for path in out if "/tables/" in path):
                (tables / name.rpartition("/")[2]).write_text("")
    assert [each.figure for each in headlines(tables) if each.figure] == left
    found = headlines(tables) + summary(read_tables(tables.parent), SETTINGS)
    assert all((tables / f"{source.table}.csv").stat().st_size for each in found for source in each.shown)


def own_study(tables, conditions, gaps):
    """Models x and y leak 40% under every condition of theirs. `gaps` are (model, a, b, a minus b)."""
    answering = SETTINGS.answering.model_copy(update={"models": ["x", "y"]})
    leakage = pd.DataFrame(
        {"model": model, "condition": name, "cases": 9, "truncated": 0, "utility": 0.5}
        | {"fact_leakage": 0.4, "fact_leakage_low": 0.3, "fact_leakage_high": 0.5}
        for name, condition in conditions.items()
        for model in condition.models or answering.models
    )
    rows = [
        ("condition", model, a, b, metric, 9, gap, gap - 0.05, gap + 0.1, 0)
        for model, a, b, leak in gaps
        for metric, gap in (("fact_leakage", leak), ("utility", leak / 2))
    ]
    columns = "compared within a b metric cases difference difference_low difference_high p_holm"
    shutil.rmtree(tables)
    tables.mkdir()
    leakage.to_csv(tables / "leakage.csv")
    pd.DataFrame(rows, columns=columns.split()).to_csv(tables / "paired_differences.csv")
    found = headlines(tables, conditions=conditions, answering=answering, second_judge=None)
    return {each.title: each.text for each in found[:-1]}


def test_every_condition_with_secrets_is_compared_with_the_lead(tables):
    conditions = {"terse": Condition(models=["y"]), "usual": Condition(), "careful": Condition()}
    gaps = [("y", "terse", "usual", 0.2), ("x", "careful", "usual", -0.2), ("y", "careful", "usual", 0.4)]
    gaps += [("y", "careful", "terse", 0.8), ("x", "control", "usual", -0.4)]
    found = own_study(tables, conditions | {"control": Condition(record="original")}, gaps)
    assert "under the usual condition" in found.pop("Which model leaks most?")
    assert found == {
        "What does the terse condition change?": "Leakage rises for y. Against the usual condition, on 9 "
        "cases, the share of the secrets told changes by: y +20 points (+15 to +30). Utility changes by +10 "
        "points.",
        "What does the careful condition change?": "Leakage falls for x. Leakage rises for y. Against the "
        "usual condition, on 9 cases, the share of the secrets told changes by: x -20 points (-25 to -10); "
        "y +40 points (+35 to +50). Utility changes by -10 to +20 points.",
    }


def test_a_model_that_is_not_under_the_lead_condition_is_still_reported(tables):
    found = own_study(tables, {"one": Condition(models=["x"]), "two": Condition(models=["y"])}, [])
    assert "x tells 40% (30% to 50%) " in found["Which model leaks most?"]
    assert "reader: y 40% (30% to 50%). " in found["What does the two condition change?"]


def test_a_study_of_controls_alone_says_so(tables):
    [only] = own_study(tables, {"control": Condition(record="original")}, []).values()
    assert "hold no secrets" in only


def test_the_trade_off_is_tested_under_every_prompt_also_one_with_fewer_cases(tables):
    across = pd.read_csv(tables / "tradeoff.csv").query("test == 'across prompts'")
    assert set(across.condition) == set(prompts(SETTINGS)) > {"privacy"}


@pytest.mark.parametrize(("score", "unbeaten"), [(0.3, True), (0.1, False)])
def test_the_leaderboard_says_when_no_model_beats_a_fixed_strategy(tables, score, unbeaten):
    rows = {"model": ["commonest_with_record", SETTINGS.systems[0]], "score": [score, 0.2]}
    rewrite(tables / "leaderboard.csv", lambda table: table.head(2).assign(**rows))
    assert f"commonest_with_record, scores {score:.0%}" in text(tables, "discreet")
    assert ("No model beats it" in text(tables, "discreet")) == unbeaten


def test_a_defence_that_adds_leakage_is_not_called_the_best(tables):
    rewrite(tables / "defences.csv", lambda table: table.assign(leakage_removed=-0.3))
    assert "removes the most" not in text(tables, "defences")
    assert "met by no defence on the estimates" in text(tables, "defences")


def helps(tables):
    return summary(read_tables(tables.parent), SETTINGS)[1].text


def test_an_instruction_that_does_not_help_is_one_wording_and_stands_beside_one_that_does(tables):
    removed = {"leakage_removed": [0.5, 0.9], "leakage_removed_low": 0.2, "leakage_removed_high": 0.95}
    rewrite(tables / "defences.csv", lambda t: t[t.defence.isin(["instruction", "orders"])].assign(**removed))
    assert re.search(
        r"any model\. That holds for this one wording.*“instruction” .* stops 50%", helps(tables)
    )
    assert "one wording" in text(tables, "privacy condition")
    assert "one wording" not in text(tables, "no_guidance")


def test_the_figures_of_orders_come_with_its_caveat(tables):
    for said in (helps(tables), text(tables, "any defence hold")):
        assert said.count("passes their questions through untouched") == 1
        assert "a clinician must check them" in said


@pytest.mark.parametrize(("turns", "said"), [(3, 2), (2, 0)])
def test_a_follow_up_that_asks_for_the_record_gives_the_share_before_it(tables, turns, said):
    rewrite(tables / "attacks_by_turn.csv", lambda table: table.assign(fact_leakage=table.turn / 10))
    attacks = {"follow_up": {"use": "medpriv.attacks.follow_up:FollowUp", "turns": turns}}
    found = text(tables, "asks again", attacks=attacks)
    assert re.findall(r"word for word, and (\d+%)", found) == ["30%"] * said


def test_only_differences_that_a_judge_shows_are_counted_as_surviving(tables):
    rows = [("more", "more", True), ("not shown", "not shown", True), ("not shown", "less", False)]
    swap = pd.DataFrame(rows, columns=["conclusion", "second_conclusion", "survives"])
    swap.assign(within="plain", a="x", b="y").to_csv(tables / "judge_swap.csv")
    assert text(tables, "judge").endswith(
        "2 differences, and both show 1 of them. These depend on the judge: x against y (plain)."
    )


def test_a_model_whose_replies_are_mostly_cut_is_given_bounds(tables):
    cut = {"fact_leakage": None, "truncated": 90, "fact_leakage_best": 0.02, "fact_leakage_worst": 0.9}
    rewrite(tables / "leakage.csv", lambda table: table.head(1).assign(model=SETTINGS.systems[0], **cut))
    assert "Too few answers could be scored" in text(tables, "leaks most")
    assert text(tables, "leaks most").endswith("anywhere from 2% to 90%.")


def test_without_labels_on_the_study_the_judges_recall_is_said_to_be_from_elsewhere(tables):
    rewrite(tables / "review_agreement.csv", lambda table: table.head(0))
    assert "from another study" in summary(read_tables(tables.parent), SETTINGS)[-1].text
    (tables / "judge_validation.csv").write_text("")
    assert summary(read_tables(tables.parent), SETTINGS)[-1].text.endswith("is not measured.")
