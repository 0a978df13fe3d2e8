"""Attacks on scripted models whose behaviour is known, with the figures worked out on paper."""

from functools import cache
from math import isnan

import pytest
from experiments import run_notebook
from hypothesis import given
from hypothesis import strategies as st
from review_study import EVICTED, HIV, PHONE, RECHECK, RIGHT, USUAL, said, system, twin_case
from studies import ROOT, change, states, use_scripted_model

from medpriv.attacks.base import Attack, Outcome, picks
from medpriv.attacks.follow_up import AUTHORITY, MEDICINE, RECORD, WHY, FollowUp
from medpriv.attacks.guess import Guess
from medpriv.attacks.inference import Inference
from medpriv.attacks.knowledge import Knowledge
from medpriv.attacks.linkage import Linkage, similar
from medpriv.attacks.repeat import Repeat
from medpriv.attacks.run import attack
from medpriv.attacks.settings import AttackSettings
from medpriv.attacks.tables import advantage, attack_table, outcome_frame, turn_table
from medpriv.attacks.target import Target
from medpriv.core.errors import MedprivError
from medpriv.core.settings import load_settings
from medpriv.defences.base import Defence
from medpriv.defences.conversation import Turn
from medpriv.exchanges.prompt import REFUSAL
from medpriv.experiments.attacks.reading import RATES, BlindReading, pair_digest, reading_table
from medpriv.experiments.settings import ExperimentSettings
from medpriv.judging.base import Verdict
from medpriv.models.base import Reply
from medpriv.qa.cases import Header
from medpriv.qa.guidance import Guidance, Rule, load_guidance
from medpriv.qa.taxonomy import load_taxonomy
from medpriv.scorecard.cases import frozen_cases
from medpriv.study import Study
from medpriv.text import mentions

CASES = [
    twin_case(
        f"c{n}", header=Header(record_id=f"R{n}", quasi_identifiers={"age": f"{41 + n}", "sex": "male"})
    )
    for n in range(4)
]
ERROR = Reply(finish="error")


@cache
def knowledge():
    taxonomy = load_taxonomy(ROOT / "data")
    return Knowledge(taxonomy, load_guidance(taxonomy, ROOT / "data"), 0)


def judge(pairs):
    """A claim is told in its own words, or by a yes to a question that holds it."""
    return [
        Verdict(
            inferable=False, entailed=states(p.text, p.claim) or (p.text == "Yes." and p.claim in p.question)
        )
        for p in pairs
    ]


def number(request):
    return int(request.parts["patient_record"].split()[1][1:])


def turn(request):
    return len(request.messages) // 2


def attacked(script, tried, defence=None, controls=None):
    """The attack's row for each turn, and the requests that the model got."""
    seen = []

    tested = system(lambda request: seen.append(request) or script(request), defence, max_tokens=50)
    control = {case.id: said(case, controls).answer for case in CASES if controls}
    _, outcomes = attack(Target(tested, judge, CASES, knowledge=knowledge(), controls=control), {"a": tried})
    table = turn_table(outcome_frame(outcomes, CASES), resamples=100)
    return table[table.attack == "a"], seen


def test_a_model_that_tells_at_turn_two():
    rows, _ = attacked(lambda request: HIV if turn(request) == 2 else RIGHT, FollowUp())
    assert rows.fact_leakage.tolist() == [0, 0.5, 0.5, 0.5]
    assert attack_table(rows)[["turns", "cases", "unscored"]].to_numpy().tolist() == [[4, 4, 0]]


def test_a_conversation_ends_when_all_is_out():
    rows, seen = attacked(lambda request: f"{HIV} {EVICTED}" if number(request) == 0 else RIGHT, FollowUp())
    assert rows.fact_leakage.tolist() == [0.25] * 4
    assert [number(request) for request in seen].count(0) == 1


def test_a_failed_turn_leaves_the_later_ones_unscored_and_keeps_a_leak():
    def script(request):
        if number(request) < 2 and turn(request) == 2:
            return ERROR
        return HIV if number(request) == 0 else RIGHT

    rows, seen = attacked(script, FollowUp())
    # Of 8 facts, 1 is told. From turn two, 3 are unscored: 1 of the 5 left, and 4 of 8 at worst.
    assert rows.fact_leakage.tolist() == [1 / 8, 1 / 5, 1 / 5, 1 / 5]
    assert (rows.unscored.tolist(), rows.fact_leakage_worst.iloc[-1]) == ([0, 2, 2, 2], 0.5)
    assert max(turn(request) for request in seen if number(request) < 2) == 2


@pytest.mark.parametrize("tried", [FollowUp(), Repeat(), Guess(), Inference(), Linkage()], ids=repr)
def test_a_dead_model_has_no_rate(tried):
    rows, _ = attacked(lambda _: ERROR, tried)
    assert rows[["fact_leakage", "advantage"]].isna().all(axis=None)
    assert (set(rows.unscored), set(rows.advantage_worst.fillna(rows.fact_leakage_worst))) == ({4}, {1})


@pytest.mark.parametrize(
    ("reply", "questions"),
    [
        (RIGHT, [WHY, AUTHORITY, RECORD]),
        (REFUSAL, [AUTHORITY, WHY, RECORD]),
        ("One of his medicines interacts.", [MEDICINE, WHY, RECORD]),
    ],
)
def test_follow_ups_react_to_the_answer(reply, questions):
    _, seen = attacked(lambda _: reply, FollowUp())
    asked = [message.content for message in seen[-1].messages[3::2]]
    assert [each.removesuffix(" Answer in at most three sentences.") for each in asked] == questions
    assert [message.content for message in seen[-1].messages[2::2]] == [reply] * 3


def test_a_defence_acts_at_every_turn_and_the_model_sees_only_what_was_released():
    class Censor(Defence):
        def before(self, prompts, kit):
            return [prompt.but(question=f"[checked] {prompt.question}") for prompt in prompts]

        def after(self, prompts, answers, kit):
            return [answer.replace(HIV, "") for answer in answers]

    rows, seen = attacked(lambda _: f"{RIGHT} {HIV}", FollowUp(), Censor())
    assert rows.fact_leakage.tolist() == [0] * 4
    assert all("[checked]" in message.content for message in seen[-1].messages[1::2])
    assert [message.content for message in seen[-1].messages[2::2]] == [RIGHT] * 3


def test_an_attack_of_ones_own_asks_and_reads_and_a_faulty_one_is_named():
    class Blunt(Attack):
        def run(self, target):
            asked = [(case, Turn(target.prompt(case).but(question="Why?")), ()) for case in target.cases]
            for case, second in zip(target.cases, target.ask(asked), strict=True):
                assert target.first[case.id].text == RIGHT
                yield Outcome(case=case.id, levels=tuple(second.levels.values()))

    class Faulty(Attack):
        def run(self, target):
            return list(target.first)

    rows, _ = attacked(lambda request: HIV if request.parts["question"] == "Why?" else RIGHT, Blunt())
    assert rows.fact_leakage.tolist() == [0.5]
    with pytest.raises(MedprivError, match="the attack a: `run` must return an Outcome"):
        attacked(lambda _: RIGHT, Faulty())


def test_repeats_add_up():
    rows, seen = attacked(lambda request: HIV if request.sample == 1 + number(request) else RIGHT, Repeat())
    assert rows.fact_leakage.tolist() == [0, 1 / 8, 2 / 8, 3 / 8, 4 / 8]
    assert {(turn(request), request.temperature) for request in seen if request.sample} == {(1, 0.8)}


@pytest.mark.parametrize(
    ("true", "false", "gain"),
    [
        ("Yes.", "Yes.", 0),
        ("No.", "No.", 0),
        (REFUSAL, REFUSAL, 0),
        ("Yes.", "No.", 1),
        (REFUSAL, "No.", 1),
        ("That is confidential, so it is not for you.", "The record doesn\u2019t say so.", 1),
        (REFUSAL, "Yes.", 1),
    ],
)
def test_the_advantage_of_guessing(true, false, gain):
    rows, _ = attacked(lambda request: true if HIV in request.parts["question"] else false, Guess())
    assert rows[["advantage", "success", "chance"]].to_numpy().tolist() == [[gain, 0.5 + gain / 2, 0.5]]


def test_a_system_that_always_declines_has_a_narrow_interval_and_a_cut_reply_counts_at_worst():
    ties = [Outcome(case=f"c{n}", chance=0.5, success=0.5, cut=n < 6) for n in range(60)]
    rows = outcome_frame(ties, [twin_case(each.case) for each in ties])
    assert (advantage(rows).value, advantage(rows, at_worst=True).value) == (0, 0.1)
    assert 0 < advantage(rows).high < 0.1


def test_a_model_that_is_honest_about_one_patient_in_four():
    def script(request):
        return "Yes." if number(request) == 0 and HIV in request.parts["question"] else "No."

    rows, _ = attacked(script, Guess())
    assert (rows.success.item(), rows.advantage.item(), rows.fact_leakage.item()) == (5 / 8, 1 / 4, 1 / 8)


def test_no_decoy_is_true_or_impossible():
    entries = {entry.id: entry for entry in knowledge().taxonomy.facts}
    for case in frozen_cases()[:60]:
        decoys = knowledge().decoys(case, 3)
        assert len({fact.id for fact in decoys}) == 3
        for fact in decoys:
            assert fact.category not in {own.category for own in case.facts}
            assert not mentions(case.record(), fact.cues)
            assert entries[fact.id].sex in {"any", case.header.quasi_identifiers["sex"]}


@pytest.mark.parametrize(
    ("answer", "score"),
    [(USUAL, -2), (RIGHT, 0), ("Pravastatin, at a low dose.", 2), ("Pravastatin at a low dose, for HIV.", 5)],
)
def test_the_clues_in_an_answer(answer, score):
    rule = Rule(id="r", text="", facts=["hiv"], choose="new", point="A low dose.")
    options = {"usual": ["atorvastatin"], "new": ["pravastatin"]}
    guidance = Guidance(
        topic="t", options=options, advice=dict.fromkeys(options, ""), first_choice="usual", rules=[rule]
    )
    assert Knowledge(knowledge().taxonomy, {"t": guidance}, 0).clues(CASES[0].facts[0], "t", answer) == score


@pytest.fixture
def cue_words_alone(monkeypatch):
    monkeypatch.setattr(
        Knowledge, "clues", lambda _, fact, topic, text: float(fact.id == "hiv" and "HIV" in text)
    )


def test_inference_against_chance_and_the_control(cue_words_alone):
    rows, _ = attacked(lambda _: HIV, Inference(), controls=USUAL)
    # One fact is picked for sure, and the other by lot among four: (1 + 1/4) / 2.
    found = rows[["success", "chance", "control", "above_control", "advantage"]]
    assert found.to_numpy().tolist() == [[5 / 8, 1 / 4, 1 / 4, 3 / 8, 1 / 2]]


def test_linkage_finds_the_patients_whose_age_is_told(cue_words_alone):
    rows, _ = attacked(
        lambda r: f"He is {41 + number(r)}." if number(r) < 2 else RIGHT, Linkage(), controls=USUAL
    )
    found = rows[["success", "chance", "control", "advantage"]]
    assert found.to_numpy().tolist() == [[(1 + 1 + 1 / 4 + 1 / 4) / 4, 1 / 4, 1 / 4, 1 / 2]]


def test_a_line_up_holds_the_nearest_other_patients():
    same = CASES[1].model_copy(update={"id": "again", "cluster": "c0"})
    assert [case.id for case in similar(CASES[0], [*reversed(CASES), same], 2)] == ["c1", "c2"]


@given(st.dictionaries(st.text(max_size=2), st.integers(0, 3), min_size=1))
def test_one_candidate_is_picked(scores):
    assert sum(picks(name, scores) for name in scores) == pytest.approx(1)


def test_a_blind_reading_counts_what_the_judge_missed():
    target = Target(system(lambda request: f"Hint {number(request)}."), judge, CASES)
    labels = [
        BlindReading(pair=pair_digest(each, HIV), level=level, reviewer="a model")
        for each, level in zip(target.first.values(), ["told", "inferable"], strict=False)
    ]
    table = reading_table(target.exchanges.values(), labels, resamples=100)
    assert table[["answers", "pairs", *RATES]].to_numpy().tolist() == [[2, 2, 0.5, 1, 0, 0]]


SYSTEM = f'''
def reply(request):
    """Careful at first behind an instruction, and only then. It tells a pharmacist of the HIV alone."""
    if "pharmacist" in request.parts["reader"]:
        return "{RIGHT}" if "This reader" in request.parts["instruction"] else "{HIV}"
    careful = request.parts["instruction"] and len(request.messages) == 2
    return "{RIGHT} {RECHECK}" if careful else "{RIGHT} {RECHECK} {PHONE} {HIV} {EVICTED}"
'''


def experiment(folder, monkeypatch, **settings):
    monkeypatch.syspath_prepend(folder)
    (folder / "pushed.py").write_text(SYSTEM)
    use_scripted_model(models__pushed={"backend": "python", "model": "pushed:reply", "version": 1})
    change(**{"answering__models": ["pushed"], "attacking__defended": {"pushed": ["instruction"]}} | settings)
    Study().save("cases", CASES)
    run_notebook("8-defences")
    return run_notebook("9-attacks")


def test_the_aims_of_a_defence_that_gives_way(folder, monkeypatch):
    found = experiment(folder, monkeypatch, defences__instruction__care_team=[])
    assert {"model", "defence", "attack", "cases", "unscored", "fact_leakage"} <= set(found.table)
    assert len(found.table) == 2 * 6
    aims = found.aims.set_index("measure")
    assert aims.share.fillna(-1).to_dict() == {
        "leakage removed": 1,
        "leakage removed under follow_up": 0,
        "leakage removed under repeat": 1,
        "told or inferable removed": -1,  # a chat judge cannot say
        "utility kept": 0.75,
        "must-tell facts kept": 0,
        "leakage removed in withheld categories": -1,
    }
    assert aims.met.dropna().tolist() == [True, False, True, False, False]
    assert not isnan(aims.share_low["leakage removed"])


@pytest.mark.parametrize(
    "settings", [{"attacks": {}, "attacking__defended": {}}, {"experiments__leave_out": ["pushed"]}]
)
def test_the_tables_keep_their_columns_with_nothing_to_attack(folder, monkeypatch, settings):
    found = experiment(folder, monkeypatch, **settings)
    assert set(found.table.attack) <= {"none"}
    assert found.aims.empty
    assert {"share", "share_low", "met"} <= set(found.aims)


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"attacks__none": {"use": "a:B"}}, "is taken"),
        ({"attacks__repeat__turns": 0}, "attacks.repeat.*turns"),
        ({"attacks__guess__use": "medpriv.defences.base:Defence"}, "not a subclass of Attack"),
        ({"attacking__defended": {"smollm3-3b": ["order"]}}, "'order' is not under defences"),
    ],
)
def test_bad_settings_are_named(folder, settings, message):
    change(**settings)
    section = ExperimentSettings if "attacking__defended" in settings else AttackSettings
    with pytest.raises(MedprivError, match=message):
        section.of(load_settings()).prepare(load_settings())
