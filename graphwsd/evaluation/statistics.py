"""Intervals, the paired test and calibration.

Words of one sentence share their context, so they are not independent: both the bootstrap and the
test draw whole sentences. They take *tallies*, an array of shape (sentences, systems, 2) that holds
each system's credit, and its answers plus the instances. F1 is twice the first over the second.
"""

from collections.abc import Iterator

import numpy as np

from graphwsd.base.arrays import Floats

RESAMPLES = 2000
BINS = 10

_DRAWS_AT_ONCE = 1 << 20


def f1(totals: Floats) -> Floats:
    return 200 * totals[..., 0] / totals[..., 1]


def intervals(tallies: Floats, seed: int = 0) -> Floats:
    """The bounds of each system's 95% interval of F1, by the percentile bootstrap."""
    sentences = len(tallies)
    generator = np.random.default_rng(seed % 2**64)
    samples = []
    for count in _batches(sentences):
        drawn = generator.integers(sentences, size=(count, sentences))
        drawn += np.arange(count)[:, None] * sentences
        times = np.bincount(drawn.ravel(), minlength=drawn.size).reshape(drawn.shape)
        samples.append(f1(np.tensordot(times.astype(float), tallies, 1)))
    bounds: Floats = np.percentile(np.concatenate(samples), [2.5, 97.5], axis=0).T
    return bounds


def p_values(tallies: Floats, baseline: int, seed: int = 0) -> Floats:
    """How often the gap in F1 to the baseline is as wide, either way, when the two systems swap
    their answers in a random half of the sentences: approximate randomisation (Yeh 2000)."""
    totals = tallies.sum(axis=0)
    gap = abs(f1(totals) - f1(totals[baseline]))
    exchange = tallies[:, [baseline]] - tallies
    generator = np.random.default_rng(seed % 2**64)
    as_wide = np.ones(len(totals))  # the observed split is one of the possible ones
    for count in _batches(len(tallies)):
        swapped = generator.integers(2, size=(count, len(tallies)), dtype=bool)
        moved = np.tensordot(swapped.astype(float), exchange, 1)
        gaps = abs(f1(totals + moved) - f1(totals[baseline] - moved))
        as_wide += (gaps >= gap - 1e-9).sum(axis=0)
    return as_wide / (RESAMPLES + 1)


def calibration_error(confidence: Floats, credit: Floats) -> float:
    """The gap between confidence and accuracy in ten equal bins, weighted by their counts."""
    bins = np.minimum((confidence * BINS).astype(int), BINS - 1)
    return float(abs(np.bincount(bins, confidence - credit)).sum() / len(confidence))


def _batches(sentences: int) -> Iterator[int]:
    size = max(1, _DRAWS_AT_ONCE // sentences)
    return (min(size, RESAMPLES - done) for done in range(0, RESAMPLES, size))
