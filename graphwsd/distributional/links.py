"""A space's neighbours as weighted edges between synsets."""

from collections.abc import Iterator
from functools import partial
from typing import Any, NamedTuple

import numpy as np

from graphwsd.base.arrays import Floats, Ints, rounded
from graphwsd.base.errors import GraphwsdError
from graphwsd.base.progress import track
from graphwsd.distributional.measures import share
from graphwsd.distributional.space import Space
from graphwsd.graph.signatures import Signatures
from graphwsd.graph.source import Mirror
from graphwsd.lexicon import Lexicon, Sense
from graphwsd.vectors.synsets import SynsetVectors

_CELLS = 8_000_000  # cosines at a time


class SenseLink(NamedTuple):
    source: Sense
    target: Sense
    weight: float  #: the cosine of the two units


def links(
    space: Space, lexicon: Lexicon, n: int = 5, min_similarity: float = 0.5, min_count: int = 20
) -> list[SenseLink]:
    """An edge from each unit to its `n` nearest, among the units that have senses.

    In a space of words, two neighbours are joined at the senses that are likeliest and most
    related. Two synsets get one edge at most.
    """
    frequency = space.arrays.get("frequency", np.full(len(space), min_count))
    rows = np.flatnonzero(frequency >= min_count).tolist()
    senses = {row: found for row in rows if (found := space.senses(row, lexicon))}
    if len(senses) < 2:
        raise GraphwsdError(
            f"Under two of the space's units have senses and were seen {min_count} times, so there "
            "is nothing to join. Lower --min-count, or build the space from more text."
        )
    pairs = list(_nearest(space, np.array(list(senses)), n, max(min_similarity, 1e-6)))
    synsets = {row: lexicon.sense_synset[[s.index for s in each]] for row, each in senses.items()}
    priors = {row: np.sqrt([s.count + 1 / s.number for s in each]) for row, each in senses.items()}
    mirror = Mirror(lexicon)
    related = partial(SynsetVectors.of(mirror).blended, Signatures.of(mirror))
    best: dict[frozenset[int], SenseLink] = {}
    for a, b, cosine in sorted(pairs, key=lambda pair: -pair[2]):
        fit = (
            related([(synsets[a], synsets[b])]).reshape(len(synsets[a]), -1).clip(0) + 1e-6
        ) * np.outer(priors[a], priors[b])
        i, j = divmod(int(fit.argmax()), len(priors[b]))
        if len(ends := frozenset({int(synsets[a][i]), int(synsets[b][j])})) == 2:
            best.setdefault(ends, SenseLink(senses[a][i], senses[b][j], cosine))
    return list(best.values())


def _nearest(space: Space, rows: Ints, n: int, least: float) -> Iterator[tuple[int, int, float]]:
    norms = space.arrays["norms"][rows]
    vectors: Any = space.matrix[rows] if space.vectors is None else space.vectors[rows]
    transposed = vectors.T.tocsr() if space.vectors is None else vectors.T
    step = -(-_CELLS // len(rows))
    for first in track(range(0, len(rows), step), "Finding neighbours", -(-len(rows) // step)):
        dots = vectors[first : first + step] @ transposed
        cosines: Floats = dots.toarray() if space.vectors is None else dots
        cosines *= share(np.ones_like(norms), norms)
        for at, row in enumerate(cosines, first):
            row[at] = 0
            near = np.flatnonzero(row > (least - 1e-7) * norms[at])
            for other in near[np.argsort(-row[near], kind="stable")[:n]]:
                yield int(rows[at]), int(rows[other]), rounded(row[other] / norms[at])
