"""A block as a table: its undecided senses are the rows, and its words the columns.

Each kind of evidence is a table of that shape, which is then summed over a scope around each
target. A word never counts as evidence for its own lemma. In a bundle each document has rows and
columns of its own, and the cells between documents are zero.

No sum is left to BLAS unless it is exact, since its rounding changes with its number of threads.
"""

from functools import cached_property, reduce
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from graphwsd.base.arrays import (
    Array,
    Bools,
    Floats,
    Ints,
    meetings,
    owners,
    product,
    row_sums,
    starts,
    take_rows,
)
from graphwsd.methods.problem import Problem
from graphwsd.usage.traits import Traits

WINDOW = 4  #: tokens on each side, within the sentence
_BESIDE = np.delete(np.arange(-WINDOW, WINDOW + 1), WINDOW)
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
        part = problem.sentence_part[problem.sentence]
        _, seen, self.column = np.unique(
            part << 32 | problem.word, return_index=True, return_inverse=True
        )
        self.words = words = problem.word[seen]  #: of each column
        self.part = part[seen]  #: of each column

        # The *members* of a column are its word's senses. The rows are those of them that are live.
        self.member_start, member = take_rows(problem.start, seen)
        self.members = problem.synset[member]
        self.member_column = owners(self.member_start)
        shift = self.member_start[self.column] - problem.start[:-1]
        as_member = np.arange(len(problem.sense)) + shift[problem.owner]
        is_row = np.bincount(as_member[self.live], minlength=len(member)) > 0
        self.row = (is_row.cumsum() - 1)[as_member[self.live]]
        self.synsets = self.members[is_row]  #: of each row
        self.row_column = self.member_column[is_row]
        self.shape = (len(self.synsets), len(words))

        #: For each candidate, whether its sense and its text differ in case.
        self.case = traits.sense_capital[problem.sense] * _capitals(problem)[problem.owner] < 0

        # What each column is taken to mean: its senses, weighted as they are likely.
        belief = np.where(self.case, _WRONG_CASE, 1.0) * (1 if prior is None else prior)
        belief /= row_sums(problem.start, belief)
        self.occurrences = np.bincount(self.column).astype(np.float32)
        self.member_weight = (
            np.bincount(as_member, belief) / self.occurrences[self.member_column]
        ).astype(np.float32)

        if prior is not None:
            common = np.add.reduceat(problem.count, problem.start[:-1])[seen] / _COMMON_COUNT
        else:
            common = np.diff(problem.start)[seen] / _COMMON_SENSES
        #: How much each column says about its neighbours.
        self.salience = (~traits.stop[words] / (1 + common)).astype(np.float32)
        lemma = traits.lemma[words]
        #: Columns by columns: whether one is context for the other.
        self.hears = (lemma[:, None] != lemma) & (self.part[:, None] == self.part)

    def products(self, rows: SparseVectors, columns: SparseVectors) -> Floats:
        """The table of dot products, given a sparse vector for each row and for each column."""
        here, there = meetings(rows.node, columns.node, len(self.problem.lexicon))
        row, column, width = rows.owner[here], columns.owner[there], self.shape[1]
        values = rows.value[here] * columns.value[there]
        values *= self.hears.take(self.row_column[row] * width + column)
        table = np.zeros(self.shape, np.float32)
        np.add.at(table.reshape(-1), row * width + column, values.astype(np.float32, copy=False))
        return table

    def window(self, table: Floats) -> Floats:
        """Each live candidate's sum over the words within `WINDOW` tokens."""
        cells, inside = self._window_cells
        sums: Floats = reduce(np.add, table.take(cells) * inside)
        return sums

    def nearby(self, table: Floats) -> Floats:
        """The same over its sentence and the two beside it."""
        cells, counts, start = self._nearby
        return np.add.reduceat(table.take(cells) * counts, start)

    def block(self, table: Floats) -> Floats:
        """The same over the block."""
        sums = [
            np.einsum("ij,j->i", table[rows, columns], self.occurrences[columns])
            for rows, columns in self._documents
        ]
        of_candidates: Floats = np.concatenate(sums)[self.row]
        return of_candidates

    def salient(self) -> tuple[Floats, Floats]:
        """Each live candidate's sums of its context's `salience`: in `window`, and `nearby`."""
        problem, weight = self.problem, self.hears * self.salience
        terms, inside = self._window
        close = reduce(np.add, weight[self.column, self.column[terms]] * inside)
        around = product(weight, self.nearby_counts.T)[self.column, problem.sentence]
        return close[self.owner], around[self.owner]

    @cached_property
    def length(self) -> Floats:
        """For each live candidate, the number of terms in its block."""
        terms: Floats = np.bincount(self.part, self.occurrences).astype(np.float32)
        return terms[self.part[self.column[self.owner]]]

    def scopes(self, term: int) -> dict[str, Bools]:
        """By the name of each scope, the terms that it holds for this one."""
        problem = self.problem
        apart = np.abs(problem.sentence - problem.sentence[term])
        close = np.abs(problem.position - problem.position[term]) <= WINDOW
        return {"window": close & (apart == 0), "nearby": apart <= 1, "block": apart >= 0}

    @cached_property
    def nearby_counts(self) -> Floats:
        """Sentences by columns: how often a word occurs in the sentence and the two beside it."""
        part = self.problem.sentence_part
        counts = np.zeros((len(part) + 2, self.shape[1]), np.float32)
        np.add.at(counts, (self.problem.sentence + 1, self.column), np.float32(1))
        around: Floats = (counts[:-2] + counts[1:-1] + counts[2:]) * (part[:, None] == self.part)
        return around

    @cached_property
    def _documents(self) -> list[tuple[slice, slice]]:
        """The rows and the columns of each part that has rows."""
        columns = self.part.searchsorted(np.arange(self.part[-1] + 2))
        rows = self.row_column.searchsorted(columns)
        bounds = zip(pairwise(rows.tolist()), pairwise(columns.tolist()), strict=True)
        return [(slice(*own), slice(*words)) for own, words in bounds if own[0] < own[1]]

    @cached_property
    def _window(self) -> tuple[Ints, Floats]:
        """A column for each term: the terms beside it, and whether each is in its window."""
        problem, size = self.problem, len(self.column)
        there = np.arange(size) + _BESIDE[:, None]
        terms = np.minimum(np.maximum(there, 0), size - 1)
        inside = (terms == there) & (problem.sentence[terms] == problem.sentence)
        inside &= np.abs(problem.position[terms] - problem.position) <= WINDOW
        return terms, inside.astype(np.float32)

    @cached_property
    def _window_cells(self) -> tuple[Ints, Floats]:
        terms, inside = self._window
        columns = self.column[terms].take(self.owner, axis=1)
        return columns + self.row * self.shape[1], inside.take(self.owner, axis=1)

    @cached_property
    def _nearby(self) -> tuple[Ints, Floats, Ints]:
        """For each live candidate, the cells that are nearby and how often their words occur, as
        ragged rows; then where those start."""
        counts, sentence = self.nearby_counts, self.problem.sentence[self.owner]
        where, columns = counts.nonzero()
        start, found = take_rows(starts(np.bincount(where)), sentence)
        cells = np.repeat(self.row * self.shape[1], start[1:] - start[:-1]) + columns.take(found)
        return cells, counts[where, columns].take(found), start[:-1]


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
