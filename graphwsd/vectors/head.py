"""What `hybrid` learns from tagged text, and its file."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np

from graphwsd.base.arrays import Array, Floats, Ints, product
from graphwsd.base.storage import SHIPPED, ArrayFormat
from graphwsd.vectors.projection import Projection

FILE = SHIPPED / "hybrid.arrays"
FORMAT = ArrayFormat("hybrid model", 1, "Build it again with `python -m scripts.build_hybrid`.")
INPUT_SCALE = 10  # brings the numbers of unit vectors near 1


class Head(NamedTuple):
    """A map from a term's vectors to the synsets' space: a linear path beside one hidden layer."""

    mean: Floats
    direct: Floats
    hidden: Floats
    output: Floats

    def inputs(self, encoded: Floats) -> Floats:
        inputs: Floats = (encoded.reshape(len(encoded), -1) - self.mean) * np.float32(INPUT_SCALE)
        return inputs

    def __call__(self, encoded: Floats) -> Floats:
        inputs = self.inputs(encoded)
        hidden = np.maximum(product(inputs, self.hidden), 0)
        return product(inputs, self.direct) + product(hidden, self.output)


class Centroids(NamedTuple):
    """The mean direction of the head's output over each sense's tagged uses."""

    row: Ints  #: for each sense of WordNet 3.0, and last for any other; row 0 has no uses
    codes: Array  #: the directions, scaled to bytes
    uses: Ints


class HybridModel(NamedTuple):
    projection: Projection
    head: Head
    centroids: Centroids
    weights: Mapping[str, Mapping[str, float]]  #: by setting

    @classmethod
    def open(cls, path: Path = FILE) -> Self:
        meta, arrays = FORMAT.read(path)
        return cls(
            Projection(*(arrays[f"projection.{name}"] for name in Projection._fields)),
            Head(*(arrays[f"head.{name}"].astype(float) for name in Head._fields)),
            Centroids(*(arrays[f"centroids.{name}"] for name in Centroids._fields)),
            meta["weights"],
        )

    def save(self, path: Path) -> None:
        head = Head(*(array.astype(np.float16) for array in self.head))
        parts = {"projection": self.projection, "head": head, "centroids": self.centroids}
        arrays = {
            f"{part}.{name}": array
            for part, fields in parts.items()
            for name, array in zip(fields._fields, fields, strict=True)  # type: ignore[attr-defined]
        }
        FORMAT.write(path, {"weights": self.weights}, arrays)
