"""Relationships, as the queries give them, as a table of edges."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

import numpy as np

from graphwsd.base.arrays import Floats, Ints
from graphwsd.database.entries import UnusableError
from graphwsd.lexicon import Edges, Lexicon
from graphwsd.lexicon.edges import NO_SENSE
from graphwsd.lexicon.relations import STORED_INVERSE

USER = "user"  #: the origin of a relationship that names none
UNKNOWN = -1

_HEAVIEST = 1e30


def relation_of(type: str) -> str:
    """The stored relation that a relationship type means; `HYPONYM` is `hypernym`, backwards."""
    return STORED_INVERSE.get(type.lower(), type.lower())


def numbered(references: Iterable[Any], numbers: Mapping[Any, int]) -> Ints:
    return np.array([numbers.get(each, UNKNOWN) for each in references], np.int32)


def edge_table(groups: Iterable[Any], lexicon: Lexicon, synsets: Mapping[Any, int]) -> Edges:
    """`groups` are the rows of `pull/edges`. An edge is left out unless `synsets` has both ends."""
    tables = []
    for type, origin, rows in groups:
        sources, targets, weights, *keys = zip(*rows, strict=True)
        ends = [numbered(sources, synsets), numbered(targets, synsets)]
        senses = [_senses(lexicon, *side) for side in zip(keys, ends, strict=True)]
        lexical = (senses[0] != NO_SENSE) & (senses[1] != NO_SENSE)
        if type.lower() in STORED_INVERSE:
            ends, senses = ends[::-1], senses[::-1]
        kind = relation_of(type), str(origin or USER)
        table = Edges.of_one_kind(ends[0], ends[1], _weights(weights), *kind)
        table = replace(
            table,
            source_sense=np.where(lexical, senses[0], NO_SENSE),
            target_sense=np.where(lexical, senses[1], NO_SENSE),
        )
        known = (table.source != UNKNOWN) & (table.target != UNKNOWN)
        for row in np.flatnonzero(known & ~((table.weight >= 0) & (table.weight < _HEAVIEST))):
            a, b = (lexicon.synset_names[end[row]] for end in ends)
            raise UnusableError(
                f"The {type} relationship between {a} and {b} in Neo4j has the weight "
                f"{weights[row]!r}. Set a number, 0 or more, with `graphwsd cypher --write`."
            )
        tables.append(table[known])
    return Edges.joined(tables)


def _senses(lexicon: Lexicon, keys: tuple[Any, ...], synsets: Ints) -> Ints:
    """A pointer whose sense is gone from its synset still joins the synsets."""
    if not any(keys):
        return np.full(len(keys), NO_SENSE)
    senses = numbered(map(str, keys), lexicon.sense_keys.positions)
    found = senses != UNKNOWN
    found[found] = lexicon.sense_synset[senses[found]] == synsets[found]
    return np.where(found, senses, NO_SENSE)


def _weights(values: Iterable[Any]) -> Floats:
    """A missing weight is 1. `LOAD CSV` makes text of numbers, so those count too."""

    def number(value: Any) -> float:
        try:
            return 1.0 if value is None else min(float(value), 2 * _HEAVIEST)
        except (TypeError, ValueError):
            return -1.0

    return np.array(list(map(number, values)))
