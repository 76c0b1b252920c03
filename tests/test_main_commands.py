"""One use of each library that graphwsd depends on.

`scripts/check_lowest` runs this file with the lowest versions that `pyproject.toml` allows.
"""

from pathlib import Path

import pytest

from benchmarks import datasets
from graphwsd import Disambiguator

TEXT = "We fished from the bank of the river."


@pytest.mark.parametrize(
    "options",
    ["", "-m hybrid", "-m degree", "-m pagerank", "-m ppr-w2w", "-m lesk", "-j 2"],
)
def test_methods(options, cli):
    rows = cli.rows("disambiguate", TEXT, *options.split())
    assert [row["lemma"] for row in rows] == ["fish", "bank", "river"]
    is_measure = options in ("-m degree", "-m pagerank")  # they get this one wrong
    assert rows[1]["key"] == ("bank%1:14:00::" if is_measure else "bank%1:17:01::")


def test_files(cli, write):
    import pyarrow.parquet

    edges = write("e.yaml", "bug.n.02: {collocation: [team.n.01]}")
    text = write("a.md", "# A `bug`\n\nAn *owl*.".encode("utf-16"))
    cli("disambiguate", "-i", text, "--edges", edges, "--format", "parquet", "--shards", "out")
    assert pyarrow.parquet.read_table("out")["lemma"].to_pylist() == ["owl"]
    cli("explain", TEXT, "-o", "why.graphml")
    assert "river.n.01" in Path("why.graphml").read_text()


def test_a_space(cli, write):
    text = write("t.txt", "Cats drink milk.\n\nDogs drink milk.\n\nCars burn fuel.\n\n" * 9)
    cli("space", "build", "-i", text, "--dimensions", "svd:4", "-o", "s")
    nearest = cli.rows("space", "neighbours", "s", "cats")[:3]
    assert {row["neighbour"] for row in nearest} == {"dogs", "drink", "milk"}


@pytest.fixture
def neo4j_environment(spare_server):
    spare_server.start()
    return spare_server.environment


def test_neo4j(cli, load_made_up):
    from tests.made_up import lexicon_of

    name = load_made_up(lexicon_of({"owl.n.01": "a bird"}))
    [row] = cli.rows("cypher", "senses", "-p", "word=owl", "--lexicon", name)
    assert row["definition"] == "a bird"


def test_spacy(wordnet):
    import spacy

    (nlp := spacy.blank("en")).add_pipe("graphwsd")
    assert nlp(TEXT)[4]._.sense.synset == "bank.n.01"


def test_dask(wordnet):
    from distributed import LocalCluster

    with LocalCluster(n_workers=1, host="127.0.0.1", dashboard_address="127.0.0.1:0") as cluster:
        [words] = Disambiguator().pipe([TEXT], scheduler=cluster.scheduler_address)
    assert words[1].synset == "bank.n.01"


@pytest.mark.filterwarnings("ignore:The multilingual functions")
def test_nltk_names_satellites_as_we_do(wordnet, data, monkeypatch):
    import nltk
    from nltk.corpus.reader import WordNetCorpusReader

    monkeypatch.setattr(nltk.data, "path", [str(datasets.nltk_data())])
    reader = WordNetCorpusReader(str(datasets.corpus("wordnet")), None)
    for sense in wordnet.senses("good", "a"):
        assert reader.synset(sense.synset.name).offset() == int(sense.synset.id[:8])
