"""A lexicon out of Neo4j, with all that users have changed in it."""

from collections import defaultdict
from collections.abc import Hashable
from typing import Any

from graphwsd.base.errors import GraphwsdError
from graphwsd.base.memory import many_records
from graphwsd.base.progress import bar, note
from graphwsd.database.connection import Database
from graphwsd.database.edges import edge_table
from graphwsd.database.entries import (
    read_additions,
    read_entries,
    texts,
    unusable,
)
from graphwsd.database.status import command, finished_load
from graphwsd.lexicon import Lexicon, normal_lemma
from graphwsd.lexicon.build import build_lexicon
from graphwsd.lexicon.references import known_part_of_speech
from graphwsd.lexicon.relations import GLOSS
from graphwsd.loaders.gloss_links import with_gloss_links


def pull(database: Database, name: str) -> Lexicon:
    """The lexicon that is loaded under `name`, with the shipped gloss links if it lacks them."""
    status = finished_load(database, name)
    lexicon, _ = read_lexicon(database, name)
    for type, count in database.read("pull/strays", lexicon=name):
        note(f"Left out {count:,} {type}: only a relationship between two Synset nodes counts.")
    if finished_load(database, name) != status:
        raise GraphwsdError(f"A load ran meanwhile. Run {command('pull', name)} again.")
    return with_gloss_links(lexicon) if status["gloss_links"] == "shipped" else lexicon


@many_records()
def read_lexicon(database: Database, name: str) -> tuple[Lexicon, set[str]]:
    """Just what Neo4j holds, and the names and keys of the synsets and senses that users made."""
    status = finished_load(database, name)
    meta: dict[str, Any] = {key: status[key] for key in ("title", "language", "source")}
    meta |= {"pulled": True, "name_in_neo4j": name}
    with bar("Pulling", 3) as advance:
        additions = read_additions(database, name)
        entries = read_entries(database, name, additions)
        advance(1)
        records = entries.synsets.values(), entries.senses.values()
        lexicon = build_lexicon(meta, *records, (), _inflections(database, name))
        advance(1)
        groups = database.read("pull/edges", lexicon=name)
        if status["gloss_links"] == "shipped":  # a load of them may have been cut short
            origins = status.get("gloss_origins", ())
            groups = [g for g in groups if g["type"].lower() != GLOSS or g["origin"] not in origins]
        numbers = lexicon.synset_ids.positions
        nodes: dict[Hashable, int] = {n: numbers[s.id] for n, s in entries.synsets.items()}
        lexicon = lexicon.with_edges(edge_table(groups, lexicon, nodes))
    own = {entries.synsets[node].name for node in additions.synsets}
    return lexicon, own | {entries.senses[row[0]].key for row in additions.senses}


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
