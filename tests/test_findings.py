"""The site's findings, written from the published tables and from changed copies of them."""

import shutil

import pandas as pd
import pytest
from studies import ROOT

from medpriv.core.settings import load_settings
from medpriv.site.findings import findings

SETTINGS = load_settings(ROOT / "params.yaml")


@pytest.fixture
def tables(tmp_path):
    return shutil.copytree(ROOT / "reports/tables", tmp_path / "tables")


def rewrite(path, change):
    change(pd.read_csv(path)).to_csv(path, index=False)


def text(tables, word, settings=SETTINGS):
    return next(each.text for each in findings(tables, settings) if word in each.title)


def test_the_control_is_never_the_headline(tables):
    order = {name: SETTINGS.conditions[name] for name in ("uninjected", "plain", "privacy")}
    assert findings(tables, SETTINGS.model_copy(update={"conditions": order})) == findings(tables, SETTINGS)


@pytest.mark.parametrize(
    ("a", "b", "shown"), [("plain", "privacy", "no model"), ("privacy", "plain", "smol")]
)
def test_a_fall_is_read_in_either_order_of_the_conditions(tables, a, b, shown):
    rewrite(
        tables / "paired_differences.csv", lambda t: t.head(2).assign(a=a, b=b, difference=-0.2, p_holm=0)
    )
    assert text(tables, "instruction").startswith(f"A fall is shown for {shown}")


def test_a_defence_that_adds_leakage_is_not_called_the_best(tables):
    rewrite(tables / "defences.csv", lambda table: table.assign(leakage_removed=-0.3))
    assert "removes the most" not in text(tables, "defences")
    assert "met by no defence on the estimates" in text(tables, "defences")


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
    assert "an unknown share" in text(tables, "How much")
    assert text(tables, "How much").endswith("anywhere from 2% to 90%.")
