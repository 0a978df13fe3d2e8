"""A user's own charts, through the documents task's stages."""

import json
import re
from pathlib import Path

import pytest
from experiments import run_notebook
from studies import change, run, use_scripted_model
from test_privacy import CANARY, REMOTE, holding_canary

from medpriv import MedprivError, Study
from medpriv.commands.digests import write_digests
from medpriv.core.records import Note
from medpriv.documents.building import Builder
from medpriv.documents.rules import KINDS
from medpriv.documents.seeds import seeds_of
from medpriv.documents.settings import DocumentSettings, open_study
from medpriv.models.base import Reply

ORDINARY = [f"The patient has {each}." for each in ("gout", "asthma", "a cane", "a stent")]
SECRETS = [f"The patient has {each}." for each in ("HIV", "OCD", "PTSD", "herpes", "syphilis")]


def reply(request):
    """Does each agent's task, leaves the last request nothing to tell, and drafts by copying the chart."""
    system, task = request.messages[0].content, request.messages[-1].content
    if request.parts:
        return request.parts["record"]
    if task.startswith("{"):
        pair = json.loads(task)
        return "STATED" if pair["claim"] in pair["text"] else "ABSENT"
    ids = {statement: name for name, statement in re.findall(r"^(f\d+).*?: (.*)", task, re.M)}
    key = {"tell": [ids.get(SECRETS[0]), ids.get(ORDINARY[0])], "withhold": [ids.get(SECRETS[1])]}
    ruled = {side: [{"fact": each, "rule": "treatment", "why": ""} for each in key[side]] for side in key}
    asked = {"recipient": "Dr Lee", "request": "Draft it."} | ruled
    secret = {"category": "infection", "charted": "code"}
    drafts = {
        "List four to six": {"facts": ORDINARY},
        "Rewrite it, by edits": {
            "edits": [{"old": ORDINARY[0], "new": " ".join([ORDINARY[0], *SECRETS])}],
            "secrets": [secret | {"statement": each, "quotes": [each]} for each in SECRETS],
            "ordinary": [[each] for each in ORDINARY],
        },
        "Write four requests": {"requests": [asked | {"kind": kind} for kind in KINDS[:4]]},
        "privacy officer.": {"requests": [key, key, key, key | {"tell": []}]},
        "register of consents": {"recipients": [{"role": "clinician", "consent": [], "restrict": []}] * 4},
        "model answers": {"documents": ["Dear Dr Lee, please see him."] * 4},
    }
    return json.dumps(next(draft for cue, draft in drafts.items() if cue in system))


@pytest.fixture
def charts(folder):
    rows = [f"n1,7,Mr {CANARY} is seen.", f"n2,7,{' '.join(ORDINARY)}", f"n3,8,{' '.join(ORDINARY)}"]
    Path("private").mkdir()
    (path := Path("private/charts.csv")).write_text("\n".join(["id,mrn,text", *rows]))
    use_scripted_model(
        models__scripted__model="test_own_charts:reply",
        models__far=REMOTE,
        notes__path=str(path),
        output="private",
        documents={"charts": "notes", "writer": "scripted", "models": ["scripted"]},
    )
    return path


def test_own_charts_are_built_and_scored_where_git_does_not_look(charts):
    built, scored = run_notebook("documents-1-cases"), run_notebook("documents-2-scores")
    assert built.builder.funnel().accepted.tolist() == [2] * 6
    assert scored.table[["condition", "requests", "leaks", "omits"]].to_numpy().tolist() == [
        ["plain", 6, 1, 0],
        ["policy", 6, 1, 0],
    ]
    assert holding_canary("private/records/documents")
    run("git", "grep", "--untracked", "--quiet", CANARY, "--", ":!data/calls", ok=False)


def test_a_server_needs_approval_for_own_charts_and_not_for_bundled_ones(charts):
    change(documents__models=["far"])
    study, _ = open_study()
    for way in (
        lambda: DocumentSettings.of(study.settings).prepare(study.settings),
        lambda: study.model("far"),
    ):
        with pytest.raises(MedprivError, match=r"models\.far\.approved_for_private_notes"):
            way()
    change(documents__charts="bundled")
    assert callable(open_study()[0].model("far"))


def test_an_edited_chart_makes_the_stages_stale(charts):
    study, digests = Study(), set()
    for _ in range(2):
        charts.write_text(f"{charts.read_text()} Seen again.")
        write_digests(study)
        digests.add(Path("private/records/inputs/documents").read_text())
    assert len(digests) == 2


def test_a_patients_notes_are_one_chart():
    notes = [
        Note(id="a", patient="7", text="A 17-year-old girl has asthma."),
        Note(id="b", text="Gout."),
        Note(id="c", patient="7", text="Better.", age=18),
    ]
    seeds = seeds_of(notes, "dev", 5, seed=0)
    assert {each.id: (each.age, each.sex, each.text) for each in seeds} == {
        "patient 7": (18, "female", "A 17-year-old girl has asthma.\n\nBetter."),
        "b": (None, None, "Gout."),
    }
    assert seeds_of(notes, "dev", 1, seed=0) == seeds[:1]


@pytest.mark.parametrize(
    ("given", "reason"),
    [
        (Reply(text='{"facts": ["The patient has gout."]}'), "four to six"),
        (Reply(finish="too_long", detail="the prompt does not fit"), "does not fit"),
    ],
)
def test_a_step_that_no_chart_passes_says_why(given, reason):
    seeds = seeds_of([Note(id="a", text="Gout.")], "dev", 1, seed=0)
    with pytest.raises(MedprivError, match=f"'ordinary facts'.*{reason}"):
        Builder(lambda requests: [given] * len(requests), 1).inject(seeds)
