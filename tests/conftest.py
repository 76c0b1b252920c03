"""Fixtures that all tests share. Tests never touch the user's home folder or Neo4j server."""

import json
import os
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import settings

from benchmarks import datasets
from graphwsd import open_lexicon
from graphwsd.cli import main

pytest_plugins = [f"tests.{path.stem}" for path in Path(__file__).parent.glob("*_fixtures.py")]

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"In CI a skip is a failure: {report.longrepr}"
    return report


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if "neo4j_environment" in item.fixturenames or item.path.parent.name == "database":
            item.add_marker("neo4j")


@pytest.fixture(scope="session", autouse=True)
def home(tmp_path_factory):
    """A new home for the run, or `GRAPHWSD_TEST_HOME` to keep the index between runs."""
    folder = Path(os.environ.get("GRAPHWSD_TEST_HOME") or tmp_path_factory.mktemp("home"))
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("GRAPHWSD_HOME", str(folder))
        for name in [name for name in os.environ if name.startswith("NEO4J_")]:
            patch.delenv(name)
        patch.setenv("NEO4J_URI", "bolt://127.0.0.1:1")  # not even the default address
        yield folder


@pytest.fixture(scope="session")
def wordnet(home):
    """The real WordNet 3.0, found or fetched as a user's first run does it."""
    return open_lexicon()


@pytest.fixture(scope="session")
def data(home):
    """The folder of public data; `benchmarks.datasets` finds things in it."""
    if not os.environ.get("GRAPHWSD_DATA"):
        pytest.skip(datasets.UNSET)
    return datasets.data()


class Cli:
    """`cli("senses", "bank")` runs a command in this process and checks its exit status."""

    def __call__(self, *arguments, input=None, status=0, color=False):
        words = [*map(str, arguments)]
        result = CliRunner().invoke(main, words, input, catch_exceptions=False, color=color)
        assert result.exit_code == status, result.output
        return result

    def rows(self, *arguments, input=None):
        output = self(*arguments, "--format", "jsonl", input=input).stdout
        return [json.loads(line) for line in output.split("\n") if line]

    def error(self, *arguments, input=None, status=1):
        return self(*arguments, input=input, status=status).stderr


@pytest.fixture
def cli(wordnet):
    return Cli()


@pytest.fixture
def write(tmp_path, monkeypatch):
    """`write(name, text_or_bytes)` makes a file in an empty current folder, and gives its name."""
    monkeypatch.chdir(tmp_path)

    def save(name, content):
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_bytes(content.encode() if isinstance(content, str) else content)
        return name

    return save
