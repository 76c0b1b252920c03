"""Lexical relations from distributions: antonymy by coordination, hyponymy by inclusion."""

from typing import NamedTuple

import numpy as np

from graphwsd.base.arrays import rounded
from graphwsd.distributional.space import Space

#: Two similar words count as antonyms if this share of the rarer one's uses are joined to the
#: other by *and*, *or* or *nor*: "hot and cold" is common, and "hot and scorching" is not.
ANTONYM_RATE = 0.002


class Contrast(NamedTuple):
    word: str
    other: str
    similarity: float
    coordinated: int
    rate: float  #: `coordinated` over the rarer word's frequency
    verdict: str  #: `antonym` or `near-synonym`


class Direction(NamedTuple):
    """If the two inclusions are equal, the order says nothing."""

    hyponym: str
    hypernym: str
    inclusion: float  #: of the hyponym's contexts in the hypernym's
    reverse: float


def antonyms(space: Space, word: str, other: str | None = None, n: int = 30) -> list[Contrast]:
    """Judge a word against another, or against its `n` nearest; the most coordinated first."""
    found = []
    for row in space.rows(word):
        others = space.rows(other) if other else [near for near, _ in space.nearest(row, n)]
        here = (contrast(space, row, each) for each in others)
        found += sorted(here, key=lambda each: (each.verdict, -each.coordinated))
    return found


def hyponymy(space: Space, a: str, b: str) -> Direction:
    """Which is the narrower: the word that has more of its contexts among the other's."""
    closest = space.compare(a, b)
    return direction(space, space.rows(closest.a)[0], space.rows(closest.b)[0])


def contrast(space: Space, a: int, b: int) -> Contrast:
    start, columns, counts, frequency = space.counted(
        "coordination.start", "coordination.columns", "coordination.counts", "frequency"
    )
    own = slice(start[a], start[a + 1])
    times = int(counts[own][columns[own] == b].sum())
    rate = times / min(frequency[a], frequency[b])
    verdict = "antonym" if rate >= ANTONYM_RATE else "near-synonym"
    similarity = rounded(space.against(a, np.array([b]))[0])
    return Contrast(space.units[a], space.units[b], similarity, times, rounded(rate), verdict)


def direction(space: Space, a: int, b: int) -> Direction:
    forward, back = (
        rounded(space.against(x, np.array([y]), "inclusion")[0]) for x, y in ((a, b), (b, a))
    )
    if forward < back:
        return Direction(space.units[b], space.units[a], back, forward)
    return Direction(space.units[a], space.units[b], forward, back)
