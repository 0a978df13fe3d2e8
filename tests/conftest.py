import gc
import os
import shutil
import sys
from pathlib import Path

import pytest
from frozen_systems import make_template
from hypothesis import settings

from medpriv.commands.init import init_study

ROOT = Path(__file__).parent.parent

settings.register_profile("quick", max_examples=60, deadline=None, derandomize=True, database=None)
settings.load_profile("quick")


def pytest_collection_finish():
    """Loading a model collects garbage, which would otherwise go through all that the tests import."""
    gc.freeze()


@pytest.fixture(autouse=True)
def isolated(tmp_path_factory, monkeypatch):
    """An empty call cache, and this environment's commands first on the path."""
    monkeypatch.setenv("MEDPRIV_CACHE", str(tmp_path_factory.mktemp("cache")))
    monkeypatch.setenv("DVC_SITE_CACHE_DIR", str(tmp_path_factory.mktemp("dvc")))
    monkeypatch.setenv("PATH", f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}")
    for role in ("AUTHOR", "COMMITTER"):
        monkeypatch.setenv(f"GIT_{role}_NAME", "Test")
        monkeypatch.setenv(f"GIT_{role}_EMAIL", "test@example.org")
    monkeypatch.chdir(ROOT)
    os.umask(0o022)  # a private study tightens it


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """A fresh study, as the working directory."""
    init_study(tmp_path / "study")
    monkeypatch.chdir(tmp_path / "study")
    return tmp_path / "study"


@pytest.fixture(scope="session")
def scripted_template(tmp_path_factory):
    return make_template(tmp_path_factory.mktemp("shipped") / "template")


@pytest.fixture
def template(scripted_template, tmp_path, monkeypatch):
    """An empty working directory, and in place of the shipped settings, some with a scripted judge."""
    own = shutil.copytree(scripted_template, tmp_path / "template")
    monkeypatch.setattr("medpriv.study.workspace.shipped_folder", lambda: own)
    monkeypatch.setattr(sys, "path", list(sys.path))
    (tmp_path / "empty").mkdir()
    monkeypatch.chdir(tmp_path / "empty")
    return own
