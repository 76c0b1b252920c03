"""Opening the store that edges are read from."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from graphwsd.errors import unknown
from graphwsd.graph.source import EdgeSource, Mirror
from graphwsd.lexicon import Lexicon

#: Each store's default method.
STORES = {"mirror": "ppr", "neo4j": "degree"}


def open_store(
    store: str,
    lexicon: Lexicon,
    relations: str | Iterable[str] | None = None,
    edges: Sequence[str | Path] = (),
    *,
    gloss_links: bool = True,
) -> EdgeSource:
    if store not in STORES:
        raise unknown("store", store, STORES)
    extra = []
    if edges:
        from graphwsd.loaders.edge_lists import read_edges

        extra = [read_edges(path, lexicon) for path in edges]
    return Mirror(lexicon, relations, extra, gloss_links=gloss_links)
