"""PageRank and the principal eigenvector of an undirected graph, by Krylov methods.

Symmetry lets them converge in a few dozen passes over the edges, and they draw no random start.
"""

import numpy as np

from graphwsd.base.arrays import Floats, Ints
from graphwsd.graph.kernels.compiled import compiled
from graphwsd.graph.kernels.lanes import COLUMNS, add_scaled, aligned

_TOLERANCE = 1e-11
_BASIS = 36  # Lanczos vectors between restarts
_RESTARTS = 200


@compiled
def _multiply(edges: Ints, vector: Floats, product: Floats) -> None:
    product[:] = 0
    for edge in range(len(edges)):
        a, b = np.uint32(edges[edge, 0]), np.uint32(edges[edge, 1])
        product[a] += vector[b]
        product[b] += vector[a]


@compiled
def stationary(edges: Ints, degrees: Ints, reset: Floats, damping: float) -> Floats:
    """Conjugate gradients on `(D - damping A) y = reset`; PageRank is `D y`, normalised."""
    size = len(reset)
    diagonal = np.maximum(degrees, 1).astype(np.float64)
    inverse = 1 / diagonal
    solution, product = np.zeros(size), np.empty(size)
    residual = reset.copy()
    direction = residual * inverse
    error = (residual * direction).sum()
    goal = error * _TOLERANCE**2
    while error > goal:
        _multiply(edges, direction, product)
        curvature = 0.0
        for node in range(size):
            product[node] = diagonal[node] * direction[node] - damping * product[node]
            curvature += product[node] * direction[node]
        step, before, error = error / curvature, error, 0.0
        for node in range(size):
            solution[node] += step * direction[node]
            residual[node] -= step * product[node]
            error += residual[node] ** 2 * inverse[node]
        turn = error / before
        for node in range(size):
            direction[node] = residual[node] * inverse[node] + turn * direction[node]
    solution *= diagonal
    ranks: Floats = solution / solution.sum()
    return ranks


@compiled
def visits(
    start: Ints, neighbours: Ints, shares: Floats, restart: Floats, damping: float, steps: int
) -> Floats:
    """Chebyshev's iteration on `x = S x + restart`, for `COLUMNS` restart vectors at once. `S` is
    given in CSR, and its eigenvalues are real and within `damping` of 0."""
    size = len(restart)
    now: Floats = aligned(size, COLUMNS, np.float32)
    before = aligned(size, COLUMNS, np.float32)
    before[:], now[:], pace = 0, 0, 2.0
    homes = np.flatnonzero(restart.sum(axis=1))
    for home in homes:
        add_scaled(now, home, restart, home, np.float32(1))
    for _ in range(steps):
        pace = 1 / (1 - damping**2 * pace / 4)
        for node in range(size):
            add_scaled(before, node, before, node, np.float32(-pace))
            for entry in range(start[node], start[node + 1]):
                add_scaled(before, node, now, neighbours[entry], np.float32(pace) * shares[entry])
        for home in homes:
            add_scaled(before, home, restart, home, np.float32(pace))
        now, before = before, now
    return now


def principal_vector(edges: Ints, start: Floats) -> Floats:
    """The unit eigenvector of the greatest eigenvalue, by restarted Lanczos. Where components tie
    for that value, it is the one nearest to `start`."""
    vector = start / np.linalg.norm(start)
    for _ in range(_RESTARTS):
        basis, tridiagonal, remainder = _lanczos(edges, vector)
        mixture = np.linalg.eigh(tridiagonal)[1][:, -1]
        vector = mixture @ basis
        vector /= np.linalg.norm(vector)
        if remainder * abs(mixture[-1]) < _TOLERANCE:
            break
    return np.abs(vector)


@compiled
def _lanczos(edges: Ints, start: Floats) -> tuple[Floats, Floats, float]:
    size = len(start)
    basis, tridiagonal = np.empty((_BASIS + 1, size)), np.zeros((_BASIS + 1, _BASIS + 1))
    for node in range(size):
        basis[0, node] = start[node]
    beside, count = 0.0, 0
    while count < _BASIS:
        previous, current, following = basis[max(count - 1, 0)], basis[count], basis[count + 1]
        _multiply(edges, current, following)
        along, squares = 0.0, 0.0
        for node in range(size):
            following[node] -= beside * previous[node]
            along += following[node] * current[node]
        for node in range(size):
            following[node] -= along * current[node]
            squares += following[node] ** 2
        beside = np.sqrt(squares)
        tridiagonal[count, count], tridiagonal[count + 1, count] = along, beside
        count += 1
        if beside < _TOLERANCE:
            break
        scale = 1 / beside
        for node in range(size):
            following[node] *= scale
    return basis[:count], tridiagonal[:count, :count], beside
