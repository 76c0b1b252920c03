"""The local measures as one would write them with networkx: the second implementation for tests
and timings. Each takes a sentence graph and its copy, and gives a value for each candidate."""

from itertools import pairwise

import networkx as nx

from graphwsd import SentenceGraph


def copy_of(graph: SentenceGraph) -> nx.Graph:
    copy = nx.empty_graph(len(graph))
    copy.add_edges_from(graph.edges.tolist())
    return copy


def _picked(graph: SentenceGraph, values: dict[int, float]) -> list[float]:
    return [values[node] for node in graph.candidates]


def degree(graph: SentenceGraph, copy: nx.Graph) -> list[float]:
    return _picked(graph, nx.degree_centrality(copy))


def pagerank(graph: SentenceGraph, copy: nx.Graph, **precision: float) -> list[float]:
    return _picked(graph, nx.pagerank(copy, **precision))


def personalised_pagerank(graph: SentenceGraph, copy: nx.Graph, **precision: float) -> list[float]:
    words = graph.senses.values()
    reset = {node: sum(1 / len(own) for own in words if node in own) for node in graph.candidates}
    return _picked(graph, nx.pagerank(copy, personalization=reset, **precision))


def hits(graph: SentenceGraph, copy: nx.Graph) -> list[float]:
    authorities = nx.hits(copy)[1]
    length = sum(value**2 for value in authorities.values()) ** 0.5
    return [value / length for value in _picked(graph, authorities)]


def kpp(graph: SentenceGraph, copy: nx.Graph) -> list[float]:
    size = len(copy)
    reach = (nx.single_source_shortest_path_length(copy, node) for node in graph.candidates)
    return [
        (sum(1 / far for far in each.values() if far) + (size - len(each)) / size) / (size - 1)
        for each in reach
    ]


def betweenness(graph: SentenceGraph, copy: nx.Graph) -> list[float]:
    return _picked(graph, nx.betweenness_centrality(copy))


def max_flow(graph: SentenceGraph, copy: nx.Graph) -> list[float]:
    nx.set_edge_attributes(copy, 1, "capacity")
    tree = nx.gomory_hu_tree(copy)

    def flow(path: list[int]) -> float:
        return min((tree.edges[edge]["weight"] for edge in pairwise(path)), default=0)

    routes = (nx.single_source_shortest_path(tree, node) for node in graph.candidates)
    return [sum(map(flow, paths.values())) / (len(copy) - 1) for paths in routes]


MEASURES = (degree, pagerank, personalised_pagerank, hits, kpp, betweenness, max_flow)
