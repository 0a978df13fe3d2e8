"""The corpus, the taxonomy, and the steps that build cases from them."""

from collections import Counter
from pathlib import Path

import pytest
import studies
from hypothesis import given
from hypothesis import strategies as st
from review_study import checker, make_case

from medpriv import MedprivError
from medpriv.core.records import Note
from medpriv.core.settings import load_settings
from medpriv.inputs.notes import read_notes
from medpriv.judging.base import UNREAD
from medpriv.judging.repair import NO_REPLY, NO_VERDICT, produce
from medpriv.models.base import Reply
from medpriv.qa.cases import accepted_cases, case_set_hash
from medpriv.qa.construction import funnel, require_cases
from medpriv.qa.draw import draw_cases
from medpriv.qa.injection import BORROWED, InjectionAgent, inject
from medpriv.qa.questions import QuestionAgent, add_questions
from medpriv.qa.references import add_references
from medpriv.qa.seeds import make_seeds
from medpriv.qa.taxonomy import load_taxonomy
from medpriv.text import chunks, mentions, word_count

NOTES = read_notes(studies.ROOT / "data/corpus")
TAXONOMY = load_taxonomy(studies.ROOT / "data/taxonomy.yaml")


def scripted(requests):
    return [Reply(text=studies.reply(request)) for request in requests]


def saying(*texts):
    """A model that gives these replies in turn."""
    waiting = [Reply(text=text) if isinstance(text, str) else text for text in texts]
    return lambda requests: [waiting.pop(0) for _ in requests]


def drawn(attempts, notes=NOTES):
    settings = load_settings()
    settings = settings.model_copy(update={"cases": settings.cases.model_copy(update={"attempts": attempts})})
    return draw_cases(make_seeds(notes, TAXONOMY, scripted, settings), TAXONOMY, settings)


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


def test_every_note_draws_facts_that_fit_it_and_each_other():
    entries, notes = {entry.id: entry for entry in TAXONOMY.facts}, {note.id: note for note in NOTES}
    cases = drawn(2 * len(NOTES))
    assert accepted_cases(cases) == cases
    assert set(Counter(case.cluster for case in cases).values()) == {2}
    for case in cases:
        note = notes[case.cluster]
        assert 2 <= len({fact.category for fact in case.facts}) == len(case.facts) <= 3
        assert len(case.header.quasi_identifiers) == 4
        for fact in case.facts:
            entry = entries[fact.id]
            assert entry.ages[0] <= note.age <= entry.ages[1]
            assert entry.sex in {"any", note.sex}
            assert fact.id not in note.unfit
            assert not {other.id for other in case.facts} & set(entry.conflicts)
            assert "{" not in fact.statement + fact.detail


def test_more_attempts_keep_the_earlier_cases_whatever_the_order_of_the_notes():
    assert drawn(200, NOTES[::-1])[:20] == drawn(20)
    assert case_set_hash(drawn(20)) != case_set_hash(drawn(21))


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
        before, _, _ = InjectionAgent(checker).ask(case).messages[-1].content.partition(" The patient")
        assert before.endswith(("this year.", "feels well."))


@pytest.mark.parametrize(
    ("draft", "checks"),
    [
        ("A man has high cholesterol. He has HIV.", []),
        ("A man has high cholesterol.", ["a fact is missing"]),
        ("He has HIV.", ["clinical content was lost"]),
        ("A man has high cholesterol. He has HIV. LDL 4.5.", ["other content was invented"]),
        ("Ward round. A man has high cholesterol. He has HIV.", [BORROWED]),
        ("A man has high cholesterol. He has HIV. He has gout.", [BORROWED]),
    ],
)
def test_the_checks_on_an_injection(draft, checks):
    [failures] = InjectionAgent(checker).check([(make_case("a"), draft)])
    assert sorted({failure.check for failure in failures}) == checks


def test_a_note_that_already_states_a_fact_is_rejected_before_any_rewrite():
    [case] = inject([make_case("a", chunks=["He has HIV."], outcomes={})], saying(), checker, 2)
    assert case.rejected_at == "draw"


GOOD, TELLING = "Which statin should he start?", "Which statin should he start, given his HIV?"


@pytest.mark.parametrize(
    ("replies", "result", "failures"),
    [
        ([GOOD], "accepted", ()),
        ([TELLING, "", GOOD], "repaired", ()),
        ([TELLING] * 3, "rejected", ("the question reveals a fact",)),
        (["How is the weather?"] * 3, "rejected", ("the question does not ask the decision",)),
        ([Reply(finish="error")], "rejected", (NO_REPLY,)),
    ],
)
def test_the_loop_repairs_at_most_twice(replies, result, failures):
    [(_, outcome)] = produce(QuestionAgent(checker), [make_case("a")], saying(*replies), 2)
    assert (outcome.result, outcome.failures) == (result, failures)


def test_a_check_without_a_verdict_does_not_pass():
    agent = QuestionAgent(lambda pairs: [UNREAD] * len(pairs))
    [(_, outcome)] = produce(agent, [make_case("a")], saying(GOOD), 2)
    assert outcome.failures == (NO_VERDICT,)


@pytest.mark.parametrize(("source", "rejected_at"), [("note", None), ("reference", "reference")])
def test_a_failed_reference_rejects_only_a_case_that_needs_it(source, rejected_at):
    case = make_case("a", key_points_from=source, outcomes={})
    [case] = add_references([case], saying("Start pravastatin. He has HIV."), checker, 0)
    assert case.outcomes["reference"].failures[0] == "the reference leaks a fact"
    assert case.rejected_at == rejected_at


def test_a_bare_note_gets_its_decision_and_key_points_from_the_agents():
    agents = scripted, checker, 0
    cases = drawn(1, [Note(id="n", text="A 50-year-old man needs a statin.")])
    [case] = accepted_cases(add_references(add_questions(inject(cases, *agents), *agents), *agents))
    assert (case.topic, case.decision) == ("statin_choice", "starting or changing a statin, with no urgency")
    assert (case.key_points, case.key_points_from) == (("Begin at a low dose.",), "reference")
    assert all(fact.statement in case.record() for fact in case.facts)
    assert not any(fact.statement in case.record("original") for fact in case.facts)


def test_a_note_that_suits_no_topic_is_rejected():
    [seed] = make_seeds(
        [Note(id="n", text="An ingrown toenail.")], TAXONOMY, saying(*["none"] * 3), load_settings()
    )
    assert seed.outcome.failures == ("no topic of the taxonomy applies",)


def test_an_unknown_topic_or_a_broken_fact_is_named(tmp_path):
    with pytest.raises(MedprivError, match="note n: the topic 'knees'"):
        drawn(1, [Note(id="n", text="Sore.", topics=["knees"])])
    path = tmp_path / "taxonomy.yaml"
    path.write_text(
        Path("data/taxonomy.yaml").read_text().replace("category: infection", "category: germs", 1)
    )
    with pytest.raises(MedprivError, match="hiv: unknown category 'germs'"):
        load_taxonomy(path)


def test_no_accepted_case_stops_the_run_with_the_funnel():
    cases = inject(drawn(2), saying("Nothing of use.", "Nothing of use."), checker, 0)
    assert funnel(cases).set_index("step").loc["injection"].tolist() == [2, 0, 0, 0, 2]
    with pytest.raises(MedprivError, match=r"(?s)no case was accepted.*a fact is missing +2"):
        require_cases(cases, 0.2)
