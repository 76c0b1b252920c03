"""Sentence graphs: Navigli and Lapata's example, and real ones."""

import pytest

from graphwsd import Disambiguator, sentence_graphs
from tests.made_up import lexicon_of, problem_of

_NEIGHBOURS = {
    "drink.v.01": "drink.n.01 beverage.n.01 drinker.n.01",
    "drink.v.02": "drinker.n.01 boozing.n.01",
    "drink.v.05": "drinker.n.01 boozing.n.01",
    "beverage.n.01": "drink.n.01 drinker.n.01 boozing.n.01 milk.n.01 food.n.01",
    "nutriment.n.01": "food.n.01 milk.n.02",
    # These lead to no other word, so the sentence graph leaves them out.
    "drink.v.03": "toast.n.01",
    "food.n.01": "bread.n.01",
}


@pytest.fixture(scope="session")
def drink_lexicon(home):
    """The part of an older WordNet around "drink milk" (Navigli and Lapata 2010)."""
    edges = [(a, b) for a, others in _NEIGHBOURS.items() for b in others.split()]
    names = {"drink.v.04", "milk.n.03", "milk.n.04", *(name for edge in edges for name in edge)}
    return lexicon_of(dict.fromkeys(sorted(names), "a sense"), edges)


@pytest.fixture
def drink_milk(drink_lexicon):
    problem = problem_of(drink_lexicon, "drink.v milk.n")
    return Disambiguator("degree", lexicon=drink_lexicon).method.graph(problem, 0)


@pytest.fixture(scope="session")
def real_graphs(wordnet):
    text = (
        "She drinks milk. The bank raised its interest rates. "
        "A pine cone fell from the tree on a child."
    )
    return sentence_graphs(text)


@pytest.fixture
def solve():
    """`solve(lexicon, method, "drink.v milk.n", ...)` gives each word's annotation."""

    def solve(lexicon, method, *sentences, **settings):
        wsd = Disambiguator(method, lexicon=lexicon, **{"top": 9, **settings})
        problem = problem_of(lexicon, *sentences, source=wsd.source)
        return wsd.annotations(problem, wsd.score(problem))

    return solve
