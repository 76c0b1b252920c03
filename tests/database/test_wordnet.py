"""The whole of WordNet in Neo4j, against the mirror."""

from itertools import islice

import pytest

from benchmarks import datasets
from graphwsd import Disambiguator
from graphwsd.base.errors import UsageError
from graphwsd.evaluation.sentence_graphs import read_sentence_graphs
from graphwsd.lexicon.names import index_path
from graphwsd.loaders.neo4j_pull import pull
from graphwsd.usage.edges import usage_edges

pytestmark = pytest.mark.usefixtures("database")

TEXT = "The bank raised its interest rates. We drink milk and fish from the bank of the river."


def test_nothing_is_dropped(run_cypher):
    def count(pattern):
        return run_cypher(f"MATCH {pattern} WHERE n.lexicon = 'default' RETURN count(*)")[0][0]

    assert count("(n:Synset)") == 117_659
    assert count("(n:Word)") == 155_287
    assert count("(:Word)-[:HAS_SENSE]->(n:Sense)-[:IN_SYNSET]->(:Synset)") == 206_941
    assert run_cypher("""
        MATCH (a:Synset {lexicon: 'default'})-[r]-(b:Synset) WHERE id(a) < id(b)
        WITH a, b, count(*) = count(r.source_key) AS lexical
        RETURN count(*), sum(toInteger(lexical))
    """) == [[183_789, 40_816]]


def test_load_then_pull_gives_the_same_lexicon(database, wordnet):
    assert pull(database, "default").digest == wordnet.digest


def test_both_stores_give_the_same_sentence_graphs(data):
    def graphs(store):
        found = read_sentence_graphs(datasets.all_words("semeval2007"), store=store)
        return [
            (graph.senses, graph.ids, [*map(graph.steps, graph.edges[::20])], graph.edges.tolist())
            for graph in islice(found, 100)
        ]

    mirrored = graphs("mirror")
    assert len(mirrored) == 100 and sum(len(graph[-1]) for graph in mirrored) > 100_000
    assert graphs("neo4j") == mirrored


@pytest.mark.parametrize(
    "settings",
    [
        {"method": "degree", "length": 5, "relations": "hyponym,derivation"},
        {"method": "degree", "prior": False, "pins": {"milk": "milk.n.02"}},
        {"method": "kpp", "length": 4},
        {"method": "first-sense"},
    ],
)
def test_both_stores_give_the_same_answers(settings):
    live = Disambiguator(store="neo4j", top=3, **settings).disambiguate(TEXT)
    assert len(live) > 6 and live == Disambiguator(top=3, **settings).disambiguate(TEXT)


def test_degree_is_the_default_and_a_method_that_cannot_run_says_so():
    assert Disambiguator(store="neo4j").name == "degree"
    with pytest.raises(UsageError, match="cannot run with --store neo4j"):
        Disambiguator("ppr", store="neo4j").disambiguate(TEXT)


def test_the_edit_in_the_manual(cli, run_cypher):
    def virus(*options):
        return cli.rows("disambiguate", "A virus on my laptop.", *options)[0]["synset"]

    assert virus("--store", "neo4j") == virus("-m", "degree") == "virus.n.01"
    try:
        run_cypher("""
            MATCH (a:Synset {name: "virus.n.03"}), (b:Synset {name: "laptop.n.01"})
            CREATE (a)-[:INFECTS {weight: 2}]->(b)
        """)
        assert virus("--store", "neo4j") == "virus.n.03"
        assert cli.rows("cypher", "my-edges") == [
            {"source": "virus.n.03", "type": "INFECTS", "target": "laptop.n.01", "weight": 2}
        ]
        cli("pull", "--name", "test-manual")
        assert virus("--lexicon", "test-manual", "-m", "degree") == "virus.n.03"
    finally:
        run_cypher("MATCH ()-[r:INFECTS]->() DELETE r")
        index_path("test-manual").unlink(missing_ok=True)


def test_usage_edges_are_loaded_on_request(cli, run_cypher, wordnet, monkeypatch):
    edges = usage_edges(wordnet)
    own = edges[edges.source == wordnet.synset("bark.v.04").index]
    monkeypatch.setattr("graphwsd.loaders.neo4j_loading.usage_edges", lambda _: own)
    walk = "disambiguate", "The dog barked.", "--store", "neo4j", "--relations", "usage"
    assert "load --usage-edges`" in cli.error(*walk)
    record = 'MATCH (n:Lexicon {lexicon: "default"})'
    [[before]] = run_cypher(f"{record} RETURN properties(n)")
    try:
        assert cli("load", "--usage-edges").stderr == f"Loaded {len(own)} usage edges.\n"
        assert "nothing was changed" in cli("load", "--usage-edges").stderr
        assert cli.rows(*walk)[1]["synset"] == "bark.v.04"
    finally:
        run_cypher("MATCH ()-[r:USAGE]->() DELETE r")
        run_cypher(f"{record} SET n = $before", before=before)
