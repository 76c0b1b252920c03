"""`ppr` joined with a fine-tuned encoder."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np

from graphwsd.base.arrays import Floats, Ints, row_dots, softmax, starts
from graphwsd.lexicon.princeton import Princeton
from graphwsd.methods.hybrid.joining import vectors_with_glosses, with_encoder
from graphwsd.methods.ppr import Features, Ppr, Weights
from graphwsd.methods.problem import Problem
from graphwsd.text.document import BLOCK_TOKENS, ROLES, Sentence
from graphwsd.vectors.encoder import Encoder
from graphwsd.vectors.synsets import SynsetVectors
from graphwsd.vectors.tuned import TunedModel

_REMEMBERED = BLOCK_TOKENS // 2  # sentences, since they are read for the judge and then for senses


@dataclass(kw_only=True)
class TunedHybrid(Ppr):
    """What `hybrid` is with a model of format 2, such as the shipped one."""

    trained: TunedModel
    reader: Encoder

    def __post_init__(self) -> None:
        super().__post_init__()
        self._princeton = Princeton.of(self.mirror.lexicon).sense
        self.encode = lru_cache(_REMEMBERED)(self.reader.encode)

    @cached_property
    def vectors(self) -> SynsetVectors:
        return vectors_with_glosses(self.mirror, self.reader, self.trained.projection)

    def weights_of(self, setting: str) -> Weights:
        return self.trained.weights[setting]

    def _read(self, sentence: Sentence) -> Floats:
        return self.encode(tuple([token.text for token in sentence.tokens]))[:, 0]

    def roles(self, sentences: Sequence[Sentence]) -> Floats:
        scores = np.concatenate([self._read(s)[:, -len(ROLES) :] for s in sentences if s.tokens])
        odds = np.exp(scores - scores.max(axis=1, keepdims=True))
        chances: Floats = odds / odds.sum(axis=1, keepdims=True)
        return chances

    def features(self, problem: Problem) -> Features:
        found = super().features(problem)
        context, terms = found.context, np.flatnonzero(problem.undecided)
        queries = self._queries(problem, terms)[terms.searchsorted(context.owner)]
        shipped = self.vectors[problem.synset[context.live]]
        learnt = self.trained.learnt(self._princeton[problem.sense[context.live]])
        of_synset = row_dots(shipped, queries[:, : shipped.shape[1]])
        of_sense = row_dots(learnt, queries[:, shipped.shape[1] : -len(ROLES)])
        start = starts(np.diff(problem.start)[terms])
        chances = softmax(start, of_synset + of_sense)
        elsewhere = np.bincount(context.row, chances)[context.row] - chances
        features = {
            "encoder synset": of_synset,
            "encoder sense": of_sense,
            "encoder elsewhere": elsewhere / np.bincount(context.row)[context.row],
        }
        return with_encoder(found, features)

    def _queries(self, problem: Problem, terms: Ints) -> Floats:
        """The mean of each term's tokens."""
        rows, last = [], None
        for number, place in zip(terms.tolist(), problem.sentence[terms].tolist(), strict=True):
            term, sentence = problem.terms[number], problem.block.sentences[place]
            if place != last:
                vectors, last = self._read(sentence), place
            first, stop = term.token, sentence.stop_of(term)
            rows.append(vectors[first] if stop == first + 1 else vectors[first:stop].mean(axis=0))
        return np.array(rows)
