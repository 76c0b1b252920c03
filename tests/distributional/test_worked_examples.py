"""Two examples that can be checked with a pencil."""

from math import log, log10

import pytest

from graphwsd.distributional.clusters import cluster
from graphwsd.spaces import build_space
from tests.space_fixtures import cells

# Douglas Adams, Mostly Harmless
ADAMS = """The major difference between a thing that might go wrong and a thing that cannot possibly
go wrong is that when a thing that cannot possibly go wrong goes wrong it usually turns out to be
impossible to get at or repair."""

# Jurafsky and Martin 2008
TABLE = {
    "apricot": "boil large sugar water",
    "pineapple": "boil large sugar water",
    "digital": "arts data function summarized",
    "information": "arts data function summarized",
}


def adams(**options):
    return build_space(
        texts=[ADAMS],
        context="window",
        window=2,
        stop_words="english",
        marginals="corpus",
        **options,
    )


def test_adams_has_twelve_content_words_in_twenty_tokens():
    space = adams()
    frequencies = dict(zip(space.units, space.arrays["frequency"].tolist(), strict=True))
    once = ["major", "difference", "goes", "usually", "turns", "impossible", "get"]
    # `thing` and `repair` have only stop words in their windows, so they have no rows.
    assert frequencies == {"wrong": 4, "go": 3, "possibly": 2} | dict.fromkeys(once, 1)
    assert len(space.context_names) == 12


def test_adams_counts():
    assert cells(adams())["wrong"] == {"go": 3, "goes": 2, "possibly": 2, "usually": 1, "wrong": 2}


def test_adams_pmi():
    found = cells(adams(weighting="pmi", log_base=10), "weights")["wrong"]
    expected = {"goes": 1, "usually": 0.699, "wrong": 0.398, "go": 0.699, "possibly": 0.699}
    assert found == pytest.approx(expected, abs=5e-4)


@pytest.mark.parametrize(
    ("weighting", "expected"),
    [
        ("binary", 1),
        ("frequency", 3),
        ("ratio", 3 * 20 / (4 * 3)),
        ("pmi", log(5)),
        ("ppmi", log(5)),
        ("discounted-pmi", log(5) * 3 / 4 * 3 / 4),
        ("npmi", log10(5) / -log10(3 / 20)),
    ],
)
def test_each_weighting_of_go_wrong(weighting, expected):
    assert cells(adams(weighting=weighting), "weights")["wrong"]["go"] == pytest.approx(expected)


def test_only_positive_pmi_cuts_negative_values():
    texts = ["a x"] * 3 + ["a y"] + ["b y"] * 12
    options = {"texts": texts, "context": "window"}
    assert cells(build_space(**options, weighting="pmi"), "weights")["a"]["y"] == pytest.approx(
        log(1 * 32 / (4 * 13))
    )
    assert cells(build_space(**options), "weights")["a"]["y"] == 0


@pytest.fixture
def apricot():
    texts = [f"{word} {context}" for word, row in TABLE.items() for context in row.split()]
    return build_space(texts=texts, weighting="binary")


def test_apricot_table(apricot):
    table = cells(apricot, "weights")
    assert {word: table[word] for word in TABLE} == {
        word: dict.fromkeys(row.split(), 1) for word, row in TABLE.items()
    }


@pytest.mark.parametrize(
    ("measure", "alike"), [("cosine", 1), ("jaccard", 1), ("lin", 1), ("harper", 4 / (4 * 4))]
)
def test_apricot_similarities(apricot, measure, alike):
    assert apricot.similarity("apricot", "pineapple", measure) == alike
    assert apricot.similarity("apricot", "digital", measure) == 0
    assert apricot.neighbours("digital", measure=measure) == [("digital", "information", alike)]


def test_apricot_clusters(apricot):
    assert cluster(apricot, TABLE).groups() == [
        ["apricot", "pineapple"],
        ["digital", "information"],
    ]
