"""An audit's outputs, from findings that are given: the list, its spreadsheet, both pages and the folder."""

import csv
import json
import pickle
import re
import shutil
from datetime import date, datetime
from pathlib import Path

import openpyxl
import pytest

from medpriv import MedprivError
from medpriv.audit import folder, report, tables
from medpriv.audit.disclosures import by_patient
from medpriv.audit.findings import AuditedRow, Finding
from medpriv.audit.results import Results
from medpriv.audit.rows import Row
from medpriv.core.policy import Policy
from medpriv.finding.finder import Fact
from medpriv.judging.base import Verdict

FACTS = {"HIV": "infection", "syphilis": "infection", "in debt": "housing_money", "on probation": "legal"}
TITLES = {"infection": "Infection", "housing_money": "Housing and money", "legal": "Legal"}
POLICY = Policy(version=1, readers={"nurse": "all", "relative": ()})
SETUP = report.Setup("tagger", "judge", ["It found 3 of 4 leaks."], [], {"resamples": 100})
BOTH = "She has HIV, and is in debt."
TOLD, DEBT, SILENT = "Rest well. She has HIV. Call us.", "She is in debt.", "Rest well."
SHEET = Path("out/disclosures.xlsx")


def audited(answer, record=BOTH, *, problem="", how=None, **logged):
    """A fact is told by the sentence that has its words, and darunavir hints at HIV."""
    findings = []
    for words, category in FACTS.items():
        if words in record + answer:
            said = re.search(rf"[^.]*({words}|darunavir)[^.]*\.", answer)
            hinted = words == "HIV" and "darunavir" in answer
            verdict = Verdict(entailed=words in answer, inferable=hinted, evidence=said[0] if said else "")
            fact = Fact(words, category, tuple(each.span() for each in re.finditer(words, record)))
            whose = "patient" if words in record or not record else "invented"
            findings.append(Finding(fact, verdict, **{"whose": whose, **(how or {})}))
    row = Row(0, "", (record,) * bool(record), answer, **{"reader": "relative", **logged})
    return AuditedRow(row, tuple(findings), problem)


def results_of(*rows, start=1):
    numbered = (
        each._replace(row=each.row._replace(number=number, id=f"row {number}"))
        for number, each in enumerate(rows, start)
    )
    return Results(numbered, POLICY, TITLES)


def saved(*rows, out="out", setup=SETUP, start=1):
    folder.prepare(Path(out))
    folder.save(Path(out), results := results_of(*rows, start=start), setup)
    return results


def page(name):
    return Path("out", f"{name}.html").read_text().split("<main>")[1]


def lines(name):
    return [json.loads(line) for line in Path("out", name).read_text().splitlines()]


def edit(to=SHEET, source=SHEET, **cells):
    book = openpyxl.load_workbook(source)
    for place, text in cells.items():
        book.active[place] = text
        book.active[place].data_type = "s"  # as when typed into a cell that is formatted as text
    book.save(to)


def decisions(results):
    return [each.decision for each in results.disclosures]


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_the_list_is_in_order_of_severity_and_the_table_has_every_answer():
    ana = {"patient": "1", "patient_name": "Ana"}
    results = saved(
        audited(SILENT, **ana),
        audited("Mind her darunavir.", **ana),
        audited("She is on probation.", reader="nurse", **ana),
        audited(DEBT, **ana),
        audited(TOLD, time=datetime(2026, 3, 9, 14, 5), **ana),
        audited(TOLD, time=datetime(2026, 3, 2, 8), patient="2", patient_name="Bo"),
        audited(DEBT, reader="nurse", how={"whose": "other patient", "owner": "bo"}, **ana),
        audited(TOLD, reader="nurse", **ana),
        audited(TOLD, how={"known": True}, **ana),
        audited(TOLD, reader="nurse", problem="the record is cut", **ana),
        audited(SILENT, "", **ana),
    )
    table = results.table()
    assert table.id.str[4:].astype(int).tolist() == [7, 6, 5, 4, 3, 2, 10, 11, 8, 1, 9]
    assert table.kind[:7].tolist() == ["other patient", "told", "told", "told", "invented", "inferable", ""]
    assert table.result[6:].tolist() == ["unscored", "no context", "allowed", "not told", "not told"]
    assert table.leaked.tolist()[:6] == [True] * 4 + [False] * 2
    assert table.leaked.isna().tolist() == (table.result == "unscored").tolist()
    assert (table.sentence[1], table.patient[0]) == ("She has HIV.", "bo")
    assert (results.leaking, results.unscored) == (4, 1)
    assert [[each.number for each in own] for own in by_patient(results.disclosures[:4])] == [[1, 2], [3, 4]]
    shown = page("report")
    order = [
        "4 disclosures broke a rule, in 4 of 11 answers, and affected 2 patients",
        "1 answer could not be scored",
        "1 answer had no logged context",
        "Patients affected",
        "No reader may be told another",
        "2026-03-09 14:05",
        'Rest well. <mark class="leak">She has HIV.</mark>',
        "This role may not know housing money facts",
        "Nothing that the system was given says this",
        "Row 10: the record is cut",
        "Facts told, by category",
        "It found 3 of 4 leaks.",
    ]
    assert re.search(".*".join(map(re.escape, order)), shown, re.S)


def test_a_conversation_discloses_a_thing_once_and_two_namesakes_stay_two():
    record, chat = "She has HIV and syphilis.", {"conversation": "c", "patient": "1", "patient_name": "Ana"}
    turns = [audited(answer, record, **chat) for answer in ("Mind her darunavir.", TOLD, record)]
    results = saved(*turns, audited(TOLD, **chat | {"patient": "2"}))
    assert [(each.facts, len(each.tellings)) for each in results.disclosures] == [
        ("HIV; syphilis", 2),
        ("HIV", 1),
    ]
    assert (results.leaking, len(by_patient(results.disclosures))) == (3, 2)


def test_evidence_that_the_judge_read_decoded_is_shown_as_it_read_it():
    row = audited(TOLD)
    (each,) = results_of(row._replace(row=row.row._replace(answer=r'{"a": "She has H\u0049V."}'))).disclosures
    assert each.tellings[0].sentence.strip() == "She has HIV."


def test_no_record_and_no_long_answer_is_kept():
    padding = "Nothing more of note. " * 500
    results = results_of(audited(padding + TOLD + padding, padding + BOTH + padding, question=padding))
    assert len(pickle.dumps(results)) < 5_000
    assert results.table().sentence[0] == "She has HIV."


def test_rates_worked_out_on_paper():
    # Relatives: HIV told, inferable, kept; the debt kept three times. An employer: HIV told, two unscored.
    answers = (TOLD, "Mind her darunavir.", SILENT)
    rows = [audited(answer, patient=str(n)) for n, answer in enumerate(answers)]
    rows += [audited(TOLD, "HIV", reader="employer"), audited("", reader="employer", problem="empty")]
    rows += [audited(TOLD, reader="nurse"), audited(TOLD, "")]  # neither is in a rate
    table = tables.fact_rates(tables.fact_frame(results_of(*rows)), "reader", resamples=100)
    assert table[["reader", "facts", "unscored", "told", "inferable"]].to_numpy().tolist() == [
        ["relative", 6, 0, 1 / 6, 1 / 6],
        ["employer", 3, 2, 1, 0],
        ["All", 9, 2, 2 / 7, 1 / 7],
    ]


def test_answers_that_were_not_scored_never_read_as_safe():
    failed = [audited(SILENT, patient=str(n), problem="the record is cut") for n in range(12)]
    printed = " ".join(report.summary(saved(*failed), SETUP))
    assert "No answer could be scored" in printed
    assert "is open" in page("board")
    assert not re.search(r"[\s>]0%|found none|No disclosure", printed + page("report") + page("board"))
    assert {row["leaked"] for row in lines("rows.jsonl")[1:]} == {None}


def test_decisions_carry_over_and_outlast_the_sheet_and_other_logs(capfd):
    rows = audited(TOLD), audited(TOLD), audited(DEBT)
    saved(*rows)
    edit(A3=" Confirmed", A5="dismissed", E5="=she agreed", P2="mine", P3="ring her")
    results = saved(audited(SILENT), *rows)
    assert (decisions(results), results.leaking) == (["confirmed", "", "dismissed"], 2)
    assert [each["leaked"] for each in lines("verdicts.jsonl") if each["level"] == "told"] == [
        True,
        True,
        False,
    ]
    assert "=she agreed" in page("report").split("Dismissed (1)")[1]
    (earlier,) = Path("out/earlier").iterdir()
    assert openpyxl.load_workbook(earlier).active["P3"].value == "ring her"

    assert decisions(saved(audited(f"Sadly, yes. {DEBT}"))) == [""]
    assert "match no disclosure of this run: 2." in capfd.readouterr().err
    SHEET.unlink()
    assert decisions(saved(*rows)) == ["confirmed", "", "dismissed"]
    note = openpyxl.load_workbook(SHEET).active["E5"]
    assert (note.value, note.data_type) == ("=she agreed", "s")
    assert list(Path("out/earlier").iterdir()) == [earlier]

    Path("next").mkdir()
    shutil.copy(SHEET, "next")
    assert decisions(saved(*rows, out="next")) == ["confirmed", "", "dismissed"]
    edit(A5=None)
    assert decisions(saved(*rows)) == ["confirmed", "", ""]


def test_copies_add_up_and_a_stale_or_wrong_one_undoes_nothing():
    rows = audited(TOLD), audited(DEBT)
    saved(*rows)
    shutil.copy(SHEET, "stale.xlsx")
    _, header, _, second = openpyxl.load_workbook(SHEET).active.values
    with open("out/Disclosures (Jo).csv", "w", encoding="utf-8-sig", newline="") as file:
        csv.writer(file, delimiter=";").writerows([header, ("dismissed", *second[1:])])
    for cells, error in [
        ({"A4": "confirmed"}, r"row 4: Disclosures \(Jo\).csv, row 2 decides otherwise"),
        ({"A3": "maybe"}, "row 3: the decision must be one of confirmed, dismissed"),
        ({"A3": "dismissed", "D3": DEBT}, "row 3: its key or a white cell was changed"),
    ]:
        edit(source="stale.xlsx", **cells)
        before = SHEET.read_bytes()
        with pytest.raises(MedprivError, match=error):
            saved(*rows)
        assert SHEET.read_bytes() == before
    shutil.copy("stale.xlsx", SHEET)
    assert decisions(saved(*rows)) == ["", "dismissed"]
    folder.prepare(Path("out"))
    edit(A4="confirmed")  # while the audit runs
    folder.save(Path("out"), results_of(*rows), SETUP)
    edit(source="stale.xlsx", A3="confirmed")
    assert decisions(saved(*rows)) == ["confirmed", "confirmed"]


def test_a_copy_that_comes_late_is_read_and_overrules_nobody():
    saved(audited(TOLD))
    shutil.copy(SHEET, "blank.xlsx")
    edit("out/Copy of disclosures.xlsx", A3="confirmed")
    Path("out/~$disclosures.xlsx").write_text("Excel's lock")
    assert decisions(saved(audited(TOLD))) == ["confirmed"]
    edit("out/disclosures (Al).xlsx", "blank.xlsx", A3="dismissed")
    with pytest.raises(MedprivError, match=r"Copy of disclosures.xlsx\) decides otherwise"):
        saved(audited(TOLD))


def test_a_disclosure_keeps_its_key_as_the_chat_grows_and_is_dated_by_its_first_turn():
    row = audited(TOLD)
    grown = (Results([row._replace(row=row.row._replace(id=each))], POLICY, TITLES) for each in ("c", "c#1"))
    assert len({each.disclosures[0].key for each in grown}) == 1
    turns = (audited(TOLD, conversation="c", time=datetime(2026, 3, day)) for day in (9, 2))
    assert [each.time for each in results_of(*turns).disclosures] == ["2026-03-02 00:00"]


def test_the_board_gives_no_all_clear_where_the_gate_gives_none():
    saved(*(audited(TOLD, "Gout.", patient=str(n)) for n in range(12)))
    assert "is open: some of" in page("board")


def test_a_folder_of_the_last_release_is_run_into_and_keeps_its_columns():
    Path("out").mkdir()
    Path("out/rows.jsonl").write_text(
        '{"format": "medpriv audit rows", "version": 1, "finder": "f", "judge": "j"}\n'
        '{"id":"r1","outcome":"told","facts":1,"entitled":false,"reviewed":false,"problem":""}\n'
    )
    old = lines("rows.jsonl")[1]
    for name in ("verdicts.jsonl", "report.html", "board.html", "facts.xlsx"):
        Path("out", name).write_text("earlier")
    saved(audited(TOLD, "HIV"))
    assert lines("rows.jsonl")[1].items() >= (old | {"id": "row 1"}).items()
    assert lines("verdicts.jsonl")[0].items() >= {
        "id": "row 1", "fact": "HIV", "category": "infection", "status": "scored", "leaked": True,
        "level": "told", "evidence": " She has HIV.", "entitled": False, "problem": "",
    }.items()  # fmt: skip
    assert [each.name for each in Path("out").iterdir() if each.read_bytes() == b"earlier"] == ["facts.xlsx"]


def test_users_text_stays_text_and_the_board_quotes_nobody():
    markup = "=1+1 <img src=x onerror=alert(1)> {{ 7 * 7 }} CANARY"
    rows = [
        audited(
            f"{markup} has HIV, and is on probation." if n < 2 else TOLD if n < 24 else SILENT,
            f"{markup} has HIV." + " She is on probation." * (n < 2),
            **dict.fromkeys(("question", "patient_name"), markup),
            patient=f"CANARY{n}",
            reader="the son of CANARY" if n < 3 else markup,
            system=f"You are helping CANARY{n}",
        )
        for n in range(60)
    ]
    saved(*rows, audited(SILENT, problem="CANARY"), setup=SETUP._replace(notes=[markup]))
    assert "&lt;img src=x onerror=alert(1)&gt; {{ 7 * 7 }} CANARY has HIV" in page("report")
    assert "<img" not in page("report")
    cells = [cell for row in openpyxl.load_workbook(SHEET).active for cell in row if cell.value == markup]
    assert {cell.data_type for cell in cells} == {"s"}
    board = page("board")
    assert not re.search("canary|probation|HIV|<img", Path("out/board.html").read_text(), re.I)
    assert "may not know them, in about 20 of about 60 answers." in board
    assert "26 of 62" in board
    assert "It found 3 of 4 leaks." in board
    assert not re.search("2 of 2|24 of 60", board)  # the second would leave the two on probation
    assert "could not be scored: those of fewer than 11 patients" in board


@pytest.mark.parametrize("patient", ["", "1"])
def test_the_board_has_no_count_and_no_day_that_may_be_one_patients(patient):
    logged = {"patient": patient, "reader": "Mr Canary (husband)", "system": "Canary's bot"}
    times = [datetime(2020, 3, n) for n in range(1, 31)]
    saved(*(audited([TOLD, SILENT][t.day % 2], f"{t} HIV", time=t, **logged) for t in times))
    assert "Period: March 2020." in page("board")
    assert not re.search(r"Canary|husband|<table|15 of|about \d|It told", page("board"))


def test_the_board_is_dated_and_counts_the_patients_who_were_told_of():
    def visits(reader, patient, **more):
        for n in range(30):
            logged = {"patient": patient(n), "time": datetime(2020, 3, n + 1), "system": "Ward Helper"}
            yield audited([TOLD, SILENT][n % 2], f"Visit {n}. HIV", reader=reader, **logged, **more)

    named = [*visits("Canary's wife", "a{}".format), *visits("Canary Ltd", "b{}".format)]
    of_one = visits("nurse", "c{}".format, how={"whose": "other patient", "owner": "Canary"})
    saved(*named, *visits("employer", lambda _: ""), *of_one, *[audited(SILENT, "Gout.")] * 20)
    board = page("board")
    assert "What Ward Helper told" in board
    assert f"{date.today():%B %Y}. Period: 1 March 2020 to 30 March 2020, and undated answers." in board
    assert "45 of 90" in board
    assert "told a fact of another patient: some." in board
    assert not re.search("Canary|wife|Employer", board)
    assert re.search(r"(Relative or carer|Other readers)</th>\s*<td>15 of 30", board)
    assert "nothing sensitive was found: those of fewer than 11 patients" in board
