"""The encoder's vectors for a sentence's terms."""

from collections.abc import Sequence

import numpy as np

from graphwsd.base.arrays import Floats, unit
from graphwsd.text.document import Sentence, Term
from graphwsd.vectors.encoder import Encoder


def encode_terms(encoder: Encoder, sentence: Sentence, terms: Sequence[Term]) -> Floats:
    """For each term: its tokens' mean in each of the encoder's layers, and last the sentence's
    mean in the last layer. All are of length 1. There must be a term."""
    vectors = encoder.encode([token.text for token in sentence.tokens])
    found = np.empty((len(terms), vectors.shape[1] + 1, vectors.shape[2]), np.float32)
    for row, term in enumerate(terms):
        found[row, :-1] = vectors[term.token : sentence.stop_of(term)].sum(axis=0)
    found[:, -1] = vectors[:, -1].sum(axis=0)
    return unit(found)
