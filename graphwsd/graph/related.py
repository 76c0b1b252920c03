"""The weighted-edge query that lexical chains rest on: its result, and the mirror's side of it.

Given senses and a weight for each relation, it finds the related pairs among them. Besides the
stored relations there are three derived ones:

- `synonym`: the two senses share a synset;
- `sibling`: their synsets differ and share a hypernym;
- `ancestor`: one's synset is two or three hypernyms above the other's.

A pair weighs its relation's weight times the weights of the edges that join it. Of several
relations the heaviest stands, and of equally heavy ones the first by name. A lexical pointer,
such as `antonym`, joins only its own two senses. Senses of one word are never a pair.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, Self

import numpy as np

from graphwsd.base.arrays import Bools, Floats, Ints, owners, ranges, starts
from graphwsd.lexicon import Edges, Lexicon
from graphwsd.lexicon.edges import NO_SENSE
from graphwsd.lexicon.relations import STORED_INVERSE

SYNONYM, SIBLING, ANCESTOR = DERIVED = ("synonym", "sibling", "ancestor")
#: The relation that siblings and ancestors are found through. Instances are left out: two cities
#: have little in common, and `city.n.01` alone would make 200,000 pairs.
PARENT = "hypernym"
_INVERSE = {stored: name for name, stored in STORED_INVERSE.items()} | {ANCESTOR: "descendant"}


@dataclass(frozen=True, eq=False)
class Related:
    """Each pair from both of its ends, sorted. The ends are positions in `senses`."""

    senses: Ints  #: those that were asked about: distinct and ascending
    relations: tuple[str, ...]  #: the names in the table of weights, sorted
    here: Ints
    there: Ints
    relation: Ints  #: a position in `relations`
    forward: Bools  #: whether the relation holds from `here` to `there`, as from dog to canine
    weight: Floats
    total: Floats  #: for each sense, the weight of all its pairs

    @cached_property
    def start(self) -> Ints:
        """Where each sense's pairs start."""
        return starts(np.bincount(self.here, minlength=len(self.senses)))

    def name(self, pair: int) -> str:
        """What `there` is to `here`: a hypernym read backwards is a `hyponym`."""
        relation = self.relations[self.relation[pair]]
        return relation if self.forward[pair] else _INVERSE.get(relation, relation)


class _Pairs(NamedTuple):
    source: Ints
    target: Ints
    weight: Floats

    def only(self, rows: Ints | Bools) -> Self:
        return type(self)(self.source[rows], self.target[rows], self.weight[rows])

    def then(self, second: Self) -> Self:
        """Each pair continued by each pair of `second`, which is sorted by source."""
        row, match = _matches(self.target, second.source)
        weight = self.weight[row] * second.weight[match]
        return type(self)(self.source[row], second.target[match], weight)

    def reversed(self) -> Self:
        """Turned round, and sorted by the new source."""
        return type(self)(self.target, self.source, self.weight).only(np.argsort(self.target))


def related_senses(
    lexicon: Lexicon, tables: Sequence[Edges], senses: Ints, weights: Mapping[str, float]
) -> Related:
    """The query on arrays. `tables` hold the edges, each sorted by source."""
    names, query = tuple(sorted(weights)), _Query(lexicon, tables, senses)
    found = [
        (pairs.source, pairs.target, np.full(len(pairs.source), code), pairs.weight * weights[name])
        for code, name in enumerate(names)
        for pairs in query.pairs(name)
    ]
    empty = (np.empty(0, int),) * 3 + (np.empty(0),)
    source, target, relation, weight = map(np.concatenate, zip(empty, *found, strict=True))
    word = lexicon.sense_word[senses]
    kept = np.flatnonzero((word[source] != word[target]) & (weight > 0))
    here = np.concatenate([source[kept], target[kept]])
    there = np.concatenate([target[kept], source[kept]])
    relation, weight = np.tile(relation[kept], 2), np.tile(weight[kept], 2)
    pair = here * len(senses) + there
    order = np.lexsort((relation, -weight, pair))  # stable, so forward comes before backward
    best = order[np.flatnonzero(np.diff(pair[order], prepend=-1))]
    total = np.bincount(here[best], weight[best], len(senses)).astype(float)
    return Related(
        senses,
        names,
        here[best],
        there[best],
        relation[best],
        best < len(kept),
        weight[best],
        total,
    )


class _Query:
    def __init__(self, lexicon: Lexicon, tables: Sequence[Edges], senses: Ints) -> None:
        self.tables = tables
        self.senses = senses
        synset = lexicon.sense_synset[senses]
        self.synsets = np.unique(synset)
        #: From a sense's position to its synset, and back.
        self.means = _Pairs(np.arange(len(senses)), synset, np.ones(len(senses)))
        self.members = self.means.reversed()

    def pairs(self, relation: str) -> Iterator[_Pairs]:
        """Between positions in `senses`."""
        if relation == SYNONYM:
            yield self.means.then(self.members)
        elif relation == SIBLING:
            up = self._parents(self.synsets)
            siblings = up.then(up.reversed())
            yield self._between_senses(siblings.only(siblings.source != siblings.target))
        elif relation == ANCESTOR:
            up = self._parents(self.synsets)
            for _ in range(2):
                up = up.then(self._parents(np.unique(up.target)))
                yield self._between_senses(up)
        edges = self._leaving(self.synsets, relation)
        lexical = edges.source_sense != NO_SENSE
        yield self._between_senses(_synset_pairs(edges[~lexical]))
        asked = np.isin(edges.source_sense, self.senses)
        edges = edges[asked & np.isin(edges.target_sense, self.senses)]
        ends = np.searchsorted(self.senses, [edges.source_sense, edges.target_sense])
        yield _Pairs(ends[0], ends[1], edges.weight)

    def _leaving(self, synsets: Ints, relation: str) -> Edges:
        tables = (table for table in self.tables if relation in table.relations)
        return Edges.joined([t[_matches(synsets, t.source)[1]].only({relation}) for t in tables])

    def _parents(self, synsets: Ints) -> _Pairs:
        return _synset_pairs(self._leaving(synsets, PARENT))

    def _between_senses(self, synset_pairs: _Pairs) -> _Pairs:
        """`synset_pairs` are sorted by source."""
        return self.means.then(synset_pairs.then(self.members))


def _synset_pairs(edges: Edges) -> _Pairs:
    return _Pairs(edges.source, edges.target, edges.weight.astype(float))


def _matches(keys: Ints, column: Ints) -> tuple[Ints, Ints]:
    """Every `i` and `j` with `keys[i] == column[j]`, where `column` is sorted."""
    keys = keys.astype(column.dtype, copy=False)  # or numpy would convert the whole column
    start, rows = ranges(np.searchsorted(column, keys), np.searchsorted(column, keys, "right"))
    return owners(start), rows
