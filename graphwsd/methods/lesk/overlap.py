"""Lesk's algorithms that count the lemmas which a gloss shares with its sentence."""

from abc import abstractmethod
from dataclasses import dataclass

import numpy as np

from graphwsd.base.arrays import Bools, Floats, Ints, row_maxima
from graphwsd.methods.base import Method, Reason, Scores, option
from graphwsd.methods.problem import Problem
from graphwsd.text.glosses import Bags, Glosses

PRIOR_WEIGHT = "How much the log of the prior adds to a score. At 0 it only settles ties."


@dataclass(kw_only=True)
class Lesk(Method):
    """A score is a measure of overlap, with as much of the prior as is asked for."""

    prior_weight: float = option(0.0, PRIOR_WEIGHT, minimum=0, maximum=1000)

    def __post_init__(self) -> None:
        self.glosses = Glosses(self.source.lexicon)

    @abstractmethod
    def overlap(self, problem: Problem) -> Floats:
        """For each candidate; 0 if it shares nothing."""

    def score(self, problem: Problem) -> Scores:
        values = self.overlap(problem)
        fallback = row_maxima(problem.start, values)[problem.start[:-1]] == 0
        if self.prior and self.prior_weight:
            values = values + self.prior_weight * np.log(problem.prior)
        return Scores(values, fallback=fallback)


@dataclass(kw_only=True)
class SentenceLesk(Lesk):
    """Each word offers some lemmas to the other words of its sentence."""

    @property
    def signatures(self) -> Bags:
        return self.glosses.signatures

    def offers(self, problem: Problem) -> tuple[Ints, Ints]:
        """Pairs of a term and a lemma."""
        return self.glosses.words.take(problem.word)

    @abstractmethod
    def worth(self, lemma: Ints, others: Ints, own: Bools) -> Floats:
        """Of a lemma that so many other words offer, and perhaps the target's own."""

    def matches(self, problem: Problem, candidates: Ints) -> tuple[Ints, Ints, Floats]:
        """Each candidate with each lemma of its signature that is on offer, and what that gives."""
        term, offered = self.offers(problem)
        size, words = len(self.glosses.vocabulary), len(problem.lexicon.words)
        offers = np.sort((problem.sentence[term] * size + offered) * words + problem.word[term])
        offers = np.append(offers[np.diff(offers, prepend=-1) > 0], np.iinfo(np.int64).max)

        row, lemma = self.signatures.take(problem.synset[candidates])
        asked = np.zeros(size, bool)
        asked[offered] = True
        candidate, lemma = candidates[row[asked[lemma]]], lemma[asked[lemma]]
        target = problem.owner[candidate]
        first = (problem.sentence[target] * size + lemma) * words
        own = offers[np.searchsorted(offers, first + problem.word[target])]
        own = own == first + problem.word[target]
        others = np.searchsorted(offers, first + words) - np.searchsorted(offers, first) - own
        return candidate, lemma, np.where(others > 0, self.worth(lemma, others, own), 0.0)

    def overlap(self, problem: Problem) -> Floats:
        undecided = np.flatnonzero(problem.undecided[problem.owner])
        candidate, _, worth = self.matches(problem, undecided)
        return np.bincount(candidate, worth, len(problem.sense)).astype(float)

    def explain(self, problem: Problem, term: int) -> list[Reason]:
        candidate, lemma, worth = self.matches(problem, np.array(problem.candidates(term)))
        reasons = []
        for each in np.unique(candidate[worth > 0]).tolist():
            rows = np.flatnonzero((candidate == each) & (worth > 0))
            shared = sorted((-worth[row], self.glosses.vocabulary[lemma[row]]) for row in rows)
            text = f"overlap: {', '.join(word for _, word in shared)}"
            reasons.append(Reason(each, float(worth[rows].sum()), text))
        return reasons


@dataclass(kw_only=True)
class SimplifiedLesk(SentenceLesk):
    """Simplified Lesk: how many words of a sense's definition and examples are in the sentence."""

    common: int = option(1000, "A word in more glosses than this is a stop word too.", minimum=1)

    fitted_on = "SemCor and semeval2007 (the limit for common words)"

    def worth(self, lemma: Ints, others: Ints, own: Bools) -> Floats:
        return (~own & (self.glosses.frequency[lemma] <= self.common)).astype(float)


@dataclass(kw_only=True)
class IdfLesk(SentenceLesk):
    """Simplified Lesk in which a word counts for its inverse document frequency among glosses."""

    prior_weight: float = option(7.0, PRIOR_WEIGHT, minimum=0, maximum=1000)

    fitted_on = "SemCor and semeval2007 (the prior's weight), and WordNet's sense counts"

    def worth(self, lemma: Ints, others: Ints, own: Bools) -> Floats:
        return np.where(own, 0.0, self.glosses.idf[lemma])


@dataclass(kw_only=True)
class OriginalLesk(SentenceLesk):
    """Lesk (1986): a sense's definition against the definitions of the sentence's other words."""

    @property
    def signatures(self) -> Bags:
        return self.glosses.definitions

    def offers(self, problem: Problem) -> tuple[Ints, Ints]:
        candidates = np.flatnonzero(self.glosses.has_content(problem.word)[problem.owner])
        row, lemma = self.signatures.take(problem.synset[candidates])
        return problem.owner[candidates[row]], lemma

    def worth(self, lemma: Ints, others: Ints, own: Bools) -> Floats:
        return others.astype(float)
