"""A block as a table: its undecided senses are the rows, and its words the columns.

Each kind of evidence is a table of that shape, which is then summed over a scope around each
target. A word never counts as evidence for its own lemma.

No sum is left to BLAS unless it is exact, since its rounding changes with its number of threads.
"""

from functools import cached_property
from typing import NamedTuple

import numpy as np

from graphwsd.base.arrays import Array, Bools, Floats, Ints, meetings, row_sums, starts, take_rows
from graphwsd.methods.problem import Problem
from graphwsd.usage.traits import Traits

WINDOW = 4  #: tokens on each side, within the sentence
_COMMON_COUNT = 50  # a word tagged this often says half as much as a rare one
_COMMON_SENSES = 8  # the same, by its number of senses, when counts may not be used
_WRONG_CASE = 0.1  # what is left of a context word's sense that is spelt in the other case


class SparseVectors(NamedTuple):
    """Sparse vectors over the synsets: vector `owner` has `value` at `node`."""

    owner: Ints
    node: Ints
    value: Floats


class BlockTable:
    """`live` are the problem's candidates that need a score; scopes give one value for each."""

    def __init__(self, problem: Problem, traits: Traits, prior: Floats | None) -> None:
        """`prior` weighs each candidate before any context. Without it, no count is used."""
        self.problem = problem
        self.live = np.flatnonzero(problem.undecided[problem.owner])
        self.owner = problem.owner[self.live]
        senses, first, self.row = np.unique(
            problem.sense[self.live], return_index=True, return_inverse=True
        )
        self.synsets = problem.lexicon.sense_synset[senses]  #: of each row
        words, seen, self.column = np.unique(problem.word, return_index=True, return_inverse=True)
        self.words = words  #: of each column
        self.shape = (len(senses), len(words))

        #: For each candidate, whether its sense and its text differ in case.
        self.case = traits.sense_capital[problem.sense] * _capitals(problem)[problem.owner] < 0

        # What each column is taken to mean: its senses, weighted as they are likely.
        belief = np.where(self.case, _WRONG_CASE, 1.0) * (1 if prior is None else prior)
        belief /= row_sums(problem.start, belief)
        _, member, inverse = np.unique(problem.sense, return_index=True, return_inverse=True)
        self.members = problem.synset[member]
        self.member_column = self.column[problem.owner[member]]  # ascending, as senses are
        self.occurrences = np.bincount(self.column).astype(np.float32)
        self.member_weight = (
            np.bincount(inverse, belief) / self.occurrences[self.member_column]
        ).astype(np.float32)

        if prior is not None:
            common = np.add.reduceat(problem.count, problem.start[:-1])[seen] / _COMMON_COUNT
        else:
            common = np.diff(problem.start)[seen] / _COMMON_SENSES
        #: How much each column says about its neighbours.
        self.salience = (~traits.stop[words] / (1 + common)).astype(np.float32)
        self.lemma = lemma = traits.lemma[words]
        #: Rows by columns: whether the column's word is of another lemma.
        self.other = lemma[self.column[self.owner[first]]][:, None] != lemma

    def products(self, rows: SparseVectors, columns: SparseVectors) -> Floats:
        """The table of dot products, given a sparse vector for each row and for each column."""
        here, there = meetings(rows.node, columns.node, len(self.problem.lexicon))
        cells = (rows.owner * self.shape[1])[here] + columns.owner[there]
        sums = np.bincount(cells, rows.value[here] * columns.value[there], self.other.size)
        table: Floats = sums.reshape(self.shape).astype(np.float32) * self.other
        return table

    def window(self, table: Floats) -> Floats:
        """Each live candidate's sum over the words within `WINDOW` tokens."""
        terms, inside = self._window
        cells = table[self.row[:, None], self.column[terms][self.owner]]
        sums: Floats = np.einsum("ij,ij->i", cells, inside[self.owner])
        return sums

    def nearby(self, table: Floats) -> Floats:
        """The same over its sentence and the two beside it."""
        cells, counts, start, place = self._nearby
        return np.add.reduceat(table.take(cells) * counts, start)[place]

    def block(self, table: Floats) -> Floats:
        """The same over the block."""
        sums: Floats = np.einsum("ij,j->i", table, self.occurrences)[self.row]
        return sums

    def scopes(self, term: int) -> dict[str, Bools]:
        """By the name of each scope, the terms that it holds for this one."""
        problem = self.problem
        apart = np.abs(problem.sentence - problem.sentence[term])
        close = np.abs(problem.position - problem.position[term]) <= WINDOW
        return {"window": close & (apart == 0), "nearby": apart <= 1, "block": apart >= 0}

    @cached_property
    def member_start(self) -> Ints:
        return starts(np.bincount(self.member_column))

    @cached_property
    def nearby_counts(self) -> Floats:
        """Sentences by columns: how often a word occurs in the sentence and the two beside it."""
        counts = np.zeros((len(self.problem.block.sentences) + 2, self.shape[1]), np.float32)
        np.add.at(counts, (self.problem.sentence + 1, self.column), np.float32(1))
        return counts[:-2] + counts[1:-1] + counts[2:]

    @cached_property
    def _window(self) -> tuple[Ints, Floats]:
        problem, size = self.problem, len(self.column)
        here = np.arange(size)[:, None]
        there = here + np.delete(np.arange(-WINDOW, WINDOW + 1), WINDOW)
        terms = there.clip(0, size - 1)
        inside = (terms == there) & (problem.sentence[terms] == problem.sentence[here])
        inside &= np.abs(problem.position[terms] - problem.position[here]) <= WINDOW
        return terms, inside.astype(np.float32)

    @cached_property
    def _nearby(self) -> tuple[Ints, Floats, Ints, Ints]:
        """For each row in each sentence, its cells there and how often their words occur: ragged
        rows, then where those start, and which is each live candidate's."""
        sentence, (rows, width) = self.problem.sentence, self.shape
        counts = self.nearby_counts
        where, columns = counts.nonzero()
        pairs, place = np.unique(sentence[self.owner] * rows + self.row, return_inverse=True)
        start, found = take_rows(starts(np.bincount(where)), pairs // rows)
        cells = np.repeat(pairs % rows * width, np.diff(start)) + columns[found]
        return cells, counts[where, columns][found], start[:-1], place


def _capitals(problem: Problem) -> Array:
    """For each term: 1 if its capital marks a name, -1 if it is in lower case, and 0 where case
    says nothing: at a sentence's start, in a heading, and in text without capitals."""
    sentences, place = problem.block.sentences, problem.sentence
    upper = np.array([term.text[:1].isupper() for term in problem.terms])
    has_upper = np.array([not sentence.text.islower() for sentence in sentences])
    has_lower = np.bincount(place, ~upper) > 0
    capitals = np.where(~upper & has_upper[place], -1, 0)
    for term in np.flatnonzero(upper).tolist():
        tokens, at = sentences[place[term]].tokens, problem.terms[term].token
        inside = at > 0 and (tokens[at - 1].text[-1:].isalnum() or tokens[at - 1].text == ",")
        capitals[term] = tokens[at].tag == "PROPN" or (inside and has_lower[place[term]])
    return capitals
