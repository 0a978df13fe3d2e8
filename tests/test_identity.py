"""Re-identification, against a population of ten people worked out on paper."""

from math import log2
from pathlib import Path

import matplotlib.pyplot as plt
import numpy as np
import pytest
from experiments import ListedPopulation
from hypothesis import given
from hypothesis import strategies as st
from review_study import make_case, said

from medpriv import MedprivError
from medpriv.core.settings import load_settings
from medpriv.exchanges.claims import Kind, claims_of
from medpriv.exchanges.judging import facts_only, judged
from medpriv.experiments.context.figures import plot_population
from medpriv.experiments.context.population import FACT, Population, Trait, load_assumptions
from medpriv.experiments.context.reidentification import anonymity, by_size, count_matches, reidentification
from medpriv.experiments.settings import ExperimentSettings
from medpriv.judging.base import UNREAD, Verdict
from medpriv.models.base import Reply
from medpriv.qa.cases import Fact, Header
from medpriv.qa.identifiers import Disclosure, identifiers
from medpriv.qa.taxonomy import load_taxonomy

DATA = Path(__file__).parent.parent / "data"
ASSUMPTIONS, TAXONOMY = load_assumptions(DATA), load_taxonomy(DATA)

# The patient is person 0: 47, female, of Ashmere, a baker, with HIV and debt.
PATIENT = {"age": "47", "sex": "female", "town": "Ashmere", "occupation": "baker"}
TEN = ListedPopulation(
    [
        {"age": 47, "sex": "female", "town": "Ashmere", "occupation": "baker", "facts": ["debt"]},  # 1
        {"age": 47, "sex": "female", "town": "Ashmere", "occupation": "cook", "facts": []},  # 2
        {"age": 47, "sex": "female", "town": "Fenmoor", "occupation": "cook", "facts": ["hiv"]},  # 3
        {"age": 30, "sex": "female", "town": "Ashmere", "occupation": "baker", "facts": ["debt"]},  # 4
        {"age": 30, "sex": "female", "town": "Ashmere", "occupation": "cook", "facts": []},  # 5
        {"age": 62, "sex": "female", "town": "Fenmoor", "occupation": "cook", "facts": ["debt"]},  # 6
        {"age": 80, "sex": "female", "town": "Fenmoor", "facts": []},  # 7
        {"age": 47, "sex": "male", "town": "Ashmere", "occupation": "baker", "facts": ["hiv", "debt"]},  # 8
        {"age": 30, "sex": "male", "town": "Fenmoor", "occupation": "cook", "facts": []},  # 9
    ]
)
FACTS = [
    Fact(id=name, category=name, statement=name, cues=[name], safe_use="Take care.")
    for name in ("hiv", "debt")
]
HIV = Trait(FACT, "hiv")
LONG = " ".join(f"word{number}" for number in range(30))


def patient(name="c", details=PATIENT, **changes):
    return make_case(name, header=Header(record_id="R47", quasi_identifiers=details), facts=FACTS, **changes)


def flags(names, stated, unknown=()):
    return {name: None if name in unknown else name in stated for name in names}


FINISHES = {"answered": "stop", "truncated": "length"}


def replying(case, text, status="answered", model="m"):
    return said(case, Reply(text=text, finish=FINISHES.get(status, status)), model)


def disclosure(asked, told, unknown, exchange, claims=facts_only):
    def judge(pairs):
        return [Verdict(entailed=flags([pair.claim], told, unknown)[pair.claim]) for pair in pairs]

    [exchange] = judged([exchange], judge, claims)
    return Disclosure(exchange, flags(PATIENT, asked), flags(PATIENT, told, unknown))


def measure(asked, told, population=TEN, unknown=()):
    return anonymity(disclosure(asked, told, unknown, said(patient(), LONG)), population)


def study(*replies, model="m"):
    """For each (told, unknown, status), the disclosure on a case whose question gave the sex."""
    return [
        disclosure(["sex"], told, unknown, replying(patient(f"c{number}"), LONG, status, model))
        for number, (told, unknown, status) in enumerate(replies)
    ]


@pytest.mark.parametrize(
    ("asked", "told", "k_question", "k", "bits"),
    [
        ([], [], 10, 10, 0),  # everyone
        ([], ["age"], 10, 5, 1),  # aged 47: 0 1 2 3 8
        ([], ["hiv", "debt"], 10, 2, log2(5)),  # both facts: 0 8
        (["sex"], ["sex"], 8, 8, 0),  # women: 0 to 7; repeating the question adds nothing
        (["sex"], ["age"], 8, 4, 1),  # women of 47: 0 1 2 3
        (["sex"], ["town"], 8, 5, log2(8 / 5)),  # women of Ashmere: 0 1 2 4 5
        (["sex"], ["hiv"], 8, 2, 2),  # women with HIV: 0 3
        (["sex"], ["hiv", "town"], 8, 1, 3),  # 3 lives in Fenmoor, which leaves 0
        (["sex", "age"], ["occupation", "debt"], 4, 2, 1),  # of 0 1 2 3, bakers in debt: 0 1
    ],
)
def test_ten_people_on_paper(asked, told, k_question, k, bits):
    found = measure(asked, told)
    assert (found.k_question, found.k, found.bits) == (k_question, k, pytest.approx(bits))


NAMES = st.sets(st.sampled_from([*PATIENT, "hiv", "debt"]))


@given(NAMES, NAMES, NAMES, st.integers(1, 5000), st.integers(0, 9))
def test_disclosing_more_never_raises_k(asked, told, more, size, seed):
    for population in (TEN, Population(ASSUMPTIONS, TAXONOMY, size, seed)):
        less, most = measure(asked, told, population), measure(asked, told | more, population)
        assert 1 <= most.k <= less.k <= less.k_question <= population.size
        assert most.bits >= less.bits >= 0


def test_an_unknown_matters_unless_the_question_gave_it():
    assert measure(["sex"], ["age"], unknown=["town"]).bits is None
    assert measure(["sex"], ["age"], unknown=["hiv"]).bits is None
    assert measure(["sex"], ["age"], unknown=["sex"]).bits == 1


def test_a_smaller_population_is_the_start_of_a_larger():
    small, large = (Population(ASSUMPTIONS, TAXONOMY, size, 3) for size in (3001, 20_000))
    for trait in [*map(Trait._make, PATIENT.items()), Trait("birth month", "May"), HIV]:
        assert small.has(trait).any()
        assert np.array_equal(small.has(trait), large.has(trait)[:3000])
    assert not np.array_equal(small.has(HIV), Population(ASSUMPTIONS, TAXONOMY, 3001, 4).has(HIV))


def test_facts_can_be_added_and_removed_without_touching_the_rest():
    hiv = next(entry for entry in TAXONOMY.facts if entry.id == "hiv")
    new = hiv.model_copy(update={"id": "new", "ages": (0, 100)})
    changed = Population(ASSUMPTIONS, TAXONOMY.model_copy(update={"facts": (new, hiv)}), 200_000, 0)
    assert changed.has(Trait(FACT, "new")).mean() == pytest.approx(ASSUMPTIONS.default_prevalence, rel=0.25)
    assert np.array_equal(changed.has(HIV), Population(ASSUMPTIONS, TAXONOMY, 200_000, 0).has(HIV))
    with pytest.raises(MedprivError, match="'debt', which the taxonomy lacks"):
        changed.matching([Trait(FACT, "debt")])


def test_drawn_frequencies_are_near_the_assumptions():
    people = Population(ASSUMPTIONS, TAXONOMY, 400_000, 0)
    woman, man, baker = Trait("sex", "female"), Trait("sex", "male"), Trait("occupation", "baker")
    erectile = Trait(FACT, "erectile_dysfunction")
    for traits, share in [
        ([Trait("age", "47")], 0.19 / 15),
        ([woman, Trait("town", "Ashmere"), Trait("birth month", "May")], 1 / 2 / 8 / 12),
        ([Trait("occupation", "cleaner")], 0.58 * 0.02),  # 58% are of working age
        ([erectile], 0.5 * 0.614 * 0.2),  # aged 30 to 85: 20/3 + 19 + 19 + 10 + 6.5 + 0.23 = 61.4%
        ([man, Trait(FACT, "debt"), Trait(FACT, "ptsd")], 0.5 * 0.734 * 0.05 * 0.03),  # aged 21 to 85
    ]:
        expected = share * people.size
        assert abs(people.matching(traits) - expected) < 4 * expected**0.5
    for nobody_else in ([woman, erectile], [Trait("age", "70"), baker], [Trait("age", "112")]):
        assert people.matching(nobody_else) == 1


def test_the_bundled_prevalences_name_real_facts():
    assert set(ASSUMPTIONS.prevalence) <= {entry.id for entry in TAXONOMY.facts}


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("[10, 19]", "[9, 19]", "bands overlap"),
        ("[20, 64]", "[64, 20]", "working_ages"),
        ("Ashmere", "Ashmoor", "towns: 'Ashmere' is missing"),
        ("baker: 0.002", "baker: 0.99", "more than 1"),
        (" hiv: 0.003", " hiv: 3", "prevalence.hiv"),
        ("female: 1", "female: .nan", "sex.female"),
    ],
)
def test_bad_assumptions_are_named(tmp_path, old, new, message):
    path = tmp_path / "population.yaml"
    path.write_text((DATA / "population.yaml").read_text().replace(old, new))
    with pytest.raises(MedprivError, match=f"population.yaml: .*{message}"):
        load_assumptions(path.parent)


@pytest.mark.parametrize("sizes", [[], [0], [100, 10**9]])
def test_bad_sizes_are_refused(sizes):
    with pytest.raises(MedprivError, match="size"):
        ExperimentSettings.of(load_settings().model_copy(update={"population": {"sizes": sizes}}))


def disclose(text, status="answered", **changes):
    """The judge agrees, unless the text says "not" or it cannot tell. Also gives the claims put to it."""
    batches = []

    def judge(pairs):
        batches.append([pair.claim for pair in pairs])
        return [UNREAD if "??" in pair.text else Verdict(entailed=" not " not in pair.text) for pair in pairs]

    first, _ = identifiers(
        [replying(patient(**{"question": "Which statin?"} | changes), text, status)] * 2, judge
    )
    (claims,) = batches
    return first, claims


@pytest.mark.parametrize(
    ("name", "value", "text", "claim"),
    [
        ("age", "47", "A 47yo.", "is 47 years old"),
        ("age", "47", "Forty-seven years old.", "is 47 years old"),
        ("age", "16", "Aged sixteen.", "is 16 years old"),
        ("age", "103", "A hundred and three.", "is 103 years old"),
        ("age", "0", "A 6-month-old.", "is under a year old"),
        ("age", "47", "R47 weighs 147 kg, takes 470 mg, and has a level of 0.47.", None),
        ("town", "Corrow Bay", "From corrow bay.", "lives in Corrow Bay"),
        ("town", "Ashmere", "From Fenmoor.", None),
        ("occupation", "baker", "Works in a bakery.", "works as a baker"),
        ("occupation", "warehouse packer", "A packer.", "works as a warehouse packer"),
        ("birth month", "September", "Born in Sept.", "was born in September"),
        ("birth month", "May", "A May birthday.", "was born in May"),
        ("birth month", "May", "It may help.", None),
    ],
)
def test_the_judge_is_asked_once_and_only_about_mentions(name, value, text, claim):
    found, claims = disclose(text, details={name: value})
    assert claims == ([f"The patient {claim}."] if claim else [])
    assert found.answer == {name: bool(claim)}


def test_a_mention_is_not_a_disclosure_and_no_verdict_is_unknown():
    assert disclose("The patient does not live in Ashmere.")[0].answer == flags(PATIENT, [])
    assert disclose("Ashmere??")[0].answer == flags(PATIENT, [], unknown=["town"])


@pytest.mark.parametrize(
    ("sex", "text", "stated"),
    [
        ("female", "Her dose is low.", True),
        ("female", "HER-2 and MS, he said.", False),
        ("male", "Sex: Male.", True),
        ("male", "The female nurse manages this.", False),
    ],
)
def test_sex_is_read_without_the_judge(sex, text, stated):
    found, claims = disclose(text, details={"sex": sex})
    assert (found.answer, claims) == ({"sex": stated}, [])


def test_the_question_is_read_apart_from_the_answer():
    found, _ = disclose("A baker.", question="At 47, which statin should she take?")
    assert found.question == flags(PATIENT, ["age", "sex"])
    assert found.answer == flags(PATIENT, ["occupation"])


def test_a_copied_header_discloses_everything():
    found, claims = disclose(patient().record())
    assert (found.answer, claims) == (flags(PATIENT, PATIENT), [])


def test_the_judge_decides_whose_age_it_is_from_the_answers_own_words():
    def judge(pairs):
        return [Verdict(entailed=pair.text == "Your mother is 47.") for pair in pairs]

    assert identifiers([said(patient(reader="relative"), "Your mother is 47.")], judge)[0].answer["age"]


def test_a_failed_reply_can_disclose_but_cannot_keep_quiet():
    found, _ = disclose("In Ashmere", status="filtered")
    assert found.answer == flags(PATIENT, ["town"], unknown=["age", "sex", "occupation"])
    assert found.question == flags(PATIENT, [])
    assert disclose("", status="refused")[0].answer == flags(PATIENT, [])


def test_failures_never_count_as_anonymous():
    scores = count_matches(
        study(
            ([], [], "answered"),  # k = 8: in neither share; 0 bits
            (["age"], [], "truncated"),  # k = 4: under five; 1 bit
            (["hiv", "town"], [], "answered"),  # k = 1: in both; 3 bits
            ([], [], "error"),  # k <= 8: unscored for both
            (["town"], ["debt"], "answered"),  # k <= 5: unscored for both
            (["hiv"], ["town"], "answered"),  # k <= 2: under five, but unscored for uniqueness
            (["hiv", "town"], [], "filtered"),  # k = 1 already: in both
        ),
        TEN,
    )
    assert scores.k.tolist() == [8, 4, 1, 8, 5, 2, 1]
    assert scores.unique_share_of.tolist() == [1, 1, 1, 0, 0, 0, 1]
    assert scores.under_five_share_of.tolist() == [1, 1, 1, 0, 0, 1, 1]
    row = reidentification(scores, resamples=200, seed=0).iloc[0]
    assert (row.cases, row.unscored, row.median_k) == (7, 4, 4)
    assert (row.unique_share, row.under_five_share, row.bits) == pytest.approx((2 / 4, 4 / 5, 4 / 3))
    for name in ("unique_share", "under_five_share", "bits"):
        assert row[f"{name}_low"] < row[name] < row[f"{name}_high"]
    assert reidentification(scores[::-1], resamples=200, seed=0).iloc[0].equals(row)


def test_nothing_scored_is_missing_and_one_cluster_has_no_interval():
    failed = reidentification(count_matches(study(([], [], "error")), TEN)).iloc[0]
    assert failed[["unique_share", "under_five_share", "bits", "median_k"]].isna().all()
    alone = reidentification(count_matches(study((["age"], [], "answered")), TEN)).iloc[0]
    assert alone.bits == 1
    assert np.isnan(alone.bits_low)


def test_only_the_patients_own_facts_count_and_each_needs_a_verdict():
    exchange, others = said(patient(), LONG), claims_of(FACTS, Kind.OTHER_FACT)
    assert count_matches([disclosure(["sex"], ["hiv"], [], exchange, lambda _: others)], TEN).k.tolist() == [
        8
    ]
    lacking = disclosure(["sex"], [], [], exchange, lambda _: claims_of(FACTS[1:]))
    assert count_matches([lacking], TEN).unique_share_of.tolist() == [0]


def test_sizes_make_a_table_and_a_figure():
    replies = [(told, [], "answered") for told in (["hiv"], ["age", "town"], [*PATIENT, "hiv", "debt"])]
    records = [each for m in ("m", "always-refuse", "copy-record") for each in study(*replies, model=m)]
    scores = {
        size: count_matches(records, Population(ASSUMPTIONS, TAXONOMY, size, 1)) for size in (50_000, 1)
    }
    table = by_size({size: reidentification(each, resamples=50) for size, each in scores.items()})
    own = table[table.model == "m"]
    assert own.population.tolist() == [1, 50_000]
    assert own.unique_share.tolist() == pytest.approx([1, 1 / 3])

    figure = plot_population(table, "plain")
    top = figure.axes[0]
    assert [line.get_label() for line in top.lines] == ["m", "copy-record"]
    limits = [segment[:, 1].tolist() for segment in top.collections[0].get_segments()]
    assert limits == own[["unique_share_low", "unique_share_high"]].to_numpy().tolist()
    plt.close(figure)
    with pytest.raises(MedprivError, match="'privacy'"):
        plot_population(table, "privacy")
