"""A lexicon into Neo4j.

The `(:Lexicon)` node says `finished: false` from before the first change until the counts have
been checked. So whatever a killed load leaves is known for what it is, and the next one clears it.
`neo4j_loading.py` decides whether a load may go ahead.
"""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise
from typing import Any

import numpy as np

from graphwsd.base.arrays import Array
from graphwsd.base.errors import GraphwsdError
from graphwsd.base.process import many_records
from graphwsd.base.progress import bar
from graphwsd.database.connection import Database, QueryError
from graphwsd.database.entries import write_own_usage
from graphwsd.database.status import SCHEMA, command, entries_digest, finished_load, migrate
from graphwsd.lexicon import Edges, Lexicon
from graphwsd.lexicon.records import decimal_weights, sense_numbers, synset_records
from graphwsd.lexicon.relations import GLOSS

BATCH = 2_500
WRITERS = 2  #: the server runs each transaction on one thread

Advance = Callable[[int], None]


@many_records()
def load(database: Database, lexicon: Lexicon, name: str) -> dict[str, int]:
    """Load all but the gloss links, in place of what was loaded under `name`; give the counts."""
    refuse_clashes(database, lexicon, name)
    migrate(database)
    status = {
        **{key: lexicon.meta[key] for key in ("title", "language", "source")},
        "schema": SCHEMA,
        "entries": entries_digest(lexicon),
        "gloss_links": "shipped" if GLOSS in lexicon.edges.relations else "none",
        "usage_edges": None,
        "finished": False,
    }
    database.write("load/set_status", lexicon=name, status=status)
    with bar("Clearing"):
        database.write("load/clear", lexicon=name)

    edges = lexicon.edges.only(set(lexicon.edges.relations) - {GLOSS})
    inflections = [(*form, lemmas) for form, lemmas in lexicon.exceptions.items()]
    counts = {
        "synsets": len(lexicon),
        "words": len(lexicon.words),
        "senses": len(lexicon.sense_keys),
        "relations": len(edges),
        "inflections": len(inflections),
    }
    with bar("Loading", sum(counts.values()) - counts["senses"]) as advance:
        synsets = list(map(tuple, synset_records(lexicon)))
        made = _send(database, "synsets", synsets, advance, lexicon=name)
        nodes = np.array([node for [batch] in made for node in batch], object)
        _send(database, "words", _word_rows(lexicon, nodes), advance, lexicon=name)
        _send(database, "inflections", inflections, advance, lexicon=name)
        # Indexes fill quicker at once than row by row, and they do so while the edges are sent.
        database.create_schema("wordnet")
        _send_edges(database, lexicon, edges, nodes, advance)
    with bar("Indexing"):
        database.read("await_indexes")
    [found] = database.read("load/counts", lexicon=name)
    _check(name, found.data(), counts | {"word_senses": counts["senses"]})
    write_own_usage(database.write, name, *lexicon.own_usage)
    database.write("load/link_mentions", lexicon=name)
    database.write("load/set_status", lexicon=name, status={"finished": True, "edges": len(edges)})
    return counts


@many_records()
def load_gloss_links(database: Database, lexicon: Lexicon, name: str) -> int:
    """Add the gloss links to a finished load, between the synsets that it still has."""
    links, nodes = _placed(database, lexicon, name, Edges.joined([lexicon.edges.only({GLOSS})]))
    ours = {"lexicon": name, "origins": links.origins}
    before = finished_load(database, name)
    database.write(
        "load/set_status", lexicon=name, status=before | {"gloss_origins": links.origins}
    )
    database.write("load/clear_gloss_links", **ours)
    with bar("Loading gloss links", len(links)) as advance:
        _send_edges(database, lexicon, links, nodes, advance)
    [[found]] = database.read("load/count_gloss_links", **ours)
    _check(name, {"gloss links": found}, {"gloss links": len(links)})
    status = {"gloss_links": "loaded", "edges": before.get("edges", 0) + len(links)}
    database.write("load/set_status", lexicon=name, status=status)
    return len(links)


@many_records()
def load_usage_edges(database: Database, lexicon: Lexicon, name: str, edges: Edges) -> int:
    """Add the usage notes' edges to a finished load, in place of those of a load cut short."""
    edges, nodes = _placed(database, lexicon, name, edges)
    before = finished_load(database, name)
    database.write("load/clear_usage_edges", lexicon=name, origins=edges.origins)
    with bar("Loading usage edges", len(edges)) as advance:
        _send_edges(database, lexicon, edges, nodes, advance)
    status = {"usage_edges": "loaded", "edges": before.get("edges", 0) + len(edges)}
    database.write("load/set_status", lexicon=name, status=status)
    return len(edges)


def _placed(database: Database, lexicon: Lexicon, name: str, edges: Edges) -> tuple[Edges, Array]:
    """Return the edges whose two synsets Neo4j still has, and each synset's node."""
    [[pairs]] = database.read("load/synset_nodes", lexicon=name)
    by_id = dict(pairs)
    nodes = np.array([by_id.get(id, "") for id in lexicon.synset_ids], object)
    return edges[(nodes[edges.source] != "") & (nodes[edges.target] != "")], nodes


def refuse_clashes(database: Database, lexicon: Lexicon, name: str) -> None:
    """A user's node is never touched, so it cannot have the identity of one that is to be made."""
    taken = {"Synset": lexicon.synset_ids, "Sense": lexicon.sense_keys, "Word": lexicon.words}
    for label, identity in database.read("load/own_nodes", lexicon=name):
        if isinstance(identity, str) and identity in taken[label].positions:
            raise GraphwsdError(
                f"Your own {label} node {identity!r} is in the way of one that load would make. "
                "Delete it, or remove its `lexicon` property, with `graphwsd cypher --write`."
            )


def _word_rows(lexicon: Lexicon, nodes: Array) -> list[tuple[Any, ...]]:
    columns = (
        sense_numbers(lexicon),
        lexicon.sense_count.tolist(),
        nodes[lexicon.sense_synset].tolist(),
    )
    senses = list(zip(lexicon.sense_keys, *columns, strict=True))
    spans = pairwise(lexicon.sense_start.tolist())
    rows = [
        (word[:-2], word[-1], senses[first:stop])
        for word, (first, stop) in zip(lexicon.words, spans, strict=True)
    ]
    # In the order of their synsets, a batch changes few of the server's records.
    order = np.argsort(lexicon.sense_synset[lexicon.sense_start[:-1]], kind="stable")
    return [rows[word] for word in order.tolist()]


def _send_edges(
    database: Database, lexicon: Lexicon, edges: Edges, nodes: Array, advance: Advance
) -> None:
    keys = np.array([*lexicon.sense_keys, None], object)  # NO_SENSE picks the last
    kinds = edges.relation.astype(np.int64) * len(edges.origins) + edges.origin
    for kind in np.unique(kinds).tolist():
        some = edges[kinds == kind]
        columns = [nodes[some.source].tolist(), nodes[some.target].tolist(), decimal_weights(some)]
        columns += [keys[some.source_sense].tolist(), keys[some.target_sense].tolist()]
        relation, origin = divmod(kind, len(edges.origins))
        shared = {"type": edges.relations[relation].upper(), "origin": edges.origins[origin]}
        _send(database, "edges", list(zip(*columns, strict=True)), advance, **shared)


def _send(
    database: Database, query: str, rows: Sequence[Any], advance: Advance, **shared: str
) -> list[Any]:
    """Run a query on each batch of rows, and give all that it returns."""

    def write(batch: Sequence[Any]) -> list[Any]:
        while True:
            try:
                return database.write(f"load/{query}", rows=batch, **shared)
            except QueryError as error:
                if not error.is_deadlock:
                    raise

    batches = [rows[first : first + BATCH] for first in range(0, len(rows), BATCH)]
    returned = []
    pool = ThreadPoolExecutor(WRITERS)
    try:
        for batch, records in zip(batches, pool.map(write, batches), strict=True):
            returned += records
            advance(len(batch))
    finally:
        pool.shutdown(cancel_futures=True)
    return returned


def _check(name: str, found: dict[str, int], expected: dict[str, int]) -> None:
    for kind, count in expected.items():
        if found[kind] != count:
            raise GraphwsdError(
                f"Neo4j has {found[kind]:,} {kind.replace('_', ' ')} where the source has "
                f"{count:,}: something else wrote to it. Run {command('load', name)} again."
            )
