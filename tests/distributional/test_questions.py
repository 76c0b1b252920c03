from math import log, sqrt
from xml.etree import ElementTree

import numpy as np
import pytest
from nltk.collocations import BigramAssocMeasures, BigramCollocationFinder
from scipy.sparse import csr_array
from scipy.spatial.distance import pdist

from graphwsd.distributional import relations, svd
from graphwsd.distributional.clusters import cluster
from graphwsd.evaluation.lexical_relations import RelationTests
from graphwsd.spaces import build_space, find_phrases, open_space
from tests.space_fixtures import FARM


@pytest.mark.parametrize(
    ("measure", "expected"),
    [
        ("cosine", (2 * 1 + 1 * 3) / sqrt((4 + 1 + 1) * (1 + 9 + 1 + 1))),
        ("jaccard", 2 / 5),
        ("lin", (2 + 1 + 1 + 3) / (4 + 6)),
        ("harper", 2 / (4 * 6)),
        ("inclusion", 3 / 4),
    ],
)
def test_measures(measure, expected):
    texts = [f"p {c}" for c in "wwxy"] + [f"q {c}" for c in "wxxxuv"]
    space = build_space(texts=texts, weighting="frequency")
    assert space.similarity("p", "q", measure) == pytest.approx(expected, abs=1e-5)
    assert space.neighbours("p", 1, measure) == [("p", "q", space.similarity("p", "q", measure))]


def test_contexts_and_neighbours(cli, farm):
    weight = pytest.approx(log(2 * 48 / (4 * 4)), abs=1e-4)
    assert cli.rows("space", "contexts", farm, "Milk", "-n", 1) == [
        {"word": "milk", "context": "drink", "weight": weight, "frequency": 2}
    ]
    assert [r["neighbour"] for r in cli.rows("space", "neighbours", farm, "mice", "-n", 1)] == [
        "dogs"
    ]


def test_top_dimensions_are_the_most_frequent_contexts():
    space = build_space(texts=[FARM], dimensions="top:2")
    assert list(space.context_names) == ["cats", "drink"]
    assert "petrol" not in space


@pytest.mark.parametrize("rank", [8, 300])
def test_the_iterated_svd_agrees_with_the_exact_one(rank):
    random = np.random.default_rng(1)
    left, right = (np.linalg.qr(random.standard_normal((n, rank)))[0] for n in (700, 500))
    values = 100 * 0.8 ** np.arange(rank)
    matrix = csr_array((left * values @ right.T).astype(np.float32))
    found, expected = svd.reduced(matrix, 10), left[:, :10] * values[:10] ** svd.POWER
    assert found @ found.T == pytest.approx(expected @ expected.T, abs=2e-3)
    assert (svd.reduced(matrix, 10, jobs=2) == found).all()


def test_svd_joins_words_that_share_no_context():
    texts = ["car road", "car wheel", "auto wheel", "auto engine", "van engine", "cat fur"]
    assert build_space(texts=texts, context="document").similarity("car", "van") == 0
    reduced = build_space(texts=texts, context="document", weighting="binary", dimensions="svd:1")
    assert reduced.similarity("car", "van") == 1


def test_clusters_and_their_pictures(cli, farm, tmp_path):
    tree, plan = tmp_path / "tree.svg", tmp_path / "map.svg"
    words = ["cats", "cars", "dogs", "trucks"]
    rows = cli.rows("space", "clusters", farm, *words, "--dendrogram", tree, "--map", plan)
    assert [(row["cluster"], row["word"]) for row in rows] == [
        (1, "cats"), (1, "dogs"), (2, "cars"), (2, "trucks"),
    ]  # fmt: skip
    for picture in (tree, plan):
        assert set(words) <= set(ElementTree.parse(picture).getroot().itertext())
    assert tree.read_text().count("<polyline") == 3


def test_a_map_of_three_words_keeps_their_distances(farm):
    space, words = open_space(farm), ["cats", "dogs", "cars"]
    vectors = np.array([space.vector(word) for word in words])
    expected = np.sqrt(2 * pdist(vectors, "cosine"))
    assert pdist(cluster(space, words).points) == pytest.approx(expected, abs=1e-4)


TEA = "we drink strong tea from time to time while strong men lift strong tea chests in no time "


@pytest.mark.parametrize(
    ("measure", "theirs", "scale"),
    [
        ("log-likelihood", "likelihood_ratio", 1),
        ("t-score", "student_t", 1),
        ("pmi", "pmi", log(2)),
    ],
)
def test_collocations_agree_with_nltk(measure, theirs, scale):
    finder = BigramCollocationFinder.from_words((TEA * 3).split())
    expected = dict(finder.score_ngrams(getattr(BigramAssocMeasures, theirs)))
    found = find_phrases(texts=[TEA * 3]).collocations("tea", measure=measure)
    assert {phrase.phrase: phrase.score for phrase in found} == {
        " ".join(pair): pytest.approx(scale * expected[pair], rel=1e-4)
        for pair in (("strong", "tea"), ("tea", "chests"))
    }


def test_an_expression_is_listed_whole_and_without_its_fragments(cli):
    text = " ".join(f"start{i} from time to time end{i}." for i in range(5))
    [row] = cli.rows("space", "expressions", input=text)
    assert (row["phrase"], row["frequency"]) == ("from time to time", 5)
    assert row["score"] == pytest.approx(log(5 * 30 / (5 * 10)) / log(30 / 5) * log(5), abs=1e-4)


RELATED = """Hot tea. Cold tea. Hot and cold. Cold or hot. Large tea. Big tea.
Dog barks. Canine barks. Canine howls. Canine bites."""


def test_antonyms_are_coordinated_and_synonyms_are_not():
    space = build_space(texts=[RELATED])
    [opposite], [same] = (
        relations.antonyms(space, *p) for p in (("hot", "cold"), ("big", "large"))
    )
    assert opposite[3:] == (2, 0.66667, "antonym")
    assert same[2:] == (1, 0, 0, "near-synonym")
    assert relations.antonyms(space, "hot")[0] == opposite


def test_the_narrower_word_has_its_contexts_among_the_others():
    space = build_space(texts=[RELATED], weighting="frequency")
    assert relations.hyponymy(space, "canine", "dog") == ("dog", "canine", 1, 0.33333)


def test_relations_against_wordnet(wordnet):
    tests = RelationTests(build_space(texts=[RELATED]), wordnet, min_count=1)
    named = {
        kind: {tuple(tests.space.units[row] for row in pair) for pair in pairs}
        for kind, pairs in tests.pairs.items()
    }
    assert (named["synonyms"], named["antonyms"]) == ({("large", "big")}, {("hot", "cold")})
    assert named["hyponyms"] == set()  # the first sense of `canine` is the tooth
    assert [(row["by"], row["accuracy"], row["auc"]) for row in tests.accuracies()] == [
        ("coordination", 100, 100),
        ("cosine", 0, 0),
    ]
    assert tests.similarities()[0] == {"relation": "synonyms", "pairs": 1} | dict.fromkeys(
        ["mean", "lower", "median", "upper"], 1
    )


def test_the_direction_of_wordnets_hyponyms(cli, tmp_path):
    text = "Puppy yelps. Puppy yelps. Puppy yelps. Dog yelps. Dog bites."
    cli("space", "build", "-o", path := tmp_path / "a.space", input=text)
    rows = cli.rows("space", "relations", path, "--accuracy", "--min-count", 1)
    assert [(r["by"], r["pairs"], r["accuracy"], r["chance"]) for r in rows] == [
        ("inclusion", 1, 100, 50),
        ("frequency", 1, 0, 50),
    ]
