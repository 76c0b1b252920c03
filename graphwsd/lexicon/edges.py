"""A table of typed, directed, weighted edges between synsets."""

from collections.abc import Container, Sequence
from dataclasses import dataclass, replace
from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from graphwsd.base.arrays import Array, Bools, Floats, Ints

COLUMNS = {
    "source": np.int32,
    "target": np.int32,
    "relation": np.uint16,
    "origin": np.uint16,
    "source_sense": np.int32,
    "target_sense": np.int32,
    "weight": np.float32,
}
NO_SENSE = -1


@dataclass(frozen=True, eq=False)
class Edges:
    """Parallel columns. Synsets and senses are positions in a lexicon."""

    source: Ints
    target: Ints
    relation: Ints  #: a position in `relations`
    origin: Ints  #: a position in `origins`
    source_sense: Ints  #: `NO_SENSE` unless the edge is a lexical pointer
    target_sense: Ints
    weight: Floats
    relations: tuple[str, ...]
    origins: tuple[str, ...]

    @classmethod
    def of_one_kind(
        cls, source: ArrayLike, target: ArrayLike, weight: ArrayLike, relation: str, origin: str
    ) -> Self:
        values = (source, target, 0, 0, NO_SENSE, NO_SENSE, weight)
        columns: dict[str, Array] = {
            name: np.broadcast_to(np.asarray(value, dtype), np.shape(source))
            for (name, dtype), value in zip(COLUMNS.items(), values, strict=True)
        }
        return cls(**columns, relations=(relation,), origins=(origin,))

    @classmethod
    def joined(cls, tables: Sequence[Self]) -> Self:
        """One table of them all, in a standard order, so that equal edges give equal bytes."""
        relations = tuple(sorted({name for t in tables for name in _used(t.relation, t.relations)}))
        origins = tuple(sorted({name for t in tables for name in _used(t.origin, t.origins)}))
        parts = [
            table.columns()
            | {
                "relation": _renumbered(table.relation, table.relations, relations),
                "origin": _renumbered(table.origin, table.origins, origins),
            }
            for table in tables
        ]
        columns: dict[str, Array] = {
            name: np.concatenate([np.empty(0, dtype), *(part[name] for part in parts)], dtype=dtype)
            for name, dtype in COLUMNS.items()
        }
        # Few edges share both ends, so only those are sorted by all the columns.
        pair = columns["source"].astype(np.int64) << 32 | columns["target"]
        order = pair.argsort(kind="stable")
        same = np.concatenate([[False], np.diff(pair.take(order)) == 0, [False]])[: len(pair) + 1]
        tied = order[(at := np.flatnonzero(same[:-1] | same[1:]))]
        order[at] = tied[
            np.lexsort([each[tied] for each in [*columns.values()][:1:-1]] + [pair[tied]])
        ]
        return cls(**columns, relations=relations, origins=origins)[order]

    def columns(self) -> dict[str, Array]:
        return {name: getattr(self, name) for name in COLUMNS}

    def __len__(self) -> int:
        return len(self.source)

    def __getitem__(self, rows: Ints | Bools) -> Self:
        rows = np.flatnonzero(rows) if rows.dtype == bool else rows
        chosen: dict[str, Array] = {
            name: column.take(rows) for name, column in self.columns().items()
        }
        return replace(self, **chosen, relations=self.relations, origins=self.origins)

    def only(self, relations: Container[str]) -> Self:
        """The edges of the named relations."""
        wanted = np.array([name in relations for name in self.relations], bool)
        return self[wanted.take(self.relation)]

    def compacted(self) -> Self:
        """The same edges, without the names of relations that none of them has."""
        used = tuple(_used(self.relation, self.relations))
        relation = _renumbered(self.relation, self.relations, used)
        return replace(self, relation=relation, relations=used)


def _used(codes: Ints, names: Sequence[str]) -> list[str]:
    return [names[code] for code in np.flatnonzero(np.bincount(codes)).tolist()]


def _renumbered(codes: Ints, old: Sequence[str], new: Sequence[str]) -> Ints:
    return np.array([new.index(name) if name in new else 0 for name in old], np.uint16).take(codes)
