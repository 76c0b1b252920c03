"""Centralities of a whole network, computed by igraph.

Each takes an undirected `igraph.Graph` whose edges have a `weight`, and returns a value for each
vertex. A weight is the strength of a tie and no length, so distances count edges.
"""

from __future__ import annotations

import warnings
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

import numpy as np

from graphwsd.base.arrays import Floats, Ints
from graphwsd.base.progress import bar

if TYPE_CHECKING:
    from igraph import Graph

SAMPLE = 200  #: sources of shortest paths, where a graph is too large to take them all
EXACT_UP_TO = 5000  #: vertices

_BATCH = 25  # searches between two steps of the progress bar
_TIE = 1e-9


def degree(graph: Graph) -> Floats:
    """Return the number of each vertex's neighbours."""
    return np.array(graph.degree(), float)


def pagerank(graph: Graph, damping: float = 0.85) -> Floats:
    """Return the share of its time that a random walk spends at each vertex (Brin and Page 1998).

    The walk follows edges in proportion to their weights, and with probability `1 - damping`
    jumps to any vertex. The values sum to 1.
    """
    return np.array(graph.pagerank(directed=False, damping=damping, weights="weight"))


def eigenvector(graph: Graph) -> Floats:
    """Return the principal eigenvector of the weights, of length 1 (Bonacich 1972).

    Without directions, this is also the hub and authority score of HITS (Kleinberg 1999).
    """
    return principal_vector(graph, "weight")


def principal_vector(graph: Graph, weights: str | None = None) -> Floats:
    """Return the unit eigenvector of the greatest eigenvalue, which is 0 outside of its component.

    igraph's answer is arbitrary if components tie for that value, so each is solved by itself.
    Those that tie then share the vector as they would in a power iteration from the degrees.
    """
    strength = np.array(graph.strength(weights=weights))
    components = graph.connected_components()
    membership = np.array(components.membership, int)
    bounds = np.zeros(len(components))  # no eigenvalue exceeds the greatest strength
    np.maximum.at(bounds, membership, strength)
    values, greatest = np.zeros(graph.vcount()), _TIE
    for component in np.argsort(-bounds, kind="stable").tolist():
        if bounds[component] < greatest * (1 - _TIE):
            break
        members = np.flatnonzero(membership == component)
        part = graph.induced_subgraph(members.tolist())
        with warnings.catch_warnings(action="ignore", category=RuntimeWarning):  # of tiny values
            found, value = part.eigenvector_centrality(weights=weights, return_eigenvalue=True)
        if value > greatest * (1 + _TIE):
            values[:], greatest = 0, value
        if value > greatest * (1 - _TIE):
            vector = np.array(found) / np.linalg.norm(found)
            values[members] = vector * (vector @ strength[members])
    return values / (np.linalg.norm(values) or 1)


def coreness(graph: Graph) -> Floats:
    """Return for each vertex the greatest `k` such that it lies in a subgraph in which every
    vertex has `k` neighbours or more (Seidman 1983)."""
    return np.array(graph.coreness(), float)


def closeness(
    graph: Graph, cutoff: int | None = None, sample: int | None = None, seed: int = 0
) -> Floats:
    """Return the mean of `1 / distance` to the other vertices (Marchiori and Latora 2000).

    A vertex out of reach, or over `cutoff` edges away, adds 0. With a `sample`, the mean is over
    that many random vertices (Eppstein and Wang 2001).
    """
    size, sources = graph.vcount(), _sources(graph, cutoff, sample, seed)
    sums = np.zeros(size)
    if len(sources) == size:
        for batch in _tracked(sources, 2000 if cutoff else _BATCH):
            sums[batch] = graph.harmonic_centrality(batch, cutoff=cutoff, normalized=False)
        return sums / max(size - 1, 1)
    for batch in _tracked(sources, _BATCH):
        distances = np.array(graph.distances(batch), float)
        distances[(distances == 0) | (distances > (cutoff or np.inf))] = np.inf
        sums += (1 / distances).sum(axis=0)
    return sums / np.maximum(len(sources) - np.bincount(sources, minlength=size), 1)


def betweenness(
    graph: Graph, cutoff: int | None = None, sample: int | None = None, seed: int = 0
) -> Floats:
    """Return the share of two other vertices' shortest paths that pass through a vertex, as a mean
    over all such pairs (Freeman 1977).

    With a `cutoff`, only paths of up to that many edges count. With a `sample`, only those from
    that many random vertices do, scaled up (Brandes and Pich 2007). igraph takes one or the other.
    """
    size = graph.vcount()
    pairs: float = max((size - 1) * (size - 2), 1) / 2
    if cutoff:
        with bar("Finding shortest paths"):
            return np.array([each / pairs for each in graph.betweenness(None, False, cutoff)])
    sources, sums = _sources(graph, cutoff, sample, seed), np.zeros(size)
    for batch in _tracked(sources, _BATCH):
        sums += graph.betweenness(directed=False, sources=batch)
    sums *= size / max(len(sources), 1) / pairs
    return sums


def sample_size(size: int, cutoff: int | None, sample: int | None) -> int:
    """How many of a graph's vertices the shortest paths start from."""
    return min(size, sample or (size if cutoff or size <= EXACT_UP_TO else SAMPLE))


def _sources(graph: Graph, cutoff: int | None, sample: int | None, seed: int) -> Ints:
    size = graph.vcount()
    if (sample := sample_size(size, cutoff, sample)) == size:
        return np.arange(size)
    return np.random.default_rng(seed % 2**64).choice(size, sample, replace=False)


def _tracked(vertices: Ints, size: int) -> Iterator[list[int]]:
    with bar("Finding shortest paths", len(vertices)) as advance:
        for first in range(0, len(vertices), size):
            yield (batch := vertices[first : first + size].tolist())
            advance(len(batch))


MEASURES: dict[str, Callable[..., Floats]] = {
    "pagerank": pagerank,
    "degree": degree,
    "eigenvector": eigenvector,
    "hits": eigenvector,
    "coreness": coreness,
    "closeness": closeness,
    "betweenness": betweenness,
}
