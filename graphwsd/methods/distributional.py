"""Disambiguation in a word space: the context's vector against each sense's."""

from dataclasses import dataclass

import numpy as np

from graphwsd.base.arrays import Floats, Ints, row_dots, softmax, unit
from graphwsd.distributional.senses import SenseVectors
from graphwsd.distributional.space import Space
from graphwsd.methods.base import Method, Reason, Scores, option
from graphwsd.methods.problem import Problem

#: A word counts 1 beside the target, 1/e at `REACH` tokens, and `FAR` more anywhere in the block.
REACH, FAR = 4.0, 0.02
#: Score = PRIOR x log prior + COSINE x cosine.
PRIOR, COSINE = 0.82, 7.3
_REASONS = 3


@dataclass(kw_only=True)
class Distributional(Method):
    """The sense whose vector in a word space is nearest to the context's, with the prior."""

    space: str = option("", "A file from `space build`; by default one is made of the glosses.")

    fitted_on = "SemCor (four numbers), and WordNet's sense counts"

    def __post_init__(self) -> None:
        space: object = self.space  # from Python it may be a path, or the space itself
        if not isinstance(space, Space):
            space = Space.open(str(space)) if space else None
        self.vectors = SenseVectors.of(self.mirror, space)

    def score(self, problem: Problem) -> Scores:
        terms = np.arange(len(problem.terms))
        contexts = unit(self._weights(problem, terms) @ self._words(problem))
        senses = self.vectors.synsets[problem.synset].astype(np.float32)
        values = COSINE * row_dots(senses, contexts[problem.owner]).astype(float)
        if self.prior:
            values += PRIOR * np.log(problem.prior)
        blind = np.count_nonzero(contexts, axis=1) == 0
        return Scores(values, softmax(problem.start, values), blind)

    def explain(self, problem: Problem, term: int) -> list[Reason]:
        """The cosine is a sum over the context's words, and these are its largest parts."""
        words = self._words(problem) * self._weights(problem, np.array([term])).T
        scale = COSINE / (np.linalg.norm(words.sum(axis=0)) or 1)
        reasons = []
        for candidate in problem.candidates(term):
            parts = scale * words @ self.vectors.synsets[problem.synset[candidate]]
            for other in np.argsort(-parts, kind="stable")[:_REASONS].tolist():
                if parts[other] > 0:
                    text = f"its vector is near that of {problem.terms[other].text}"
                    reasons.append(Reason(candidate, float(parts[other]), text, other))
        return reasons

    def _words(self, problem: Problem) -> Floats:
        return self.vectors.words[self.vectors.word_row[problem.word]].astype(np.float32)

    def _weights(self, problem: Problem, terms: Ints) -> Floats:
        """What each of the block's terms counts for each of these; nothing for its own word."""
        position = problem.position.astype(np.float32)
        weights: Floats = np.exp(np.abs(position[terms, None] - position) / -REACH) + FAR
        weights *= problem.word[terms, None] != problem.word
        return weights
