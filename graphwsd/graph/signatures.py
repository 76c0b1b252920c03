"""PageRank signatures: each synset's personalised PageRank, computed once and cut short.

The dot product of two signatures joins two half walks, so it is a symmetric relatedness. PageRank
is linear in its restart vector, so a context's signature is the weighted sum of its senses'.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise, starmap
from typing import NamedTuple, Self

import numpy as np

from graphwsd.base.arrays import Array, Floats, Ints, meetings, owners, ranges, row_dots, starts
from graphwsd.base.progress import note
from graphwsd.base.storage import cached
from graphwsd.graph.source import Mirror
from graphwsd.lexicon.lineage import NEW, Lineage
from graphwsd.lexicon.relations import GLOSS, ChosenRelations

RESTART = 0.2
TOLERANCE = 2e-4  #: a node is pushed while its residual exceeds this times its strength
WIDTH = 128
_CACHED = 50  # pairs of lists whose signatures fit in the processor's cache

SynsetLists = tuple[Ints, Ints]  #: two lists of synsets, to be compared each with each


class Signatures(NamedTuple):
    nodes: Ints  #: synsets by `WIDTH`, the largest entry first; padding has the value 0
    values: Floats
    strength: Floats  #: the total weight of each synset's edges

    @classmethod
    def of(cls, mirror: Mirror, width: int = WIDTH) -> Self:
        """The signatures over the relations that `mirror` walks, without the added edges.

        A lesser `width` gives the largest entries in a table of their own, which is read sooner.
        """

        def build() -> dict[str, Array]:
            if width < WIDTH:
                nodes, values, strength = cls.of(mirror)
                return cls(nodes[:, :width].copy(), values[:, :width].copy(), strength)._asdict()
            from graphwsd.graph.kernels.push import push_all

            if len(mirror.lexicon) > 10_000:
                note("Computing the PageRank signatures of this network; this is done once")
            return push_all(mirror.network(), RESTART, TOLERANCE, WIDTH)

        key, lineage = f"{mirror.network_key()} {width}", Lineage.of(mirror.lexicon)
        if lineage and lineage.same_network and mirror.chosen == ChosenRelations():
            base = cls.of(Mirror(lineage.base, gloss_links=GLOSS in mirror.relations), width)
            if len(lineage.base) == len(mirror.lexicon):
                return base
            key += f" {lineage.base.digest}"
            return cls(
                **cached("signatures", key, lambda: base._extended(lineage), "lexicon/lineage.py")
            )
        return cls(**cached("signatures", key, build, "graph/kernels/push.py"))

    def _extended(self, lineage: Lineage) -> dict[str, Array]:
        """A walk from a new synset stays there, or goes on as one from a synset beside it."""
        is_new = lineage.synset == NEW
        own = np.empty(len(self.nodes), np.int32)
        own[lineage.synset[~is_new]] = np.flatnonzero(~is_new)
        nodes, values = (
            own.take(self.nodes.take(lineage.synset, 0)),
            self.values.take(lineage.synset, 0),
        )
        strength = self.strength[lineage.synset]
        for new in np.flatnonzero(is_new).tolist():
            givers, shares = (each[lineage.heir == new] for each in (lineage.giver, lineage.share))
            walked = (1 - RESTART) * self.values[givers] * shares[:, None]
            reached, place = np.unique(own[self.nodes[givers]], return_inverse=True)
            sums = np.append(
                np.bincount(place.ravel(), walked.ravel()), RESTART * bool(len(givers))
            )
            kept = np.argsort(-sums, kind="stable")[: nodes.shape[1]]
            nodes[new], values[new], strength[new] = new, 0, len(givers)
            nodes[new, : len(kept)], values[new, : len(kept)] = (
                np.append(reached, new)[kept],
                sums[kept],
            )
        return {"nodes": nodes, "values": values, "strength": strength}

    def relatedness(self, these: Ints, those: Ints) -> Floats:
        """The dot product of each of `these` synsets with each of `those`."""
        return self.products([(these, those)]).reshape(len(these), len(those))

    def products(self, pairs: Sequence[tuple[Ints, Ints]]) -> Floats:
        """The values of `relatedness` for many pairs of lists, one after the other."""
        ours, theirs = (np.concatenate(side) for side in zip(*pairs, strict=True))
        our_start, their_start = (starts([len(pair[side]) for pair in pairs]) for side in (0, 1))
        here, there = _shared_nodes(
            self.nodes[ours].ravel(),
            self.nodes[theirs].ravel(),
            zip(_slices(our_start * WIDTH), _slices(their_start * WIDTH), strict=True),
            len(self.nodes),
        )
        pair = owners(our_start)
        row_start = starts(np.diff(their_start)[pair])
        cells = (row_start[:-1] - their_start[pair])[here // WIDTH] + there // WIDTH
        terms = self.values[ours].take(here).astype(float) * self.values[theirs].take(there)
        return np.bincount(cells, terms, row_start[-1]).astype(float)

    def cosines(self, pairs: Sequence[SynsetLists]) -> Floats:
        """Return what `products` does, with each signature scaled to length 1."""
        batches = (pairs[first : first + _CACHED] for first in range(0, len(pairs), _CACHED))
        return np.concatenate(list(map(self._cosines, batches)))

    def _cosines(self, pairs: Sequence[SynsetLists]) -> Floats:
        a, b = all_pairs(pairs)
        synsets, place = np.unique([a, b], return_inverse=True)
        values = self.values[synsets].astype(np.float32)
        squares = row_dots(values, values)[place.reshape(2, -1)].prod(axis=0)
        # A synset without an edge has an empty signature, and is still the same as itself.
        return np.where(a == b, 1, self.products(pairs) / np.sqrt(squares + 1e-30))


def _slices(start: Ints) -> Iterator[slice]:
    return starmap(slice, pairwise(start.tolist()))


def _shared_nodes(
    ours: Ints, theirs: Ints, parts: Iterable[tuple[slice, slice]], size: int
) -> tuple[Ints, Ints]:
    """Return every two places, in `ours` and in `theirs`, that hold the same node of one pair."""
    # Within a pair, each node of `theirs` gets a number: one of its places there, counted from 1.
    places, names = np.arange(1, len(theirs) + 1, dtype=np.int32), np.zeros(size, np.int32)
    our_names, their_names = np.zeros(len(ours), np.int32), np.zeros(len(theirs), np.int32)
    for a, b in parts:
        nodes = theirs[b].astype(np.intp)
        names[nodes] = places[b]
        our_names[a], their_names[b] = names.take(ours[a]), names.take(nodes)
        names[nodes] = 0
    here = np.flatnonzero(our_names > 0)
    met = np.zeros(len(theirs) + 1, bool)
    met[our_names[here]] = True
    there = np.flatnonzero(met.take(their_names))
    a_at, b_at = meetings(our_names[here], their_names[there], len(met))
    return here[a_at], there[b_at]


def all_pairs(pairs: Sequence[SynsetLists]) -> SynsetLists:
    """Return every pair of synsets that the pairs of lists make."""
    ours, theirs = zip(*pairs, strict=True)
    of_row = owners(starts([len(each) for each in ours]))
    bounds = starts([len(each) for each in theirs])
    start, at = ranges(bounds[of_row], bounds[of_row + 1])
    return np.concatenate(ours)[owners(start)], np.concatenate(theirs)[at]
