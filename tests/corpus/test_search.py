"""Search by meaning in files and in Neo4j, and the corpus that the second needs."""

import os
import signal
import subprocess
import sys
import time
import uuid
from concurrent.futures import ThreadPoolExecutor

import pytest

from graphwsd import Corpus, Disambiguator
from graphwsd.text.readers.plain import from_text

TEXTS = {
    "a.txt": "A truck hit a bicycle. I lost my train of thought.\n\nThe nurse drove a van to work.",
    "b.txt": "We ate bread and cheese in the car. ' }) DETACH DELETE n // <b>Apples</b> are cheap.",
}
COUNTS = """
    MATCH (d:Document {corpus: $corpus})
    RETURN d.name, COUNT { (d)-->(:Sentence) }, COUNT { (d)-->(:Sentence)<--(:Mention)-->(:Sense) }
    ORDER BY d.number
"""


@pytest.fixture
def files(write):
    return [word for name, text in TEXTS.items() for word in ("-i", write(name, text))]


@pytest.fixture
def corpus(database, run_cypher):
    yield (name := f"test {uuid.uuid4().hex[:8]}")
    if run_cypher("MATCH (n:Corpus {name: $name}) RETURN n.name", name=name):
        Corpus(name).remove()


@pytest.mark.parametrize(
    ("senses", "words"),
    [
        (["vehicle.n.01"], ["truck", "bicycle", "van", "car"]),
        (["vehicle.n.01", "person.n.01"], ["nurse", "van"]),
        (["Noun.Food", "car%1:06:00::"], ["bread", "cheese", "car"]),
        (["whale.n.02"], []),
    ],
)
def test_files_and_a_corpus_give_the_same_rows(cli, files, corpus, senses, words):
    rows = cli.rows("search", *senses, *files, "--with", "supersense")
    assert [row["text"] for row in rows] == words
    assert all(row["text"] in row["sentence_text"] in TEXTS[row["doc"]] for row in rows)
    plain = cli.rows("disambiguate", *files, "--with", "supersense,sentence")
    assert all(row in plain for row in rows)
    cli("corpus", "add", corpus, *files)
    assert cli.rows("search", *senses, "--corpus", corpus, "--with", "supersense") == rows


def test_the_least_confidence_counts_alike(cli, files, corpus):
    cli("corpus", "add", corpus, *files)
    command = ["search", "entity.n.01", "--min-confidence", 0.95]
    rows = cli.rows(*command, *files)
    assert 0 < len(rows) < len(cli.rows(*command[:2], *files))
    assert cli.rows(*command, "--corpus", corpus) == rows


def test_a_wrong_sense_or_corpus_is_named(cli, files, corpus):
    assert "vehicle.n.01 (a conveyance" in cli.error("search", "vehicle", *files, status=2)
    assert "noun.food" in cli.error("search", "noun.fod", *files, status=2)
    assert "Unknown corpus" in cli.error("search", "dog.n.01", "--corpus", corpus, status=2)
    assert "senses already" in cli.error("search", "dog.n.01", "--corpus", corpus, *files, status=2)


def test_adding_again_replaces_and_says_so(cli, files, corpus, write, run_cypher):
    cli("corpus", "add", corpus, *files)
    _, second = run_cypher(COUNTS, corpus=corpus)
    told = cli("corpus", "add", corpus, "-i", write("a.txt", "The dog barked.")).stderr
    assert "Replaced the earlier 'a.txt'" in told
    assert run_cypher(COUNTS, corpus=corpus) == [["a.txt", 1, 2], second]
    assert run_cypher("MATCH (m:Mention {corpus: $c}) RETURN count(m)", c=corpus) == [
        [2 + second[2]]
    ]
    assert {"corpus": corpus, "documents": 2}.items() <= next(
        row for row in cli.rows("corpus", "list") if row["corpus"] == corpus
    ).items()

    assert "no document 'c.txt'" in cli.error(
        "corpus", "remove", corpus, "a.txt", "c.txt", status=2
    )
    cli("corpus", "remove", corpus, "a.txt")
    assert [row["document"] for row in cli.rows("corpus", "list", corpus)] == ["b.txt"]
    cli("corpus", "remove", corpus)
    assert (
        run_cypher("MATCH (n:Mention|Corpus) WHERE $c IN [n.corpus, n.name] RETURN n", c=corpus)
        == []
    )


def test_records_of_two_files_with_one_id_both_stay(cli, corpus, write):
    for name in ("x.csv", "y.csv"):
        cli(
            "corpus", "add", corpus, "-i", write(name, "id,text\n1,A dog barked.\n1,A cat slept.\n")
        )
    assert len(cli.rows("corpus", "list", corpus)) == 4


def test_chains_are_a_layer_on_a_document(cli, corpus, write, run_cypher):
    file = write("c.txt", "The truck has an engine. A car passed the truck. It rained.")
    cli("corpus", "add", corpus, "-i", file)
    before = run_cypher(COUNTS, corpus=corpus)
    for _ in range(2):
        cli("chains", "-i", file, "--save", "--corpus", corpus)
    assert run_cypher(COUNTS, corpus=corpus) == before
    members = (
        "MATCH (:Document {corpus: $c})-->(:Chain)-->(m:Mention) RETURN m.text ORDER BY m.start"
    )
    assert {"truck", "car"} <= {text for [text] in run_cypher(members, c=corpus)}
    write("c.txt", "Another text about a truck and a car.")
    assert "another text" in cli.error("chains", "-i", file, "--save", "--corpus", corpus)


def test_the_cookbook_reads_a_corpus(cli, files, corpus):
    cli("corpus", "add", corpus, *files)

    def rows(name, *parameters):
        return cli.rows("cypher", name, "-p", f"corpus={corpus}", *parameters)

    [first] = rows("corpus-concepts", "-p", "level=4", "-p", "top=1")
    assert (first["concept"], first["mentions"]) == ("artifact.n.01", 4)
    assert [(r["document"], r["synset"]) for r in rows("corpus-senses", "-p", "word=car")] == [
        ("b.txt", "car.n.01")
    ]
    assert {"nurse.n.01", "cheese.n.01"} <= {row["synset"] for row in rows("corpus-together")}


def test_from_python(corpus):
    wsd, stored = Disambiguator(), Corpus(corpus)
    added = stored.add(wsd, [from_text(TEXTS["a.txt"], "a"), from_text("", "empty")])
    assert ([each.name for each in added.documents], added.unlinked) == (["a"], 0)
    assert stored.search("vehicle.n.01") == wsd.only(senses="vehicle.n.01").disambiguate(
        TEXTS["a.txt"], "a"
    )


def test_two_writers_of_many_batches_keep_every_document_whole_and_in_order(
    corpus, run_cypher, monkeypatch
):
    monkeypatch.setattr("graphwsd.corpus._BATCH", 10)
    wsd, text = Disambiguator("first-sense"), "The truck hit a wall. The nurse drove a van."

    def add(prefix):
        return Corpus(corpus).add(wsd, [from_text(text, f"{prefix}{n}") for n in range(30)])

    add("a")  # so that one writer replaces, while the other adds
    with ThreadPoolExecutor(2) as pool:
        assert [(len(each.documents), each.mentions) for each in pool.map(add, "ab")] == [
            (30, 180)
        ] * 2
    assert [tuple(row[1:]) for row in run_cypher(COUNTS, corpus=corpus)] == [(2, 6)] * 60
    found = [word.doc for word in Corpus(corpus).search("truck.n.01")]
    assert found == [f"{prefix}{n}" for prefix in "ab" for n in range(30)]
    loose = "MATCH (s:Sentence) WHERE NOT ()-[:HAS_SENTENCE]->(s) RETURN s.text"
    assert run_cypher(loose) == []


def test_a_kill_leaves_no_half_document(corpus, write, run_cypher):
    line = "The truck hit a wall near the old bridge. " * 40
    command = [sys.executable, "-m", "graphwsd", "corpus", "add", corpus, "-m", "first-sense"]
    command += ["-i", write("many.txt", f"{line}\n" * 400), "--input-format", "lines"]
    busy = "SHOW TRANSACTIONS YIELD currentQuery WHERE currentQuery STARTS WITH '// Sentences that'"
    with subprocess.Popen(command) as process:
        while process.poll() is None and not (
            run_cypher(COUNTS, corpus=corpus) and run_cypher(f"{busy} RETURN 1")
        ):
            time.sleep(0.01)
        os.kill(process.pid, signal.SIGKILL)
    found = run_cypher(COUNTS, corpus=corpus)
    assert 0 < len(found) < 400
    assert {tuple(row[1:]) for row in found} == {(40, found[0][2])}


def test_a_file_is_replaced_by_whichever_path_and_also_when_it_is_empty(cli, corpus, write):
    cli("corpus", "add", corpus, "-i", write("in/a.txt", "A truck passed."))
    cli("corpus", "add", corpus, "-i", os.path.realpath("in"))
    assert len(cli.rows("search", "truck.n.01", "--corpus", corpus)) == 1
    cli("corpus", "add", corpus, "-i", write("in/a.txt", "\n"))
    assert cli.rows("search", "truck.n.01", "--corpus", corpus) == []
