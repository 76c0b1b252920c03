"""What an edited lexicon has in common with the index that it was made from.

Computing a wordnet's signatures, vectors and profiles takes ten seconds. An edited one takes its
base's instead, and a new synset gets a blend of those of the synsets that it is attached to.
"""

from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from graphwsd.base.arrays import Array, Floats, Ints, distinct, take_rows
from graphwsd.base.storage import UnreadableFileError, cached
from graphwsd.lexicon.edges import Edges
from graphwsd.lexicon.lexicon import Lexicon
from graphwsd.lexicon.names import index_path
from graphwsd.lexicon.own import NONE
from graphwsd.lexicon.relations import WORDNET, is_added
from graphwsd.lexicon.strings import Strings

NEW = -1
MOST_NEW = 2000  #: synsets; a lexicon with more is computed as a wordnet of its own
_DEPTH = 6  # of new synsets under one another


def base_meta(base: Lexicon) -> dict[str, Any]:
    """Return what the `meta` of a lexicon that was made from this one should say of it."""
    if "base" in base.meta or not base.path:
        return {"base": base.meta.get("base")}
    return {"base": [base.path.stem, base.digest]}


class Lineage(NamedTuple):
    base: Lexicon
    word: Ints  #: for each word, its number in the base, or `NEW`
    sense: Ints
    synset: Ints
    changed: Ints  #: the words that are new, or whose senses, order, counts or notes have changed
    same_network: Array  #: whether all of the base's synsets are linked as they were
    heir: Ints  #: from here on, one entry for each synset of the base that a new one draws on
    giver: Ints
    share: Floats

    @staticmethod
    def of(lexicon: Lexicon) -> "Lineage | None":
        """Return `None` unless the lexicon has a base, and that is on this computer."""
        named = lexicon.meta.get("base")
        return _lineage(lexicon, index_path(named[0]), named[1]) if named else None

    def blended(self, rows: Array) -> Array:
        """Return a table of vectors as bytes for all synsets, given that of the base's."""
        found: Array = rows[self.synset]
        new = np.flatnonzero(self.synset == NEW)
        sums = np.zeros((len(new), rows.shape[1]))
        np.add.at(sums, new.searchsorted(self.heir), rows[self.giver] * self.share[:, None])
        lengths = np.linalg.norm(sums, axis=1, keepdims=True)
        found[new] = np.round(sums * (np.iinfo(rows.dtype).max / np.maximum(lengths, 1e-9)))
        return found


@lru_cache(4)
def _lineage(lexicon: Lexicon, path: Any, digest: str) -> Lineage | None:
    with suppress(FileNotFoundError, UnreadableFileError):
        if (base := Lexicon.open(path)).digest == digest != lexicon.digest:
            found = cached("lineage", f"{lexicon.digest} {digest}", lambda: _match(lexicon, base))
            if np.count_nonzero(found["synset"] == NEW) <= MOST_NEW:
                return Lineage(base, **found)
    return None


def _numbers(these: Strings, those: Strings) -> Ints:
    """Return where each of these strings is among those. Most are in long runs of both."""
    found, at = np.full(len(these), NEW, np.int32), 0
    while at < len(these):
        there = those.search(these[at])
        run = 0 if there is None else these.common_run(at, those, there)
        found[at : at + run] = np.arange(run) + (there or 0)
        at += max(run, 1)
    return found


def _match(lexicon: Lexicon, base: Lexicon) -> dict[str, Array]:
    word, sense = _numbers(lexicon.words, base.words), _numbers(lexicon.sense_keys, base.sense_keys)
    synset, of_sense = _numbers(lexicon.synset_ids, base.synset_ids), lexicon.sense_word
    sense[base.sense_synset[sense] != synset[lexicon.sense_synset]] = NEW
    sense[base.sense_word[sense] != word[of_sense]] = NEW
    rank = np.arange(len(sense)) - lexicon.sense_start[of_sense]
    moved = (sense == NEW) | (sense - base.sense_start[word[of_sense]] != rank)
    moved |= base.sense_count[sense] != lexicon.sense_count
    resized = np.diff(base.sense_start)[word] != np.diff(lexicon.sense_start)
    noted = [
        lexicon.words.find(key.removeprefix(NONE)) if own is None else of_sense[own]
        for key in lexicon.own_usage.notes
        for own in [lexicon.sense_keys.search(key)]
    ]
    noted_words = np.array([each for each in noted if each is not None], np.int64)
    ours, theirs = (
        each.edges.only({name for name in each.edges.relations if not is_added(name)})
        for each in (lexicon, base)
    )
    is_old = (synset[ours.source] != NEW) & (synset[ours.target] != NEW)
    same = np.count_nonzero(synset != NEW) == len(base) and _same(ours[is_old], synset, theirs)
    return {
        "word": word,
        "sense": sense,
        "synset": synset,
        "changed": distinct(of_sense[moved], np.flatnonzero(resized), noted_words),
        "same_network": np.array(same),
        **_inheritance(ours[~is_old].only(WORDNET), synset),
    }


def _same(ours: Edges, synset: Ints, theirs: Edges) -> bool:
    codes = np.array([(*theirs.relations, name).index(name) for name in ours.relations], int)
    columns = (synset[ours.source], synset[ours.target], codes[ours.relation], ours.weight)
    others = (theirs.source, theirs.target, theirs.relation, theirs.weight)
    return all(map(np.array_equal, columns, others))


def _inheritance(edges: Edges, synset: Ints) -> dict[str, Array]:
    """Each new synset draws on the nearest synsets of the base, by the weights of their edges."""
    edges = edges[edges.weight > 0]
    ends = [edges.source.tolist(), edges.target.tolist(), edges.weight.tolist()]
    pairs = [(a, b, w) for x, y, w in zip(*ends, strict=True) for a, b in ((x, y), (y, x))]
    shares = {b: {int(synset[b]): 1.0} for _, b, _ in pairs if synset[b] != NEW}
    rows: list[tuple[int, int, float]] = []
    for _ in range(_DEPTH):
        reached: dict[int, dict[int, float]] = {}
        for heir, other, weight in pairs:
            for giver, share in shares.get(other, {}).items() if heir not in shares else ():
                own = reached.setdefault(heir, {})
                own[giver] = own.get(giver, 0) + weight * share
        for heir, own in reached.items():
            total = sum(own.values())
            shares[heir] = {giver: weight / total for giver, weight in own.items()}
            rows += [(heir, *each) for each in shares[heir].items()]
    table = np.array(sorted(rows), float).reshape(-1, 3)
    return {"heir": table[:, 0].astype(int), "giver": table[:, 1].astype(int), "share": table[:, 2]}


def by_word(
    lexicon: Lexicon,
    whole: Callable[[Lexicon], Mapping[str, Array]],
    some: Callable[[Ints], Mapping[str, Array]],
) -> Mapping[str, Array]:
    """Return tables that have a row for each word or, if their name begins so, for each `sense`.

    `whole` gives those of a lexicon without a base, and `some` the rows of some of its words.
    """
    if not (lineage := Lineage.of(lexicon)):
        return whole(lexicon)
    senses = take_rows(lexicon.sense_start, lineage.changed)[1]
    fresh, tables = some(lineage.changed) if len(senses) else {}, {}
    for name, table in whole(lineage.base).items():
        old, own = (
            (lineage.sense, senses) if name.startswith("sense") else (lineage.word, lineage.changed)
        )
        tables[name] = table[old]
        tables[name][own] = fresh.get(name, 0)
    return tables
