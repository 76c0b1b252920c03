"""PageRank signatures: each synset's personalised PageRank, computed once and cut short.

The dot product of two signatures joins two half walks, so it is a symmetric relatedness. PageRank
is linear in its restart vector, so a context's signature is the weighted sum of its senses'.
"""

from typing import NamedTuple, Self

import numpy as np

from graphwsd.arrays import Array, Floats, Ints
from graphwsd.graph.source import Mirror
from graphwsd.progress import note
from graphwsd.storage import cached

RESTART = 0.2
TOLERANCE = 2e-4  #: a node is pushed while its residual exceeds this times its strength
WIDTH = 128


class Signatures(NamedTuple):
    nodes: Ints  #: synsets by `WIDTH`, the largest entry first; padding has the value 0
    values: Floats
    strength: Floats  #: the total weight of each synset's edges

    @classmethod
    def of(cls, mirror: Mirror) -> Self:
        """The signatures over the relations that `mirror` walks, less the added edges."""

        def build() -> dict[str, Array]:
            from graphwsd.graph.push import push_all

            if len(mirror.lexicon) > 10_000:
                note("Computing the PageRank signatures of this network; this is done once")
            return push_all(mirror.network(), RESTART, TOLERANCE, WIDTH)

        key = f"{mirror.network_key()} {RESTART} {TOLERANCE} {WIDTH}"
        return cls(**cached("signatures", key, build))

    def relatedness(self, these: Ints, those: Ints) -> Floats:
        """The dot product of each of `these` synsets with each of `those`."""
        return self.against(these, those, np.ones(len(those)), np.arange(len(those)), len(those))

    def against(
        self, synsets: Ints, members: Ints, weights: Floats, groups: Ints, size: int
    ) -> Floats:
        """Each synset's dot product with each of `size` groups: weighted sums of `members`."""
        theirs, ours = self.nodes[members], self.nodes[synsets]
        slot = np.zeros(len(self.nodes), np.int32)
        slot[theirs.ravel()] = np.arange(1, theirs.size + 1)
        table = np.bincount(
            (slot[theirs] * size + groups[:, None]).ravel(),
            (self.values[members] * weights[:, None]).ravel(),
            (theirs.size + 1) * size,
        ).reshape(-1, size)
        products: Floats = (self.values[synsets][:, None, :] @ table[slot[ours]])[:, 0]
        return products
