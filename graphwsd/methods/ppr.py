"""The default method."""

from dataclasses import dataclass

import numpy as np

from graphwsd.arrays import softmax
from graphwsd.graph.signatures import Signatures
from graphwsd.methods.base import Method, Reason, Scores
from graphwsd.methods.problem import Problem


@dataclass(kw_only=True)
class Ppr(Method):
    """Personalised PageRank from precomputed signatures, over WordNet and gloss links."""

    def __post_init__(self) -> None:
        self.signatures = Signatures.of(self.mirror)

    def score(self, problem: Problem) -> Scores:
        evidence = np.zeros(len(problem.sense))
        for terms in problem.sentence_terms():
            if terms:
                rows = slice(problem.start[terms.start], problem.start[terms.stop])
                owner, synsets = problem.owner[rows] - terms.start, problem.synset[rows]
                table = self.signatures.against(
                    synsets, synsets, problem.prior[rows], owner, len(terms)
                )
                words = problem.word[terms]
                evidence[rows] = (table * (words[owner][:, None] != words)).sum(axis=1)
        values = 0.73 * self.prior * np.log(problem.prior) + 0.7 * np.log(evidence + 1e-5)
        return Scores(values, softmax(problem.start, values))

    def explain(self, problem: Problem, term: int) -> list[Reason]:
        return []
