"""Measures that relate any two synsets, whatever their parts of speech."""

from collections.abc import Sequence

import numpy as np

from graphwsd.arrays import Floats, Ints
from graphwsd.graph.signatures import Signatures
from graphwsd.graph.source import Mirror
from graphwsd.lexicon import Lexicon


class Relatedness:
    def __init__(self, lexicon: Lexicon, measure: str) -> None:
        self._signatures = Signatures.of(Mirror(lexicon))

    def products(self, pairs: Sequence[tuple[Ints, Ints]]) -> Floats:
        s = self._signatures
        n = lambda x: np.linalg.norm(s.values[x], axis=1)
        return np.concatenate(
            [
                np.empty(0),
                *(
                    (s.relatedness(a, b) / np.outer(n(a), n(b))).ravel()
                    for a, b in pairs
                    if len(a) and len(b)
                ),
            ]
        )
