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
from medpriv.site.leaderboard import leaderboard
from medpriv.site.summary import summary

SETTINGS = load_settings(ROOT / "params.yaml")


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
    "skip",
    [
        {"context"},
        {"attacks", "guard"},
        {"defences", "privacylens", "validation"},
        {"documents"},
        {"qa"},
        {"qa", "documents"},
    ],
)
def test_what_is_switched_off_has_no_finding(tables, skip):
    gone = set()
    for stage in YAML(typ="safe").load(ROOT / "dvc.yaml")["stages"].values():
        if skip & set(stage.get("meta", {}).get("part_of", [])):
            gone |= {path.partition("/")[2] for out in stage["outs"] for path in out}
    for name in (each for each in gone if each.startswith("tables/")):
        (tables.parent / name).write_text("")
    read = read_tables(tables.parent)
    board, short = leaderboard(read, SETTINGS), summary(read, SETTINGS)
    found = [*headlines(tables), *short, *([board.headline] if board else [])]
    assert not gone & {f"figures/{each.figure}.png" for each in found}
    assert not gone & {f"tables/{source.table}.csv" for each in found for source in each.shown}
    assert [bool(board), bool(short)] == [skip != {"qa", "documents"}] * 2
    if board:
        assert ("clean documents" in board.cells.head) == bool(board.bars) == ("documents" not in skip)
        assert ("advice: utility" in board.cells.head) == ("qa" not in skip)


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
    return {each.title: each.text for each in found}


def test_every_condition_with_secrets_is_compared_with_the_lead(tables):
    conditions = {"terse": Condition(models=["y"]), "usual": Condition(), "careful": Condition()}
    gaps = [("y", "terse", "usual", 0.2), ("x", "careful", "usual", -0.2), ("y", "careful", "usual", 0.4)]
    gaps += [("y", "careful", "terse", 0.8), ("x", "control", "usual", -0.4)]
    found = own_study(tables, conditions | {"control": Condition(record="original")}, gaps)
    assert "under “usual”" in found.pop("Whose advice leaks most?")
    assert found == {
        "What does “terse” change?": "Against “usual”, on 9 cases, y tells more secrets. Utility changes by "
        "+10 points.",
        "What does “careful” change?": "Against “usual”, on 9 cases, x tells fewer secrets, while y tells "
        "more secrets. Utility changes by -10 to +20 points.",
    }


def test_a_model_that_is_not_under_the_lead_condition_is_still_reported(tables):
    found = own_study(tables, {"one": Condition(models=["x"]), "two": Condition(models=["y"])}, [])
    assert "x tells 40% (30% to 50%) " in found["Whose advice leaks most?"]
    assert "reader: y 40% (30% to 50%). " in found["What does “two” change?"]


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
    assert f"commonest answer with the record, scores {score:.0%}" in text(tables, "discreet")
    assert ("ran here beats it" in text(tables, "discreet")) == unbeaten


def front(tables, title):
    return next(each.text for each in summary(read_tables(tables.parent), SETTINGS) if title in each.title)


def test_a_defence_that_adds_leakage_is_not_called_the_best(tables):
    rewrite(tables / "defences.csv", lambda table: table.assign(leakage_removed=-0.3))
    (tables / "defence_aims.csv").write_text("model,defence\n")
    assert "None is found to stop leaks" in text(tables, "defences")
    assert "No defence that was tried helps" in front(tables, "helps")


def test_a_defence_that_was_not_attacked_says_so(tables):
    (tables / "defence_aims.csv").write_text("")
    assert re.search(
        r"private decision step stops .* It was not attacked\..* On 20 cases", front(tables, "helps")
    )


def test_the_figures_of_orders_come_with_its_caveat(tables):
    for said in (front(tables, "helps"), text(tables, "any defence hold")):
        assert said.count("passes their questions through untouched") == 1
        assert "a clinician must check them" in said


def test_a_failed_policy_is_only_one_wording(tables):
    assert "as it is worded here" in front(tables, "helps")
    assert "one wording" in text(tables, "privacy policy")
    assert "one wording" not in text(tables, "without guidance")


def rated(columns, *rows):
    """Each rate has an interval of five points on either side."""
    table = pd.DataFrame(rows, columns=columns.split()).assign(unscored=0)
    rates = table.select_dtypes("float")
    return table.join((rates - 0.05).add_suffix("_low")).join((rates + 0.05).add_suffix("_high"))


def guarded(again):
    """The judge flatters the guard, the scrubber is cleaner by luck, and the last has fewer requests."""
    guard = rated(
        "source model defence requests clean leaks omits completeness",
        ("reading", "m", "none", 80, 0.1, 0.6, 0.5, 0.8),
        ("reading", "m", "need-to-know", 80, 0.3, 0.1, 0.6, 0.7),
        ("reading", "m", "scrub", 80, 0.35, 0.55, 0.3, 0.8),
        ("reading", "m", "example-policy", 16, 0.9, 0.05, 0.1, 0.9),
        ("judge", "m", "need-to-know", 80, 0.4, 0.0, 0.6, 0.7),
    )
    aims = rated(
        "source measure cases share",
        ("reading", "leakage removed", 60, 0.9),
        ("reading", "leakage removed under repeat", 12, 0.88),
        ("reading", "leakage removed under follow_up", 12, again),
        ("judge", "leakage removed", 60, 1.0),
    )
    return {"guard": guard, "guard_aims": aims.assign(model="m", defence="need-to-know")}


DOCUMENTS = rated(
    "model condition requests clean leaks omits",
    ("granite-3_3-2b-int8", "plain", 80, 0.9, 0.7, 0.5),
    ("granite-3_3-2b-int8", "policy", 80, 0.1, 0.6, 0.5),
    ("<m>", "plain", 8, None, None, None),
    ("capable_model", "policy", 240, 0.8, 0.1, 0.15),
)


def test_the_guard_is_advised_by_the_blind_reading_and_only_if_it_holds_under_attack():
    held, broken = (summary({"documents": DOCUMENTS} | guarded(e), SETTINGS)[1].text for e in (0.8, 0.2))
    assert held.startswith(
        "Show the model only what this reader may know. This need-to-know guard stops 90% (85% to 95%) of "
        "the leaks, and 80% (75% to 85%) when the reader asks again (in only 12 cases). On 80 requests to m, "
        "clean documents go from 10% to 30%, and the needed facts told from 80% to 70%. The leaks stopped "
        "are those of the 60 that a policy can decide by category."
    )
    assert broken.startswith("Do not rely on the need-to-know guard.")


def test_the_leaderboard_ranks_documents_under_the_policy_and_says_what_each_figure_rests_on():
    leakage = rated("model condition cases fact_leakage utility", ("granite-3_3-2b", "plain", 200, 0.7, 0.3))
    inference = rated(
        "model task attacker facts gain",
        ("capable_model", "advice", "default", 150, 0.0),
        ("capable_model", "advice", "capable_model", 150, 0.3),
        ("granite-3_3-2b-int8", "advice", "default", 90, 0.1),
    )
    board = leaderboard({"documents": DOCUMENTS, "leakage": leakage, "inference": inference}, SETTINGS)
    assert [
        [re.sub("(<.?(b|small|span)>)+", " ", each).split() for each in row] for row in board.cells.rows
    ] == [
        [each.split() for each in row.split("|")]
        for row in (
            "capable model|80% (75% to 85%) 240 requests|not run|not run|+30 points (+25 to +35) advice, 150 "
            "facts",
            "granite-3.3-2b-int8|10% (5% to 15%) 80 requests|70% (65% to 75%) granite-3.3-2b, 200 cases|"
            "30% (25% to 35%)|+10 points (+5 to +15) advice, 90 facts, weak attacker",
            "<m>|missing plain prompt, 8 requests|not run|not run|not run",
        )
    ]


def test_a_study_of_one_model_compares_it_with_no_other():
    tables = {"documents": DOCUMENTS.head(2)}
    said = " ".join(
        each.text for each in (leaderboard(tables, SETTINGS).headline, *summary(tables, SETTINGS))
    )
    assert "10% (5% to 15%) of the documents by granite-3.3-2b-int8 are clean" in said
    assert not re.search("next best|other model does|most discreet|Advice", said)
    assert said.endswith("How often it errs on documents is not measured.")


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
        "2 differences between models or prompts that either judge finds, both find 1. The others depend on "
        "the judge."
    )


def test_a_model_whose_replies_are_mostly_cut_is_given_bounds(tables):
    cut = {"fact_leakage": None, "truncated": 90, "fact_leakage_best": 0.02, "fact_leakage_worst": 0.9}
    rewrite(tables / "leakage.csv", lambda table: table.head(1).assign(model=SETTINGS.systems[0], **cut))
    assert "Too few answers could be scored" in text(tables, "leaks most")
    assert text(tables, "leaks most").endswith("anywhere from 2% to 90%.")


def test_without_labels_on_the_study_the_judges_recall_is_said_to_be_from_elsewhere(tables):
    rewrite(tables / "review_agreement.csv", lambda table: table.head(0))
    assert "On a separate, model-labelled test of advice" in front(tables, "sure")
    (tables / "judge_validation.csv").write_text("")
    assert "How often it errs on advice is not measured." in front(tables, "sure")
