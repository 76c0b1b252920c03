"""How alike two synsets, or two words, are by the wordnet."""

from functools import partial
from pathlib import Path

import numpy as np

from graphwsd.arrays import Floats, Ints
from graphwsd.errors import unknown
from graphwsd.graph import taxonomy
from graphwsd.lexicon import Lexicon


class WordNetSimilarity:
    def __init__(self, lexicon: Lexicon, measure: str, counts: Path | None = None) -> None:
        if measure not in taxonomy.MEASURES:
            raise unknown("measure", measure, taxonomy.MEASURES)
        table = taxonomy.Taxonomy.of(lexicon, counts)
        self.pairwise = partial(table.similarity, taxonomy.MEASURES[measure])

    def matrix(self, a: Ints, b: Ints) -> Floats:
        """Each synset of `a` against each of `b`."""
        return self.pairwise(np.repeat(a, len(b)), np.tile(b, len(a))).reshape(len(a), len(b))
