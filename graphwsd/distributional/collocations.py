"""Collocations of two words, and longer fixed expressions.

Unlike a space, these hold the corpus in memory, as a number for each token.
"""

from typing import NamedTuple

import numpy as np
from scipy.special import xlogy

from graphwsd.base.arrays import Array, Bools, Floats, Ints, rounded
from graphwsd.base.errors import GraphwsdError, unknown
from graphwsd.distributional.corpus import CorpusText
from graphwsd.distributional.counting import EMPTY
from graphwsd.distributional.recipe import ASSOCIATIONS
from graphwsd.distributional.units import LemmaSet, parts
from graphwsd.distributional.vocabulary import FIRST_UNIT, Membership
from graphwsd.text.lookup import UnknownWordError
from graphwsd.text.spelling import near_spellings
from graphwsd.text.tokens import normal_form

#: A phrase is only a fragment if a phrase one word longer accounts for this share of its uses.
FRAGMENT = 0.75


class Phrase(NamedTuple):
    phrase: str
    frequency: int
    score: float


class _Grams(NamedTuple):
    """The frequent phrases of one length."""

    at: Ints  #: the phrase that begins at each token, or -1
    first: Ints  #: where one use of each begins
    counts: Ints


class Phrases:
    """The runs of words that a corpus has at least `min_count` times, within sentences."""

    def __init__(self, corpus: CorpusText, stop_words: frozenset[str], min_count: int = 3) -> None:
        self._tokens = np.concatenate(list(corpus.numbers()))
        self._units = corpus.vocabulary.units
        self._total = int((self._tokens >= FIRST_UNIT).sum())
        if not self._total:
            raise GraphwsdError(EMPTY)
        self._least = min_count
        stop = Membership(corpus.vocabulary, LemmaSet(stop_words)).of(np.arange(len(self._units)))
        self._content = ~stop & [any(map(str.isalpha, parts(unit)[0])) for unit in self._units]
        counts = np.bincount(self._tokens)
        kept = (self._tokens >= FIRST_UNIT) & (counts[self._tokens] >= min_count)
        self._levels = [_Grams(np.where(kept, self._tokens, -1), counts[:0], counts)]

    def collocations(
        self, word: str | None = None, n: int = 20, measure: str = "log-likelihood"
    ) -> list[Phrase]:
        """Pairs of adjacent content words that meet more often than chance would have it."""
        if measure not in ASSOCIATIONS:
            raise unknown("association measure", measure, ASSOCIATIONS)
        joint, left, right = self._split(2, 1)
        wanted = self._content[self._words(2)].all(1) & (joint * self._total > left * right)
        scores = _association(measure, joint, left, right, self._total)
        return _best(self._phrases(2, scores, wanted, word, n), n)

    def expressions(self, word: str | None = None, n: int = 20, longest: int = 5) -> list[Phrase]:
        """Runs of three words or more that hold together wherever they are cut in two.

        The score is the normalised PMI across the weakest cut, times the logarithm of the count.
        """
        found = []
        for length in range(3, longest + 1):
            grams, longer = self._grams(length), self._grams(length + 1)
            cuts = [self._split(length, cut) for cut in range(1, length)]
            cohesion = np.min([_association("npmi", *cut, self._total) for cut in cuts], axis=0)
            extended = np.zeros_like(grams.counts)
            for offset in (0, 1):
                np.maximum.at(extended, grams.at[longer.first + offset], longer.counts)
            wanted = (extended < FRAGMENT * grams.counts) & (cohesion > 0)
            wanted &= self._content[self._words(length)].any(1)
            found += self._phrases(length, cohesion * np.log(grams.counts), wanted, word, n)
        return _best(found, n)

    def _grams(self, length: int) -> _Grams:
        while len(self._levels) < length:
            # A phrase is frequent only if both its beginning and its end are.
            shorter = self._levels[-1].at
            where = np.flatnonzero((shorter[:-1] >= 0) & (shorter[1:] >= 0))
            keys = shorter[where].astype(np.int64) << 32 | shorter[where + 1]
            _, which, counts = np.unique(keys, return_inverse=True, return_counts=True)
            kept = counts >= self._least
            first = np.empty_like(counts)
            first[which] = where
            at = np.full(len(shorter), -1, np.int32)
            at[where] = np.where(kept, np.cumsum(kept) - 1, -1)[which]
            self._levels.append(_Grams(at, first[kept], counts[kept]))
        return self._levels[length - 1]

    def _words(self, length: int) -> Ints:
        words: Ints = self._tokens[self._grams(length).first[:, None] + np.arange(length)]
        return words

    def _split(self, length: int, cut: int) -> tuple[Floats, Floats, Floats]:
        """The counts of each phrase, of its first `cut` words and of the rest."""
        whole, left, right = self._grams(length), self._grams(cut), self._grams(length - cut)
        return (
            whole.counts.astype(float),
            left.counts[left.at[whole.first]].astype(float),
            right.counts[right.at[whole.first + cut]].astype(float),
        )

    def _phrases(
        self, length: int, scores: Floats, wanted: Bools, word: str | None, n: int
    ) -> list[Phrase]:
        words, counts = self._words(length), self._grams(length).counts
        if word is not None:
            normal = normal_form(word)
            named = np.array([normal in (unit, parts(unit)[0]) for unit in self._units])
            if not named.any():
                known = zip(self._units, self._levels[0].counts.tolist(), strict=False)
                near = near_spellings(normal, ((parts(unit)[0], times) for unit, times in known))
                raise UnknownWordError(word, "the corpus", near)
            wanted = wanted & named[words].any(1)
        chosen = np.flatnonzero(wanted)
        return [
            Phrase(
                " ".join(self._units[w] for w in words[at]), int(counts[at]), rounded(scores[at])
            )
            for at in chosen[np.argsort(-scores[chosen], kind="stable")[:n]]
        ]


def _best(phrases: list[Phrase], n: int) -> list[Phrase]:
    return sorted(phrases, key=lambda phrase: -phrase.score)[:n]


def _association(measure: str, joint: Floats, left: Floats, right: Floats, total: int) -> Array:
    expected = left * right / total
    values: Array
    if measure == "log-likelihood":  # Dunning's G-squared, over the two-by-two table
        cells = np.array([joint, left - joint, right - joint, total - left - right + joint]).clip(0)
        margins = np.array([left, right, total - left, total - right])
        values = 2 * (
            xlogy(cells, cells).sum(0) - xlogy(margins, margins).sum(0) + xlogy(total, total)
        )
    elif measure == "t-score":
        values = (joint - expected) / np.sqrt(joint)
    else:
        values = np.log(joint / expected) / (np.log(total / joint) if measure == "npmi" else 1)
    return values
