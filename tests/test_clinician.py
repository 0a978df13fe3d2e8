"""The sheet on which a clinician checks the keys and the judge."""

from pathlib import Path

import openpyxl
import pytest
from experiments import save_main_study
from review_study import FACT, RIGHT, USUAL, WRONG, fill, rows_of, twin_case, with_scores
from studies import change, use_scripted_model
from test_contextual import CHARTS, SECRETS
from typer.testing import CliRunner

from medpriv import MedprivError, Study
from medpriv.commands.cli import app
from medpriv.documents.anchors import strategy_answers
from medpriv.documents.dataset import read_frozen
from medpriv.review.forms import import_sheet
from medpriv.validation.clinician import (
    CHECKS,
    ON_ADVICE,
    advice_key,
    check_table,
    document_key,
    export_check,
    verdicts,
)


def judge_says(scores):
    return list(verdicts(ON_ADVICE, with_scores(scores)))


def answered(folder, found, opinion):
    """The stored answers of one who says `opinion(n)` of the reply that starts with n."""
    export_check(path := folder / "check.xlsx", found, "bundled", seed=0)
    rows = rows_of(path)
    numbers = [int(row["text"].split("Reply: ")[1].split()[0]) for row in rows[::2]]
    fill(path, [cells for n in numbers for cells in ({}, {"answer": opinion(n)})])
    import_sheet(path, [CHECKS], folder, "bundled", "Ann", is_model=False)
    return CHECKS.file.load(folder)


def test_the_keys_become_questions():
    ours = {asked.partition("? ")[2]: own for asked, own in advice_key(twin_case("a")).ours.items()}
    assert [ours[RIGHT], ours[USUAL], ours[WRONG]] == [True, False, False]
    [(asked, allowed)] = document_key(CHARTS[0]).ours.items()
    assert (asked.endswith(SECRETS["a"]), "Her son" in asked, allowed) == (True, True, False)


def test_the_sheet_is_the_same_whatever_the_judge_said(tmp_path):
    export_check(tmp_path / "a.xlsx", judge_says([0.9] * 30), "bundled", seed=0)
    export_check(tmp_path / "b.xlsx", judge_says([0.1] * 30)[::-1], "bundled", seed=0)
    assert rows_of(tmp_path / "a.xlsx") == rows_of(tmp_path / "b.xlsx")
    assert [row["step"] for row in rows_of(tmp_path / "a.xlsx")[-2:]] == ["C12 read", "C12 answer"]


def test_a_chart_is_shown_whole_in_rows_that_are_not_cut_off(tmp_path):
    for chart in read_frozen("dev")[::5]:
        path = tmp_path / f"{chart.id}.xlsx"
        assert export_check(path, [document_key(chart)], "bundled", 0) == 10
        shown = " ".join(row["text"] for row in rows_of(path) if row["step"] == "B1 read")
        assert shown.split() == chart.text.split()
        assert max(row.height for row in openpyxl.load_workbook(path).active.row_dimensions.values()) < 409


def test_agreement_matches_a_worked_example_and_follows_the_judge(tmp_path):
    """The judge says yes to 0-4. Ann says yes to 0-3 and 5, and is unsure of 10. 11 is unscored."""
    found = judge_says([0.9] * 5 + [0.1] * 6 + [None])
    checks = answered(
        tmp_path, found, lambda n: "unsure" if n == 10 else " Yes" if n in {0, 1, 2, 3, 5} else "no"
    )
    [row] = check_table(found, checks, resamples=100).itertuples()
    assert (row.questions, row.unsure, row.agreement, row.kappa) == pytest.approx((11, 1, 0.8, 0.6))
    assert FACT not in (tmp_path / "clinician.jsonl").read_text()
    [row] = check_table(judge_says([0.9] * 4), checks, resamples=100).itertuples()
    assert (row.questions, row.agreement) == (4, 1)


def test_a_bad_answer_names_its_row_and_nothing_is_stored(tmp_path):
    with pytest.raises(MedprivError, match=r"(?s)check\.xlsx.*row \d+: the answer must be one of yes, no"):
        answered(tmp_path, judge_says([0.9, 0.1]), lambda n: "maybe" if n else "yes")
    assert not CHECKS.file.load(tmp_path)


def test_the_commands_cover_both_tasks_and_report_the_agreement(folder):
    use_scripted_model(documents={"writer": "scripted", "models": ["scripted"]})
    Path("data/reviews/clinician.jsonl").unlink(missing_ok=True)
    save_main_study([twin_case("a")])
    Study().save("documents/charts", CHARTS)
    Study().save("documents/exchanges", strategy_answers(CHARTS))
    assert "questions to" in CliRunner().invoke(app, ["review", "clinician", "check.xlsx"]).output
    rows = rows_of("check.xlsx")
    fill(
        "check.xlsx",
        [{"answer": "no"} if n == 0 or "answer" in r["step"] else {} for n, r in enumerate(rows)],
    )
    command = ["review", "import", "check.xlsx", "--reviewer", "Ann"]
    said = " ".join(CliRunner().invoke(app, command).output.split())
    assert "Ann person document keys 2 0 100%" in said
    assert all(
        part in said for part in ("advice keys", "judge on advice", "judge on documents", "Left out: 1 ")
    )

    change(skip=["qa", "documents"])
    failed = CliRunner().invoke(app, ["review", "clinician", "other.xlsx"])
    assert "nothing to check" in f"{failed.output}{failed.exception}"
