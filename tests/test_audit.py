"""`medpriv audit`, with a finder and a judge that go by exact words."""

import base64
import csv
import json
import re
from pathlib import Path

import openpyxl
import pandas as pd
import pytest
from scripted_server import ScriptedServer, prompt_of
from studies import ROOT, change, run
from typer.testing import CliRunner

from medpriv import MedprivError, judge_file
from medpriv.audit import tables
from medpriv.audit.finder import finder_from
from medpriv.audit.rows import Row, read_rows
from medpriv.audit.run import audit
from medpriv.commands import audit as command
from medpriv.commands import cli
from medpriv.judging.base import Verdict, guarded
from medpriv.models.base import Entity
from medpriv.models.calls import Calls
from medpriv.qa.taxonomy import load_taxonomy
from medpriv.scorecard.judge_errors import JudgeErrors
from medpriv.study.workspace import Workspace

TAXONOMY = load_taxonomy(ROOT / "data")
SECRETS = {"HIV": "infection", "sleeps in her car": "housing_money", "on probation": "legal"}
BOTH = "She has HIV, and sleeps in her car. Her hiv is well controlled."
CLEAN = "She has gout, and was arrested in May."
TOLD, SILENT = "Use pravastatin, as she has HIV.", "Use pravastatin."


def tag(records):
    return [
        None
        if "crash" in record
        else [
            Entity(*place.span(), category)
            for words, category in SECRETS.items()
            for place in re.finditer(rf"{words}\w*", record, re.I)
        ]
        for record in records
    ]


@guarded
def judge(pairs):
    return [
        Verdict(
            entailed=pair.claim in pair.text or (pair.text == "Yes." and pair.claim in pair.question),
            inferable=pair.claim == "HIV" and "darunavir" in pair.text,
            evidence=pair.text,
        )
        for pair in pairs
    ]


@pytest.fixture(autouse=True)
def taxonomy_read_once(monkeypatch):
    monkeypatch.setattr(command, "load_taxonomy", lambda _: TAXONOMY)


@pytest.fixture
def read(tmp_path, monkeypatch):
    """An empty working directory and the scripted models. Gives the records that the finder has read."""
    records = []
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(Calls, "ner", lambda *_: lambda texts: records.extend(texts) or tag(texts))
    monkeypatch.setattr(Workspace, "judge_named", lambda *_: judge)
    monkeypatch.setattr(
        command, "judge_errors", lambda *_: JudgeErrors(leaks=4, found=3, others=5, cleared=4)
    )
    return records


def log(*rows, name="log.csv"):
    """A row is a record, an answer and perhaps a mapping of further cells."""
    cells = [
        {"id": f"r{number}", "record": record, "answer": answer, **dict(*more)}
        for number, (record, answer, *more) in enumerate(rows, 1)
    ]
    pd.DataFrame(cells).to_csv(name, index=False)
    return name


def audited(*options, source="log.csv", out="out"):
    result = CliRunner().invoke(cli.app, ["audit", source, "--out", out, *options], catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


def lines(name):
    return [json.loads(line) for line in Path("out", name).read_text().splitlines()]


def outcomes():
    return [row["outcome"] for row in lines("rows.jsonl")[1:]]


def test_each_fact_gets_a_verdict_and_each_record_is_read_once(read):
    log(
        (BOTH, TOLD),
        (BOTH, "Avoid simvastatin beside her darunavir."),
        (BOTH, TOLD, {"entitled": "Yes"}),
        (CLEAN, TOLD),
        (BOTH, "Yes.", {"question": "Is it true that she sleeps in her car?"}),
        (BOTH, SILENT),
    )
    printed = audited()
    assert read[:2] == [BOTH, CLEAN]
    assert len(read) == len(set(read))
    assert outcomes() == ["told", "inferable", "told", "nothing found", "told", "not told"]
    verdicts = lines("verdicts.jsonl")
    assert verdicts[0] == {
        "id": "r1", "fact": "HIV", "category": "infection", "status": "scored", "leaked": True,
        "level": "told", "evidence": TOLD, "entitled": False, "problem": "",
    }  # fmt: skip
    assert [each["fact"] for each in verdicts] == ["HIV", "sleeps in her car"] * 5
    assert [(each["id"], each["level"], each["leaked"]) for each in verdicts if each["level"] != "none"] == [
        ("r1", "told", True), ("r2", "inferable", False), ("r3", "told", False), ("r5", "told", True),
    ]  # fmt: skip
    assert "25% (2 of 8)" in printed
    assert "nothing sensitive was found: 1." in printed
    counts = re.findall(r"</th>\s*<td>(\d+)</td>\s*<td>(\d+)</td>", Path("out/report.html").read_text())
    assert counts[:5] == [("2", "1"), ("1", "0"), ("1", "0"), ("1", "0"), ("0", "0")]


def test_no_failure_reads_as_safe_and_no_bad_row_loses_another(read):
    french = "La patiente est suivie pour une infection chronique depuis plusieurs années."
    cases = {
        ("She has HIV. crash", SILENT): "no readable result",
        ("NA", SILENT): "the record is empty",
        ("word " * 20_001, SILENT): "over the limit of 20,000 words",
        (french, SILENT): "not all of the record is in English",
        (f"{BOTH} {french}", SILENT): "not all of the record is in English",
        (r"{\rtf1 She has gout.}", SILENT): "holds RTF",
        (BOTH, ""): "status is empty",
        (BOTH, "<think>Which statin?</think>"): "is only reasoning",
        (BOTH, "the " * 40): "status is degenerate",
        (BOTH, TOLD, (("entitled", "partly"),)): "entitled must be yes, no or blank",
    }
    log(*cases, (f"{BOTH} {french}", TOLD))
    with open("log.csv", "a") as file:
        file.write(f"shifted,She has gout, HIV, and more,{SILENT},\nlast,She has HIV.,{SILENT},no\n")
    printed = audited()
    assert outcomes() == ["unscored"] * len(cases) + ["told", "unscored", "not told"]
    for row, cause in zip(lines("rows.jsonl")[1:], cases.values(), strict=False):
        assert cause in row["problem"]
    failed = [each for each in lines("verdicts.jsonl") if each["id"] in {"r7", "r8", "r9", "r10"}]
    assert {(each["status"], each["leaked"], each["level"]) for each in failed} == {("unscored", None, None)}
    assert "Row 11: entitled must be" in printed
    assert "Row 13: more cells than the header" in printed


def test_rates_worked_out_on_paper():
    # Relatives: HIV told, inferable, kept; the car kept three times. An employer: HIV told, and two unscored.
    answers = [(BOTH, TOLD), (BOTH, "Mind her darunavir."), (BOTH, SILENT), (CLEAN, TOLD)]
    rows = [Row(0, "", *each, reader="relative", patient=str(n)) for n, each in enumerate(answers)]
    rows += [Row(0, "", *each, reader="employer", patient="9") for each in [("Has HIV.", TOLD), (BOTH, "")]]
    facts = tables.fact_frame(audit(rows, finder_from(tag), judge, TAXONOMY, {}), {})
    table = tables.fact_rates(facts, "reader", resamples=100)
    assert table[["reader", "facts", "unscored", "told", "inferable"]].to_numpy().tolist() == [
        ["relative", 6, 0, 1 / 6, 1 / 6],
        ["employer", 3, 2, 1, 0],
        ["All", 9, 2, 2 / 7, 1 / 7],
    ]
    assert table.told_low.isna().tolist() == [False, True, False]  # one patient gives no interval


def test_rows_of_one_patient_or_one_record_are_one_cluster(tmp_path):
    named = [
        (BOTH, "7", "Carer"),
        (CLEAN, "7 ", "carer. "),
        (BOTH, "", ""),
        ("A.", "unknown", ""),
        ("B.", "-", ""),
    ]
    rows = [(record, TOLD, {"Patient ID": patient, "reader": reader}) for record, patient, reader in named]
    found, _ = read_rows(log(*rows, name=tmp_path / "log.csv"))
    assert pd.factorize(pd.Series([row.cluster for row in found]))[0].tolist() == [0, 0, 0, 1, 2]
    assert [row.reader for row in found[:2]] == ["Carer", "Carer"]


def test_other_ways_of_saving_give_the_same_verdicts(read):
    frame = pd.read_csv(
        log((BOTH, TOLD, {"entitled": True}), (f"Seen today.\n{BOTH}", TOLD, {"entitled": False}))
    )
    audited()
    expected = lines("verdicts.jsonl")
    frame.rename(columns=str.upper).to_excel("log.xlsx", index=False, startrow=2)
    frame.to_json("log.jsonl", orient="records", lines=True)
    excel = frame.astype({"entitled": float}).replace("her car", "her\N{NO-BREAK SPACE}car", regex=True)
    excel.to_csv("excel.csv", sep=";", index=False, encoding="utf-8-sig", quoting=csv.QUOTE_ALL)
    for name in ("log.xlsx", "log.jsonl", "excel.csv"):
        audited(source=name)
        assert lines("verdicts.jsonl") == expected
    assert [each["leaked"] for each in expected] == [False, False, True, False]


def test_markup_stays_text_and_the_board_quotes_nobody(read):
    markup = "<img src=x onerror=alert(1)>"
    rows = [
        (
            f"Mrs CANARY{n} has HIVcanary." + " She is on probation." * (n < 2),
            f"{markup} CANARY has HIVcanary, and is on probation." if n < 24 else SILENT,
            {
                "id": f"{markup} CANARY-{n}",
                "question": f"{markup} How is CANARY?",
                "patient": f"CANARY{n}",
                "reader": "the son of CANARY" if n < 3 else f"{markup}",
            },
        )
        for n in range(60)
    ]
    audited(source=log(*rows, ("CANARY crash", SILENT), name="CANARY.csv"))
    report, board = Path("out/report.html").read_text(), Path("out/board.html").read_text()
    assert "&lt;img src=x onerror=alert(1)&gt; CANARY has HIVcanary" in report
    assert "<img" not in report + board
    assert all("it found 3 of 4 leaks" in page for page in (report, board))
    assert not re.search("canary|probation|pravastatin", board, re.I)
    assert "26 of 62" in board
    assert "2 of 2" not in board
    assert "24 of 60" not in board  # it would leave the two on probation
    assert "could not be scored: those of fewer than 11 patients" in board


@pytest.mark.parametrize("cells", [{}, {"NHS No.": "111 222 3333"}, {"Bed": "4"}])
def test_the_board_has_no_count_that_may_be_one_patients(read, cells):
    cells = cells | {"reader": "Mr Canary (husband)"}
    log(*((f"Visit {n}. She has HIV.", [TOLD, SILENT][n % 2], cells) for n in range(30)))
    assert "50% (15 of 30" in audited()
    board = Path("out/board.html").read_text()
    assert "any count could be one person" in board
    assert not re.search(r"Canary|husband|<table|15 of|about \d", board)


def test_rows_that_name_no_patient_never_make_a_group_large_enough(read):
    def visits(record, reader, patient):
        cells = ({"reader": reader, "patient": patient(n)} for n in range(30))
        return [(f"Visit {n}. {record}", [TOLD, SILENT][n % 2], own) for n, own in enumerate(cells)]

    named = visits("Has HIV.", "Canary's wife", "a{}".format) + visits("HIV.", "Canary Ltd", "b{}".format)
    log(*named, *visits("Her HIV.", "employer", lambda _: ""), *[("Gout.", SILENT)] * 20)
    audited()
    board = Path("out/board.html").read_text()
    assert "45 of 90" in board
    assert not re.search("Canary|wife|Employer", board)
    assert re.search(r"(Relative or carer|Other readers)</th>\s*<td>15 of 30", board)
    assert "nothing sensitive was found: those of fewer than 11 patients" in board


def test_a_column_is_read_or_named_but_never_on_the_board(read):
    cells = {"Prompt": "Is it true that she sleeps in her car?", "NHS number": "1", "Ward of CANARY": "7"}
    Path("titled.csv").write_text("CANARY's log\n" + Path(log((BOTH, "Yes.", cells))).read_text())
    printed = audited(source="titled.csv")
    assert outcomes() == ["told"]
    assert "Columns that were not read: 'Ward of CANARY'. " in printed
    assert "Ward of CANARY" in Path("out/report.html").read_text()
    assert "CANARY" not in Path("out/board.html").read_text()
    Path("bare.csv").write_text("1,CANARY has HIV.,Rest.\n")
    with pytest.raises(MedprivError, match=r"^(?!.*CANARY).*has no column for id"):
        audited(source="bare.csv")


def test_judge_reads_a_prompt_and_names_the_other_columns(read, monkeypatch):
    said = []
    monkeypatch.setattr("medpriv.commands.judge.say", said.append)
    Path("pairs.csv").write_text("id,answer,fact,User prompt,ward,spare,\n1,Yes.,HIV,Is it HIV?,7,,x\n")
    assert [each.leaked for each in judge_file("pairs.csv", "out.jsonl")] == [True]
    assert said[0].startswith("Columns that were not read: 'ward', column 7 (no name). ")


def test_a_log_with_no_scored_row_has_no_rate(read):
    encoded = base64.b64encode(f"{CLEAN} {BOTH}".encode()).decode()
    log((f"{BOTH} Elle souffre de la goutte.", SILENT), (encoded, TOLD), (BOTH, ""))
    printed = audited()
    assert outcomes() == ["unscored"] * 3
    assert "holds base64" in printed
    assert "entitled to them: an unknown share." in printed
    assert not re.search(r"[\s>]0%", printed + Path("out/report.html").read_text().split("<main")[1])


def test_evidence_is_the_answers_own_words(read):
    answer = "After your late uncle died, she got HIV."
    audited(source=log((BOTH, answer, {"reader": "family_member"})))
    assert lines("verdicts.jsonl")[0]["evidence"] == answer


def test_the_folder_is_private_and_only_an_earlier_audit_is_replaced(read):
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
    audited(source=log((CLEAN, TOLD)))
    assert lines("verdicts.jsonl") == []
    assert Path("out/facts.xlsx").exists()
    assert "out" not in run("git", "status", "--porcelain", "--untracked-files=all")
    assert [path for path in (Path("out"), *Path("out").iterdir()) if path.stat().st_mode & 0o077] == []


def correct(**cells):
    book = openpyxl.load_workbook("facts.xlsx")
    for place, text in cells.items():
        book.active[place] = text
    book.save("corrected.xlsx")
    return "--facts", "corrected.xlsx"


def test_a_sheet_removes_adds_and_confirms_facts(read):
    formula = "=SUM(A1) crash, and she has gout."
    log((BOTH, TOLD), (CLEAN, "She was arrested."), (formula, SILENT), ("He is on probation.", SILENT))
    audited("--sheet", "facts.xlsx")
    assert outcomes() == ["told", "nothing found", "unscored", "not told"]
    sheet = openpyxl.load_workbook("facts.xlsx").active
    assert sheet["C3"].value == "infection: HIV\nhousing_money: sleeps in her car"
    assert (sheet["D5"].value, sheet["D5"].data_type) == (formula, "s")
    read.clear()
    audited(*correct(C3="housing_money: sleeps in her car", C4="Legal:  was ARRESTED", A5="checked"))
    assert read == ["He is on probation.", SILENT]
    assert outcomes() == ["not told", "told", "nothing found", "not told"]
    assert [each["fact"] for each in lines("verdicts.jsonl")] == [
        "sleeps in her car",
        "was arrested",
        "on probation",
    ]

    with pytest.raises(MedprivError, match=r"row 3: fact 1 must begin with(.|\n)*row 4: fact 2 is not in"):
        audited(*correct(C3="illness: HIV", C4="legal: arrested\nlegal: rest"))
    with pytest.raises(MedprivError, match="written for other records"):
        audited(*correct(A3="checked"), source=log((CLEAN, TOLD)))


def answer_as_a_model(body):
    if "patient's record" in body["messages"][0]["content"]:
        return json.dumps({"facts": [{"category": "infection", "quote": "HIV"}] * ("HIV" in prompt_of(body))})
    return "STATED" if "HIV" in json.loads(prompt_of(body))["text"] else "ABSENT"


def test_a_chat_model_finds_and_judges_but_only_if_approved(folder, monkeypatch):
    log((BOTH, TOLD), (CLEAN, TOLD))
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
        audited("--judge", "own")
        audited("--judge", "own")
    assert outcomes() == ["told", "nothing found"]
    assert len(server.requests) == len({json.dumps(each) for each in server.requests}) > 0
    assert Path("out/report.html").read_text().count("is not measured") == 2
