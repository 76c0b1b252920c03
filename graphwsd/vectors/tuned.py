"""A hybrid model: a fine-tuned encoder, the vectors that it has learnt for senses, and weights."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple, Self

import numpy as np

from graphwsd.base.arrays import Array, Ints
from graphwsd.base.storage import SHIPPED, ArrayFormat
from graphwsd.vectors.encoder import Encoder
from graphwsd.vectors.projection import Projection

FILE = SHIPPED / "hybrid.arrays"
#: Version 1 has a head on a stock encoder; `head.py` reads it.
FORMAT = ArrayFormat(
    "hybrid model", 2, "Build it again with `python -m scripts.build_hybrid`.", oldest=1
)
OUTPUT = "reading"


class TunedModel(NamedTuple):
    """For each word the encoder gives a query, and after it a score for each of `ROLES`.

    The query's first part meets a synset's shipped vector, and the rest a sense's learnt one.
    """

    network: Array  #: the bytes of an ONNX file
    tokenizer: Array  #: the bytes of its `tokenizer.json`
    row: Ints  #: for each sense of WordNet 3.0, and last for any other, its row of `codes`
    codes: Array  #: the learnt vectors as bytes, with a mean of 0 for each word; row 0 is empty
    scales: Array  #: for each row, what its bytes are to be multiplied by
    projection: Projection  #: from the encoder's reading of a gloss to a synset's vector
    weights: Mapping[str, Mapping[str, float]]  #: by setting

    @classmethod
    def of(cls, meta: Mapping[str, Any], arrays: Mapping[str, Array]) -> Self:
        """Put together what `FORMAT.read` returns."""
        own = {name: arrays[name] for name in cls._fields[:-2]}
        return cls(**own, projection=Projection.among(arrays), weights=meta["weights"])

    def save(self, path: Path) -> None:
        arrays = {name: getattr(self, name) for name in self._fields[:-2]}
        arrays |= {f"projection.{name}": each for name, each in self.projection._asdict().items()}
        FORMAT.write(path, {"weights": self.weights}, arrays)

    def encoder(self) -> Encoder:
        return Encoder(self.network.tobytes(), self.tokenizer.tobytes().decode(), [OUTPUT])

    def learnt(self, senses: Ints) -> Array:
        """The vectors of some senses of WordNet 3.0."""
        rows = self.row[senses]
        vectors: Array = self.codes[rows] * self.scales[rows, None].astype(np.float32)
        return vectors
