"""The `usage` edges: from a sense to the senses of the words in its note."""

import numpy as np

from graphwsd.base.arrays import Array, owners, row_argmax, row_dots, take_rows, unit
from graphwsd.base.storage import cached
from graphwsd.lexicon import Edges, Lexicon
from graphwsd.lexicon.relations import USAGE
from graphwsd.usage.notes import SMOOTHING, UsageNotes
from graphwsd.usage.profiles import Collocates, Profiles

ORIGIN = "usage-notes"

_FIT = 6  # the weight of a cosine against a log frequency
_LEAST_SALIENCE = 0.2  # a word that is in more notes would join unrelated senses
_CHUNK = 1 << 16


def usage_edges(lexicon: Lexicon) -> Edges:
    """Each collocate stands for one sense: a common one whose company is like the note's."""
    notes = UsageNotes.of(lexicon)

    def build() -> dict[str, Array]:
        found, profiles = Collocates.of(notes), Profiles.of(notes, prior=True)
        kept = profiles.salience[found.word] >= _LEAST_SALIENCE
        source = lexicon.sense_synset[found.sense[kept]].astype(np.int64)
        start, senses = take_rows(lexicon.sense_start, found.word[kept])
        owner, target = owners(start), lexicon.sense_synset[senses]
        score = np.log(notes.frequency[senses] + SMOOTHING)
        company = unit(profiles.company)
        for at in range(0, len(senses), _CHUNK):
            part = slice(at, at + _CHUNK)
            score[part] += _FIT * row_dots(company[source[owner[part]]], company[target[part]])
        target = target[row_argmax(start, score)]
        return {"pairs": np.unique((source << 32 | target)[source != target])}

    pairs = cached("usage-edges", notes.key, build, "usage/profiles.py")["pairs"]
    return Edges.of_one_kind(pairs >> 32, pairs & 0xFFFFFFFF, 1.0, USAGE, ORIGIN)


def without_usage_edges(edges: Edges) -> Edges:
    """Leave out the notes' edges. A user's own edges of the same relation stay."""
    if ORIGIN not in edges.origins:
        return edges
    return edges[edges.origin != edges.origins.index(ORIGIN)]
