import shutil
from dataclasses import replace

import pytest

from graphwsd import Lexicon, indexes, open_lexicon
from graphwsd.indexes import save_index
from graphwsd.lexicon.lexicon import FORMAT
from graphwsd.lexicon.names import index_names, index_path
from tests.made_up import lexicon_of

pytestmark = pytest.mark.usefixtures("own_home")


@pytest.fixture(autouse=True)
def quick_princeton(wordnet, monkeypatch):
    monkeypatch.setattr(indexes, "_princeton", lambda: wordnet)


@pytest.fixture
def tiny(sources):
    return ("setup", "--wordnet", sources / "tiny.xml")


def test_indexes_stand_side_by_side_and_are_listed(cli, tiny, sources):
    assert "Tiny 1: 7 synsets and 7 senses in" in cli(*tiny, "--name", "Tiny").stderr
    graph = ("--wordnet", sources / "graph.txt", "--dictionary", sources / "words.txt")
    assert "no gloss links" in cli("setup", *graph, "--language", "de", "--name", "zoo").stderr
    index_path("broken").write_bytes(b"GRAPH")
    rows = cli.rows("setup", "--list")
    assert [(r["name"], r["title"], r["language"], r["synsets"], r["made_by"]) for r in rows] == [
        ("broken", "(cannot be read)", None, None, None),
        ("default", "WordNet 3.0", "en", 117_659, "setup"),
        ("tiny", "Tiny 1", "en", 7, "setup"),
        ("zoo", "graph.txt with words.txt", "de", 6, "setup"),
    ]
    assert len(cli.rows("senses", "earth", "--lexicon", "tiny")) == 3


def test_the_first_use_after_setup_builds_nothing(cli, tiny, own_home):
    (own_home / "cache").unlink()
    cli(*tiny, "--name", "tiny")
    caches = sorted((own_home / "cache").iterdir())
    rows = cli.rows("disambiguate", "--lexicon", "tiny", "The earth is a planet.")
    assert [row["synset"] for row in rows] == ["earth.n.01", "planet.n.01"]
    assert sorted((own_home / "cache").iterdir()) == caches


def test_the_default_index_stays_wordnet_3(cli, tiny, wordnet):
    assert "'default' holds another wordnet (WordNet 3.0, from" in cli.error(*tiny)
    assert open_lexicon().digest == wordnet.digest
    index_path("default").unlink()
    assert "The default index is for WordNet 3.0, and this is Tiny 1" in cli.error(*tiny)
    assert index_names() == []
    cli(*tiny, "--replace")
    assert open_lexicon().meta["title"] == "Tiny 1"


def test_only_its_own_source_builds_an_index_again(cli, tiny, sources):
    cli(*tiny, "--name", "mine")
    moved = shutil.copy(sources / "tiny.xml", sources / "moved.xml")
    cli("setup", "--wordnet", moved, "--name", "mine")
    moved.write_text(moved.read_text("utf-8").replace("soil", "loam"), "utf-8")
    cli("setup", "--wordnet", moved, "--name", "mine")
    assert "--replace to write over it" in cli.error(*tiny, "--name", "MINE")
    assert open_lexicon("mine").synset("earth.n.02").definition == "loam"
    cli(*tiny, "--name", "mine", "--replace")
    assert open_lexicon("mine").synset("earth.n.02").definition == "soil"


def test_a_pulled_index_is_kept(cli, tiny):
    made = lexicon_of({"dog.n.01": "a pet"})
    save_index(Lexicon({**made.meta, "pulled": True}, made.arrays), "neo4j")
    assert "'neo4j' was pulled from Neo4j" in cli.error(*tiny, "--name", "neo4j")
    assert "'neo4j' was pulled from Neo4j" in cli.error("setup", "--name", "neo4j")
    assert open_lexicon("neo4j").digest == made.digest


def test_an_index_of_a_newer_release_is_kept(cli, tiny):
    replace(FORMAT, version=FORMAT.version + 1).write(index_path("next"), {}, {})
    before = index_path("next").read_bytes()
    assert "made by a newer graphwsd" in cli.error(*tiny, "--name", "next")
    assert index_path("next").read_bytes() == before


def test_a_damaged_index_is_mended_from_its_source(cli, tiny):
    cli(*tiny, "--name", "mine")
    whole = index_path("mine").read_bytes()
    index_path("mine").write_bytes(whole[:-100])
    assert "is damaged. Give its source with --wordnet" in cli.error("setup", "--name", "mine")
    cli(*tiny, "--name", "mine")
    assert index_path("mine").read_bytes() == whole


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        ("--wordnet graph.txt", 2, "give its words with --dictionary"),
        ("--wordnet tiny.xml --dictionary words.txt", 2, "tiny.xml is not one"),
        ("--dictionary words.txt", 2, "give it with --wordnet"),
        ("--list --wordnet tiny.xml", 2, "--list builds nothing"),
        ("--wordnet words.txt", 1, "words.txt: this is no wordnet that graphwsd knows"),
        ("--wordnet nowhere", 1, "nowhere: No such file"),
        ("--wordnet .", 1, "it has several wordnets (spa.tab, tiny.xml)"),
    ],
)
def test_a_wrong_call_builds_nothing(cli, sources, monkeypatch, arguments, status, message):
    monkeypatch.chdir(sources)
    assert message in cli.error("setup", "--name", "new", *arguments.split(), status=status)
    assert index_names() == ["default"]
