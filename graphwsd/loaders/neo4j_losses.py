"""What replacing a finished load would lose."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np

from graphwsd.database.connection import Database
from graphwsd.database.entries import UnusableError
from graphwsd.database.records import many_records, sense_records, synset_records
from graphwsd.database.status import finished_load
from graphwsd.lexicon import Lexicon
from graphwsd.lexicon.relations import GLOSS
from graphwsd.loaders.neo4j_pull import read_lexicon

_SHOWN = 3


def losses(database: Database, source: Lexicon, name: str) -> list[str]:
    """A line for each way in which Neo4j differs from the lexicon that would replace it."""
    try:
        lines = _differences(database, source, name)
    except UnusableError as error:
        lines = [f"all edits, which cannot be listed. {error}"]
    for what, query in (
        ("relationships with nodes of your own", "attachments"),
        ("labels and properties of your own", "annotations"),
    ):
        if counts := {row[0]: row[1] for row in database.read(f"load/{query}", lexicon=name)}:
            lines.append(_line(what, sum(counts.values()), list(counts)))
    return lines


@many_records()
def _differences(database: Database, source: Lexicon, name: str) -> list[str]:
    held, own = read_lexicon(database, name)
    links_are_loaded = finished_load(database, name)["gloss_links"] == "loaded"
    now, then = _edges(held, with_gloss=True), _edges(source, with_gloss=links_are_loaded)
    added, deleted = now - then, then - now
    changed = {edge[:-1] for edge in added} & {edge[:-1] for edge in deleted}
    edges: dict[str, Iterable[tuple[Any, ...]]] = {
        "added relationships": (edge for edge in added.elements() if edge[:-1] not in changed),
        "deletions of relationships": (e for e in deleted.elements() if e[:-1] not in changed),
        "changed weights": changed,
    }
    found = {
        what: [f"({a})-[:{relation.upper()}]->({b})" for a, relation, b, *_ in some]
        for what, some in edges.items()
    }
    here = _entries(held)
    found["edits and deletions of nodes"] = [
        key for key, entry in _entries(source).items() if here.pop(key, None) != entry
    ]
    found["nodes that the index lacks"] = list(here.keys() - own)  # users' own nodes stay
    return [_line(what, len(names), sorted(names)) for what, names in found.items() if names]


def _edges(lexicon: Lexicon, *, with_gloss: bool) -> Counter[tuple[Any, ...]]:
    edges = lexicon.edges
    edges = edges if with_gloss else edges.only(set(edges.relations) - {GLOSS})
    names = np.array(list(lexicon.synset_names), object)
    keys = np.array([*lexicon.sense_keys, ""], object)  # NO_SENSE picks the last
    columns = (
        names[edges.source],
        np.array(edges.relations, object)[edges.relation],
        names[edges.target],
        keys[edges.source_sense],
        keys[edges.target_sense],
        edges.weight.tolist(),
    )
    return Counter(zip(*columns, strict=True))


def _entries(lexicon: Lexicon) -> dict[str, Any]:
    return {
        **{synset.name: synset for synset in synset_records(lexicon)},
        **{sense.key: sense for sense in sense_records(lexicon)},
        **{".".join(form): lemmas for form, lemmas in lexicon.exceptions.items()},
    }


def _line(what: str, count: int, names: Sequence[str]) -> str:
    more = ", ..." if len(names) > _SHOWN else ""
    return f"{what}: {count:,} ({', '.join(names[:_SHOWN])}{more})"
