"""Banerjee and Pedersen's (2003) extended gloss overlaps, as sparse products."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np

from graphwsd.base.arrays import Floats, Ints, owners, take_rows
from graphwsd.methods.base import Reason, option
from graphwsd.methods.lesk.overlap import PRIOR_WEIGHT, Lesk
from graphwsd.methods.problem import Problem

if TYPE_CHECKING:
    from scipy.sparse import csr_array

#: A weight and a floor, as in `weight * log(1 + overlap / floor)`, for the sum over the
#: sentence's words and for the mean over the block's.
_SENTENCE, _BLOCK = (0.4, 0.005), (0.8, 0.0005)
_REASONS, _PHRASES = 3, 5
_CELLS = 500_000  # candidates by words, at a time


@dataclass(kw_only=True)
class ExtendedLesk(Lesk):
    """Extended Lesk: words and phrases in the glosses of related synsets count too.

    A synset's extended gloss is its own and its neighbours'. A shared word counts for the square of
    its IDF, and a shared phrase twice that. As each phrase inside a longer one counts as well, a
    run of n words counts n x n times. The overlap of two extended glosses is their cosine, so that
    a long one has no advantage.
    """

    prior_weight: float = option(0.75, PRIOR_WEIGHT, minimum=0, maximum=1000)

    fitted_on = "SemCor and semeval2007 (three weights), and WordNet's sense counts"

    def __post_init__(self) -> None:
        from scipy.sparse import csr_array

        self._network = self.mirror.path_network
        super().__post_init__()
        (start, phrases), lemmas, idf = self.glosses.phrases
        weight = (idf * np.where(lemmas[:, 1] < 0, 1, np.sqrt(2))).astype(np.float32)
        self._weight: Floats = weight
        shape = len(start) - 1, len(idf)
        self._own = csr_array((np.ones(len(phrases), np.float32), phrases, start), shape)

    def extended(self, synsets: Ints) -> csr_array:
        """Their extended glosses, as rows of length 1."""
        from scipy.sparse import csr_array

        start, at = take_rows(self._network.start, synsets)
        members = np.insert(self._network.neighbours[at], start[:-1], synsets)
        start = (start + np.arange(len(start))).astype(np.int32)
        shape = len(synsets), self._network.size
        rows = csr_array((np.ones(len(members), np.float32), members, start), shape) @ self._own
        weight, row = self._weight[rows.indices], owners(rows.indptr)
        length = np.sqrt(np.bincount(row, weight**2, len(synsets))).astype(np.float32)
        rows.data = weight / np.maximum(length, 1e-9)[row]
        return rows

    def overlap(self, problem: Problem) -> Floats:
        candidates = np.flatnonzero(problem.undecided[problem.owner])
        values = np.zeros(len(problem.sense))
        context = _Context(self, problem)
        for some in np.array_split(candidates, len(candidates) * len(context.lemma) // _CELLS + 1):
            values[some] = context.gains(some).sum(axis=1)
        return values

    def explain(self, problem: Problem, term: int) -> list[Reason]:
        candidates = np.array(problem.candidates(term))
        context = problem.shared((repr(self), id(self.source)), lambda: _Context(self, problem))
        reasons = []
        for candidate, gains in zip(candidates, context.gains(candidates), strict=True):
            gloss = context.synsets[[context.row[candidate]]]
            for word in np.argsort(-gains, kind="stable")[: min(_REASONS, (gains > 0).sum())]:
                terms = np.flatnonzero(context.word == word)
                other = int(terms[np.argmin(abs(terms - term))])
                shared = self._spelt(gloss.multiply(context.words[[word]]).tocsr())
                text = f"overlap with {problem.terms[other].text}: {', '.join(shared)}"
                reasons.append(Reason(int(candidate), float(gains[word]), text, other))
        return reasons

    def _spelt(self, shared: csr_array) -> list[str]:
        """The heaviest phrases of one row, except those that lie inside another."""
        phrases = [
            " ".join(self.glosses.vocabulary[lemma] for lemma in lemmas if lemma >= 0)
            for lemmas in self.glosses.phrases.lemmas[
                shared.indices[np.lexsort((shared.indices, -shared.data))[: 10 * _PHRASES]]
            ]
        ]
        whole = (a for a in phrases if not any(a != b and f" {a} " in f" {b} " for b in phrases))
        return list(whole)[:_PHRASES]


class _Context:
    """The extended glosses of a block's distinct synsets and words."""

    def __init__(self, method: ExtendedLesk, problem: Problem) -> None:
        from scipy.sparse import csr_array

        self.problem = problem
        words, first, self.word = np.unique(problem.word, return_index=True, return_inverse=True)
        synsets, self.row = np.unique(problem.synset, return_inverse=True)
        self.synsets = method.extended(synsets)

        # A word is the sum of its senses, each as far as it is likely. A stop word is nothing.
        start, senses = take_rows(problem.start, first)
        share = problem.prior[senses] if method.prior else 1 / np.diff(start)[owners(start)]
        share = share * method.glosses.has_content(words)[owners(start)]
        parts = share.astype(np.float32), self.row[senses].astype(np.int32), start.astype(np.int32)
        self.words = csr_array(parts, (len(words), len(synsets))) @ self.synsets
        self.by_phrase = self.words.T.tocsr()

        lemmas = list(map(problem.lexicon.lemma, words.tolist()))
        self.lemma = np.unique(lemmas, return_inverse=True)[1]
        self.in_sentence = np.zeros((len(problem.block.sentences), len(words)), bool)
        self.in_sentence[problem.sentence, self.word] = True
        self.share = (self.in_sentence.sum(axis=0) / self.in_sentence.sum()).astype(np.float32)

    def gains(self, candidates: Ints) -> Floats:
        """Each candidate's score, shared among the words in proportion to their overlaps."""
        wanted, place = np.unique(self.row[candidates], return_inverse=True)
        overlap = (self.synsets[wanted] @ self.by_phrase).toarray()[place]
        target = self.problem.owner[candidates]
        overlap[self.lemma[self.word[target]][:, None] == self.lemma] = 0
        near, far = overlap * self.in_sentence[self.problem.sentence[target]], overlap * self.share
        for part, (weight, floor) in ((near, _SENTENCE), (far, _BLOCK)):
            total = part.sum(axis=1, keepdims=True)
            part *= weight * np.log1p(total / floor) / np.maximum(total, 1e-30)
        gains: Floats = near + far
        return gains
