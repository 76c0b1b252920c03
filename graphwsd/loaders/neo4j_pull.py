"""A lexicon out of Neo4j, with all that users have changed in it."""

from collections import defaultdict
from collections.abc import Hashable
from typing import Any, NamedTuple

from graphwsd.base.errors import GraphwsdError
from graphwsd.base.process import many_records
from graphwsd.base.progress import bar, note
from graphwsd.database.connection import Database
from graphwsd.database.edges import edge_table
from graphwsd.database.entries import (
    Additions,
    Entries,
    read_additions,
    read_entries,
    read_own_usage,
    texts,
    unusable,
)
from graphwsd.database.status import command, finished_load
from graphwsd.lexicon import Lexicon, normal_lemma
from graphwsd.lexicon.build import build_lexicon
from graphwsd.lexicon.lineage import base_meta
from graphwsd.lexicon.names import loaded_index
from graphwsd.lexicon.references import known_part_of_speech
from graphwsd.lexicon.relations import GLOSS
from graphwsd.loaders.gloss_links import with_gloss_links


class Held(NamedTuple):
    """What Neo4j holds under a lexicon's name."""

    lexicon: Lexicon
    entries: Entries
    additions: Additions


def pull(database: Database, name: str) -> Lexicon:
    """The lexicon that is loaded under `name`, with the shipped gloss links if it lacks them."""
    return pull_nodes(database, name).lexicon


def pull_nodes(database: Database, name: str) -> Held:
    """Return what `pull` does, with the nodes that it was made of."""
    status = finished_load(database, name)
    lexicon, entries, additions = read_lexicon(database, name)
    for type, count in database.read("pull/strays", lexicon=name):
        note(f"Left out {count:,} {type}: only a relationship between two Synset nodes counts.")
    if finished_load(database, name) != status:
        raise GraphwsdError(f"A load ran meanwhile. Run {command('pull', name)} again.")
    lexicon = with_gloss_links(lexicon) if status["gloss_links"] == "shipped" else lexicon
    if (origin := loaded_index(name)) and origin.meta["title"] == status["title"]:
        lexicon = Lexicon({**lexicon.meta, **base_meta(origin)}, lexicon.arrays)
    return Held(lexicon, entries, additions)


@many_records()
def read_lexicon(database: Database, name: str) -> Held:
    """Just what Neo4j holds."""
    status = finished_load(database, name)
    meta: dict[str, Any] = {key: status[key] for key in ("title", "language", "source")}
    meta |= {"pulled": True, "name_in_neo4j": name}
    with bar("Pulling", 3) as advance:
        additions = read_additions(database, name)
        entries = read_entries(database, name, additions)
        advance(1)
        records = entries.synsets.values(), entries.senses.values()
        own = read_own_usage(database, name, {sense.key for sense in entries.senses.values()})
        lexicon = build_lexicon(meta, *records, (), _inflections(database, name), own)
        advance(1)
        groups = database.read("pull/edges", lexicon=name)
        if status["gloss_links"] == "shipped":  # a load of them may have been cut short
            origins = status.get("gloss_origins", ())
            groups = [g for g in groups if g["type"].lower() != GLOSS or g["origin"] not in origins]
        numbers = lexicon.synset_ids.positions
        nodes: dict[Hashable, int] = {n: numbers[s.id] for n, s in entries.synsets.items()}
        lexicon = lexicon.with_edges(edge_table(groups, lexicon, nodes))
    return Held(lexicon, entries, additions)


def _inflections(database: Database, name: str) -> dict[tuple[str, str], list[str]]:
    inflections = defaultdict[tuple[str, str], list[str]](list)
    [[rows]] = database.read("pull/inflections", lexicon=name)
    for node, form, stated, lemmas in rows:
        pos = known_part_of_speech(stated)
        if not (isinstance(form, str) and form.strip() and pos):
            raise unusable(
                "Inflection", node, form, "it needs a `form`, and a `pos` of n, v, a or r"
            )
        inflections[normal_lemma(form), pos] += map(normal_lemma, texts(lemmas))
    return inflections
