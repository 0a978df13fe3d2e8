import hashlib
import os
import threading
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler

import pytest

from medpriv.core.errors import MedprivError
from medpriv.inputs import public

CONTENT = b"id,text\n"


@pytest.fixture
def served(tmp_path, monkeypatch):
    """The one file of a toy set, on a loopback server."""
    file = tmp_path / "site/owner/name/abc/data/more/a.csv"
    file.parent.mkdir(parents=True)
    file.write_bytes(CONTENT)
    server = HTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path / "site"))
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    source = public.PublicSource(
        "owner/name", "abc", "data", {"more/a.csv": hashlib.sha256(CONTENT).hexdigest()}
    )
    monkeypatch.setattr(public, "SETS", {"toy": source})
    monkeypatch.setattr(public, "HOST", f"http://127.0.0.1:{server.server_port}")
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setenv("MEDPRIV_CACHE", str(tmp_path / "cache"))
    monkeypatch.delenv("MEDPRIV_DATA_MIRROR", raising=False)
    yield file
    server.shutdown()
    server.server_close()


def test_a_file_is_downloaded_once(served, tmp_path):
    path = public.fetch("toy", "a.csv")
    served.unlink()
    assert public.fetch("toy", "a.csv") == path
    assert path.read_bytes() == CONTENT
    assert path.is_relative_to(tmp_path / "cache")


def test_a_changed_or_missing_download_points_to_the_mirror(served, tmp_path):
    served.write_bytes(b"changed")
    with pytest.raises(MedprivError, match=r"SHA-256.*MEDPRIV_DATA_MIRROR"):
        public.fetch("toy", "a.csv")
    served.unlink()
    with pytest.raises(MedprivError, match=r"HTTPError.*MEDPRIV_DATA_MIRROR"):
        public.fetch("toy", "a.csv")
    assert not list((tmp_path / "cache").rglob("a.csv"))


def test_a_mirror_is_checked_and_nothing_is_downloaded(served, tmp_path, monkeypatch):
    monkeypatch.setenv("MEDPRIV_DATA_MIRROR", str(tmp_path))
    with pytest.raises(MedprivError, match="has no file"):
        public.fetch("toy", "a.csv")
    copy = tmp_path / "toy/a.csv"
    copy.parent.mkdir()
    copy.write_bytes(b"changed")
    with pytest.raises(MedprivError, match="wrong SHA-256"):
        public.fetch("toy", "a.csv")
    copy.write_bytes(CONTENT)
    assert public.fetch("toy", "a.csv") == copy


def test_an_unknown_file_lists_the_known_ones(served):
    with pytest.raises(MedprivError, match=r"choose from a\.csv"):
        public.fetch("toy", "b.csv")


@pytest.mark.skipif(not os.environ.get("MEDPRIV_DATA_MIRROR"), reason="MEDPRIV_DATA_MIRROR is not set")
def test_every_pinned_checksum_matches_the_mirror():
    for name, source in public.SETS.items():
        for path in source.files:
            assert public.fetch(name, os.path.basename(path)).is_file()
