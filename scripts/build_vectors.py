"""Build `princeton.npz` and `synset_vectors.npz` from WordNet 3.0 and the default encoder.

python -m scripts.build_vectors     # 3 minutes
"""

import numpy as np

from graphwsd import Synset
from graphwsd.base.arrays import unit
from graphwsd.base.progress import track
from graphwsd.base.storage import cached
from graphwsd.graph.source import Mirror
from graphwsd.lexicon import princeton
from graphwsd.loaders.locate import find_wordnet
from graphwsd.loaders.wordnet import read_wordnet
from graphwsd.vectors import synsets
from graphwsd.vectors.encoder import DEFAULT_ENCODER, stock_encoder
from graphwsd.vectors.projection import probe

DIMENSIONS = 128
STEP = 0.02  # about four bits a number once compressed, which costs no accuracy


def main() -> None:
    lexicon, encoder = read_wordnet(find_wordnet()), stock_encoder()
    np.savez_compressed(
        princeton.FILE,
        ids=np.array(list(lexicon.synset_ids), bytes),
        keys=princeton.key_hashes(lexicon),
        synsets=lexicon.sense_synset,
    )

    def encode() -> dict[str, np.ndarray]:
        numbers = track(range(len(lexicon)), "Encoding glosses", len(lexicon))
        return {
            "all": np.array([synsets.encode_gloss(encoder, Synset(lexicon, n)) for n in numbers])
        }

    vectors = cached("encoded-glosses", f"{lexicon.digest} {DEFAULT_ENCODER}", encode)["all"]
    means = synsets.neighbour_means(Mirror(lexicon).network())
    vectors = vectors + means @ vectors
    vectors = unit(vectors + 0.5 * (means @ vectors))

    # The components are those of the synsets that ever need telling apart.
    ambiguous = np.unique(
        lexicon.sense_synset[np.diff(lexicon.sense_start)[lexicon.sense_word] > 1]
    )
    mean = vectors[ambiguous].mean(axis=0)
    basis = np.linalg.eigh(np.cov(vectors[ambiguous].T))[1][:, ::-1][:, :DIMENSIONS]
    np.savez_compressed(
        synsets.FILE,
        codes=np.round(unit((vectors - mean) @ basis) / STEP).astype(np.int8),
        mean=mean,
        basis=basis.astype(np.float32),
        probe=probe(encoder),
    )


if __name__ == "__main__":
    main()
