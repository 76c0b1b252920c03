"""The two answers that use no context, and that every method should beat."""

from dataclasses import dataclass

import numpy as np

from graphwsd.base.errors import UsageError
from graphwsd.methods.base import Method, Scores
from graphwsd.methods.choice import draws
from graphwsd.methods.problem import Problem


@dataclass(kw_only=True)
class FirstSense(Method):
    """WordNet's first sense: the one tagged most often."""

    fitted_on = "WordNet's sense order"

    def __post_init__(self) -> None:
        if not self.prior:
            raise UsageError("first-sense is nothing but the prior; drop --no-prior.")

    def score(self, problem: Problem) -> Scores:
        return Scores(1 / problem.rank, fallback=np.ones(len(problem.terms), bool))


@dataclass(kw_only=True)
class RandomSense(Method):
    """A seeded draw among the word's senses."""

    def score(self, problem: Problem) -> Scores:
        return Scores(draws(problem, self.seed), fallback=np.ones(len(problem.terms), bool))
