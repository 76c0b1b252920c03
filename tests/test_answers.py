"""Answers to build on: further fields, one word, tokens, ids and a subject."""

import csv
import io
import pickle
from dataclasses import asdict

import pyarrow.parquet as pq
import pytest

from graphwsd import Disambiguator, GraphwsdError

TEXT = "The truck stopped. Einstein waved."
WITH = ("--with", "synonyms,supersense", "--with", "Hypernyms, sentence")


@pytest.fixture(scope="module")
def wsd(wordnet):
    return Disambiguator()


def test_further_fields(cli, wsd):
    truck, _, einstein, _ = cli.rows("disambiguate", TEXT, *WITH)
    assert (truck["synonyms"], truck["supersense"]) == (["motortruck"], "noun.artifact")
    assert truck["hypernyms"][:2] == ["motor_vehicle.n.01", "self-propelled_vehicle.n.01"]
    assert len({*truck["hypernyms"]}) == len(truck["hypernyms"])
    assert (einstein["hypernyms"][0], einstein["sentence_text"]) == (
        "physicist.n.01",
        "Einstein waved.",
    )
    assert "synonyms" not in cli.rows("disambiguate", TEXT)[0]
    assert "Choose from: synonyms" in cli.error("disambiguate", TEXT, "--with", "gloss", status=2)


@pytest.mark.parametrize("format", ["table", "csv", "keys", "conllu", "html"])
def test_every_format_has_them(cli, format):
    plain, full = (cli("disambiguate", TEXT, "--format", format, *w).stdout for w in ((), WITH))
    for value in ("motortruck", "noun.artifact", "motor_vehicle.n.01"):
        assert value in full
        assert value not in plain
    if format == "csv":
        assert next(csv.DictReader(io.StringIO(full)))["sentence_text"] == "The truck stopped."


def test_parquet_shards_have_them(cli, write):
    command = ["disambiguate", "-i", write("a.txt", TEXT), "--format", "parquet", "--shards", "s"]
    cli(*command, *WITH)
    assert pq.read_table("s")["synonyms"][0].as_py() == ["motortruck"]
    assert "with" in cli.error(*command)


def test_they_survive_workers_and_are_no_fields(wsd):
    [[truck, *_]] = wsd.pipe([TEXT], jobs=2)
    again = pickle.loads(pickle.dumps(truck))
    assert (again, again.synonyms, again.sentence_text) == (
        truck,
        ["motortruck"],
        "The truck stopped.",
    )
    assert len(asdict(truck)) == 15


def test_one_word_has_the_rows_that_it_has_among_all(cli):
    text = "The banks lend money. We sat on the bank of a river."
    rows = cli.rows("disambiguate", text, "--word", "Bank", "--word", "river")
    assert rows == [
        row for row in cli.rows("disambiguate", text) if row["lemma"] in ("bank", "river")
    ]
    assert len(rows) == 3


def test_the_sense_of_one_occurrence(wsd):
    text = "The bank lends money. We fished from the bank of a river."
    assert wsd.sense(text, "bank") == wsd.disambiguate(text)[0]
    assert wsd.sense(text, "bank", start=text.rindex("bank")).synset == "bank.n.01"
    assert wsd.sense("She ran a firm.", "run").text == "ran"
    assert wsd.sense("We sell hot dogs.", "hot dog").text == "hot dogs"
    assert wsd.sense("Mr. Baker left.", "Baker") is None
    for word, options in (("cat", {}), ("bank", {"start": 5}), ("river", {"pos": "v"})):
        with pytest.raises(GraphwsdError, match="has no"):
            wsd.sense(text, word, **options)


def test_a_known_part_of_speech_holds(wsd):
    assert [wsd.sense("I saw her duck.", "duck", pos=pos).pos for pos in ("n", "verb")] == [
        "n",
        "v",
    ]
    assert wsd.sense("We sell hot dogs.", "dog", pos="n").lemma == "dog"


def test_tokens_and_ids(wsd):
    tokens = [["The", "truck", "stopped", "."], ["Einstein", "waved", "."]]
    joined = "The truck stopped . Einstein waved ."
    assert wsd.disambiguate(tokens) == wsd.disambiguate(joined)
    assert [a.text for a in wsd.disambiguate(["a", "", "well-known", "dog"])] == [
        "well-known",
        "dog",
    ]
    found = wsd.pipe([("x", "a dog"), (7, tokens[0]), "a cat"])
    assert [each[0].doc for each in found] == ["x", "7", "2"]
    assert wsd.disambiguate([]) == []
    with pytest.raises(TypeError, match="list of tokens"):
        wsd.disambiguate(["a", 1])


@pytest.mark.parametrize("method", ["ppr", "hybrid", "degree", "lesk", "chains", "ppr-w2w"])
def test_a_subject_is_context_and_gets_no_rows(cli, method):
    def rows(about):
        return cli.rows("disambiguate", "Look at the bass.", "-m", method, "--about", about)

    fish, music = rows("fish, lake, perch"), rows("music, guitar, singer")
    assert [row["text"] for row in fish] == [row["text"] for row in music]
    assert fish[-1]["text"] == "bass"
    assert fish[-1]["synset"] != music[-1]["synset"]


def test_a_subject_is_explained_and_checked(cli):
    assert "close to printer" in cli("explain", "The driver failed.", "--about", "printers").stdout
    assert "no word 'sofware'" in cli.error("disambiguate", "x", "--about", "sofware")
    assert all(
        m["end"] > m["start"]
        for c in cli.rows("chains", "A car hit a bus.", "--about", "truck")
        for m in c["members"]
    )


def test_likely_slips_are_named(wsd, cli):
    assert wsd.sense("They saw her duck.", "duck.v").pos == "v"
    for slip in (lambda: wsd.sense("a dog", ""), lambda: wsd.sense("a dog", "dog", "n")):
        with pytest.raises(GraphwsdError, match="a form or a lemma"):
            slip()
    with pytest.raises(GraphwsdError, match="taken for tokens"):
        list(wsd.pipe([["T-1", "The driver crashed."]]))
    assert next(wsd.pipe({"x": "a dog"}))[0].doc == "x"
    assert "driver" in cli.error("disambiguate", "a driver", "--word", "drivr")
    assert len(cli.rows("disambiguate", "A dog saw a cat.", "--word", "dog,cat.n")) == 2
    assert "Zendesk" in cli("disambiguate", "a driver", "--about", "IT, Zendesk").stderr
