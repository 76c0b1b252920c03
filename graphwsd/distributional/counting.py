"""From a stream of units to a sparse matrix of units by contexts."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array

from graphwsd.base.arrays import Bools, Ints
from graphwsd.base.errors import GraphwsdError
from graphwsd.distributional.corpus import CorpusText
from graphwsd.distributional.recipe import LARGE_CORPUS, MIN_COUNT, Recipe
from graphwsd.distributional.tally import Tally
from graphwsd.distributional.units import LemmaSet
from graphwsd.distributional.vocabulary import (
    DOCUMENT,
    FIRST_UNIT,
    PARAGRAPH,
    SENTENCE,
    Membership,
    Vocabulary,
)
from graphwsd.workers.mapping import job_count

CONJUNCTIONS = frozenset({"and", "or", "nor"})
EMPTY = "The corpus is empty: no word was found in it."
_STRETCHES = {"sentence": SENTENCE, "paragraph": PARAGRAPH, "document": DOCUMENT}


@dataclass(frozen=True)
class Counts:
    """Units and contexts stand in order of frequency, the highest first."""

    units: Sequence[str]
    contexts: Sequence[str]
    matrix: csr_array
    unit_frequency: Ints
    context_frequency: Ints
    coordination: csr_array  #: units by units, in either order
    tokens: int
    content_tokens: int  #: without the stop words
    min_count: int


def count(corpus: CorpusText, recipe: Recipe) -> Counts:
    vocabulary, words = corpus.vocabulary, recipe.stop_list()
    stop = Membership(vocabulary, words if recipe.units == "forms" else LemmaSet(words))
    survey, tally, links = _Survey(vocabulary), Tally(job_count(corpus.jobs)), Vocabulary()
    if recipe.context == "dependency":
        for parsed in corpus.parsed():
            survey.add(vocabulary.numbers(parsed.units))
            survey.coordination.add(*vocabulary.numbers(parsed.coordinated).reshape(-1, 2).T)
            tally.add(vocabulary.numbers(parsed.links[::2]), links.numbers(parsed.links[1::2]))
    elif recipe.context in _STRETCHES:
        _count_stretches(survey.watch(corpus.numbers()), _STRETCHES[recipe.context], stop, tally)
    else:
        dropped = stop if recipe.context == "filtered" else None
        _count_windows(survey.watch(corpus.numbers()), recipe.window, dropped, tally)

    size = len(vocabulary.units)
    frequency = survey.frequency[:size]
    frequency[:FIRST_UNIT] = 0
    if not (tokens := int(frequency.sum())):
        raise GraphwsdError(EMPTY)
    frequency[stop.of(np.arange(size))] = 0
    least = recipe.min_count or (MIN_COUNT if tokens >= LARGE_CORPUS else 1)
    rows = _by_frequency(frequency, least)
    units = [vocabulary.units[row] for row in rows.tolist()]

    contexts: Sequence[str]
    if recipe.context in ("window", "filtered"):
        matrix = _both_ways(tally.matrix(size), rows)
        contexts, context_frequency = units, frequency[rows]
    else:
        by_context = tally.matrix(size)[rows].T.tocsr()
        context_frequency = by_context.sum(axis=1).astype(np.int64)
        columns = _by_frequency(context_frequency, least if recipe.context == "dependency" else 1)
        matrix, context_frequency = by_context[columns].T.tocsr(), context_frequency[columns]
        contexts = [
            links.units[column] if recipe.context == "dependency" else f"{recipe.context} {column}"
            for column in columns.tolist()
        ]
    if not matrix.nnz:
        raise GraphwsdError(
            f"None of the corpus's {tokens:,} words has a context, once stop words and words seen "
            f"under {least:,} times are left out. Give more text, lower --min-count, or use "
            "--stop-words none."
        )
    coordination = _both_ways(survey.coordination.matrix(size), rows)
    return Counts(
        *(units, contexts, matrix, frequency[rows], context_frequency, coordination),
        *(tokens, int(frequency.sum()), least),
    )


class _Survey:
    """What every space records, whatever its contexts: frequencies, and "X and Y"."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self.frequency = np.zeros(FIRST_UNIT, np.int64)
        self.coordination = Tally()
        self._conjunctions = Membership(vocabulary, CONJUNCTIONS)

    def add(self, numbers: Ints) -> None:
        if len(self.frequency) <= (highest := numbers.max(initial=0)):
            self.frequency = np.pad(self.frequency, (0, int(highest)))
        np.add.at(self.frequency, numbers, 1)

    def watch(self, stream: Iterable[Ints]) -> Iterator[Ints]:
        recent: Ints = np.empty(0, np.int32)
        for numbers in stream:
            self.add(numbers)
            recent = np.concatenate([recent[-2:], numbers])
            at = np.flatnonzero(self._conjunctions.of(recent[1:-1]))
            self.coordination.add(recent[at], recent[at + 2])
            yield numbers


def _count_windows(
    stream: Iterable[Ints], window: int, dropped: Membership | None, tally: Tally
) -> None:
    """Each pair of units within a window of one sentence, once, the lower number first."""
    held: Ints = np.empty(0, np.int32)
    for numbers in stream:
        old = len(held := held[-window:])
        held = np.concatenate([held, numbers[~dropped.of(numbers)] if dropped else numbers])
        is_unit = held >= FIRST_UNIT
        unbroken: Bools = is_unit
        for distance in range(1, min(window + 1, len(held))):
            unbroken = unbroken[:-1] & is_unit[distance:]
            counted = max(old - distance, 0)  # these pairs ended in the piece before
            at = np.flatnonzero(unbroken[counted:])
            a, b = held[counted:].take(at), held[counted + distance :].take(at)
            tally.add(np.minimum(a, b), np.maximum(a, b))


def _count_stretches(stream: Iterable[Ints], kind: int, stop: Membership, tally: Tally) -> None:
    """Each unit with its sentence, paragraph or document, which are numbered from 1."""
    current, last = 1, kind
    for numbers in stream:
        numbers = numbers[numbers >= kind]
        ends = numbers < FIRST_UNIT
        if kind != DOCUMENT:  # several breaks in a row end one sentence
            ends &= np.concatenate([[last], numbers])[:-1] >= FIRST_UNIT
        kept = (numbers >= FIRST_UNIT) & ~stop.of(numbers)
        tally.add(numbers[kept], (current + np.cumsum(ends))[kept])
        current, last = current + int(ends.sum()), numbers[-1] if len(numbers) else last


def _by_frequency(frequency: Ints, least: int) -> Ints:
    kept = np.flatnonzero(frequency >= least)
    return kept[np.argsort(-frequency[kept], kind="stable")]


def _both_ways(matrix: csr_array, order: Ints) -> csr_array:
    """A matrix plus its transpose, over these units. Transposing sorts each row for nothing."""
    half = matrix[order].T.tocsr()[order]
    return half + half.T.tocsr()
