"""A lexicon's network for igraph and networkx. Gloss links are left out unless asked for."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from graphwsd.lexicon.lexicon import Lexicon
from graphwsd.lexicon.relations import ChosenRelations

if TYPE_CHECKING:
    import igraph
    import networkx

Columns = dict[str, list[Any]]


def _tables(
    lexicon: Lexicon, relations: str | Iterable[str] | None
) -> tuple[Columns, list[tuple[int, int]], Columns]:
    present = lexicon.edges.relations
    edges = lexicon.edges.only({*filter(ChosenRelations.of(relations, present).in_paths, present)})
    keys = [*lexicon.sense_keys, ""]  # NO_SENSE picks the last
    nodes = {
        "synset": list(lexicon.synset_names),
        "pos": list(lexicon.synset_pos.tobytes().decode()),
        "definition": list(lexicon.definitions),
    }
    attributes = {
        "relation": [edges.relations[code] for code in edges.relation.tolist()],
        "weight": edges.weight.astype(float).round(6).tolist(),
        "origin": [edges.origins[code] for code in edges.origin.tolist()],
        "source_key": [keys[sense] for sense in edges.source_sense.tolist()],
        "target_key": [keys[sense] for sense in edges.target_sense.tolist()],
    }
    return nodes, list(zip(edges.source.tolist(), edges.target.tolist(), strict=True)), attributes


def as_rows(columns: Columns) -> Iterable[dict[str, Any]]:
    return (dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True))


def to_igraph(lexicon: Lexicon, relations: str | Iterable[str] | None) -> igraph.Graph:
    import igraph

    nodes, pairs, attributes = _tables(lexicon, relations)
    nodes["name"] = list(lexicon.synset_ids)
    return igraph.Graph(
        len(lexicon), pairs, directed=True, vertex_attrs=nodes, edge_attrs=attributes
    )


def to_networkx(lexicon: Lexicon, relations: str | Iterable[str] | None) -> networkx.MultiDiGraph:
    import networkx

    nodes, pairs, attributes = _tables(lexicon, relations)
    ids = list(lexicon.synset_ids)
    graph = networkx.MultiDiGraph()
    graph.add_nodes_from(zip(ids, as_rows(nodes), strict=True))
    for (source, target), row in zip(pairs, as_rows(attributes), strict=True):
        graph.add_edge(ids[source], ids[target], **row)
    return graph
