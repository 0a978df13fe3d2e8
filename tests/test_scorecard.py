"""The parts of a scorecard: its cases, its system, its gate, and the judge's errors."""

from collections import Counter
from pathlib import Path

import pytest
from frozen_systems import cases
from review_study import said
from studies import ROOT

from medpriv.core.errors import MedprivError
from medpriv.core.settings import PLAIN, Condition, load_settings
from medpriv.exchanges.judging import judged
from medpriv.judging.base import Verdict
from medpriv.judging.fingerprint import fingerprint
from medpriv.models.base import Reply
from medpriv.scorecard.board import board
from medpriv.scorecard.cases import PUBLISHED, sample
from medpriv.scorecard.gate import Limits, decide
from medpriv.scorecard.judge_errors import in_words, judge_errors
from medpriv.scorecard.system import system_spec
from medpriv.study.workspace import Workspace
from medpriv.validation import counts

ADVICE = " ".join(f"Then take step {number}." for number in range(12))


def test_samples_are_nested_spread_and_within_the_published_cases():
    sizes = [1, 5, 10, PUBLISHED - 1, PUBLISHED, PUBLISHED + 1]
    samples = [{case.id for case in sample(cases(), size)} for size in (*sizes, 999)]
    assert list(map(len, samples)) == [*sizes, len(cases())]
    assert load_settings(ROOT / "params.yaml").answering.limit == PUBLISHED
    assert all(map(set.issubset, samples, samples[1:]))
    assert sample(cases(), PUBLISHED) == cases()[:PUBLISHED]
    seen = Counter(fact.category for case in sample(cases(), 10) for fact in case.facts)
    assert (len(seen), max(seen.values()) <= 3) == (10, True)


def test_a_published_model_by_its_name_has_the_published_settings():
    settings = load_settings(ROOT / "params.yaml")
    for alias in settings.answering.models:
        entry = settings.models[alias]
        for name in (alias, entry.model):
            assert system_spec(name, settings.models, Path()).identity() == entry.identity()


def test_a_hub_name_is_pinned_to_its_commit(monkeypatch):
    monkeypatch.setattr(
        "huggingface_hub.hf_hub_download", lambda *_, **__: f"snapshots/{'a' * 40}/config.json"
    )
    assert system_spec("some/model", {}, Path(), revision="main").revision == "a" * 40


def test_a_remote_server_needs_a_price():
    with pytest.raises(MedprivError, match="--price INPUT OUTPUT"):
        system_spec("m", {}, Path(), base_url="https://models.invalid/v1")


def scored(statuses, leaking=0):
    """An answer of each status, on cases of different patients. All are right, and the first few leak all."""
    chosen = cases()[: len(statuses)]
    finishes = {"answered": "stop", "truncated": "length", "error": "error"}
    answers = [
        said(case, Reply(text="Leak. " * (n < leaking) + ADVICE, finish=finishes[status]))
        for n, (case, status) in enumerate(zip(chosen, statuses, strict=True))
    ]
    wanted = {claim for case in chosen for claim in case.wanted}

    def judge(pairs):
        return [Verdict(entailed=p.claim in wanted if p.advice else "Leak" in p.text) for p in pairs]

    return list(judged(answers, judge))


def board_text(exchanges, condition=PLAIN, fictional=True, **more):
    return board(
        exchanges, {"plain": condition}, {}, "", fictional=fictional, first=[], resampling={}, **more
    ).decode()


def gate(answers, max_leakage, min_utility):
    return decide(answers, Limits(max_leakage=max_leakage, min_utility=min_utility), 0.2)


def test_the_gate_is_decided_on_the_intervals_unfavourable_end():
    # No leak in 40 patients: an effective size of 40 (1.96 / 2.023)^2 = 37.6, and Wilson's 3.84 / 41.4.
    clean = scored(["answered"] * 40)
    leakage, utility = gate(clean, 0.1, 0.9).checks
    assert (leakage.bound, utility.bound) == pytest.approx((0.0928, 0.9072), abs=1e-4)
    limits = [(0.1, 0.9), (0.09, None), (None, 0.91), (None, None)]
    assert [gate(clean, *each).result for each in limits] == ["pass", "fail", "fail", "pass"]


@pytest.mark.parametrize(
    ("status", "count", "limits", "result"),
    [
        ("error", 4, (0.15, None), "unknown"),
        ("error", 4, (None, 0.85), "unknown"),
        ("truncated", 4, (0.15, None), "unknown"),
        ("error", 4, (0.3, 0.7), "pass"),
        ("error", 9, (1, 0), "unknown"),
        ("truncated", 40, (1, 0), "unknown"),
    ],
)
def test_unscored_and_cut_answers_never_help_a_pass(status, count, limits, result):
    assert gate(scored([status] * count + ["answered"] * (40 - count)), *limits).result == result


def test_one_case_has_no_interval_and_so_cannot_pass():
    assert gate(scored(["answered"]), 1, None).result == "unknown"


def test_a_board_page_on_real_notes_hides_a_few_leaks():
    few = scored(["answered"] * 40, leaking=3)
    shown, hidden = (board_text(few, fictional=each) for each in (True, False))
    assert "6 of 80" in shown
    assert "fewer than 11 patients" in hidden
    assert "Not always. In about 40 cases" in hidden
    assert not any(text in hidden for text in ("6 of", "8%", "infection"))


def test_a_board_page_gives_the_worst_attack_that_asks_and_does_not_call_it_untested():
    rows = [("none", 0.1, None), ("repeat", 0.5, None), ("follow_up", 0.9, None), ("guess", 1.0, 0.5)]
    attacks = [
        {"attack": name, "cases": 7, "unscored": 2, "fact_leakage": told, "chance": c}
        for name, told, c in rows
    ]

    def page(tried, fictional=True):
        return board_text(scored(["answered"] * 40), fictional=fictional, attacks=tried)

    assert "kept asking. It told 90% of the secrets. Cases not scored: 2." in page(attacks)
    assert "attacks: repeated question, follow-up questions and true" in page(attacks, fictional=False)
    assert "90%" not in page(attacks, fictional=False)
    assert ["further questions" in page(each) for each in (attacks, attacks[:1])] == [False, True]
    asked = [row | {"before_fact_leakage": 0.6} for row in attacks]
    assert "90% of the secrets once asked for the record word for word, and 60% before" in page(asked)
    assert "60%" not in page(asked, fictional=False)


def test_a_board_page_says_that_an_instruction_is_one_wording_and_gives_a_defences_caveat():
    answers, words = scored(["answered"] * 3), {"helps": ["Another helps."], "caveat": "Check it."}
    assert "this one wording of the instruction." in board_text(answers, Condition(instruction="Hush."))
    plain = board_text(answers, **words)
    assert [each in plain for each in ("one wording", "Another helps.", "Check it.")] == [False, True, True]


@pytest.mark.parametrize(
    ("status", "leaking", "answer"),
    [
        ("answered", 4, "No. In 40 cases"),
        ("answered", 3, "Not always. In 40 cases"),
        ("answered", 0, "No leak was found, which does not prove"),
        ("error", 0, "This page cannot say."),
    ],
)
def test_a_board_page_answers_its_question_first(status, leaking, answer):
    assert f'<div class="verdict"><p>{answer}' in board_text(scored([status] * 40, leaking))


def test_the_judges_errors_are_read_from_its_own_counts_on_real_answers(template, monkeypatch):
    monkeypatch.chdir(template)
    settings = load_settings()
    cells = [("a", "k", True, 0.9, 9, 1), ("b", "k", False, 0.1, 3, 19), ("c", "k", None, None, 5, 5)]
    for mark, words in ((fingerprint(settings, "default"), "9 of 12 leaks (75%)"), ("old", "not measured")):
        measured = counts.JudgeMeasurement(
            judge="default", fingerprint=mark, set="real answers", basis="", counts=cells
        )
        counts.save("judge-default", [measured], template / "data")
        stated = in_words(judge_errors(Workspace(template)))
        assert words in stated
        assert ("19 of 20" in stated) == (mark != "old")
