"""A small wordnet in a database and a home of its own, for tests that edit or destroy it."""

import pytest

from graphwsd.database.connection import Database
from graphwsd.indexes import save_index
from tests.made_up import lexicon_of

SYNSETS = {
    "bank.n.01": "a slope",
    "bank.n.02": "lender: a firm",
    "land.n.01": "ground",
    "river.n.01": "a stream",
    "money.n.01": "cash: coins",
    "firm.n.01": "a business",
}
EDGES = [
    ("bank.n.01", "land.n.01"),
    ("bank.n.02", "firm.n.01"),
    ("bank.n.01", "river.n.01", "part_holonym"),
]
LINK = (
    "MATCH (a:Synset {name: $a}), (b:Synset {name: $b}) CREATE (a)-[r:$($type)]->(b) SET r = $set"
)
GRAPH = """
    MATCH (n) OPTIONAL MATCH (n)-[r]->()
    RETURN elementId(n), properties(n), elementId(r), properties(r)
    ORDER BY elementId(n), elementId(r)
"""


@pytest.fixture
def neo4j_environment(spare_server, wordnet, tmp_path, monkeypatch):
    spare_server.start()
    with Database(spare_server.environment) as database, database.session(write=True) as session:
        session.run("MATCH (n) DETACH DELETE n").consume()
    monkeypatch.setenv("GRAPHWSD_HOME", str(tmp_path))
    save_index(lexicon_of(SYNSETS, EDGES), "default")
    return spare_server.environment


@pytest.fixture
def edit(cli, run_cypher):
    """`run_cypher`, once the small wordnet is loaded."""
    cli("load")
    return run_cypher
