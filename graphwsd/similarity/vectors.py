"""WordNet's measures that use the synsets' vectors, and the choice among all of them."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from graphwsd.base.arrays import Floats, Ints, row_dots, starts, unit
from graphwsd.base.errors import UsageError, unknown
from graphwsd.graph.signatures import Signatures, SynsetLists
from graphwsd.graph.source import Mirror
from graphwsd.lexicon import Lexicon
from graphwsd.similarity import wordnet
from graphwsd.similarity.wordnet import WordNetSimilarity
from graphwsd.vectors.synsets import SynsetVectors

DEFAULT = "blend"
MEASURES = (DEFAULT, "vectors", *wordnet.MEASURES)

#: Chosen on WordSim-353.
WHOLE_WORDS = 0.5  #: the share of all of two words' senses, beside that of the closest two


def wordnet_similarity(
    lexicon: Lexicon, measure: str | None = None, counts: str | Path | None = None
) -> WordNetSimilarity:
    """Any of `MEASURES`. `counts` is an information-content file."""
    name = wordnet.full_name(measure or DEFAULT)
    if name not in MEASURES:
        raise unknown("measure of WordNet:", name, MEASURES)
    if counts and name not in wordnet.BY_CONTENT:
        raise UsageError(f"Only {', '.join(wordnet.BY_CONTENT)} use information content.")
    if name in wordnet.MEASURES:
        return WordNetSimilarity(lexicon, name, counts)
    return Blend(lexicon) if name == DEFAULT else VectorSimilarity(lexicon)


class VectorSimilarity(WordNetSimilarity):
    """The cosine of two synsets' vectors."""

    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon, self.measure = lexicon, "vectors"
        self._vectors = SynsetVectors.of(Mirror(lexicon))

    def products(self, pairs: Sequence[SynsetLists]) -> Floats:
        return self._vectors.cosines(pairs)


class Blend(VectorSimilarity):
    """Vectors and PageRank signatures together; signatures alone for a synset without a vector.

    People who rate two words think of their common senses, not only of the closest two. So words
    are also compared as wholes: as the sums of their senses' vectors, the commoner counting more.
    """

    def __init__(self, lexicon: Lexicon) -> None:
        super().__init__(lexicon)
        self.measure = DEFAULT
        self._signatures = Signatures.of(Mirror(lexicon))

    def products(self, pairs: Sequence[SynsetLists]) -> Floats:
        return self._vectors.blended(self._signatures, pairs)

    def _adjusted(self, closest: Floats, ours: Sequence[Ints], theirs: Sequence[Ints]) -> Floats:
        a, b = self._wholes(ours), self._wholes(theirs)
        known = a.any(axis=1) & b.any(axis=1)
        return np.where(known, closest + WHOLE_WORDS * (row_dots(a, b) - closest), closest)

    def _wholes(self, words: Sequence[Ints]) -> Floats:
        lexicon, senses = self.lexicon, np.concatenate(words)
        rank = senses - lexicon.sense_start[lexicon.sense_word[senses]] + 1
        weight = np.sqrt(lexicon.sense_count[senses] + 1 / rank, dtype=np.float32)
        vectors = self._vectors[lexicon.sense_synset[senses]] * weight[:, None]
        return unit(np.add.reduceat(vectors, starts([len(word) for word in words])[:-1]))
