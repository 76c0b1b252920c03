"""`ppr` joined with a stock encoder, which is used as it was published."""

import json
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from graphwsd.base.arrays import Floats, Ints, row_dots, unit
from graphwsd.base.errors import GraphwsdError
from graphwsd.lexicon.princeton import Princeton
from graphwsd.methods.base import option
from graphwsd.methods.hybrid.joining import require_english, vectors_with_glosses, with_encoder
from graphwsd.methods.ppr import WEIGHTS, Features, Ppr, Weights
from graphwsd.methods.problem import Problem
from graphwsd.vectors.encoder import DEFAULT_ENCODER, stock_encoder
from graphwsd.vectors.head import HeadModel
from graphwsd.vectors.projection import Projection
from graphwsd.vectors.synsets import SynsetVectors
from graphwsd.vectors.words import encode_terms


class Encoded(NamedTuple):
    """What the encoder makes of a problem's undecided terms."""

    encoded: Floats  #: as `encode_terms` gives them
    place: Ints  #: for each live candidate, its term's row of `encoded`
    senses: Ints  #: of the live candidates
    vectors: Floats  #: of their synsets


@dataclass(kw_only=True)
class KnowledgeHybrid(Ppr):
    """ppr with a small sentence encoder in place of the usage notes, untrained."""

    encoder: str = option(DEFAULT_ENCODER, "A model's name on Hugging Face, or its folder.")

    fitted_on = "18 weights on semeval2007; WordNet's counts"
    reads_notes = takes_bundles = False

    def __post_init__(self) -> None:
        require_english(self.mirror.lexicon)
        self.reader = stock_encoder(self.encoder)
        if not self.projection.fits(self.reader):
            raise GraphwsdError(
                f"{self.encoder} is not the encoder that this model was made with. "
                "Name that one with -O encoder, or see docs/methods.md."
            )
        super().__post_init__()

    @cached_property
    def projection(self) -> Projection:
        return Projection.shipped()

    @cached_property
    def vectors(self) -> SynsetVectors:
        return vectors_with_glosses(self.mirror, self.reader, self.projection)

    def weights_of(self, setting: str) -> Weights:
        weights: Weights = json.loads(WEIGHTS.read_bytes())["hybrid-kb"][setting]
        return weights

    def features(self, problem: Problem) -> Features:
        found = super().features(problem)
        context, sentences = found.context, problem.block.sentences
        terms = np.flatnonzero(problem.undecided)
        places, first = np.unique(problem.sentence[terms], return_index=True)
        encoded = [
            encode_terms(self.reader, sentences[place], [problem.terms[term] for term in own])
            for place, own in zip(places, np.split(terms, first[1:]), strict=True)
        ]
        reading = Encoded(
            np.concatenate(encoded),
            np.searchsorted(terms, context.owner),
            problem.sense[context.live],
            self.vectors[problem.synset[context.live]],
        )
        return with_encoder(found, self.encoder_features(reading))

    def encoder_features(self, reading: Encoded) -> dict[str, Floats]:
        """The cosines of a candidate with the word in its sentence, and with wider contexts."""
        word, sentence = reading.encoded[:, -2], reading.encoded[:, -1]
        block = np.broadcast_to(sentence.sum(axis=0), sentence.shape)
        queries = {"word": word, "sentence": sentence, "block": block}
        return {
            f"encoder {name}": row_dots(reading.vectors, self.projection(query)[reading.place])
            for name, query in queries.items()
        }


@dataclass(kw_only=True)
class HeadHybrid(KnowledgeHybrid):
    """What `hybrid` is with a model of format 1."""

    trained: HeadModel

    @cached_property
    def projection(self) -> Projection:
        return self.trained.projection

    def weights_of(self, setting: str) -> Weights:
        return self.trained.weights[setting]

    @cached_property
    def _centroid_row(self) -> Ints:
        return self.trained.centroids.row[Princeton.of(self.mirror.lexicon).sense]

    def encoder_features(self, reading: Encoded) -> dict[str, Floats]:
        query, centroids = self.trained.head(reading.encoded), self.trained.centroids
        features = super().encoder_features(reading)
        features["encoder map"] = row_dots(reading.vectors, query[reading.place])
        if self.prior:  # how often a sense was seen is a count
            rows = self._centroid_row[reading.senses]
            trust = (centroids.uses[rows] / (centroids.uses[rows] + 1)).astype(np.float32)
            cosines = row_dots(unit(centroids.codes[rows]), unit(query)[reading.place])
            features |= {"encoder seen": trust, "encoder centroid": trust * cosines}
        return features
