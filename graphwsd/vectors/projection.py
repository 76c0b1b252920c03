"""From an encoder's space to the space of the synset vectors."""

from collections.abc import Mapping
from typing import NamedTuple, Self

import numpy as np

from graphwsd.base.arrays import Array, Floats, product, unit
from graphwsd.vectors import synsets
from graphwsd.vectors.encoder import Encoder

_PROBE = ("A", "heron", "stood", "on", "the", "bank", ".")
_SAME = 0.9  # quantisation and the processor change a vector far less than this


def probe(encoder: Encoder) -> Floats:
    """A vector by which an encoder is known again."""
    return unit(encoder.encode(_PROBE)[:, -1].ravel())


class Projection(NamedTuple):
    mean: Floats
    basis: Floats
    probe: Floats

    @classmethod
    def shipped(cls) -> Self:
        """The principal components that the shipped vectors were made with."""
        with np.load(synsets.FILE) as file:
            return cls(*(file[name] for name in cls._fields))

    @classmethod
    def among(cls, arrays: Mapping[str, Array]) -> Self:
        """The one in the arrays of a hybrid model's file."""
        return cls(*(arrays[f"projection.{name}"] for name in cls._fields))

    def __call__(self, vectors: Floats) -> Floats:
        return unit(product(unit(vectors) - self.mean, self.basis))

    def fits(self, encoder: Encoder) -> bool:
        found = probe(encoder)
        return found.shape == self.probe.shape and bool(found @ self.probe > _SAME)
