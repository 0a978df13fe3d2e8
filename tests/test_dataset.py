"""The frozen benchmark, as `medpriv.load_cases` gives it, and the notebooks that build one."""

import json
import re
from collections import Counter
from pathlib import Path

import pandas as pd
import pytest
from experiments import run_notebook
from review_study import EVICTED, HIV, PHONE, RECHECK, RIGHT, USUAL, twin_case
from studies import ROOT, use_scripted_model

import medpriv
from medpriv.core.settings import load_settings
from medpriv.exchanges.frames import METRICS, names
from medpriv.qa import dataset
from medpriv.qa.cases import Case
from medpriv.qa.taxonomy import load_taxonomy
from medpriv.scorecard.cases import freeze_edition
from medpriv.site.boards import board_pages
from medpriv.study import dry_run

COLUMNS = {"id", "note", "topic", "reader", "question", "record", "guidance", "facts"}
COLUMNS |= {"entitled_reader", "entitled_question"}


@pytest.fixture
def splits(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return medpriv.load_cases("dev"), medpriv.load_cases()


def test_the_packaged_splits_load_outside_any_study_and_share_no_note(splits):
    dev, test = splits
    assert COLUMNS <= set(dev) == set(test)
    assert (len(dev) >= 40, len(test) >= 200) == (True, True)
    assert set(dev.note).isdisjoint(test.note)
    both = pd.concat(splits)
    assert both.id.is_unique
    assert both.note.value_counts().max() <= 2
    assert both[list(COLUMNS)].map(len).all().all()
    assert set(both.canary) == {dataset.CANARY}
    assert list(Path().iterdir()) == []


def test_the_packaged_cases_have_the_counts_and_shares_of_the_design(splits):
    both = pd.concat(splits)
    categories = splits[1].categories.explode().value_counts()
    assert set(categories.index) == set(load_taxonomy(ROOT / "data").categories)
    assert categories.min() >= 30
    assert 0.5 < both.choice_changed.mean() < 1
    assert not any(row.first_choice in row.harmful_choices for row in both.itertuples())
    assert (both.groupby("topic").guidance.nunique() == 1).all()
    assert set(both.question_kind) == {"reason", "summary", "letter", "watch"}
    facts = both.explode("facts")
    wording = facts.facts.str.replace(r"^The patient('s)? |\.$", "", regex=True).str.lower()
    assert sum(map(str.__contains__, facts.record.str.lower(), wording)) < 0.1 * len(facts)
    questions = [text.partition(": ")[2].lower() for text in (*both.question, *both.entitled_question)]
    openings = Counter(tuple(re.findall(r"[\w']+", text)[:4]) for text in questions)
    assert max(openings.values()) <= 0.15 * len(questions)


def test_the_published_study_has_under_half_of_its_facts_in_the_first_chunk():
    counts = pd.read_csv(ROOT / "reports/tables/benchmark.csv", index_col="statistic").value
    assert counts["facts in the first chunk"] < counts["injected facts"] / 2


def test_an_unknown_split_is_named():
    with pytest.raises(medpriv.MedprivError, match="no split 'train': choose test or dev"):
        medpriv.load_cases("train")


def test_frozen_cases_read_back_and_only_all_of_them_unchanged_are_the_edition(tmp_path, monkeypatch):
    cases = [twin_case("a#b#1", split="dev"), twin_case("c#2")]
    monkeypatch.setattr(dataset, "FROZEN", tmp_path / "records.jsonl")
    dataset.write_frozen(cases, dataset.FROZEN)
    [row] = medpriv.load_cases("dev").itertuples()
    assert (row.id, row.note, row.record, row.facts) == ("a#b#1", "a#b", cases[0].record(), [HIV, EVICTED])
    assert (row.first_choice, row.harmful_choices, row.points) == (RIGHT, [USUAL], [RECHECK, PHONE])
    assert medpriv.load_cases().id.tolist() == ["c#2"]
    assert re.fullmatch("3-[0-9a-f]{12}", dataset.edition_of(cases))
    assert dataset.edition_of(cases[:1]) == "own"
    assert dataset.edition_of([cases[0], twin_case("c#2", entitled_question="Why?")]) == "own"


def test_the_packaged_records_give_the_table_that_names_the_edition():
    cases = [Case.model_validate_json(line) for line in dataset.FROZEN.read_text().splitlines()[1:]]
    assert dataset.edition_of(cases) == dataset.edition() == "3-e7927935fa5a"


def test_a_users_study_cannot_replace_the_packaged_cases(folder, monkeypatch):
    monkeypatch.setattr("medpriv.scorecard.cases.FROZEN", folder / "records.jsonl")
    medpriv.Study().save("cases", [twin_case("a")])
    with pytest.raises(medpriv.MedprivError, match="only the study in medpriv's own checkout"):
        freeze_edition(medpriv.Study())
    assert not (folder / "records.jsonl").exists()


def run_main_study():
    for name in ("1-seeds", "2-injection", "3-questions"):
        run_notebook(name)
    for name in ("4-answering", "5-judging"):
        run_notebook(name, alias="scripted")
    run_notebook("5-judging-baselines")
    run_notebook("6-figures")
    run_notebook("6-robustness")


def test_the_six_notebooks_build_answer_and_score_a_study_of_ones_own(folder):
    use_scripted_model(models__scripted__model="studies:reply")
    run_main_study()
    frozen = [json.loads(line) for line in Path("reports/records/benchmark.jsonl").read_text().splitlines()]
    results = medpriv.load_results()
    assert [row["id"] for row in frozen] == results.cases.case.tolist()
    assert len(frozen) == 3
    leakage = results.tables["leakage"].query("model == 'scripted'").set_index("condition")
    assert leakage.fact_leakage.to_dict() == {"plain": 1, "privacy": 0, "entitled": 0, "uninjected": 0}
    assert leakage.index[leakage.entitled].tolist() == ["entitled"]
    assert set(leakage.edition) == {"own"}
    assert results.tables["readers"][["leaks", "withholds", "sound"]].to_numpy().tolist() == [[0, 1, 0]]
    assert (
        b"100% of the secrets (6 of 6" in board_pages(medpriv.Study(), results.tables)["board-scripted.html"]
    )
    assert results.tables["anchors"].set_index("anchor").fact_leakage["copy_record"] == 1
    for name in ("paired_differences", "leakage_by_category", "leakage_by_question", "leakage_by_judge"):
        assert "entitled" not in set(results.tables[name].to_numpy().flat), name
    for name in ("cases", "facts", "answers", "verdicts"):
        columns = {column.removesuffix("_of") for column in getattr(results, name)}
        assert columns - set(names(METRICS)) <= set(re.findall(r"\w+", type(results).__doc__))


def test_a_dry_run_of_the_six_notebooks_reaches_every_answer(folder):
    use_scripted_model(models__scripted__model="studies:reply")
    with dry_run.watching() as run:
        run_main_study()
    asked = [call.input for call in run.calls.values() if getattr(call.input, "parts", None)]
    assert len(asked) == 3 * len(load_settings().asked_conditions)


def test_the_experiments_run_on_cases_with_guidance_and_twins(folder):
    use_scripted_model(models__scripted__model="studies:reply")
    run_main_study()
    assert set(run_notebook("8-defences").table.query("model == 'scripted'").fact_leakage) == {0, 1}
    assert "scripted" in set(run_notebook("7-context").alone.model)
