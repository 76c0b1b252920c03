from itertools import islice, product
from math import isclose, log

import networkx as nx
import pytest

from benchmarks import measures_search
from benchmarks.datasets import all_words
from graphwsd import Disambiguator, evaluate, read_sentence_graphs, sentence_graphs
from graphwsd.graph.interpretations import best_interpretations, compactness, density, entropy
from graphwsd.graph.sentence import NODES
from tests.made_up import lexicon_of, problem_of

MEASURES = (compactness, entropy, density)
PUBLISHED = {
    ("drink.v.01", "milk.n.01"): (0.90, 0.94, 0.60),
    ("drink.v.02", "milk.n.01"): (0.85, 0.97, 0.50),
    ("drink.v.01", "milk.n.02"): (0.82, 0.96, 0.38),
    ("drink.v.02", "milk.n.02"): (0.79, 0.98, 0.33),
}


def listed(found):
    return {tuple(s.name for s in each.senses.values()): each.score for each in found.best}


@pytest.mark.parametrize("column", range(3))
def test_the_published_values(drink_milk, column):
    found = best_interpretations(drink_milk, MEASURES[column], 10)
    assert (found.search, found.total, found.tried) == ("exhaustive", 6, 6)
    for senses, values in PUBLISHED.items():
        assert round(listed(found)[senses], 2) == values[column]
        assert round(MEASURES[column](drink_milk.interpretation(senses)), 2) == values[column]


def by_networkx(graph):
    copy = graph.to_networkx()
    size, ends = len(copy), 2 * len(copy.edges)
    rows = (row for _, row in nx.all_pairs_shortest_path_length(copy))
    total = sum(sum(row.values()) + size * (size - len(row)) for row in rows)
    least = size * (size - 1)
    return (
        (size * least - total) / (size * least - least),
        -sum(d / ends * log(d / ends) for _, d in copy.degree if d) / log(size),
        nx.density(copy),
    )


def test_networkx_agrees_on_real_graphs(real_graphs):
    assert max(map(len, real_graphs)) > 512  # more than one batch of searches
    for graph in real_graphs:
        assert [measure(graph) for measure in MEASURES] == pytest.approx(by_networkx(graph))


@pytest.mark.parametrize("measure", MEASURES)
def test_the_exhaustive_search_scores_each_interpretation_s_own_graph(real_graphs, measure):
    graph = real_graphs[1]
    options = [[n for n in nodes if graph.connected[n]] for nodes in graph.senses.values()]
    expected = [measure(graph.interpretation(nodes)) for nodes in product(*filter(None, options))]
    found = best_interpretations(graph, measure)
    assert found.scores.tolist() == pytest.approx(sorted(expected, reverse=True))


@pytest.mark.parametrize("search", ["annealing", "genetic"])
def test_a_search_is_fixed_by_its_seed_and_the_same_in_python(real_graphs, search):
    def tried(measure, seed):
        settings = {"search": search, "steps": 60, "exhaustive": 0, "seed": seed}
        found = best_interpretations(real_graphs[1], measure, **settings)
        assert (found.search, found.tried) == (search, 60)
        return found.nodes.tolist()

    assert tried(density, 1) == tried(lambda graph: density(graph), 1) != tried(density, 2)


def test_annealing_finds_the_best_score_in_95_percent(wordnet, data):
    every = read_sentence_graphs(all_words("semeval2007"))
    graphs = list(
        islice((g for g in every if 4000 < measures_search.interpretations(g) < 30_000), 7)
    )
    found = []
    for measure, graph in product(MEASURES, graphs):
        best = best_interpretations(graph, measure, exhaustive=30_000)
        assert best.search == "exhaustive"
        steps = Disambiguator(measure.__name__).method.steps
        searches = [best_interpretations(graph, measure, steps=steps, seed=n) for n in range(4)]
        found += [isclose(each.scores[0], best.scores[0]) for each in searches]
    assert len(found) == 84
    assert sum(found) / len(found) >= 0.95


def test_the_methods_take_the_best_interpretation(drink_lexicon, solve):
    def answer(method):
        return [(w.synset, w.basis) for w in solve(drink_lexicon, method, "drink.v milk.n")]

    best = [("drink.v.01", "context"), ("milk.n.01", "context")]
    assert answer("compactness") == answer("density") == best
    assert answer("entropy") == [("drink.v.02", "fallback"), ("milk.n.02", "context")]


@pytest.mark.parametrize("settings", [{}, *({"prior": False, "seed": n} for n in range(6))])
def test_interpretations_that_tie_are_not_mixed(solve, settings):
    senses = dict.fromkeys(["a.n.01", "a.n.02", "b.n.01", "b.n.02"], "")
    lexicon = lexicon_of(senses, [("a.n.01", "b.n.02"), ("a.n.02", "b.n.01")])
    a, b = solve(lexicon, "density", "a.n b.n", **settings)
    assert (a.synset, b.synset) in [("a.n.01", "b.n.02"), ("a.n.02", "b.n.01")]
    assert a.basis == b.basis == "fallback"


@pytest.mark.parametrize("method", ["compactness", "entropy", "density"])
def test_synonyms_are_the_best_interpretation(solve, method):
    senses = {"auto.n.01": "", "car.n.01": "", "car.n.02": "auto: a car", "thing.n.01": ""}
    lexicon = lexicon_of(senses, [("car.n.01", "thing.n.01"), ("auto.n.01", "thing.n.01")])
    assert [word.synset for word in solve(lexicon, method, "car.n auto.n")] == ["car.n.02"] * 2


def test_a_method_lists_its_interpretations(drink_lexicon):
    method = Disambiguator("density", lexicon=drink_lexicon).method
    found = method.interpretations(problem_of(drink_lexicon, "drink.v milk.n"), 0, count=1)
    assert listed(found) == {("drink.v.01", "milk.n.01"): 0.6}
    [alone] = sentence_graphs("Milk.")
    assert best_interpretations(alone, density).best == []


def test_the_result_says_which_search_it_used(cli):
    command = ["disambiguate", "She drinks milk.", "-m", "density"]
    assert "exhaustive" in cli(*command).stderr
    assert "annealing of up to 3,000 steps with seed 0" in cli(*command, "-Oexhaustive=0").stderr
    assert "genetic" in cli(*command, "-Oexhaustive=0", "-Osearch=genetic").stderr


@pytest.mark.parametrize("measure", MEASURES)
def test_with_all_nodes_an_interpretation_loses_only_the_other_senses(drink_milk, measure):
    found, whole = best_interpretations(drink_milk, measure, 9, nodes="all"), drink_milk
    assert found.tried == 6
    for score, senses in found.best:
        chosen = [whole.node(synset.name) for synset in senses.values()]
        expected = whole.to_networkx()
        expected.remove_nodes_from(whole.ids[n] for n in whole.candidates if n not in chosen)
        part = whole.interpretation(chosen, "all")
        assert nx.utils.graphs_equal(part.to_networkx(), expected)
        assert score == pytest.approx(by_networkx(part)[MEASURES.index(measure)])


def test_all_nodes_are_the_same_for_a_users_measure(real_graphs):
    ours, theirs = (
        best_interpretations(real_graphs[1], measure, nodes="all", steps=40, exhaustive=0)
        for measure in (entropy, lambda graph: entropy(graph))
    )
    assert ours.scores == pytest.approx(theirs.scores)


def test_with_all_nodes_density_beats_chance(wordnet, data):
    run = evaluate(all_words("semeval2007"), "density", sweep={"nodes": NODES}, prior=False, by=())
    paths, kept = (run.row(f"density nodes={nodes}")["f1"] for nodes in NODES)
    assert paths < run.row("random")["f1"] < kept - 4
