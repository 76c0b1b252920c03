"""Shards and caches are never reused once what made them has changed."""

import runpy
from pathlib import Path

import pytest

from tests.made_up import lexicon_of
from tests.scale_fixtures import parts

RUN = [
    "disambiguate",
    "-i",
    "in.txt",
    "--input-format",
    "lines",
    "--shards",
    "out",
    "--shard-size",
    1,
]


@pytest.fixture(autouse=True)
def text(write):
    write("in.txt", "The bank of the river.\nA bank loan.\n")


def test_an_edited_measure_is_another_run(cli, write):
    cli(*RUN, "-m", write("mine.py", "def f(graph): return graph.degrees") + ":f")
    write("mine.py", "def f(graph): return -graph.degrees")
    assert "differs from this one in: the method's code" in cli.error(*RUN, "-m", "mine.py:f")


def test_an_edited_graph_is_another_run(cli, load_made_up, run_cypher):
    synsets = {"bank.n.01": "a slope", "bank.n.02": "a firm", "river.n.01": "a stream"}
    name = load_made_up(lexicon_of(synsets, [("bank.n.01", "river.n.01")]))
    cli(*(command := [*RUN, "--store", "neo4j", "--lexicon", name]))
    cli(*command)
    run_cypher("MATCH (:Synset {lexicon: $name})-[edge:HYPERNYM]->() DELETE edge", name=name)
    assert "differs from this one in: the graph in Neo4j" in cli.error(*command)


@pytest.mark.parametrize("damage", ["", '{"doc": "cut short'])
def test_a_damaged_shard_is_made_again(damage, cli, write):
    cli(*RUN)
    whole = parts("out")
    write("out/part-000000.jsonl", damage)
    assert "part-000000.jsonl has changed" in cli(*RUN).stderr
    assert parts("out") == whole


def test_a_cache_follows_the_code_that_builds_it(write, monkeypatch):
    monkeypatch.setenv("GRAPHWSD_HOME", "home")
    from graphwsd.base.storage import cached

    def built_by(number):
        recipe = write("recipe.py", f"import numpy\nbuild = lambda: dict(n=numpy.array({number}))")
        return cached("test", "the same key", runpy.run_path(str(Path(recipe).resolve()))["build"])

    assert [built_by(number)["n"] for number in (1, 2, 1)] == [1, 2, 1]
    assert len(list(Path("home/cache").glob("*.arrays"))) == 2
