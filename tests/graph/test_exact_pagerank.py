import networkx as nx
import pytest

from graphwsd import Disambiguator
from graphwsd.nearest import nearest_synsets
from tests.made_up import lexicon_of, problem_of

SENSES = ["a.n.01", "a.n.02", "a.n.03", "b.n.01", "b.n.02", "c.n.01", "x.n.01", "y.n.01"]
EDGES = [
    ("a.n.01", "x.n.01", "hypernym", 1.0),
    ("a.n.02", "y.n.01", "gloss", 0.3),
    ("x.n.01", "y.n.01", "hypernym", 1.0),
    ("y.n.01", "b.n.01", "mine", 2.0),
    ("x.n.01", "b.n.02", "antonym", 1.0),
    ("x.n.01", "c.n.01", "hypernym", 1.0),
]
SHARES = {"a.n.01": 4 / 6, "a.n.02": 1 / 6, "a.n.03": 1 / 6, "b.n.01": 0.5, "b.n.02": 0.5}


@pytest.fixture(scope="module")
def lexicon(home):
    return lexicon_of(dict.fromkeys(SENSES, ""), EDGES, {"a.n.01": 3})


def by_networkx(restart, edges=EDGES, damping=0.85):
    graph = nx.empty_graph(SENSES)
    graph.add_weighted_edges_from((a, b, weight) for a, b, _, weight in edges)
    return nx.pagerank(graph, damping, restart, max_iter=10_000, tol=1e-13)


def scores(word):
    return pytest.approx({each.synset: each.score for each in word.alternatives}, rel=1e-4)


@pytest.mark.parametrize("damping", [0, 0.5, 0.85, 0.99])
def test_all_words_at_once(lexicon, solve, damping):
    a, *_ = solve(lexicon, "ppr-exact", "a.n b.n c.n", damping=damping)
    ranks = by_networkx({**SHARES, "c.n.01": 1}, damping=damping)
    assert {name: ranks[name] for name in SENSES[:3]} == scores(a)


def test_word_by_word_leaves_the_word_out_and_multiplies_by_the_prior(lexicon, solve):
    a, *_ = solve(lexicon, "ppr-w2w", "a.n b.n c.n a.n")
    ranks = by_networkx({"b.n.01": 0.5, "b.n.02": 0.5, "c.n.01": 1})
    assert {name: ranks[name] * SHARES[name] for name in SENSES[:3]} == scores(a)


def test_without_the_prior_there_are_no_counts_or_gloss_links(lexicon, solve):
    _, b = solve(lexicon, "ppr-w2w", "a.n b.n", prior=False)
    ranks = by_networkx(dict.fromkeys(SENSES[:3], 1), [e for e in EDGES if e[2] != "gloss"])
    assert {name: ranks[name] / 2 for name in SENSES[3:5]} == scores(b)


@pytest.mark.parametrize("method", ["ppr-exact", "ppr-w2w"])
def test_a_word_alone_backs_off(lexicon, solve, method):
    [word] = solve(lexicon, method, "a.n")
    assert (word.synset, word.basis) == ("a.n.01", "fallback")


def test_reasons_split_a_rank_among_the_words(lexicon):
    method = Disambiguator("ppr-w2w", lexicon=lexicon).method
    reasons = method.explain(problem_of(lexicon, "a.n b.n c.n"), 0)
    found = {reason.text: reason for reason in reasons if reason.candidate == 0}
    assert found["walks from c.n"].weight == pytest.approx(
        by_networkx({"c.n.01": 1})["a.n.01"], 1e-4
    )
    path = [lexicon.synset_names[step.target] for step in found["walks from c.n"].path]
    assert path == ["x.n.01", "c.n.01"]
    assert {reason.candidate for reason in reasons} == {0, 1}


def test_nearest_synsets(lexicon):
    ranks = by_networkx({name: SHARES[name] for name in SENSES[:3]})
    found = {synset.name: score for synset, score in nearest_synsets("a", lexicon=lexicon)}
    assert list(found) == sorted(SENSES[3:], key=ranks.get, reverse=True)
    assert found == pytest.approx({name: ranks[name] for name in SENSES[3:]}, rel=1e-4)
    assert nearest_synsets("a.n.03", lexicon=lexicon) == []


def test_the_nearest_command(cli):
    def names(*arguments):
        return [row["synset"] for row in cli.rows("nearest", *arguments, "--relations=wordnet")]

    assert names("violin%1:06:00::") == names("Violins") == names("violin.n")
    assert names("violin", "--pos", "v", "--top", 1) == ["fiddle.v.03"]
    assert "has no word 'xyzzy'" in cli.error("nearest", "xyzzy")
