"""Opening the store that edges are read from."""

from collections.abc import Iterable, Sequence
from functools import partial
from pathlib import Path

from graphwsd.base.errors import UsageError, unknown
from graphwsd.base.files import as_list
from graphwsd.base.storage import UnreadableFileError
from graphwsd.graph.source import EdgeSource, Mirror
from graphwsd.lexicon import Edges, Lexicon
from graphwsd.lexicon.lexicon import DEFAULT
from graphwsd.lexicon.names import index_path
from graphwsd.lexicon.relations import USAGE

#: Each store's default method.
STORES = {"mirror": "ppr", "neo4j": "degree"}


EdgeFiles = str | Path | Sequence[str | Path]


def open_mirror(
    lexicon: Lexicon,
    relations: str | Iterable[str] | None = None,
    edges: EdgeFiles = (),
    *,
    gloss_links: bool = True,
) -> Mirror:
    """Return the mirror of a lexicon, with the edges of some files added."""
    mirror = Mirror(lexicon, relations, _read(edges, lexicon), gloss_links=gloss_links)
    if USAGE in mirror.relations and USAGE not in lexicon.edges.relations:
        from graphwsd.usage.edges import usage_edges

        mirror.on_demand = partial(usage_edges, lexicon)
    return mirror


def open_store(
    store: str,
    lexicon: Lexicon,
    relations: str | Iterable[str] | None = None,
    edges: EdgeFiles = (),
    *,
    gloss_links: bool = True,
) -> EdgeSource:
    if store not in STORES:
        raise unknown("store", store, STORES)
    if store == "mirror":
        return open_mirror(lexicon, relations, edges, gloss_links=gloss_links)
    if edits := lexicon.meta.get("edits"):
        raise UsageError(
            f"--store neo4j reads the server, not {edits[1]}. Put the file there with "
            "`graphwsd edits apply`, and give --edits ''."
        )
    from graphwsd.database.connection import Database
    from graphwsd.database.source import Neo4jSource

    source = Neo4jSource(Database(), lexicon, relations, gloss_links=gloss_links)
    source.extra = _read(edges, source.lexicon)  # a file may name a synset that only Neo4j has
    return source


def loaded_name(index: str | None) -> str:
    """Which lexicon in Neo4j `--lexicon` means. The index itself need not be on this computer."""
    path = index_path(index or DEFAULT)
    try:
        return Lexicon.open(path).name_in_neo4j
    except (FileNotFoundError, UnreadableFileError):
        return path.stem


def _read(paths: EdgeFiles, lexicon: Lexicon) -> list[Edges]:
    if not paths:
        return []
    from graphwsd.loaders.edge_lists import read_edges

    return [read_edges(path, lexicon) for path in as_list(paths)]
