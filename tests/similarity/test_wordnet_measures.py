from math import log

import nltk
import numpy as np
import pytest

from benchmarks import datasets, space_data
from graphwsd import Disambiguator
from graphwsd.graph.source import Mirror
from graphwsd.methods.similarity import GreatestSimilarity
from graphwsd.similarity import Similarity
from graphwsd.similarity.vectors import MEASURES, wordnet_similarity
from tests.made_up import lexicon_of, problem_of

# Two paths lead from `dog` to `animal`. With one added to each count, the nouns total 20.
EDGES = [
    *[("animal.n.01", "thing.n.01"), ("tool.n.01", "thing.n.01"), ("crane.n.01", "tool.n.01")],
    *[("pet.n.01", "animal.n.01"), ("hunter.n.01", "animal.n.01"), ("crane.n.02", "animal.n.01")],
    *[("dog.n.01", "pet.n.01"), ("dog.n.01", "hunter.n.01"), ("cat.n.01", "pet.n.01")],
    *[("jog.v.01", "move.v.01"), ("chat.v.01", "speak.v.01")],
]
NAMES = [*{name for edge in EDGES for name in edge}, "red.a.01", "blue.a.01"]
ZOO = lexicon_of(
    dict.fromkeys(sorted(NAMES), ""), EDGES, {"dog.n.01": 3, "cat.n.01": 1, "tool.n.01": 7}
)


@pytest.mark.parametrize(
    ("measure", "a", "b", "expected"),
    [
        ("path", "dog", "cat", 1 / 3),
        ("path", "jog", "chat", 1 / 5),  # through the verbs' virtual root
        ("path", "dog", "crane.n.01", 1 / 6),
        ("path", "dogs", "crane", 1 / 4),
        ("wu-palmer", "dog", "cat", 6 / 8),
        ("leacock-chodorow", "dog", "cat", -log(3 / 6)),
        ("resnik", "dog", "cat", -log(7 / 20)),
        ("resnik", "dog", "crane", -log(10 / 20)),  # `dog` counts once for `animal`
        ("lin", "dog", "cat", 2 * log(7 / 20) / (log(4 / 20) + log(2 / 20))),
        ("lin", "thing", "thing", 1),
        ("jiang-conrath", "dog", "cat", 1 / (log(20 / 4) + log(20 / 2) - 2 * log(20 / 7))),
        ("jiang-conrath", "dog", "dog", 100),
    ],
)
def test_exact_values(measure, a, b, expected):
    assert Similarity(measure, lexicon=ZOO)(a, b) == pytest.approx(expected, rel=1e-4)


@pytest.mark.parametrize("measure", [name for name in MEASURES if name != "vectors"])
def test_each_measure_is_symmetric_and_highest_for_a_synset_with_itself(measure):
    every = np.arange(len(ZOO))
    table = wordnet_similarity(ZOO, measure).matrix(every, every)
    assert table == pytest.approx(table.T, nan_ok=True, abs=1e-6)
    assert np.nanmax(table, axis=1) == pytest.approx(table.diagonal(), abs=1e-6)


def test_pairs_without_a_common_ancestor_are_not_covered():
    found = Similarity("path", lexicon=ZOO).pairs([("dog", "jog"), ("red", "blue"), ("dog", "zzz")])
    assert found.matches == [None] * 3


def test_a_cycle_of_hypernyms_ends():
    edges = [("a.v.01", "b.v.01"), ("b.v.01", "a.v.01"), ("c.v.01", "a.v.01")]
    lexicon = lexicon_of(dict.fromkeys(["a.v.01", "b.v.01", "c.v.01"], ""), edges)
    assert Similarity("path", lexicon=lexicon)("c", "b") == pytest.approx(1 / 3, abs=1e-5)


@pytest.mark.filterwarnings("ignore:The multilingual")
def test_nltk_agrees(wordnet, data, monkeypatch):
    monkeypatch.setattr(nltk.data, "path", [str(datasets.nltk_data())])
    theirs = nltk.corpus.reader.WordNetCorpusReader(nltk.data.find("corpora/wordnet"), None)
    brown = datasets.corpus("wordnet_ic") / "ic-brown.dat"
    content = nltk.corpus.reader.WordNetICCorpusReader(str(brown.parent), ".*").ic(brown.name)
    measures = {"path": [], "wup": [], "res": [content], "lin": [content], "jcn": [content]}
    pairs = ["dog.n.01 cat.n.01", "violin.n.01 cornet.n.01", "car.n.01 forest.n.01"]
    for name, more in measures.items():
        ours = Similarity(name, information_content=brown if more else None)
        for pair in [*pairs, "hit.v.01 slap.v.01", "sprint.v.01 jog.v.03"]:
            a, b = map(theirs.synset, pair.split())
            expected = getattr(a, f"{name}_similarity")(b, *more)
            assert ours(*pair.split()) == pytest.approx(expected, rel=1e-4), (name, pair)


def test_known_values_of_wordnet(wordnet):
    assert Similarity("wu-palmer")("person.n.01", "person.n.01") == 1
    assert Similarity("lch")("dog.n.01", "cat.n.01") == pytest.approx(-log(5 / 38), abs=1e-4)
    for bank in ("bank%1:17:01::", "bank.n.01", "09213565-n"):
        assert Similarity("path").compare(bank, "slope.n") == ("bank.n.01", "slope.n.01", 0.5)


def test_the_blend_is_made_of_signatures_and_vectors(wordnet):
    blend, vectors, signatures = (Similarity(name) for name in (None, "vectors", "signatures"))
    pair = "violin.n.01", "cornet.n.01"
    expected = 0.85 * vectors(*pair) + 0.15 * signatures(*pair) ** 0.5
    assert blend(*pair) == pytest.approx(expected, abs=1e-4)
    assert blend("bank", "bank") == 1


def test_the_blend_counts_a_rare_shared_sense_for_less(wordnet):
    blend, vectors = Similarity(), Similarity("vectors")
    assert vectors("pot", "toilet") == vectors("car", "automobile") == 1
    assert blend.compare("pot", "toilet")[:2] == ("toilet.n.02", "toilet.n.02")
    assert blend("pot", "toilet") < 0.9 < blend("car", "automobile")


def test_without_vectors_the_blend_has_the_signatures_alone():
    blend, signatures = (Similarity(name, lexicon=ZOO) for name in ("blend", "signatures"))
    assert blend("dog", "cat") == pytest.approx(signatures("dog", "cat") ** 0.5, abs=1e-4)
    assert Similarity("vectors", lexicon=ZOO).pairs([("dog", "cat")]).matches == [None]


def test_the_method_takes_the_sense_most_like_the_context():
    method = GreatestSimilarity(source=Mirror(ZOO), measure="path")
    problem = problem_of(ZOO, "dog.n crane.n jog.v cat.n")
    assert method.score(problem).values[1:3] == pytest.approx([2 / 6, 2 / 4])
    assert [(r.weight, r.text, r.term) for r in method.explain(problem, 1) if r.candidate == 2] == [
        (0.25, "path similarity to dog.n.01", 0),
        (0.25, "path similarity to cat.n.01", 3),
    ]
    assert method.score(problem_of(ZOO, "crane.n")).values.tolist() == [0, 0]


def test_the_method_is_in_the_registry(wordnet):
    words = Disambiguator("similarity").disambiguate("The crane, the heron and the stork.")
    assert words[0].synset == "crane.n.05"


@pytest.mark.parametrize(
    ("name", "least"),
    [("MC-30", 0.85), ("RG-65", 0.87), ("WordSim-353", 0.72), ("SimLex-999", 0.55)],
)
def test_the_default_agrees_with_people(wordnet, data, name, least):
    assert Similarity().pairs(space_data.judgements(name)).summary()["spearman"] >= least
