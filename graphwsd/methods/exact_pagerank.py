"""PageRank over the whole network, as in UKB (Agirre, López de Lacalle and Soroa 2014).

These solve for each context what `ppr` puts together from signatures, so they are its reference.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from graphwsd.base.arrays import Floats, Ints, row_maxima, row_sums, take_rows
from graphwsd.graph.walks import DAMPING, Walks
from graphwsd.methods.base import Reason, Scores, option
from graphwsd.methods.contexts import CONTEXT_HELP, CONTEXTS, Context, ContextMethod
from graphwsd.methods.problem import Problem

_REASONS = 5


class _Walk(NamedTuple):
    sources: list[int]  #: the terms at whose senses it restarts
    asked: list[int]


@dataclass(kw_only=True)
class AllWords(ContextMethod):
    """Exact PageRank over the whole network, from all words of the context at once."""

    damping: float = option(DAMPING, "The chance that a walk goes on.", minimum=0, maximum=0.99)

    def __post_init__(self) -> None:
        self.walks = Walks.over(self.mirror, self.damping)

    def score(self, problem: Problem) -> Scores:
        values, weight = np.zeros(len(problem.sense)), self._weights(problem)
        contexts = (c for c in self.contexts(problem, problem.undecided) if len(c.terms) > 1)
        walks = [walk for context in contexts for walk in self._walks(problem, context)]
        sources = (_candidates(problem, walk.sources) for walk in walks)
        solved = self.walks.columns((problem.synset[own], weight[own]) for own in sources)
        for walk, ranks in zip(walks, solved, strict=True):
            own = _candidates(problem, walk.asked)
            values[own] = ranks[problem.synset[own]]
        values *= self._factors(problem)
        return Scores(values, fallback=row_maxima(problem.start, values)[problem.start[:-1]] == 0)

    def explain(self, problem: Problem, term: int) -> list[Reason]:
        """How much of each candidate's rank comes from each other word, and a path that it takes.

        On undirected edges, a walk from the candidate tells how much arrives from everywhere else.
        """
        others = _others(problem, self.context_of(problem, term), term)
        if not others:
            return []
        start, senses = take_rows(problem.start, np.array(others))
        synsets, weight, reasons = problem.synset[senses], self._weights(problem)[senses], []
        own = problem.synset[problem.candidates(term)]
        ranks = self.walks.columns([(synset, np.ones(1)) for synset in own[:, None]])
        for candidate, synset, column in zip(problem.candidates(term), own, ranks, strict=True):
            strength = self.walks.strength
            shares = weight * column[synsets] * strength[synset] / strength[synsets]
            totals = np.add.reduceat(shares, start[:-1])
            for place in np.argsort(-totals, kind="stable")[: min(_REASONS, (totals > 0).sum())]:
                end = synsets[start[place] + shares[start[place] : start[place + 1]].argmax()]
                path = self.walks.path(column, int(synset), int(end))
                text = f"walks from {problem.terms[others[place]].text}"
                reasons.append(Reason(candidate, float(totals[place]), text, others[place], path))
        return reasons

    def _weights(self, problem: Problem) -> Floats:
        """Each candidate's share of its word: UKB's, which adds 1 to each count."""
        weight = problem.count * self.prior + 1.0
        shares: Floats = weight / row_sums(problem.start, weight)
        return shares

    def _walks(self, problem: Problem, context: Context) -> Iterator[_Walk]:
        yield _Walk(context.terms, context.asked)

    def _factors(self, problem: Problem) -> Floats | float:
        return 1.0  # the prior is in the restarts


@dataclass(kw_only=True)
class WordByWord(AllWords):
    """Exact PageRank over the whole network, for each word from the other words of its context."""

    context: str = option("window", CONTEXT_HELP, choices=CONTEXTS)

    def _walks(self, problem: Problem, context: Context) -> Iterator[_Walk]:
        mentions: dict[int, list[int]] = {}
        for term in context.asked:
            mentions.setdefault(problem.terms[term].word, []).append(term)
        return (_Walk(_others(problem, context, terms[0]), terms) for terms in mentions.values())

    def _factors(self, problem: Problem) -> Floats | float:
        return self._weights(problem)


def _candidates(problem: Problem, terms: list[int]) -> Ints:
    return take_rows(problem.start, np.array(terms))[1]


def _others(problem: Problem, context: Context, term: int) -> list[int]:
    return [other for other in context.terms if problem.word[other] != problem.word[term]]
