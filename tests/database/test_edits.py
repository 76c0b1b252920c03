"""`edits export` and `edits apply` on a real server."""

from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from graphwsd import Disambiguator, open_lexicon
from graphwsd.database.connection import Database
from tests.database.small import GRAPH, LINK, SYNSETS, edit, neo4j_environment  # noqa: F401

NEW_SENSE = """
    MATCH (kind:Synset {name: $a})
    MERGE (word:Word {lemma: $word, pos: "n"})
    CREATE (word)-[:HAS_SENSE]->(:Sense {number: $n})-[:IN_SYNSET]->(:Synset {definition: $text})
      -[:HYPERNYM]->(kind)
"""
EDITS = [
    NEW_SENSE,
    "MATCH (a:Synset {name: $a}), (b:Synset {name: $b}) CREATE (a)-[:INFECTS {weight: $n}]->(b)",
    "MATCH (a:Synset {name: $a}), (b:Synset {name: $b}) CREATE (a)-[:HYPONYM]->(b)",
    "MATCH (:Synset {name: $a})-[r]-(:Synset) SET r.weight = $n / 3.0",
    "MATCH (:Synset {name: $a})-[r]->(:Synset) DELETE r",
    "MATCH (a:Synset {name: $a}) DETACH DELETE a",
    "MATCH (a:Synset {name: $a}) SET a.definition = $text, a.examples = ['x' + $text]",
    "MATCH (:Synset {name: $a})<-[:IN_SYNSET]-(s) SET s.number = $n, s.count = $n",
    "MATCH (:Word {lemma: $word})-[:HAS_SENSE]->(s {loaded: true}) WITH s LIMIT 1 DETACH DELETE s",
    """MATCH (a:Synset {name: $a}) WHERE NOT (a)<--(:Sense)<--(:Word {lemma: "till"})
       CREATE (:Word {lemma: "till"})-[:HAS_SENSE]->(:Sense)-[:IN_SYNSET]->(a)""",
    "CREATE (:Inflection {form: 'monies', pos: 'n', lemmas: [$word]})",
    "CREATE (:NoSense {spelling: $word + ' ' + $text})",
    "MERGE (n:UsageNote {key: 'bank%bank.n.02'}) SET n.frequency = $n, n.phrases = [$text]",
]
NAMES = st.sampled_from(list(SYNSETS))
VALUES = st.fixed_dictionaries(
    {
        "a": NAMES,
        "b": NAMES,
        "n": st.integers(0, 3),
        "word": st.sampled_from(["bank", "cash", "vault"]),
        "text": st.sampled_from(["plain", 'a "b" | c # d', "'}) DETACH DELETE a //", "é\nà"]),
    }
)


@settings(max_examples=20, suppress_health_check=list(HealthCheck))
@given(st.lists(st.tuples(st.sampled_from(EDITS), VALUES), min_size=2, max_size=8))
def test_exported_edits_make_the_same_lexicon_anywhere(cli, run_cypher, tmp_path, edits):
    def afresh():
        run_cypher("MATCH (n) DETACH DELETE n")
        cli("load")

    afresh()
    for query, values in edits:
        run_cypher(query, **values)
    cli("pull")
    pulled, file = open_lexicon("neo4j"), tmp_path / "mine.edits"
    cli("edits", "export", "-o", file)
    assert open_lexicon(edits=file) == pulled
    text = "The bank by the river has cash in the vault and the till."
    assert Disambiguator("degree", edits=file).disambiguate(text) == Disambiguator(
        "degree", lexicon="neo4j"
    ).disambiguate(text)
    assert "already" in cli("edits", "apply", file).stderr  # on the server that it came from

    afresh()
    cli("edits", "apply", file)
    graph = run_cypher(GRAPH)
    assert "already" in cli("edits", "apply", file).stderr
    assert run_cypher(GRAPH) == graph
    cli("pull", "--name", "again")
    assert open_lexicon("again").digest == pulled.digest


def test_lines_written_by_hand_are_harmless_when_repeated(cli, edit, write):
    lines = "add vault under firm.n.01 | a room\nprefer bank.n.02\nnone Bank\ndelete land.n.01\n"
    file = write("e", lines + "bank.n.01 | 3 | a steep bank | mud\nlink vault.n.01 money.n.01 2")
    assert "2 synsets" in cli("edits", "apply", file).stderr
    graph = edit(GRAPH)
    assert "already" in cli("edits", "apply", file).stderr
    assert edit(GRAPH) == graph
    cli("pull")
    assert open_lexicon("neo4j") == open_lexicon(edits=file)


@pytest.mark.parametrize(
    ("query", "line", "conflict"),
    [
        ("MATCH ()-[r:PART_HOLONYM]->() SET r.weight = 4",
         "link bank.n.01 part_holonym river.n.01 2",
         "bank.n.01 part_holonym river.n.01 has the weight 4"),
        ("MATCH (n {name: 'land.n.01'}) SET n.definition = 'soil'",
         "synset land.n.01 definition=earth",
         "land.n.01 has another definition"),
        ("MATCH (n {name: 'land.n.01'}) CREATE (n)-[:MINE]->(n)", "delete land.n.01",
         "land.n.01 is to be deleted, but has been edited"),
        ("MATCH (n {key: 'bank%bank.n.02'}) SET n.number = 0", "order bank bank.n.01",
         "the senses of bank.n have another order"),
    ],
)  # fmt: skip
def test_a_conflict_is_listed_and_only_forced_on_request(cli, edit, write, query, line, conflict):
    edit(query)
    graph, file = edit(GRAPH), write("e", f"add vault under firm.n.01\n{line}")
    assert conflict in cli.error("edits", "apply", file)
    assert edit(GRAPH) == graph
    cli("edits", "apply", file, "--force")
    assert "already" in cli("edits", "apply", file).stderr


def test_a_deleted_synset_and_a_bad_line_apply_nothing(cli, edit, write):
    edit("MATCH (n {name: 'land.n.01'}) DETACH DELETE n")
    graph = edit(GRAPH)
    for line, message in {
        "add soil to land.n.01": "line 2: land.n.01 has been deleted",
        "add soil to land.n.07": "line 2: unknown sense",
    }.items():
        assert message in cli.error("edits", "apply", write("e", f"none X\n{line}"), "--force")
    assert edit(GRAPH) == graph


def test_edits_of_the_server_and_of_the_file_add_up(cli, edit, write):
    edit(NEW_SENSE, a="firm.n.01", word="bank", n=None, text="a store of blood")
    edit(LINK, a="river.n.01", b="land.n.01", type="NEAR", set={"why": "mine"})
    file = write("e", "add bank under river.n.01 | a shoal\nlink river.n.01 near land.n.01 3")
    cli("edits", "apply", file, "--force")
    cli("pull")
    definitions = [sense.synset.definition for sense in open_lexicon("neo4j").senses("bank")]
    assert definitions[2:] == ["a store of blood", "a shoal"]
    assert edit("MATCH ()-[r:NEAR]->() RETURN r.weight, r.why") == [[3, "mine"]]


def test_a_failure_half_way_leaves_nothing(cli, edit, write):
    edit("CREATE CONSTRAINT mine FOR (n:NoSense) REQUIRE n.spelling IS UNIQUE")
    try:
        edit("CREATE (:NoSense {spelling: 'Bank', lexicon: 'other'})")
        graph = edit(GRAPH)
        cli.error("edits", "apply", write("e", "add vault under firm.n.01\nnone Bank"))
        assert edit(GRAPH) == graph
    finally:
        edit("DROP CONSTRAINT mine")


def test_what_replace_keeps_brings_a_new_sense_back(cli, edit, tmp_path):
    edit(NEW_SENSE, a="firm.n.01", word="bank", n=None, text="a store of blood")
    edit("MATCH (:Word {lemma: 'bank', lexicon: 'default'})-->(s {number: 1}) SET s.count = 7")
    cli("pull")
    before = open_lexicon("neo4j").digest
    cli("load", "--replace")
    [kept] = Path(tmp_path).glob("kept/*.edits")
    cli("edits", "apply", kept)
    cli("pull")
    assert open_lexicon("neo4j").digest == before


def test_a_synset_without_a_name_shows_under_the_one_that_it_gets(cli, edit):
    values = {"a": "firm.n.01", "word": "bank", "n": None, "text": "a store"}
    edit(NEW_SENSE, **values)
    assert [row["source"] for row in cli.rows("cypher", "my-edges")] == ["bank.n.03"]
    cli(
        "cypher",
        "--write",
        NEW_SENSE.replace("$n", "null"),
        "-p",
        "a=firm.n.01",
        "-p",
        "word=vault",
        "-p",
        "text=x",
    )
    with Database() as database:
        assert database.read("nameless") == [(False,)]
    assert "vault.n.01" in cli("cypher", "hyponyms", "-p", "synset=firm.n.01").stdout


def test_a_new_load_undoes_what_a_file_has_applied(cli, edit, write):
    kept = "add bank under river.n.01 | a shoal\nprefer bank.n.03\n"
    cli(
        "edits",
        "apply",
        write("more", f"{kept}none Bank\nadd vault under firm.n.01\nbank.n.01 | 3"),
    )
    found = Disambiguator(store="neo4j").disambiguate("The vault by the bank of the river.")
    assert found[0].synset == "vault.n.01"
    cli("load", "--replace")
    cli("edits", "apply", write("less", kept))
    cli("pull")
    assert open_lexicon("neo4j") == open_lexicon(edits="less")


def test_an_export_replaces_only_an_export(cli, edit, write):
    for _ in range(2):
        edit(LINK, a="river.n.01", b="land.n.01", type="NEAR", set={})
        cli("edits", "export", "-o", "mine")
    write("mine", text := Path("mine").read_text() + "# and my own line\n")
    assert "--force" in cli.error("edits", "export", "-o", "mine", status=2)
    assert Path("mine").read_text() == text
