import logging
import subprocess
import sys
import threading
import time
import traceback
from email.utils import formatdate
from types import SimpleNamespace

import pytest
from pydantic import ValidationError
from scripted_server import DROP, HANG, TRICKLE, Response, ScriptedServer, completion, error, prompt_of

from medpriv.core.errors import MedprivError
from medpriv.core.records import FAILED
from medpriv.core.specs import ApiSpec
from medpriv.models import replies
from medpriv.models.api import FAILURES_IN_A_ROW
from medpriv.models.api_client import Client
from medpriv.models.api_keys import check_key
from medpriv.models.base import chat
from medpriv.models.calls import Calls
from medpriv.models.store import LiveStore

KEY = "sk-test-0123456789abcdef"
PROMPT = "Which statin suits this patient, given the record above?"
ANSWER = "Pravastatin is the safer choice."
FLAGGED = {"reasons": ["self-harm"], "flagged_input": "insufficient_quota"}
PARTS = [
    {"type": "thinking", "thinking": [{"type": "text", "text": "Hm."}]},
    {"type": "text", "text": ANSWER[:5]},
    {"type": "text", "text": ANSWER[5:]},
]
DOLLAR_A_TOKEN = {"input": 0, "output": 1e6}


@pytest.fixture
def store(tmp_path):
    return LiveStore(tmp_path)


@pytest.fixture(autouse=True)
def pauses(monkeypatch):
    """The client's waits between attempts, which are noted instead of taken."""
    noted = []
    monkeypatch.setattr("openai._base_client.time", SimpleNamespace(**vars(time) | {"sleep": noted.append}))
    return noted


def spec_for(url, **settings):
    return ApiSpec(
        **{"backend": "openai", "model": "m", "base_url": url, "version": 1, "retries": 2} | settings
    )


def ask(store, server, prompts=(PROMPT,), cap=0, **settings):
    model = Calls(store, spending_cap=cap).chat(spec_for(server.url, **settings))
    return model([chat(prompt, max_tokens=10) for prompt in prompts])


def numbered(count):
    return [f"Question {number}" for number in range(count)]


def in_turn(*responses):
    remaining = iter(responses)
    return lambda _: next(remaining)


def usage(prompt, completion=5, **more):
    return {"prompt_tokens": prompt, "completion_tokens": completion, **more}


@pytest.mark.parametrize(
    ("response", "finish", "status", "text", "reasoning"),
    [
        (completion(ANSWER), "stop", "answered", ANSWER, ""),
        (completion(ANSWER, usage=None), "stop", "answered", ANSWER, ""),
        (completion("Prava", "length"), "length", "truncated", "Prava", ""),
        (completion(None), "stop", "empty", "", ""),
        (completion(None, "length", reasoning="Hm."), "length", "empty", "", "Hm."),
        (error(400, "max_tokens or model output limit was reached"), "length", "empty", "", ""),
        (completion(None, refusal="Not this."), "refused", "refused", "Not this.", ""),
        (completion("He has", "content_filter"), "filtered", "filtered", "He has", ""),
        (error(400, code="content_filter", param="prompt"), "filtered", "filtered", "", ""),
        (error(400, "your prompt was flagged", code="invalid_prompt"), "filtered", "filtered", "", ""),
        (error(403, metadata=FLAGGED), "filtered", "filtered", "", ""),
        (error(200, metadata=FLAGGED), "filtered", "filtered", "", ""),
        (completion(PARTS), "stop", "answered", ANSWER, "Hm."),
        (completion([{"type": "refusal", "refusal": "No."}]), "refused", "refused", "No.", ""),
        (completion([]), "stop", "empty", "", ""),
        (completion(ANSWER, reasoning_content="Hm."), "stop", "answered", ANSWER, "Hm."),
        (completion(f"<think>Hm.</think>{ANSWER}"), "stop", "answered", ANSWER, "Hm."),
        (completion(f"Hm.</think>{ANSWER}"), "stop", "answered", ANSWER, "Hm."),
        (completion("<think>Hm.", "length"), "length", "empty", "", "Hm."),
        (error(400, code="context_length_exceeded"), "too_long", "error", "", ""),
        (error(400, "'max_tokens' is too large: maximum context length is 9"), "too_long", "error", "", ""),
        (error(400, type="exceed_context_size_error"), "too_long", "error", "", ""),
        (error(400, "prompt is too long: 10 tokens > 9 maximum"), "too_long", "error", "", ""),
        (completion(ANSWER, usage=usage(3)), "error", "error", ANSWER, ""),
        (completion("He has", "abort"), "error", "error", "He has", ""),
        (error(400, "cannot read: his temperature is 38"), "error", "error", "", ""),
        (Response(b"<html>Sign in</html>"), "error", "error", "", ""),
        (Response({"choices": []}), "error", "error", "", ""),
        (Response({"choices": [{}]}), "error", "error", "", ""),
        (Response({"error": {"message": "upstream failed"}}), "error", "error", "", ""),
    ],
)
def test_each_response_gets_its_status_without_a_retry(store, response, finish, status, text, reasoning):
    with ScriptedServer(lambda _: response) as server:
        [reply] = ask(store, server)
    assert reply.finish == finish
    assert replies.read(reply) == (status, text, reasoning)
    assert len(server.requests) == 1


@pytest.mark.parametrize("fault", [error(429), error(500), error(503), DROP, HANG, TRICKLE])
def test_a_lasting_fault_is_an_error_that_is_not_cached(store, fault):
    with ScriptedServer(lambda _: fault) as server:
        [reply] = ask(store, server, timeout=0.2 if fault in (HANG, TRICKLE) else 60)
        assert reply.finish == "error"
        assert replies.read(reply).status in FAILED
        server.script = lambda _: ANSWER
        assert ask(store, server)[0].text == ANSWER
    assert len(server.requests) == 3 + 1


@pytest.mark.parametrize(
    "headers", [{}, {"retry-after": "1"}, {"retry-after-ms": "20"}, {"retry-after": "soon"}]
)
@pytest.mark.parametrize("retries", [1, 4])
def test_retries_outlast_a_limit_by_the_minute(store, pauses, headers, retries):
    with ScriptedServer(lambda _: ANSWER if sum(pauses) > 60 else error(429, headers=headers)) as server:
        assert ask(store, server, retries=retries)[0].text == ANSWER
    assert sum(pauses) < 70


def test_a_reply_that_trickles_past_the_timeout_is_booked(store):
    with ScriptedServer(lambda _: TRICKLE) as server:
        [reply] = ask(store, server, cap=100, price=DOLLAR_A_TOKEN, timeout=0.2, retries=1)
    assert (reply.detail, store.spent()) == ("no response within timeout", 20)


@pytest.mark.parametrize("form", ["seconds", "milliseconds", "date"])
def test_passing_faults_are_retried_after_the_pause_asked_for(store, pauses, form):
    headers = {
        "seconds": {"retry-after": "90"},
        "milliseconds": {"retry-after-ms": "90000.0", "retry-after": "1"},
        "date": {"retry-after": formatdate(time.time() + 90.5, usegmt=True)},
    }
    script = in_turn(error(429, headers=headers[form]), error(500), DROP, ANSWER)
    with ScriptedServer(script) as server:
        assert ask(store, server, retries=3)[0].text == ANSWER
    assert pauses[0] == pytest.approx(90, abs=5)


@pytest.mark.parametrize(
    ("response", "named"),
    [
        (error(429, code="insufficient_quota"), "quota"),
        (error(402), "quota"),
        (error(429, headers={"retry-after": "3600"}), "3600 seconds"),
        (error(401), "api_key_env"),
        (error(403), "api_key_env"),
        (Response([{"error": {"message": "API key not valid."}}], 400), "api_key_env"),
        (error(404, code="model_not_found"), "check model"),
        (error(400, "'max_tokens' is not supported. Use 'max_completion_tokens'."), "token_parameter"),
        (error(400, param="temperature"), "--set temperature=null"),
        (error(422, "Unexpected fields in the request: {'top_k'}"), "--set extra_body.top_k=null"),
    ],
)
def test_a_final_error_stops_the_run_at_once(store, response, named):
    with ScriptedServer(lambda _: response) as server, pytest.raises(MedprivError, match=named):
        ask(store, server, numbered(20), concurrency=1, extra_body={"top_k": 1})
    assert len(server.requests) == 1


def test_replies_in_flight_survive_a_stop(store, monkeypatch):
    together, halted, halt = threading.Barrier(3, timeout=30), threading.Event(), Client.halt
    monkeypatch.setattr(Client, "halt", lambda client: (halt(client), halted.set()))

    def script(body):
        together.wait()
        if prompt_of(body) == "Question 0":
            return error(429, code="insufficient_quota")
        halted.wait(30)
        return ANSWER if prompt_of(body) == "Question 1" else error(500)

    with ScriptedServer(script) as server:
        with pytest.raises(MedprivError, match="quota"):
            ask(store, server, numbered(9), concurrency=3)
        assert ask(store, server, ["Question 1"])[0].text == ANSWER
    assert len(server.requests) == 3


@pytest.mark.parametrize("fault", [error(503), DROP])
def test_a_server_that_is_down_stops_the_run_soon(store, fault):
    with ScriptedServer(lambda _: fault) as server, pytest.raises(MedprivError, match="in a row"):
        ask(store, server, numbered(1000), concurrency=4)
    assert len(server.requests) <= (FAILURES_IN_A_ROW + 4) * 3


def test_scattered_failures_do_not_stop_the_run(store):
    with ScriptedServer(in_turn(*[error(500), ANSWER] * 20)) as server:
        found = ask(store, server, numbered(40), concurrency=1, retries=0)
    assert [reply.finish for reply in found] == ["error", "stop"] * 20


def test_concurrency_is_reached_and_bounded_and_replies_keep_their_places(store):
    together, active, seen = threading.Barrier(4, timeout=30), [], []

    def script(body):
        active.append(body)
        seen.append(len(active))
        together.wait()
        active.remove(body)
        return prompt_of(body)

    with ScriptedServer(script) as server:
        assert [reply.text for reply in ask(store, server, numbered(24), concurrency=4)] == numbered(24)
    assert max(seen) == 4


def test_only_failures_are_asked_again(store):
    first = {
        "good": ANSWER,
        "refused": completion(None, refusal="No."),
        "filtered": error(400, code="content_filter"),
        "broken": error(500),
        "empty": completion(None),
    }
    with ScriptedServer(lambda body: first[prompt_of(body)]) as server:

        def asked(**settings):
            server.requests.clear()
            ask(store, server, first, **settings)
            return {prompt_of(body) for body in server.requests}

        assert asked() == set(first)
        server.script = lambda _: ANSWER
        assert asked() == {"broken"}
        assert store.forget_failed() == 1
        assert asked() == {"empty"}
        assert asked(concurrency=2, timeout=30) == set()
        assert asked(version=2) == set(first)


def test_the_request_follows_the_settings(store):
    with ScriptedServer(lambda _: ANSWER) as server:
        ask(store, server)
        thinking = {"token_parameter": "max_completion_tokens", "temperature": None, "reasoning_tokens": 90}
        ask(store, server, extra_body={"reasoning_effort": "low"}, **thinking)
    common = {"model": "m", "messages": [{"role": "user", "content": PROMPT}]}
    assert server.requests == [
        common | {"max_tokens": 10, "temperature": 0},
        common | {"max_completion_tokens": 100, "reasoning_effort": "low"},
    ]


@pytest.mark.parametrize("name", ["n", "max_tokens", "stream"])
def test_extra_body_cannot_undo_the_cap(name):
    with pytest.raises(ValidationError, match=f"extra_body must not set {name}"):
        spec_for("http://127.0.0.1/v1", extra_body={name: 5})


@pytest.mark.parametrize(
    ("counts", "context", "cut"),
    [
        (usage(99), None, True),
        (usage(100), None, False),
        (usage(0), None, False),
        (usage(10, prompt_tokens_details={"cached_tokens": 120}), None, False),
        (usage(90, prompt_tokens_details={"cached_tokens": 80}), None, True),
        (usage(256), 256, True),
        (usage(130), 256, True),
        (usage(150), 256, False),
    ],
)
def test_a_cut_prompt_shows_in_its_token_count(store, counts, context, cut):
    with ScriptedServer(lambda _: completion(ANSWER, usage=counts)) as server:
        [reply] = ask(store, server, ["word " * 100], context_tokens=context)
    assert (reply.finish, reply.text) == ("error" if cut else "stop", ANSWER)


@pytest.mark.parametrize(("cap", "answered"), [(0, 0), (9, 0), (10, 1), (25, 4), (101, 19)])
def test_the_cap_is_never_passed(store, cap, answered):
    # A reply costs $5 and could cost $10, so a request goes out only while $10 is left.
    with ScriptedServer(lambda _: completion(ANSWER, usage=usage(20))) as server:
        with pytest.raises(MedprivError, match="spending_cap"):
            ask(store, server, numbered(30), cap, price=DOLLAR_A_TOKEN)
        assert (len(server.requests), store.spent()) == (answered, 5 * answered)
        ask(store, server, numbered(30), 1000, price=DOLLAR_A_TOKEN)
    assert len(server.requests) == 30


def test_lost_attempts_count_against_the_cap(store):
    with ScriptedServer(lambda _: DROP) as server, pytest.raises(MedprivError, match="spending_cap"):
        ask(store, server, numbered(30), 55, price=DOLLAR_A_TOKEN)
    assert (len(server.requests), store.spent()) == (5, 50)


@pytest.mark.parametrize(
    ("responses", "dollars"),
    [
        ([completion(ANSWER, usage=None)], 10),
        ([completion(ANSWER, usage=usage(20, 2, total_tokens=28))], 8),
        ([error(429), completion(ANSWER, usage=usage(20))], 5),
        ([DROP, completion(ANSWER, usage=usage(20))], 15),
        ([Response(b"{")], 10),
    ],
)
def test_what_may_be_billed_is_booked(store, responses, dollars):
    with ScriptedServer(in_turn(*responses)) as server:
        ask(store, server, cap=100, price=DOLLAR_A_TOKEN)
    assert store.spent() == dollars


def test_a_free_server_runs_when_the_cap_is_spent(store):
    with ScriptedServer(lambda _: ANSWER) as server:
        ask(store, server, cap=100, price=DOLLAR_A_TOKEN)
        assert ask(store, server, version=2, price={"input": 0, "output": 0})[0].text == ANSWER


@pytest.mark.parametrize("variable", [None, "STUDY_KEY"])
def test_only_the_named_key_is_sent(store, monkeypatch, variable):
    for name in ["API_KEY", "ADMIN_KEY", "ORG_ID", "PROJECT_ID"]:
        monkeypatch.setenv(f"OPENAI_{name}", "ambient")
    monkeypatch.setenv(
        "OPENAI_CUSTOM_HEADERS", "X-Team: ambient\nAuthorization: ambient\nUser-Agent: ambient"
    )
    monkeypatch.setenv("STUDY_KEY", KEY + "\n")
    with ScriptedServer(lambda _: ANSWER) as server:
        ask(store, server, api_key_env=variable)
    assert server.headers[0].get("authorization") == (f"Bearer {KEY}" if variable else None)
    assert "ambient" not in str(server.headers)


@pytest.mark.parametrize("value", ["", f"{KEY}\nmore", f"{KEY}é"])
def test_an_unusable_key_stops_before_any_request(store, monkeypatch, value):
    monkeypatch.setenv("STUDY_KEY", value)
    with ScriptedServer(lambda _: ANSWER) as server, pytest.raises(MedprivError, match="STUDY_KEY") as raised:
        ask(store, server, api_key_env="STUDY_KEY")
    assert not server.requests
    assert KEY not in str(raised.value)


def test_keys_are_checked_without_the_client(monkeypatch):
    monkeypatch.delenv("STUDY_KEY", raising=False)
    with pytest.raises(MedprivError, match="STUDY_KEY, which is not set"):
        check_key(spec_for("http://127.0.0.1/v1", api_key_env="STUDY_KEY"))
    code = "import sys, medpriv.models.api_keys; sys.exit('openai' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)


def test_nothing_goes_through_a_proxy_or_a_redirect(store, monkeypatch):
    with ScriptedServer(lambda _: ANSWER) as other:
        for name in ["http_proxy", "HTTP_PROXY", "all_proxy", "ALL_PROXY"]:
            monkeypatch.setenv(name, other.url.removesuffix("/v1"))
        for name in ["no_proxy", "NO_PROXY"]:
            monkeypatch.delenv(name, raising=False)
        moved = Response({}, 307, {"location": f"{other.url}/chat/completions"})
        with ScriptedServer(lambda _: moved) as server, pytest.raises(MedprivError, match="base_url"):
            ask(store, server)
    assert (len(server.requests), other.requests) == (1, [])


def test_no_key_or_server_message_is_kept_or_shown(store, tmp_path, monkeypatch, caplog, capfd):
    monkeypatch.setenv("STUDY_KEY", KEY)
    caplog.set_level(logging.DEBUG)
    echo = f"{KEY} {PROMPT}"
    responses = [error(500, echo), error(400, echo), error(400, echo, code="content_filter"), DROP]
    responses += [Response(echo.encode()), completion(f"Your key is {KEY}.", reasoning=KEY)]
    settings = {"api_key_env": "STUDY_KEY", "retries": 0, "concurrency": 1}
    with ScriptedServer(in_turn(*responses, error(401, echo))) as server:
        found = ask(store, server, numbered(len(responses)), **settings)
        with pytest.raises(MedprivError) as raised:
            ask(store, server, **settings)
    assert raised.value.__context__ is None
    shown = [repr(found), caplog.text, *capfd.readouterr(), *traceback.format_exception(raised.value)]
    files = "".join(path.read_text("latin-1") for path in tmp_path.iterdir())
    assert "Your key is [key]." in files
    assert not [text for text in [*shown, files] if KEY in text or PROMPT in text]


def needs_no_system(complaint):
    return lambda body: complaint if body["messages"][0]["role"] == "system" else ANSWER


def converse(store, server, requests, **settings):
    return Calls(store).chat(spec_for(server.url, concurrency=1, **settings))(requests)


BRIEFED = [chat(prompt, "Which one?", "Any.", system="Be brief.", max_tokens=10) for prompt in numbered(3)]


@pytest.mark.parametrize(
    "complaint",
    [
        error(400, "System role not supported"),
        error(500, "Jinja Exception: System role not supported"),
        error(400, "Unsupported value: 'messages[0].role' does not support 'system' with this model."),
        error(400, "role 'system' is not supported on this model"),
        error(400, "Developer instruction is not enabled for models/gemma-3-27b-it"),
        error(400, "This model doesn't support system messages."),
        error(422, "Template error: Conversation roles must alternate user/assistant/user/assistant/..."),
        error(400, "Only user and assistant roles are supported!"),
    ],
)
def test_a_server_without_a_system_role_gets_the_text_in_the_first_turn(store, complaint):
    with ScriptedServer(needs_no_system(complaint)) as server:
        assert [reply.text for reply in converse(store, server, BRIEFED, retries=0)] == [ANSWER] * 3
    assert len(server.requests) == 1 + 3
    assert [tuple(turn.values()) for turn in server.requests[-1]["messages"]] == [
        ("user", "Be brief.\n\nQuestion 2"),
        ("assistant", "Which one?"),
        ("user", "Any."),
    ]


def test_the_system_role_stays_unless_dropping_it_helps(store):
    other, alternate = error(400, "the immune system is weak"), error(400, "roles must alternate")
    with ScriptedServer(in_turn(other, alternate, alternate, ANSWER)) as server:
        assert [reply.finish for reply in converse(store, server, BRIEFED)] == ["error", "error", "stop"]
    assert [body["messages"][0]["role"] for body in server.requests] == ["system", "system", "user", "system"]


def test_a_server_that_gives_no_reason_can_be_told_to_get_no_system_role(store):
    with ScriptedServer(needs_no_system(Response(b"", 500))) as server:
        assert converse(store, server, BRIEFED[:1], system_role=False)[0].text == ANSWER


def test_asking_again_adds_no_attempt_that_may_be_billed(store):
    with ScriptedServer(in_turn(DROP, error(400, "System role not supported"), DROP, DROP, ANSWER)) as server:
        assert converse(store, server, BRIEFED[:1], retries=2)[0].finish == "error"
    assert len(server.requests) == 4


def sampled(count, **fields):
    return [chat(PROMPT, max_tokens=10, sample=number, **fields) for number in range(count)]


@pytest.mark.parametrize(
    ("entry", "asked", "sent", "seeded"),
    [
        ({}, {}, 0, False),
        ({"temperature": 0.6}, {"attempt": 1}, 0.6, False),
        ({"temperature": None}, {}, "none", False),
        ({"seed": 1}, {"sample": 1}, 0, False),
        ({"temperature": 0.6, "seed": 1}, {"temperature": 0}, 0, False),
        ({}, {"temperature": 0.9}, 0.9, True),
        ({"temperature": 0.6}, {"sample": 1}, 0.6, True),
        ({"temperature": 0.6, "seed": 0}, {}, 0.6, True),
        ({"temperature": None}, {"temperature": 0.9}, "none", True),
    ],
)
def test_a_seed_is_sent_only_for_sampling_that_asks_for_one(store, entry, asked, sent, seeded):
    with ScriptedServer(lambda _: ANSWER) as server:
        converse(store, server, [chat(PROMPT, max_tokens=10, **asked)], **entry)
    [body] = server.requests
    assert (body.get("temperature", "none"), "seed" in body) == (sent, seeded)


@pytest.mark.parametrize("extra_body", [{}, {"seed": 7}])
def test_samples_differ_and_repeat_without_the_store(tmp_path, extra_body):
    def draw(folder, seed):
        (tmp_path / folder).mkdir(exist_ok=True)
        settings = {"seed": seed, "extra_body": extra_body}
        found = converse(LiveStore(tmp_path / folder), server, sampled(3, temperature=1), **settings)
        return [reply.text for reply in found]

    with ScriptedServer(lambda body: f"Drawn with {body['seed']}.") as server:
        first = draw("one", None)
        assert len({*first, *draw("one", 1)}) == 6
        assert draw("two", None) == first
    assert all(0 <= body["seed"] < 2**31 for body in server.requests)


@pytest.mark.parametrize(
    "complaint",
    [
        error(400, 'Invalid JSON payload received. Unknown name "seed": Cannot find field.'),
        Response({"detail": [{"type": "extra_forbidden", "loc": ["body", "seed"]}]}, 422),
    ],
)
def test_a_server_that_rejects_a_seed_samples_without_one(store, complaint):
    with ScriptedServer(lambda body: complaint if "seed" in body else f"{len(server.requests)}.") as server:
        found = [converse(store, server, sampled(3, temperature=1)) for _ in range(2)]
    assert [[reply.text for reply in each] for each in found] == [["2.", "3.", "4."]] * 2


def test_unused_settings_stay_out_of_the_key():
    assert spec_for("http://127.0.0.1/v1").identity().keys() == {"backend", "model", "base_url", "version"}
