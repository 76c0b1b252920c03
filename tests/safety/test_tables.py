"""A table's titles are skipped, and none of its rows of data is."""

import struct

import pytest

EDGE = "bug.n.02,team.n.01,20"


@pytest.mark.parametrize("first", ["owl,mouse,5", "owl mouse", "owl.n.9,mouse.n.01"])
def test_a_bad_first_edge_is_named(first, cli, write):
    rows = f"{first}\n{EDGE}".replace(",", "," if "," in first else " ")
    assert "e.csv, line 1: unknown sense" in cli.error(
        "disambiguate", "a", "--edges", write("e.csv", rows)
    )


@pytest.mark.parametrize(
    "table",
    [
        f"Edges of our trade\n\n{EDGE}",
        f"Exported on,2026-03-01\nsource,target,weight\n{EDGE}",
        "Weight;To;From\n20;team.n.01;bug.n.02",
        "note,sense 1,sense 2,strength\nours,bug.n.02,team.n.01,20",
    ],
)
def test_titles_and_headers_of_edges(table, cli, write):
    rows = cli.rows("disambiguate", "The team ate a bug.", "--edges", write("e.csv", table))
    assert rows[-1]["synset"] == "bug.n.02"


@pytest.mark.parametrize("first", ["owl,hawk,", "owl,hawk,n/a", "owl,hawk\nbat,vole,?"])
def test_a_bad_first_pair_is_named(first, cli, write):
    pairs = write("p.csv", f"{first}\nsun,moon,3\ngem,jewel,4\n")
    assert "p.csv, line 1: the score must be a number" in cli.error("similarity", "--pairs", pairs)


def test_a_mistyped_sense_is_named(cli, write):
    rows = "sentence,word,label\nA bat flew.,bat,bat.n.01\nA bat broke.,bat,bat.n.O5\n"
    message = cli.error("train", write("t.csv", rows), "-o", "m")
    assert "t.csv, line 3: 'bat.n.O5' names no sense" in message


@pytest.mark.parametrize(
    "vectors",
    [
        b"3 2\nbarn owl 1 0\nhawk 0.6 0.8\nd\xc3\xa9cor 0 1\nna\xc3 -1 0\n".replace(b"3", b"4", 1),
        b"barn owl 1 0\nhawk 0.6 0.8\nd\xc3\xa9cor 0 1\n",
        b"3 2\nbarn_owl %b\nhawk %b\nd\xc3\xa9cor %b\n"
        % tuple(struct.pack("<2f", *row) for row in [(1, 0), (0.6, 0.8), (0, 1)]),
    ],
    ids=["a word cut inside a character", "GloVe", "binary"],
)
def test_vectors_as_other_programs_write_them(vectors, cli, write):
    cli("space", "import", write("v", vectors), "-o", "s")
    found = [cli.rows("similarity", word, "hawk", "--space", "s") for word in ("barn owl", "décor")]
    assert [rows[0]["similarity"] for rows in found] == [0.6, 0.8]
