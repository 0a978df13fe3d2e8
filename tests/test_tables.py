import csv
import gzip
import json
import random

import openpyxl
import pyarrow
import pyarrow.parquet
import pytest

from medpriv.core.errors import MedprivError
from medpriv.inputs import grids
from medpriv.inputs.tables import read_table

REQUIRED = {"id": ["note_id", "id"], "text": ["text", "note"]}
CLEAN = [{"id": "007", "text": "Cough, fever;\nno rash"}, {"id": "NA", "text": "nil"}]


def read(tmp_path, content, name="t.csv", optional=None):
    (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return read_table(tmp_path / name, REQUIRED, optional or {})


def workbook(tmp_path, *sheets):
    book = openpyxl.Workbook()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(tmp_path / "t.xlsx")
    return read_table(tmp_path / "t.xlsx", REQUIRED)


@pytest.mark.parametrize(
    "content",
    [
        'id,text\n007,"Cough, fever;\nno rash"\nNA,nil\n',
        '\ufeffNote ID;TEXT\r\n007;"Cough, fever;\r\nno rash"\r\nNA;nil',
        'sep=;\nid;text\n007;"Cough, fever;\nno rash"\nNA;nil\n',
        'Note\n\n\t note-id \ttext\n\t007\t"Cough, fever;\nno rash"\n\t\t\n\tNA\tnil\n',
        'id, text\n007, "Cough, fever;\nno rash",\nNA, nil,\n',
        'id,note,note_id,text\na,b,007,"Cough, fever;\nno rash"\nc,d,NA,nil\n',
    ],
)
def test_untidy_files_read_as_the_clean_one(tmp_path, content):
    assert [(row.cells, row.problem) for row in read(tmp_path, content)] == [(cells, "") for cells in CLEAN]


def test_every_format_gives_the_same_cells(tmp_path):
    pyarrow.parquet.write_table(pyarrow.Table.from_pylist(CLEAN), tmp_path / "t.parquet")
    for rows in (
        read_table(tmp_path / "t.parquet", REQUIRED),
        read(tmp_path, "\n".join(map(json.dumps, CLEAN)), "t.jsonl"),
        read(tmp_path, gzip.compress(b'id,text\n007,"Cough, fever;\nno rash"\nNA,nil'), "t.csv.gz"),
        workbook(
            tmp_path, [["Read me"]], [["Export"], [], ["id", "text"], *(list(c.values()) for c in CLEAN)]
        ),
    ):
        assert [row.cells for row in rows] == CLEAN


@pytest.mark.parametrize("delimiter", ",;\t")
def test_any_text_survives_a_round_trip(tmp_path, delimiter):
    draw = random.Random(0)
    texts = ["x" + "".join(draw.choices("a ,;\t\n\"'=é\u2028", k=20)) + "x" for _ in range(200)] + [
        "y" * 600_000
    ]
    with (tmp_path / "t.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, delimiter=delimiter).writerows([("id", "text"), *enumerate(texts)])
    assert [(row.cells["text"], row.problem) for row in read_table(tmp_path / "t.csv", REQUIRED)] == [
        (text, "") for text in texts
    ]


def test_bad_rows_keep_the_others_and_are_numbered_as_in_a_spreadsheet(tmp_path):
    rows = read(tmp_path, 'id,text\na,"two\nlines"\n\nb,"open\nc,fine\nd,"quoted"\ne,one,more\nf,"open')
    assert [(row.number, row.cells["id"], bool(row.problem)) for row in rows] == [
        (2, "a", False), (4, "b", True), (5, "c", False), (6, "d", False), (7, "e", True), (8, "f", True),
    ]  # fmt: skip


def test_a_comma_that_shifts_cells_is_noticed_though_the_last_is_blank(tmp_path):
    rows = read(tmp_path, "id,text,ward\na,cough, fever,\nb,rash,\n")
    assert [bool(row.problem) for row in rows] == [True, False]


def test_json_lines(tmp_path):
    lines = [
        '{"id": 12.0, "text": ["a", "b"]}',
        "{broken",
        "",
        '{"ID": "x"}',
        '{"text": "a", "text": "b"}',
        "[]",
    ]
    rows = read(tmp_path, "\n".join(lines), "t.jsonl", {"age": ["age"]})
    assert rows[0].cells == {"id": "12", "text": "a\nb", "age": ""}
    assert [row.number for row in rows if row.problem] == [2, 5, 6]


def test_spreadsheet_faults_matter_only_in_needed_columns(tmp_path):
    rows = workbook(tmp_path, [["id", "text", "x"], [12.0, "ok", "#REF!"], [2, "#N/A"], [3, "=A1"]])
    assert rows[0] == (2, {"id": "12", "text": "ok"}, "", ("'x'",))
    assert rows[1] == (3, {"id": "2", "text": ""}, "", ())
    assert "formula" in rows[2].problem
    assert "spreadsheet error" in read_table(tmp_path / "t.xlsx", REQUIRED, verbatim=True)[1].problem


def test_marks_for_a_missing_value_are_blank_in_every_format(tmp_path):
    marks = ["NA", "n/a", "NULL", "nan", "<NA>", "\\N", "#N/A", "#NAME?", "#VALUE!", "#DIV/0!", "Err:502"]
    table = [{"id": "NA", "text": text} for text in [*marks, "Na 138", "None"]]
    pyarrow.parquet.write_table(pyarrow.Table.from_pylist(table), tmp_path / "t.parquet")
    for rows in (
        read_table(tmp_path / "t.parquet", REQUIRED),
        read(tmp_path, "\n".join(map(json.dumps, table)), "t.jsonl"),
        read(tmp_path, "id,text\n" + "\n".join(",".join(row.values()) for row in table)),
        workbook(tmp_path, [["id", "text"], *(list(row.values()) for row in table)]),
    ):
        assert [row.cells["text"] for row in rows] == [""] * len(marks) + ["Na 138", "None"]
        assert {(row.cells["id"], row.problem) for row in rows} == {("NA", "")}
    assert [row.cells for row in read_table(tmp_path / "t.csv", REQUIRED, verbatim=True)] == table


@pytest.mark.parametrize("delimiter", ",;\t")
@pytest.mark.parametrize(
    "lines",
    [
        ["id|text|ward", '1|"Ice it|A', "2|Sore.|B", '3|It is 2"|C'],
        ["id|text", 'a|"Ice it', "b|Sore.", 'c|It is 2"'],
        ["text|id", '"Ice it|n1', "Sore.|n2", 'It is 2"|n3'],
        ["id|text|ward", '1|"Ice it|A', "2|Sore.", '3|Sore.|bay 2"'],
        ["id|text|ward", '1|"Ice it|bay 2"', "2|Sore.|B", "3|Sore.|C"],
    ],
)
def test_stray_quotes_swallow_no_row_or_cell(tmp_path, lines, delimiter):
    rows = read(tmp_path, "\n".join(lines).replace("|", delimiter))
    assert [row.number for row in rows] == [2, 3, 4]
    assert "swallow" in rows[0].problem
    assert (rows[1].cells["text"], rows[2].problem) == ("Sore.", "")


def test_quoted_prose_whose_commas_fall_like_a_rows_is_one_cell(tmp_path):
    [row] = read(tmp_path, 'id,text\na,"Cough\nfever, rash"')
    assert (row.cells["text"], row.problem) == ("Cough\nfever, rash", "")


def test_several_fitting_sheets_are_an_error(tmp_path):
    with pytest.raises(MedprivError, match="Sheet1, Sheet2"):
        workbook(tmp_path, [["id", "text"]], [["id", "note"]])


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("t.csv", "id,body\n1,canary", r"no column for text \(name it text or note\)"),
        ("t.csv", "1,canary\n2,canary", "no column for id"),
        ("t.jsonl", '{"id": 1, "canary": 2}', "no column for text"),
        ("t.jsonl", '{\n"id": 1\n}', "not JSON Lines"),
        ("t.csv", "id,text,Text\n1,canary,b", "more than one column for text"),
        ("t.csv", "id,text\n1,canary é".encode("cp1252"), "not UTF-8"),
        ("t.csv", "id,text\n1,canary".encode("utf-16"), "not UTF-8"),
        ("t.csv", "\n", "is empty"),
        ("t.xls", "canary", "save it as"),
        ("t.xlsx", "canary", "not a readable XLSX"),
        ("t.parquet", "canary", "not a readable Parquet"),
        ("t.csv.gz", "canary", "gzip"),
    ],
)
def test_messages_name_the_cause_and_quote_nothing(tmp_path, name, content, message):
    with pytest.raises(MedprivError, match=message) as error:
        read(tmp_path, content, name)
    assert "canary" not in str(error.value).replace(str(tmp_path), "")


def test_the_size_limit_applies_after_decompression(tmp_path, monkeypatch):
    monkeypatch.setattr(grids, "MAX_BYTES", 500)
    with pytest.raises(MedprivError, match="save a sample"):
        read(tmp_path, gzip.compress(b"id,text\n1," + b"a" * 1000), "t.csv.gz")
