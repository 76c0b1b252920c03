"""A document's nouns and the links between their senses: what every chain algorithm starts from."""

from functools import cached_property

import numpy as np

from graphwsd.base.arrays import Array, Bools, Floats, Ints, owners, row_maxima, starts, take_rows
from graphwsd.graph.source import EdgeSource
from graphwsd.methods.chains.weights import DISTANCES, REPETITION, ChainWeights
from graphwsd.methods.choice import TIE
from graphwsd.methods.problem import Problem

_PARAGRAPH = 20  # the farthest, in sentences: a text without breaks is not one paragraph
_LOOK_UPS = 500_000  # at a time, which bounds the memory


def noun_terms(problem: Problem) -> Bools:
    """Whether each term is a noun."""
    found: Bools = problem.lexicon.synset_pos[problem.synset[problem.start[:-1]]] == ord("n")
    return found


class Cohesion:
    """A *noun* is one occurrence of a *word*. A *node* is one sense of a word, however often that
    occurs; word `w` has the nodes `start[w]` up to `start[w + 1]`. A *link* is a row of `related`,
    and an *option* is one sense of one noun.
    """

    def __init__(self, problem: Problem, source: EdgeSource, weights: ChainWeights) -> None:
        self.problem = problem

        # One entry for each noun.
        self.term = np.flatnonzero(noun_terms(problem))
        self.sentence: Ints = problem.sentence[self.term]
        _, first, word, count = np.unique(
            problem.word[self.term], return_index=True, return_inverse=True, return_counts=True
        )
        self.word: Ints = word

        # One entry for each word.
        self.first: Ints = first  #: its first noun
        self.count: Ints = count
        self.start, candidate = take_rows(problem.start, self.term[first])

        # One entry for each node.
        self.owner = owners(self.start)  #: its word
        self.candidate = candidate[np.lexsort((problem.sense[candidate], self.owner))]
        self.sense: Ints = problem.sense[self.candidate]

        # One entry for each option, in a row for each noun.
        self.option_start, self.option_candidate = take_rows(problem.start, self.term)
        self.option_node = np.searchsorted(self.sense, problem.sense[self.option_candidate])

        heaviest = {name: max(each) for name, each in weights.items() if name != REPETITION}
        self.related = source.related(self.sense, heaviest)
        self.repetition = np.array(weights.get(REPETITION, (0.0,) * DISTANCES))
        table = np.array([weights[name] for name in self.related.relations]).reshape(-1, DISTANCES)
        #: The share of each relation's weight that is left at each distance.
        self.decay: Floats = table / table.max(axis=1, keepdims=True)

    @cached_property
    def reach(self) -> tuple[Ints, Ints]:
        """By distance (all but "beyond") and sentence: the first and last sentence in reach."""
        paragraph = np.array([sentence.paragraph for sentence in self.problem.block.sentences])
        bounds = np.append(np.flatnonzero(np.diff(paragraph, prepend=np.nan)), len(paragraph))
        at, own = np.arange(len(paragraph)), owners(bounds)
        first = np.array([at - 1, at - 3, bounds[own].clip(at - _PARAGRAPH, at - 3)])
        last = np.array([at + 1, at + 3, (bounds[own + 1] - 1).clip(at + 3, at + _PARAGRAPH)])
        return first.clip(0), last.clip(0, len(paragraph) - 1)

    @cached_property
    def _by_word(self) -> Ints:
        """The nouns, sorted by word and then by place."""
        return np.argsort(self.word, kind="stable")

    def distance(self, nouns: Ints, words: Ints) -> Ints:
        """From each noun to the nearest other noun of a word: a position among the `DISTANCES`."""
        order, size = self._by_word, len(self.word)
        places = self.word[order] * size + order
        after = np.searchsorted(places, words * size + nouns)
        before = after - 1
        after += self.word[nouns] == words  # past the noun itself
        word, sentence = np.append(self.word[order], -1), np.append(self.sentence[order], 0)
        earlier = np.where(word[before] == words, sentence[before], -1)
        later = np.where(word[after] == words, sentence[after], len(self.problem.block.sentences))
        here = self.sentence[nouns]
        beyond = [
            (earlier < first[here]) & (later > last[here])
            for first, last in zip(*self.reach, strict=True)
        ]
        distances: Ints = np.sum(beyond, axis=0)
        return distances

    def meetings(self, words: Ints, others: Ints) -> Floats:
        """For each pair of words, how many pairs of their nouns lie at each distance.

        Each noun of the rarer word looks the other word up, so no pair of nouns is ever made, and a
        word that fills a novel costs no more than its partners do.
        """
        swap = self.count[words] > self.count[others]
        size = len(self.count)
        pairs = np.where(swap, words * size + others, others * size + words)
        pairs, back = np.unique(pairs, return_inverse=True)
        commoner, rarer = np.divmod(pairs, size)
        cuts = np.flatnonzero(np.diff(np.cumsum(self.count[rarer]) // _LOOK_UPS)) + 1
        within = np.hstack([*map(self._within, np.split(commoner, cuts), np.split(rarer, cuts))])
        everywhere = self.count[commoner] * self.count[rarer]
        found: Floats = np.diff([*within, everywhere], axis=0, prepend=0).T[back]
        return found

    def _within(self, commoner: Ints, rarer: Ints) -> Floats:
        """By distance and pair of words: how many pairs of nouns are within that `reach`."""
        width = len(self.problem.block.sentences)
        places = (self.word * width + self.sentence)[self._by_word]
        start, rows = take_rows(starts(self.count), rarer)
        pair, sentence = owners(start), places[rows] % width
        base, (first, last) = commoner[pair] * width, self.reach
        found = np.searchsorted(places, base + last[:, sentence], "right")
        found -= np.searchsorted(places, base + first[:, sentence])
        return np.array([np.bincount(pair, each, len(rarer)) for each in found], float)

    @cached_property
    def strength(self) -> Floats:
        """Each link's weight, summed over all the pairs of nouns that it joins."""
        related = self.related
        meetings = self.meetings(self.owner[related.here], self.owner[related.there])
        summed: Floats = (meetings * self.decay[related.relation]).sum(axis=1)
        return related.weight * summed

    @cached_property
    def repeated(self) -> Floats:
        """Each word's weight of repetition, summed over all the pairs of its nouns."""
        words = np.arange(len(self.count))
        selves = self.count * self.repetition[0]
        pairs: Floats = (self.meetings(words, words) @ self.repetition - selves) / 2
        return pairs

    def support(self, belief: Floats | Bools) -> Floats:
        """The strength of each node's links, each times the belief in the node at its far end."""
        weights = self.strength * belief[self.related.there]
        return np.bincount(self.related.here, weights, len(self.sense)).astype(float)

    def holding(self, nodes: Ints) -> Bools:
        """Whether each node is one of these."""
        return np.bincount(nodes, minlength=len(self.sense)) > 0

    def links_among(self, nodes: Ints) -> Ints:
        """The links of any strength that have both ends among these nodes."""
        held, related = self.holding(nodes), self.related
        return np.flatnonzero(held[related.here] & held[related.there] & (self.strength > 0))

    def best(self, values: Floats, preference: Array) -> Ints:
        """Each word's node of the highest value; of equal ones, that of the lowest `preference`."""
        leading = np.isclose(values, row_maxima(self.start, values), rtol=TIE, atol=0)
        return np.lexsort((preference[self.candidate], ~leading, self.owner))[self.start[:-1]]
