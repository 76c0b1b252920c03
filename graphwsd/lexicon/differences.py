"""Comparing lexicons, by ids and keys, since their numbers may differ."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import TypeVar
from zlib import crc32

import numpy as np

from graphwsd.base.arrays import Ints
from graphwsd.base.process import many_records
from graphwsd.lexicon.build import SenseRecord
from graphwsd.lexicon.changes import Changes, Triple
from graphwsd.lexicon.edges import Edges
from graphwsd.lexicon.lexicon import Lexicon
from graphwsd.lexicon.patching import patched
from graphwsd.lexicon.records import sense_records, synset_records

K = TypeVar("K")
V = TypeVar("V")
E = TypeVar("E")


@many_records()
def changes_between(old: Lexicon, new: Lexicon) -> Changes:
    """Return the changes that make `old` equal to `new`."""
    changes = Changes(old)
    if old == new:
        return changes
    before, after = ({each.id: each for each in synset_records(lexicon)} for lexicon in (old, new))
    changes.synsets = _differing(before, after, None)
    changes.words = _differing(_words(old), _words(new), [])
    changes.forms = _differing(old.exceptions, new.exceptions, [])
    changes.notes = _differing(old.own_usage.notes, new.own_usage.notes, None)
    spellings = (dict.fromkeys(lexicon.own_usage.no_sense, True) for lexicon in (old, new))
    changes.no_sense = _differing(next(spellings), next(spellings), False)
    wanted = Changes(new)
    changes.edges = {link: wanted.links(link) for link in sorted({*_links(patched(changes), new)})}
    return changes


def _differing(before: Mapping[K, V], after: Mapping[K, V], empty: E) -> dict[K, V | E]:
    return {k: after.get(k, empty) for k in {**before, **after} if before.get(k) != after.get(k)}


def _words(lexicon: Lexicon) -> dict[str, list[SenseRecord]]:
    words, names = defaultdict[str, list[SenseRecord]](list), list(lexicon.words)
    for word, sense in zip(lexicon.sense_word.tolist(), sense_records(lexicon), strict=True):
        words[names[word]].append(sense)
    return dict(words)


def _links(this: Lexicon, that: Lexicon) -> Iterator[Triple]:
    """Yield where the edges of two lexicons differ. Their synsets and senses are the same."""
    _, kind = np.unique(np.append(_hashes(this.edges), _hashes(that.edges)), return_inverse=True)
    is_this = np.arange(len(kind)) < len(this.edges)
    differs = (np.bincount(kind, np.where(is_this, 1, -1)) != 0)[kind]
    for edges in (this.edges[differs[is_this]], that.edges[differs[~is_this]]):
        for source, relation, target in zip(
            edges.source, edges.relation, edges.target, strict=True
        ):
            yield this.synset_ids[source], edges.relations[relation], this.synset_ids[target]


def _hashes(edges: Edges) -> Ints:
    def coded(names: tuple[str, ...]) -> Ints:
        return np.array([crc32(name.encode(errors="replace")) for name in names], np.int64)

    columns = edges.columns() | {"weight": edges.weight.view(np.int32)}
    columns["relation"] = coded(edges.relations)[edges.relation]
    columns["origin"] = coded(edges.origins)[edges.origin]
    hashes: Ints = np.zeros(len(edges), np.int64)
    for column in columns.values():
        hashes = (hashes ^ hashes >> 29) * 0x1E3779B97F4A7C15 + column
    return hashes


def has_all_edits(new: Lexicon, old: Lexicon, origin: Lexicon | None) -> bool:
    """Tell whether `new` has all that `old` added to `origin`, and lacks all that it deleted."""
    if old in (new, origin):
        return True
    if origin is None:
        return False
    edits, now, then = changes_between(origin, old), Changes(new), Changes(origin)
    for word, senses in edits.words.items():  # a word may have gained more senses since
        known = {sense.key for sense in (*senses, *then.senses(word))}
        if senses != [sense for sense in now.senses(word) if sense.key in known]:
            return False
    edits.lexicon, edits.words = new, {}
    return not edits.effective()
