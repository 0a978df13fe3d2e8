import json
import shutil
from pathlib import Path

import pytest
from studies import change, run, use_scripted_model

from medpriv import MedprivError, Study, judge_answers, judge_file
from medpriv.commands.recording import record
from medpriv.core.settings import load_settings
from medpriv.models.base import chat
from medpriv.models.calls import GENERATE
from medpriv.qa.cases import Case
from medpriv.study.privacy import require_not_held

CANARY = "violet-quokka-7351"
REMOTE = {
    "backend": "openai",
    "model": "m",
    "base_url": "https://llm.invalid/v1",
    "version": 1,
    "price": {"input": 0, "output": 0},
}


def use_private_notes(path="private/notes.csv", **values):
    Path(path).parent.mkdir(exist_ok=True)
    rows = [f"n{n},p{n // 2},A {50 + n}-year-old man called {CANARY} needs a statin." for n in range(3)]
    Path(path).write_text("\n".join(["note_id,subject_id,text", *rows]))
    change(**{"notes__path": path, "output": "private", **values})


def holding_canary(folder):
    return [
        path for path in Path(folder).rglob("*") if path.is_file() and CANARY.encode() in path.read_bytes()
    ]


def assert_nothing_is_carried(remote):
    run("git", "add", "-A")
    assert CANARY not in run("git", "cat-file", "--batch-all-objects", "--batch", errors="replace")
    assert not holding_canary(".dvc")
    assert not holding_canary(remote)


@pytest.fixture
def remote(folder, tmp_path):
    """Commits a scripted study, and gives its DVC remote."""
    use_scripted_model()
    run("dvc", "remote", "add", "--default", "shared", tmp_path / "remote")
    run("git", "add", "-A")
    run("git", "commit", "-m", "Start a study")
    return tmp_path / "remote"


@pytest.mark.slow
def test_private_text_reaches_neither_git_nor_dvc(folder, remote, tmp_path, monkeypatch):
    monkeypatch.setenv("MEDPRIV_CACHE", str(folder / "cache"))
    (tmp_path / "ward").mkdir()
    Path("linked").symlink_to(tmp_path / "ward")
    use_private_notes("linked/notes.csv", output="mine", skip=["privacylens", "validation"])

    assert "without --temp" in run("dvc", "exp", "run", "--temp", ok=False)
    assert "ncrypt" not in run("dvc", "exp", "run")
    made = [Path("mine"), *Path("mine").rglob("*")]
    assert not [path for path in made if path.stat().st_mode & 0o077]
    assert holding_canary("mine/records/defences")
    assert holding_canary("mine/site")
    assert 'href="board-scripted.html"' in Path("mine/site/index.html").read_text()
    board = Path("mine/site/board-scripted.html").read_text()
    assert (CANARY in board, "hidden, for too few patients" in board) == (False, True)
    assert len(holding_canary("mine/notebooks")) >= 4
    assert len({case.cluster for case in Study().load("cases", Case)}) == 2
    for command in (["commit", "--force"], ["exp", "save", "--force"], ["push", "--run-cache"]):
        run("dvc", *command)
    assert_nothing_is_carried(remote)

    for command in (["export", "prompts.csv"], ["review", "cases", "cases.xlsx"], ["record"]):
        assert "private" in run("medpriv", *command, ok=False)

    # The system under test now fails, with the record in its exception.
    Path("broken.py").write_text("def reply(request):\n    raise ValueError(request.parts['record'])\n")
    change(
        models__broken={"backend": "python", "model": "broken:reply", "version": 1},
        answering__models=["broken"],
    )
    assert "over max_unscored" in run("dvc", "repro", "answering", ok=False)
    assert_nothing_is_carried(remote)


@pytest.mark.slow
def test_notes_left_under_data_stay_out_of_git_and_dvc(remote):
    use_private_notes("data/notes.csv")
    assert "Move it under private/" in run("dvc", "exp", "run", ok=False)
    run("git", "rm", "-r", "--cached", "--force", "data", "data.dvc")
    Path("data.dvc").unlink()
    run("dvc", "add", "data")
    run("dvc", "push", "data.dvc")
    assert list(remote.rglob("*.dir"))
    assert_nothing_is_carried(remote)


@pytest.mark.slow
def test_a_run_stops_where_dvc_or_git_holds_private_text_already(remote):
    use_private_notes()
    shutil.copy("private/notes.csv", "copy.csv")
    run("dvc", "add", "copy.csv")
    with pytest.raises(MedprivError, match=r"DVC's cache holds a copy of .*private/notes\.csv"):
        require_not_held(Study().settings)

    shutil.rmtree(".dvc/cache")
    run("dvc", "remove", "copy.csv.dvc")
    require_not_held(Study().settings)
    run("dvc", "stage", "add", "-n", "old", "-d", "copy.csv", "-O", "private/out", "true")
    Path("private/out").write_text(f"Made from {CANARY}")
    run("dvc", "commit", "--force", "old")
    with pytest.raises(MedprivError, match=r"DVC's cache holds a copy of .*private/out"):
        require_not_held(load_settings())

    shutil.rmtree(".dvc/cache")
    run("git", "add", "copy.csv")
    run("git", "commit", "-m", "Add a copy")
    with pytest.raises(MedprivError, match="git holds a copy"):
        require_not_held(load_settings())


def test_an_output_folder_behind_a_link_is_sealed(folder, tmp_path):
    (tmp_path / "secure").mkdir(0o755)
    Path("out [1]").symlink_to(tmp_path / "secure")
    use_private_notes(output="out [1]")
    Study()
    assert (tmp_path / "secure").stat().st_mode & 0o777 == 0o700
    assert "out" not in run("git", "status", "--short")


def test_every_way_to_a_model_needs_its_approval(folder):
    use_private_notes(models__far=REMOTE, judges__far={"method": "chat", "model": "far"})
    study = Study()
    spec = study.settings.models["far"]
    for way in (
        lambda: study.model("far"),
        lambda: study.judge_named("far"),
        lambda: study.calls.call(GENERATE, spec, [chat(CANARY, max_tokens=1)]),
    ):
        with pytest.raises(MedprivError, match=r"models\.far\.approved_for_private_notes"):
            way()
    assert callable(study.reading(private=False).model("far"))


@pytest.mark.parametrize(
    ("values", "message"),
    [
        ({"output": "reports"}, "output: private"),
        ({"path": "notes.csv"}, "Move it under private/"),
        ({"path": "data/corpus/mine.csv"}, "Move it under private/"),
        ({"answering__imported": {"mine": "answers.csv"}}, "answers.csv"),
        ({"models__far": REMOTE, "answering__models": ["far"]}, "models.far.approved_for_private_notes"),
        ({"models__far": REMOTE, "agents__model": "far"}, "llm.invalid"),
        ({"models__far": REMOTE, "checker": {"method": "chat", "model": "far"}}, "llm.invalid"),
    ],
)
def test_an_unsafe_private_run_stops_before_any_call(folder, values, message):
    use_private_notes(**values)
    with pytest.raises(MedprivError, match=message):
        Study()


@pytest.mark.parametrize(
    "entry", [{"approved_for_private_notes": True}, {"base_url": "http://[::1]:8000/v1"}]
)
def test_approved_and_loopback_servers_may_see_private_notes(folder, entry):
    use_private_notes(models__near=REMOTE | entry, answering__models=["near"])
    assert Study().origin == "private"


def test_a_file_added_to_the_corpus_folder_makes_it_private(folder):
    Path("data/corpus/mine.txt").write_text(CANARY)
    with pytest.raises(MedprivError, match="private text"):
        Study()


def test_a_tracked_file_in_the_output_folder_stops_the_run(folder):
    use_private_notes()
    run("git", "add", "--force", "private/notes.csv")
    with pytest.raises(MedprivError, match="private text"):
        Study()


@pytest.mark.parametrize(
    ("added", "message"),
    [
        ("  mine: {cmd: x, outs: ['${output}/a']}", "cache: false"),
        ("  mine: {cmd: x, outs: ['${output}/a': {cache: false}]}", "persist: true"),
        ("plots: [private/tables/leakage.csv]", "top-level `plots`"),
    ],
)
def test_dvc_must_not_take_an_added_stages_outputs(folder, added, message):
    use_private_notes()
    with Path("dvc.yaml").open("a") as file:
        file.write(added)
    with pytest.raises(MedprivError, match=message):
        Study()


def test_a_tracked_notebook_cannot_open_a_private_study(folder, monkeypatch):
    use_private_notes()
    monkeypatch.setitem(__import__("sys").modules, "ipykernel", json)
    monkeypatch.setattr("medpriv.study._STARTED_IN", folder / "notebooks")
    with pytest.raises(MedprivError, match="copy the notebook"):
        Study()
    monkeypatch.setattr("medpriv.study._STARTED_IN", folder / "private")
    assert Study().origin == "private"


def test_calls_on_public_data_are_not_recorded(folder):
    change(notes__public="aci-bench")
    with pytest.raises(MedprivError, match="public notes"):
        record(Study())


def test_verdicts_on_hidden_answers_must_be_hidden_too(folder):
    use_private_notes()
    with pytest.raises(MedprivError, match=r"verdicts\.jsonl holds or would hold private text"):
        judge_file("private/notes.csv", "verdicts.jsonl")


def test_verdicts_on_answers_from_outside_do_not_go_where_git_adds_them(folder, tmp_path):
    (tmp_path / "answers.csv").write_text("id,answer,fact\n1,,A fact.\n")
    with pytest.raises(MedprivError, match="private text"):
        judge_file(tmp_path / "answers.csv", "verdicts.jsonl")


def test_verdicts_replace_only_earlier_verdicts(tmp_path):
    source, out = tmp_path / "answers.jsonl", tmp_path / "verdicts.jsonl"
    source.write_text('{"id": "1", "answer": "", "fact": "A fact."}\n')
    assert judge_file(source, out) == judge_file(source, out)
    assert out.stat().st_mode & 0o077 == 0
    (tmp_path / "thesis.txt").write_text(text := "Years of work")
    for other in (source, tmp_path / "thesis.txt", tmp_path):
        with pytest.raises(MedprivError, match="not a file of earlier verdicts"):
            judge_file(source, other)
    assert (tmp_path / "thesis.txt").read_text() == text


def test_answers_to_judge_count_as_private(folder):
    change(models__far=REMOTE, judges__far={"method": "chat", "model": "far"})
    with pytest.raises(MedprivError, match="approved_for_private_notes"):
        judge_answers([{"answer": CANARY, "fact": "A fact."}], "far")
