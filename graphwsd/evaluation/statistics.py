"""Intervals, the paired test and calibration.

Words of one sentence share their context, so they are not independent: both the bootstrap and the
test draw whole sentences. They take *tallies*, an array of shape (sentences, systems, 2) that holds
each system's credit, and its answers plus the instances. F1 is twice the first over the second.
"""

from collections.abc import Iterator, Sequence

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


def p_values(
    tallies: Floats, pairs: Sequence[tuple[int, int]], seed: int = 0, draws: int = RESAMPLES
) -> Floats:
    """For each pair of systems, how often their gap in F1 is as wide, either way, when they swap
    their answers in a random half of the sentences: approximate randomisation (Yeh 2000)."""
    one, other = np.array(pairs, int).reshape(-1, 2).T
    totals = tallies.sum(axis=0)
    gap = abs(f1(totals[one]) - f1(totals[other]))
    generator = np.random.default_rng(seed % 2**64)
    as_wide = np.ones(len(pairs))  # the observed split is one of the possible ones
    for count in _batches(len(tallies), draws, len(pairs)):
        swapped = generator.integers(2, size=(count, len(tallies)), dtype=bool)
        given = np.tensordot(swapped.astype(float), tallies, 1)
        moved = given[:, other] - given[:, one]
        gaps = abs(f1(totals[one] + moved) - f1(totals[other] - moved))
        as_wide += (gaps >= gap - 1e-9).sum(axis=0)
    return as_wide / (draws + 1)


def holm(chances: Floats) -> Floats:
    """Correct the p-values of a family of tests for their number (Holm 1979)."""
    order, corrected = np.argsort(chances), np.empty(len(chances))
    corrected[order] = np.maximum.accumulate(chances[order] * np.arange(len(chances), 0, -1))
    return corrected.clip(max=1)


def calibration_error(confidence: Floats, credit: Floats) -> float:
    """The gap between confidence and accuracy in ten equal bins, weighted by their counts."""
    bins = np.minimum((confidence * BINS).astype(int), BINS - 1)
    return float(abs(np.bincount(bins, confidence - credit)).sum() / len(confidence))


def _batches(sentences: int, draws: int = RESAMPLES, pairs: int = 0) -> Iterator[int]:
    size = max(1, _DRAWS_AT_ONCE // max(sentences, pairs))
    return (min(size, draws - done) for done in range(0, draws, size))
