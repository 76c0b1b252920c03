"""Counts of pairs of numbers, in memory that follows the distinct pairs."""

from collections import deque
from concurrent.futures import Future, ThreadPoolExecutor

import numpy as np
from scipy.sparse import csr_array

from graphwsd.base.arrays import Array, Ints

BATCH = 1 << 22  #: pairs that are sorted together
_LIMIT = 2**31 - 1


class Tally:
    """Sorts pairs a batch at a time, on `jobs` threads, and merges the batches as they grow."""

    def __init__(self, jobs: int = 1) -> None:
        self._jobs = jobs
        self._pool = ThreadPoolExecutor(max(jobs - 1, 1))
        self._keys: list[Array] = []
        self._size = 0
        self._sorting = deque[Future[csr_array]]()
        self._runs: list[csr_array] = []

    def add(self, rows: Ints, columns: Ints) -> None:
        keys = rows.astype(np.int64)
        keys <<= 32
        keys |= columns
        self._keys.append(keys)
        self._size += len(keys)
        if self._size >= BATCH:
            self._sorting.append(self._pool.submit(_counted, self._keys))
            self._keys, self._size = [], 0
            while len(self._sorting) >= self._jobs:
                self._merge(self._sorting.popleft().result())

    def matrix(self, rows: int) -> csr_array:
        """The counts of all that was added. This ends the tally. It is at least square."""
        total = _counted(self._keys)
        self._pool.shutdown()
        self._runs += [each.result() for each in self._sorting]
        while self._runs:
            total = _sum(total, self._runs.pop())
        start = np.pad(total.indptr, (0, rows - total.shape[0]), mode="edge")
        width = max(rows, total.indices.max(initial=0) + 1)
        return csr_array((total.data, total.indices, start), (rows, width))

    def _merge(self, run: csr_array) -> None:
        # Runs at least halve down the list, so together they are under twice the distinct pairs.
        while self._runs and 2 * run.nnz > self._runs[-1].nnz:
            run = _sum(run, self._runs.pop())
        self._runs.append(run)


def _counted(parts: list[Array]) -> csr_array:
    if not sum(map(len, parts)):
        return csr_array((1, _LIMIT), dtype=np.uint32)
    keys = np.concatenate(parts)
    parts.clear()
    keys.sort()
    first = np.flatnonzero(np.concatenate([[True], keys[1:] != keys[:-1], [True]]))
    keys = keys.take(first[:-1])
    height = int(keys[-1] >> 32) + 1
    start = np.searchsorted(keys, np.arange(height + 1) << 32).astype(np.int32)
    counts = np.subtract(first[1:], first[:-1], dtype=np.uint32, casting="unsafe")
    return csr_array((counts, keys.astype(np.int32), start), (height, _LIMIT))


def _sum(a: csr_array, b: csr_array) -> csr_array:
    height = max(a.shape[0], b.shape[0])
    a.resize(height, _LIMIT)
    b.resize(height, _LIMIT)
    return a + b
