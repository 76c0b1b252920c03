"""Whole-network centralities, against networkx."""

import networkx as nx
import numpy as np
import pytest

from graphwsd import GraphwsdError, open_lexicon, rank_synsets
from graphwsd.graph.source import Mirror
from tests.made_up import lexicon_of

NAMES = [f"{letter}.n.01" for letter in "abcdefghi"]
PAIRS = {"ba": 1, "ca": 1, "db": 2, "eb": 1, "dc": 0.5, "fe": 1, "hg": 1}
LEXICON = lexicon_of(
    dict.fromkeys(NAMES, "a thing"),
    [(f"{a}.n.01", f"{b}.n.01", "hypernym", weight) for (a, b), weight in PAIRS.items()],
)
GRAPH = nx.empty_graph("abcdefghi")
GRAPH.add_weighted_edges_from((*pair, weight) for pair, weight in PAIRS.items())
ORACLES = {
    "degree": lambda: dict(GRAPH.degree),
    "pagerank": lambda: nx.pagerank(GRAPH, tol=1e-14, max_iter=1000),
    "eigenvector": lambda: nx.eigenvector_centrality(GRAPH, 10_000, 1e-14, weight="weight"),
    "coreness": lambda: nx.core_number(GRAPH),
    "closeness": lambda: {n: value / 8 for n, value in nx.harmonic_centrality(GRAPH).items()},
    "betweenness": lambda: nx.betweenness_centrality(GRAPH),
}


def scores(measure, **options):
    return rank_synsets(measure, lexicon=LEXICON, **options).scores.tolist()


@pytest.mark.parametrize("measure", ORACLES)
def test_measures_agree_with_networkx(measure):
    expected = ORACLES[measure]()
    assert scores(measure) == pytest.approx([expected[n] for n in "abcdefghi"], abs=1e-9)


def test_a_cutoff_counts_only_short_paths():
    assert scores("closeness", cutoff=1) == [degree / 8 for degree in scores("degree")]
    assert scores("betweenness", cutoff=2)[4] == pytest.approx(1 / 28)  # b to f, through e


@pytest.mark.parametrize("measure", ["closeness", "betweenness"])
def test_samples_are_right_on_average(measure):
    mean = np.mean([scores(measure, sample=5, seed=seed) for seed in range(300)], axis=0)
    assert mean == pytest.approx(scores(measure), abs=0.02)


def test_the_part_under_a_synset():
    top = rank_synsets("degree", lexicon=LEXICON, under="b.n.01").top()
    assert [(synset.name[0], score) for synset, score in top] == [
        *zip("bedf", [2, 2, 1, 1], strict=True)
    ]


def test_the_mirror_builds_its_igraph_once(wordnet):
    mirror = Mirror(wordnet)
    assert mirror.igraph is mirror.igraph
    assert (mirror.igraph.vcount(), mirror.igraph.ecount()) == (117_659, 183_789)


def test_a_function_of_ones_own(cli, write):
    write("m.py", "def f(graph):\n    return [len(name) for name in graph.vs['synset']]\n")
    [row] = cli.rows("centrality", "--measure", "m.py:f", "--under", "owl.n.01", "--top", 1)
    assert (row["synset"], row["score"]) == ("old_world_scops_owl.n.01", 24)


@pytest.mark.parametrize(
    ("measure", "options", "message"),
    [
        (lambda graph: [1], {}, "a finite number for each of the 9"),
        (lambda graph: 1 / 0, {}, "ZeroDivisionError"),
        ("degree", {"cutoff": 2}, "Unknown option of degree"),
        ("betweenness", {"cutoff": 2, "sample": 2}, "not both"),
        ("page-rank", {}, "Did you mean 'pagerank'"),
    ],
)
def test_mistakes_are_named(measure, options, message):
    with pytest.raises(GraphwsdError, match=message):
        scores(measure, **options)


def test_saved_scores_are_no_edit(cli, own_home, load_made_up):
    name = load_made_up(LEXICON)
    cli("centrality", "--lexicon", name, "--measure", "degree", "--save")
    cli("centrality", "--lexicon", name, "--measure", "degree", "--save", "--under", "e.n.01")
    rows = cli.rows("cypher", "most-central", "--lexicon", name, "-p", "measure=degree")
    assert [(row["synset"], row["score"]) for row in rows] == [("e.n.01", 1), ("f.n.01", 1)]
    cli("pull", "--lexicon", name, "--name", "after")
    assert open_lexicon("after") == LEXICON
    assert "loses nothing" in cli("load", "--lexicon", name, "--replace").stderr
