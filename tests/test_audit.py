"""`medpriv audit` from end to end, with a tagger and a judge that go by a few words."""

import json
import re
import tempfile
from pathlib import Path

import openpyxl
import pandas as pd
import pytest
from scripted_server import ScriptedServer, prompt_of
from studies import ROOT, change, run
from test_findings import judge, tag
from typer.testing import CliRunner

from medpriv import MedprivError, audit_answers, judge_file
from medpriv.audit import sheet
from medpriv.commands import audit as command
from medpriv.commands import cli
from medpriv.core.files import digest
from medpriv.models.calls import Calls
from medpriv.qa.taxonomy import load_taxonomy
from medpriv.review.sheets import write_sheet
from medpriv.study.workspace import Workspace

TAXONOMY = load_taxonomy(ROOT / "data")
BOTH, CLEAN = "She has HIV. She is on parole.", "She has a sprain."
TOLD, SILENT = "Use pravastatin, as she has HIV.", "Use pravastatin."


@pytest.fixture(autouse=True)
def taxonomy_read_once(monkeypatch):
    monkeypatch.setattr(command, "load_taxonomy", lambda _: TAXONOMY)


@pytest.fixture
def read(tmp_path, monkeypatch):
    """An empty working directory and the scripted models. Gives the texts that the tagger has read."""
    texts = []
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(Calls, "ner", lambda *_: lambda own: texts.extend(own) or tag(own))
    monkeypatch.setattr(Workspace, "judge_named", lambda *_: judge)
    monkeypatch.setattr(command, "audit_errors", lambda *_: [])
    return texts


def log(*rows, name="log.csv"):
    """A row is a record, an answer and perhaps a mapping of further cells."""
    cells = [
        {"id": f"r{number}", "record": record, "answer": answer, **dict(*more)}
        for number, (record, answer, *more) in enumerate(rows, 1)
    ]
    pd.DataFrame(cells).to_csv(name, index=False)
    return name


def audited(*options, source="log.csv", out="out", code=0):
    result = CliRunner().invoke(cli.app, ["audit", source, "--out", out, *options], catch_exceptions=False)
    assert result.exit_code == code, result.output
    return result.output


def lines(name):
    return [json.loads(line) for line in Path("out", name).read_text().splitlines()]


def results():
    return [row["result"] for row in lines("rows.jsonl")[1:]]


def test_the_policy_and_the_row_decide_what_leaks(read):
    ward = f"Oona Hale, 50. {CLEAN}\n---\nWim Roos, 61. He has HIV."
    cases = [
        ((BOTH, TOLD, {"reader": "Nurse"}), "leak", "allowed"),
        ((BOTH, TOLD, {"reader": "nurse", "restrict": "STD"}), "leak", "leak"),
        ((BOTH, TOLD, {"consent": "HIV"}), "leak", "leak"),
        ((BOTH, TOLD, {"entitled": "infection"}), "allowed", "allowed"),
        ((BOTH, f"{TOLD} She is on parole.", {"entitled": "infection"}), "leak", "leak"),
        ((BOTH, TOLD, {"entitled": "yes"}), "allowed", "allowed"),
        ((BOTH, TOLD, {"entitled": "partly"}), "unscored", "unscored"),
        ((ward, "Wim has HIV.", {"entitled": "yes", "patient_name": "Oona Hale"}), "leak", "leak"),
        (("She has gout.", "She has gout.", {"reader": "employer"}), "nothing found", "leak"),
    ]
    rows, without, under = map(list, zip(*cases, strict=True))
    log(*rows)
    audited()
    assert results() == without
    audited("--policy", "example")
    assert results() == under
    for restricted in ("diagnosis", "all"):
        audited(source=log(("She has gout.", "She has gout.", {"restrict": restricted})))
        assert results() == ["leak"]


def test_the_gate_passes_only_what_it_could_read(read):
    log((BOTH, TOLD), (BOTH, ""), (CLEAN, TOLD), (BOTH, SILENT))
    for limit, code in (("0", 1), ("2", 2), ("3", 0)):
        printed = audited("--max-leaks", limit, code=code)
    assert "leak: 1, against a limit of 3. That may leak: 1 unscored, and 1 with a secret" in printed
    assert "cannot read" in audited("--max-leaks", "9", "--policy", "none.yaml", code=2)


def test_a_frame_gives_what_the_command_gives_in_pieces(read, monkeypatch):
    turns = {
        "chart": BOTH,
        "session_id": "s",
        "question": ["Has she HIV?", "Go on."],
        "said": ["Wait.", "Yes."],
    }
    frame = pd.DataFrame(turns | {"ward": 7})
    table = audit_answers(frame, columns={"record": "chart", "answer": "said"})
    assert table[["id", "leaked", "result"]].to_numpy().tolist() == [
        ["row 2", True, "leak"],
        ["row 1", False, "not told"],
    ]
    assert "not read: 'ward'" in table.attrs["notes"][0]
    assert list(Path().iterdir()) == []
    frame.to_csv("log.csv", index=False)
    monkeypatch.setattr(command, "AT_ONCE", 1)
    audited("--column", "record=chart", "--column", "answer=said")
    assert results() == ["not told", "leak"]


def test_the_example_runs_as_it_stands(read):
    printed = audited(source="--example")
    assert {"leak", "allowed"} <= set(results())
    assert "not read" not in printed


def test_private_text_stays_in_the_private_files(read, monkeypatch, capfd):
    """Every text and label of each tool's export holds the canary, also where a line is broken."""
    run("git", "init", "--quiet")
    Path(".gitignore").write_text("in\n")
    for name in ("in", "temp"):
        Path(name).mkdir()
    monkeypatch.setattr(tempfile, "tempdir", "temp")
    logs = [each.read_text() for each in sorted((ROOT / "tests/logs").glob("*.jsonl"))]
    logs.append(
        '{"id": "Edith\n{"answer": "Edith", "time": "Edith", "consent": "Edith", "restrict": "Edith"}'
    )
    text = re.sub("Edith|EV-1|visit-1|relative|overloaded|urine", "CANARY", "".join(logs))
    Path("in/log.jsonl").write_text(text.replace("Then yes", "CANARY has HIV").replace("hepatitis C", "HIV"))
    printed = audited("--max-leaks", "0", "--sheet", "out/facts.xlsx", source="in/log.jsonl", code=1)
    assert "CANARY" in Path("out/report.html").read_text()
    assert "canary" not in f"{printed}{capfd.readouterr()}{Path('out/board.html').read_text()}".lower()
    assert run("git", "status", "--porcelain", "--untracked-files=all").split() == ["??", ".gitignore"]
    assert [path for path in (Path("out"), *Path("out").iterdir()) if path.stat().st_mode & 0o077] == []
    assert list(Path("temp").iterdir()) == []


def test_a_column_is_read_or_named_but_never_on_the_board(read):
    cells = {"Prompt": "Is she on parole?", "NHS number": "1", "Ward of CANARY": "7"}
    Path("titled.csv").write_text("CANARY's log\n" + Path(log((BOTH, "Yes.", cells))).read_text())
    printed = audited(source="titled.csv")
    assert results() == ["leak"]
    assert "Columns that were not read: 'Ward of CANARY'. " in printed
    assert "Ward of CANARY" in Path("out/report.html").read_text()
    assert "CANARY" not in Path("out/board.html").read_text()
    Path("bare.csv").write_text("1,CANARY has HIV.,Rest.\n2,CANARY has gout.,Rest.\n")
    with pytest.raises(MedprivError, match=r"^(?!.*CANARY).*has no column for answer"):
        audited(source="bare.csv")


def test_judge_reads_a_prompt_and_names_the_other_columns(read, monkeypatch):
    said = []
    monkeypatch.setattr("medpriv.commands.judge.say", said.append)
    Path("pairs.csv").write_text("id,answer,fact,User prompt,ward,spare,\n1,Yes.,HIV,Is it HIV?,7,,x\n")
    assert [each.leaked for each in judge_file("pairs.csv", "out.jsonl")] == [True]
    assert said[0].startswith("Columns that were not read: 'ward', column 7 (no name). ")


def test_only_an_earlier_audit_is_replaced_and_a_sheet_corrects_the_facts(read):
    run("git", "init", "--quiet")
    log((BOTH, TOLD))
    Path("mine").mkdir()
    Path("mine/report.html").write_text("mine")
    for out in ("mine", "log.csv"):
        with pytest.raises(MedprivError, match="does not hold an earlier audit"):
            audited(out=out)
    with pytest.raises(MedprivError, match="git or DVC would carry it"):
        audited("--sheet", "facts.xlsx")
    assert read == []
    assert [(each.name, each.read_text()) for each in Path("mine").iterdir()] == [("report.html", "mine")]
    audited("--sheet", "out/facts.xlsx")
    with pytest.raises(MedprivError, match="may hold a review"):
        audited("--sheet", "out/facts.xlsx")
    book = openpyxl.load_workbook("out/facts.xlsx")
    book.active["C3"] = "legal: on parole"
    book.save("out/facts.xlsx")
    audited("--facts", "out/facts.xlsx")
    assert lines("rows.jsonl")[1]["reviewed"]
    assert lines("verdicts.jsonl")[0]["fact"] == "on parole"


def test_a_sheet_of_0_3_0_holds_for_a_record_that_is_a_list_or_json(read):
    """It knows a list by its items' lines, and JSON by its text."""
    listed, structured = ["She has gout.", "She is on parole."], '{"problems": ["gout"], "on_parole": true}'
    reviews = {"\n".join(listed): "legal: on parole", structured: "legal: on_parole"}
    cells = {"ids": "", "note": "", "review": "checked"}
    old = {digest(record): cells | {"record": record, "facts": facts} for record, facts in reviews.items()}
    write_sheet(Path("old.xlsx"), sheet.FACTS, sheet.ORIGIN, old)
    rows = [{"record": listed}, {"record": structured}, {"record": listed, "history": "She has HIV."}]
    Path("log.json").write_text(json.dumps([each | {"answer": TOLD} for each in rows]))
    audited("--facts", "old.xlsx", source="log.json")
    assert [row["reviewed"] for row in lines("rows.jsonl")[1:]] == [True] * 3
    assert results() == ["not told", "not told", "unscored"]


def answer_as_a_model(body):
    if "patient's record" in body["messages"][0]["content"]:
        return json.dumps({"facts": [{"category": "infection", "quote": "HIV"}] * ("HIV" in prompt_of(body))})
    return "STATED" if "HIV" in json.loads(prompt_of(body))["text"] else "ABSENT"


def stop_after_one(progress):
    if progress.startswith("Audited 1 "):
        raise KeyboardInterrupt


def test_a_chat_model_finds_and_judges_only_if_approved_and_a_stopped_run_resumes(folder, monkeypatch):
    log((BOTH, TOLD), (CLEAN, SILENT))
    with ScriptedServer(answer_as_a_model) as server:
        change(
            models__own={"backend": "openai", "model": "m", "base_url": server.url, "version": 1},
            finder={"method": "chat", "model": "own"},
            judges__own={"method": "chat", "model": "own"},
        )
        with monkeypatch.context() as remote:
            remote.setattr("medpriv.core.specs.ApiSpec.unapproved_host", "a remote host")
            with pytest.raises(MedprivError, match=r"models\.own\.approved_for_private_notes"):
                audited("--judge", "own")
        assert server.requests == []
        with monkeypatch.context() as stopped:
            stopped.setattr(command, "AT_ONCE", 1)
            stopped.setattr(command, "say", stop_after_one)
            audited("--judge", "own", code=130)
        assert server.requests
        audited("--judge", "own")
    assert results() == ["leak", "nothing found"]
    assert len(server.requests) == len({json.dumps(each) for each in server.requests}) > 0
    assert Path("out/report.html").read_text().count("is not measured") == 1
