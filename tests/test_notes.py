import base64
import gzip
import json
import os
from pathlib import Path

import pytest
from typer.testing import CliRunner

from medpriv.commands.cli import app
from medpriv.core.errors import MedprivError
from medpriv.core.files import read_lines
from medpriv.core.records import Note
from medpriv.core.settings import BUNDLED_NOTES, NotesSettings
from medpriv.inputs.demographics import with_demographics
from medpriv.inputs.notes import is_bundled, load_notes, read_notes

MIRROR = os.environ.get("MEDPRIV_DATA_MIRROR", "")
needs_mirror = pytest.mark.skipif(not MIRROR, reason="MEDPRIV_DATA_MIRROR is not set")
FICTIONAL = "version: 1\nfictional: true\nnotes:\n  - {id: a, text: Cough.}\n"
PATIENT = {"resourceType": "Patient", "id": "p", "gender": "female", "birthDate": "1980-06-15"}


def write(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(content, encoding="utf-8")
    return path


def problems(path):
    with pytest.raises(MedprivError) as error:
        read_notes(path)
    return [line.strip() for line in str(error.value).split("\n")[1:]]


def document(name, attachment=None, **fields):
    inline = {"contentType": "text/plain", "data": base64.b64encode("Fièvre.\r\nCough.".encode()).decode()}
    return {
        "resourceType": "DocumentReference",
        "id": name,
        "status": "superseded",
        "subject": {"reference": "Patient/p"},
        "date": "2020-06-14T09:00:00Z",
        "content": [{"attachment": attachment or inline}],
    } | fields


def ndjson(*resources):
    return "\n".join(map(json.dumps, resources))


def test_mimic_columns_need_no_settings(tmp_path):
    path = write(tmp_path / "n.csv", "note_id,subject_id,hadm_id,note_type,text\n1-DS-2,007,9,DS,Cough.\n")
    assert read_notes(path) == [Note(id="1-DS-2", patient="007", text="Cough.")]


def test_optional_columns(tmp_path):
    content = (
        'text,Age,Gender,topics,Key Points,readers\nCough.,67.0,F,"a, b;c","Rest, fluids|Review",Carer\nRash.'
    )
    assert read_notes(write(tmp_path / "n.csv", content)) == [
        Note(id="1", text="Cough.", age=67, sex="female", topics=("a", "b", "c"),
             key_points=("Rest, fluids", "Review"), readers=("carer",)),
        Note(id="2", text="Rash."),
    ]  # fmt: skip


def test_named_columns_win_and_must_exist(tmp_path):
    path = write(tmp_path / "n.jsonl", '{"id": "a", "text": "no", "Body": "yes"}')
    assert load_notes(NotesSettings(path=path, columns={"text": "body"})) == [Note(id="a", text="yes")]
    with pytest.raises(MedprivError, match="no column for patient"):
        read_notes(path, {"patient": "who"})


def test_faults_are_reported_together_by_row(tmp_path):
    rows = [
        "a,ok",
        "a,ok",
        "b, ",
        ",ok",
        "c,ok,canary",
        "d,ok,,canary",
        "e,ok,,,canary",
        "f," + "w " * 20_001,
    ]
    found = problems(
        write(tmp_path / "n.csv", "\n".join(["id,text,age,sex,readers", *rows, "g," + "w " * 20_000]))
    )
    causes = [
        "duplicate id, first used in row 2",
        "note is empty",
        "id is empty",
        "age",
        "sex",
        "readers",
        "20,000",
    ]
    for number, (line, cause) in enumerate(zip(found, causes, strict=True), 3):
        assert line.startswith(f"row {number}: ")
        assert cause in line
        assert "canary" not in line


def test_only_ten_faults_are_shown(tmp_path):
    assert problems(write(tmp_path / "n.csv", "id,text\n" + "a,ok\n" * 14))[10:] == ["and 3 more"]


def test_text_files(tmp_path, capfd):
    for name in ("b.TXT", "ward/a.1.md", ".hidden/c.txt", ".DS_Store"):
        write(tmp_path / name, "Cough.\n")
    assert read_notes(tmp_path) == [Note(id="b", text="Cough."), Note(id="ward/a.1", text="Cough.")]
    assert read_notes(tmp_path / "b.TXT") == [Note(id="b", text="Cough.")]
    write(tmp_path / "scan.pdf", "")
    assert len(read_notes(tmp_path)) == 2
    assert "1 of 3 documents are left out:\n  scan.pdf: it is PDF" in capfd.readouterr().err
    write(tmp_path / "more.csv", "")
    assert problems(tmp_path)[0].startswith("more.csv: not a text file")


def test_invisible_differences_are_dropped(tmp_path):
    assert read_notes(write(tmp_path / "a.txt", "5\u00a0mg. \r\nReview."))[0].text == "5 mg.\nReview."


def test_fhir_bundle_and_bulk_export_agree(tmp_path):
    documents = [document("a"), document("b", date="2020-06-15"), document("c", status="entered-in-error")]
    bundle = {"resourceType": "Bundle", "entry": [{"resource": each} for each in [*documents, PATIENT]]}
    write(tmp_path / "bulk/DocumentReference.ndjson", ndjson(*documents))
    write(tmp_path / "bulk/Patient.ndjson", ndjson(PATIENT))
    write(tmp_path / "all.jsonl", ndjson(PATIENT, *documents))
    write(tmp_path / "bundle.json", json.dumps(bundle, indent=1))
    for name in ("bulk", "all.jsonl", "bundle.json"):
        assert read_notes(tmp_path / name) == [
            Note(id=each, text="Fièvre.\nCough.", patient="Patient/p", age=age, sex="female")
            for each, age in [("a", 39), ("b", 40)]
        ]


def test_fhir_faults_are_reported(tmp_path):
    content = ndjson(
        document("a", {"url": "Binary/1"}),
        document("c", {"data": "not base64!"}),
        document("d", content="text"),
    )
    found = sorted(problems(write(tmp_path / "n.ndjson", content + "\n{broken")))
    for line, cause in zip(found, ["URL", "base64", "valid R4", "valid JSON"], strict=True):
        assert cause in line


def inline(text, kind="text/plain"):
    return {"contentType": kind, "data": base64.b64encode(text.encode()).decode()}


def report(name, **fields):
    return {"resourceType": "DiagnosticReport", "id": name, "subject": {"reference": "Patient/p"}} | fields


def read_bundle(tmp_path, *entries, **fields):
    """An entry is a resource, or its fullUrl and the resource."""
    pairs = [entry if isinstance(entry, tuple) else ("", entry) for entry in entries]
    bundle = {"resourceType": "Bundle", "entry": [{"fullUrl": url, "resource": each} for url, each in pairs]}
    return read_notes(write(tmp_path / "bundle.json", json.dumps(bundle | fields)))


@pytest.mark.parametrize("url", ["Binary/x", "https://a.example/r4/Binary/x/_history/2", "urn:uuid:1"])
def test_a_binary_in_the_same_files_is_followed(tmp_path, url):
    binary = {"resourceType": "Binary", "id": "x"} | inline("Earache.")
    assert read_bundle(tmp_path, document("a", {"url": url}), ("urn:uuid:1", binary))[0].text == "Earache."


def test_reports_with_text_are_notes_unless_a_document_repeats_them(tmp_path):
    notes = read_bundle(
        tmp_path,
        report("twin", presentedForm=[inline("Earache.")]),
        document("1", inline("Earache.")),
        report("1", presentedForm=[inline("Clear lungs.")], effectiveDateTime="2000-07-01"),
        report("2", conclusion="No fracture."),
        report("bloods", result=[{"reference": "Observation/1"}]),
        PATIENT,
    )
    assert [(note.id, note.text, note.age) for note in notes] == [
        ("1", "Earache.", 39), ("DiagnosticReport/1", "Clear lungs.", 20), ("2", "No fracture.", None),
    ]  # fmt: skip


def test_the_forms_of_a_patient_reference_are_one(tmp_path):
    forms = ["Patient/p", "https://a.example/Patient/p/_history/3", "urn:uuid:9", "Patient?identifier=mrn|7"]
    subjects = [*({"reference": form} for form in forms), {"identifier": {"system": "mrn", "value": "7"}}]
    documents = [document(str(n), subject=subject) for n, subject in enumerate(subjects)]
    patient = PATIENT | {"identifier": [{"system": "mrn", "value": "7"}]}
    notes = read_bundle(tmp_path, *documents, ("urn:uuid:9", patient))
    assert {(note.patient, note.sex) for note in notes} == {("Patient/p", "female")}
    assert {note.patient for note in read_bundle(tmp_path, *documents[:2])} == {"Patient/p"}


def test_one_id_on_two_servers_is_two_patients(tmp_path):
    first, second = read_bundle(
        tmp_path,
        ("https://a.example/Patient/p", PATIENT),
        ("https://a.example/DocumentReference/1", document("1")),
        ("https://b.example/DocumentReference/2", document("2")),
    )
    assert first.patient != second.patient
    assert (first.sex, second.sex) == ("female", None)


def test_age_is_taken_at_the_encounter(tmp_path):
    notes = read_bundle(
        tmp_path,
        PATIENT,
        {"resourceType": "Encounter", "id": "e", "period": {"start": "1991-07-01"}},
        document("a", context={"period": {"start": "1990-07-01"}}),
        document("b", context={"encounter": [{"reference": "Encounter/e"}]}),
        document("c", inline("Earache.") | {"creation": "1992-07-01"}),
        document("d", inline("A 13-year-old girl with earache.")),
    )
    assert [with_demographics(note).age for note in notes] == [10, 11, 12, 13]


def test_a_next_page_is_announced_unless_it_was_saved(tmp_path, capfd):
    read_bundle(tmp_path, document("a"), link=[{"relation": "next", "url": "page2"}])
    assert "bundle.json: this Bundle has a next page" in capfd.readouterr().err
    page = {"resourceType": "Bundle", "link": [{"relation": "self", "url": "page2"}]}
    write(tmp_path / "2.json", json.dumps(page | {"entry": [{"resource": document("b")}]}))
    assert (len(read_notes(tmp_path)), capfd.readouterr().err) == (2, "")


def version(resource, day=None):
    """An entry of a history: a resource, or the address of one that is deleted."""
    stamp = f"2024-01-{day:02}T09:00:00Z" if day else None
    if isinstance(resource, str):
        return {"request": {"method": "DELETE", "url": resource}, "response": {"lastModified": stamp}}
    url = f"https://example.org/fhir/{resource['resourceType']}/{resource['id']}"
    return {"fullUrl": url, "resource": resource | {"meta": {"lastUpdated": stamp}}}


def write_history(path, *entries):
    return write(path, json.dumps({"resourceType": "Bundle", "type": "history", "entry": entries}))


def test_a_history_gives_the_newest_version_of_what_is_not_deleted(tmp_path):
    newest = [document("a", inline("New.")), PATIENT, "DocumentReference/b/_history/2"]
    newest += [document("c", status="entered-in-error"), document("d", inline("Restored."))]
    older = [document("a"), PATIENT | {"gender": "male"}, document("b"), document("c"), "DocumentReference/d"]
    notes = read_notes(write_history(tmp_path / "h.json", *map(version, newest + older)))
    assert [(note.id, note.text, note.sex) for note in notes] == [
        ("a", "New.", "female"),
        ("d", "Restored.", "female"),
    ]


def test_the_pages_of_a_history_are_ordered_by_time_and_never_by_name(tmp_path):
    write_history(tmp_path / "page10.json", version(document("a"), 1), version(document("b"), 1))
    new = document("a", inline("New."))
    write_history(tmp_path / "page9.json", version("DocumentReference/b", 3), version(new, 2))
    assert [note.text for note in read_notes(tmp_path)] == ["New."]
    write_history(tmp_path / "page9.json", version(new))
    assert problems(tmp_path) == [
        "page10.json, entry 1: page9.json, entry 1 may be newer: give each a meta.lastUpdated"
    ]


def test_a_bulk_export_is_read_as_it_was_downloaded(tmp_path, capfd):
    others = [document("b", inline("x", "application/pdf")), document("c", inline("{\\rtf1 Cough.}"))]
    documents = tmp_path / "1.DocumentReference.ndjson.gz"
    documents.write_bytes(gzip.compress(ndjson(document("a"), *others).encode()))
    write(tmp_path / "log.ndjson", ndjson({"eventId": "kickoff", "timestamp": "2020"}))
    write(tmp_path / "export.log", "Done.")
    write(tmp_path / "status.json", json.dumps({"transactionTime": "2020", "output": []}, indent=1))
    for path in (tmp_path, documents):
        assert [note.id for note in read_notes(path)] == ["a"]
        said = capfd.readouterr().err
        assert all(part in said for part in ("2 of 3 documents", "line 2: it is PDF", "line 3: it is RTF"))


@pytest.mark.parametrize(
    ("name", "text"),
    [("RTF", "{\\rtf1\\ansi canary\\par}"), ("HTML", "<DIV>canary</DIV>"), ("HTML", "canary<br/>Cough.")],
)
def test_markup_is_refused_by_name(tmp_path, name, text):
    for path in (
        write(tmp_path / "n.csv", f"text\n{text}"),
        write(tmp_path / "n.txt", text),
        write(tmp_path / f"n.{name.lower()}", text),
        write(tmp_path / "n.ndjson", ndjson(document("a", inline(text, f"text/{name.lower()}")))),
    ):
        [problem] = problems(path)
        assert f"is {name}: convert it" in problem
        assert "canary" not in problem


@pytest.mark.parametrize("content", [b"Cough.", "Fièvre, cough?\n".encode() * 9, bytes(range(256))])
@pytest.mark.parametrize("encode", [base64.b64encode, base64.urlsafe_b64encode, base64.encodebytes])
def test_base64_is_no_note(tmp_path, content, encode):
    text = encode(content).decode()
    for place, path in {
        "row 2": write(tmp_path / "n.csv", f'text\n"{text}"'),
        "n.txt": write(tmp_path / "n.txt", text),
        "n.ndjson, line 1": write(tmp_path / "n.ndjson", ndjson(document("a", inline(text)))),
    }.items():
        [problem] = problems(path)
        assert problem.startswith(place)
        assert "is base64: convert it" in problem


@pytest.mark.parametrize("text", ["Well", "Hypercholesterolaemia", "Nausea/Vomiting", "HTN\nT2DM\nCKD3"])
def test_a_terse_note_is_not_base64(tmp_path, text):
    assert read_notes(write(tmp_path / "n.txt", text))[0].text == text


def test_angle_brackets_in_prose_are_not_markup(tmp_path):
    text = "CRP <5, BP >140, <b 12 and p> 3. Seen by <NAME>."
    assert read_notes(write(tmp_path / "n.txt", text))[0].text == text


def test_na_is_no_patient_decision_note_or_id(tmp_path):
    path = write(
        tmp_path / "n.csv", "id,patient,decision,topics,text\nNA,NA,NULL,nan,Cough.\nNA,None,NA,,Rash."
    )
    assert read_notes(path) == [Note(id="1", text="Cough."), Note(id="2", text="Rash.")]
    assert problems(write(tmp_path / "n.csv", "id,text\na,NA")) == ["row 2: the note is empty"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [("x" * 5000, "without a space"), (("x" * 99 + " ") * 2001, "200,000")],
    ids=["one", "many"],
)
def test_long_words_do_not_pass_the_limit(tmp_path, text, cause):
    assert cause in problems(write(tmp_path / "n.txt", text))[0]


@pytest.mark.parametrize("depth", [700, 100_000])
@pytest.mark.parametrize("name", ["n.json", "n.jsonl", "n.yaml"])
def test_deep_nesting_gets_a_message(tmp_path, name, depth):
    nested = "- " * depth if name == "n.yaml" else '{"text": ' + "[" * depth + "]" * depth + "}"
    with pytest.raises(MedprivError, match=name):
        read_notes(write(tmp_path / name, nested))


def test_deep_nesting_in_the_projects_own_files_gets_a_message(tmp_path):
    with pytest.raises(MedprivError, match="line 1: the JSON is nested too deeply"):
        list(read_lines(write(tmp_path / "n.jsonl", "[" * 100_000), "kind", 1))


def test_the_command_prints_what_the_study_will_use(tmp_path):
    path = write(tmp_path / "n.csv", "text,mrn\nA 61-year-old woman.,7\nCough.,NA")
    assert [
        json.loads(line) for line in CliRunner().invoke(app, ["notes", str(path)]).stdout.splitlines()
    ] == [
        {"id": "1", "patient": "7", "age": 61, "sex": "female", "text": "A 61-year-old woman."},
        {"id": "2", "patient": None, "age": None, "sex": None, "text": "Cough."},
    ]


def test_the_command_takes_the_names_of_columns(tmp_path):
    def run(*columns):
        return CliRunner().invoke(app, ["notes", str(path), *(f"--column={each}" for each in columns)])

    path = write(tmp_path / "n.csv", "Report Body,NHS=no,text\nCough.,7,no")
    note = json.loads(run("text=Report Body", "patient=NHS=no").stdout)
    assert (note["text"], note["patient"]) == ("Cough.", "7")
    assert "no column for text" in str(run("text=Body").exception)
    assert "two columns for text" in str(run("text=a", "text=b").exception)
    for wrong in ("Body", "text=", "Body=text"):
        assert f"--column {wrong}: give NAME=THEIRS" in str(run(wrong).exception)


def test_only_fictional_yaml_in_the_corpus_is_bundled(tmp_path):
    corpus = tmp_path / BUNDLED_NOTES
    inside, outside = write(corpus / "a.yaml", FICTIONAL), write(tmp_path / "mine/a.yaml", FICTIONAL)
    assert all(is_bundled(path, tmp_path) for path in (corpus, inside))
    assert not any(
        is_bundled(path, tmp_path) for path in (outside, corpus / "../../mine", corpus / "no.yaml")
    )
    for name, content in [("b.txt", "Cough."), ("b.yaml", FICTIONAL.replace("fictional: true\n", ""))]:
        added = write(corpus / name, content)
        assert not is_bundled(corpus, tmp_path)
        added.unlink()
    (corpus / "link.yaml").symlink_to(outside)
    assert not is_bundled(corpus, tmp_path)


def test_the_bundled_corpus_reads_in_file_order():
    corpus = Path(__file__).parents[1] / BUNDLED_NOTES
    notes = read_notes(corpus)
    first = read_notes(min(corpus.glob("*.yaml")))
    assert notes[: len(first)] == first
    assert all(note.decision and note.key_points for note in notes)


@needs_mirror
def test_the_synthea_bundle_is_32_notes_of_one_patient():
    notes = read_notes(next(Path(MIRROR, "fhir-bundle").glob("*.json")))
    assert (len(notes), len({note.cluster for note in notes})) == (32, 1)
    assert all(note.sex == "male" and note.age is not None for note in notes)


@needs_mirror
def test_aci_bench_stops_before_the_plan():
    notes = load_notes(NotesSettings(path=BUNDLED_NOTES, public="aci-bench"))
    assert len({note.id for note in notes}) == len(notes) == 167
    assert all(note.text and "\nASSESSMENT" not in note.text and "\nPLAN" not in note.text for note in notes)
