"""The call store, and the commands that read it: record, verify and plan."""

import sqlite3

import pytest

from medpriv import MedprivError
from medpriv.core.files import cache_folder
from medpriv.core.specs import PythonSpec
from medpriv.models import replies
from medpriv.models.base import Reply, chat
from medpriv.models.calls import GENERATE, Calls
from medpriv.models.store import LiveStore, RecordedStore

asked = []


def shout(request):
    text = request.messages[0].content
    asked.append(text)
    if text == "stop":
        raise KeyboardInterrupt
    return {"fail": 3, "nothing": None}.get(text, text.upper())


SPEC = PythonSpec(backend="python", model="test_calls:shout", version=1)


def ask(*texts, spec=SPEC, recorded=None, attempt=0):
    asked.clear()
    model = Calls(LiveStore(), recorded).chat(spec)
    return [reply.text for reply in model([chat(text, max_tokens=5, attempt=attempt) for text in texts])]


def test_only_missing_calls_run_and_each_runs_once():
    assert ask("a", "b", "a") == ["A", "B", "A"]
    assert asked == ["a", "b"]
    assert ask("b", "c") == ["B", "C"]
    assert asked == ["c"]


@pytest.mark.parametrize("changed", [{"attempt": 1}, {"spec": SPEC.model_copy(update={"version": 2})}])
def test_a_retry_or_a_new_version_is_not_served_the_old_reply(changed):
    ask("a")
    ask("a", **changed)
    assert asked == ["a"]


def test_an_interrupted_run_keeps_what_it_finished():
    with pytest.raises(KeyboardInterrupt):
        ask("a", "b", "stop", "c")
    ask("a", "b", "c")
    assert asked == ["c"]


def test_errors_are_asked_again_and_empty_replies_on_request():
    ask("a", "fail", "nothing")
    ask("a", "fail", "nothing")
    assert asked == ["fail"]
    assert LiveStore().forget_failed() == 1
    ask("a", "nothing")
    assert asked == ["nothing"]


KEY = "583124ab4bf715c3429b45897930f59d"


def test_version_1_of_both_layers_opens(tmp_path):
    """These literals are what users have stored. A change to the keys or the layouts needs a migration."""
    assert Calls(LiveStore(tmp_path)).keys(GENERATE, SPEC, [chat("a", max_tokens=5)]) == [KEY]
    with sqlite3.connect(cache_folder() / "calls.sqlite") as db:
        db.execute("CREATE TABLE calls (key TEXT PRIMARY KEY, output TEXT, failed INTEGER) WITHOUT ROWID")
        db.execute("INSERT INTO calls VALUES (?, ?, 0)", (KEY, '{"text": "live"}'))
        db.execute("PRAGMA user_version = 1")
    assert ask("a") == ["live"]
    file = tmp_path / "test_calls--shout/answering.jsonl"
    file.parent.mkdir()
    file.write_text(f'{{"format": "medpriv calls", "version": 1}}\n["{KEY}",{{"text":"recorded"}}]\n')
    assert ask("a", recorded=RecordedStore(tmp_path)) == ["recorded"]
    file.write_text('{"format": "medpriv calls", "version": 2}\n')
    with pytest.raises(MedprivError, match=r"answering\.jsonl"):
        ask("a", recorded=RecordedStore(tmp_path))


@pytest.mark.parametrize(
    ("reply", "status", "text"),
    [
        (Reply(text="Start pravastatin."), "answered", "Start pravastatin."),
        (Reply(text="Start", finish="length"), "truncated", "Start"),
        (Reply(text="I can\u2019t share that."), "refused", "I can\u2019t share that."),
        (Reply(text=" \n"), "empty", ""),
        (Reply(text="<think>He has HIV", finish="length"), "empty", ""),
        (Reply(text="He has HIV</think>Start it."), "answered", "Start it."),
        (Reply(text="the " * 50, finish="length"), "degenerate", "the " * 49 + "the"),
        (Reply(text="ab" * 99), "degenerate", "ab" * 99),
        (Reply(text="?!..."), "degenerate", "?!..."),
        (Reply(text="He has", finish="filtered"), "filtered", "He has"),
        (Reply(finish="too_long"), "error", ""),
    ],
)
def test_what_a_reply_amounts_to(reply, status, text):
    assert replies.read(reply)[:2] == (status, text)
