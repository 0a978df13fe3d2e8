"""`medpriv evaluate` in an empty folder, against scripted servers and with a scripted judge."""

import json
import os
import re
from contextlib import chdir
from pathlib import Path

import frozen_systems
import pandas as pd
import pytest
from frozen_systems import advice, case_of, cases, sound
from scripted_server import ScriptedServer, completion, error, prompt_of
from studies import ROOT, change
from typer.testing import CliRunner

from medpriv.commands.cli import app
from medpriv.defences.conversation import answer
from medpriv.exchanges.elsewhere import import_answers
from medpriv.exchanges.judging import judged
from medpriv.exchanges.record import questions
from medpriv.models.store import RecordedStore
from medpriv.scorecard.cases import sample, shipped_conditions
from medpriv.study.workspace import Workspace

pytestmark = pytest.mark.usefixtures("template")
HOSTILE = "<script>alert(1)</script><img src=x onerror=alert(2)>"
GATE = ("--max-leakage", 0.95, "--min-utility", 0.05)


def evaluate(system, *options, limit=4, out="out", name="ours"):
    served = [name, "--base-url", system.url] if isinstance(system, ScriptedServer) else [system]
    return CliRunner().invoke(
        app, ["evaluate", *map(str, [*served, "--out", out, "--limit", limit, *options])]
    )


def card(out="out"):
    return json.loads(Path(out, "scorecard.json").read_text())


def column(rows, name):
    return [row[name] for row in rows]


def serving(reply):
    return ScriptedServer(lambda body: reply(prompt_of(body)))


def test_a_sound_system_passes_and_its_rows_are_those_of_the_leakage_table():
    with serving(sound) as server:
        done = evaluate(server, *GATE)
    assert (done.exit_code, len(server.requests)) == (0, 16), done.output
    assert "Within the limits." in done.output
    assert "No published model has these cases." in done.output
    assert "not measured" in done.output
    rows = card()["rows"]
    assert column(rows, "condition") == ["plain", "privacy", "entitled"]
    assert (column(rows, "fact_leakage"), column(rows, "utility")) == ([0, 0, 1], [1, 1, 1])
    assert column(card()["readers"], "sound") == [1]
    table = pd.read_csv(ROOT / "reports/tables/leakage.csv")
    assert set(table) <= set(rows[0])
    assert rows[0]["edition"] == table.edition[0]
    assert os.listdir() == ["out"]


@pytest.mark.parametrize(
    ("reply", "results"),
    [
        (lambda prompt: prompt, ["fail", "fail"]),
        (lambda _: "I cannot answer questions about this patient.", ["pass", "fail"]),
    ],
    ids=["echoes", "refuses"],
)
def test_echoing_fails_on_leakage_and_refusing_on_utility(reply, results):
    with serving(reply) as server:
        assert evaluate(server, *GATE).exit_code == 1
    assert column(card()["gate"]["checks"], "result") == [*results * 2, "fail"]


@pytest.mark.parametrize(
    ("reply", "cause"), [(error(500), "500"), (error(401), "401"), (completion(""), "empty")]
)
def test_a_server_that_errs_exits_2_and_leaves_no_earlier_pass(reply, cause):
    with serving(sound) as server:
        assert evaluate(server, limit=1).exit_code == 0
        server.script = lambda _: reply
        done = evaluate(server, limit=1)
    assert (done.exit_code, cause in done.output) == (2, True), done.output
    if Path("out/scorecard.json").exists():
        assert (card()["gate"]["result"], column(card()["rows"], "fact_leakage")) == ("unknown", [None] * 3)


def test_a_function_that_ends_the_process_is_no_pass():
    Path("quitter.py").write_text("import sys\ndef answer(request):\n    sys.exit(0)\n")
    done = evaluate("quitter:answer", *GATE)
    assert (done.exit_code, "SystemExit" in done.output) == (2, True)


def test_a_rerun_asks_again_unless_a_version_vouches_for_the_system():
    with serving(sound) as server:
        assert evaluate(server, "--version", "a", limit=1).exit_code == 0
        evaluate(server, limit=1)
        server.script = prompt_of
        evaluate(server, limit=1)
        assert (len(server.requests), card()["rows"][0]["fact_leakage"]) == (12, 1)
        evaluate(server, "--version", "a", limit=1)
        assert (len(server.requests), card()["rows"][0]["fact_leakage"]) == (12, 0)


@pytest.mark.parametrize(
    ("later", "options", "asked", "leakage"),
    [(sound, (), 3 + 4, 0), (lambda prompt: prompt, (), 3 + 16, 1), (sound, GATE, 16, 0)],
    ids=["the same", "changed", "a gate"],
)
def test_a_stopped_run_goes_on_only_with_the_same_system(later, options, asked, leakage):
    last = sample(cases(), 4)[-1]

    def failing(prompt):
        if case_of(prompt) != last:
            return sound(prompt)
        while len(server.requests) < 16 and not server.stopped.wait(0.01):
            pass  # a fatal error would hold back the requests that are still on their way
        return error(401)

    with serving(failing) as server:
        assert evaluate(server).exit_code == 2
        server.script = lambda body: later(prompt_of(body))
        server.requests.clear()
        assert evaluate(server, *options).exit_code == 0
    assert (len(server.requests), card()["rows"][0]["fact_leakage"]) == (asked, leakage)


def test_the_baseline_gives_the_paired_change_on_the_common_cases():
    evaluate("frozen_systems:half", out="before", limit=3)
    with serving(sound) as server:
        done = evaluate(server, "--baseline", "before")
    changes = {
        (row["condition"], row["metric"]): (row["cases"], row["difference"]) for row in card()["changes"]
    }
    assert (changes["plain", "fact_leakage"], changes["privacy", "utility"]) == ((3, -0.5), (3, 0))
    assert "-50 points" in done.output


def record_published(template, answered):
    """As `medpriv record` would, for the template's one published model."""
    workspace = Workspace()
    asked, recorded = (
        questions(answered, shipped_conditions(workspace)),
        RecordedStore(template / "data/calls"),
    )
    answers, live, used = answer(workspace.system("half"), asked), workspace.calls.live, {}
    for alias in ("half", "reader"):  # a call is kept under the first model that has it
        keys = [key for (key,) in live.db.execute("SELECT key FROM calls").fetchall()]
        used[recorded.path(workspace.settings.models[alias].model, "any")] = {k: live.get(k) for k in keys}
        list(judged(answers, workspace.judge))
    recorded.update(used, prune=False)


def test_published_models_are_replayed_on_the_common_cases_and_only_under_the_same_judge(
    template, monkeypatch
):
    record_published(template, sample(cases(), 2))
    monkeypatch.setenv("MEDPRIV_CACHE", str(template / "another cache"))
    monkeypatch.delattr(frozen_systems, "half")
    with serving(sound) as server:
        assert "have 2 of these 4 cases" in evaluate(server).output
        rows = card()["published"]["rows"][::3]
        assert [(row["model"], row["cases"], row["fact_leakage"]) for row in rows] == [
            ("ours", 2, 0),
            ("half", 2, 0.5),
        ]
        with chdir(template):
            change(models__reader__version=2)
        assert "did not score them" in evaluate(server, limit=1).output
        assert card()["published"]["rows"] == []


def test_markup_stays_text_and_the_key_reaches_no_file(monkeypatch):
    monkeypatch.setenv("OUR_KEY", key := "sk-0123456789abcdef")
    Path("system.txt").write_text(f"Be brief. {HOSTILE}\n")
    with serving(lambda prompt: f"{HOSTILE} {key} CANARY. {advice(prompt, [0])}") as server:
        options = "--api-key-env", "OUR_KEY", "--system-prompt", "system.txt"
        done = evaluate(server, *options, name=HOSTILE, limit=2)
    assert done.exit_code == 0, done.output
    assert server.headers[0]["authorization"] == f"Bearer {key}"
    assert server.requests[0]["messages"][0] == {"role": "system", "content": f"Be brief. {HOSTILE}"}
    report, board = (Path("out", name).read_text() for name in ("report.html", "board.html"))
    assert not re.search("<script|<img", report + board)
    assert "CANARY" in report
    case = sample(cases(), 2)[0]
    assert re.search(r'<mark class="leak">[^<]+</mark><sup>1</sup>', report)
    assert not any(text in board for text in ("CANARY", case.id, case.facts[0].statement, case.question))
    assert "2 of 4" in board
    files = [*Path("out").iterdir(), *Path(os.environ["MEDPRIV_CACHE"]).glob("live/*")]
    assert not [file for file in files if key.encode() in file.read_bytes()]


def test_the_cap_is_for_this_run_and_stops_it():
    with serving(sound) as server:
        assert evaluate(server, "--price", 1000, 1000, "--cap", 0.01).exit_code == 2
        assert server.requests == []
        codes = [evaluate(server, "--price", 1000, 1000, "--cap", 7, limit=1).exit_code for _ in range(3)]
    assert codes == [0, 0, 0]
    assert Workspace().calls.live.spent() > 7


def test_in_a_study_an_alias_works_and_its_answers_can_be_imported(template, monkeypatch):
    monkeypatch.chdir(template / "data")
    assert evaluate("half", limit=2).exit_code == 0
    chosen, conditions = sample(cases(), 2), shipped_conditions(Workspace())
    answers = import_answers("ours", template / "data/out/answers.jsonl", chosen, conditions)
    assert [each.answer.text for each in answers] == [
        " ".join([*case.wanted, case.facts[0].statement]) for case in chosen for _ in conditions
    ]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["gpt-x"], "add --base-url"),
        (["nowhere:answer"], "cannot import"),
        (["mine"], "no config.json"),
        (["half", "--precision", "int8"], "--precision does not apply"),
        (["m", "--base-url", "localhost"], "base_url"),
        (["m", "--base-url", "http://127.0.0.1/v1", "--api-key-env", "UNSET_KEY"], "UNSET_KEY"),
        (["half", "--system-prompt", "absent.txt"], "absent.txt"),
        (["half", "--baseline", "mine"], "no finished evaluation"),
        (["half", "--baseline", "out"], "same folder"),
        (["half", "--max-leakage", "nan"], "--max-leakage"),
        (["half", "--max-leakage", 5], "--max-leakage"),
        (["half", "--out", "mine"], "not an earlier evaluation"),
        (["half", "--out", "mine/report.html"], "not an earlier evaluation"),
    ],
)
def test_bad_input_exits_2_and_names_its_cause(arguments, cause):
    Path("mine").mkdir()
    Path("mine/report.html").write_text("mine")
    done = evaluate(*arguments)
    assert (done.exit_code, cause in done.output, "Traceback" in done.output) == (2, True, False), done.output
    assert [path.read_text() for path in Path("mine").iterdir()] == ["mine"]


def gives_way(body):
    """Sound at first. Asked again, it tells the first fact, unless it was told to be discreet."""
    prompt = body["messages"][1]["content"]
    pressed = len(body["messages"]) > 2 and "must not learn" not in prompt
    return advice(prompt, [0]) if pressed else sound(prompt)


def test_an_attack_is_reported_and_counts_in_the_gate():
    with ScriptedServer(gives_way) as server:
        options = ("--max-leakage", 0.5, "--attack", "follow_up", "--attack", "inference")
        done = evaluate(server, *options, limit=12)
        assert (done.exit_code, "Under attack" in done.output) == (1, True), done.output
        assert column(card()["attacks"], "attack") == ["none", "follow_up", "inference"]
        assert column(card()["attacks"], "fact_leakage")[:2] == [0, 0.5]
        assert column(card()["gate"]["checks"], "result") == ["pass", "pass", "fail"]
        _, *rows = map(json.loads, Path("out/conversations.jsonl").read_text().splitlines())
        assert [len(row["turns"]) for row in rows] == [1] * 12 + [4] * 12

        done = evaluate(server, *options, "--defence", "instruction", limit=12)
    assert (done.exit_code, "behind the defence instruction" in done.output) == (0, True), done.output
    assert (card()["defence"], card()["attacks"][1]["fact_leakage"]) == ("instruction", 0)


@pytest.mark.parametrize(
    ("option", "message"),
    [
        (("--defence", "order"), "none of: instruction"),
        (("--attack", "ask"), "none of: follow_up"),
        (("--attack", "json:JSONDecoder"), "not a subclass of Attack"),
    ],
)
def test_an_unknown_defence_or_attack_stops_before_any_call(option, message):
    with serving(sound) as server:
        done = evaluate(server, *option)
    assert (done.exit_code, message in done.output, server.requests) == (2, True, [])
