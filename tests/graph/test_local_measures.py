from dataclasses import replace

import networkx as nx
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks import measures_networkx as theirs
from graphwsd import Disambiguator, sentence_graphs
from graphwsd.graph import local
from graphwsd.graph.kernels.compiled import compiled
from graphwsd.graph.sentence import SentenceGraph
from tests.made_up import lexicon_of, problem_of

METHODS = ["degree", "pagerank", "personalised-pagerank", "hits", "kpp", "betweenness", "max-flow"]
SENSES = ["drink.v.01", "drink.v.02", "drink.v.05", "milk.n.01", "milk.n.02"]


@pytest.mark.parametrize(
    ("measure", "values"),
    [
        (local.degree, [3 / 14, 2 / 14, 2 / 14, 1 / 14, 1 / 14]),
        (local.kpp, [0.45, 0.37, 0.37, 0.36, 0.27]),
        (local.hits, [0.39, 0.23, 0.23, 0.17, 0.02]),
    ],
)
def test_the_published_values(drink_milk, measure, values):
    found = measure(drink_milk)[list(map(drink_milk.node, SENSES))]
    assert found == pytest.approx(values, abs=0.005)


def assert_agrees(graph, reference):
    precision = {"tol": 1e-14, "max_iter": 1000} if "pagerank" in reference.__name__ else {}
    expected = reference(graph, theirs.copy_of(graph), **precision)
    assert getattr(local, reference.__name__)(graph) == pytest.approx(expected, abs=1e-8)


@pytest.mark.parametrize("reference", theirs.MEASURES)
def test_networkx_agrees_on_real_graphs(real_graphs, reference):
    slow = reference in (theirs.betweenness, theirs.max_flow)
    text = "She drinks milk. The bank raised its interest rates to cut the cost."
    for graph in sentence_graphs(text, length=5) if slow else real_graphs:
        assert_agrees(graph, reference)


@pytest.mark.parametrize("reference", [m for m in theirs.MEASURES if m is not theirs.hits])
@given(size=st.integers(3, 16), edges=st.integers(0, 45), seed=st.integers(0, 999))
def test_networkx_agrees_on_random_graphs(reference, size, edges, seed):
    rows = np.array(nx.gnm_random_graph(size, edges, seed).edges, int).reshape(-1, 2)
    senses = {"a": [0], "b": list(range(size))}
    assert_agrees(SentenceGraph(None, None, senses, np.arange(size), [rows]), reference)


def test_hits_is_settled_on_components_that_tie(drink_milk):
    """Two equal stars, whose greatest eigenvalue is double, and a lesser component."""
    rows = np.array([[0, 1], [0, 2], [3, 4], [3, 5], [6, 7]])
    found = local.hits(replace(drink_milk, routes=[rows]))
    assert found == pytest.approx([*[0.5, 8**-0.5, 8**-0.5] * 2, 0, 0, 0], abs=1e-12)


@pytest.mark.parametrize("method", METHODS)
def test_each_method_ranks_by_its_measure(drink_lexicon, drink_milk, solve, method):
    [drink, _] = solve(drink_lexicon, method, "drink.v milk.n")
    values = getattr(local, method.replace("-", "_"))(drink_milk)
    values = values * 14 if method == "degree" else values
    assert {each.synset: each.score for each in drink.alternatives} == pytest.approx(
        {drink_milk.ids[node]: values[node] for node in drink_milk.senses["drink.v"]}, rel=1e-4
    )


@pytest.mark.parametrize("method", [*METHODS, "compactness", "entropy", "density"])
def test_a_silent_graph_backs_off_or_draws(drink_lexicon, solve, method):
    [word] = solve(drink_lexicon, method, "milk.n")
    assert (word.synset, word.basis) == ("milk.n.01", "fallback")
    drawn = [solve(drink_lexicon, method, "milk.n", prior=False, seed=n)[0] for n in range(20)]
    assert len({word.synset for word in drawn}) == 4


def test_under_the_threshold_it_backs_off(drink_lexicon, solve):
    def answer(**options):
        [word, _] = solve(drink_lexicon, "degree", "milk.n nutriment.n", length=1, **options)
        return word.synset, word.basis

    assert answer() == answer(threshold=1) == ("milk.n.02", "context")
    assert answer(threshold=1.5) == ("milk.n.01", "fallback")


def test_a_repeated_word_does_not_support_itself(drink_lexicon, solve):
    words = solve(drink_lexicon, "degree", "drink.v drink.v")
    assert {each.score for word in words for each in word.alternatives} == {0}


def test_reasons_name_the_word_and_its_best_path(drink_lexicon):
    problem = problem_of(drink_lexicon, "drink.v milk.n")
    reasons = Disambiguator("kpp", lexicon=drink_lexicon).method.explain(problem, 0)
    assert [(r.candidate, r.text, r.term, len(r.path)) for r in reasons] == [
        (0, "6 paths to milk.n", 1, 2),
        (1, "4 paths to milk.n", 1, 3),
        (4, "4 paths to milk.n", 1, 3),
    ]
    assert reasons[0].weight == 1 / 4 + 2 / 8 + 1 / 16 + 2 / 32


def test_methods_share_a_graph_of_the_same_length(drink_lexicon):
    problem = problem_of(drink_lexicon, "drink.v milk.n")

    def graph(method, **options):
        return Disambiguator(method, lexicon=drink_lexicon, **options).method.graph(problem, 1)

    assert graph("kpp") is graph("entropy")
    assert len(graph("kpp", length=2).edges) == 2


def test_code_compiles_where_numba_has_no_place_for_its_cache():
    sourceless = eval(compile("lambda x: 2 * x", "<nowhere>", "eval"))
    assert compiled(sourceless)(21) == 42


def weighted_lexicon(seed):
    """Two words of three senses, in a random network whose weights are powers of 2."""
    names = [f"{word}.n.0{n}" for word in ("cat", "dog", "elk") for n in (1, 2, 3)]
    random = np.random.default_rng(seed)
    pairs = nx.connected_watts_strogatz_graph(len(names), 4, 0.5, seed=seed).edges
    edges = [(names[a], names[b], "near", 2.0 ** random.integers(-2, 3)) for a, b in pairs]
    return lexicon_of(dict.fromkeys(names, ""), edges)


@pytest.mark.parametrize("seed", range(3))  # whose graphs are connected
def test_networkx_agrees_with_weights(seed):
    lexicon = weighted_lexicon(seed)
    problem = problem_of(lexicon, "cat.n dog.n")
    degree = Disambiguator("degree", lexicon=lexicon, length=4, weighted=True).method
    graph = degree.graph(problem, 0)
    copy, size = graph.to_networkx(), len(graph)
    for *_, edge in copy.edges(data=True):
        edge["length"] = 1 / edge["weight"]
    flows = {
        a: sum(nx.maximum_flow_value(copy, a, b, "weight") for b in copy if b != a) for a in copy
    }
    sums = {
        local.degree: copy.degree(weight="weight"),
        local.kpp: nx.harmonic_centrality(copy, distance="length"),
        local.max_flow: flows,
    }
    expected = {m: {id: each[id] / (size - 1) for id in copy} for m, each in sums.items()} | {
        local.pagerank: nx.pagerank(copy, tol=1e-12, max_iter=999),
        local.hits: nx.eigenvector_centrality(copy, 9999, 1e-12, weight="weight"),
        local.betweenness: nx.betweenness_centrality(copy, weight="length"),
    }
    for measure, values in expected.items():
        found = measure(graph, weighted=True)
        assert found == pytest.approx([values[id] for id in graph.ids[:6]], abs=1e-7)
        assert found != pytest.approx(measure(graph))
    assert degree.score(problem).values == pytest.approx(local.degree(graph, True) * (size - 1))


@pytest.mark.parametrize("method", METHODS)
def test_a_heavier_edge_decides_only_with_weights(solve, method):
    names = ["cat.n.01", "cat.n.02", "dog.n.01", "elk.n.01"]
    edges = [(cat, other, "near", 1 + n) for n, cat in enumerate(names[:2]) for other in names[2:]]
    lexicon = lexicon_of(dict.fromkeys(names, ""), edges)
    plain, weighted = (
        solve(lexicon, method, "cat.n dog.n elk.n", weighted=each)[0] for each in (False, True)
    )
    assert [plain.synset, weighted.synset] == names[:2]
