"""What an earlier release stored opens whole, and gives the answers that it gave."""

import json
import shutil
from pathlib import Path

import pytest

from graphwsd import Disambiguator, open_lexicon, open_space
from graphwsd.lexicon.names import index_path

RELEASED = Path(__file__).with_name("released")
ANSWERS = json.loads((RELEASED / "answers.json").read_text())
STORY = (RELEASED / "story.txt").read_text()


@pytest.fixture(autouse=True)
def stored(own_home, tmp_path, monkeypatch):
    shutil.copytree(RELEASED, tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)
    for name in ("zoo", "neo4j-zoo"):
        shutil.copy(f"{name}.index", index_path(name))


def test_indexes(cli):
    assert open_lexicon("zoo").digest == ANSWERS["zoo"]
    [egret] = cli.rows("senses", "egrets", "--lexicon", "neo4j-zoo")
    assert egret["definition"] == "a white heron"
    cli("setup", "--wordnet", "zoo.xml", "--name", "again")
    assert open_lexicon("again").digest == ANSWERS["zoo"]


@pytest.mark.parametrize(
    ("kind", "settings"),
    [("model", {"model": "crane.model"}), ("hybrid", {"method": "hybrid", "model": "zoo.hybrid"})],
)
def test_models(kind, settings):
    found = Disambiguator(lexicon="zoo", **settings).disambiguate(STORY)
    assert [[a.start, a.key, a.confidence] for a in found if a.lemma == "crane"] == [
        [start, key, pytest.approx(confidence, abs=0.02)]
        for start, key, confidence in ANSWERS[kind]
    ]


def test_a_space():
    space = open_space("story.space", "zoo")
    assert [*map(list, space.neighbours("heron", 3))] == ANSWERS["space"]
    assert space.neighbours("heron%heron", 1) == space.neighbours("heron", 1)


def test_half_finished_shards(cli):
    command = ["disambiguate", "-i", "story.txt", "--input-format", "lines", "-m", "first-sense"]
    cli(*command, "--lexicon", "zoo", "--shards", "shards", "--shard-size", 5)
    first, second, last = (file.read_text() for file in sorted(Path("shards").glob("part-*")))
    assert [first, second] == [file.read_text() for file in sorted(RELEASED.glob("shards/part-*"))]
    assert last == ANSWERS["last shard"]
    assert Path("shards/_SUCCESS").exists()


class TestTheGraph:
    @pytest.fixture
    def neo4j_environment(self, spare_server):
        spare_server.start()
        return spare_server.environment

    @pytest.fixture(autouse=True)
    def restored(self, run_cypher):
        run_cypher("MATCH (n) DETACH DELETE n")
        for kind in ("CONSTRAINT", "INDEX"):
            for [name] in run_cypher(f"SHOW {kind} YIELD name WHERE name STARTS WITH 'graphwsd'"):
                run_cypher(f"DROP {kind} {name}")
        for statement in (RELEASED / "graph.cypher").read_text().split(";\n")[:-1]:
            run_cypher(statement)
        run_cypher("CALL db.awaitIndexes()")

    def birds(self, cli):
        rows = cli.rows("cypher", "chains-about", "--lexicon", "zoo", "-p", "synset=bird.n.01")
        return [(row["text"], row["mentions"]) for row in rows]

    def test_its_edits_are_pulled(self, cli):
        assert "already loaded" in cli("load", "--lexicon", "zoo").stderr
        cli("pull", "--lexicon", "zoo", "--name", "now")
        assert open_lexicon("now").digest == ANSWERS["neo4j-zoo"]

    def test_it_answers_live(self):
        wsd = Disambiguator(lexicon="zoo", store="neo4j")
        assert wsd.disambiguate("The crane lifted it.")[0].synset == "crane.n.02"

    def test_its_chains_outlive_a_new_load(self, cli):
        assert self.birds(cli) == [("story.txt", 7)]
        cli("load", "--lexicon", "zoo", "--replace")
        assert self.birds(cli) == [("story.txt", 7)]

    def test_its_chains_become_a_corpus(self, cli, run_cypher):
        schema = "MATCH (n:Lexicon) RETURN n.schema"
        before = cli.rows("cypher", "chains-sentences", "--lexicon", "zoo", "-p", "word=heron")
        assert (cli.rows("corpus", "list", "--lexicon", "zoo"), run_cypher(schema)) == ([], [[1]])
        cli("corpus", "add", "other", "-i", "story.txt", "--lexicon", "zoo", "-m", "first-sense")
        assert run_cypher(schema) == [[2]]
        assert (
            cli.rows("cypher", "chains-sentences", "--lexicon", "zoo", "-p", "word=heron") == before
        )
        found = cli.rows("search", "bird.n.01", "--corpus", "chains", "--lexicon", "zoo")
        assert [row["doc"] for row in found] == ["story.txt"] * 7
        for corpus in ("chains", "other"):
            cli("chains", "-i", "story.txt", "--lexicon", "zoo", "--save", "--corpus", corpus)
        assert [row["documents"] for row in cli.rows("corpus", "list", "--lexicon", "zoo")] == [
            1,
            1,
        ]
