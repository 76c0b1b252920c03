"""What joining any encoder to `ppr` takes."""

import numpy as np

from graphwsd.base.arrays import Floats
from graphwsd.base.errors import GraphwsdError
from graphwsd.base.storage import digest
from graphwsd.graph.source import Mirror
from graphwsd.lexicon import Lexicon, Synset
from graphwsd.methods.ppr import Features
from graphwsd.vectors.encoder import Encoder
from graphwsd.vectors.projection import Projection
from graphwsd.vectors.synsets import SynsetVectors, encode_gloss


def require_english(lexicon: Lexicon) -> None:
    if (language := lexicon.meta["language"]) != "en":
        raise GraphwsdError(f"The encoder reads English, not {language!r}; use ppr.")


def vectors_with_glosses(mirror: Mirror, encoder: Encoder, projection: Projection) -> SynsetVectors:
    """Return the synsets' vectors. The encoder reads the glosses that WordNet 3.0 lacks."""

    def embed(synset: Synset) -> Floats:
        return projection(encode_gloss(encoder, synset))

    return SynsetVectors.of(mirror, embed, digest(projection.basis))


def with_encoder(found: Features, features: dict[str, Floats]) -> Features:
    """Add an encoder's features. It has nothing to say about a word that stands alone."""
    problem = found.context.problem
    in_company = np.array([len(sentence.tokens) > 1 for sentence in problem.block.sentences])
    heard = found.heard | in_company[problem.sentence]
    for name, values in features.items():
        found.values[name] = values * heard[found.context.owner]
    return found._replace(heard=heard)
