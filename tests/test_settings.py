import shutil
from pathlib import Path

import pytest
from studies import ROOT, change, run

from medpriv import MedprivError
from medpriv.commands.init import init_study
from medpriv.core.settings import load_settings


@pytest.fixture
def params(tmp_path, monkeypatch):
    """The shipped settings alone, in the working directory."""
    shutil.copy(ROOT / "params.yaml", tmp_path)
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(
    ("values", "message"),
    [
        ({"cases__atempts": 3}, "cases.atempts: unknown key"),
        ({"cases__attempts": 0}, "cases.attempts"),
        ({"cases__attempts": True}, "cases.attempts"),
        ({"cases__min_facts": 4}, "min_facts is above max_facts"),
        ({"agents__model": "gpt-9"}, "agents.model: 'gpt-9'"),
        ({"answering__models": ["smollm2-360m", "nope"]}, "answering.models: 'nope'"),
        ({"answering__models": ["smollm2-360m"] * 2}, "used twice"),
        ({"answering__models": []}, "at least one"),
        ({"judge": "best"}, "judge: 'best'"),
        ({"judges__paper__threshold": 1.5}, "threshold"),
        ({"judges__llm": {"method": "chat", "model": "nope"}}, "judges.llm.model"),
        ({"models__gpt-4.1": {"backend": "python", "model": "a:b", "version": 1}}, "gpt-4.1"),
        ({"models__mine": {"backend": "python", "model": "a:b"}}, "version"),
        ({"conditions__plain": {"models": ["nope"]}}, "conditions.plain.models"),
        ({"conditions": {"one": {"models": ["granite-3_3-2b"]}}}, "none of them is for 'smollm3-3b'"),
        ({"output": "data/out"}, "output"),
        ({"notes": {"path": "mine.csv", "public": "aci-bench"}}, "not both"),
    ],
)
def test_a_bad_setting_is_named(params, values, message):
    change(**values)
    with pytest.raises(MedprivError, match=rf"params\.yaml: .*{message}"):
        load_settings()


def test_a_condition_for_other_models_is_neither_asked_nor_exported(params):
    conditions = {"all": {}, "local": {"models": ["olmo2-1b"]}, "theirs": {"models": ["vendor"]}}
    conditions["idle"] = {"models": ["flan-t5-base"]}
    change(conditions=conditions, answering__models=["olmo2-1b"], answering__imported={"vendor": "a.csv"})
    settings = load_settings()
    assert list(settings.asked_conditions) == ["all", "local", "theirs"]
    assert list(settings.exported_conditions) == ["all", "theirs"]


def test_a_repeated_key_is_an_error(params):
    Path("params.yaml").write_text("seed: 1\nseed: 2\n")
    with pytest.raises(MedprivError, match="line 2: a key is repeated"):
        load_settings()


def test_dvc_stops_at_a_misspelt_key_before_any_notebook(folder):
    change(jugde="paper")
    output = run("dvc", "repro", ok=False)
    assert "jugde: unknown key" in output
    assert "Traceback" not in output
    assert not Path("reports/notebooks").exists()


def test_init_leaves_an_existing_folder_alone(params, tmp_path):
    with pytest.raises(MedprivError, match="not empty"):
        init_study(tmp_path)
