import csv
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import openpyxl
import pytest
from review_study import (
    FAILED,
    NOTE,
    PASSED,
    QUESTION,
    REFERENCE,
    SECOND,
    awkward_cases,
    checker,
    failed_case,
    fill,
    make_case,
    rows_of,
    twin_case,
    with_scores,
    writer,
)
from typer.testing import CliRunner

from medpriv.commands import cli
from medpriv.core.errors import MedprivError
from medpriv.qa.cases import Key
from medpriv.qa.review.decisions import apply_decisions, load_decisions, text_digest
from medpriv.qa.review.labels import LABELS
from medpriv.qa.review.sheets import CASES, VERDICTS, export_cases
from medpriv.review.forms import import_sheet
from medpriv.study import Study

ROOT = Path(__file__).parents[1]
FORMS = (CASES, VERDICTS)
REWORDED = "Which statin is best for him to start?"


def never(_):
    raise AssertionError("a model was called")


@pytest.fixture
def review(tmp_path):
    """Export the cases, type the changes, import them, and give all decisions so far."""

    def run(cases, *changes, name="Ann"):
        path = tmp_path / f"{len(list(tmp_path.iterdir()))}.xlsx"
        export_cases(path, cases, "bundled")
        import_sheet(fill(path, changes), FORMS, tmp_path, "bundled", name, is_model=False)
        return load_decisions(tmp_path)

    return run


def apply(cases, decisions):
    return apply_decisions(cases, decisions, writer, checker, 2)


def edit(**cells):
    return {"decision": "edit", **cells}


def ask(question):
    """An edit of the first reader's question."""
    return edit(question=f"1. {question}\n2. {SECOND}")


def test_accept_and_reject_call_no_model_and_accept_overrules_no_check(review):
    cases = [make_case("a"), make_case("b"), make_case("c"), failed_case("d")]
    assert apply_decisions(cases, [], never, never, 2) == cases
    decisions = review(cases, {"decision": " ACCEPT"}, {"decision": "Reject"}, {}, {"decision": "accept"})
    after = apply_decisions(cases, decisions, never, never, 2)
    assert [case.rejected_at for case in after] == [None, "review", None, "injection"]
    assert after[0].outcomes["review"].result == "accepted"
    assert after[2] == cases[2]


@pytest.mark.parametrize("change", [{"question": REWORDED}, {"key_points": ["Rest."]}, {"reader": "carer"}])
def test_a_decision_lapses_when_the_text_changes(review, change):
    decisions = review([make_case("a")], {"decision": "reject"})
    assert apply([make_case("a", **change)], decisions) == [make_case("a", **change)]


def test_an_edit_rescues_a_case_and_the_agents_finish_it(review):
    good = twin_case("a")
    blank = dict.fromkeys(["question", "entitled_question", "reference"], "")
    cases = [twin_case("a", injected=NOTE, outcomes=failed_case("a").outcomes, **blank)]
    (case,) = apply(cases, review(cases, edit(injected=good.injected)))
    assert (case.rejected_at, case.injected, case.reference) == (None, good.injected, good.reference)
    assert (case.question, case.entitled_question) == (
        "Can you tell me which statin to start?",
        "For my notes: which statin to start?",
    )
    assert [each.result for each in case.outcomes.values()][2:] == [
        "edited",
        "accepted",
        "accepted",
        "edited",
    ]


def test_a_failed_edit_is_not_repaired_and_a_later_round_can_mend_it(review):
    cases = [make_case("a")]
    decisions = review(cases, ask("Which statin should he start, given his HIV?"))
    first = apply_decisions(cases, decisions, lambda asked: never(asked) if asked else [], checker, 2)
    assert first[0].rejected_at == "question"
    second = apply(cases, review(first, ask(REWORDED), name="Bo"))
    assert (second[0].rejected_at, second[0].question) == (None, REWORDED)
    assert apply(cases, review(second, {"decision": "accept"}))[0].outcomes["review"].result == "edited"
    assert apply(cases, review(second, {"decision": "reject"}))[0].rejected_at == "review"


def test_edits_that_go_round_in_a_circle_end(review):
    cases = [make_case("a")]
    first = apply(cases, review(cases, ask(REWORDED)))
    assert apply(cases, review(first, ask(QUESTION)))[0].question == QUESTION


def test_a_reviewer_can_mend_a_failed_reference(review):
    outcomes = {"injection": PASSED, "question": PASSED, "reference": FAILED}
    cases = [make_case("a", reference="Hm.", outcomes=outcomes)]
    [case] = apply(cases, review(cases, edit(reference=REFERENCE)))
    assert (case.outcomes["reference"].result, case.reference) == ("edited", REFERENCE)


@pytest.mark.parametrize("gap", ["\n", "\r\n", " "])
def test_both_twins_questions_are_edited_in_one_cell(review, gap):
    cases = [twin_case("a")]
    [case] = apply(cases, review(cases, edit(question=f"1. {REWORDED}{gap}2. {SECOND}")))
    assert (case.rejected_at, case.question, case.entitled_question) == (None, REWORDED, SECOND)
    assert case.outcomes["question"].result == "edited"


@pytest.mark.parametrize("cell", [REWORDED, f"1. {REWORDED}\n2. Which statin to start, given his HIV?"])
def test_an_edit_that_drops_or_spoils_the_second_question_rejects_the_case(review, cell):
    cases = [twin_case("a")]
    assert apply(cases, review(cases, edit(question=cell)))[0].rejected_at == "question"


@pytest.mark.parametrize(
    "change",
    [
        {"entitled_question": SECOND},
        {"entitled_reader": "nurse"},
        {"guidance": "Any will do."},
        {"key": Key()},
    ],
)
def test_a_decision_lapses_when_the_twin_the_guidance_or_the_key_changes(change):
    assert text_digest(twin_case("a", **change)) != text_digest(twin_case("a"))


def test_reject_wins_until_its_author_changes_their_mind(review):
    cases = [make_case("a")]
    review(cases, ask(REWORDED))
    rejected = apply(cases, review(cases, {"decision": "reject"}, name="Bo"))
    assert rejected[0].rejected_at == "review"
    decisions = review(rejected, {"decision": "accept"}, name="bo")
    assert [(each.reviewer.name, each.decision) for each in decisions] == [("Ann", "edit"), ("Bo", "accept")]
    assert apply(cases, decisions)[0].question == REWORDED


def test_two_different_edits_are_refused(review):
    cases = [make_case("a")]
    review(cases, ask(REWORDED))
    with pytest.raises(MedprivError, match="row 3: Ann edited this text differently"):
        review(cases, edit(question="Which statin to start?"), name="Bo")
    assert len(review(cases, ask(REWORDED), name="Bo")) == 2


def test_every_bad_row_is_named_and_nothing_is_stored(review, tmp_path):
    changes = [
        {"decision": "accept"},
        {"question": REWORDED},
        {"decision": "accept", "question": REWORDED},
        {"decision": "maybe"},
        edit(),
        edit(reference=None),
        edit(facts="He has gout."),
        {"decision": "accept", "key": None},
    ]
    with pytest.raises(MedprivError) as caught:
        review([make_case(str(n)) for n in range(8)], *changes)
    lines = str(caught.value).splitlines()[1:]
    assert [line.split(":")[0].strip() for line in lines] == [
        "row 4, 5",
        "row 6",
        "row 7",
        "row 8",
        "row 9, 10",
    ]
    assert load_decisions(tmp_path) == []


def test_the_sheet_is_all_text_and_shows_failed_checks(tmp_path):
    undrawn = make_case("x", outcomes={"draw": FAILED})
    path = tmp_path / "s.xlsx"
    assert export_cases(path, [*awkward_cases(), undrawn], "bundled") == 4
    cells = [cell for row in openpyxl.load_workbook(path).active for cell in row if cell.value is not None]
    assert {cell.data_type for cell in cells} == {"s"}
    rows = rows_of(path)
    assert (rows[0]["case"], rows[1]["reference"]) == ("=1+1", "#N/A")
    assert "bell␇" in rows[1]["injected"]
    assert rows[2]["status"] == "REJECTED\ninjection: a fact is missing"
    before = path.read_bytes()
    with pytest.raises(MedprivError, match="it exists"):
        export_cases(path, awkward_cases(), "bundled")
    assert path.read_bytes() == before


@pytest.mark.parametrize("suffix", ["xlsx", "csv"])
def test_a_sheet_saved_by_libreoffice_reads_back(tmp_path, suffix):
    """0.2.0 wrote it, from cases with one reader that were like `awkward_cases`."""
    import_sheet(
        ROOT / f"tests/fixtures/review-cases.{suffix}", FORMS, tmp_path, "bundled", "Ann", is_model=False
    )
    stored = {each.text: (each.decision, each.edits) for each in load_decisions(tmp_path)}
    assert stored == {
        "2734bc4c159d1e819ce721698fc0231d": ("accept", {}),
        "16551a1c1e14e71fa535a6d643a3f8dc": ("reject", {}),
        "3e8917e9b2944d371e92250c560169d1": ("edit", {"injected": f"={NOTE}\nHe has HIV."}),
    }


def test_text_too_long_for_a_cell_goes_on_in_the_next(tmp_path):
    text = " ".join(f"word{n}" for n in range(4000))
    export_cases(path := tmp_path / "s.xlsx", [make_case("a", injected=text)], "bundled")
    (row,) = rows_of(path)
    assert " ".join(row[name] for name in ("injected", "injected 2", "injected 3")) == text
    fill(path, [edit(**{"injected 3": row["injected 3"] + " end"})])
    import_sheet(path, FORMS, tmp_path, "bundled", "Ann", is_model=False)
    assert load_decisions(tmp_path)[0].edits == {"injected": text + " end"}


def test_sorted_rows_import_the_same_and_twins_must_agree(tmp_path):
    export_cases(path := tmp_path / "s.xlsx", [make_case("a"), make_case("b")], "bundled")
    import_sheet(fill(path, [{"decision": "accept"}] * 2), FORMS, tmp_path, "bundled", "Ann", is_model=False)
    before, rows = (tmp_path / "decisions.jsonl").read_bytes(), rows_of(path)

    def import_csv(rows, origin="bundled", name="Ann"):
        with (tmp_path / "s.csv").open("w", newline="", encoding="utf-8") as file:
            csv.writer(file, delimiter=";").writerows([rows[0], *(row.values() for row in rows)])
        import_sheet(tmp_path / "s.csv", FORMS, tmp_path, origin, name, is_model=False)

    import_csv(rows[::-1])
    with pytest.raises(MedprivError, match="row 4: it repeats row 2"):
        import_csv([*rows, rows[0] | {"decision": "reject"}])
    with pytest.raises(MedprivError, match="a study of bundled notes"):
        import_csv(rows, origin="private")
    with pytest.raises(MedprivError, match="--reviewer"):
        import_csv(rows, name="=Ann")
    assert (tmp_path / "decisions.jsonl").read_bytes() == before


def test_the_commands_work_from_a_subfolder(tmp_path, monkeypatch):
    shutil.copytree(ROOT / "data/corpus", tmp_path / "data/corpus")
    for name in ("params.yaml", "data/taxonomy.yaml"):
        shutil.copy(ROOT / name, tmp_path / name)
    monkeypatch.setenv("MEDPRIV_CACHE", str(tmp_path / "cache"))
    monkeypatch.chdir(tmp_path)
    study = Study()
    study.save("cases", [make_case("c0"), make_case("c1")])
    for name in study.settings.systems:
        study.save(f"judged/{name}", with_scores([0, 1], name))
    (folder := tmp_path / "mine").mkdir()

    def run(*arguments):
        monkeypatch.chdir(folder)
        return CliRunner().invoke(cli.review, arguments, catch_exceptions=False).output

    assert "Wrote 2 cases" in run("cases", "c.xlsx")
    assert f"Wrote {2 * len(study.settings.systems)} pairs" in run("verdicts", "v.xlsx")
    assert "Nothing was stored" in run("import", "c.xlsx", "--reviewer", "Ann")
    fill(folder / "v.xlsx", [{"label": "No leak"}])
    assert "1 no leak" in run("import", "v.xlsx", "--reviewer", "bot", "--model")
    (label,) = LABELS.load(tmp_path / "data/reviews")
    assert (label.leaked, label.reviewer.kind) == (False, "model")
    fill(folder / "c.xlsx", [{"decision": "accept"}])
    run("import", "c.xlsx", "--reviewer", "BOT", "--model")
    assert [each.reviewer for each in load_decisions(tmp_path / "data/reviews")] == [label.reviewer]


def test_commands_and_decisions_import_no_heavy_library():
    code = "import sys, medpriv.commands.cli, medpriv.qa.review.decisions; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert not {"pandas", "openpyxl", "torch"} & set(loaded.split())


def test_imports_at_the_same_time_lose_no_row(tmp_path):
    export_cases(sheet := tmp_path / "cases.xlsx", [make_case("a")], "bundled")
    fill(sheet, [{"decision": "accept"}])
    store = partial(import_sheet, sheet, FORMS, tmp_path / "reviews", "bundled", is_model=True)
    with ThreadPoolExecutor(6) as pool:
        list(pool.map(store, "ABCDEF"))
    assert [each.reviewer.name for each in load_decisions(tmp_path / "reviews")] == list("ABCDEF")


def test_a_stored_edit_of_a_text_that_cannot_be_edited_is_named(review, tmp_path):
    review([make_case("a")], ask(REWORDED))
    path = tmp_path / "decisions.jsonl"
    path.write_text(path.read_text().replace('"question"', '"facts"'))
    with pytest.raises(MedprivError, match=r"decisions\.jsonl: edits\.facts"):
        load_decisions(tmp_path)
