"""Forward push (Andersen, Chung and Lang 2006): one node's personalised PageRank, approximately,
at a cost that does not depend on the size of the graph."""

import os
from concurrent.futures import ThreadPoolExecutor

import numpy as np
from numba import njit

from graphwsd.base.arrays import Array, Floats, Ints, owners
from graphwsd.base.progress import bar
from graphwsd.graph.network import Network

_CHUNK = 2048


def push_all(network: Network, restart: float, tolerance: float, width: int) -> dict[str, Array]:
    """For every node, the `width` largest entries of its PageRank over the root of strength."""
    size = network.size
    owner = owners(network.start)
    strength = np.bincount(owner, network.weight, size)
    share = (network.weight / strength[owner]).astype(np.float32)
    threshold = (tolerance * strength).astype(np.float32)
    scale = (1 / np.sqrt(np.where(strength > 0, strength, 1))).astype(np.float32)
    nodes, values = np.empty((size, width), np.int32), np.zeros((size, width), np.float32)
    graph = (network.start.astype(np.uint32), network.neighbours.astype(np.uint32), share)

    def chunk(first: int) -> int:
        rows = slice(first, first + _CHUNK)
        _push(*graph, threshold, scale, np.float32(restart), first, nodes[rows], values[rows])
        return len(nodes[rows])

    pool = ThreadPoolExecutor(os.cpu_count())
    try:
        with bar("PageRank signatures", size) as advance:
            for done in pool.map(chunk, range(0, size, _CHUNK)):
                advance(done)
    finally:
        pool.shutdown(cancel_futures=True)
    return {"nodes": nodes, "values": values, "strength": strength.astype(np.float32)}


@njit(nogil=True)  # type: ignore[untyped-decorator]
def _push(
    start: Ints,
    neighbours: Ints,
    share: Floats,
    threshold: Floats,
    scale: Floats,
    restart: float,
    first: int,
    nodes: Ints,
    values: Floats,
) -> None:
    size, width = len(threshold), nodes.shape[1]
    rank, residual = np.zeros(size, np.float32), np.zeros(size, np.float32)
    touched, found = np.empty(size + 1, np.int32), np.empty(size, np.float32)
    queue = np.empty(size + 1, np.int32)  # a ring: no node is in it twice
    seen = np.zeros(size, np.uint8)
    for row in range(len(nodes)):
        source = first + row
        residual[source], seen[source], touched[0], queue[0] = 1, 1, source, source
        count, head, tail = 1, 0, 1
        while head != tail:
            node = queue[head]
            head = head + 1 if head < size else 0
            mass = residual[node]
            residual[node] = 0
            rank[node] += restart * mass
            mass -= restart * mass
            for edge in range(start[node], start[node + 1]):
                other = neighbours[edge]
                before = residual[other]
                residual[other] = after = before + mass * share[edge]
                touched[count] = other
                count += 1 - seen[other]
                seen[other] = 1
                if before < threshold[other] <= after:
                    queue[tail] = other
                    tail = tail + 1 if tail < size else 0
        for place in range(count):
            node = touched[place]
            found[place] = (rank[node] + restart * residual[node]) * scale[node]
            rank[node] = residual[node] = seen[node] = 0
        # A histogram of the floats' leading bits finds the few entries that are worth sorting.
        classes = found[:count].view(np.int32)
        histogram = np.zeros(1024, np.int32)
        for place in range(count):
            histogram[classes[place] >> 21] += 1
        lowest, above = 1023, 0
        while above < min(width, count):
            lowest -= 1
            above += histogram[lowest]
        kept = 0
        for place in range(count):
            found[kept], touched[kept] = found[place], touched[place]
            kept += classes[kept] >> 21 >= lowest
        nodes[row] = source
        for column, place in enumerate(np.argsort(-found[:kept])[:width]):
            nodes[row, column], values[row, column] = touched[place], found[place]
