"""Making changes to a lexicon's columns.

The result is what `build_lexicon` would make of all the records, in a tenth of the time.
"""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from dataclasses import replace

import numpy as np

from graphwsd.base.arrays import Array, Ints, starts, take_rows
from graphwsd.lexicon import build, own
from graphwsd.lexicon.changes import Changes
from graphwsd.lexicon.edges import NO_SENSE, Edges
from graphwsd.lexicon.lexicon import Lexicon
from graphwsd.lexicon.references import POS
from graphwsd.lexicon.strings import Strings

GONE = -1


class _Column:
    """The rows of a column after some are replaced, deleted or inserted.

    `names` are those of the new rows, which `rows` numbers from the old column's length on.
    """

    def __init__(self, old: Strings, rows: Ints, names: Sequence[str]) -> None:
        self._old, self.rows = old, rows
        places = np.full(len(old) + len(names) + 1, GONE, np.int32)
        places[rows] = np.arange(len(rows))
        self._new: dict[str, int] = dict(zip(names, places[len(old) : -1].tolist(), strict=True))
        #: For each old row, and last for -1, its new number or `GONE`.
        self.moved = np.append(places[: len(old)], np.int32(GONE))
        for name, place in self._new.items():
            if (before := old.search(name)) is not None:
                self.moved[before] = place

    def number(self, name: str) -> int:
        if name in self._new:
            return self._new[name]
        before = self._old.search(name)
        return GONE if before is None else int(self.moved[before])


def _merged(size: int, dropped: Iterable[int | None], places: Sequence[int]) -> Ints:
    """Return old rows without the dropped ones, with new rows before the old ones at `places`."""
    kept = np.delete(np.arange(size), [row for row in dropped if row is not None])
    return np.insert(kept, kept.searchsorted(places), size + np.arange(len(places)))


def patched(changes: Changes) -> Lexicon:
    """Return the lexicon with its changes. Whatever refers to a deleted thing goes with it."""
    old = changes.lexicon
    arrays: dict[str, Array] = {}

    def order(row: int) -> tuple[int, str]:
        return POS.index(chr(old.synset_pos[row])), old.synset_ids[row]

    records = sorted(filter(None, changes.synsets.values()), key=build.synset_order)
    places = [bisect_left(range(len(old)), build.synset_order(each), key=order) for each in records]
    rows = _merged(len(old), map(old.synset_ids.search, changes.synsets), places)
    synsets = _Column(old.synset_ids, rows, [each.id for each in records])
    for name, more in build.synset_strings(records).items():
        arrays |= Strings(old.arrays, name).rearranged(name, rows, more)
    pos = np.append(old.synset_pos, [ord(each.pos) for each in records])[rows]

    names = sorted(word for word, senses in changes.words.items() if senses)
    rows = _merged(
        len(old.words), map(old.words.find, changes.words), [*map(old.words.place, names)]
    )
    arrays |= old.words.rearranged("words", rows, names)
    sizes = np.append(np.diff(old.sense_start), [len(changes.words[name]) for name in names])
    start, rows = take_rows(starts(sizes.astype(int)), rows)
    new = [sense for name in names for sense in changes.words[name]]
    senses = _Column(old.sense_keys, rows, [sense.key for sense in new])
    arrays |= old.sense_keys.rearranged("sense_keys", rows, [sense.key for sense in new])
    synset = np.append(synsets.moved[old.sense_synset], [synsets.number(s.synset) for s in new])
    count = np.append(old.sense_count, [sense.tag_count for sense in new])
    arrays |= build.number_columns(start, synset[rows].astype(int), count[rows], pos)

    if changes.forms:
        forms = {form: each for form, each in (old.exceptions | changes.forms).items() if each}
        arrays |= Strings.pack("exceptions", build.exception_rows(forms))
    usage = changes.own_usage()
    notes = {
        key: note
        for key, note in usage.notes.items()
        if key.startswith(own.NONE) or senses.number(key) != GONE
    }
    kept = {name: column for name, column in old.arrays.items() if name != own.COLUMN}
    arrays = kept | arrays | usage._replace(notes=notes).arrays()
    tables = _edges(changes, synsets, senses)
    return Lexicon.assemble(
        old.meta, arrays, [_usable(each, arrays["sense_synset"]) for each in tables]
    )


def _edges(changes: Changes, synsets: _Column, senses: _Column) -> list[Edges]:
    old = changes.lexicon
    kept = np.ones(len(old.edges), bool)
    for source, relation, target in changes.edges:
        a, b = old.synset_ids.search(source), old.synset_ids.search(target)
        if a is not None and relation in old.edges.relations:
            rows, code = old.edge_rows(a), old.edges.relations.index(relation)
            kept[rows[(old.edges.target[rows] == b) & (old.edges.relation[rows] == code)]] = False
    renumbered = replace(
        old.edges,
        source=np.where(kept, synsets.moved[old.edges.source], GONE),
        target=synsets.moved[old.edges.target],
        source_sense=senses.moved[old.edges.source_sense],
        target_sense=senses.moved[old.edges.target_sense],
    )
    records = [edge for each in changes.edges.values() for edge in each]
    return [renumbered, build.edge_table(records, synsets.number, senses.number)]


def _usable(edges: Edges, sense_synset: Ints) -> Edges:
    """Leave out the edges that lack an end. A pointer that lacks a sense joins the synsets."""
    if not (whole := (edges.source != GONE) & (edges.target != GONE)).all():
        edges = edges[whole]
    synset = np.append(sense_synset, GONE)
    lexical = (synset[edges.source_sense] == edges.source) & (
        synset[edges.target_sense] == edges.target
    )
    return replace(
        edges,
        source_sense=np.where(lexical, edges.source_sense, NO_SENSE),
        target_sense=np.where(lexical, edges.target_sense, NO_SENSE),
    )
