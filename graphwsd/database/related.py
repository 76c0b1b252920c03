"""Neo4j's side of the weighted-edge query that `graph.related` describes."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

import numpy as np

from graphwsd.base.arrays import Ints
from graphwsd.base.errors import GraphwsdError
from graphwsd.database.edges import relation_of
from graphwsd.graph.related import Related
from graphwsd.lexicon.relations import STORED_INVERSE

if TYPE_CHECKING:
    from graphwsd.database.source import Neo4jSource


def related_senses(source: Neo4jSource, senses: Ints, weights: Mapping[str, float]) -> Related:
    """Two queries, however many the senses."""
    lexicon, relations = source.lexicon, tuple(sorted(weights))
    synset = lexicon.sense_synset[senses]
    anchors = source.anchors(np.unique(synset))
    references = [*anchors["ids"], *anchors["nodes"]]
    names = dict(zip(source.numbers(references).tolist(), map(str, references), strict=True))

    members = defaultdict[str, list[dict[str, Any]]](list)
    for at, (sense, own) in enumerate(zip(senses.tolist(), synset.tolist(), strict=True)):
        word = int(lexicon.sense_word[sense])
        members[names[own]].append({"at": at, "key": lexicon.sense_keys[sense], "word": word})
    extra = defaultdict[str, list[dict[str, Any]]](list)
    for table in source.extra:
        inside = table[np.isin(table.source, synset) & np.isin(table.target, synset)]
        columns = inside.source, inside.target, inside.relation, inside.weight
        for a, b, code, weight in zip(*(column.tolist() for column in columns), strict=True):
            edge = {"other": names[b], "relation": table.relations[code], "weight": weight}
            extra[names[a]].append(edge)
    [[present]] = source.database.read("relationship_types")
    types = {
        type: {"relation": relation_of(type), "backwards": type.lower() in STORED_INVERSE}
        for type in present
        if relation_of(type) in weights and source.walks(relation_of(type))
    }

    rows = source.database.read(
        "related", senses=members, extra=extra, weights=dict(weights), types=types, **anchors
    )
    total = np.zeros(len(senses))
    total[[row["here"] for row in rows]] = [row["total"] for row in rows]
    pairs = sorted(pair for row in rows for pair in row["pairs"])
    here, there, relation, forward, weight = zip(*pairs, strict=True) if pairs else [()] * 5
    for a, b, name, _, _ in (pair for pair in pairs if not pair[-1] > 0):
        raise GraphwsdError(
            f"An edge that makes {lexicon.sense_keys[senses[a]]} and "
            f"{lexicon.sense_keys[senses[b]]} a pair ({name}) in Neo4j has a weight that is "
            "negative or no number. Set one of 0 or more with `graphwsd cypher --write`."
        )
    return Related(
        senses,
        relations,
        np.array(here, int),
        np.array(there, int),
        np.array(list(map(relations.index, relation)), int),
        np.array(forward, bool),
        np.array(weight, float),
        total,
    )
