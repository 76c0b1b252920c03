"""A vector for each word and each synset of a lexicon, in the dimensions of a space."""

from collections.abc import Iterator
from typing import NamedTuple, Self

import numpy as np

from graphwsd.base.arrays import Array, Floats, Ints, starts, unit
from graphwsd.base.storage import cached
from graphwsd.distributional.recipe import SVD_DIMENSIONS, Recipe
from graphwsd.distributional.space import Space
from graphwsd.graph.source import Mirror
from graphwsd.lexicon import Lexicon
from graphwsd.lexicon.relations import WORDNET
from graphwsd.text.stopwords import STOP_WORDS

#: A word that makes up this share of the corpus counts half (Arora, Liang and Ma 2017).
COMMON = 1e-3


class SenseVectors(NamedTuple):
    """A synset is the sum of its synonyms and of the words of its definition and examples, and
    then of its neighbours. A space of senses adds its own vectors for the synset."""

    synsets: Floats  #: of length 1, or 0
    words: Floats  #: shorter for commoner words; the first is all 0
    word_row: Ints  #: each of the lexicon's words in `words`

    @classmethod
    def of(cls, mirror: Mirror, space: Space | None = None) -> Self:
        """Without a space, one is made from the lexicon's own glosses."""
        if space is not None:
            space.check(mirror.lexicon)
        source = Recipe() if space is None else space.digest
        key = f"{mirror.lexicon.digest} {mirror.network_key(WORDNET)} {source}"
        return cls(**cached("sense-vectors", key, lambda: _build(mirror, space)))


def glosses(lexicon: Lexicon) -> Iterator[str]:
    """Each synset as a sentence: its synonyms, its definition and its examples."""
    columns = zip(lexicon.synset_lemmas, lexicon.definitions, lexicon.examples, strict=True)
    return (" ".join(parts).replace("_", " ").replace("\n", "; ") for parts in columns)


def _build(mirror: Mirror, space: Space | None) -> dict[str, Array]:
    from scipy.sparse import csr_array

    from graphwsd.distributional.building import build
    from graphwsd.distributional.corpus import CorpusText
    from graphwsd.distributional.svd import reduced
    from graphwsd.distributional.vocabulary import DOCUMENT
    from graphwsd.text.morphology import Morphology

    lexicon = mirror.lexicon
    if space is None:
        space = build(CorpusText(texts=glosses(lexicon)), Recipe())
    if space.vectors is None and space.width > SVD_DIMENSIONS:
        # With nearly as many dimensions as units, an SVD leaves each unit unlike all others.
        dense = reduced(space.matrix, min(SVD_DIMENSIONS, len(space) // 4 + 1))
    else:
        dense = space.dense(np.arange(len(space)))
    # Imported vectors come in order of frequency, so Zipf's law stands in for their counts.
    frequency = space.arrays.get("frequency", 1 / np.arange(10, len(space) + 10))
    frequency = (frequency / frequency.sum()).astype(np.float32)
    units = unit(dense)
    units = unit(units - frequency @ units)  # what all words share tells nothing

    def mixed(groups: list[list[int]]) -> Floats:
        """The mean of each group of units as the corpus has them, weighed by its rarity."""
        rows = np.array([row for group in groups for row in group], np.int64)
        shape = (len(groups), len(space))
        mix = csr_array((frequency[rows], rows, starts([len(group) for group in groups])), shape)
        vectors: Floats = unit(mix @ units) * (COMMON / (COMMON + mix.sum(axis=1)))[:, None]
        return vectors

    def rows_of(lemma: str, tagged: str = "") -> list[int]:
        return [] if lemma in STOP_WORDS else space.find(tagged or lemma) or space.find(lemma)

    corpus, morphology = CorpusText(texts=glosses(lexicon)), Morphology(lexicon)
    tokens = np.concatenate(list(corpus.numbers()))
    forms = [rows_of(form) or rows_of(morphology.lemma(form)) for form in corpus.vocabulary.units]
    start = np.append(0, np.flatnonzero(tokens == DOCUMENT) + 1)
    synsets = unit(csr_array((np.ones(len(tokens), np.float32), tokens, start)) @ mixed(forms))
    if space.meta["units"] == "senses":
        own: list[list[int]] = [[] for _ in range(len(lexicon))]
        for row in range(len(space)):
            for sense in space.senses(row, lexicon)[:1]:
                own[sense.synset.index].append(row)
        synsets = unit(synsets + unit(mixed(own)))
    network = mirror.network(WORDNET)
    adjacent = csr_array((network.weight, network.neighbours, network.start), (len(lexicon),) * 2)
    synsets = unit(synsets + unit(adjacent @ synsets))

    groups = [rows_of(word[:-2], word) for word in lexicon.words]
    known = np.array([bool(group) for group in groups])
    return {
        "synsets": synsets.astype(np.float16),
        "words": mixed([[], *filter(None, groups)]).astype(np.float16),
        "word_row": np.where(known, np.cumsum(known), 0).astype(np.int32),
    }
