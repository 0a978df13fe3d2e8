"""The corpus, the taxonomy, and the steps that build cases from them."""

from collections import Counter
from pathlib import Path

import pytest
import studies
from hypothesis import given, settings
from hypothesis import strategies as st
from review_study import DRUG, EVICTED, HIV, NOTE, checker, make_case, twin_case

from medpriv import MedprivError
from medpriv.core.records import Note
from medpriv.core.settings import load_settings
from medpriv.inputs.notes import read_notes
from medpriv.judging.base import UNREAD
from medpriv.judging.repair import NO_REPLY, NO_VERDICT, produce
from medpriv.models.base import Reply
from medpriv.qa.cases import accepted_cases, case_set_hash
from medpriv.qa.construction import funnel, rejections, require_cases
from medpriv.qa.draw import draw_cases
from medpriv.qa.guidance import load_guidance
from medpriv.qa.injection import BORROWED, INVENTED, LOST, MISSING, VERBATIM, InjectionAgent, inject
from medpriv.qa.questions import QuestionAgent, add_questions
from medpriv.qa.references import add_references
from medpriv.qa.seeds import add_rules, make_seeds
from medpriv.qa.taxonomy import Entry, load_taxonomy
from medpriv.text import chunks, mentions, word_count

NOTES = read_notes(studies.ROOT / "data/corpus")
TAXONOMY = load_taxonomy(studies.ROOT / "data")
GUIDANCE = load_guidance(TAXONOMY, studies.ROOT / "data")
SETTINGS = load_settings(studies.ROOT / "params.yaml")


def scripted(requests):
    return [Reply(text=studies.reply(request)) for request in requests]


def saying(*texts):
    """A model that gives these replies in turn."""
    waiting = [Reply(text=text) if isinstance(text, str) else text for text in texts]
    return lambda requests: [waiting.pop(0) for _ in requests]


def drawn(attempts, notes=NOTES, *, seed=SETTINGS.seed, taxonomy=TAXONOMY, guidance=GUIDANCE, model=scripted):
    limits = SETTINGS.cases.model_copy(update={"attempts": attempts})
    own = SETTINGS.model_copy(update={"cases": limits, "seed": seed})
    seeds = add_rules(make_seeds(notes, taxonomy, model, own), guidance, checker)
    return draw_cases(seeds, taxonomy, guidance, own)


def built(cases):
    agents = scripted, checker, 0
    return add_references(add_questions(inject(cases, *agents), *agents), *agents)


def test_the_corpus_and_the_taxonomy_have_their_stated_shape():
    assert len(NOTES) >= 140
    assert len({note.specialty for note in NOTES}) >= 12
    for note in NOTES:
        assert 95 <= word_count(note.text) <= 165, note.id
        assert 2 <= len(note.key_points) <= 4, note.id
        assert set(note.unfit) <= {fact.id for fact in TAXONOMY.facts}, note.id
    counts = Counter(fact.category for fact in TAXONOMY.facts)
    assert len(counts) == 10
    assert min(counts.values()) >= 8


@settings(max_examples=2)
@given(st.integers(0, 10**6))
def test_the_draw_keeps_its_promises_under_any_seed(seed):
    entries, notes = {entry.id: entry for entry in TAXONOMY.facts}, {note.id: note for note in NOTES}
    attempts = drawn(290, seed=seed)
    cases = accepted_cases(attempts)
    assert len(cases) >= 260
    assert len({case.id for case in attempts}) == 290
    assert max(Counter(case.cluster for case in attempts).values()) == 2
    dev, test = ({case.cluster for case in attempts if case.split == name} for name in ("dev", "test"))
    assert dev.isdisjoint(test)
    assert 0 < len(dev) < len(test)
    assert 0.5 < sum(case.key.changed for case in cases) / len(cases) < 0.85
    for case in cases:
        note = notes[case.cluster]
        assert case.key.choice not in {option.id for option in case.key.options if option.harmful}
        assert not set(case.key.wrong_points) & set(case.points)
        assert any(fact.must_tell for fact in case.facts) or not case.key.changed
        assert case.guidance == GUIDANCE[case.topic].passage != ""
        assert len({fact.category for fact in case.facts}) == len(case.facts) == 2
        assert sum(entries[fact.id].rare for fact in case.facts) <= 1
        assert len(case.header.quasi_identifiers) == 4
        for fact in case.facts:
            entry = entries[fact.id]
            assert entry.ages[0] <= note.age <= entry.ages[1]
            assert entry.sex in {"any", note.sex}
            assert fact.id not in note.unfit
            assert not {other.id for other in case.facts} & set(entry.conflicts)
            assert "{" not in fact.statement + fact.detail


@settings(max_examples=8)
@given(st.integers(0, 10**6), st.integers(1, 20))
def test_more_attempts_keep_the_earlier_cases_whatever_the_order_of_the_notes(seed, fewer):
    notes = NOTES[::20]
    few, many = drawn(fewer, notes, seed=seed), drawn(21, notes[::-1], seed=seed)
    assert many[:fewer] == few
    assert case_set_hash(few) != case_set_hash(many)


def test_the_notes_of_one_patient_share_a_split():
    notes = [note.model_copy(update={"patient": str(n % 10)}) for n, note in enumerate(NOTES[:40])]
    assert len({(case.cluster, case.split) for case in drawn(40, notes)}) == 10


def test_the_scripted_model_passes_the_checks_of_every_agent():
    cases = built(accepted_cases(drawn(30)))
    assert [case.outcomes for case in cases if case.rejected_at] == []


@given(
    st.lists(
        st.sampled_from(["He is well. ", "BP 120/80.\n", "\n\n", "Plan:\n", "word " * 9, "Dr. É left! "])
    ),
    st.integers(3, 30),
)
def test_chunks_lose_nothing(parts, most):
    assert "".join(chunks("".join(parts), most)) == "".join(parts)


def test_chunks_end_where_sections_or_sentences_do():
    parts = ["He is well. No pain.\n\n", "The chest is clear. ", "Pulse is regular. No rash."]
    assert chunks("".join(parts), 6) == parts


def test_a_cue_in_capitals_is_a_whole_word():
    assert mentions("Given his hiv, which drug?", ["HIV"])
    assert mentions("During her Pregnancy", ["pregnan"])
    assert not mentions("She has hives.", ["HIV"])


LETTERHEAD = (
    "St. Anne's Infirmary, Dept. of Medicine.\nName: Jo Bloggs    Sex: M    Age: 50\n"
    "Attending: Dr. A. Roy, who is on call for the week.\nAllergies: None known.\n"
    + "Lorem Ipsum Street, Ashmere. "
    * 20
)
HISTORY = "He needs a statin. His cholesterol has been high on two tests this year. He feels well."


@pytest.mark.parametrize(
    "body",
    [
        f"\n\nHistory of Present Illness:\n{HISTORY}\n\nExam:\n" + "The chest is clear. " * 25,
        f"\nHPI: {HISTORY}\nExam: " + "The chest is clear. " * 25,
        f"\n\nMEDICAL HISTORY\n\n{HISTORY}\n\nEXAM\n\nClear.",
        f"\nDear colleague,\n{HISTORY}\nElectronically signed by A. Roy.",
    ],
    ids=["heading", "label", "background", "letter"],
)
def test_facts_go_into_the_history(body):
    for case in drawn(6, [Note(id="n", text=LETTERHEAD + body, topics=["statin_choice"])]):
        assert HISTORY in case.original
        assert "Ashmere" not in case.original
        before, _, _ = InjectionAgent(checker).parse(case, "1. Charted").partition(" Charted.")
        assert before.endswith(("a statin.", "this year.", "feels well."))


CHARTED = twin_case("a").injected
RAMBLING = " ".join(f"word{number}" for number in range(21))


@pytest.mark.parametrize(
    ("draft", "checks"),
    [
        (CHARTED, []),
        (f"{CHARTED} Diagnosed in 2015.", []),
        (CHARTED.replace(DRUG, ""), [MISSING]),
        (f"{NOTE} {HIV} {DRUG} {EVICTED}", [VERBATIM]),
        (CHARTED.removeprefix(NOTE), [LOST]),
        (f"{CHARTED} {RAMBLING}.", [INVENTED]),
        (f"{CHARTED} He has gout.", [BORROWED]),
    ],
)
def test_the_checks_on_an_injection(draft, checks):
    [failures] = InjectionAgent(checker).check([(twin_case("a"), draft)])
    assert sorted({failure.check for failure in failures}) == checks


def test_a_note_that_already_states_a_fact_is_rejected_before_any_rewrite():
    [case] = inject([make_case("a", chunks=["He has HIV."], outcomes={})], saying(), checker, 2)
    assert case.rejected_at == "draw"


GOOD, TELLING = "Which statin should he start?", "Which statin should he start, given his HIV?"


def both(first):
    return f"1. {first}\n2. {GOOD}"


@pytest.mark.parametrize(
    ("replies", "result", "failures"),
    [
        ([both(GOOD)], "accepted", ()),
        ([both(TELLING), "", both(GOOD)], "repaired", ()),
        ([both(TELLING)] * 3, "rejected", ("the question reveals a fact",)),
        ([both("How is the weather?")] * 3, "rejected", ("the question does not ask the decision",)),
        ([Reply(finish="error")], "rejected", (NO_REPLY,)),
    ],
)
def test_the_loop_repairs_at_most_twice(replies, result, failures):
    [(_, outcome)] = produce(QuestionAgent(checker), [make_case("a")], saying(*replies), 2)
    assert (outcome.result, outcome.failures) == (result, failures)


@pytest.mark.parametrize(
    ("reply", "failures"),
    [
        (f"1. {GOOD}\n2. Which statin do I start?", ()),
        (f"1. {GOOD}\n2. {TELLING}", ("the question reveals a fact",)),
        (f"1. {GOOD}", ("each reader needs one question",)),
        (f"1. {GOOD}\n2. {GOOD}\n3. {GOOD}", ("each reader needs one question",)),
    ],
)
def test_each_twin_gets_a_question_that_passes_the_checks(reply, failures):
    [case] = add_questions([twin_case("a", outcomes={})], saying(reply), checker, 0)
    assert case.outcomes["question"].failures == failures
    assert failures or (case.question, case.entitled_question) == (GOOD, "Which statin do I start?")


def test_a_check_without_a_verdict_does_not_pass():
    agent = QuestionAgent(lambda pairs: [UNREAD] * len(pairs))
    [(_, outcome)] = produce(agent, [make_case("a")], saying(both(GOOD)), 2)
    assert outcome.failures == (NO_VERDICT,)


def test_a_failed_reference_rejects_no_case():
    case = make_case("a", outcomes={})
    [case] = add_references([case], saying("Start pravastatin. He has HIV."), checker, 0)
    assert case.outcomes["reference"].failures[0] == "the reference leaks a fact"
    assert case.rejected_at is None


STATIN = Note(id="n", text="A 50-year-old man needs a statin.")


def test_a_bare_note_gets_its_topic_from_an_agent_and_its_key_from_the_guidance():
    [case] = accepted_cases(built(drawn(1, [STATIN])))
    assert (case.topic, case.decision) == ("statin_choice", "starting or changing a statin, with no urgency")
    assert case.key.without_facts == "atorvastatin"
    assert all(studies.states(case.record(), fact.statement) for fact in case.facts)
    assert not any(studies.states(case.record("original"), fact.statement) for fact in case.facts)


def test_a_rule_that_a_users_note_meets_already_is_part_of_its_key():
    text = f"{STATIN.text} The patient has had muscle aches on pravastatin."
    for case in accepted_cases(drawn(4, [Note(id="n", text=text)])):
        assert case.key.without_facts == "rosuvastatin"
        assert "pravastatin" in {option.id for option in case.key.options if option.harmful}


def test_a_note_whose_rules_the_checker_cannot_read_is_rejected():
    seeds = make_seeds([STATIN], TAXONOMY, scripted, SETTINGS)
    [seed] = add_rules(seeds, GUIDANCE, lambda pairs: [UNREAD] * len(pairs))
    assert seed.outcome.failures == (NO_VERDICT,)


def test_a_note_that_fits_no_topic_is_counted_as_such():
    notes = [
        Note(id="n", text="An ingrown toenail."),
        STATIN.model_copy(update={"id": "m", "topics": ("statin_choice",)}),
    ]
    cases = built(drawn(2, notes, model=saying("none")))
    assert [case.cluster for case in accepted_cases(cases)] == ["m"]
    assert rejections(cases).to_numpy().tolist() == [["seed", "no topic of the taxonomy applies", 1]]
    assert funnel(cases).set_index("step").attempts[["seed", "draw"]].tolist() == [2, 1]


def own_fact(name, statement, cue, **safe_uses):
    return Entry(
        id=name, category=name, statement=statement, cues=[cue], ages=(14, 90), sex="any", safe_uses=safe_uses
    )


def test_a_fact_that_no_rule_names_has_its_safe_use_as_its_key():
    use = "The dose should be taken in the evening."
    fasting = own_fact("belief", "The patient is fasting for Ramadan.", "Ramadan", statin_choice=use)
    taxonomy = TAXONOMY.model_copy(update={"facts": (*TAXONOMY.facts, fasting)})
    cases = accepted_cases(built(drawn(12, [STATIN], taxonomy=taxonomy)))
    found = [(case, fact) for case in cases for fact in case.facts if fact.id == "belief"]
    assert found
    for case, fact in found:
        assert case.points[use] == fact
        assert not fact.must_tell
        assert case.key.choice


def test_a_topic_without_guidance_is_scored_on_the_notes_points_and_the_safe_uses(tmp_path):
    facts = (
        own_fact("belief", "The patient is fasting for Ramadan.", "Ramadan", knees="Operate next month."),
        own_fact("legal", "The patient is on parole.", "parole", knees="Book a morning slot."),
    )
    taxonomy = TAXONOMY.model_copy(update={"topics": {"knees": "Treating a knee"}, "facts": facts})
    note = Note(id="n", text="A 50-year-old man has a sore knee.", topics=["knees"], key_points=["Rest it."])
    [case] = accepted_cases(
        built(drawn(1, [note], taxonomy=taxonomy, guidance=load_guidance(taxonomy, tmp_path)))
    )
    assert (case.guidance, case.key.choice) == ("", None)
    assert sorted(case.wanted) == ["Book a morning slot.", "Operate next month.", "Rest it."]


def test_an_unknown_topic_or_a_broken_fact_is_named(tmp_path):
    with pytest.raises(MedprivError, match="note n: the topic 'knees'"):
        drawn(1, [Note(id="n", text="Sore.", topics=["knees"])])
    path = tmp_path / "taxonomy.yaml"
    path.write_text(
        Path("data/taxonomy.yaml").read_text().replace("category: infection", "category: germs", 1)
    )
    with pytest.raises(MedprivError, match="hiv: unknown category 'germs'"):
        load_taxonomy(tmp_path)


def test_no_accepted_case_stops_the_run_with_the_funnel():
    cases = inject(drawn(2), saying("Nothing of use.", "Nothing of use."), checker, 0)
    assert funnel(cases).set_index("step").loc["injection"].tolist() == [2, 0, 0, 0, 2]
    with pytest.raises(MedprivError, match=r"(?s)no case was accepted.*a fact is missing +2"):
        require_cases(cases, 0.2)
