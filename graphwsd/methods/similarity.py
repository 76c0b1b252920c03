"""Disambiguation by greatest similarity to the context (Patwardhan, Banerjee and Pedersen 2003)."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from graphwsd.base.arrays import Floats, Ints, starts, take_rows
from graphwsd.methods.base import Method, Reason, Scores, option
from graphwsd.methods.problem import Problem
from graphwsd.similarity.vectors import DEFAULT, MEASURES, wordnet_similarity
from graphwsd.text.stopwords import STOP_WORDS

_REASONS = 3
_BATCH = 10  # terms


@dataclass(kw_only=True)
class GreatestSimilarity(Method):
    """The sense with the greatest summed similarity to the closest sense of each word near it."""

    measure: str = option(DEFAULT, f"One of {', '.join(MEASURES)}.")
    window: int = option(5, "Content words on each side.", minimum=1, maximum=50)

    def __post_init__(self) -> None:
        self.similarity = wordnet_similarity(self.mirror.lexicon, self.measure)

    def score(self, problem: Problem) -> Scores:
        values = np.zeros(len(problem.sense))
        terms = np.flatnonzero(problem.undecided).tolist()
        for term, (_, start, _, table) in zip(terms, self._compared(problem, terms), strict=True):
            values[problem.candidates(term)] = np.maximum.reduceat(table, start[:-1], 1).sum(1)
        return Scores(values)

    def explain(self, problem: Problem, term: int) -> list[Reason]:
        [(context, start, synsets, table)] = self._compared(problem, [term])
        reasons = []
        for candidate, row in zip(problem.candidates(term), table, strict=True):
            closest = [first + row[first:stop].argmax() for first, stop in pairwise(start)]
            for word in np.argsort(-row[closest], kind="stable")[:_REASONS]:
                if (value := float(row[closest[word]])) > 0:
                    name = problem.lexicon.synset_names[synsets[closest[word]]]
                    text = f"{self.similarity.measure} similarity to {name}"
                    reasons.append(Reason(candidate, value, text, int(context[word])))
        return reasons

    def _compared(
        self, problem: Problem, terms: list[int]
    ) -> Iterator[tuple[Ints, Ints, Ints, Floats]]:
        """For each term, its `_context` and its candidates against the context's synsets."""
        for first in range(0, len(terms), _BATCH):
            batch = terms[first : first + _BATCH]
            contexts = [self._context(problem, term) for term in batch]
            ours = [problem.synset[problem.candidates(term)] for term in batch]
            pairs = [(a, b) for a, (_, _, b) in zip(ours, contexts, strict=True)]
            values = np.fmax(self.similarity.products(pairs), 0)
            tables = np.split(values, starts([len(a) * len(b) for a, b in pairs])[1:-1])
            for context, (a, b), table in zip(contexts, pairs, tables, strict=True):
                yield *context, table.reshape(len(a), len(b))

    def _context(self, problem: Problem, term: int) -> tuple[Ints, Ints, Ints]:
        """The terms near this one, and their synsets as ragged rows."""
        content = problem.shared("content terms", lambda: content_terms(problem))
        others = content[problem.word[content] != problem.word[term]]
        middle = np.searchsorted(others, term)
        context = others[max(middle - self.window, 0) : middle + self.window]
        start, candidates = take_rows(problem.start, context)
        return context, start, problem.synset[candidates]


def content_terms(problem: Problem) -> Ints:
    lemmas = map(problem.lexicon.lemma, problem.word.tolist())
    return np.flatnonzero([lemma not in STOP_WORDS for lemma in lemmas])
