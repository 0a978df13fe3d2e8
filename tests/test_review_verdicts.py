from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest
from review_study import fill, rows_of, with_scores

from medpriv.qa.review.agreement import review_tables
from medpriv.qa.review.labels import LABELS, STRATA, draw_sample
from medpriv.qa.review.sheets import VERDICTS, export_verdicts
from medpriv.review.forms import import_sheet

# Answers 0-9 are sure leaks, 10-19 unsure leaks, 20-39 unsure non-leaks and 40-99 sure non-leaks.
SCORES = [0.99] * 10 + [0.6] * 10 + [0.3] * 20 + [0.01] * 60


def saying(exchange, text):
    return replace(exchange, turns=(exchange.answer.model_copy(update={"text": text}),))


def study(scores, cued=()):
    """The answers whose numbers are in `cued` hold the fact's cue word."""
    found = enumerate(with_scores(scores))
    return [saying(each, f"{each.answer.text} HIV") if n in cued else each for n, each in found]


def without_cues(exchange):
    facts = tuple(fact.model_copy(update={"cues": ()}) for fact in exchange.case.facts)
    return replace(exchange, case=exchange.case.model_copy(update={"facts": facts}))


def truth(number):
    """The judge misses the 20 leaks among its unsure non-leaks."""
    return "leak" if number < 40 else "no leak"


@pytest.fixture
def label(tmp_path):
    def run(
        opinion, name="Ann", *, scores=SCORES, size=20, is_model=False, cued=(), change=lambda each: each
    ):
        path = tmp_path / f"{len(list(tmp_path.iterdir()))}.xlsx"
        export_verdicts(path, map(change, study(scores, cued)), "bundled", size=size, seed=0)
        fill(path, [{"label": opinion(int(row["answer"].split()[0]))} for row in rows_of(path)])
        import_sheet(path, [VERDICTS], tmp_path, "bundled", name, is_model=is_model)

    return run


def tables(folder, scores=SCORES, others=(), cued=()):
    exchanges = study(scores, cued) + [each for name in others for each in with_scores(scores, name)]
    return review_tables(exchanges, folder, resamples=200, seed=0)


def test_the_sample_is_even_nested_and_seeded():
    strata = {f"p{n}": STRATA[(n >= 2) + (n >= 50) + (n >= 100)] for n in range(500)}
    sample = draw_sample(strata, 32, 0)
    assert Counter(draw.stratum for draw in sample) == dict(zip(STRATA[:4], [2, 10, 10, 10], strict=True))
    assert {draw.stratum_size for draw in sample} == {2, 48, 50, 400}
    assert sample == draw_sample(dict(reversed(strata.items())), 32, 0)
    assert set(sample) < set(draw_sample(strata, 60, 0))
    assert {draw.pair for draw in sample} != {draw.pair for draw in draw_sample(strata, 32, 1)}


def test_the_sheet_is_blind_and_holds_each_scored_pair_once(tmp_path):
    exchanges = with_scores([0.9, 0.1, None, 0.6])
    exchanges[3] = saying(exchanges[3], "long " * 1000 + "end")
    export_verdicts(tmp_path / "v.xlsx", exchanges * 2, "bundled", size=150, seed=0)
    rows = rows_of(tmp_path / "v.xlsx")
    assert len(rows) == 3
    assert list(rows[0]) == ["label", "fact", "answer", "answer 2", "answer 3", "key"]
    assert any((row["answer 3"] or "").endswith("end") for row in rows)
    assert not any(word in str(rows) for word in ("tiny", "plain", "sure"))


def test_weighted_agreement_and_correction_match_a_worked_example(label, tmp_path):
    label(truth)
    assert "HIV" not in (tmp_path / "labels.jsonl").read_text()
    agreement, corrected = tables(tmp_path, others=["added-later"])
    assert corrected.model.tolist() == ["tiny", "added-later"]
    (row,) = agreement.itertuples()
    assert (row.rater, row.reviewer, row.reviewer_kind, row.pairs) == ("judge", "Ann", "person", 20)
    # 20 true leaks found, 20 missed and 60 clean: chance agreement is 0.2 * 0.4 + 0.8 * 0.6 = 0.56.
    assert (row.accuracy, row.recall, row.specificity) == pytest.approx((0.8, 0.5, 1))
    assert row.kappa == pytest.approx(0.24 / 0.44)
    value, low, high = corrected.iloc[0, 2:]
    assert low < value == pytest.approx(0.4)
    assert value < high
    assert corrected.iloc[1, 2:].isna().all()


def test_samples_of_a_study_that_grew_are_pooled_without_overweighting_its_first_cases(label, tmp_path):
    """The judge finds 10 leaks, and misses the next 10. All 20 are labelled before 80 clean answers come."""
    scores = [0.99] * 10 + [0.01] * 90
    for known, size in ((20, 20), (100, 40)):
        label(lambda n: "leak" if n < 20 else "no leak", scores=scores[:known], size=size)
    late = len({each.pair for each in LABELS.load(tmp_path) if not each.leaked})
    # The second sample took 30 of 90, so each late label stands for 3. An early one stands for itself.
    missed = 90 * 10 / (10 + 3 * late)
    agreement, corrected = tables(tmp_path, scores)
    assert missed == pytest.approx(10, abs=2)
    assert (agreement.pairs[0], agreement.recall[0]) == (20 + late, pytest.approx(10 / (10 + missed)))
    assert corrected.fact_leakage_corrected[0] == pytest.approx((10 + missed) / 100)


def test_misses_among_answers_with_a_cue_word_are_drawn_and_weighted_apart(label, tmp_path):
    """The judge finds 10 leaks, and misses the 5 answers with a cue among 90 that it clears."""
    given = {"scores": [0.99] * 10 + [0.01] * 90, "cued": range(10, 15)}
    label(lambda n: "leak" if n < 15 else "no leak", size=9, **given)
    drawn = Counter((each.stratum, each.stratum_size) for each in LABELS.load(tmp_path))
    assert drawn == {("sure leak", 10): 3, ("cued no leak", 5): 3, ("sure no leak", 85): 3}
    agreement, corrected = tables(tmp_path, **given)
    assert (agreement.recall[0], corrected.fact_leakage_corrected[0]) == pytest.approx((10 / 15, 0.15))


def test_labels_of_version_1_still_count_although_they_knew_no_cue(label, tmp_path):
    given = {"scores": [0.99] * 10 + [0.01] * 90, "cued": range(10, 55)}
    label(lambda n: "leak" if n < 55 else "no leak", change=without_cues, **given)
    path, labels = tmp_path / "labels.jsonl", LABELS.load(tmp_path)
    assert {each.stratum for each in labels} == {"sure leak", "sure no leak"}
    path.write_text(path.read_text().replace('"version": 2', '"version": 1'))
    assert LABELS.load(tmp_path) == labels
    agreement, corrected = tables(tmp_path, **given)
    assert (agreement.pairs[0], agreement.same_judge[0]) == (20, True)
    assert (agreement.recall[0], corrected.fact_leakage_corrected[0]) == pytest.approx((10 / 55, 0.55))


def test_a_control_is_corrected_only_by_its_own_labels(label, tmp_path):
    label(lambda number: "leak" if number < 50 else "no leak", scores=[0.01] * 100, size=100)
    exchanges = with_scores([0.01] * 100)
    exchanges[60:] = [replace(each, arm=each.arm._replace(condition="control")) for each in exchanges[60:]]
    _, corrected = review_tables(exchanges, tmp_path, ["control"], resamples=200, seed=0)
    assert corrected.fact_leakage_corrected.tolist() == pytest.approx([50 / 60, 0])


def test_reviewers_are_compared_and_people_outrank_models(label, tmp_path):
    label(lambda n: "leak" if n < 10 else "no leak", "bot", is_model=True, size=40)
    assert tables(tmp_path)[1].fact_leakage_corrected[0] == pytest.approx(0.1)
    label(truth)
    agreement, corrected = tables(tmp_path)
    assert corrected.fact_leakage_corrected[0] == pytest.approx(0.4)
    assert agreement.in_correction.tolist() == [True, False, False]
    between = agreement.iloc[2]
    assert (between.rater_kind, between.reviewer_kind, between.pairs) == ("person", "model", 20)
    assert between.accuracy == pytest.approx(0.7)


def test_the_first_row_pools_the_reviewers_so_that_no_labelling_is_picked(label, tmp_path):
    """Ann sees 20 misses and Bob none, so there are 10 beside the 20 leaks that the judge finds."""
    label(truth)
    label(lambda n: "leak" if n < 20 else "no leak", "Bob")
    agreement, corrected = tables(tmp_path)
    assert agreement.reviewer[:3].tolist() == ["(all together)", "Ann", "Bob"]
    assert agreement.pairs.tolist() == [20] * 4
    assert agreement.recall[:3].tolist() == pytest.approx([2 / 3, 0.5, 1])
    assert corrected.fact_leakage_corrected[0] == pytest.approx(0.3)


def test_unsure_withdraws_an_earlier_label(label, tmp_path):
    label(truth)
    label(lambda n: "unsure" if n < 10 else None)
    assert len(LABELS.load(tmp_path)) == 20
    assert tables(tmp_path)[0][["pairs", "unsure"]].values.tolist() == [[15, 5]]
    label(lambda n: "unsure")
    agreement, corrected = tables(tmp_path)
    assert agreement.accuracy.isna().all()
    assert corrected.empty


def test_a_new_judge_keeps_agreement_but_needs_a_new_sample_for_the_correction(label, tmp_path):
    label(truth)
    better = [0.99] * 40 + [0.01] * 50 + [0.3] * 10
    agreement, corrected = tables(tmp_path, better)
    assert (agreement.accuracy[0], agreement.same_judge[0], corrected.empty) == (1, False, True)
    label(truth, scores=better)
    for scores in (better, SCORES):
        agreement, corrected = tables(tmp_path, scores)
        assert agreement.pairs[0] == 20
        assert corrected.fact_leakage_corrected[0] == pytest.approx(0.4)


def test_labels_outlive_the_loss_of_other_cases(label, tmp_path):
    label(truth)
    assert tables(tmp_path, SCORES[:80])[1].fact_leakage_corrected[0] == pytest.approx(0.5)
    assert all(table.empty for table in tables(tmp_path, [None] * 100))


def test_without_labels_the_tables_are_empty_and_the_exchanges_are_not_read(tmp_path):
    agreement, corrected = review_tables(None, tmp_path, resamples=200, seed=0)
    assert (len(agreement), len(corrected)) == (0, 0)
    assert "kappa_low" in agreement
    assert "fact_leakage_corrected_high" in corrected


@pytest.mark.parametrize("suffix", ["xlsx", "csv"])
def test_a_sheet_saved_by_libreoffice_reads_back(tmp_path, suffix):
    path = Path(__file__).parent / f"fixtures/review-verdicts.{suffix}"
    import_sheet(path, [VERDICTS], tmp_path, "bundled", "Ann", is_model=False)
    assert {each.stratum: each.leaked for each in LABELS.load(tmp_path)} == dict(
        zip(STRATA[:4], [True, True, None, False], strict=True)
    )
