from itertools import combinations, pairwise
from xml.etree import ElementTree

import networkx as nx
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from graphwsd import Disambiguator, GraphwsdError, read_sentence_graphs, sentence_graphs
from graphwsd.graph.network import Network
from graphwsd.graph.paths import Ends, PathFinder
from graphwsd.graph.sentence import SentenceGraph
from graphwsd.lexicon import Edges
from tests.made_up import lexicon_of, problem_of

SIZE = 14
NODE = st.integers(0, SIZE - 1)
LEXICON = lexicon_of({f"w{number:02}.n.01": "" for number in range(SIZE)})


def simple_paths(edges, words, length):
    """The definition, by networkx."""
    whole = nx.empty_graph(SIZE)
    whole.add_edges_from(edges)
    ends = {node for word in words for node in word}
    return {
        min(tuple(path), tuple(path[::-1]))
        for one, other in combinations(words, 2)
        for a in one
        for b in set(other) - {a}
        for path in nx.all_simple_paths(whole.subgraph(set(whole) - ends | {a, b}), a, b, length)
    }


@settings(max_examples=300)
@given(
    st.lists(st.tuples(NODE, NODE), min_size=12, max_size=26),
    st.lists(st.lists(NODE, min_size=1, max_size=2, unique=True), min_size=1, max_size=4),
    st.integers(1, 9),
)
def test_it_is_the_union_of_networkx_s_simple_paths(edges, words, length):
    table = Edges.of_one_kind(*np.array(edges).T, 1, "hypernym", "test")
    finder, senses = PathFinder(Network.of(table, SIZE)), [np.array(word) for word in words]
    graph = SentenceGraph.of(LEXICON, finder, dict(zip("abcd", senses, strict=False)), length)
    expected = simple_paths(edges, words, length)

    paths = [tuple(path) for rows in graph.routes for path in graph.synsets[rows].tolist()]
    assert sorted(min(path, path[::-1]) for path in paths) == sorted(expected)
    union = {frozenset(edge) for path in expected for edge in pairwise(path)}
    assert set(map(frozenset, graph.synsets[graph.edges].tolist())) == union
    assert sorted(graph.synsets) == sorted(set().union(*words, *union))
    ends = Ends.of(senses)
    degrees = [sum(end in edge for edge in union) for end in ends.synsets.tolist()]
    assert finder.degrees(ends, length).tolist() == degrees


def test_degree_needs_no_graph_on_wordnet_either(real_graphs):
    for graph in real_graphs:
        ends = Ends.of([graph.synsets[nodes] for nodes in graph.senses.values()])
        degrees = PathFinder(graph.network).degrees(ends, 6)
        assert degrees.tolist() == graph.degrees[graph.candidates].tolist()


def test_drink_milk(drink_milk):
    assert repr(drink_milk) == "<SentenceGraph of drink.v milk.n: 15 nodes, 14 edges>"
    isolated = [drink_milk.ids[node] for node in np.flatnonzero(~drink_milk.connected)]
    assert isolated == ["drink.v.03", "drink.v.04", "milk.n.03", "milk.n.04"]


def test_paths_come_shortest_first_with_their_relations(drink_milk, drink_lexicon):
    def named(path):
        return [(drink_lexicon.synset_names[step.target], step.forward) for step in path]

    assert list(map(named, drink_milk.paths("milk.n.01", "drink.v.01"))) == [
        [("beverage.n.01", False), ("drink.v.01", False)],
        [("beverage.n.01", False), ("drink.n.01", True), ("drink.v.01", False)],
        [("beverage.n.01", False), ("drinker.n.01", True), ("drink.v.01", False)],
    ]
    assert drink_milk.paths("drink.v.01", "drink.v.02") == []
    with pytest.raises(GraphwsdError, match=r"'bread\.n\.01' is not in the graph"):
        drink_milk.paths("bread.n.01")


def test_a_shared_synset_is_a_path_without_edges():
    lexicon = lexicon_of({"auto.n.01": "a robot", "car.n.01": "a wagon", "car.n.02": "auto: a car"})
    method = Disambiguator("degree", lexicon=lexicon).method
    problem = problem_of(lexicon, "car.n auto.n")
    assert method.graph(problem, 0).paths("car.n.02") == [[]]
    assert [reason.text for reason in method.explain(problem, 0)] == ["also a sense of auto.n"]


def test_the_exports_agree(drink_milk):
    ours, theirs = drink_milk.to_networkx(), drink_milk.to_igraph()
    assert ours.nodes["milk.n.02"] == {
        "synset": "milk.n.02",
        "definition": "a sense",
        "words": "milk.n",
    }
    assert ours.edges["milk.n.02", "nutriment.n.01"] == {
        "relation": "hypernym",
        "subject": "nutriment.n.01",
        "weight": 1.0,
    }
    assert nx.utils.edges_equal(
        ours.edges(data=True),
        [(*theirs.vs[edge.tuple]["name"], edge.attributes()) for edge in theirs.es],
    )
    read = nx.parse_graphml(drink_milk.to_graphml())
    assert dict(read.nodes(data=True)) == dict(ours.nodes(data=True))
    assert nx.utils.edges_equal(read.edges(data=True), ours.edges(data=True))


def test_markup_stays_text_in_graphml():
    lexicon = lexicon_of({"a.n.01": "</script>]]><node/> & \x0b é", "b.n.01": ""})
    graph = Disambiguator("degree", lexicon=lexicon).method.graph(problem_of(lexicon, "a.n b.n"), 0)
    tree = ElementTree.fromstring(graph.to_graphml())
    assert len(tree.findall(".//{*}node")) == 2
    assert tree.find(".//{*}data[@key='definition']").text == "</script>]]><node/> & \ufffd é"


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({}, ["milk.n cheese.n", "violin.n piano.n"]),
        ({"context": "document"}, ["milk.n cheese.n violin.n piano.n"]),
        (
            {"context": "window", "window": 1},
            [
                *("milk.n cheese.n", "milk.n cheese.n violin.n"),
                *("cheese.n violin.n piano.n", "violin.n piano.n"),
            ],
        ),
    ],
)
def test_contexts(wordnet, options, words):
    graphs = sentence_graphs("The milk and the cheese. The violin and the piano.", **options)
    assert [" ".join(graph.senses) for graph in graphs] == words


def test_length_and_relations(wordnet):
    text = "The violin and the cornet."
    assert len(sentence_graphs(text, length=5, relations="hypernym")[0].edges) == 0
    [graph] = sentence_graphs(text, length=6, relations="hypernym")
    middles = [
        graph.synset(path[3]).name for path in graph.node_paths("violin.n.01", "cornet.n.01")
    ]
    assert middles == ["bass.n.07", "musical_instrument.n.01"]


def test_ukb_s_contexts(wordnet, tmp_path):
    file = tmp_path / "contexts.txt"
    file.write_text("first\ndrink#v#w1#1 milk#n#w2#1 cup#n#w3#0\n")
    [everything] = read_sentence_graphs(file, "ukb")
    [targets] = read_sentence_graphs(file, "ukb", words="targets")
    assert list(everything.senses) == ["drink.v", "milk.n", "cup.n"]
    assert list(targets.senses) == ["drink.v", "milk.n"]


def test_a_text_without_content_words_has_no_graph(wordnet):
    assert sentence_graphs("") == sentence_graphs("Of the ...") == []
