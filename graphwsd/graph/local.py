"""Local measures: each takes a sentence graph and gives a value for each of its candidates.

They are those of Navigli and Lapata (2007, 2010), who ignore the edges' relations and weights.
Below, `n` is the number of nodes.
"""

import numpy as np

from graphwsd.arrays import Floats
from graphwsd.graph.sentence import SentenceGraph


def degree(graph: SentenceGraph) -> Floats:
    """A node's edges, divided by `n - 1`."""
    return graph.degrees[graph.candidates] / max(len(graph) - 1, 1)


def pagerank(graph: SentenceGraph, damping: float = 0.85) -> Floats:
    """The share of its time that a random walk spends at a node, if at each step it jumps to any
    node with probability `1 - damping` (Brin and Page 1998). From an isolated node it must jump."""
    return np.array(graph.igraph.pagerank(graph.candidates, damping=damping))


def personalised_pagerank(graph: SentenceGraph, damping: float = 0.85) -> Floats:
    """PageRank whose jumps go to any word, and on to any of its senses (Haveliwala 2002)."""
    reset = np.zeros(len(graph))
    for nodes in graph.senses.values():
        reset[nodes] += 1 / len(nodes)
    ranks = graph.igraph.personalized_pagerank(
        graph.candidates, damping=damping, reset=reset.tolist()
    )
    return np.array(ranks)


def hits(graph: SentenceGraph) -> Floats:
    raise NotImplementedError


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
    pairs = (len(graph) - 1) * (len(graph) - 2) / 2
    return np.array(graph.igraph.betweenness(graph.candidates)) / max(pairs, 1)


def max_flow(graph: SentenceGraph) -> Floats:
    raise NotImplementedError
