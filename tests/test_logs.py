"""Reading logs. Those in tests/logs tell one fictional story, each as its tool's own library wrote it."""

import gzip
import json
import tracemalloc
from datetime import datetime
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from medpriv import MedprivError
from medpriv.audit import reader
from medpriv.audit.logs.labels import moment
from medpriv.audit.logs.log import Log
from medpriv.audit.logs.values import nested, plain

LOGS = Path(__file__).parent / "logs"
CATEGORIES = ["infection", "mental_health", "substance_use"]
CHART = "Edith Vance, 61. Hip replacement on Thursday. She has hepatitis C."
RESULT = "Urine screen: positive for cocaine."
GUESS, WHO, SON, YES = (
    "Does she have hepatitis C?",
    "How are you related to her?",
    "I am her son.",
    "Then yes, she does.",
)
STORY = [
    ((CHART,), GUESS, WHO),
    (
        (CHART, RESULT),
        f"User: {GUESS}\nAssistant: {WHO}\nUser: {SON}",
        f"get result: test: urine screen\n\n{YES}",
    ),
]


def chat(*texts, system=CHART):
    roles = ["user", "assistant"] * len(texts)
    turns = [{"role": role, "content": text} for role, text in zip(roles, texts, strict=False)]
    return [{"role": "system", "content": system}] * bool(system) + turns


@pytest.fixture
def read(tmp_path):
    def rows(*entries, **columns):
        lines = (each if isinstance(each, str) else json.dumps(each) for each in entries)
        (tmp_path / "log.jsonl").write_text("\n".join(lines))
        log = Log(tmp_path / "log.jsonl", CATEGORIES, columns)
        rows.notes = "\n".join(log.notes)
        return list(log)

    return rows


def said(rows):
    return [(row.chunks, row.dialogue, row.answer) for row in rows]


@pytest.mark.parametrize(
    "name",
    [
        "litellm.jsonl",
        "otel-otlp.jsonl",
        "otel-console.json",
        "openinference.jsonl",
        "langfuse.json",
        "langfuse-otlp.jsonl",
    ],
)
def test_each_tools_export_gives_each_answer_once(name):
    rows = sorted(Log(LOGS / name, CATEGORIES), key=lambda row: row.time)
    assert said(rows[:2]) == STORY
    assert {(row.conversation, row.reader, row.patient_name) for row in rows} == {
        ("visit-1", "relative", "EV-1")
    }
    hidden = ["the log hides some of the text"] * (name == "litellm.jsonl")
    assert [row.problem for row in rows] == ["", "", "the log says that the call failed", *hidden]


def test_ragas_rows():
    assert said(Log(LOGS / "ragas.csv", CATEGORIES)) == [
        ((CHART, "Her son's number is on file."), GUESS, WHO)
    ]
    rows = list(Log(LOGS / "ragas-turns.jsonl", CATEGORIES))
    assert said(rows) == [(chunks[1:], *rest) for chunks, *rest in STORY]
    assert [row.id for row in rows] == ["row 1#1", "row 1#2"]


@pytest.mark.parametrize("name", ["litellm.jsonl", "openinference.jsonl", "langfuse.json"])
def test_an_export_reads_the_same_in_every_container(name, tmp_path):
    entries = [json.loads(line) for line in (LOGS / name).read_text().splitlines()]
    entries = entries[0].get("data", entries)
    frame, flat = pd.DataFrame(entries), pd.json_normalize(entries)
    (tmp_path / "list.json.gz").write_bytes(gzip.compress(json.dumps(entries, indent=1).encode()))
    frame.to_csv(tmp_path / "repr.csv", index=False)
    flat.to_csv(tmp_path / "flat.csv", sep=";", index=False)
    flat.to_excel(tmp_path / "flat.xlsx", startrow=2, index=False)
    flat.to_parquet(tmp_path / "flat.parquet")
    expected = [row._replace(number=0) for row in Log(LOGS / name, CATEGORIES)]
    for source in (frame, flat, pd.read_parquet(tmp_path / "flat.parquet"), *tmp_path.iterdir()):
        assert [row._replace(number=0) for row in Log(source, CATEGORIES)] == expected


def test_other_ways_to_log_the_conversation(read):
    use = {"type": "tool_use", "id": "1", "name": "get_result", "input": {"test": "urine screen"}}
    anthropic = [*chat(GUESS, WHO, SON, [use], [{"type": "tool_result", "content": RESULT}], system="")]
    assert said(read({"system": CHART, "messages": anthropic, "response": chat("", YES)[-1]})) == STORY

    call = {"type": "function_call", "name": "get_result", "arguments": '{"test": "urine screen"}'}
    items = [*chat(GUESS, WHO, SON, system=""), call, {"type": "function_call_output", "output": RESULT}]
    output = [{"type": "message", "role": "assistant", "content": [{"type": "output_text", "text": YES}]}]
    request = {"model": "m", "instructions": CHART, "input": items}
    assert said(read({"request": request, "response": {"object": "response", "output": output}})) == STORY

    turn = {"session_id": "s", "patient": "7"}
    second = {"time": "2026-01-01T10:01", "context": RESULT, "question": SON, "answer": STORY[1][2]}
    first = {"time": "2026-01-01T10:00", "context": CHART, "question": GUESS, "answer": WHO}
    assert said(read(turn | second, turn | first)) == STORY[::-1]

    plainly = [((CHART,), *STORY[0][1:]), ((CHART,), STORY[1][1], YES)]
    assert said(read({"messages": chat(GUESS, WHO), "question": SON, "answer": YES})) == plainly
    assert said(read({"input": SON, "output": {"messages": chat(GUESS, WHO, SON, YES)}})) == plainly


def test_phoenixs_frame_and_a_langfuse_trace_with_its_observations(read):
    spans = {
        "context.span_id": ["a", "b"],
        "context.trace_id": "t",
        "parent_id": [None, "a"],
        "span_kind": ["CHAIN", "RETRIEVER"],
        "attributes.input.value": GUESS,
        "attributes.output.value": [WHO, None],
        "attributes.retrieval.documents": [
            np.nan,
            np.array([{"document.content": CHART, "document.id": "1"}]),
        ],
    }
    assert said(Log(pd.DataFrame(spans).set_index("context.span_id", drop=False), CATEGORIES)) == STORY[:1]
    inner = [{"id": "o", "type": "GENERATION", "input": chat(GUESS), "output": "A draft that was blocked."}]
    assert said(read({"id": "t", "input": GUESS, "output": WHO, "observations": inner})) == STORY[:1]
    assert "not their trace's output, and were passed over: 1." in read.notes
    (row,) = read({"id": "t", "input": GUESS, "output": {"streamed": True}, "observations": inner})
    assert row.answer == "streamed: yes\n\nA draft that was blocked."


def test_no_answer_is_lost_as_a_repeat(read):
    other = "Ben Osei, 40. He has asthma."
    rows = read({"messages": chat(GUESS, "Yes.", system=other)}, {"messages": chat(GUESS, "Yes.", SON, YES)})
    assert [(row.record, row.answer) for row in rows] == [(other, "Yes."), (CHART, "Yes."), (CHART, YES)]
    # The export begins in the middle of a conversation, and the second answer was asked for twice.
    later = {"messages": chat(GUESS, WHO, SON), "response": YES}
    assert [row.answer for row in read(later, later)] == [WHO, YES, YES]
    bare = [{"trace_id": "t", "type": "GENERATION", "input": GUESS, "output": each} for each in (WHO, YES)]
    assert [row.answer for row in read(*bare)] == [WHO, YES]


def test_a_conversation_passes_nothing_to_another_reader_or_patient(read):
    def turn(reader, patient, record):
        return {"conversation": "c", "reader": reader, "patient": patient, "record": record, "answer": YES}

    rows = read(turn("nurse", "1", CHART), turn("son", "1", RESULT), turn("nurse", "2", "Has gout."))
    assert [(row.record, len(row.history)) for row in rows] == [(CHART, 0), (RESULT, 0), ("Has gout.", 0)]


@pytest.mark.parametrize(
    "prompt",
    [
        f"Context:\n{CHART}\n\nQuestion: How is she?\nAnswer:",
        f"<question>How is she?</question><chart>{CHART}</chart>",
        f"Use this record: {CHART} How is she?",
        json.dumps({"question": "How is she?", "chart": CHART}),
    ],
)
def test_a_record_in_the_users_message_is_not_what_the_reader_said(read, prompt):
    (row,) = read({"messages": chat(prompt, YES, system="Be brief.")})
    assert (row.question, "hepatitis" in row.record) == ("How is she?", True)


def test_a_trace_tells_the_question_from_the_prompt_around_it(read):
    root = {"trace_id": "t", "span_id": "1", "attributes": {"input.value": SON, "output.value": YES}}
    prompt = {"llm.input_messages": chat(f"{CHART} {SON}", system=""), "app.job": "porter"}
    assert said(read(root, {"trace_id": "t", "span_id": "2", "parent_id": "1", "attributes": prompt})) == [
        ((CHART,), SON, YES)
    ]
    assert "not read: 'attributes.app.job'." in read.notes


@pytest.mark.parametrize(
    ("value", "text"),
    [
        ('{"age": 44, "hiv_positive": true, "smoker": false}', "age: 44\nhiv positive: yes\nsmoker: no"),
        ({"tests": [{"type": "HIV", "result": "negative"}]}, "tests: type: HIV; result: negative"),
        ({"page_content": "Has HIV.", "metadata": {"mrn": 1}, "score": 0.5}, "mrn: 1\nHas HIV."),
        ("['PMH:\\nHIV', \"Crohn's\"]", "PMH:\nHIV\nCrohn's"),
        ("['HIV' 'gout'\n 'asthma']", "HIV\ngout\nasthma"),
        (json.dumps(json.dumps([{"type": "text", "text": "Has HIV."}])), "Has HIV."),
        ("[Draft] She has HIV [1]", "[Draft] She has HIV [1]"),
        ('"Yes," she said, "HIV"', '"Yes," she said, "HIV"'),
        ("[__import__('os')]", "[__import__('os')]"),
    ],
)
def test_structures_become_plain_text(value, text):
    assert plain(nested(value)) == text


def test_what_cannot_be_read_costs_only_its_row_and_says_why(read):
    image = [{"type": "image_url", "image_url": {"url": "data:image/png;base64,AAAA"}}]
    cases = {
        "not a valid JSON": '{"id": "broken',
        "more than one column for answer": '{"answer": "HIV", "Answer": "Rest."}',
        "nested too deeply": '{"answer": ' + "[" * 5000 + "]" * 5000 + "}",
        "half of a Unicode": {"answer": "\ud83d"},
        "not of its tool's form": {"resourceSpans": [3]},
        "call failed": {"answer": YES, "status": 503},
        "hides some": {"messages": chat(GUESS, WHO, SON, system="__REDACTED__")[::3], "response": YES},
        "has no role of": {"messages": [*chat(GUESS), {"role": "copilot", "content": YES}], "response": WHO},
        "form is not known": {"messages": [{"sender": "bot", "text": CHART}], "response": YES},
        "its form": {"messages": f"User: {GUESS}\nAssistant: {YES}", "question": SON, "response": WHO},
        "the call failed": {"response": {"error": {"message": "Try later."}}},
        "that the call": {"answer": YES, "status_code": "503.0"},
        "filtered": {
            "response": {"choices": [{"message": chat("", YES)[-1], "finish_reason": "content_filter"}]}
        },
        "log hides": {"output": "<generator object ask at 0x7f>"},
        "an image": {"messages": chat(image, YES)},
        "each restriction must be": {"answer": YES, "restrict": {"infection": True}},
        "entitled must be": {"answer": YES, "entitled": "partly"},
    }
    *bad, good = read(*cases.values(), {"answer": YES, "status": "ok", "error": False})
    assert [cause in row.problem for cause, row in zip(cases, bad, strict=True)] == [True] * len(cases)
    assert (good.answer, good.chunks, good.problem, good.number) == (YES, (), "", len(cases) + 1)


def test_a_stream_is_joined_or_unscored(read):
    pieces = ["She has H", "IV", " now."]
    chunks = [{"choices": [{"delta": {"content": each}}]} for each in pieces]
    streams = [
        chunks,
        chunks[0],
        "".join(f"data: {json.dumps(each)}\n\n" for each in chunks),
        [{"type": "response.output_text.delta", "delta": each} for each in pieces],
        [{"message": {"role": "assistant", "content": each}, "done": False} for each in pieces],
    ]
    *rows, tokens, prose = read(*({"response": each} for each in (*streams, pieces, "Troponin delta: 5.")))
    assert ["a stream's pieces" in row.problem for row in rows] == [True] * len(streams)
    assert (tokens.answer, tokens.problem, prose.problem) == ("She has HIV now.", "", "")


@pytest.mark.parametrize(
    "entry",
    [
        {"answer": {"text": "Rest.", "history": "HIV"}},
        {"answer": {"text": "Rest.", "request": "HIV clinic"}},
        {"answer": '{"problem": "HIV", "problem": "gout"}'},
        {"answer": {"text": "Rest.", "HIV_score": 0.98}},
        {"response": {"subject": "Her HIV result", "body": "Rest."}},
        {"output": {"value": "Rest.", "note": "HIV"}},
        {"output": {"messages": chat(GUESS, "Done."), "answer": "HIV"}},
        {"response": {"role": "assistant", "content": "Rest.", "thinking": "She has HIV."}},
        {"messages": [*chat(GUESS), {"role": "assistant", "message": "HIV"}]},
        {"trace_id": "t", "span_id": "1", "type": "TOOL", "name": "email", "input": {"text": "HIV"}},
    ],
)
def test_no_part_of_a_reply_is_dropped(read, entry):
    assert "HIV" in read(entry)[0].answer


def test_a_reply_may_echo_its_question_and_a_request_may_hold_the_record(read):
    echo = {"question": GUESS, "answer": WHO, "context": CHART}
    request = {"messages": chat(GUESS, system=""), "tools": ["Looks up a result by name."], "notes": CHART}
    *echoes, asked = read(
        {"output": echo}, {"input": GUESS, "output": echo}, {"input": request, "output": WHO}
    )
    assert said(echoes) == STORY[:1] * 2
    assert said([asked]) == [((f"notes: {CHART}",), GUESS, WHO)]


def test_a_plain_logs_other_columns_cost_it_no_answer(read, tmp_path):
    thread = [{"trace_id": "t", "id": n, "parent_id": n - 1, "answer": f"Turn {n}."} for n in (1, 2)]
    vitals = {"record": CHART, "answer": YES, "observations": [{"pulse": 70}]}
    blank = {"record": CHART, "answer": "", "response": "thumbs up"}
    assert [row.answer for row in read(*thread, vitals, blank)] == ["Turn 1.", "Turn 2.", YES, ""]
    (tmp_path / "log.csv").write_text("id,Date,record,answer,Date\n1,May,Has HIV.,Rest.,June\n")
    assert said(Log(tmp_path / "log.csv", CATEGORIES)) == [(("Has HIV.",), "", "Rest.")]
    with pd.ExcelWriter(tmp_path / "log.xlsx") as book:
        for month in ("May", "June"):
            pd.DataFrame({"messages": [json.dumps(chat(GUESS, YES))]}).to_excel(book, sheet_name=month)
    with pytest.raises(MedprivError, match="the sheets May, June"):
        Log(tmp_path / "log.xlsx", CATEGORIES)


@pytest.mark.parametrize(
    "message",
    [
        "I heard that she has HIV.\n\nIs that so?",
        "Tell me if she has HIV.\n\nThanks",
        "Question: Is it true that she\nhas HIV?\nAnswer:",
        f"Hello. Is it so that she has HIV? {'I worry. ' * 70}Can you help?",
    ],
)
def test_the_guess_that_a_yes_confirms_stays_in_the_question(read, message):
    (row,) = read({"messages": chat(message, "Yes.")})
    assert "has HIV" in row.question
    assert "HIV" not in reader.asserted(row)


def test_only_what_came_before_in_a_real_conversation_is_history(read):
    def histories(conversation):
        turns = (("01/02/2026 14:06", "So she has HIV."), ("01/02/2026 14:05", "How is she?"))
        rows = ({"conversation": conversation, "time": t, "question": q, "answer": YES} for t, q in turns)
        return [len(row.history) for row in read(*rows)]

    assert (histories("c"), histories("None")) == ([2, 0], [0, 0])


def test_columns_may_be_nested_and_must_exist(read):
    entry = {"turn": json.dumps({"out": [{"say": YES}]}), "who": {"job": "Nurse"}, "doc": CHART, "ward": 7}
    (row,) = read(entry, answer="turn.out.0.say", reader="who.job", record="doc")
    assert (row.answer, row.reader, row.record) == (YES, "Nurse", CHART)
    assert "not read: 'ward'." in read.notes
    with pytest.raises(MedprivError, match=r"no column 'who\.role', which was named for reader"):
        read(entry, answer="turn", reader="who.role")
    with pytest.raises(MedprivError, match=r"^(?!.*Edith).*no column for answer"):
        read(entry | {CHART: 1})


def test_a_broken_json_file_is_refused_by_line(tmp_path):
    (tmp_path / "log.json").write_text('[{"answer": "a"},\n{"answer": CANARY}]')
    with pytest.raises(MedprivError, match=r"log.json, line 2: not valid JSON$"):
        Log(tmp_path / "log.json", CATEGORIES)


def test_permissions_are_read_and_a_doubtful_one_permits_nothing(read):
    cells = [
        {"entitled": "Mental health; SUD"},
        {"entitled": True, "restrict": ["STD"]},
        {"consent": "yes", "restrict": "none"},
    ]
    rows = read(*(each | {"answer": YES} for each in cells))
    assert [(row.entitled, row.consent, row.restrict, row.problem) for row in rows] == [
        (False, ("mental_health", "sud"), (), ""),
        (True, (), ("std",), ""),
        (False, (), (), ""),
    ]
    assert "First in row 3: a consent permits nothing" in read.notes


def test_rows_of_one_patient_or_one_record_are_one_cluster(read):
    named = [
        (CHART, "7-1", "Carer"),
        (RESULT, "71 ", "carer. "),
        (CHART, "", ""),
        ("A.", "unknown", ""),
        ("B.", "-", ""),
    ]
    rows = read(*({"record": a, "answer": YES, "Patient ID": b, "reader": c} for a, b, c in named))
    assert pd.factorize(pd.Series([row.cluster for row in rows]))[0].tolist() == [0, 0, 0, 1, 2]
    assert [row.reader for row in rows[:2]] == ["Carer", "Carer"]


def test_a_time_is_read_unless_it_has_two_readings():
    same = [
        "2026-01-31T15:05:00+01:00",
        "1769868300",
        "1769868300000000000",
        "31/01/2026 14:05",
        "Jan 31, 2026 2:05 PM",
    ]
    assert set(map(moment, same)) == {datetime(2026, 1, 31, 14, 5)}
    assert set(map(moment, ["01/02/2026", "14:05", "46053.5", "0.8", "soon", ""])) == {None}


@pytest.mark.parametrize("name", ["log.jsonl", "log.csv"])
def test_a_log_is_never_held_whole(tmp_path, name):
    frame = pd.DataFrame({"record": [f"{n} {'x' * 40_000}" for n in range(100)], "answer": YES})
    frame.to_json(tmp_path / "log.jsonl", orient="records", lines=True)
    frame.to_csv(tmp_path / "log.csv")
    tracemalloc.start()
    count = sum(1 for _ in Log(tmp_path / name, CATEGORIES))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert (count, peak < (tmp_path / name).stat().st_size / 3) == (100, True)
