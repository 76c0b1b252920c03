"""Latent semantic analysis: a truncated SVD by subspace iteration (Halko et al. 2011)."""

from concurrent.futures import ThreadPoolExecutor

import numpy as np
from scipy.sparse import csr_array

from graphwsd.base.arrays import Floats

#: A vector is a row of U times the singular values to this power. Under 1, the strongest
#: components, which mostly tell frequency and genre, lose some of their lead.
POWER = 0.25
ROUNDS = 5
_SPARE = 24  # further columns, which make the wanted ones converge sooner
_STRIP = 32  # columns multiplied at a time: few enough to stay in the processor's cache
_EXACT_CELLS = 250_000


def reduced(matrix: csr_array, dimensions: int, jobs: int = 1) -> Floats:
    """A dense vector for each row. It does not depend on `jobs`."""
    matrix = matrix.copy()
    matrix.eliminate_zeros()
    if matrix.shape[0] * matrix.shape[1] <= _EXACT_CELLS:
        left, values, _ = np.linalg.svd(matrix.toarray().astype(float), full_matrices=False)
        values[values < 1e-6 * values[0]] = 0
    else:
        left, values = _iterated(matrix, min(dimensions + _SPARE, *matrix.shape), jobs)
    vectors: Floats = (left[:, :dimensions] * values[:dimensions] ** POWER).astype(np.float32)
    return vectors


def _iterated(matrix: csr_array, width: int, jobs: int) -> tuple[Floats, Floats]:
    # As scikit-learn's randomized_svd, but on threads, and by Gram matrices in place of LU and QR.
    def times(sparse: csr_array, dense: Floats) -> Floats:
        strips = (dense[:, first : first + _STRIP] for first in range(0, width, _STRIP))
        return np.hstack(list(pool.map(sparse.__matmul__, strips)))

    transposed = matrix.T.tocsr()
    left: Floats = np.random.default_rng(0).random((matrix.shape[0], width), np.float32) - 0.5
    with ThreadPoolExecutor(jobs) as pool:
        for _ in range(ROUNDS):
            right, _ = _orthonormal(times(transposed, left))
            left, values = _orthonormal(times(matrix, right))
    return left, values


def _orthonormal(tall: Floats) -> tuple[Floats, Floats]:
    """The left singular vectors and the singular values; those beyond the rank are 0."""
    squares, turn = np.linalg.eigh((tall.T @ tall).astype(float))
    if squares[0] < 1e-5 * squares[-1]:  # as with raw counts: 32 bits would lose the weak ones
        exact = tall.astype(float)
        squares, turn = np.linalg.eigh(exact.T @ exact)
    values = np.sqrt(np.where(squares > 1e-11 * squares[-1], squares, 0))[::-1]
    turn = turn[:, ::-1] / np.where(values > 0, values, np.inf)
    return tall @ turn.astype(np.float32), values.astype(np.float32)
