"""The shipped gloss links: from each synset to a sense of each content word of its gloss."""

import numpy as np

from graphwsd.base.arrays import owners, starts
from graphwsd.base.storage import SHIPPED
from graphwsd.lexicon import Edges, Lexicon
from graphwsd.lexicon.princeton import UNMATCHED, Princeton
from graphwsd.lexicon.relations import GLOSS

FILE = SHIPPED / "gloss_links.npz"
ORIGIN = "gloss-links-1"
WEIGHT = 0.3


def with_gloss_links(lexicon: Lexicon) -> Lexicon:
    """The lexicon with the shipped links between those of its synsets that WordNet 3.0 has."""
    own = Princeton.match(lexicon).own_synset
    with np.load(FILE) as shipped:
        source, target = own[owners(starts(shipped["sizes"]))], own[shipped["targets"]]
    kept = (source != UNMATCHED) & (target != UNMATCHED)
    return lexicon.with_edges(Edges.of_one_kind(source[kept], target[kept], WEIGHT, GLOSS, ORIGIN))
