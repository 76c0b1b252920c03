"""Exact personalised PageRank over the whole network, for many restart vectors at once."""

import numpy as np

from graphwsd.base.arrays import Floats, Ints
from graphwsd.graph.kernels.compiled import compiled

COLUMNS = 32  #: restart vectors at a time: enough for the compiler to use vector instructions


@compiled
def _advance(
    start: Ints, neighbours: Ints, shares: Floats, now: Floats, before: Floats, step: float
) -> None:
    """Make one step. In a function of its own, the compiler turns it into vector instructions."""
    for node in range(len(now)):
        for column in range(now.shape[1]):
            before[node, column] -= step * before[node, column]
        for entry in range(start[node], start[node + 1]):
            other, share = neighbours[entry], step * shares[entry]
            for column in range(now.shape[1]):
                before[node, column] += share * now[other, column]


@compiled
def visits(
    start: Ints, neighbours: Ints, shares: Floats, restart: Floats, damping: float, steps: int
) -> Floats:
    """Run Chebyshev's iteration on `x = S x + restart`, for each column of `restart`.

    `S` is given in CSR, and its eigenvalues are real and within `damping` of 0.
    """
    size, width = restart.shape
    now: Floats = restart.copy()
    before = np.zeros((size, width), np.float32)
    homes, pace = np.flatnonzero(restart.sum(axis=1)), 2.0
    for _ in range(steps):
        pace = 1 / (1 - damping**2 * pace / 4)
        step = np.float32(pace)
        _advance(start, neighbours, shares, now, before, step)  # type: ignore[arg-type]
        for home in homes:
            for column in range(width):
                before[home, column] += step * restart[home, column]
        now, before = before, now
    return now
