"""Local measures: each takes a sentence graph and gives a value for each of its candidates.

They are those of Navigli and Lapata (2007, 2010), who ignore the edges' relations and weights.
Below, `n` is the number of nodes.
"""

import numpy as np

from graphwsd.base.arrays import Floats
from graphwsd.graph.centralities import principal_vector
from graphwsd.graph.sentence import SentenceGraph

_NOISE = 1e-9


def degree(graph: SentenceGraph) -> Floats:
    """A node's edges, divided by `n - 1`."""
    return graph.degrees[graph.candidates] / max(len(graph) - 1, 1)


def pagerank(graph: SentenceGraph, damping: float = 0.85) -> Floats:
    """The share of its time that a random walk spends at a node, if at each step it jumps to any
    node with probability `1 - damping` (Brin and Page 1998). From an isolated node it must jump."""
    return _walk(graph, np.ones(len(graph)), damping)


def personalised_pagerank(graph: SentenceGraph, damping: float = 0.85) -> Floats:
    """PageRank whose jumps go to any word, and on to any of its senses (Haveliwala 2002)."""
    reset = np.zeros(len(graph))
    for nodes in graph.senses.values():
        reset[nodes] += 1 / len(nodes)
    return _walk(graph, reset, damping)


def _walk(graph: SentenceGraph, reset: Floats, damping: float) -> Floats:
    ranks = graph.igraph.personalized_pagerank(
        graph.candidates, directed=False, damping=damping, reset=reset.tolist()
    )
    return np.array(ranks)


def hits(graph: SentenceGraph) -> Floats:
    """Authority (Kleinberg 1999), which without directions is the principal eigenvector, here of
    length 1. It is 0 outside the strongest component."""
    values = principal_vector(graph.igraph)[: len(graph.candidates)]
    return np.where(values > _NOISE, values, 0)


def kpp(graph: SentenceGraph) -> Floats:
    """The mean of `1 / distance` to the other nodes, where one out of reach is `n` edges away
    (Borgatti 2003)."""
    size = len(graph)
    near = np.array(graph.igraph.harmonic_centrality(graph.candidates, normalized=False))
    component = np.array(graph.igraph.connected_components().membership, int)
    out_of_reach = size - np.bincount(component)[component[graph.candidates]]
    values: Floats = (near + out_of_reach / size) / max(size - 1, 1)
    return values


def betweenness(graph: SentenceGraph) -> Floats:
    """The share of two other nodes' shortest paths that pass through a node, as a mean over all
    such pairs (Freeman 1977)."""
    from graphwsd.graph.kernels.routing import dependencies

    size, degrees = len(graph), graph.degrees
    hub = degrees * size + np.arange(size)  # nodes with the same greatest neighbour lie close
    np.maximum.at(hub, graph.edges.ravel(), hub[graph.edges[:, ::-1].ravel()])
    sums = dependencies(graph.edges, degrees, hub.argsort(kind="stable"), len(graph.candidates))
    return sums / max((size - 1) * (size - 2), 1)


def max_flow(graph: SentenceGraph) -> Floats:
    """The mean over the other nodes of the maximum flow to them, if each edge carries 1: the number
    of routes that share no edge (Ford and Fulkerson 1956)."""
    from graphwsd.graph.kernels.routing import flows

    order = np.argsort(-graph.degrees, kind="stable")
    sums = flows(graph.edges, graph.degrees, order, len(graph.candidates))
    return sums / max(len(graph) - 1, 1)
