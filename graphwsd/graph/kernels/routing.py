"""Shortest paths and flows between all pairs of nodes, summed for the first few nodes."""

import numpy as np

from graphwsd.base.arrays import Floats, Ints
from graphwsd.graph.kernels.compiled import compiled

LANES = 64  #: searches at a time: one for each bit of a mask

_ONE = np.uint64(1)


@compiled
def _adjacency(edges: Ints, degrees: Ints) -> tuple[Ints, Ints, Ints]:
    """Rows of neighbours, and for each entry the place of its reverse."""
    start = np.zeros(len(degrees) + 1, np.uint32)
    for node in range(len(degrees)):
        start[node + 1] = start[node] + degrees[node]
    free = start.copy()
    neighbours, reverse = np.empty(edges.size, np.uint32), np.empty(edges.size, np.uint32)
    for edge in range(len(edges)):
        a, b = edges[edge, 0], edges[edge, 1]
        neighbours[free[a]], neighbours[free[b]] = b, a
        reverse[free[a]], reverse[free[b]] = free[b], free[a]
        free[a] += 1
        free[b] += 1
    return start, neighbours, reverse


@compiled
def _add_lanes(table: Floats, row: int, source: int, mask: np.uint64) -> None:
    """Add one row of a table to another, in the columns whose bits are set in `mask`."""
    for lane in range(table.shape[1]):  # a loop that the compiler turns into vector instructions
        table[row, lane] += table[source, lane] * ((mask >> np.uint64(lane)) & _ONE)


@compiled
def dependencies(edges: Ints, degrees: Ints, sources: Ints, count: int) -> Floats:
    """Brandes's (2001) sums over `sources`, for the first `count` nodes.

    The searches run 64 at a time (Then et al. 2014). Sources that lie close together cross most
    edges at the same step, so they should be next to each other.
    """
    size = len(degrees)
    start, neighbours, _ = _adjacency(edges, degrees)
    total = np.zeros(count)
    paths, shares = np.empty((size, LANES)), np.empty((size, LANES))
    seen, now, soon = np.zeros((3, size), np.uint64)
    frontier, following = np.empty((2, size + 1), np.uint32)
    # A search crosses an edge once at most. Only the pages that are used take memory.
    tails, heads = np.empty((2, LANES * len(edges) + 1), np.uint32)
    masks = np.empty(len(tails), np.uint64)
    for first in range(0, len(sources), LANES):
        batch = sources[first : first + LANES]
        paths[:], seen[:] = 0, 0
        for lane, node in enumerate(batch):
            seen[node] = now[node] = _ONE << np.uint64(lane)
            paths[node, lane], frontier[lane] = 1, node
        width, arcs = len(batch), 0
        while width:
            level = arcs
            for node in frontier[:width]:
                for entry in range(start[node], start[node + 1]):
                    other = neighbours[entry]
                    mask = now[node] & ~seen[other]
                    tails[arcs], heads[arcs], masks[arcs] = node, other, mask
                    arcs += mask != 0
            width = 0
            for arc in range(level, arcs):
                following[width] = other = heads[arc]
                width += soon[other] == 0
                soon[other] |= masks[arc]
            for node in following[:width]:
                seen[node] |= soon[node]
                now[node], soon[node] = soon[node], 0
            frontier, following = following, frontier
        for arc in range(arcs):
            _add_lanes(paths, heads[arc], tails[arc], masks[arc])
        for node in range(size):
            for lane in range(paths.shape[1]):
                shares[node, lane] = 1 / max(paths[node, lane], 1.0)
        for arc in range(arcs - 1, -1, -1):
            _add_lanes(shares, tails[arc], heads[arc], masks[arc])
        for node in range(count):
            for lane, source in enumerate(batch):
                if source != node and paths[node, lane]:
                    total[node] += paths[node, lane] * (shares[node, lane] - 1 / paths[node, lane])
    return total


@compiled
def _flow_tree(edges: Ints, degrees: Ints, order: Ints) -> tuple[Ints, Ints]:
    """Gusfield's (1990) tree: two nodes' maximum flow is the least on the branches between them.

    A node's flow to its parent is at most its degree, so any sibling with that much flow stands in
    for the parent. With the greatest degrees first in `order`, most searches end in a step or two.
    """
    size = len(degrees)
    start, neighbours, reverse = _adjacency(edges, degrees)
    parent, flow = np.full(size, order[0]), np.full(size, -1)
    used, user = np.zeros(len(neighbours), np.int8), np.full(len(neighbours), -1)
    queue, arrival, visit = np.zeros((3, size), np.int64)
    search = 0
    for source in order[1:]:
        sink, found, reached = parent[source], 0, 1
        while found < degrees[source]:
            search += 1
            queue[0], visit[source], head, reached, end = source, search, 0, 1, -1
            while head < reached and end < 0:
                node = queue[head]
                head += 1
                for entry in range(start[node], start[node + 1]):
                    other = neighbours[entry]
                    if visit[other] != search and (user[entry] != source or used[entry] < 1):
                        queue[reached], visit[other], arrival[other] = other, search, entry
                        reached += 1
                        if other == sink or (
                            parent[other] == sink and flow[other] >= degrees[source]
                        ):
                            end = other
                            break
            if end < 0:  # what it reached is its side of a least cut
                for node in queue[1:reached]:
                    if parent[node] == sink and flow[node] < 0:
                        parent[node] = source
                break
            while end != source:
                entry = arrival[end]
                back = reverse[entry]
                used[entry] = used[entry] + 1 if user[entry] == source else 1
                used[back], user[entry], user[back] = -used[entry], source, source
                end = neighbours[back]
            found += 1
        flow[source] = found
    return parent, flow


@compiled
def flows(edges: Ints, degrees: Ints, order: Ints, count: int) -> Ints:
    """The sum of the maximum flows to all other nodes, for the first `count` nodes, if each edge
    carries 1. `order` has the nodes by falling degree."""
    parent, flow = _flow_tree(edges, degrees, order)
    total, least = np.zeros(count, np.int64), np.empty(len(degrees), np.int64)
    for source in range(count):
        least[:] = -1
        least[source], node = degrees[source], source
        while node != order[0]:
            least[parent[node]] = min(least[node], flow[node])
            node = parent[node]
        for node in order:
            if least[node] < 0:
                least[node] = min(least[parent[node]], flow[node])
        total[source] = least.sum() - least[source]
    return total
