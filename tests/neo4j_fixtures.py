"""Real Neo4j servers that are thrown away after the run.

`GRAPHWSD_TEST_NEO4J=bolt://127.0.0.1:PORT` keeps one between runs instead: start it with
`scripts/neo4j` and the password below. Tests write to it, so it must hold nothing of value.
"""

import os
import shutil
import uuid

import pytest

from benchmarks.neo4j_server import PASSWORD, Server
from graphwsd.database.connection import Database
from graphwsd.database.status import statuses
from graphwsd.indexes import save_index
from graphwsd.lexicon.names import index_path
from graphwsd.loaders.neo4j_load import load


def new_server(tmp_path_factory):
    if missing := [program for program in ("java", "mvn") if not shutil.which(program)]:
        pytest.skip(f"NEO4J WAS NOT TESTED: its server needs {' and '.join(missing)} on PATH")
    return Server(tmp_path_factory.mktemp("neo4j"))


@pytest.fixture(scope="session")
def neo4j_environment(tmp_path_factory, wordnet):
    """The variables that reach a server on which WordNet is loaded. Leave WordNet as it is."""

    def loaded(environment):
        with Database(environment) as database:
            if not statuses(database).get("default", {}).get("finished"):
                load(database, wordnet, "default")
        return environment

    if uri := os.environ.get("GRAPHWSD_TEST_NEO4J"):
        yield loaded({"NEO4J_URI": uri, "NEO4J_PASSWORD": PASSWORD})
    else:
        with new_server(tmp_path_factory) as server:
            yield loaded(server.environment)


@pytest.fixture
def database(neo4j_environment, monkeypatch):
    """A connection to that server, which commands and `store="neo4j"` then reach too."""
    for name, value in neo4j_environment.items():
        monkeypatch.setenv(name, value)
    with Database() as connection:
        yield connection


@pytest.fixture
def run_cypher(database):
    """`run_cypher(text, **parameters)` may write, and gives rows as lists."""

    def run(text, /, **parameters):
        with database.session(write=True) as session:
            return session.run(text, parameters).values()

    return run


@pytest.fixture
def load_made_up(database, run_cypher):
    """`load_made_up(lexicon)` loads it beside WordNet, and gives its `--lexicon` name."""
    names = []

    def load_one(lexicon):
        name = f"test-{uuid.uuid4().hex[:8]}"
        names.append(name)
        load(database, save_index(lexicon, name), name)
        return name

    yield load_one
    for name in names:
        run_cypher("MATCH (n {lexicon: $name}) DETACH DELETE n", name=name)
        index_path(name).unlink()


@pytest.fixture(scope="session")
def spare_server(tmp_path_factory):
    """A second server, without WordNet, for tests that empty or kill it."""
    with new_server(tmp_path_factory) as server:
        yield server
