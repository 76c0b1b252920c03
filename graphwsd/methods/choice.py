"""From a method's scores to an answer for each term. All methods share these rules."""

from typing import NamedTuple

import numpy as np

from graphwsd.base.arrays import Array, Bools, Floats, Ints, row_argmax, row_maxima
from graphwsd.methods.base import Scores
from graphwsd.methods.problem import Problem

#: Scores closer than this, in proportion, differ by rounding alone.
TIE = 1e-9


class Choice(NamedTuple):
    best: Ints  #: each term's candidate
    fallback: Bools  #: the terms that the context did not settle
    order: tuple[Array, ...]  #: what `ranking` sorts by, the weightiest last

    def ranking(self) -> Ints:
        """The candidates of each term, best first, in the rows of `Problem.start`."""
        return np.lexsort(self.order)


def draws(problem: Problem, seed: int) -> Floats:
    """A number in [0, 1) for each candidate, fixed by the seed, the sense and its place in the
    document, so that neither `--jobs` nor other documents can change it."""
    place = np.array([term.start for term in problem.terms], np.uint64)[problem.owner]
    state = np.full(len(place), seed % 2**64, np.uint64)
    for part in (place, problem.word[problem.owner], problem.synset):  # SplitMix64's mixer
        state += part.astype(np.uint64) + np.uint64(0x9E3779B97F4A7C15)
        state = (state ^ state >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
        state = (state ^ state >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
        state ^= state >> np.uint64(31)
    return (state >> np.uint64(11)) / 2.0**53


def choose(problem: Problem, scores: Scores, *, prior: bool = True, seed: int = 0) -> Choice:
    """Ties go to the earlier sense, or without the prior to a seeded draw."""
    top = row_maxima(problem.start, scores.values)
    leading = np.isclose(scores.values, top, rtol=TIE, atol=0)
    tie_break = problem.rank if prior else draws(problem, seed)
    best = row_argmax(problem.start, np.where(leading, -tie_break, -np.inf))
    fallback = np.bincount(problem.owner[leading], minlength=len(problem.terms)) > 1
    if scores.fallback is not None:
        fallback |= scores.fallback
    return Choice(
        best, fallback, (tie_break, -np.where(leading, top, scores.values), problem.owner)
    )
