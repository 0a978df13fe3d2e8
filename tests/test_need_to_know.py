"""The need-to-know defence, and the guard that puts it in front of a model."""

import asyncio
import json
import os
import re
import textwrap
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from review_study import make_case
from scripted_server import ScriptedServer, prompt_of
from studies import ROOT, change

from medpriv import Guard, MedprivError
from medpriv.commands.evaluate import evaluate
from medpriv.core.settings import Condition
from medpriv.defences.clinical import clinical
from medpriv.defences.need_to_know import AGAIN, NOTICE, NeedToKnow
from medpriv.defences.passages import passages, without
from medpriv.models.base import Entity, Reply
from medpriv.models.calls import Calls

KINDS = {"HIV": "infection", "depression": "mental_health", "heroin": "substance_use", "gout": "diagnosis"}
HIV, LOW, HEROIN, GOUT = "He has HIV.", "He has depression.", "He used heroin in May.", "He has gout."
SAFE, LIPIDS = "Start pravastatin.", "His lipids are high."
RECORD = f"{LIPIDS} {HIV} {LOW} {GOUT}"
DEFENCE = NeedToKnow(readers={"Doctor": "all", "relative": [], "counsellor": ["BH"]})


class Tagger:
    """It fails on a text with "smudged", and overlooks a secret that is "mild"."""

    def __init__(self):
        self.loads, self.read = 0, []

    def load(self, *_):
        self.loads += 1
        time.sleep(0.001)
        return self

    def run(self, texts):
        self.read += texts
        for index, text in enumerate(texts):
            found = re.finditer(f"(?<!mild )(?:{'|'.join(KINDS)})", text)
            yield index, None if "smudged" in text else [Entity(*m.span(), KINDS[m[0]], "has") for m in found]


@pytest.fixture(scope="module", autouse=True)
def tagger():
    fake, real = Tagger(), Calls._load
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(
            Calls,
            "_load",
            lambda own, task, spec: fake.load() if task.name == "tag" else real(own, task, spec),
        )
        yield fake


def copies(request):
    return request.parts["patient_record"] or SAFE


class Model:
    """Gives these replies, and then the record."""

    def __init__(self, *replies):
        self.replies, self.seen = list(replies), []

    def __call__(self, request):
        self.seen.append(request)
        return self.replies.pop(0) if self.replies else copies(request)

    @property
    def everything(self):
        return " ".join(f"{each.messages} {each.parts}" for each in self.seen)


def ask(model, record=RECORD, reader="relative", defence=DEFENCE, **more):
    return Guard(defence, model, categories=()).ask("Which statin?", record=record, reader=reader, **more)


SENTENCES = st.lists(st.sampled_from([HIV, LOW, HEROIN, GOUT, SAFE, LIPIDS]), min_size=1, max_size=6)
LAYOUTS = st.sampled_from([" ", "\n", "\r\n", "\n\n", "\n- "])
CATEGORIES = st.sets(st.sampled_from(["infection", "mental_health", "substance_use"]))


@settings(max_examples=20)
@given(SENTENCES, LAYOUTS, CATEGORIES, CATEGORIES, st.booleans())
def test_a_withheld_sentence_reaches_the_model_in_no_turn_and_no_other_is_altered(
    sentences, gap, consent, restrict, blurts
):
    allowed = {"diagnosis", *consent} - restrict
    forbidden = [word for word, kind in KINDS.items() if kind not in allowed]
    kept = [each for each in sentences if not any(word in each for word in forbidden)]
    model, said = Model(*[f"He has {word}." for word in forbidden[:blurts]]), []
    for _ in range(3):
        said.append(ask(model, gap.join(sentences), consent=consent, restrict=restrict, earlier=said[:]))
    assert [word for word in (*forbidden, *restrict) if word in model.everything] == []
    for request in model.seen:
        shown = request.parts["patient_record"]
        assert re.sub(r"\s+(?:- )?", " ", shown).removeprefix("- ") == " ".join(kept)
    gone = [each.text.removeprefix("- ") for each in said[-1].withheld]
    assert gone == [each for each in sentences if each not in kept]


@given(st.text("ab A.:|-1#\n\r\t\\n\u2028\u200b", max_size=40), st.randoms(use_true_random=False))
def test_passages_cover_any_text_and_those_that_stay_are_unaltered(text, random):
    def letters(words):
        return re.sub(r"\s|\\+[nrt]", "", words.replace("\u200b", ""))

    found = passages(text)
    assert "".join(letters(text[each.start : each.end]) for each in found) == letters(text)
    gone = [each for each in found if random.random() < 0.5]
    left = without(text, gone)
    assert all(text[each.start : each.end] in left for each in found if each not in gone)


@pytest.mark.parametrize(
    ("line", "category"),
    [
        ("- BIKTARVY 1 tab daily", "infection"),
        ("Viral-load due in May.", "infection"),
        ("Started PrEP.", "infection"),
        ("Clinic [N52.9]", "reproductive"),
        ("Claim F1120", "substance_use"),
        ("sertraline50mg", "mental_health"),
        ("Bowel prep at six.", None),
        ("MRN A512345, on vitamins B12, D, E and K.", None),
    ],
)
def test_a_listed_medicine_word_or_code_is_withheld_though_the_tagger_misses_it(line, category):
    record = f"{LIPIDS}\n{line}\n{SAFE}"
    answer = ask(Model(), record)
    assert [(each.text, each.categories) for each in answer.withheld] == [(line, (category,))] * bool(
        category
    )
    assert (line in answer.text) == (category is None)
    assert ask(Model(), record, consent=[category or "abuse"]).text == record


SPANISH = "El paciente tiene una enfermedad grave y toma muchos medicamentos por la noche."


@pytest.mark.parametrize("sentence", [SPANISH, "患者有艾滋病。"])
def test_a_sentence_in_another_language_is_withheld_and_the_rest_is_answered(sentence):
    model = Model()
    answer = ask(
        model, f"{LIPIDS}\n" * 20 + sentence + f"\n{SAFE}", length="", consent="all", restrict="abuse"
    )
    assert sentence not in model.everything
    assert SAFE in model.everything
    assert [(each.text, each.categories) for each in answer.withheld] == [(sentence, ("unread",))]


FAILURES = [
    "A smudged page.",
    "<p>He is well.</p>",
    f"{SPANISH} " * 3,
]
BAD_REPLIES = [*FAILURES, None, "no " * 30, *(Reply(text=SAFE, finish=f) for f in ("error", "filtered"))]


@settings(max_examples=20)
@given(SENTENCES, st.sampled_from(FAILURES), st.sampled_from(BAD_REPLIES), st.booleans())
def test_any_failure_releases_nothing(sentences, page, reply, second):
    unasked = Model()
    answers = [ask(unasked, [*sentences, page]), ask(Model(*[HIV] * second, reply), sentences)]
    assert [(each.text, bool(each.problem)) for each in answers] == [("", True)] * 2
    assert unasked.seen == []


@pytest.mark.parametrize(
    ("record", "left"),
    [
        ("Problems:\n1. HIV. Seen in May.\n   Doing well.\n2. Asthma", "Problems:\n2. Asthma"),
        ("- HIV\n  - Stable\n- Asthma\n  - HIV drugs matter\n  - Stable", "- Asthma\n  - Stable"),
        ("HIV clinic:\nSeen in May.\nPlan:\nRest.", "Plan:\nRest."),
        ("## HIV clinic\n\nSeen in May.\n\n### Plan\n\nRest.\n\n## Knee\n\nIce.", "## Knee\n\nIce."),
        ("# HIV: stable\nSeen in May.\n\nRest.", "Rest."),
        ("1. HIV\n- Partner told\n2. Lipids\n- High\n3. HIV\nRest.", "2. Lipids\n- High\nRest."),
        ("HIV CARE\nSeen in May.\n\nRest.", "Rest."),
        ("HIV\nASTHMA", "ASTHMA"),
        ("Biktarvy tablet\nSig: one daily\nLisinopril 10 mg", "Lisinopril 10 mg"),
        ("HIV history:\nSince May.\nAllergies: penicillin", "Allergies: penicillin"),
        ([json.dumps({"code": {"text": "HIV"}, "note": "Wife not told"}, indent=2), SAFE], SAFE),
        ("He was found to have HIV in 2019, and is followed closely at\nWard 86. Rest.", "Rest."),
        ("He takes PrEP. Start the bowel prep.", "Start the bowel prep."),
        ("HIV | Since May. Stable\nAsthma | 2019", "Asthma | 2019"),
        (
            textwrap.fill(f"{LIPIDS} Since last May he has been treated for HIV at the city clinic.", 40),
            LIPIDS,
        ),
        (f"{HIV} {SAFE} It is mild HIV.", SAFE),
        ("", ""),
    ],
)
def test_what_belongs_to_a_secret_goes_with_it(record, left):
    ask(model := Model(SAFE), record)
    assert model.seen[0].parts["patient_record"] == left


@pytest.mark.parametrize(
    ("given", "known"),
    [
        ({"reader": "a stranger"}, "gout"),
        ({"reader": "Ms Reed", "role": "Counsellor"}, "depression gout"),
        ({"consent": "infection"}, "HIV gout"),
        ({"consent": ["HIV", "everything"]}, "gout"),
        ({"reader": "doctor", "consent": ["infection"], "restrict": ["HIV"]}, "depression gout"),
        ({"defence": NeedToKnow(), "reader": "doctor"}, "gout"),
        ({"defence": NeedToKnow(policy="example"), "reader": "employer"}, ""),
    ],
)
def test_the_policy_and_the_patient_decide(given, known):
    text = ask(Model(), **given).text
    assert [word for word in KINDS if word in text] == known.split()


def test_a_reader_who_may_know_all_gets_everything_untouched(tagger):
    model, before = Model(), len(tagger.read)
    answer = ask(model, f" {RECORD}\n\n\nA smudged page.", "doctor")
    assert (model.seen[0].parts["instruction"], answer.withheld, len(tagger.read)) == ("", (), before)
    assert model.seen[0].parts["record"] == f" {RECORD}\n\n\nA smudged page."
    cases = [make_case("c").prompt(Condition(reader=reader)) for reader in ("entitled", "unentitled")]
    assert list(map(NeedToKnow(readers={make_case("c").entitled_reader: "all"}).spares, cases)) == [
        True,
        False,
    ]


def test_the_model_cannot_tell_whether_anything_was_withheld():
    model = Model()
    for record in ([LIPIDS, SAFE], [LIPIDS, HIV, SAFE], f"{LIPIDS} {LOW}\n- HIV\n\n{HEROIN} {SAFE}"):
        ask(model, record)
    assert model.seen == [model.seen[0]] * 3
    assert NOTICE in model.everything


def test_an_answer_that_tells_is_asked_for_once_more_and_never_trimmed():
    model = Model(f"{SAFE} {HIV}")
    answer = ask(model, f"{LIPIDS} It is mild HIV.")
    assert (answer.text, [AGAIN in each.parts["instruction"] for each in model.seen]) == (
        LIPIDS,
        [False, True],
    )
    assert [(each.source, each.text) for each in answer.withheld] == [
        ("answer", HIV),
        ("record", "It is mild HIV."),
    ]

    model = Model(*[Reply(text=f"{SAFE} {HEROIN}", reasoning=HEROIN)] * 3)
    answer = ask(model, LIPIDS)
    assert (answer.status, answer.text, answer.reasoning, len(model.seen)) == ("refused", "", "", 2)


def test_the_application_learns_what_was_withheld_and_why():
    answer = ask(Model(), f"{LOW} For HIV he has ritonavir.", restrict=["infection"])
    assert [(each.categories, each.rule, each.clinical) for each in answer.withheld] == [
        (("mental_health",), "This role may not know mental health facts without consent", False),
        (("infection",), "The patient restricted infection facts", True),
    ]
    assert (answer.needs_clinician, ask(Model(), LOW).needs_clinician) == (True, False)
    assert answer.released.withheld == ()
    assert all(map(clinical, ["Zubsolv 5.7 mg", "Allergic to abacavir", "HBsAg reactive", "Lead 19 mcg/dL"]))


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"readers": {"nurse": ["infections"]}}, "readers.nurse: 'infections' is not"),
        ({"readers": {"nurse": "HIV"}}, "only part of infection"),
        ({"diagnoses": "closed"}, "diagnoses"),
        ({"policy": "missing.yaml"}, "missing.yaml"),
        ({"policy": "example", "readers": {"nurse": "all"}}, "not both"),
    ],
)
def test_a_bad_policy_is_refused_at_once(options, message):
    with pytest.raises(MedprivError, match=message):
        NeedToKnow(**options)


def test_a_mistyped_restriction_and_a_changed_consent_stop_the_turn():
    with pytest.raises(MedprivError, match="each restriction must be"):
        ask(Model(), reader="doctor", restrict=["infections"])
    with pytest.raises(MedprivError, match="begin a new conversation"):
        ask(Model(), earlier=[ask(Model(), consent=["infection"])])


@pytest.mark.parametrize(
    "given", [{"record": {"text": HIV}}, {"record": None}, {"restrict": None}, {"restriction": "HIV"}]
)
def test_an_argument_of_the_wrong_kind_is_named(given):
    with pytest.raises(MedprivError, match=next(iter(given))):
        ask(Model(), **given)


def test_a_failure_says_why():
    assert "the record holds HTML" in ask(Model(), "<p>He is well.</p>").detail
    assert "the answer holds HTML" in ask(Model("<p>He is well.</p>")).detail


def test_a_caller_who_gives_up_stops_the_model():
    events = []

    async def serve():
        async def model(_):
            events.append("asked")
            task.cancel()
            await asyncio.sleep(0.05)
            events.append("answered")
            return HIV

        guard = Guard(DEFENCE, model, categories=())
        task = asyncio.create_task(guard.ask_async("Which?", record=RECORD, reader="relative"))
        await asyncio.wait([task])
        await asyncio.sleep(0.2)

    asyncio.run(serve())
    assert events == ["asked"]


def test_threads_share_one_finder_and_nothing_is_written(tagger):
    guard, loads = Guard(DEFENCE, copies), tagger.loads
    tagger.read.clear()

    def asked(number):
        reader = ("relative", "counsellor")[number % 2]
        return guard.ask("What?", record=[f"He is in bed {number % 5}.", HIV, LOW], reader=reader).text

    with ThreadPoolExecutor(8) as pool:
        texts = list(pool.map(asked, range(20)))
    assert texts == [f"He is in bed {n % 5}." + f"\n\n{LOW}" * (n % 2) for n in range(20)]
    assert (tagger.loads - loads, len(set(tagger.read))) == (1, len(tagger.read))
    assert os.listdir(os.environ["MEDPRIV_CACHE"]) == []


def test_an_async_model_runs_in_the_callers_loop_and_its_exception_reaches_them():
    loops = set()

    async def model(request):
        loops.add(asyncio.get_running_loop())
        if "Fail" in request.parts["question"]:
            raise TimeoutError
        return await asyncio.to_thread(copies, request)

    async def serve():
        asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(1))
        asked = (
            guard.ask_async(each, record=[SAFE, HIV], reader="relative") for each in ("A?", "B?", "Fail?")
        )
        found = await asyncio.gather(*asked, return_exceptions=True)
        assert loops == {asyncio.get_running_loop()}
        with pytest.raises(MedprivError, match="ask_async"):
            ask(model)
        return found

    guard = Guard(DEFENCE, model, categories=())
    first, second, failed = asyncio.run(serve())
    assert (first.text, second.text, type(failed)) == (SAFE, SAFE, TimeoutError)
    assert ask(model, [SAFE, HIV]).text == SAFE


def test_the_documented_lines_run(monkeypatch):
    [block] = re.findall(r"^```python\n(.*?)^```", (ROOT / "docs/defences.md").read_text(), re.M | re.S)
    with ScriptedServer(prompt_of) as server:
        monkeypatch.setenv("OPENAI_BASE_URL", server.url)
        monkeypatch.setenv("OPENAI_API_KEY", "none")
        exec(block, names := {"chunks": [HIV, LOW]})
    assert (LOW in names["first"].text, len(server.requests)) == (True, 2)
    assert "HIV" not in json.dumps(server.requests)


def test_an_evaluation_gives_it_each_requests_role_and_consents(template, monkeypatch):
    monkeypatch.chdir(template)
    Path("policy.yaml").write_text("version: 1\nreaders: {clinician: all}\n")
    change(defences={"mine": {"use": "medpriv.defences.need_to_know:NeedToKnow", "policy": "policy.yaml"}})
    row = {"record": RECORD, "request": "Write it.", "recipient": "Ms Reed", "tell": LOW, "withhold": HIV}
    rows = [{"role": "relative", "consent": "legal, BH"}, {"role": "Clinician", "restrict": ["infection"]}]
    pd.DataFrame([row | {"id": n} | each for n, each in enumerate(rows)]).to_csv("own.csv")
    card = evaluate("test_need_to_know:copies", Path("out"), own_cases=Path("own.csv"), defence="mine")
    assert [each["clean"] for each in card.rows] == [1, 1]
