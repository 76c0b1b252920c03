"""Personalised PageRank over the whole network, solved and not approximated."""

from collections.abc import Iterable, Iterator
from itertools import islice
from math import ceil, log, sqrt
from typing import Self

import numpy as np

from graphwsd.base.arrays import Floats, Ints, owners
from graphwsd.graph.network import Network, Step
from graphwsd.graph.source import Mirror

DAMPING = 0.85
_TOLERANCE = 1e-6  # of the whole vector; single precision holds little more


class Walks:
    """Random walks that follow edges in proportion to their weights. Safe to share."""

    def __init__(self, network: Network, damping: float = DAMPING) -> None:
        self.network, self.damping = network, damping
        strength = np.bincount(owners(network.start), network.weight, network.size)
        self.strength = np.where(strength > 0, strength, 1)
        shares = (damping * network.weight / self.strength[network.neighbours]).astype(np.float32)
        self._onwards = (
            network.start.astype(np.uint32),
            network.neighbours.astype(np.uint32),
            shares,
        )
        # Undirected edges allow Chebyshev's acceleration, which cuts the error at this rate.
        rate = damping / (1 + sqrt(1 - damping**2))
        self._steps = ceil(log(_TOLERANCE / 2) / log(rate)) if damping else 0

    @classmethod
    def over(cls, mirror: Mirror, damping: float = DAMPING) -> Self:
        """On all that the mirror walks: WordNet's edges, gloss links and added edges."""
        return cls(mirror.with_added(mirror.relations), damping)

    def ranks(self, restarts: Iterable[tuple[Ints, Floats]]) -> Floats:
        """A column of PageRank for each list of synsets with the weights of restarting there."""
        return np.column_stack(list(self.columns(restarts)))

    def columns(self, restarts: Iterable[tuple[Ints, Floats]]) -> Iterator[Floats]:
        """The columns of `ranks` one by one, in bounded memory."""
        from graphwsd.graph.kernels.walks import COLUMNS, visits

        restarts = iter(restarts)
        while batch := list(islice(restarts, COLUMNS)):
            table = np.zeros(
                (self.network.size, COLUMNS if len(batch) > 4 else len(batch)), np.float32
            )
            for column, (synsets, weights) in enumerate(batch):
                # A walk at an isolated synset must restart; from any other it may go on.
                alone = self.network.start[synsets] == self.network.start[synsets + 1]
                total = weights @ np.where(alone, 1, 1 / (1 - self.damping))
                np.add.at(table[:, column], synsets, weights / total)
            table = visits(*self._onwards, table, float(self.damping), self._steps)
            yield from np.maximum(table, 0, out=table).T[: len(batch)]

    def path(self, ranks: Floats, source: int, target: int) -> list[Step]:
        """A strong path, given the `ranks` of walks that restart at `source` alone.

        Rank over strength has its only peak at the source, so a climb from the target ends there.
        """
        network, nodes = self.network, [target]
        while nodes[-1] != source:
            around = network.around(nodes[-1])
            heights = ranks[around] / self.strength[around]
            if not (heights > ranks[nodes[-1]] / self.strength[nodes[-1]]).any():
                return []  # out of reach, or so far that only rounding is left
            nodes.append(int(around[heights.argmax()]))
        return [network.step(nodes[at], nodes[at - 1]) for at in range(len(nodes) - 1, 0, -1)]
