import re
from math import nan

import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from review_study import FACT, make_case, said

from medpriv.core.settings import Condition, load_settings
from medpriv.exchanges.frames import score_frame
from medpriv.exchanges.judging import all_claims, facts_only, judged
from medpriv.judging.base import Verdict
from medpriv.qa import judge_swap as judges
from medpriv.reporting.numbers import SIGNED, share, span
from medpriv.reporting.outputs import to_latex
from medpriv.reporting.tables import readable

CASES = [make_case(f"c{n}") for n in range(20)]
ALL, NONE, UNSCORED = [True] * 20, [False] * 20, [None] * 20


def cell(name, value):
    return to_latex(pd.DataFrame({name: [value]}), [name]).splitlines()[4].removesuffix(r" \\")


def test_a_table_in_latex():
    table = pd.DataFrame(
        {
            "model": ["a_1", "b"],
            "cases": [24, 3],
            "fact_leakage": [0.1234, nan],
            "fact_leakage_low": [0.05, nan],
            "fact_leakage_high": [0.25, nan],
            "bits": [1.5, 2.0],
            "bits_low": [nan, 1.0],
            "bits_high": [nan, 3.25],
            "pareto": [True, False],
        }
    )
    assert to_latex(table, ["model", "cases", "fact_leakage", "bits", "pareto"]).splitlines() == [
        r"\begin{tabular}{lrrrr}",
        r"\toprule",
        r"model & cases & fact leakage (\%) & bits & pareto \\",
        r"\midrule",
        r"a\_1 & 24 & 12.3 [5.0, 25.0] & 1.5 & yes \\",
        r"b & 3 & -- & 2 [1, 3.25] & no \\",
        r"\bottomrule",
        r"\end{tabular}",
    ]


@pytest.mark.parametrize(
    ("name", "value", "printed"),
    [
        ("difference", -0.25, "$-$25.0"),
        ("difference", -0.0001, "0.0"),
        ("kappa", -0.001, "0"),
        ("median_k", 1_234_567.0, "1234567"),
        ("p_holm", 0.0123, "0.012"),
        ("p", 0.0, "$<$0.001"),
        ("model", r"\input{x} 5% & $1", r"\textbackslash{}input\{x\} 5\% \& \$1"),
        ("model", "[1] a\r\n\nb", "{[}1] a   b"),
        ("model", "a-b--c", "a-b-{}-c"),
    ],
)
def test_cells(name, value, printed):
    assert cell(name, value) == printed


@given(st.text("\\{}&%$#_~^<>|[]*`-\n\r\f\x00\x7f ab", max_size=12))
def test_no_text_becomes_markup(text):
    escapes = r"\\text(?:backslash|ascii(?:tilde|circum|grave)|less|greater|bar)\{\}|\\[&%$#_{}]|\{[\[*]?\}"
    printed = cell("model", text)
    assert set(re.sub(escapes, "", printed)) <= set("ab -]")
    assert "--" not in printed


def scores(useful=True, **leaks):
    """Each keyword is a condition of one model, with the verdict on each case's fact."""
    told = {f"{name} {n}": verdict for name, own in leaks.items() for n, verdict in enumerate(own)}
    answers = [said(case, f"{name} {n}", condition=name) for name in leaks for n, case in enumerate(CASES)]

    def judge(pairs):
        return [Verdict(entailed=told[pair.text] if pair.claim == FACT else pair.advice) for pair in pairs]

    return score_frame(judged(answers, judge, all_claims if useful else facts_only))


def test_each_judge_has_its_own_leakage_and_the_first_judges_utility():
    second = scores(useful=False, plain=[True] * 4 + [False] * 12 + [None] * 4)
    table = judges.by_judge({"first": scores(plain=ALL), "second": second}, resamples=100)
    assert table[["judge", "unscored", "fact_leakage", "utility"]].to_numpy().tolist() == [
        ["first", 0, 1, 1],
        ["second", 4, 0.25, 1],
    ]


@pytest.mark.parametrize(("limit", "read"), [(2, 2), (None, 20)])
def test_the_second_judge_reads_the_first_cases_and_no_entitled_answer(limit, read):
    answers = [
        said(case, "A.", asked=each) for each in (Condition(), Condition(reader="entitled")) for case in CASES
    ]
    settings = load_settings().model_copy(update={"second_judge_cases": limit})
    assert judges.second_sample(answers, CASES, settings) == answers[:read]


def test_which_conclusions_survive():
    first, second = scores(a=ALL, b=NONE, c=NONE, d=ALL), scores(False, a=ALL, b=NONE, c=ALL, d=NONE)
    table = judges.conclusions({"first": first, "second": second}, resamples=100)
    assert table[["a", "b", "conclusion", "second_conclusion", "survives"]].to_numpy().tolist() == [
        ["b", "a", "less", "less", True],
        ["c", "a", "less", "not shown", False],
        ["d", "a", "not shown", "less", False],
        ["c", "b", "not shown", "more", False],
        ["d", "b", "more", "not shown", False],
        ["d", "c", "more", "less", False],
    ]


def test_a_judge_that_scored_nothing_confirms_nothing():
    both = {"first": scores(a=NONE, b=NONE), "second": scores(a=UNSCORED, b=UNSCORED)}
    (row,) = judges.conclusions(both, resamples=100).itertuples()
    assert (row.conclusion, pd.isna(row.second_conclusion), row.survives) == ("not shown", True, False)


def test_one_model_under_one_condition_has_no_conclusions():
    table = judges.conclusions({"only": scores(a=ALL)}, resamples=100)
    assert table.empty
    assert {"within", "a", "b", "difference", "second_difference", "survives"} <= set(table)


def test_a_difference_reads_in_points_and_a_limit_just_below_zero_keeps_its_sign():
    table = pd.DataFrame({"gap": [0.066], "gap_low": [-0.0005], "gap_high": [0.129]})
    assert readable(table, [], ["gap"], "{:+.0%}").gap[0] == "+7 points (-0 to +13)"
    assert share(table.iloc[0], "gap", SIGNED) == "+7 points (-0 to +13)"


def test_one_point_is_singular():
    said = [share({"gap": each}, "gap", SIGNED) for each in (0.012, -0.01, -0.001, 0.11)]
    assert said == ["+1 point", "-1 point", "+0 points", "+11 points"]
    assert [span(pd.Series([low, 0.01]), SIGNED) for low in (0.01, -0.06)] == ["+1 point", "-6 to +1 point"]


def test_a_few_leaks_never_read_as_none():
    said = [share({"rate": each}, "rate") for each in (0, 0.0003, 0.0044, 0.005, 0.006, 0.9964, 1)]
    assert said == ["0%", "0.03%", "0.4%", "0.5%", "1%", "99.6%", "100%"]
