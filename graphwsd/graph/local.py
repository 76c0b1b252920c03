"""Local measures: each takes a sentence graph and gives a value for each of its candidates.

They are those of Navigli and Lapata (2007, 2010), who ignore the edges' relations and weights.
With `weighted`, an edge counts, draws a walk and carries a flow by its weight, and its length is
1 / weight. Below, `n` is the number of nodes.
"""

import numpy as np

from graphwsd.base.arrays import Floats
from graphwsd.graph.centralities import eigenvector, principal_vector
from graphwsd.graph.sentence import SentenceGraph

_NOISE = 1e-9


def _weights(graph: SentenceGraph, weighted: bool, power: int = 1) -> list[float] | None:
    """What igraph is given. It is quicker without weights, so equal ones of 1 are left out."""
    return (graph.weights**power).tolist() if weighted and (graph.weights != 1).any() else None


def degree(graph: SentenceGraph, weighted: bool = False) -> Floats:
    """A node's edges, divided by `n - 1`."""
    weights = graph.weights.repeat(2) if weighted else None
    sums = np.bincount(graph.edges.ravel(), weights, len(graph))
    return sums[graph.candidates] / max(len(graph) - 1, 1)


def pagerank(graph: SentenceGraph, damping: float = 0.85, weighted: bool = False) -> Floats:
    """The share of its time that a random walk spends at a node, if at each step it jumps to any
    node with probability `1 - damping` (Brin and Page 1998). From an isolated node it must jump."""
    return _walk(graph, np.ones(len(graph)), damping, weighted)


def personalised_pagerank(
    graph: SentenceGraph, damping: float = 0.85, weighted: bool = False
) -> Floats:
    """PageRank whose jumps go to any word, and on to any of its senses (Haveliwala 2002)."""
    reset = np.zeros(len(graph))
    for nodes in graph.senses.values():
        reset[nodes] += 1 / len(nodes)
    return _walk(graph, reset, damping, weighted)


def _walk(graph: SentenceGraph, reset: Floats, damping: float, weighted: bool) -> Floats:
    ranks = graph.igraph.personalized_pagerank(
        graph.candidates,
        directed=False,
        damping=damping,
        reset=reset.tolist(),
        weights=_weights(graph, weighted),
    )
    return np.array(ranks)


def hits(graph: SentenceGraph, weighted: bool = False) -> Floats:
    """Authority (Kleinberg 1999), which without directions is the principal eigenvector, here of
    length 1. It is 0 outside the strongest component."""
    if _weights(graph, weighted):
        values = eigenvector(graph.to_igraph())
    else:
        values = principal_vector(graph.igraph)
    return np.where(values > _NOISE, values, 0)[: len(graph.candidates)]


def kpp(graph: SentenceGraph, weighted: bool = False) -> Floats:
    """The mean of `1 / distance` to the other nodes, where one out of reach is `n` edges away
    (Borgatti 2003)."""
    size, lengths = len(graph), _weights(graph, weighted, -1)
    near = graph.igraph.harmonic_centrality(graph.candidates, weights=lengths, normalized=False)
    component = np.array(graph.igraph.connected_components().membership, int)
    out_of_reach = size - np.bincount(component)[component[graph.candidates]]
    values: Floats = (np.array(near) + out_of_reach / size) / max(size - 1, 1)
    return values


def betweenness(graph: SentenceGraph, weighted: bool = False) -> Floats:
    """The share of two other nodes' shortest paths that pass through a node, as a mean over all
    such pairs (Freeman 1977)."""
    size, degrees = len(graph), graph.degrees
    ordered_pairs = max((size - 1) * (size - 2), 1)
    if lengths := _weights(graph, weighted, -1):
        found = graph.igraph.betweenness(graph.candidates, directed=False, weights=lengths)
        shares: Floats = 2 * np.array(found) / ordered_pairs
        return shares
    from graphwsd.graph.kernels.routing import dependencies

    hub = degrees * size + np.arange(size)  # nodes with the same greatest neighbour lie close
    np.maximum.at(hub, graph.edges.ravel(), hub[graph.edges[:, ::-1].ravel()])
    sums = dependencies(graph.edges, degrees, hub.argsort(kind="stable"), len(graph.candidates))
    return sums / ordered_pairs


def max_flow(graph: SentenceGraph, weighted: bool = False) -> Floats:
    """The mean over the other nodes of the maximum flow to them, if each edge carries 1: the number
    of routes that share no edge (Ford and Fulkerson 1956)."""
    if capacities := _weights(graph, weighted):
        return _flow_sums(graph, capacities) / (len(graph) - 1)
    from graphwsd.graph.kernels.routing import flows

    order = np.argsort(-graph.degrees, kind="stable")
    sums = flows(graph.edges, graph.degrees, order, len(graph.candidates))
    return sums / max(len(graph) - 1, 1)


def _flow_sums(graph: SentenceGraph, capacities: list[float]) -> Floats:
    """The flow between two nodes is the least on their path in Gomory and Hu's (1961) tree."""
    tree = graph.igraph.gomory_hu_tree(capacities)
    part, sums = np.arange(len(graph)), np.zeros(len(graph))
    for flow, (a, b) in sorted(zip(tree.es["flow"], tree.get_edgelist(), strict=True))[::-1]:
        one, other = part == part[a], part == part[b]
        sums += flow * (one * other.sum() + other * one.sum())
        part[other] = part[a]
    return sums[graph.candidates]
