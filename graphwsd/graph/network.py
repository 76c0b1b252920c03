"""The undirected, weighted graph that methods walk."""

from typing import NamedTuple, Self

import numpy as np

from graphwsd.base.arrays import Array, Floats, Ints, owners, starts, take_rows
from graphwsd.lexicon import Edges


class Network(NamedTuple):
    """Adjacency in CSR over all of a lexicon's synsets, each row sorted.

    There are no loops and no edges of weight 0. Of parallel edges the heaviest stands.
    """

    start: Ints
    neighbours: Ints
    weight: Floats
    relation: Ints  #: a position in `relations`
    forward: Array  #: whether the stored edge leaves the row's synset
    relations: Array  #: of `str`

    @classmethod
    def of(cls, edges: Edges, size: int) -> Self:
        edges = edges[(edges.source != edges.target) & (edges.weight > 0)]
        here = np.concatenate([edges.source, edges.target])
        there = np.concatenate([edges.target, edges.source])
        weight, relation = np.tile(edges.weight, 2), np.tile(edges.relation, 2)
        pair = here.astype(np.int64) * size + there
        order = np.lexsort((relation, -weight, pair))
        kept = order[np.flatnonzero(np.diff(pair[order], prepend=-1))]
        return cls(
            starts(np.bincount(here[kept], minlength=size)).astype(np.int32),
            there[kept],
            weight[kept],
            relation[kept],
            kept < len(edges),
            np.array(edges.relations, str),
        )

    @property
    def size(self) -> int:
        return len(self.start) - 1

    @property
    def degree(self) -> Ints:
        return np.diff(self.start)

    def around(self, synset: int) -> Ints:
        """A synset's neighbours."""
        return self.neighbours[self.start[synset] : self.start[synset + 1]]

    def places(self, synsets: Ints, pairs: Ints) -> Ints:
        """Find many edges in the arrays. Each row of `pairs` has two positions in `synsets`."""
        start, at = take_rows(self.start, synsets)
        keys = owners(start) * self.size + self.neighbours[at]
        found: Ints = at[keys.searchsorted(pairs[:, 0] * self.size + synsets[pairs[:, 1]])]
        return found

    def step(self, source: int, target: int) -> "Step":
        """The edge between two neighbours, as it is walked from `source`."""
        at = self.start[source] + self.around(source).searchsorted(target)
        return Step(source, target, str(self.relations[self.relation[at]]), bool(self.forward[at]))


class Step(NamedTuple):
    """One edge of a path between synsets."""

    source: int
    target: int
    relation: str  #: as stored
    forward: bool  #: false when the stored edge runs from `target` to `source`
