"""A sentence graph for other libraries and programs."""

from __future__ import annotations

import re
from io import BytesIO
from typing import TYPE_CHECKING, Any

import numpy as np

from graphwsd.lexicon.export import Columns, as_rows

if TYPE_CHECKING:
    import igraph
    import networkx

    from graphwsd.graph.sentence import SentenceGraph


_NOT_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def _node_columns(graph: SentenceGraph) -> Columns:
    lexicon, synsets = graph.lexicon, graph.synsets.tolist()
    words = [""] * len(graph)
    for word, nodes in graph.senses.items():
        for node in nodes:
            words[node] = f"{words[node]} {word}".lstrip()
    return {
        "synset": [lexicon.synset_names[synset] for synset in synsets],
        "definition": [lexicon.definitions[synset] for synset in synsets],
        "words": words,
    }


def _edge_columns(graph: SentenceGraph) -> Columns:
    network, (here, there) = graph.network, graph.edges.T
    at = network.places(graph.synsets, graph.edges)
    return {
        "relation": network.relations[network.relation[at]].tolist(),
        "subject": [graph.ids[n] for n in np.where(network.forward[at], here, there).tolist()],
        "weight": graph.weights.tolist(),
    }


def to_igraph(graph: SentenceGraph) -> igraph.Graph:
    import igraph

    return igraph.Graph(
        len(graph),
        graph.edges.tolist(),
        graph_attrs={"length": graph.length},
        vertex_attrs={"name": graph.ids, **_node_columns(graph)},
        edge_attrs=_edge_columns(graph),
    )


def to_networkx(graph: SentenceGraph) -> networkx.Graph[Any]:
    import networkx

    copy, ids = networkx.Graph(length=graph.length), graph.ids
    copy.add_nodes_from(zip(ids, as_rows(_node_columns(graph)), strict=True))
    edges = zip(graph.edges.tolist(), as_rows(_edge_columns(graph)), strict=True)
    copy.add_edges_from((ids[a], ids[b], row) for (a, b), row in edges)
    return copy


def graphml(graph: networkx.Graph[Any]) -> str:
    """Characters that XML has no way to hold become U+FFFD."""
    import networkx

    buffer = BytesIO()
    networkx.write_graphml_xml(graph, buffer, named_key_ids=True)
    return _NOT_XML.sub("\ufffd", buffer.getvalue().decode())
