"""Array types, and the few operations on ragged rows that numpy lacks.

Ragged rows are held as CSR does it: row `i` is `values[start[i]:start[i + 1]]`. They are often
tiny, so methods and slices stand in for numpy's slower functions, such as `np.diff`.
"""

from itertools import pairwise
from typing import Any, SupportsFloat

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[Any]
Ints = NDArray[np.integer[Any]]
Floats = NDArray[np.floating[Any]]
Bools = NDArray[np.bool_]

_BAND = 24  # rows that `weighted_sums` takes at a time


def starts(lengths: ArrayLike) -> Ints:
    """Where rows of these lengths start, and last where they end."""
    lengths = np.asarray(lengths)
    start = np.zeros(len(lengths) + 1, np.int64)
    lengths.cumsum(dtype=np.int64, out=start[1:])
    return start


def owners(start: Ints) -> Ints:
    """The row of each value."""
    return np.arange(len(start) - 1).repeat(start[1:] - start[:-1])


def ranges(first: Ints, stop: Ints) -> tuple[Ints, Ints]:
    """`range(first[i], stop[i])` for each `i`, as ragged rows `(start, values)`."""
    lengths = stop - first
    start = starts(lengths)
    return start, np.arange(start[-1]) + (first - start[:-1]).repeat(lengths)


def take_rows(start: Ints, rows: Ints) -> tuple[Ints, Ints]:
    """The chosen rows' own `start`, and where their values lie in the source."""
    return ranges(start[rows], start[rows + 1])


def distinct(*parts: Ints) -> Ints:
    """The different numbers in these arrays, ascending, and much sooner than by `np.unique`.
    None may be negative."""
    keys = np.concatenate([part.ravel() for part in parts])
    keys.sort()
    return keys[np.diff(keys, prepend=-1) > 0]


def row_sums(start: Ints, values: Array) -> Array:
    """Each value's row total. No row may be empty."""
    return np.add.reduceat(values, start[:-1]).repeat(start[1:] - start[:-1], axis=0)


def weighted_sums(start: Ints, weights: Array, vectors: Array) -> Floats:
    """Each row's sum of its vectors times their weights, several times as fast as by `reduceat`.

    Both must be whole numbers whose sums stay under 2^24, so that BLAS adds them exactly.
    """
    rows, bounds = len(start) - 1, start[::_BAND].tolist() + start[-1:].tolist()
    band = np.zeros((_BAND, len(weights)), np.float32)
    band[owners(start) % _BAND, np.arange(len(weights))] = weights
    vectors = vectors.astype(np.float32)
    return np.concatenate([band[:, a:b] @ vectors[a:b] for a, b in pairwise(bounds)])[:rows]


def row_maxima(start: Ints, values: Array) -> Array:
    """Each value's row maximum. No row may be empty."""
    return np.maximum.reduceat(values, start[:-1]).repeat(start[1:] - start[:-1])


def row_argmax(start: Ints, values: Array) -> Ints:
    """Where each row's first greatest value is. No row may be empty."""
    greatest = np.flatnonzero(~(values < row_maxima(start, values)))
    return greatest[greatest.searchsorted(start[:-1])]


def softmax(start: Ints, values: Floats) -> Floats:
    """Probabilities within each row. No row may be empty."""
    odds: Floats = np.exp(values - row_maxima(start, values))
    odds /= row_sums(start, odds)
    return odds


def unit(vectors: Array) -> Floats:
    """Vectors of length 1 along the last axis, in single precision. Zero stays zero."""
    vectors = vectors.astype(np.float32, copy=False)
    length = np.sqrt(np.einsum("...i,...i->...", vectors, vectors))
    scaled: Floats = vectors / np.maximum(length, 1e-12)[..., None]
    return scaled


def product(left: Array, right: Array) -> Floats:
    """A matrix product in single precision that does not depend on BLAS's number of threads."""
    precise: Floats = np.matmul(left, right, dtype=np.float64)
    return precise.astype(np.float32)


def row_dots(these: Array, those: Array) -> Floats:
    """The dot product of each row with the same row of the other."""
    dots: Floats = np.einsum("ij,ij->i", these, those)
    return dots


def meetings(these: Ints, those: Ints, size: int) -> tuple[Ints, Ints]:
    """Every pair of places at which two arrays of numbers below `size` hold the same number."""
    ordered = np.sort(those.astype(np.int64) << 32 | np.arange(len(those)))
    values = ordered >> 32
    first = (values != np.concatenate([[-1], values[:-1]])).nonzero()[0]
    run = np.zeros(size, np.int32)  # for each number, one more than its run's place in `first`
    run[values[first]] = np.arange(1, len(first) + 1)
    runs = run.take(these)
    here = np.flatnonzero(runs)
    start, places = take_rows(np.append(first, len(those)), runs.take(here) - 1)
    return here.repeat(start[1:] - start[:-1]), (ordered & 0xFFFFFFFF).take(places)


def rounded(value: SupportsFloat) -> float:
    """Return a number with the five digits that 32 bits can vouch for."""
    return float(f"{float(value):.5g}")
