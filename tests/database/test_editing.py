"""Load, edit in Cypher, pull: on a small wordnet, in a database and a home of its own."""

import os
import signal
import subprocess
import sys
import time
from itertools import pairwise

import pytest

from graphwsd import Disambiguator, open_lexicon
from graphwsd.database.connection import Database
from graphwsd.indexes import save_index
from graphwsd.lexicon import Edges
from graphwsd.lexicon.build import EdgeRecord, SenseRecord, SynsetRecord, build_lexicon
from graphwsd.lexicon.names import index_path
from graphwsd.loaders import neo4j_pull
from tests.database.small import EDGES, GRAPH, LINK, SYNSETS, edit, neo4j_environment  # noqa: F401
from tests.made_up import lexicon_of


def link(edit, a, b, type="GOES_WITH", **properties):
    edit(LINK, a=a, b=b, type=type, set=properties)


def pulled(cli):
    cli("pull")
    return open_lexicon("neo4j")


def edges_of(lexicon):
    edges, names = lexicon.edges, lexicon.synset_names
    columns = edges.source, edges.relation, edges.target, edges.weight, edges.origin
    return {
        (names[a], edges.relations[relation], names[b], weight, edges.origins[origin])
        for a, relation, b, weight, origin in zip(*(c.tolist() for c in columns), strict=True)
    }


def answers(cli, text, *options):
    return [row["synset"] for row in cli.rows("disambiguate", text, *options)]


def test_all_that_a_lexicon_holds_comes_back(cli, database):
    hostile = "x'}) DETACH DELETE n //`\"\\"
    synsets = [
        SynsetRecord("1-a", "a", "null.a.01", ["Null", "nan"], hostile, ["é 日本", "b"], "adj.all"),
        SynsetRecord("2-a", "a", "true.a.01", ["true"]),
    ]
    senses = [
        SenseRecord("null%3", "null", "1-a", 1, 7),
        SenseRecord("nan%3", "nan", "1-a", 1),
        SenseRecord("true%3", "true", "2-a", 1),
    ]
    edges = [
        EdgeRecord("1-a", "2-a", "antonym", "nan%3", "true%3"),
        EdgeRecord("1-a", "1-a", "odd`type", weight=0.3, origin=hostile),
    ]
    meta = {"title": "Odd", "language": "en", "source": "a test"}
    source = save_index(build_lexicon(meta, synsets, senses, edges, {("x", "a"): ["nan"]}), "odd")
    cli("load")
    loaded = cli("load", "--lexicon", "odd").stderr
    assert (
        loaded == "Loaded Odd as 'odd': 2 synsets, 3 words, 3 senses, 2 relations, 1 inflections.\n"
    )
    cli("pull", "--lexicon", "odd")
    assert open_lexicon("neo4j-odd").digest == source.digest
    assert pulled(cli).digest == open_lexicon().digest
    query = "MATCH (n {name: 'null.a.01'})-[r]->(n) RETURN r.weight AS weight"
    assert cli.rows("cypher", query) == [{"weight": 0.3}]


def test_an_edge_changes_the_next_answer_and_the_pulled_one(cli, edit):
    live = Disambiguator(store="neo4j")
    assert live.disambiguate("bank money")[0].synset == "bank.n.01"
    link(edit, "bank.n.02", "money.n.01")
    assert live.disambiguate("bank money")[0].synset == "bank.n.02"
    limited = "--store", "neo4j", "--relations"
    assert answers(cli, "bank money", *limited, "wordnet")[0] == "bank.n.01"
    assert answers(cli, "bank money", *limited, "goes_with")[0] == "bank.n.02"
    cli("pull")
    assert answers(cli, "bank money", "-m", "degree", "--lexicon", "neo4j")[0] == "bank.n.02"
    assert answers(cli, "bank money", "-m", "degree")[0] == "bank.n.01"
    edit("MATCH ()-[r:GOES_WITH]->() SET r.weight = 0")
    assert live.disambiguate("bank money")[0].synset == "bank.n.01"


def test_edges_from_a_file_join_those_in_neo4j(cli, edit, tmp_path):
    (tmp_path / "edges.txt").write_text("firm.n.01 money.n.01\n")
    options = "--store", "neo4j", "--edges", tmp_path / "edges.txt"
    assert answers(cli, "bank money", *options)[0] == "bank.n.02"
    assert answers(cli, "bank money", *options, "-O", "length=1")[0] == "bank.n.01"


def test_pull_has_added_deleted_and_reweighted_edges(cli, edit):
    link(edit, "bank.n.02", "money.n.01", weight="2.5", origin="finance")
    link(edit, "land.n.01", "river.n.01", "HYPONYM")
    edit("MATCH ()-[r:PART_HOLONYM]->() DELETE r")
    edit("MATCH ()-[r:HYPERNYM]->({name: 'firm.n.01'}) SET r.weight = 4")
    edit("MATCH (a:Word {lemma: 'cash'}), (b:Word {lemma: 'bank'}) CREATE (a)-[:NEAR]->(b)")
    assert "Left out 1 NEAR" in cli("pull").stderr
    assert edges_of(open_lexicon("neo4j")) == {
        ("bank.n.01", "hypernym", "land.n.01", 1, "wordnet"),
        ("bank.n.02", "hypernym", "firm.n.01", 4, "wordnet"),
        ("bank.n.02", "goes_with", "money.n.01", 2.5, "finance"),
        ("river.n.01", "hypernym", "land.n.01", 1, "user"),
    }


def test_new_and_deleted_nodes_count_live_and_after_a_pull(cli, edit):
    edit("""
        MATCH (bank:Word {lemma: 'bank'}), (money:Synset {name: 'money.n.01'})
        CREATE (bank)-[:HAS_SENSE]->(:Sense)-[:IN_SYNSET]->(new:Synset {definition: 'a jar'}),
          (new)-[:HOLDS]->(money),
          (:Word {lemma: 'Dosh'})-[:HAS_SENSE]->(:Sense {count: 3})-[:IN_SYNSET]->(money)
    """)
    edit("MATCH (n:Synset {name: 'river.n.01'}) DETACH DELETE n")
    edit("MATCH (n:Word {lemma: 'cash'}) DETACH DELETE n")
    lexicon = pulled(cli)
    assert [s.synset.name for s in lexicon.senses("bank")] == [f"bank.n.0{n}" for n in (1, 2, 3)]
    assert lexicon.synset("bank.n.03").definition == "a jar"
    assert lexicon.synset("money.n.01").lemmas == ["money", "Dosh"]
    assert [(s.key, s.count) for s in lexicon.senses("dosh")] == [("dosh%money.n.01", 3)]
    assert lexicon.senses("river") == lexicon.senses("cash") == []

    text = "the bank, the dosh, the river and the cash"
    expected = cli.rows("disambiguate", text, "-m", "degree", "--lexicon", "neo4j")
    assert [row["synset"] for row in expected] == ["bank.n.03", "money.n.01"]
    assert cli.rows("disambiguate", text, "--store", "neo4j") == expected
    assert cli.rows("disambiguate", text, "--store", "neo4j", "--lexicon", "neo4j") == expected
    assert cli.rows("disambiguate", text, "--store", "neo4j", "--jobs", 2) == expected


def test_a_new_sense_goes_before_the_one_with_its_number(cli, edit):
    edit("""
        MATCH (bank:Word {lemma: 'bank'}), (land:Synset {name: 'land.n.01'})
        CREATE (bank)-[:HAS_SENSE]->(:Sense {number: 1})-[:IN_SYNSET]->(land)
    """)
    assert answers(cli, "the bank", "--store", "neo4j", "-m", "first-sense") == ["land.n.01"]
    names = [sense.synset.name for sense in pulled(cli).senses("bank")]
    assert names == ["land.n.01", "bank.n.01", "bank.n.02"]


def test_a_node_without_a_lexicon_belongs_where_it_is_attached(cli, edit):
    other = save_index(lexicon_of({"dog.n.01": "a pet"}), "other")
    cli("load", "--lexicon", "other")
    edit("""
        MATCH (dog:Synset {name: 'dog.n.01'})
        CREATE (:Synset {name: 'pup.n.01'})-[:HYPERNYM]->(:Synset {id: '7-n'})-[:HYPERNYM]->(dog),
          (:Synset {of: 'another program'})
    """)
    assert pulled(cli).digest == open_lexicon().digest
    cli("pull", "--lexicon", "other", "--name", "mine")
    assert list(open_lexicon("mine").synset_names) == ["7-n", *other.synset_names, "pup.n.01"]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ("CREATE (n)-[:X {weight: 'heavy'}]->(n)", "land.n.01 in Neo4j has the weight 'heavy'"),
        ("CREATE (n)-[:X {weight: -1}]->(n)", "has the weight -1"),
        ("CREATE (n)<-[:X]-(:Synset {name: 'bank.n.01'})", "another has the same `id`"),
        ("CREATE (n)<-[:X]-(:Synset {name: 'thing'})", "Synset node 'thing' in Neo4j: it and its"),
        ("CREATE (n)<-[:X]-(:Synset)", "it has no `id`, no `name` and no word"),
        ("CREATE (n)<-[:IN_SYNSET]-(:Sense)<-[:HAS_SENSE]-(:Word)", "its Word has no `lemma`"),
        (
            "CREATE (n)<-[:IN_SYNSET]-(:Sense {count: 'many'})<-[:HAS_SENSE]-(:Word {lemma: 'x'})",
            "Sense node 'x' in Neo4j: its `number` and `count` must be",
        ),
        (
            "MATCH (s:Sense)-->(n) CREATE (s)<-[:HAS_SENSE]-(:Word {lemma: 'x'})",
            "several words or synsets",
        ),
    ],
)
def test_what_cannot_be_used_is_named(cli, edit, change, message):
    edit(f"MATCH (n:Synset {{name: 'land.n.01'}}) {change}")
    assert message in cli.error("pull")
    assert not index_path("neo4j").exists()


def test_a_second_load_changes_nothing(cli, edit):
    link(edit, "bank.n.02", "money.n.01")
    edit("MATCH ()-[r:PART_HOLONYM]->() DELETE r")
    before = edit(GRAPH)
    assert "already loaded as 'default'; nothing was changed" in cli("load").stderr
    assert edit(GRAPH) == before


def test_replacing_says_what_is_lost_and_spares_other_nodes(cli, edit):
    assert cli("load", "--replace").stderr.startswith("Replacing 'default' loses nothing.\n")
    link(edit, "bank.n.02", "money.n.01")
    edit("MATCH ()-[r:PART_HOLONYM]->() DELETE r")
    edit("MATCH ()-[r:HYPERNYM]->({name: 'firm.n.01'}) SET r.weight = 4")
    edit("""
        MATCH (n:Synset {name: 'land.n.01'}) SET n.definition = 'soil', n.checked = true
        CREATE (:Note {lexicon: 'default'})-[:ABOUT]->(n),
          (:Synset {name: 'mine.n.01', lexicon: 'default'})
    """)
    assert cli("load", "--replace").stderr.splitlines()[:-3] == [
        "Replacing 'default' loses:",
        "  added relationships: 1 ((bank.n.02)-[:GOES_WITH]->(money.n.01))",
        "  changed weights: 1 ((bank.n.02)-[:HYPERNYM]->(firm.n.01))",
        "  deletions of relationships: 1 ((bank.n.01)-[:PART_HOLONYM]->(river.n.01))",
        "  edits and deletions of nodes: 1 (land.n.01)",
        "  relationships with nodes of your own: 1 (ABOUT)",
        "  labels and properties of your own: 1 (checked)",
    ]
    assert edit("MATCH (n:Note|Synset) WHERE n.loaded IS NULL RETURN count(n)") == [[2]]
    assert edges_of(pulled(cli)) == edges_of(open_lexicon())


def test_a_users_node_in_the_way_stops_a_replacement_before_it_begins(cli, edit):
    edit("MATCH (n:Word {lemma: 'cash'}) REMOVE n.loaded")
    before = edit(GRAPH)
    assert "Your own Word node 'cash.n' is in the way" in cli.error("load", "--replace")
    assert edit(GRAPH) == before


def test_gloss_links_are_loaded_only_on_request(cli, run_cypher, monkeypatch):
    links = Edges.of_one_kind([1], [4], 0.3, "gloss", "links-1")
    source = save_index(open_lexicon().with_edges(links), "default")
    monkeypatch.setattr(neo4j_pull, "with_gloss_links", lambda lexicon: lexicon.with_edges(links))
    count = "MATCH ()-[r:GLOSS]->() RETURN count(r)"
    cli("load")
    assert run_cypher(count) == [[0]]
    assert pulled(cli).digest == source.digest
    walk = "disambiguate", "bank money", "--store", "neo4j"
    assert "`graphwsd load --gloss-links`" in cli.error(*walk, "--relations", "gloss")

    run_cypher("MATCH ()-[r:PART_HOLONYM]->() DELETE r")
    assert cli("load", "--gloss-links").stderr == "Loaded 1 gloss links.\n"
    assert "nothing was changed" in cli("load", "--gloss-links").stderr
    assert run_cypher(count) == [[1]]
    assert pulled(cli).edges.relations == ("gloss", "hypernym")
    assert cli.rows(*walk)[0]["synset"] == "bank.n.01"
    assert cli.rows(*walk, "--relations", "gloss")[0]["synset"] == "bank.n.02"
    run_cypher("MATCH ()-[r:GLOSS]->() DELETE r")
    assert pulled(cli).edges.relations == ("hypernym",)


def test_a_load_that_was_killed_is_named_and_mended(cli, run_cypher):
    names = [f"w{number}.n.01" for number in range(500)]
    source = lexicon_of(dict.fromkeys(names, ""), pairwise(names))
    save_index(source, "default")
    slowly = "import graphwsd.loaders.neo4j_load as m, graphwsd.cli as c; m.BATCH = 1; c.main()"
    with subprocess.Popen([sys.executable, "-c", slowly, "load"]) as process:
        while run_cypher("MATCH (n:Synset) RETURN count(n)") == [[0]] and process.poll() is None:
            time.sleep(0.02)
        process.kill()
    for command in ("pull",), ("cypher", "senses"), ("disambiguate", "w1", "--store", "neo4j"):
        error = cli.error(*command)
        assert "half-loaded" in error and "Run `graphwsd load`." in error
    assert "cut short" in cli("load").stderr
    assert pulled(cli).digest == source.digest


def test_a_load_that_misses_its_counts_is_not_finished(cli, run_cypher, monkeypatch):
    def meddle(self, name):
        run_cypher("MATCH (n:Word {lemma: 'cash'}) DETACH DELETE n")

    monkeypatch.setattr(Database, "create_schema", meddle)
    assert "has 6 words where the source has 7" in cli.error("load")
    assert "half-loaded" in cli.error("pull")


def test_an_empty_and_a_newer_database_are_named(cli, run_cypher):
    for command in ("pull",), ("cypher", "senses"), ("disambiguate", "bank", "--store", "neo4j"):
        assert "is empty: no wordnet is loaded. Run `graphwsd load`." in cli.error(*command)
    assert "is empty" in cli("cypher", "RETURN 1").stderr
    cli("load")
    assert "Run `graphwsd load --lexicon other`." in cli.error("pull", "--lexicon", "other")
    run_cypher("MATCH (n:Lexicon) SET n.schema = 3")
    for command in ("pull",), ("load",), ("load", "--replace"), ("cypher", "senses"):
        assert "a newer graphwsd (schema 3; this one reads 2). Upgrade" in cli.error(*command)


def test_pull_never_replaces_an_index_from_setup(cli, edit):
    save_index(lexicon_of({"dog.n.01": "a pet"}), "other")
    for name in ("default", "Default", "other"):
        assert "belongs to `graphwsd setup`" in cli.error("pull", "--name", name, status=2)


def test_a_pulled_index_restores_its_lexicon(cli, edit):
    link(edit, "bank.n.02", "money.n.01")
    copy = pulled(cli).digest
    edit("MATCH (n) DETACH DELETE n")
    assert "as 'default'" in cli("load", "--lexicon", "neo4j").stderr
    assert pulled(cli).digest == copy


def test_a_wrong_password_or_database_is_named(cli, database, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setenv("NEO4J_PASSWORD", "not-the-secret")
        error = cli.error("load")
        assert "refused the password of 'neo4j'. Run `export NEO4J_PASSWORD=" in error
        assert "not-the-secret" not in error
        patch.delenv("NEO4J_PASSWORD")
        assert "wants a password" in cli.error("cypher", "RETURN 1")
    monkeypatch.setenv("NEO4J_DATABASE", "absent")
    assert "has no database 'absent'" in cli.error("pull")


def test_the_server_keeps_to_itself(run_cypher, spare_server):
    settings = dict(run_cypher("SHOW SETTINGS YIELD name, value"))
    assert settings["dbms.usage_report.enabled"] == settings["client.allow_telemetry"] == "false"
    assert settings["server.bolt.listen_address"] == f"127.0.0.1:{spare_server.bolt_port}"
    assert settings["server.http.listen_address"] == f"127.0.0.1:{spare_server.http_port}"
    password = spare_server.environment["NEO4J_PASSWORD"]
    files = [*spare_server.folder.glob("logs/*"), *spare_server.folder.glob("conf/*")]
    assert files and not [file for file in files if password in file.read_text()]


def test_a_server_that_dies_in_mid_pull_leaves_the_old_index(cli, edit, spare_server, monkeypatch):
    before = pulled(cli).path.read_bytes()
    link(edit, "bank.n.02", "money.n.01")
    read = Database.read

    def read_and_kill(self, name, **parameters):
        if name == "pull/edges":
            os.kill(int((spare_server.folder / "pid").read_text()), signal.SIGKILL)
        return read(self, name, **parameters)

    monkeypatch.setattr(Database, "read", read_and_kill)
    assert "Lost the connection to Neo4j" in cli.error("pull")
    assert index_path("neo4j").read_bytes() == before
