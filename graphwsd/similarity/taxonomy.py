"""The hypernym hierarchy as a table of ancestors, and the classical similarities on it.

Each measure takes a `Taxonomy` and the `Meetings` of pairs of synsets, and gives a value for each
common ancestor. A pair's similarity is the highest of its values.
"""

import re
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np

from graphwsd.base.arrays import Array, Floats, Ints, distinct, owners, starts, take_rows
from graphwsd.base.errors import InputError
from graphwsd.base.files import read_lines
from graphwsd.base.storage import cached
from graphwsd.lexicon import Lexicon

UPWARD = frozenset({"hypernym", "instance_hypernym"})

#: Jiang and Conrath's distance is 0 between synonyms. This floor keeps its inverse finite.
LEAST_DISTANCE = 0.01


class Meetings(NamedTuple):
    """One entry for each common ancestor of each pair, in the order of the pairs."""

    pair: Ints
    a: Ints
    b: Ints
    ancestor: Ints
    length: Ints  #: the edges from `a` up to the ancestor and down to `b`


class Taxonomy(NamedTuple):
    """Each synset's ancestors, itself included, as sorted ragged rows.

    The node after the last synset is a virtual root. It stands above each part of speech that has
    several hierarchies, as verbs have. Adjectives and adverbs have none, and no ancestors.
    """

    start: Ints
    ancestors: Ints
    distance: Ints  #: the fewest edges up to the ancestor
    pos: Ints
    depth: Ints  #: the nodes on the longest path to a root; 1 for a root, also the virtual one
    height: Ints  #: the edges on the longest path of the synset's part of speech
    information: Floats  #: -log p of the synset or anything below it

    @classmethod
    def of(cls, lexicon: Lexicon, counts: Path | None = None) -> Self:
        """`counts` is an information-content file, in place of the lexicon's own counts."""
        taxonomy = cls(**cached("taxonomy", lexicon.digest, lambda: _build(lexicon)))
        return taxonomy._replace(information=_read(counts, lexicon)) if counts else taxonomy

    def meetings(self, a: Ints, b: Ints) -> Meetings:
        def entries(synsets: Ints) -> tuple[Ints, Ints, Ints]:
            start, at = take_rows(self.start, synsets)
            pair = comparable[owners(start)]
            return pair, at, pair * len(self.depth) + self.ancestors[at]

        comparable = np.flatnonzero(self.pos[a] == self.pos[b])
        pair, here, keys = entries(a[comparable])
        _, there, other_keys = entries(b[comparable])
        found = np.minimum(np.searchsorted(other_keys, keys), len(other_keys) - 1)
        met = np.flatnonzero(other_keys[found] == keys)
        pair, here, there = pair[met], here[met], there[found[met]]
        length = self.distance[here] + self.distance[there]
        return Meetings(pair, a[pair], b[pair], self.ancestors[here], length)

    def similarity(self, measure: "Measure", a: Ints, b: Ints) -> Floats:
        """One value for each pair `a[i]`, `b[i]`; NaN for a pair with no common ancestor."""
        met = self.meetings(a, b)
        first = np.flatnonzero(np.diff(met.pair, prepend=-1))
        values = np.full(len(a), np.nan)
        values[met.pair[first]] = np.maximum.reduceat(measure(self, met), first)
        return values


Measure = Callable[[Taxonomy, Meetings], Array]


def path(taxonomy: Taxonomy, met: Meetings) -> Array:
    """1 / (1 + the edges on the shortest path through a common ancestor)."""
    return 1 / (1 + met.length)


def wu_palmer(taxonomy: Taxonomy, met: Meetings) -> Array:
    """2d / (2d + path length), where d is the ancestor's depth (Wu and Palmer 1994)."""
    twice: Array = 2 * taxonomy.depth[met.ancestor]
    return twice / (twice + met.length)


def leacock_chodorow(taxonomy: Taxonomy, met: Meetings) -> Array:
    """-log((1 + path length) / twice the hierarchy's height) (Leacock and Chodorow 1998)."""
    values: Array = np.log(2 * taxonomy.height[met.a] / (1 + met.length))
    return values


def resnik(taxonomy: Taxonomy, met: Meetings) -> Array:
    """The information content of the ancestor (Resnik 1995)."""
    return taxonomy.information[met.ancestor]


def lin(taxonomy: Taxonomy, met: Meetings) -> Array:
    """2 IC(ancestor) / (IC(a) + IC(b)) (Lin 1998). A root is still the same as itself."""
    both = taxonomy.information[met.a] + taxonomy.information[met.b]
    return np.where(met.a == met.b, 1, 2 * resnik(taxonomy, met) / np.maximum(both, 1e-12))


def jiang_conrath(taxonomy: Taxonomy, met: Meetings) -> Array:
    """1 / (IC(a) + IC(b) - 2 IC(ancestor)), at most 100 (Jiang and Conrath 1997)."""
    both = taxonomy.information[met.a] + taxonomy.information[met.b]
    values: Array = 1 / np.maximum(both - 2 * resnik(taxonomy, met), LEAST_DISTANCE)
    return values


MEASURES: dict[str, Measure] = {
    "path": path,
    "wu-palmer": wu_palmer,
    "leacock-chodorow": leacock_chodorow,
    "resnik": resnik,
    "lin": lin,
    "jiang-conrath": jiang_conrath,
}


def _build(lexicon: Lexicon) -> dict[str, Array]:
    size, pos = len(lexicon), lexicon.synset_pos
    edges = lexicon.edges.only(UPWARD)
    below, above, distance = _closure(edges.source, edges.target, size)
    depth = _depths(edges.source, edges.target, below * size + above, size)

    height = np.ones(size, np.int16)
    topmost = np.flatnonzero(depth[above] == 1)
    to_root = np.full(size, size)
    np.minimum.at(to_root, below[topmost], distance[topmost] + 1)
    joined = np.zeros(size, bool)
    for code in np.unique(pos[edges.source]):
        members = pos == code
        joined[members] = several = np.count_nonzero(depth[members] == 1) > 1
        height[members] = max(depth[members].max() - 1 + several, 1)

    # Each synset counts once more than it was tagged, and once for each ancestor, however
    # many paths lead there.
    own = 1 + np.bincount(lexicon.sense_synset, lexicon.sense_count, size)
    information = np.log(np.bincount(pos, own)[pos] / np.bincount(above, own[below], size))

    below = np.append(below, np.flatnonzero(joined))
    above = np.append(above, np.full(joined.sum(), size))
    order = np.lexsort((above, below))
    return {
        "start": starts(np.bincount(below)),
        "ancestors": above[order].astype(np.int32),
        "distance": np.append(distance, to_root[joined])[order].astype(np.int32),
        "pos": pos,
        "depth": np.append(depth, 1),
        "height": height,
        "information": np.append(information, 0),
    }


def _closure(child: Ints, parent: Ints, size: int) -> tuple[Ints, Ints, Ints]:
    """Every synset, ancestor and distance, by a breadth-first search from all synsets at once."""
    start = starts(np.bincount(child, minlength=size))
    frontier: Ints = np.arange(size) * (size + 1)
    seen = frontier
    levels = []
    while len(frontier):
        levels.append(frontier)
        rows, at = take_rows(start, frontier % size)
        reached = distinct(frontier[owners(rows)] // size * size + parent[at])
        frontier = reached[~np.isin(reached, seen, assume_unique=True)]
        seen = np.concatenate([seen, frontier])
    return seen // size, seen % size, owners(starts([len(level) for level in levels]))


def _depths(child: Ints, parent: Ints, closure: Ints, size: int) -> Ints:
    # Some wordnets have cycles, round which a longest path would never end.
    acyclic = ~np.isin(parent.astype(np.int64) * size + child, closure)
    child, parent = child[acyclic], parent[acyclic]
    depth = np.ones(size, np.int64)
    while (depth[child] <= depth[parent]).any():
        np.maximum.at(depth, child, depth[parent] + 1)
    return depth


def _read(path: Path, lexicon: Lexicon) -> Floats:
    """Information content from a file of WordNet::Similarity, such as NLTK's `ic-brown.dat`."""
    counts, totals = np.zeros(len(lexicon)), np.zeros(256)
    for number, line in read_lines(path):
        if line.startswith("wnver") or not line.strip():
            continue
        row = re.fullmatch(r"(\d+)([nv])\s+(\d++\.?\d*(?:e[-+]?\d+)?)(\s+ROOT)?", line.strip())
        if row is None:
            raise InputError(path, number, "expected an offset and a count, as in `1930n 859`.")
        synset = lexicon.synset_ids.positions.get(f"{row[1]:0>8}-{row[2]}")
        if synset is None:
            raise InputError(
                path, number, f"{lexicon.meta['title']} has no synset {row[1]}{row[2]}."
            )
        counts[synset] = float(row[3])
        totals[ord(row[2])] += counts[synset] if row[4] else 0
    if not totals.any():
        raise InputError(path, None, "no line is marked ROOT, so the counts have no total.")
    # What the corpus lacks counts as its rarest concept, not as infinitely informative.
    rarest = counts[counts > 0].min()
    total = np.maximum(totals[lexicon.synset_pos], rarest)
    return np.append(np.log(total / np.maximum(counts, rarest)), 0)
