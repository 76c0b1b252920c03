"""Finding WordNet, and fetching it from a server on loopback."""

import hashlib
import shutil
import threading
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler

import pytest

from graphwsd import GraphwsdError
from graphwsd.loaders import locate
from graphwsd.loaders.wordnet import FILES, database_folder


def copy_of_wordnet(folder, version="3.0"):
    """Enough to be taken for WordNet by whatever does not parse it."""
    folder.mkdir(parents=True)
    for name in FILES:
        (folder / name).write_text(f"  1 WordNet {version} Copyright\n")
    return folder


@pytest.fixture(autouse=True)
def bare_machine(tmp_path, monkeypatch):
    for name in ("WNSEARCHDIR", "WNHOME", "NLTK_DATA"):
        monkeypatch.delenv(name, raising=False)
    for name in ("HOME", "GRAPHWSD_HOME", "PATH"):  # no apt on this PATH
        monkeypatch.setenv(name, str(tmp_path / "home"))
    monkeypatch.setattr("nltk.downloader.Downloader.DEFAULT_URL", "http://127.0.0.1:1/index.xml")
    # NLTK refuses loopback, where this test's server is. Its other checks stay on.
    monkeypatch.setattr("nltk.pathsec._ip_is_forbidden", lambda address: not address.is_loopback)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    installed = locate._installed
    monkeypatch.setattr(
        locate, "_installed", lambda: (p for p in installed() if p.is_relative_to(tmp_path))
    )


@pytest.fixture
def nltk_server(tmp_path, monkeypatch):
    site = tmp_path / "site"
    copy_of_wordnet(site / "wordnet")
    shutil.make_archive(site / "wordnet", "zip", site, "wordnet")
    archive = (site / "wordnet.zip").read_bytes()
    unzipped = sum(file.stat().st_size for file in (site / "wordnet").iterdir())
    server = HTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=site))
    address = f"http://127.0.0.1:{server.server_port}"
    (site / "index.xml").write_text(
        f'<nltk_data><packages><package id="wordnet" subdir="corpora" unzip="0" '
        f'url="{address}/wordnet.zip" size="{len(archive)}" unzipped_size="{unzipped}" '
        f'checksum="{hashlib.md5(archive).hexdigest()}" '
        f'sha256_checksum="{hashlib.sha256(archive).hexdigest()}"/>'
        "</packages><collections/></nltk_data>"
    )
    monkeypatch.setattr("nltk.downloader.Downloader.DEFAULT_URL", f"{address}/index.xml")
    threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
    yield site
    server.shutdown()
    server.server_close()


def test_wnsearchdir_comes_first_unless_it_is_another_version(tmp_path, monkeypatch):
    nltk = copy_of_wordnet(tmp_path / "home/nltk_data/corpora/wordnet")
    monkeypatch.setenv("WNSEARCHDIR", str(copy_of_wordnet(tmp_path / "3.0")))
    assert locate.find_wordnet() == tmp_path / "3.0"
    monkeypatch.setenv("WNSEARCHDIR", str(copy_of_wordnet(tmp_path / "3.1", "3.1")))
    assert locate.find_wordnet() == nltk


def test_nltks_zip_is_found(tmp_path, monkeypatch):
    copy_of_wordnet(tmp_path / "wordnet")
    shutil.make_archive(tmp_path / "data/corpora/wordnet", "zip", tmp_path, "wordnet")
    monkeypatch.setenv("NLTK_DATA", str(tmp_path / "data"))
    assert locate.find_wordnet() == tmp_path / "data/corpora/wordnet.zip"


def test_without_apt_nltk_fetches_it_once(nltk_server, tmp_path, capsys):
    found = locate.find_wordnet()
    assert found == tmp_path / "home/downloads/wordnet.zip"
    assert "WordNet 3.0" in (database_folder(found) / "data.verb").read_text()
    assert locate.find_wordnet() == found
    assert capsys.readouterr().err.count("Fetching WordNet 3.0 with NLTK") == 1


def test_a_broken_download_is_not_kept(nltk_server, tmp_path):
    (nltk_server / "wordnet.zip").write_bytes(b"PK")
    with pytest.raises(GraphwsdError, match="could not be fetched"):
        locate.find_wordnet()
    assert list((tmp_path / "home/downloads").glob("[!.]*")) == []


def test_without_a_network_the_way_out_is_named():
    with pytest.raises(GraphwsdError, match=r"no apt; NLTK: .*graphwsd setup --wordnet PATH"):
        locate.find_wordnet()
