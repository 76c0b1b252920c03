"""A hybrid model of format 1: a head that was trained on top of a stock encoder."""

from collections.abc import Mapping
from typing import Any, NamedTuple, Self

import numpy as np

from graphwsd.base.arrays import Array, Floats, Ints, product
from graphwsd.vectors.projection import Projection

INPUT_SCALE = 10  # brings the numbers of unit vectors near 1


class Head(NamedTuple):
    """A map from a term's vectors to the synsets' space: a linear path beside one hidden layer."""

    mean: Floats
    direct: Floats
    hidden: Floats
    output: Floats

    def __call__(self, encoded: Floats) -> Floats:
        inputs = (encoded.reshape(len(encoded), -1) - self.mean) * np.float32(INPUT_SCALE)
        hidden = np.maximum(product(inputs, self.hidden), 0)
        return product(inputs, self.direct) + product(hidden, self.output)


class Centroids(NamedTuple):
    """The mean direction of the head's output over each sense's tagged uses."""

    row: Ints  #: for each sense of WordNet 3.0, and last for any other; row 0 has no uses
    codes: Array  #: the directions, scaled to bytes
    uses: Ints


class HeadModel(NamedTuple):
    projection: Projection
    head: Head
    centroids: Centroids
    weights: Mapping[str, Mapping[str, float]]  #: by setting

    @classmethod
    def of(cls, meta: Mapping[str, Any], arrays: Mapping[str, Array]) -> Self:
        """Put together what has been read from the file."""
        return cls(
            Projection.among(arrays),
            Head(*(arrays[f"head.{name}"].astype(float) for name in Head._fields)),
            Centroids(*(arrays[f"centroids.{name}"] for name in Centroids._fields)),
            meta["weights"],
        )
