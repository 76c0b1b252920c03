"""The paths between the senses of different words, found a whole level at a time with numpy.

The *ends* are the candidate synsets. A path joins two ends whose *labels* differ, is simple, and
has no end inside it. An end's label is its word; a synset of several words has a label of its own.
"""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple, Self

import numpy as np

from graphwsd.base.arrays import Array, Ints, ranges, take_rows
from graphwsd.graph.network import Network

_FAR = 100  # more than any path's length, and an int8


class Ends(NamedTuple):
    synsets: Ints  #: each once, in the order of their first mention
    labels: Ints
    senses: list[list[int]]  #: each word's, as positions in `synsets`

    @classmethod
    def of(cls, words: Sequence[Ints]) -> Self:
        places: dict[int, int] = {}
        senses = [[places.setdefault(s, len(places)) for s in word.tolist()] for word in words]
        labels = [-1] * len(places)
        for word, own in enumerate(senses):
            for place in own:
                labels[place] = word if labels[place] in (-1, word) else len(words) + place
        return cls(np.array(list(places), np.intp), np.array(labels, np.int32), senses)


class _Rows(NamedTuple):
    """Adjacency in numpy's own index type, which spares every look-up a conversion."""

    stop: Ints
    size: Ints
    neighbours: Ints

    def leaving(self, nodes: Ints) -> tuple[Ints, Ints]:
        """How many neighbours each node has, and all of them in a row."""
        sizes = self.size[nodes]
        at = (self.stop[nodes] - sizes.cumsum()).repeat(sizes)
        at += np.arange(len(at))
        return sizes, self.neighbours[at]


class _Halves(NamedTuple):
    """Simple paths of one length that start at an end and meet no other."""

    columns: list[Ints]
    labels: Ints


class PathFinder:
    """Safe to share between threads."""

    def __init__(self, network: Network) -> None:
        self.network = network
        size, neighbours = network.degree.astype(np.intp), network.neighbours.astype(np.intp)
        self._all = _Rows(network.start[1:].astype(np.intp), size, neighbours)
        # Half of WordNet's synsets have one neighbour, and no path leads through such a leaf.
        through = size[neighbours] > 1
        start = np.concatenate([[0], through.cumsum()])[network.start]
        self._inner = _Rows(start[1:], np.diff(start), neighbours[through])

    def degrees(self, ends: Ends, length: int, *, weighted: bool = False) -> Array:
        """How many of each end's edges begin a path of at most `length` edges, or their weight.

        No path is listed, so the time is linear in the edges near the ends. An edge counts if it
        leads to a synset that has a second label within `length - 1`. One search outwards gives
        each synset its nearest label; a second spreads back from where two labels' regions touch.
        """
        nearest = np.full(self.network.size, _FAR, np.int8)
        second = nearest.copy()
        label = np.empty(self.network.size, np.int32)
        nearest[ends.synsets], second[ends.synsets], label[ends.synsets] = 0, 0, ends.labels

        frontier = ends.synsets
        for depth in range((length + 1) // 2):
            if depth:
                frontier = (nearest == depth).nonzero()[0]
            sizes, there = (self._inner if depth else self._all).leaving(frontier)
            here = frontier.repeat(sizes)
            carried = label[here]
            fresh = (nearest[there] == _FAR).nonzero()[0]
            reached = there[fresh]
            nearest[reached], label[reached] = depth + 1, carried[fresh]
            touching = (label[there] != carried).nonzero()[0]
            near, far = here[touching], there[touching]
            np.minimum.at(second, near, nearest[far] + 1)
            second[far] = np.minimum(second[far], depth + 1)

        for distance in range(1, length - 1):
            frontier = (second == distance).nonzero()[0]
            _, there = self._inner.leaving(frontier[nearest[frontier] <= length - distance])
            there = there[nearest[there] < length - distance]
            second[there] = np.minimum(second[there], distance + 1)

        sizes, there = self._all.leaving(ends.synsets)
        end = np.arange(len(sizes)).repeat(sizes)
        direct = label[there] != ends.labels[end]
        counts = np.where(nearest[there] == 0, direct, second[there] < length)
        at = take_rows(self.network.start, ends.synsets)[1][counts] if weighted else None
        weights = None if at is None else self.network.weight[at].astype(float).round(6)
        return np.bincount(end[counts], weights, len(sizes))

    def paths(self, ends: Ends, length: int, budget: int) -> Iterator[Ints]:
        """The paths of 1, 2, ... `length` edges, each length as a matrix with a path in each row.

        A path is two half paths that meet. The lengths stop short, before the work is done, at the
        first that would bring the half paths and their pairs to more than `budget`.
        """
        label = np.full(self.network.size, -1, np.int32)
        label[ends.synsets] = ends.labels
        sizes, there = self._all.leaving(ends.synsets)
        here = ends.synsets.repeat(sizes)
        yield np.column_stack([here, there])[label[here] < label[there]]

        onwards = (label[there] < 0) & (self._all.size[there] > 1)
        longer = _Halves([here[onwards], there[onwards]], label[here[onwards]])
        for edges in range(2, length + 1):
            shorter = longer
            if edges % 2:
                budget -= int(self._inner.size[shorter.columns[-1]].sum())
                if budget < 0:
                    return
                longer = self._extended(shorter, label)
            left, right, first, stop = self._meetings(longer, shorter)
            budget -= int((stop - first).sum())
            if budget < 0:
                return
            left, right = left.repeat(stop - first), right[ranges(first, stop)[1]]
            yield _joined(longer, left, shorter, right)

    def _extended(self, halves: _Halves, label: Ints) -> _Halves:
        sizes, there = self._inner.leaving(halves.columns[-1])
        row = np.arange(len(sizes)).repeat(sizes)
        simple = label[there] < 0
        for column in halves.columns[1:-1]:
            simple &= column[row] != there
        kept = simple.nonzero()[0]
        row = row[kept]
        return _Halves([*(c[row] for c in halves.columns), there[kept]], halves.labels[row])

    def _meetings(self, one: _Halves, other: _Halves) -> tuple[Ints, Ints, Ints, Ints]:
        """Row `left[i]` of one meets the rows `right[first[i]:stop[i]]` of the other: those that
        stop at the same synset and have a greater label, so that each path is found once."""
        greatest = np.zeros(self.network.size, np.int32)
        np.maximum.at(greatest, other.columns[-1], other.labels)
        left = (one.labels < greatest[one.columns[-1]]).nonzero()[0]
        middle = one.columns[-1][left]
        met = np.zeros(self.network.size, bool)
        met[middle] = True
        right = met[other.columns[-1]].nonzero()[0]
        keys = other.columns[-1][right] << 32 | other.labels[right]
        order = keys.argsort()
        keys = keys[order]
        first = keys.searchsorted(middle << 32 | one.labels[left], "right")
        return left, right[order], first, keys.searchsorted((middle + 1) << 32)


def _joined(one: _Halves, left: Ints, other: _Halves, right: Ints) -> Ints:
    """Those of the pairs of half paths that share nothing but their last synset."""
    simple = np.ones(len(left), bool)
    inside = [column[left] for column in one.columns[1:-1]]
    for a, b in product(inside, [column[right] for column in other.columns[1:-1]]):
        simple &= a != b
    left, right = left[simple], right[simple]
    columns = [*(c[left] for c in one.columns), *(c[right] for c in other.columns[-2::-1])]
    return np.array(columns, np.int32).T
